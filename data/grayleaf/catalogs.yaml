# The fields of each kind of entry, and so of a pack.
parts:
  foci:
    name: {label: The object}
    kind:
      options: [summonable, physical]
      hint: Summonable comes back to your hand. Physical can be lost, though not broken
  effortless:
    level: {type: count, label: From skill level, show: "from level {}"}
    count: {type: count, label: How many, show: "{} to use"}
    per: {options: [fight, day], label: Each, show: "each {}"}
  threshold:
    level: {type: count, min: 2, show: "level {}"}
    exp: {type: tally, label: EXP in all, show: "{} EXP"}

catalogs:
  rules: {page: glossary}
  values: {page: sheet}
  settings:
    fields:
      budget: {type: count, label: Points at creation, max: 999}
      starting_level: {type: count, label: Level at which Traits and skills start}
      mortal_trait_cap: {type: count, label: Mortal cap on a Trait, not_below: starting_level}
      mortal_level_cap: {type: count, label: Highest level of a Mortal, min: 1}
      trait_margin: {type: count, label: Usual levels past a Mortal cap at creation}
      skill_cap: {type: count, label: Highest level of a skill, not_below: starting_level}
      usual_skill: {type: count, label: Highest skill at creation that needs no reason}
      first_specialization: {type: count, label: Skill level of the first specialization}
      second_specialization: {type: count, label: Skill level of the second specialization}
      level_points: {type: count, label: Points for each new level, max: 10}
      level_traits: {type: count, label: How many of a level’s points may go to Traits, max: 10}
      wallet: {type: money, label: Starting wallet}
      account: {type: money, label: Starting account}
      exp_thresholds: {type: list of threshold, label: EXP thresholds, wanted: later, show: threshold, rising: [level, exp]}
  states:
    page: state
    always: true
    fields:
      magic: {type: switch, label: Uses magic, hint: A State without magic is held to the Mortal caps}
      arrival: {label: How it happens in play}
      steady: {type: list of scores, label: Not usually raised}
      inverted: {type: list of scores, label: Runs inverted}
  scores:
    label: Traits
    page: reference/traits
    sorted: true
    fields:
      minimum: &minimum {type: count, label: Lowest level}
      mortal_cap: {type: count, label: Mortal cap, hint: Only if it differs from that of other Traits}
      rolls: &rolls {label: When rolled}
  skills:
    label: Core Skills
    page: reference/skills
    sorted: true
    fields:
      trait: {type: scores, label: Trait of its pool, card: true, wanted: later}
      rolls: *rolls
      minimum: *minimum
      magical: {type: switch, label: Needs a State with magic}
      effortless: {type: list of effortless, label: Effortless Actions, wanted: later, show: rung}
      examples: {type: list of text, label: Our ideas for a specialization}
  rungs:
    page: reference/skills
    always: true
    fields:
      level: {type: count, label: Skill level}
  specializations:
    label: Kinds of specialization
    page: reference/skills
    always: true
    fields:
      dice: {type: count, label: Extra dice, card: true, show: "+{}d6"}
      sdm: &sdm {type: score, label: SDM, hint: Such as -1, card: true, show: "SDM {:+}"}
  weapons:
    page: reference/equipment
    fields:
      skill: {type: skills, card: true}
      gate: {type: count, label: Skill gate, hint: The level of that skill that it needs, card: true}
      damage: &line {card: true}
      range: *line
      rate: *line
      mag: {type: tally, hint: Rounds in a full load, card: true}
      fire_mode: *line
      concealment: *line
      modifications: *line
      price: &price {type: money, card: true, wanted: now, in_menus: true}
  armor:
    page: reference/equipment
    fields:
      dr: {type: tally, label: DR, card: true}
      hp: {type: tally, label: HP, card: true}
      wound_negation: {label: Wound Negation, card: true}
      effects: &effects {type: formula by values or scores, label: Changes to the sheet, card: true, show: "{:+}"}
      price: *price
  gear:
    page: reference/equipment
    fields:
      sdm: *sdm
      skill: {type: skills, label: Helps with, card: true}
      effects: *effects
      price: *price
  vehicles:
    page: reference/equipment
    fields: {price: *price}
  foes:
    page: reference/equipment
    fields:
      health: {type: tally, card: true}
      stamina: {type: tally, card: true}
      dr: {type: tally, label: DR, card: true}
      pool: {type: count, label: Dice pool, card: true, show: "{}d6"}
  # Someone to be, for a character made by chance.
  ideas:
    label: Ideas for a character
    page: reference/ideas
    fields:
      skills: {type: list of skills, label: Best skills}
      traits: {type: list of scores, label: Also strong in}
  shapes:
    label: Ideas for a Shape
    page: reference/ideas
    fields:
      foci: {options: [summonable, physical], label: Foci}
