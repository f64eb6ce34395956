# The shapes of its entries are in catalogs.yaml, its checks in checks.yaml, and its builder and sheet in layout.yaml.
# A name that is not defined in these files, such as `nature` (the State at that level), comes from builder_py/games/grayleaf.
name: Grayleaf
credit: Grayleaf’s author and licence are unknown to us. This unofficial aid restates its mechanics only.
plain: true

growth: {top: 30, field: level_ups, endless: true, rule: level-points}

money:
  purses:
    wallet: {start: wallet, rule: money}
    account: {start: account, rule: money}
  buys: [weapons, armor, items, vehicles]
  rule: paying
  debts: true

# Where a Trait or a skill, `it`, starts, and how far a State lets it go.
definitions:
  is_trait: it.catalog == "scores"
  out_of_reach: it.magical and not nature.magic
  starting: 0 if out_of_reach else max(it.minimum, starting_level)
  lowest: 0 if out_of_reach else it.minimum
  mortal_cap: it.mortal_cap if known(it.mortal_cap) else mortal_trait_cap
  highest: (unlimited if nature.magic else mortal_cap) if is_trait else 0 if out_of_reach else skill_cap
  usual: mortal_cap + trait_margin * nature.magic if is_trait else usual_skill

choices:
  description: {step: idea, type: prose, hint: What a stranger would notice}
  personality: {step: idea, type: prose, hint: "Their manner, habits and temper"}
  background: {step: idea, type: prose, hint: "Their past, and what it taught them"}
  voice: {step: idea, type: text, hint: "Optional: an accent, a pace, a pet phrase"}

  state:
    label: State at creation
    step: state
    pick: states
    look: short
    problems: {todo: "Choose a State. Until then this character counts as {nature}."}
    # Someone who has spent points and named no Shape stays without magic.
    prefer: 10 * ((spent.points > 0 or shape != "") and it.magic == (shape != "")) + luck
  shape: {step: state, type: prose, hint: "How your magic shows itself: a gift, an object, a creed, a memory"}
  foci: {step: state, type: foci}
  keystones:
    step: state
    list: own
    noun: Keystone
    fields:
      name: text
      dice: {type: count, label: Extra dice, hint: Agree the number with your GM}
      sdm: &sdm {type: score, label: SDM, hint: Such as -1, card: true, show: "SDM {:+}"}
      text: {label: Description}

  budget:
    label: Points at creation
    step: points
    type: count
    high: 999
    default: settings.budget
    hint: Your GM may give a veteran more
  points:
    label: Creation budget
    step: points
    spend: budget
    on: &ladders [scores, skills]
    stored_in: {scores: traits, skills: skills}
    start: starting
    min: lowest
    max: highest
    rule: budget
    pips: &pips 5 if is_trait else skill_cap
    gives: "{caption(it)}"
    prefer: appeal(it, luck)
    problems:
      budget: budget
      too_low: {rule: minimums}
      too_high: &cap
        says: >-
          {it} is {it.points}. {join("", "No skill goes above ", limit, ".") if not (is_trait or out_of_reach)
          else join("", "A ", nature, " has no ", it, ".") if limit == 0
          else join("", "A ", nature, "’s ", it, " stops at ", limit, ".")}
        bars: >-
          {join("", "No skill goes above ", limit, ".") if not (is_trait or out_of_reach)
          else join("", "A ", nature, " has no ", it, ".") if limit == 0
          else join("", "A ", nature, "’s ", it, " stops at ", limit, ".")}
        rule: "{'mortal-caps' if is_trait or out_of_reach else 'skill-limits'}"
  specializations:
    label: Your choices
    step: points
    list: own
    noun: specialization
    fields:
      skill: skills
      kind: specializations
      name: {hint: "Which style, technique or object"}

  wallet: {label: Starting wallet, step: gear, type: money, default: settings.wallet, hint: "Cash, before any shopping"}
  account: {label: Starting account, step: gear, type: money, default: settings.account, hint: "Savings, before any shopping"}
  weapons: {step: gear, list: weapons, noun: weapon, rule: gear}
  armor: {step: gear, list: armor, noun: armor, rule: gear}
  items:
    step: gear
    list: gear
    noun: item
    rule: gear
    fields: {quantity: tally, price: {type: money, card: true, wanted: now, in_menus: true}}
  vehicles: {step: gear, list: vehicles, noun: vehicle, rule: gear}

  exp:
    label: EXP log
    step: growth
    list: own
    noun: award
    fields:
      amount: {type: number, label: EXP}
      reason: {label: What for}
      # Added by "Finish for me" to pay for the character's level, and not given by a GM.
      assumed: {type: switch, hidden: true}
  # A change of State in play, while still at level 1.
  became: &change
    label: New State, if it changed in play
    step: growth
    pick: states
    look: menu
    optional: true
  new_state:
    <<: *change
    field: state
    at: level > 1
    fills: not nature.magic and level > mortal_level_cap
    suits: it.magic
  growing:
    label: This level
    field: points
    at: level > 1
    spend: level_points
    on: *ladders
    stores: list
    max: highest
    rule: level-points
    hint: Spend {counted(level_points, "point")}. A level gives Traits {counted(level_traits, "point")} at most.
    pips: *pips
    gives: "{caption(it)}"
    prefer: appeal(it, luck)
    problems: {budget: "level-{level}", too_high: *cap}

rolls:
  # The guide does not say what succeeds, so a throw is shown and not judged.
  pool: {name: Dice pool, for: scores, dice: "{rating}d6", note: "{it.rolls}", odds: ""}

trackers:
  health: health
  stamina: stamina
  warp: {start: 0, max: max_warp}
  effortless:
    text: The uses that an effortless action has left. They come back when its period begins again.
    each: effortless_actions
    key: "effortless:{it.id}"
    max: it.count
    refill: "New {it.per}"
  ammunition:
    name: "{it} ammunition"
    text: Each weapon with a magazine counts the shots left in it.
    each: weapons
    when: it.mag
    key: "{it.key}"
    max: it.mag
  armor_hp:
    name: "{it} HP"
    text: Each piece of armor that has HP counts what is left of them.
    each: armor
    when: it.hp
    key: "{it.key}"
    max: it.hp

names:
  - [Ada, Amir, Bea, Callum, Cleo, Dev, Edie, Emeka, Farah, Gus, Hana, Idris, Imogen, Jonah, Kit, Lena, Luis, Mei, Nadia,
     Noor, Omar, Petra, Quinn, Rosa, Sam, Tess, Theo, Una, Wes, Yuki]
  - [Abara, Ashby, Baptiste, Brandt, Castell, Costa, Dunmore, Eze, Farrow, Haddad, Holt, Ito, Joshi, Kowal, Lindqvist,
     Marsh, Mercer, Nakai, Novak, Okafor, Pike, Quill, Rahim, Salas, Sorrel, Tran, Varga, Whitlock, Yilmaz, Zane]
