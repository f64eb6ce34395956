# The rules of Cairn, first edition. Its items, tables, glossary and look are in the files beside this one.
name: Cairn
credit: >-
  Based on Cairn by Yochai Gal (https://cairnrpg.com), licensed under CC BY-SA 4.0
  (https://creativecommons.org/licenses/by-sa/4.0/). This unofficial adaptation restates and shortens its rules, and is
  under the same licence.

# Figures that a table may change as a house rule.
settings:
  capacity: 10

scores:
  Strength: Force, and shrugging off poison.
  Dexterity: Speed, stealth and balance.
  Willpower: Holding firm against pressure and spells.

catalogs:
  scores: {label: Abilities}
  items:
    fields:
      damage: {type: dice, hint: "A die, such as d8"}
      armor: {type: count, hint: For body armor}
      extra_armor: {type: count, show: "{:+}", hint: For a helmet or a shield}
      bulky: {type: switch, hint: It takes two slots}
      tiny: {type: switch, hint: "It takes no slot, or is bundled with something else"}
      price: {type: money, show: "{} gp", card: false, in_menus: true}
  spellbooks: {}
  scars:
    fields:
      lost: {type: count, label: HP lost, card: false}
  foes:
    fields:
      hp: {type: count, label: HP}
      armor: count
      strength: count
      dexterity: count
      willpower: count
      damage: dice

# What the player decides or rolls, in order.
choices:
  abilities: {roll: 3d6, for: scores, swaps: 1, step: abilities}
  hit_protection: {roll: d6, label: Hit Protection, rule: hit-protection, step: abilities}
  starting_gear:
    table: [armor, helmets-and-shields, weapons, expeditionary-gear, tools, trinkets, bonus-item]
    into: inventory
    step: gear
  starting_gold: {roll: 3d6, step: gear}
  inventory:
    list: items or spellbooks
    noun: item
    begins: [rations, torch]
    fields:
      stowed: {type: switch, hint: "It is not worn or held, so it gives no Armor"}
    # A random character leaves a slot free, and leaves weapons, armor and supplies behind last.
    keeps: slots < capacity
    prefer: luck + count([it.damage, it.armor, it.extra_armor, it.entry in ["rations", "torch"]])
    step: inventory
  age: {roll: 2d20+10, step: details}
  background:
    type: text
    hint: What you did before. It changes no number.
    samples: [Bell ringer, Charcoal maker, Eel catcher, Ferry hand, Goose herd, Hedge layer, Peat cutter, Toll keeper]
    step: details
  scars:
    list: scars
    noun: scar
    fields:
      hp: {type: score, label: HP gained}
      strength: {type: score, label: Strength gained}
      dexterity: {type: score, label: Dexterity gained}
      willpower: {type: score, label: Willpower gained}
    step: play

values:
  hp:
    name: HP
    formula: 0 if slots >= capacity else hit_protection
    text: Hit Protection is your knack for avoiding real harm. With every slot filled, you have none.
  armor:
    formula: >-
      min(3, max(item.armor for item in inventory if not item.stowed)
      + sum(item.extra_armor for item in inventory if not item.stowed))
    worded: your best body armor + each helmet, shield or gambeson in use, at most 3
    text: It comes off the damage of every attack on you.
  slots:
    name: Slots filled
    formula: sum(0 if item.tiny else 2 if item.bulky else 1 for item in inventory) + fatigue
    worded: 1 for each item, or 2 if it is bulky, + Fatigue
  gold: {formula: starting_gold, unit: gp}

# What scars have changed.
effects:
  - {to: hp, add: sum(scars.hp), when: any(scars.hp) and slots < capacity, label: from scars}
  - {to: strength, add: sum(scars.strength), when: any(scars.strength), label: from scars}
  - {to: dexterity, add: sum(scars.dexterity), when: any(scars.dexterity), label: from scars}
  - {to: willpower, add: sum(scars.willpower), when: any(scars.willpower), label: from scars}

money:
  purses: {gold: {}}

checks:
  overloaded:
    require: slots <= capacity
    size: slots
    says: Your load fills {slots} slots, and you have {capacity}. Leave something behind.
    rule: inventory
    step: inventory
  full:
    when: slots == capacity
    level: note
    says: Every slot is filled, so your HP is 0 until you free one.
    rule: inventory
    step: inventory
  wounded:
    when: trackers.hp == 0 and 0 < trackers.strength < strength
    level: note
    says: Each time that damage comes off your Strength, make a Strength save or take Critical damage.
    rule: critical-damage
    step: play
  dead:
    when: trackers.strength == 0 and strength > 0
    level: note
    says: With no Strength left, you are dead.
    rule: critical-damage
    step: play
  deprived:
    when: deprived
    level: note
    says: While you are Deprived, no rest restores anything.
    rule: trackers/deprived
    step: play

rolls:
  save:
    for: scores
    dice: d20
    rating: it.now
    outcomes:
      Pass: natural == 1 or (natural < 20 and total <= rating)
      Fail: {}
    note: Roll your present score or less. A 1 always passes, and a 20 always fails.
  damage:
    for: inventory
    when: it.damage
    dice: "{it.damage}"
    note: Take the target’s Armor off the result.
    result: "{total} damage"
  unarmed: {name: Unarmed attack, dice: d4, result: "{total} damage"}
  impaired: {name: Impaired attack, dice: d4, result: "{total} damage"}
  enhanced: {name: Enhanced attack, dice: d12, result: "{total} damage"}
  fate:
    name: Die of Fate
    dice: d6
    outcomes:
      In your favor: total >= 4
      Against you: {}

trackers:
  hp: {max: hp, refill: [Short rest, Night’s sleep, Week with a healer], refill_when: not deprived}
  abilities: {each: scores, max: it.total, refill: [Week with a healer], refill_when: not deprived}
  fatigue:
    start: 0
    refill: [Night’s sleep, Week with a healer]
    refill_when: not deprived
    text: Each Fatigue fills a slot. You gain one for casting a spell, and one a day once deprived for over a day.
  deprived:
    kind: condition
    text: You lack food, rest or something as vital. Until that ends, you recover nothing.

# The layout of the builder and of the sheet.
steps:
  abilities: {page: creation}
  gear: {title: Starting gear, page: gear}
  inventory: {page: inventory, show: [{values: [slots, hp, armor]}, inventory]}
  details: {page: creation}

sheet:
  inventory: {rows: [inventory], lines: 10}
  scars: {rows: [scars], lines: 2}
  rolls: {title: Other rolls, rows: [rolls], lines: 0}
  notes: [notes]

# Damage that HP cannot cover comes off Strength. The Warden says who acts when.
play:
  attacks: inventory
  damage: [hp, strength]
  soak: armor

summary: "{join(', ', background, join(' ', 'aged', age) if age else '')}"
headline: [hp, armor, slots]
paper: {labels: [Background, Age]}

# For random characters. These names, like the backgrounds above, are our own.
names:
  - [Aldith, Bram, Corrie, Dunstan, Edda, Fenn, Gerda, Hob, Isolt, Joss, Maud, Osric]
  - [Ashby, Brackenridge, Coldwell, Dunnock, Fallow, Harrow, Marl, Nettlebed, Sedge, Thackray]
