# Adapted from Konsei Reiyotan by Shellman, CC BY-NC-SA 4.0. See README.md.
rules:
  attribute:
    name: Attribute
    text: One of the six modifiers that checks and derived values build on. A player’s character keeps within -3 to +3.
    source: co-03-02
  weapon-categories:
    name: Weapon categories
    text: >-
      Blades are for any melee. Spears have reach, and suit the Front Zone. Bows shoot without reloading. Guns pierce
      all armor, but reload in place of a defense. Short weapons and bare hands are cheap in Energy, and suit the Core
      Zone. The rest are staves, makeshift weapons and the foreign Exotic Sacred Objects.
    source: co-07-00
    link: https://konsei-reyotan-rpg.pages.dev/en/co/co-07-weapons/co-07-00-index
  weapon-counts:
    name: Weapons in the rulebook
    text: >-
      Blades, spears, guns and short weapons each have 5 standard kinds and 3 Masterworks. Bows have 3 and 1. There are
      3 staves, 9 makeshift weapons and 15 Exotic Sacred Objects, with 32 Divine Treasures besides.
    source: co-07-00
    link: https://konsei-reyotan-rpg.pages.dev/en/co/co-07-weapons/co-07-00-index
  coins:
    name: Coins
    text: >-
      The standard rules count only gold. An optional rule adds smaller coins, and values each in rice: a koku for gold,
      a to for silver and a sho for copper.
    source: co-08-05, co-08-07
  core-lists:
    name: Lists that we know in part
    text: >-
      The core rulebook has 13 backgrounds, 18 general traits and 18 schools, and each class has its own traits for
      later dans. Our sources name only some of them.
    source: co-04-00, ex2-03-00, ex2-99-08
  array:
    name: Array
    figures: [array]
    text: >-
      The quick way to set attributes: a fixed row of values, each placed on one attribute.
    source: ch5, co-04-00
    link: https://konsei-reyotan-rpg.pages.dev/en/co/co-04-character/co-04-00-index
  class:
    name: Class
    figures: [novice_skills]
    text: >-
      Your part in a battle. It gives one Trained skill, a few Novice skills and your first class trait.
    source: ch5, co-04-07-00
    link: https://konsei-reyotan-rpg.pages.dev/en/co/co-04-character/co-04-00-index
  background:
    name: Background
    figures: [background_skills, background_skill_points]
    text: >-
      Your life before the fighting. It gives a trait and points in skills from its short list, and it can grow along a
      route later.
    source: ch5, co-04-01
  skill-points:
    name: Skill points
    figures: [novice_skills, background_skill_points, free_skill_points]
    text: >-
      Each point raises one skill by a tier. A new character’s come from class, background and a few free ones, and
      every even dan adds more.
    source: ch5, co-04-09-00
  trait-slots:
    name: Trait
    text: >-
      A special ability. You start with one from your class, one from your background and a general one of your choice.
      Later dans open slots: a class slot takes your class’s traits of that dan or lower, and a general slot takes
      general traits.
    source: ch5, co-04-02
  school:
    name: School
    figures: [school_points]
    text: >-
      A tradition in one skill. It replaces that skill’s Licensed maneuver, and its Master maneuver with a secret art,
      and brings a benefit and a restriction.
    source: co-04-03
    link: https://konsei-reyotan-rpg.pages.dev/en/co/co-04-character/co-04-03-schools
  famous-school:
    name: Famous School
    text: >-
      A well-known school. Its trait is named Disciple of the school. Disciples get lodging, news and repairs, add 2 to
      Negotiation with its dojos and their fellows, and gain 1 Reputation by using its skill.
    source: co-04-03
  squad:
    name: Squad
    text: >-
      Minions or Veterans, usually 3 to 6, with one kind of weapon. They add Domination by standing in a zone, and act
      only when a Lord or an Elite orders them to.
    source: co-06-06
    link: https://konsei-reyotan-rpg.pages.dev/en/co/co-06-units/co-06-06-squads
  way-and-heart:
    name: Way and Heart
    text: >-
      What a character believes. Each of the three Ways has a bright Heart and a dark one. The GM may shift yours in
      play; a conversion usually takes 3 triggers. Your book has the maintenance check.
    source: co-04-00, co-04-07-32, co-04-07-33
  dan:
    name: Dan
    text: >-
      A character’s rank, from 1st to 10th. Even dans raise an attribute and skills, and odd dans open trait slots.
    source: co-04-02
  renown:
    name: Renown Title
    text: >-
      The crown of the last dan. It is one of three: your class’s title, your background route’s title, or one skill at
      Saint.
    source: co-04-05, co-04-01
  check:
    name: Check
    text: >-
      Roll 2d10 and add an attribute and your skill’s tier bonus. You succeed if the total reaches the Target Number.
    source: co-03-03
  target-number:
    name: Target Number
    text: >-
      What a check must reach. The GM sets it, except in an attack, where it is the foe’s Defense.
    source: co-03-03
  critical-hit:
    name: Critical Hit
    text: >-
      Doubles on a check that succeeds. An attack then deals 2 Wounds in place of 1, or has a special effect.
    source: co-03-01
  fumble:
    name: Fumble
    text: >-
      Doubles on a check that fails. It leaves you Defenseless.
    source: co-03-01
  breath:
    name: Breath
    text: >-
      The actions that you take in one go. Whoever has the most Energy left takes the next breath. A tie goes to the
      higher Finesse, and then to your side.
    source: co-03-04
  overload:
    name: Overload
    text: >-
      Spending more Energy in a breath than your breath limit. Physique resists it. Our sources do not give its penalty.
    source: co-03-04
  lull:
    name: Lull
    text: >-
      The pause that ends a round, once everyone’s Energy is spent. Energy refills as the next round starts.
    source: co-03-04
  domination:
    name: Domination
    text: >-
      How firmly a side holds a zone of the battlefield. Characters, squads and shikigami all add to it.
    source: co-06-00, co-06-05
  breakthrough:
    name: Breakthrough
    text: >-
      Forcing your way into the Core Zone, with Energy and a Courage check. Some classes enter freely.
    source: co-05-04
  yoma:
    name: Yoma
    text: >-
      The supernatural creatures of the game’s world.
    source: ch5
  aptitude:
    name: Aptitude
    text: >-
      A trait or maneuver that is always at work and costs nothing.
    source: co-04-09-01
  kata:
    name: Kata
    text: >-
      A trait or maneuver that you use by spending Energy, once a round unless it says otherwise.
    source: co-04-09-01
  stance:
    name: Stance
    text: >-
      A trait or maneuver that lasts while you hold it. You hold one at a time.
    source: co-04-09-01, qs-04
  upkeep:
    name: Upkeep
    text: >-
      A trait or maneuver for use in a lull.
    source: co-04-09-01
  technique:
    name: Technique
    text: >-
      One of a weapon’s moves, with its own attribute and Energy cost. A defense technique works if its roll reaches the
      enemy’s attack.
    source: co-04-09-01, qs-04
  pierce:
    name: Pierce
    text: >-
      An attack’s tag. It ignores that much of the Defense from armor and shield, or all of it, but never takes Defense
      below the unarmored value.
    source: co-03-05, co-07-01
  direct:
    name: Direct
    text: >-
      An attack’s tag. It ignores that much of the Defense from evasion, stances, Barriers, terrain or sorcery, and
      leaves armor and shield alone.
    source: co-03-05, co-07-01
  incorporeal:
    name: Incorporeal
    text: >-
      An attack’s tag. It passes Defense by. The defender’s Exorcism tier can protect them.
    source: co-03-05, co-07-01
  break:
    name: Break
    text: >-
      An attack’s tag. The Defense that its Pierce removes stays lost until a repair. Gear of a higher grade resists it.
    source: co-03-05, co-07-01
  lowered-defense:
    name: Lowered Defense
    text: >-
      A status that subtracts from your final Defense. It cannot bring Defense below 2.
    source: co-07-01
  rounding:
    name: Rounding
    text: >-
      Round to the nearest whole number at each step, and round halves up.
    source: co-03-03

  step-order:
    name: The order of the steps
    ruling: true
    text: >-
      The creation chapter starts with attributes, and the core rulebook with class. We follow the chapter. The builder
      takes the steps in any order, with the same result.
  missing-data:
    name: What our sources leave out
    ruling: true
    figures: [default_armor]
    text: >-
      We invent nothing. Anything that is named can be chosen, and what you copy from your book counts in full. Blank
      starting skills keep a character unfinished; any other blank is at most a note. An unconfirmed fact never causes
      an error.
  point-buy:
    name: Point Buy
    ruling: true
    figures: [point_buy, point_buy_low, point_buy_high]
    text: >-
      Every value stays within the range, and the six add up to the total exactly. A lower sum is unfinished, and a
      higher one breaks the rule.
  attribute-cap:
    name: What the attribute cap binds
    ruling: true
    figures: [attribute_cap]
    text: >-
      The cap holds what you assign and what you gain by dan. A class’s own change, such as the Celestial’s, and a GM’s
      adjustment come on top of it.
  gm-approval:
    name: Choices that need a word with the GM
    ruling: true
    text: >-
      An Extended class, a Majin, an Outsider, named armor and a dark Heart are all legal. Each puts a note on the sheet
      for the GM.
  optional-books:
    name: Optional books
    ruling: true
    text: >-
      Entries from optional books can be chosen, with a note for the GM. An alternate 1st-dan class trait replaces the
      class’s own. Random characters use none of them.
  background-stacks:
    name: A background point on a class skill
    ruling: true
    figures: [background_skill_points]
    text: >-
      It is legal, and it adds to the class’s points. Your background’s points go to different skills.
  licensed-limit:
    name: The Licensed limit
    ruling: true
    text: >-
      Licensed, Master and Saint skills share one limit, which rises with your dan. At 1st dan no skill goes above
      Licensed, and only one reaches it.
  horsemanship:
    name: Horsemanship and Riding
    ruling: true
    text: >-
      They are two skills, one for fighting and one for travel, although the creation chapter writes them as one.
      Masamune has Horsemanship.
  usual-attribute:
    name: The attribute of a skill check
    ruling: true
    text: >-
      The use decides the attribute. The sheet offers the skill’s usual one, or the best of its group’s, and you can
      change it when you roll.
  school-slot:
    name: Learning a school
    ruling: true
    figures: [school_points]
    text: >-
      At creation a school takes the general trait slot, and later it can take any trait slot. Its skill must be Trained
      by then. A skill has one school at most, and a Dedicated skill has none. The rulebook opens schools at odd
      dans, so one in the last dan’s slot is legal with a note.
  unknown-grade:
    name: A squad of unknown grade
    ruling: true
    figures: [default_rank]
    text: >-
      Until you copy its grade from your book, its Cohesion starts from that of Minions, the lower of the two grades
      that a squad can have.
  repeats:
    name: Taking a trait again
    ruling: true
    text: >-
      Tough stacks. A trait known to be single cannot be taken again. Where our sources are silent, a second one counts,
      with a note for the GM.
  lucky-one:
    name: Lucky One with low Fate
    ruling: true
    text: >-
      Raise Fate Intervention to its minimum first, and then add Lucky One. So the trait is never wasted.
  armor-penalty:
    name: Heavy armor and Energy
    ruling: true
    text: >-
      The plain heavy tier costs no Energy. Named armor takes its penalty off Energy, less your Physique if that is
      positive. Low Physique does not make it worse.
  shield:
    name: Shield
    ruling: true
    figures: [shield_defense]
    text: >-
      A shield adds to Defense, and goes with any weapon that is not known to need both hands.
  no-heart:
    name: No Heart
    ruling: true
    text: >-
      No Heart is a fourth Way, and a character who takes it chooses no Heart. A Heart can change in play, so a class’s
      limits on it are checked at your present dan.
  no-such-slot:
    name: Choices belong to their dan
    ruling: true
    text: >-
      Nothing is saved for later or taken early. A choice made at a dan that does not give it is an error, and each dan
      is checked as the character stood then.
  open-slots:
    name: Open class trait slots
    ruling: true
    text: >-
      Our sources lack the classes’ trait lists, so an open class slot is only a note. Once a pack gives your class a
      core trait that fits, the slot waits to be filled.
  routes:
    name: Background routes
    ruling: true
    text: >-
      A route takes a general slot of 5th or 9th dan. The first time gives its first trait, and the second time the
      deeper one. You keep to one route, and need one for the background’s Renown Title.
  saint-point:
    name: Becoming a Saint
    ruling: true
    text: >-
      The last point of a skill is bought with skill points like any other, and it also needs Saint as your Renown
      Title. Only one skill gets there, and it must be one that your class can master.
  squad-as-foe:
    name: A squad as one foe
    ruling: true
    text: >-
      At the GM’s table, a squad that is run as a foe has the Wounds of all its members together. If our sources do not
      give its headcount, it starts with the Wounds of one member, and the GM types the total.
  fallen-last:
    name: The fallen in the turn order
    ruling: true
    text: >-
      Those with no Wounds left come last in the turn order, whatever Energy they have, and the GM’s table gives them
      no breath.
  masamune-skills:
    name: Masamune’s background skills
    ruling: true
    text: >-
      His walkthrough first names Military Science and Bearing, then settles on Negotiation and Bearing. We use the pair
      that he ends with.
  masamune-breath:
    name: Masamune’s sample breath
    ruling: true
    text: >-
      It costs more than the core rulebook allows in one breath. We show its costs beside the limit, and do not call it
      one legal breath.
