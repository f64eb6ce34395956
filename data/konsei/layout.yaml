# The builder's steps, and the sheet.
summary: "{join(' · ', title, join(', ', class.name, background.name, ordinal(level) + ' dan'))}"
headline: [energy, wounds, defense]
paper:
  labels: [Class, Background]
  trackers: [Cohesion, Squad, Shikigami]

steps:
  attributes:
    page: attributes
    show:
      - method
      - when: not class.id and method == "array"
        hint: "Place them as you like, or leave them empty: once you have a class, one tap places them for it."
      - by_array
      - by_points
  class:
    page: class
    show:
      - class
      - when: class.attributes and method == "array" and not chosen.by_array
        hint: Your attributes are still empty. One tap puts the best values where this class needs them.
        suggest: by_array
  background: {page: background}
  skills:
    page: skills
    show:
      - when: not class.id
        hint: Your class and your background give most of your skills, so choose them first.
        rule: skill-points
      - when: class.id
        hint: >-
          Your class has placed {counted(class_points, "point")} and your background {spent.background_skills}. The last
          {free_skill_points} go wherever you like.
        rule: skill-points
      - free_skills
      - python: maneuver_forms
  traits:
    title: Traits and squad
    page: traits
    show:
      - python: given_traits
      - general_trait
      - {of: class_trait, when: class_trait.id or any(each.dan == 1 and is_of_class(each) for each in traits)}
      - squad
      - {heading: Shikigami, rule: values/shikigami, values: "['shikigami']", when: summons or named_shikigami}
      - {of: shikigami, when: summons or named_shikigami}
  equipment:
    page: equipment
    show:
      - {hint: "The {class} usually goes unarmed, or carries something small.", when: class.unarmed}
      - weapon
      - python: techniques
      - armor
      - shield
      - {heading: Money, rule: values/gold, hint: Your starting weapon and armor cost none of it., of: money}
  heart:
    title: Way and Heart
    page: heart
    show:
      - {hint: What you believe. It can change in play., rule: way-and-heart, when: not class.hearts}
      - hint: What you believe. It can change in play. The {class} leans to {class.hearts:or}.
        rule: way-and-heart
        when: class.hearts
      - way
      - {of: heart, when: heart.id or not way.heartless}
  details:
    page: checklist
    show:
      - hint: All of this is optional. Agree with the GM on anything that matters in a fight.
      - title
      - belongings
      - notes
  growth: {page: growth}

growth:
  show:
    - {hint: The seven steps make your 1st dan. Choose a higher dan to open its choices., rule: dan, when: level == 1}
    - attribute
    - when: level > 1 and this_level.skill_points and known(this_level.licensed)
      hint: Up to {counted(this_level.licensed, "skill")} may be Licensed or higher.
      rule: licensed-limit
    - dan_skills
    - {python: maneuver_forms, when: level > 1}
    - when: level > 1 and "class_trait" in this_level.slots and not class_traits
      hint: Our sources lack your class’s list. Add a trait from your book, or wait.
      rule: open-slots
    - class_slot
    - general_slot
    - second_slot
    - renown
    - {python: route_forms, when: level > 1}
    - {hint: "The rules give nothing at {ordinal(level)} dan.", rule: dan, when: not this_level}

sheet:
  skills:
    rows: [{python: skills}]
    lines: 0
    pips: top_points
    note: A skill with no points is rolled at {tier(0).check:++}.
  traits: {rows: [{python: traits}], lines: 6}
  weapon: {rows: [{python: weapon}], lines: 4}
  armor:
    lines: 2
    rows:
      - each: armor
        detail: "{it.text if it.named else ''}"
        tag: "{join(' ', 'Defense', it.defense) if known(it.defense) else ''}"
      - {when: shield, name: Shield, rule: shield, tag: "Defense {shield_defense:++}"}
  squad:
    lines: 2
    rows: [{each: squad, detail: "{numbers_of(it) or 'See your book.'}", tag: "{it.rank}"}]
  shikigami:
    lines: 1
    rows:
      - each: named_shikigami
        name: "{it if known(it.name) else 'Shikigami'}"
        tag: "{it.kind}"
        detail: "{summons.numbers or ''}"
        rule: values/shikigami
      - {when: summons and not named_shikigami, name: Shikigami, detail: "{summons.numbers}", rule: values/shikigami}
  heart:
    title: Way and Heart
    lines: 1
    rows:
      - each: way
      - {each: heart, tag: "{'Bright Heart' if it.side == 'bright' else 'Dark Heart' if it.side == 'dark' else ''}"}
  belongings:
    - each: belongings
      when: it.is_named or it.note or it.entry.text
      name: "{it if it.is_named else ''}"
      detail: "{it.note or it.entry.text}"
  money: {rows: [{of: money, when: has_ledger}], lines: 2}
  notes: [notes]

play:
  attacks: weapon
  damage: wounds
  fight: New combat
  limit: {of: energy, most: breath_limit, per: breath, rule: overload}
  conditions: [Defenseless, Incapacitated, Overload]
  order: [energy, finesse]
  sections:
    features: {title: Traits and maneuvers, rows: [{python: features}]}
    moves:
      title: Common actions
      rows: [{each: moves, when: it.energy, detail: "{it.text}", spends: energy, cost: it.energy}]
  rolled: attack
  rolled_spends: energy
  rolled_cost: moves["attack"].energy
  # A hit fells one Minion, so a squad's Wounds are those of all its members.
  foes_from:
    squads: {wounds: "it.wounds * max(it.headcount, 1)", defense: it.defense}
    ranks: {wounds: it.foe_wounds, defense: it.foe_defense}
