# The fields of each kind of entry, and so of a pack.
parts:
  bonus:
    checks: {type: score by scores or skills, label: To checks of, show: "checks {:+}"}
    attacks: {type: score, label: To attacks, show: "attacks {:+}"}
    when: {hint: Such as “against yoma”. Empty if it always applies, show: "{}"}
  summons:
    wounds: {type: count, show: "Wounds {}"}
    defense: {type: count, show: "Defense {}"}
    domination: {type: score, show: "Domination {:+}"}
  # A trait or a maneuver that belongs to one class, background, skill or school.
  feature:
    name: {wanted: now}
    tag: &tag {options: [aptitude, kata, stance, upkeep], card: true}
    energy: &energy {type: count, show: "{} Energy", card: true}
    text: &does {type: prose, label: What it does, card: true, wanted: now}
    effects: &effects {type: formula by values or scores, label: Changes to the sheet, card: true, show: "{:+}"}
    bonuses: &bonuses {type: list of bonus, label: Check bonuses, card: true, show: bonus}
    summons: &summons {type: summons, label: Shikigami, card: true}
  track:
    name: text
    start: {type: count, label: Starts at, show: "from {}"}
  route:
    name: {wanted: later}
    first: {type: feature, label: First trait, wanted: later}
    second: {type: feature, label: Second trait, wanted: later}
    renown: &renown {type: feature, label: Renown Title, wanted: later}
  needs:
    points: {type: count, show: "{} points"}
    skills: {type: list of skills, label: in one of, show: skill}
  technique:
    name: text
    slot: {options: [attack, defense, other]}
    attribute: scores
    energy: *energy
    improvised: {type: count, label: Energy if not reserved, show: "{} if not reserved"}
    text: {label: Tags and effect}

catalogs:
  rules: {page: glossary}
  values: {page: derived-values}
  settings:
    fields:
      array: {type: list of score, label: The array’s values, show: value, show_each: "{:+}"}
      point_buy: {type: score, label: Point Buy total}
      point_buy_low: {type: score, label: Lowest value in Point Buy}
      point_buy_high: {type: score, label: Highest value in Point Buy, not_below: point_buy_low}
      attribute_cap: {type: score, label: Highest attribute after growth}
      novice_skills: {type: count, label: Novice skills of a class}
      background_skills: {type: count, label: Skills that a background offers}
      background_skill_points: {type: count, label: Background skill points}
      free_skill_points: {type: count, label: Free skill points}
      school_points: {type: count, label: Skill points that a school needs}
      shield_defense: {type: score, label: Defense from a shield, show: "{:+}"}
      default_armor: {type: armor, label: Armor that counts until one is known}
      default_rank: {type: ranks, label: Squad grade that counts until one is known}
  scores:
    label: Attributes
    page: attributes
    signed: true
    fields: {kanji: text}
  classes:
    page: reference/classes
    fields:
      kanji: text
      tier: {options: [basic, extended, majin, outsider], card: true}
      attributes: {type: list of scores, label: Core attributes, card: true}
      trained: {type: skills, label: Trained skill, card: true, wanted: now}
      novice: {type: list of skills, label: Novice skills, card: true, wanted: now, show: skill}
      trait: &first_trait {type: feature, label: 1st-dan trait, card: true, wanted: now}
      effects: *effects
      maneuvers: {type: list of feature, show: maneuver}
      master: {type: list of skills, label: Master skills, wanted: later, show: skill}
      renown: *renown
      core_zone: {label: Core Zone entry}
      hearts: {type: list of hearts or ways, label: Natural Heart, show: Heart}
      barred_hearts: {type: list of hearts, label: Hearts ruled out, show: Heart}
      heartless: {type: switch, label: Starts with, show: No Heart}
      first_heart: {type: count, label: May gain a Heart at dan}
      weapons: {type: list of weapons, label: Recommended weapon, show: weapon}
      unarmed: {type: switch, label: Usually carries, show: No weapon}
      squad: {type: squads, label: Usual squad}
      schools: {type: list of schools, label: Associated schools, show: school}
      no_schools: &no_schools {type: switch, label: Schools, show: None}
      trackers: {type: list of track, label: Tracks, show: track}
  backgrounds:
    page: reference/backgrounds
    fields:
      skills: {type: list of skills, card: true, wanted: now, show: skill}
      trait: *first_trait
      route_a: {type: route, label: Route A, wanted: later}
      route_b: {type: route, label: Route B, wanted: later}
      route_c: {type: route, label: Route C (optional book)}
  skills:
    page: reference/skills
    fields:
      group: groups
      attribute: {type: scores, label: Usual attribute, card: true}
      licensed: {type: feature, label: Licensed maneuver, wanted: later}
      master: {type: feature, label: Master maneuver, wanted: later}
  # One that fills a slot. Without a kind it is general, or a class trait if it names a class.
  traits:
    page: reference/traits
    owner: class
    fields:
      class: classes
      text: *does
      kind: {options: [general, class, route]}
      dan: {type: count, label: From dan, card: true}
      route: {options: [a, b, c], hidden: true}
      tag: *tag
      energy: *energy
      effects: *effects
      bonuses: *bonuses
      summons: *summons
      needs: {type: needs, card: true}
      condition: {label: Condition, hint: A prerequisite that the GM judges, card: true}
      repeatable: {type: switch, label: Can be taken again}
  schools:
    page: reference/schools
    fields:
      kanji: text
      skill: &skill {type: skills, card: true, wanted: now}
      type: {options: [famous, secret-transmission, self-taught, foreign]}
      restriction: prose
      bonuses: *bonuses
      licensed: {type: feature, label: Licensed maneuver, card: true, wanted: now}
      master: {type: feature, label: Secret art, wanted: later}
      heart: {type: hearts, label: Fitting Heart}
  weapons:
    page: reference/equipment
    fields:
      category: {options: [blade, spear, bow, gun, short, staff, makeshift, exotic], card: true}
      grade: grades
      skill: *skill
      two_handed: {type: switch, label: Needs both hands, card: true}
      techniques: {type: list of technique, card: true, wanted: now, show: technique}
      effects: *effects
      range: text
      price: {type: money, show: "{} gold"}
  armor:
    page: reference/equipment
    fields:
      defense: &needed {type: count, card: true, wanted: now}
      penalty: {type: count, label: Energy penalty, card: true}
      named: {type: switch, label: Named armor, card: true, show: Ask the GM}
      effects: *effects
  gear:
    page: reference/equipment
    fields:
      price: {card: true, in_menus: true}
      effects: *effects
  squads:
    page: reference/squads
    fields:
      rank: {type: ranks, label: Grade, card: true, wanted: now}
      headcount: *needed
      weapon: {card: true}
      wounds: {type: count, label: Wounds each}
      defense: *needed
      domination: {type: score, show: "{:+}"}
      cohesion: {type: count, hint: If it differs from its grade’s}
  ways:
    page: heart
    fields:
      kanji: text
      heartless: {type: switch, label: Hearts, show: None}
  hearts:
    page: heart
    fields:
      kanji: text
      way: {type: ways, card: true}
      side: {options: [bright, dark], card: true}
  dans:
    label: Growth by dan
    page: growth
    fields:
      attribute: {type: switch, show: "+1"}
      skill_points: {type: count, show: "{:+}"}
      slots: {type: list of option, options: [class_trait, general_trait, second_trait], label: Trait slots}
      routes: {type: switch, label: Route, show: May grow}
      renown: {type: switch, label: Renown Title}
      licensed: {type: count, label: Licensed limit}
  tiers:
    label: Skill tiers
    page: skills
    always: true
    fields:
      points: count
      check: {type: score, show: "{:+}"}
      automatic: {type: switch, label: No roll, show: Always succeeds}
      dan: {type: count, label: From dan}
      limited: {type: switch, label: Licensed limit, show: Counts}
      eligible: {type: switch, label: Skills, show: The class’s Master skills only}
      renown: {type: switch, label: Renown Title, show: Takes the Renown Title}
  groups:
    label: Skill groups
    page: reference/skills
    always: true
    fields:
      attributes: {type: list of scores, label: Usual attribute, card: true}
      no_schools: *no_schools
  grades:
    label: Weapon grades
    page: reference/equipment
    fields:
      techniques: count
      points: {type: count, label: Skill points needed}
  ranks:
    label: Unit ranks
    page: reference/squads
    fields:
      wounds: {card: true}
      domination: text
      cohesion: {type: count, label: Base Cohesion}
      # For the GM's table, where our sources give one figure.
      foe_wounds: {type: count, hidden: true}
      foe_defense: {type: count, hidden: true}
  foes:
    page: reference/squads
    fields:
      wounds: {type: count, card: true}
      defense: {type: count, card: true}
      energy: {type: count, card: true}
      finesse: {type: score, card: true, show: "{:+}"}
      attack: {type: score, label: Attack, card: true, show: "{:+}"}
  moves:
    label: Common actions
    page: checks
    fields: {energy: *energy}
  tasks:
    label: Common checks
    page: checks
    fields:
      attribute: scores
      skill: skills
      target: {label: Target Number}
