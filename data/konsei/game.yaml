# Adapted from Konsei Reiyotan by Shellman, CC BY-NC-SA 4.0. See README.md.
# The shapes of its entries are in catalogs.yaml, its checks in checks.yaml, and its builder and sheet in layout.yaml.
# A name that is not defined in these files, such as `tier( )`, comes from builder_py/games/konsei.
name: Konsei Reiyotan
credit: >-
  Konsei Reiyotan is by Shellman (konsei-reyotan-rpg.pages.dev), and this unofficial adaptation shares its licence,
  CC BY-NC-SA 4.0.
plain: true
file:
  schema: hy-character-v1
  marker: method
  unmarked: >-
    It names hy-character-v1 but has no “method” field, so it is in another layout, perhaps that of the publisher’s own
    tools. We know none of that layout’s fields: ours shares only its name. Enter the character in the builder, or, if
    the file is from Rulewright, set “method” to “array” or “point-buy”.

growth:
  top: 10
  word: dan
  name: "{ordinal(level)} dan"
  table: dans
  field: advances
  rule: dan
  surplus: no-such-slot

money:
  purses: {gold: {}}
  debts: true

choices:
  method:
    step: attributes
    default: "'array'"
    options:
      array: "Place {array:+}. The quick way."
      point-buy:
        name: Point Buy
        text: "Any values from {point_buy_low:+} to {point_buy_high:+} that add up to {point_buy:+}."
  by_array:
    label: Attributes
    step: attributes
    field: attributes
    when: method == "array"
    assign: array
    term: assigned
    rule: array
    advise: class.attributes
    suggests: "{'Place them for the ' + class.name if class.attributes else ''}"
    prefer: 8 * (it == first(class.attributes)) + 4 * (it in class.attributes) + (it in ["finesse", "physique"]) + 2 * luck
    problems: {budget: array, todo: {code: array}}
  by_points:
    label: Attribute points
    step: attributes
    field: attributes
    when: method == "point-buy"
    spend: point_buy
    min: point_buy_low
    max: point_buy_high
    look: scale
    term: assigned
    rule: point-buy
    advise: class.attributes
    prefer: 2 * (it == first(class.attributes)) + 3 * (it in class.attributes) - 1.5 * it.points + luck
    problems:
      budget: point-buy
      too_low: &range
        code: "attribute-range:{it.id}"
        says: "{it} is {it.points:+}. Point Buy allows {point_buy_low:+} to {point_buy_high:+}."
      too_high: *range

  class:
    pick: classes
    own: {}
    hint: Your class gives your first skills and a trait. A Basic class is the easiest start.
    problems: {todo: Choose a class.}
    suits: it.trained and it.novice and not it.supplement and it.tier not in ["majin", "outsider"]
    prefer: 10 * first(it.attributes).points + 0.1 * complete(it) + luck
  background:
    pick: backgrounds
    own: {}
    hint: The life that you left behind. It gives a trait and a choice of skills.
    problems: {todo: Choose a background.}
  background_skills:
    step: background
    pick: skills
    from: offered_skills
    count: background_skill_points if background else unlimited
    adds: 1
    optional: count(offered_skills) < settings.background_skills
    rule: background
    gives: "{'Adds to your class’s points in it.' if it in class_skills else ''}"
    problems: {budget: background-points}
    fills: background
    prefer: (it in needed_skills) + luck
  free_skills: &skill_points
    label: Free skill points
    step: skills
    spend: free_skill_points
    on: skills
    rule: skill-points
    group: "{it.group or 'Other'}"
    pips: top_points
    gives: >-
      {"" if it.points <= 0 else join(", ", tier(it.points), "no roll" if tier(it.points).automatic
      else join("", "checks ", "+" if tier(it.points).check >= 0 else "", tier(it.points).check))}
    problems:
      budget: "skill-points:{level}"
      too_low:
        code: "skill-negative:{level}:{it.id}"
        size: it.bought
        says: "{it} has {it.bought} points here. Points are never taken back."
        rule: skill-points
    suits: it in needed_skills or it in class.master or not tier(it.points + 1).eligible
    prefer: >-
      100 * (it in needed_skills) + 3 * (it in relied_on) * (luck > 0.6) + (it == class.trained) * luck
      - (max(usual_attributes.points) <= 0) + luck

  class_trait:
    label: Alternate class trait (optional)
    step: traits
    pick: traits
    optional: true
    offer: it.dan == 1 and is_of_class(it)
    none: Keep the class’s own
  general_trait:
    label: General trait, or a school
    step: traits
    pick: traits or schools
    offer: fits(it, slot)
    own: {kind: "'general'"}
    rule: trait-slots
    problems: {todo: {code: general-trait, says: "Choose a general trait, or a school."}}
    suits: is_sensible
    prefer: &new_traits_first 10 * (wants_route and it.route != "") - (it in taken) * (2 - it.repeatable) + luck
  squad:
    label: Squad (optional)
    step: traits
    pick: squads
    optional: true
    none: No squad
    own: {}
    advise: "[class.squad]"
    # No squad and no weapon are choices too, so each is filled only while the rest of its step is untouched.
    fills: not general_trait.id
    suits: it == class.squad and complete(it)
  shikigami:
    label: Name them, if you like
    step: traits
    list: own
    noun: shikigami
    fields: {name: text, kind: {hint: "Its form, such as a sparrow"}}

  weapon:
    step: equipment
    pick: weapons
    optional: true
    none: No weapon
    own: {}
    advise: class.weapons
    fills: not armor.id and not class.unarmed
    suits: (it in class.weapons or complete(it)) and it.skill.points > 0
    prefer: (it in class.weapons) + luck / 2
  armor:
    step: equipment
    pick: armor
    own: {named: true}
    rule: values/defense
    problems: {todo: "Choose your armor, even if it is none."}
    suits: complete(it) and not it.named
    prefer: >-
      (it.defense >= default_armor.defense + 2 if "courage" in class.attributes or "physique" in class.attributes
      else it.defense <= default_armor.defense + 2) + luck / 2
  shield:
    label: "Carry a shield (Defense {shield_defense:++})"
    step: equipment
    type: switch

  way:
    step: heart
    pick: ways
    rule: way-and-heart
    advise: "[each.way or each for each in class.hearts]"
    problems: {todo: Choose a Way.}
    prefer: >-
      100 * (it == heart.way) + 10 * any(each.side != "dark" and it in [each, each.way] for each in class.hearts)
      - (it.heartless and it not in class.hearts) + luck
  heart:
    step: heart
    pick: hearts
    rule: way-and-heart
    optional: not way or way.heartless
    offer: not way.id or not it.way.id or it.way == way
    none: "{'None' if way.heartless else ''}"
    advise: class.hearts
    problems: {todo: Choose a Heart.}
    prefer: (it in class.hearts) - 2 * (it.side == "dark") + luck

  title: {step: details, type: text, hint: An epithet or a rank}
  belongings:
    step: details
    list: gear
    noun: belonging
    fields: {name: text, note: text, entry: {type: gear, label: From the gear list}}

  # What each later dan may give.
  attribute:
    label: Raise one attribute
    noun: attribute point
    at: this_level.attribute
    pick: scores
    adds: 1
    rule: dan
    gives: "{it.total - (it == chosen.attribute):+} → {it.total + (it != chosen.attribute):+}"
    prefer: 4 * (it == first(class.attributes)) + 2 * (it in class.attributes) + luck
  dan_skills:
    <<: *skill_points
    label: "Skill points of {ordinal(level)} dan"
    step: growth
    field: skills
    at: this_level.skill_points
    spend: this_level.skill_points
    rule: dan
  class_slot: &slot
    label: Class trait
    noun: class trait
    field: class_trait
    at: "'class_trait' in this_level.slots"
    pick: traits or schools
    offer: fits(it, slot)
    optional: not class_traits_left
    none: Leave it open
    own: {kind: "'class'", dan: level, class: class}
    rule: dan
    gives: "{along_route(it)}"
    suits: it in class_traits_left
  general_slot: &general_slot
    <<: *slot
    label: General trait
    noun: general trait
    field: general_trait
    at: "'general_trait' in this_level.slots"
    optional: false
    own: {kind: "'general'"}
    suits: is_sensible
    prefer: *new_traits_first
  second_slot:
    <<: *general_slot
    label: Second general trait
    noun: second general trait
    field: second_trait
    at: "'second_trait' in this_level.slots"
  renown:
    label: Renown Title
    noun: Renown Title
    at: this_level.renown
    rule: dan
    options:
      class: {name: "{class.renown.name or 'Your class’s title'}", text: "{effect(class.renown)}"}
      background: {name: "{route.renown.name or 'Your background’s title'}", text: "{effect(route.renown)}"}
      saint: One Master skill may take its last point, and never rolls again.
    prefer: 2 * (it == "background" and is_known(route.renown)) + (it == "class")

definitions:
  starting_points: >-
    [tiers["trained"].points, novice_skills * tiers["novice"].points, background_skill_points, free_skill_points]
  # For a random character: no trait that is doubtful or blank, and no school of a skill that is foreign to it.
  is_sensible: complete(it) and (is_known(next_on_route) if it.route and not wants_route else not is_doubtful)
  next_on_route: route_of(it.route).second if routes else route_of(it.route).first
  is_doubtful: known(it.condition) or (level == 1 and known(it.unconfirmed)) or (is_school and it.skill not in relied_on)
  class_traits_left: "[each for each in class_traits if each not in taken]"
  route: route_of(first(routes + [""]))
  offered_skills: unique([skill for skill in background.skills if skill])
  relied_on: class.master + class_skills
  usual_attributes: "[it.attribute] if it.attribute else it.group.attributes"
  worn: armor if known(armor.defense) else default_armor
  knows_cohesion: known(squad.cohesion) or known(squad.rank.cohesion)

values:
  cohesion: {when: squad}
  shikigami: {when: summons}

effects:
  - {to: defense, add: worn.defense, label: "{worn}", rule: "{worn.rule}"}
  - {to: defense, add: shield_defense, when: shield, label: Shield, rule: shield}
  - to: cohesion
    when: knows_cohesion
    add: squad.cohesion if known(squad.cohesion) else squad.rank.cohesion
    label: base
    rule: "{squad.rule}"
  - to: cohesion
    when: not knows_cohesion and known(default_rank.cohesion)
    add: default_rank.cohesion
    label: base (assuming {default_rank})
    rule: unknown-grade
  # Physique cancels an armor's Energy penalty point for point.
  - {to: energy, add: -armor.penalty, when: armor.penalty, label: "{armor}", rule: "{armor.rule}", last: true}
  - to: energy
    when: armor.penalty and physique > 0
    add: min(armor.penalty, physique)
    label: offset by Physique
    rule: armor-penalty
    last: true

rolls:
  check:
    name: Check
    for: scores
    dice: 2d10
    target: 11
    outcomes:
      critical: {name: Critical Hit, when: total >= target and doubles}
      success: total >= target
      fumble: doubles
      failure: {}
    odds: "{chance.success + chance.critical}% to succeed, {chance.critical}% Critical Hit, {chance.fumble}% Fumble"

trackers:
  energy: {max: energy, refill: [New round, New combat]}
  wounds: wounds
  fate_intervention: fate_intervention
  cohesion: {max: cohesion, when: squad}
  shikigami: {max: values.shikigami, when: summons, refill: New combat}
  gold: {}
  squad:
    name: "{squad}"
    text: How many of your squad still stand. It starts at the squad’s headcount.
    max: squad.headcount
    when: known(squad.headcount)
  summoned:
    name: "{it}: Wounds"
    text: Each shikigami that you have named counts its own Wounds.
    each: named_shikigami
    when: known(summons.wounds)
    key: "shikigami-{it.id}"
    max: summons.wounds
  tracks:
    name: "{it.name if known(it.name) else 'Track'}"
    text: A count that your class keeps. The class says where it starts.
    each: class.trackers
    key: "class-{it.id}"
    max: it.start

random_order: [class, background, by_array, by_points, background_skills, free_skills, squad]
# Ordinary Japanese names, family name first. They are not game data.
names:
  - [Akiyama, Endo, Fujino, Hayase, Ishida, Kuroda, Minase, Morikawa, Nagai, Okabe, Sakai, Shimizu, Takeda, Tsukino, Yano]
  - [Akane, Chiyo, Daigo, Fumi, Genji, Haru, Isamu, Jiro, Kaede, Kiku, Michi, Nobu, Ran, Saburo, Shino, Tomoe, Ume, Yuki]
