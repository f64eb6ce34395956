# Adapted from Konsei Reiyotan by Shellman, CC BY-NC-SA 4.0. See README.md.
ranks:
  mob:
    name: Mob
    text: Never acts, and has no Defense.
    wounds: "0"
    domination: "0.5"
    cohesion: 3
    source: co-06-00, ex2-25-01
    link: https://konsei-reyotan-rpg.pages.dev/en/co/co-06-units/co-06-00-index.html
  minion:
    name: Minion
    text: Acts on orders. Defense 9, or 10 to 12 armed. A hit fells one, and a Critical Hit two.
    wounds: "1"
    foe_wounds: 1
    foe_defense: 9
    domination: 2 for a full squad
    cohesion: 3
    source: co-06-00, co-06-02, ex2-25-01
    link: https://konsei-reyotan-rpg.pages.dev/en/co/co-06-units/co-06-00-index.html
  veteran:
    name: Veteran
    text: Acts on orders.
    wounds: 2 to 3
    domination: 3 a squad
    cohesion: 4
    source: co-06-00, ex2-25-01
    link: https://konsei-reyotan-rpg.pages.dev/en/co/co-06-units/co-06-00-index.html
  elite:
    name: Elite
    text: An individual who acts freely and can give orders.
    wounds: 3 to 4
    domination: "4"
    source: co-06-00
    link: https://konsei-reyotan-rpg.pages.dev/en/co/co-06-units/co-06-00-index.html
  lord:
    name: Lord
    text: Every player’s character. Acts freely and commands.
    wounds: As on the sheet
    domination: 1.5, plus the Aura
    source: co-06-00, co-06-05
    link: https://konsei-reyotan-rpg.pages.dev/en/co/co-06-units/co-06-00-index.html

squads:
  ashigaru-spearmen:
    name: Ashigaru Spearmen
    rank: minion
    headcount: 5
    weapon: suyari
    wounds: 1
    defense: 12
    domination: 2
    source: ch5, co-04-06
    link: https://konsei-reyotan-rpg.pages.dev/en/co/co-06-units/co-06-06-squads
  archers:
    name: Archers
    open: [weapon, wounds, domination]
    source: co-06-06
    link: https://konsei-reyotan-rpg.pages.dev/en/co/co-06-units/co-06-06-squads
  teppo-corps: {name: Teppo Corps, open: [weapon, wounds, domination], source: qs-00}
  convict-squad: {name: Convict Squad, open: [weapon, wounds, domination], source: qs-00}
  swiss-pikemen:
    name: Swiss Pikemen
    rank: veteran
    weapon: pike
    wounds: 3
    defense: 13
    supplement: true
    source: ex2-25-05
  landsknecht:
    name: Landsknecht
    rank: minion
    weapon: pike and greatsword
    wounds: 1
    defense: 11
    supplement: true
    source: ex2-25-05
  jesuit-expedition:
    name: Jesuit Expedition
    rank: minion
    weapon: a few swords
    wounds: 1
    defense: 10
    supplement: true
    source: ex2-25-05
  supply-squad: {name: Supply squad, supplement: true, open: [weapon, wounds, domination], source: ex1-00-06}
  military-music-squad:
    name: Military music squad
    supplement: true
    open: [weapon, wounds, domination]
    source: ex1-00-06
  medical-squad: {name: Medical squad, supplement: true, open: [weapon, wounds, domination], source: ex1-00-06}
  standard-bearer-squad:
    name: Standard-bearer squad
    supplement: true
    open: [weapon, wounds, domination]
    source: ex1-00-06
