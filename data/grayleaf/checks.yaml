# What a character must keep to, besides each choice's own budget, minimum and cap.
checks:
  # State and magic. `arrival` is the level at which the character first had magic.
  shape:
    when: nature.magic
    require: trim(shape)
    level: todo
    says: "Describe your Shape: everyone with magic has one."
    rule: shape
    step: "{'state' if born_with_magic else 'growth'}"
    arises: arrival
  foci:
    when: nature.magic and foci.name
    require: foci.kind
    level: todo
    says: Decide whether your Foci is Summonable or Physical.
    rule: foci
    step: "{'state' if born_with_magic else 'growth'}"
    arises: arrival
  return:
    each: changes
    code: "return:{it.level}"
    when: it.had_magic and not it.magic
    says: Nobody goes back to being {it}.
    rule: changing-state
    step: growth
    arises: it.level
  mortal-level:
    when: level > mortal_level_cap and too_late
    size: last(too_late).level
    says: >-
      A {first(too_late)} stops at level {mortal_level_cap}. Change State by level {mortal_level_cap + 1} to go further.
    rule: mortal-caps
    step: growth
    arises: first(too_late).level

  # Points.
  veteran:
    require: budget == settings.budget
    level: note
    says: The GM has set {counted(budget, "point")} at creation in place of {settings.budget}.
    rule: veterans
    step: points
  high-trait:
    of: points
    code: "high:{it.id}"
    when: is_trait and usual < it.points <= highest and it.points >= lowest
    level: note
    says: "{it} {it.points} is far past a Mortal’s cap for a new character. Ask your GM."
    rule: high-traits
  high-skill:
    of: points
    code: "high:{it.id}"
    when: it.points > usual_skill and not is_trait and lowest <= it.points <= highest
    require: trim(background)
    level: note
    says: "{it} {it.points} at creation needs a reason in your background."
    rule: skill-limits
  steady:
    of: [points, growing]
    when: it in nature.steady and is_trait and it.bought > 0
    level: note
    says: A {nature}’s {it} usually stays at {starting}. Check that your GM agrees.
    rule: presence
  traits:
    of: growing
    code: "traits:{level}"
    when: spent.growing > level_traits and is_trait
    require: traits_raised <= level_traits
    size: traits_raised
    says: >-
      This level puts {counted(traits_raised, "point")} into Traits. A level gives Traits {counted(level_traits, "point")}
      at most.
    bars: "{'The next point goes to a skill.' if spent.growing <= level_points else ''}"
  twice:
    of: growing
    code: "twice:{level}:{it.id}"
    when: it.bought > 1 and not is_trait
    level: note
    says: This level raises {it} more than once. Check that your GM agrees.

  # Specializations. `earned` holds one for each rung that a skill has reached.
  specialization:
    each: earned
    code: "specialization:{it.skill.id}:{it.rung}"
    require: it.is_filled
    level: todo
    says: "{it.skill} {it.rung} earns a specialization. Give it a kind and a name."
    rule: specialization
    step: "{'points' if it.level == 1 else 'growth'}"
    arises: it.level
  specialization-skill:
    code: specialization
    require: all(each.skill.id for each in specializations)
    level: todo
    says: A specialization needs its skill.
    rule: specialization
    step: points
  specializations:
    each: specialized
    code: "specializations:{it.id}"
    require: count(specializations.skill, it) <= 2
    size: count(specializations.skill, it)
    says: "{it} has {count(specializations.skill, it)} specializations. A skill holds 2 at most."
    rule: early-specializations
    step: points
  waiting:
    each: specialized
    code: "waiting:{it.id}"
    when: count(earned.skill, it) < count(specializations.skill, it) <= 2
    level: note
    says: A specialization has no effect until {it} reaches {specialization_rungs[count(earned.skill, it) + 1]}.
    rule: early-specializations
    step: points
  effortless:
    when: lacking_effortless
    level: note
    says: Your book may give Effortless Actions for {lacking_effortless}. Copy them in to track them.
    rule: effortless-count
    step: sheet

  # Gear and money.
  gate:
    of: weapons
    code: "gate:{it.key}"
    when: it.gate and it.skill
    require: it.skill.points >= it.gate
    size: it.gate - it.skill.points
    says: "{it} needs {it.skill} {it.gate}, and yours is {it.skill.points}."
    rule: skill-gate
  gate-skill:
    of: weapons
    code: "gate:{it.key}"
    when: it.gate and not it.skill.id
    level: note
    says: "{it} has a skill gate. Name its skill so that it can be checked."
    rule: skill-gate
  altered:
    of: [weapons, armor, items, vehicles]
    code: "altered:{it.key}"
    when: it.entry and alterations(it)
    level: note
    says: "{it} differs from its entry in the catalog: {alterations(it)}."
    rule: packs
  no-money:
    code: overspent
    when: lacks_money
    level: todo
    size: max(short, 0)
    says: Something that you own has a price. Ask your GM for your starting money, and enter it, even if it is 0.
    rule: paying
    step: gear
  overspent:
    when: short > 0 and not lacks_money
    size: short
    says: You have spent {short} more than your wallet and account hold.
    rule: paying
    step: gear
  wallet-overdrawn: &overdrawn
    code: "overdrawn:wallet"
    when: purses.wallet < 0 and short <= 0 and not lacks_money
    level: note
    says: Your wallet is overdrawn by {-purses.wallet}.
    rule: ledger
    step: gear
  account-overdrawn:
    <<: *overdrawn
    code: "overdrawn:account"
    when: purses.account < 0 and short <= 0 and not lacks_money
    says: Your account is overdrawn by {-purses.account}.
  unpriced:
    when: (wallet or account) and unpriced
    level: note
    says: No price is known for {unpriced}, so nothing was paid. Copy it from your book.
    rule: left-to-the-table
    step: gear
  wallet-start: &start
    code: "start:wallet"
    when: known(settings.wallet) and wallet != settings.wallet
    level: note
    says: The starting wallet is {wallet}, where the table gives {settings.wallet}.
    rule: packs
    step: gear
  account-start:
    <<: *start
    code: "start:account"
    when: known(settings.account) and account != settings.account
    says: The starting account is {account}, where the table gives {settings.account}.

  # Experience. A Mortal whom the GM lets past the cap earns EXP up to the level that they have.
  exp:
    when: unpaid
    size: exp_needed(level) - exp_total
    says: The log holds {exp_total} EXP, and reaching level {level} takes {exp_needed(level)}.
    rule: thresholds
    step: growth
    arises: min(unpaid.level)
  level-due:
    when: level + 1 in thresholds.level and not unpaid and not stopped
    require: exp_total < last([each.exp for each in thresholds if each.level == level + 1])
    level: note
    says: You have the EXP for level {level + 1}.
    rule: thresholds
    step: growth
  mortal-exp:
    when: exp_uncounted
    level: note
    says: A {nature} earns nothing past level {last_level}, so {exp_uncounted} EXP in the log does not count.
    rule: mortal-exp
    step: growth
  mortal-exp-unknown:
    code: mortal-exp
    when: stopped and exp_logged > 0 and last_level not in thresholds.level
    level: note
    says: >-
      A {nature} earns no EXP after reaching level {last_level}. No threshold is set for that level, so all {exp_logged}
      in the log is counted: check it with your GM.
    rule: mortal-exp
    step: growth
  assumed-exp:
    when: exp_assumed
    level: note
    says: “Finish for me” added {exp_assumed} EXP to pay for this character’s level. No GM awarded it.
    rule: packs
    step: growth

definitions:
  born_with_magic: state.magic if state else states["mortal"].magic
  arrival: 1 if born_with_magic else first([each.level for each in changes if each.magic] + [1])
  traits_raised: sum(scores.bought)
  specialization_rungs: sorted([first_specialization, second_specialization])
  specialized: sorted(unique([skill for skill in specializations.skill if skill]))
  mastered: "[skill for skill in skills if skill.points >= first(specialization_rungs)]"
  lacking_effortless: "[skill for skill in mastered if not known(skill.effortless)]"

  owned: weapons + armor + items + vehicles
  paid_for: "[each for each in owned if not each.given]"
  unpriced: unique([each.name for each in paid_for if each.entry and not known(each.price)])
  short: -purses.wallet - purses.account
  lacks_money: >-
    not (known(wallet) or known(account) or known(settings.wallet) or known(settings.account))
    and any(each.price and (each.quantity or not known(each.quantity)) for each in paid_for)

  stopped: not nature.magic and level >= mortal_level_cap
  last_level: max(mortal_level_cap, level)
  exp_logged: sum(exp.amount)
  exp_assumed: sum(each.amount for each in exp if each.assumed)
  exp_uncounted: max(exp_logged - exp_needed(last_level), 0) if not nature.magic and last_level in thresholds.level else 0
  exp_total: exp_logged - exp_uncounted
  unpaid: "[each for each in thresholds if each.level <= level and each.exp > exp_total]"
