# Adapted from Konsei Reiyotan by Shellman, CC BY-NC-SA 4.0. See README.md.
grades:
  issue-gear:
    name: Issue Gear
    techniques: 3
    text: Sold at market. Two attacks and a defense or reload.
    source: co-07-00
  fine-work:
    name: Fine Work
    techniques: 4
    points: 3
    text: Commissioned or looted. Adds a licensed technique.
    source: co-07-00
  masterwork:
    name: Masterwork
    techniques: 5
    points: 4
    text: A reward or an heirloom. Adds a masterwork technique.
    source: co-07-00
  divine-treasure:
    name: Divine Treasure
    techniques: 7
    text: Adds a blessing or curse, and a devotion technique.
    supplement: true
    source: fc05-99-00

weapons:
  uchigatana:
    name: Uchigatana
    text: The samurai’s sword.
    category: blade
    grade: issue-gear
    skill: swordsmanship
    techniques:
      - {name: Horizontal Cut, slot: attack, attribute: courage, energy: 2}
      - {name: Thrust, slot: attack, attribute: finesse, energy: 2, text: Pierce 2.}
      - {name: Parry, slot: defense, energy: 1, improvised: 2}
    source: ch5, co-07-01
    link: https://konsei-reyotan-rpg.pages.dev/en/co/co-07-weapons/co-07-01-weapon-catalog.html
  katana:
    name: Katana
    open: [two_handed]
    source: zn04-00
    link: https://konsei-reyotan-rpg.pages.dev/en/co/co-07-weapons/co-07-01-weapon-catalog.html
  odachi:
    name: Odachi
    open: [two_handed]
    source: ex2-40-03
    link: https://konsei-reyotan-rpg.pages.dev/en/co/co-07-weapons/co-07-01-weapon-catalog.html
  tachi:
    name: Tachi
    open: [two_handed]
    source: fc05-06-02
    link: https://konsei-reyotan-rpg.pages.dev/en/co/co-07-weapons/co-07-01-weapon-catalog.html
  chokuto: {name: Chokuto, open: [two_handed], source: co-04-07-34}
  kodachi: {name: Kodachi, open: [two_handed], source: co-04-07-34}
  yari:
    name: Yari
    category: spear
    open: [two_handed]
    source: zn04-00
    link: https://konsei-reyotan-rpg.pages.dev/en/co/co-07-weapons/co-07-01-weapon-catalog.html
  suyari:
    name: Suyari
    category: spear
    open: [two_handed]
    source: ch5
    link: https://konsei-reyotan-rpg.pages.dev/en/co/co-07-weapons/co-07-01-weapon-catalog.html
  naginata:
    name: Naginata
    open: [two_handed]
    source: fc05-06-02
    link: https://konsei-reyotan-rpg.pages.dev/en/co/co-07-weapons/co-07-01-weapon-catalog.html
  bow:
    name: Bow
    category: bow
    skill: archery
    open: [two_handed]
    source: zn04-00, ex2-12-01
    link: https://konsei-reyotan-rpg.pages.dev/en/co/co-07-weapons/co-07-01-weapon-catalog.html
  hankyu:
    name: Hankyu
    category: bow
    skill: archery
    open: [two_handed]
    source: ch5, ex2-12-01
    link: https://konsei-reyotan-rpg.pages.dev/en/co/co-07-weapons/co-07-01-weapon-catalog.html
  teppo:
    name: Teppo
    category: gun
    skill: archery
    open: [two_handed]
    source: co-07-01, ex2-12-01
    link: https://konsei-reyotan-rpg.pages.dev/en/co/co-07-weapons/co-07-01-weapon-catalog.html
  nanban-gun: {name: Nanban gun, category: gun, skill: archery, open: [two_handed], source: "co-04-07-30, ex2-12-01"}
  tanto:
    name: Tanto
    category: short
    open: [two_handed]
    source: ch5, co-07-00
    link: https://konsei-reyotan-rpg.pages.dev/en/co/co-07-weapons/co-07-01-weapon-catalog.html
  kaiken:
    name: Kaiken
    open: [two_handed]
    source: ch5
    link: https://konsei-reyotan-rpg.pages.dev/en/co/co-07-weapons/co-07-01-weapon-catalog.html
  kunai:
    name: Kunai
    open: [two_handed]
    source: zn04-00
    link: https://konsei-reyotan-rpg.pages.dev/en/co/co-07-weapons/co-07-01-weapon-catalog.html
  shuriken:
    name: Shuriken
    open: [two_handed]
    source: zn04-00
    link: https://konsei-reyotan-rpg.pages.dev/en/co/co-07-weapons/co-07-01-weapon-catalog.html
  fists:
    name: Fists
    category: short
    open: [two_handed]
    source: co-07-00, zn04-00
    link: https://konsei-reyotan-rpg.pages.dev/en/co/co-07-weapons/co-07-01-weapon-catalog.html
  dissection-knife: {name: Dissection knife, open: [two_handed], source: co-04-07-30}
  staff:
    name: Staff
    category: staff
    open: [two_handed]
    source: co-07-00
    link: https://konsei-reyotan-rpg.pages.dev/en/co/co-07-weapons/co-07-01-weapon-catalog.html
  iron-staff:
    name: Iron staff
    category: staff
    open: [two_handed]
    source: co-07-00
    link: https://konsei-reyotan-rpg.pages.dev/en/co/co-07-weapons/co-07-01-weapon-catalog.html
  vajra:
    name: Vajra
    category: staff
    open: [two_handed]
    source: co-07-00
    link: https://konsei-reyotan-rpg.pages.dev/en/co/co-07-weapons/co-07-01-weapon-catalog.html
  rokushakubo: {name: Rokushakubo, open: [two_handed], source: co-04-07-28}
  tengu-fan: {name: Tengu fan, text: A hauchiwa., open: [two_handed], source: co-04-07-28}
  improvised-weapon:
    name: Improvised weapon
    category: makeshift
    open: [two_handed]
    source: co-07-00
    link: https://konsei-reyotan-rpg.pages.dev/en/co/co-07-weapons/co-07-01-weapon-catalog.html

  kusarigama:
    name: Kusarigama
    text: Poor in the Core Zone. The GM may let you use Swordsmanship.
    skill: ninjutsu
    range: Your zone or the next
    price: 1.5
    techniques:
      - {name: Sickle Cut, slot: attack, attribute: courage, energy: 2, text: 2 Wounds to a bound foe.}
      - name: Chain Snare
        slot: attack
        attribute: finesse
        energy: 2
        text: Opposed by Physique. No Wound, but it hinders moves and weapons for a round. Physique against 11 ends it.
    unconfirmed: Its page says Might, which we read as Courage
    supplement: true
    source: zn04
  manrikigusari:
    name: Manrikigusari
    text: Unarmed Combat serves as well. Your book has its other techniques.
    skill: ninjutsu
    range: Your zone or the next
    price: 0.5
    techniques:
      - {name: Strike, slot: attack, attribute: finesse, energy: 1, text: Direct 1.}
    open: [skill, techniques]
    supplement: true
    source: zn04
  fukiya:
    name: Fukiya
    text: Poison costs extra.
    skill: ninjutsu
    range: The next zone
    price: 0.5
    techniques:
      - {name: Blowdart, slot: attack, attribute: finesse, energy: 1, text: No Wound.}
      - name: Poison Needle
        slot: other
        text: On a hit, spend a dose. A foe who fails Physique against 11 loses 1 Wound each lull.
    supplement: true
    source: zn04
  fukumibari:
    name: Fukumibari
    text: Costs a few coppers.
    skill: ninjutsu
    range: Your zone
    techniques:
      - name: Spit Needle
        slot: attack
        attribute: finesse
        energy: 1
        text: Once a battle. No Wound, but the foe’s next check takes -2.
    open: [techniques]
    supplement: true
    source: zn04
  makibishi:
    name: Makibishi
    skill: ninjutsu
    range: The floor of your zone
    price: 0.5
    supplement: true
    open: [two_handed]
    source: zn04
  tessen: {name: Tessen, skill: unarmed-combat, supplement: true, open: [two_handed], source: zn04}
  shikomizue: {name: Shikomizue, skill: swordsmanship, supplement: true, open: [two_handed], source: zn04}
  kakute: {name: Kakute, skill: unarmed-combat, supplement: true, open: [two_handed], source: zn04}
  nekote: {name: Nekote, skill: unarmed-combat, supplement: true, open: [two_handed], source: zn04}
  shuko: {name: Shuko, skill: unarmed-combat, supplement: true, open: [two_handed], source: zn04}
  horokudama:
    name: Horokudama
    text: Archery serves as well.
    skill: ninjutsu
    open: [skill, two_handed]
    supplement: true
    source: zn04

armor:
  unarmored: {name: Unarmored, defense: 10, source: "co-04-00, ch5"}
  light: {name: Light armor, defense: 12, source: "co-04-00, ch5"}
  heavy: {name: Heavy armor, defense: 14, source: "co-04-00, ch5"}
  tosei-gusoku: {name: Tosei gusoku, named: true, defense: 14, penalty: 1, source: "co-03-05, ch5"}
  o-yoroi:
    name: O-yoroi
    named: true
    defense: 16
    penalty: 2
    text: Its technique is Shoulder Catch.
    source: co-03-05, co-03-07
  black-garb: {name: Black garb, named: true, text: Its technique is Stealth., open: [penalty], source: co-03-07}
  monk-robe-barrier: {name: Monk-robe Barrier, named: true, open: [penalty], source: ch5}

gear:
  talismans: {name: Talismans, source: ch5}
  drum: {name: Drum, source: ch5}
  shamisen: {name: Shamisen, source: ch5}
  fan: {name: Fan, source: ch5}
  smoke-bomb: {name: Smoke bomb, text: A consumable that grants a technique., source: co-03-07}
  powder-keg: {name: Powder keg, text: A consumable that grants a technique., source: co-03-07}
  elixir: {name: Elixir, text: A consumable that grants a technique., source: co-03-07}
  revival-pill:
    name: Revival Pill
    text: One use. Heals 1 Wound, even for the downed. No actions for a round.
    price: 5 gwan
    supplement: true
    source: ex2-40-01
  hemostatic-powder:
    name: Hemostatic Powder
    text: One use. Stops bleeding, and adds 2 to a check to recover from wounds.
    price: 1 gwan
    supplement: true
    source: ex2-40-01
  spirit-calming-decoction:
    name: Spirit-Calming Decoction
    text: One use. Ends Fear or Frenzy, and adds 1 to focus for 3 rounds.
    price: 2 gwan
    supplement: true
    source: ex2-40-01
