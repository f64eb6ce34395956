# Adapted from Konsei Reiyotan by Shellman, CC BY-NC-SA 4.0. See README.md.
schools:
  katori-shinto-ryu:
    name: Katori Shinto-ryu
    kanji: 香取神道流
    skill: swordsmanship
    type: famous
    text: Its dojos welcome you wherever you go.
    restriction: Assassination, poison or ambush brings a check for expulsion.
    bonuses: [{checks: {negotiation: 2}, when: with fellow disciples}]
    licensed:
      name: Attitude of Sen
      tag: stance
      energy: 2
      text: When you drop it, your Defense falls by 2 for a breath.
      bonuses: [{attacks: 3, when: first attack in the stance}]
    master:
      name: Heaven-Earth-Man
      tag: kata
      energy: 4
      text: Once a round, roll 3 separate strikes. If all hit, deal 2 more Wounds.
    heart: loyalty
    source: co-04-04
    link: https://konsei-reyotan-rpg.pages.dev/en/co/co-04-character/co-04-04-schools-data.html
  yagyu-shinkage-ryu:
    name: Yagyu Shinkage-ryu
    kanji: 柳生新陰流
    skill: swordsmanship
    type: secret-transmission
    text: You stand in Yagyu Muneyoshi’s line, with advice in a crisis and the secret manual Life-Giving Sword.
    restriction: You owe the master a secret mission, and avoid needless killing.
    licensed:
      name: Muto
      tag: kata
      energy: 3
      text: >-
        Once a round, roll Finesse and Swordsmanship against a foe’s Courage. If you win, take their weapon and attack
        once with it.
    source: co-04-04
    link: https://konsei-reyotan-rpg.pages.dev/en/co/co-04-character/co-04-04-schools-data.html
  ito:
    name: Ito
    skill: swordsmanship
    source: ex2-10-01
    link: https://konsei-reyotan-rpg.pages.dev/en/co/co-04-character/co-04-04-schools-data.html
  jigen:
    name: Jigen
    skill: swordsmanship
    source: ex2-10-01
    link: https://konsei-reyotan-rpg.pages.dev/en/co/co-04-character/co-04-04-schools-data.html
  hozoin:
    name: Hozoin
    skill: spearmanship
    source: ex2-11-01
    link: https://konsei-reyotan-rpg.pages.dev/en/co/co-04-character/co-04-04-schools-data.html
  kan-ryu:
    name: Kan-ryu
    skill: spearmanship
    source: ex2-11-01
    link: https://konsei-reyotan-rpg.pages.dev/en/co/co-04-character/co-04-04-schools-data.html
  ogasawara:
    name: Ogasawara
    skill: archery
    source: ex2-12-01
    link: https://konsei-reyotan-rpg.pages.dev/en/co/co-04-character/co-04-04-schools-data.html
  gassen:
    name: Gassen
    skill: archery
    source: ex2-12-01
    link: https://konsei-reyotan-rpg.pages.dev/en/co/co-04-character/co-04-04-schools-data.html
  inatomi-ryu:
    name: Inatomi-ryu
    skill: archery
    source: co-04-07-13, ex2-12-01
    link: https://konsei-reyotan-rpg.pages.dev/en/co/co-04-character/co-04-04-schools-data.html
  nanban-ryu:
    name: Nanban-ryu
    skill: archery
    source: co-04-07-13, ex2-12-01
    link: https://konsei-reyotan-rpg.pages.dev/en/co/co-04-character/co-04-04-schools-data.html
  takenouchi-ryu:
    name: Takenouchi-ryu
    skill: unarmed-combat
    source: ex2-13-01
    link: https://konsei-reyotan-rpg.pages.dev/en/co/co-04-character/co-04-04-schools-data.html
  iga-ryu:
    name: Iga-ryu
    skill: ninjutsu
    source: co-04-07-03, ex2-14-01
    link: https://konsei-reyotan-rpg.pages.dev/en/co/co-04-character/co-04-04-schools-data.html
  koga-ryu:
    name: Koga-ryu
    skill: ninjutsu
    source: co-04-07-03, ex2-14-01
    link: https://konsei-reyotan-rpg.pages.dev/en/co/co-04-character/co-04-04-schools-data.html
  shugendo:
    name: Shugendo
    skill: exorcism
    source: ex2-19-02
    link: https://konsei-reyotan-rpg.pages.dev/en/co/co-04-character/co-04-04-schools-data.html
  shingon-exorcism:
    name: Shingon Exorcism
    skill: exorcism
    source: ex2-19-02
    link: https://konsei-reyotan-rpg.pages.dev/en/co/co-04-character/co-04-04-schools-data.html
  abe-ryu: {name: Abe-ryu, unconfirmed: Whether it is a core school, source: ex2-35-00}

  tennen-rishin-ryu:
    name: Tennen Rishin-ryu
    skill: swordsmanship
    type: famous
    licensed: {name: Fearless Heart, tag: stance, energy: 2}
    master: {name: Onrushing Combo, tag: kata, energy: 4}
    supplement: true
    source: ex2-10-01
  takeda-ryu-spear:
    name: Takeda-ryu Spear
    skill: spearmanship
    type: famous
    licensed: {name: Takeda Stance, tag: stance, energy: 2}
    master: {name: Red-Armor Charge, tag: kata, energy: 4}
    supplement: true
    source: ex2-11-01
  hisagitani-ryu:
    name: Hisagitani-ryu
    skill: archery
    type: famous
    licensed: {name: One-Breath True Aim, tag: aptitude, energy: 1}
    master: {name: Silence of a Single Shot, tag: kata, energy: 4}
    supplement: true
    source: ex2-12-01
  shaolin-fist:
    name: Shaolin Fist
    skill: unarmed-combat
    type: foreign
    licensed: {name: Arhat Body, tag: aptitude}
    master: {name: Arhat Barrage, tag: kata, energy: 3}
    supplement: true
    source: ex2-13-01
  negoro-ryu:
    name: Negoro-ryu
    skill: ninjutsu
    type: famous
    licensed: {name: Monk-Soldier Set, tag: kata, energy: 2}
    master: {name: Talisman Shuriken, tag: kata, energy: 3}
    supplement: true
    source: ex2-14-01
  night-scouting:
    name: Night Scouting
    skill: scouting
    type: self-taught
    licensed: {name: Night-Eye Stance, tag: stance, energy: 1}
    master: {name: Night Ambush Detection, tag: kata, energy: 3}
    supplement: true
    source: ex2-17-01-01
  catholic-exorcism:
    name: Catholic Exorcism
    skill: exorcism
    type: foreign
    licensed: {name: Authority of the Cross, tag: kata, energy: 3}
    master: {name: Exorcism Rite, tag: kata, energy: 5}
    supplement: true
    source: ex2-19-02-01
  orthodox-exorcism:
    name: Orthodox Exorcism
    skill: exorcism
    type: foreign
    licensed: {name: Authority of the Icon, tag: kata, energy: 3}
    master: {name: Orthodox Rite, tag: kata, energy: 5}
    supplement: true
    source: ex2-19-02-02
