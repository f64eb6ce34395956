# Adapted from Konsei Reiyotan by Shellman, CC BY-NC-SA 4.0. See README.md.
classes:
  samurai:
    name: Samurai
    kanji: 侍
    tier: basic
    text: Holds the Front Zone, wins Domination and leads squads. Its Heart may drift to Compassion or Truth.
    attributes: [courage, physique]
    trained: swordsmanship
    novice: [fighting-spirit, military-science, intimidation]
    trait:
      name: Immovable Formation
      tag: stance
      energy: 2
      text: >-
        Your side gains 3 Domination in your zone, or 4 in the Front Zone, and an enemy’s Breakthrough is 2 harder.
        You cannot move.
    master: [swordsmanship, fighting-spirit, horsemanship, military-science, intimidation, bearing]
    renown: {name: Peerless Full Body, text: You hold a zone by yourself.}
    core_zone: By Breakthrough
    hearts: [loyalty, hegemony]
    weapons: [uchigatana]
    squad: ashigaru-spearmen
    schools: [katori-shinto-ryu]
    unconfirmed: Its associated school
    source: co-04-07-01, co-04-05, ch5
  ronin:
    name: Ronin
    kanji: 浪人
    tier: basic
    text: A lone, mobile attacker who fights in the Core Zone, often with a dagger.
    attributes: [courage, finesse]
    trained: swordsmanship
    novice: [footwork, survival, speed]
    master: [swordsmanship, footwork, unarmed-combat, infiltration, survival, speed]
    renown: {name: Shadowless Guest, text: "You always act first, and ignore Domination and Breakthrough."}
    core_zone: Free
    hearts: [no-heart, truth]
    unconfirmed: Its tier, and the dagger
    source: co-04-07-02, co-04-05
  shinobi:
    name: Shinobi
    kanji: 忍
    tier: basic
    text: Spy, scout, saboteur and assassin.
    attributes: [finesse, fate]
    trained: ninjutsu
    novice: [infiltration, lightness-skill, disguise]
    master: [ninjutsu, infiltration, lightness-skill, disable, disguise, speed]
    renown: {name: King of Shadows, text: "You are always infiltrated, and your ambush kills outright."}
    core_zone: Free
    hearts: [loyalty, no-heart]
    schools: [iga-ryu, koga-ryu]
    unconfirmed: Its tier and its associated schools
    source: co-04-07-03, co-04-05
  onmyoji:
    name: Onmyoji
    tier: basic
    text: A caster who works from the rear, through shikigami and talismans.
    attributes: [wisdom]
    trained: sorcery
    novice: [exorcism, barrier, prophecy]
    trait:
      name: Shikigami Control
      tag: kata
      energy: 2
      text: Summon one shikigami, which can take a hit meant for you. Wisdom sets how many you can call in a combat.
      summons: {wounds: 1, defense: 12, domination: 1}
    hearts: [truth, loyalty]
    weapons: [tanto]
    unarmed: true
    source: ch5
  esoteric-monk:
    name: Esoteric Monk
    tier: basic
    text: An exorcist, also called the Mikkyo Monk.
    unconfirmed: Its tier and its role
    source: co-04-07-22, co-04-07-33
  pure-land-monk:
    name: Pure Land Monk
    tier: basic
    text: Leads squads, supports allies and raises the fallen.
    renown: {name: Dharma King, text: Your allies cannot be Incapacitated.}
    squad: ashigaru-spearmen
    unconfirmed: Its tier, its role beyond leading squads, and which ashigaru it leads
    source: ch5, co-04-05, zn02-03

  shugenja: {name: Shugenja, tier: extended, source: ch5}
  feng-shui-master:
    name: Feng Shui Master
    kanji: 風水師
    tier: extended
    text: Reshapes the ground, shifts Domination and raises barriers.
    attributes: [wisdom]
    trained: barrier
    novice: [geography, sorcery, stratagem]
    master: [barrier, geography, sorcery, prophecy, stratagem, hardiness]
    core_zone: By Breakthrough
    hearts: [truth, compassion]
    source: co-04-07-08
  scholar:
    name: Scholar
    kanji: 學者
    tier: extended
    text: A tactician who lends Energy and commands squads.
    attributes: [wisdom]
    trained: military-science
    novice: [stratagem, geography, prophecy]
    master: [military-science, stratagem, negotiation, geography, prophecy, medicine]
    renown: {name: War God, text: "Your orders to squads are free, and everyone gains 3 Energy each round."}
    core_zone: By Breakthrough
    hearts: [loyalty, truth]
    source: co-04-07-09, co-04-05
  merchant: {name: Merchant, tier: extended, source: ch5}
  artisan:
    name: Artisan
    kanji: 工人
    tier: extended
    text: Builds barricades, traps and karakuri, and mends gear and automatons.
    attributes: [physique, wisdom]
    trained: disable
    novice: [geography, perception, herbalism]
    master: [disable, geography, hardiness, perception, survival, herbalism]
    core_zone: By Breakthrough
    hearts: [truth, compassion]
    source: co-04-07-11
  entertainer:
    name: Entertainer
    tier: extended
    text: Keeps allies on their feet and in good heart, without fighting.
    attributes: [presence, fate]
    trained: bearing
    novice: [negotiation, agitation, disguise]
    trait:
      name: Battlefield Flower
      tag: upkeep
      energy: 0
      text: Once in each lull, give 1 Wound back to an ally, or 1 Cohesion back to a squad.
    maneuvers: [{name: Encouragement Song, energy: 1, text: One ally adds 1 to their next check.}]
    hearts: [compassion, truth]
    weapons: [kaiken, hankyu]
    unarmed: true
    source: ch5
  gaijin:
    name: Gaijin
    kanji: 外人
    tier: extended
    text: A foreign marksman whose teppo pierces any armor.
    attributes: [courage, finesse]
    trained: archery
    novice: [navigation, survival, perception]
    master: [archery, navigation, survival, perception, speed, deceit]
    core_zone: By Breakthrough
    hearts: [truth, hegemony]
    weapons: [teppo]
    schools: [inatomi-ryu, nanban-ryu]
    unconfirmed: Its weapon and its associated schools
    source: co-04-07-13
  wildlander:
    name: Wildlander
    tier: extended
    text: Lives off the land, senses yoma and kills with bare hands.
    master: [unarmed-combat, survival, hardiness, fighting-spirit, perception, footwork]
    weapons: [fists]
    unconfirmed: Its weapon
    source: ch5, zn06-02
  hanyo:
    name: Hanyo
    kanji: 半妖
    tier: extended
    text: A shapeshifter who scouts by night, bargains with yoma and surges in a crisis.
    attributes: [courage, fate]
    trained: unarmed-combat
    novice: [perception, fighting-spirit, hardiness]
    master: [fighting-spirit, perception, hardiness, unarmed-combat, intimidation, fortune]
    core_zone: Free
    hearts: [truth, compassion, demon]
    source: co-04-07-15
  arahitogami:
    name: Arahitogami
    tier: extended
    text: The host of a god.
    unconfirmed: Its role
    source: ch5, zn02-02
  autonomous-automaton:
    name: Autonomous Automaton
    kanji: 自律機人
    tier: extended
    text: A bodyguard that anchors the Front Zone, whatever the surroundings.
    attributes: [physique, wisdom]
    trained: hardiness
    novice: [disable, perception, geography]
    master: [hardiness, disable, perception, geography, stratagem, speed]
    core_zone: By Breakthrough
    hearts: [no-heart]
    heartless: true
    first_heart: 9
    source: co-04-07-17
  puppeteer:
    name: Puppeteer
    kanji: 傀儡師
    tier: extended
    text: Stays at the rear and fights through a puppet.
    attributes: [wisdom, finesse]
    trained: stratagem
    novice: [perception, disable, disguise]
    master: [stratagem, perception, disable, disguise, prophecy, deceit]
    core_zone: Free for the puppet, by Breakthrough for you
    hearts: [truth, compassion]
    source: co-04-07-18

  shurado:
    name: Shurado
    kanji: 修羅道
    tier: majin
    text: >-
      The mirror of the Samurai and the Esoteric Monk. Each combat costs 1 Humanity and each lull risks Frenzy. With no
      Humanity left you become the GM’s oni.
    hearts: [hegemony, demon]
    trackers: [{name: Humanity, start: 10}]
    source: co-04-07-20, ex2-01-02, fc07-99-00
  dokuchushi:
    name: Dokuchushi
    kanji: 蠱毒師
    tier: majin
    text: >-
      The mirror of the Shinobi and the Onmyoji. An assassin whose curse insect drains 1 Wound a round, and is 5 harder
      to cure.
    attributes: [finesse, wisdom]
    trained: poisoncraft
    novice: [infiltration, disable, sorcery]
    master: [infiltration, poisoncraft, sorcery, disable, disguise, stratagem]
    core_zone: By infiltration
    hearts: [demon, void]
    unconfirmed: The curse insect
    source: co-04-07-21
  itako:
    name: Itako
    tier: majin
    text: >-
      The mirror of the Arahitogami and the Onmyoji. Questions the dead and borrows their techniques, from up to 2 souls
      at once, in place of her own. A soul that slips control takes over for a round.
    attributes: [wisdom, presence]
    trained: sorcery
    novice: [exorcism, negotiation, prophecy]
    effects: {physique: -1}
    master: [sorcery, exorcism, negotiation, prophecy, bearing, perception]
    core_zone: By Breakthrough
    hearts: [truth, void]
    unconfirmed: The loss of Physique, and the rules for souls
    source: co-04-07-22
  jikiniki:
    name: Jikiniki
    kanji: 食人鬼
    tier: majin
    text: The mirror of the Hanyo and the Wildlander. Fights up close and absorbs Wounds.
    attributes: [courage, physique]
    trained: unarmed-combat
    novice: [survival, hardiness, intimidation]
    master: [unarmed-combat, survival, intimidation, hardiness, infiltration, scouting]
    core_zone: By Breakthrough
    hearts: [demon]
    barred_hearts: [loyalty, compassion]
    source: co-04-07-23
  kaibutsu: {name: Kaibutsu, tier: majin, hearts: [void, hegemony], source: fc07-99-00}
  kekka: {name: Kekka, tier: majin, hearts: [hegemony, demon], source: fc07-99-00}
  shikome-no-tsukai: {name: Shikome-no-Tsukai, tier: majin, hearts: [void, demon], source: fc07-99-00}
  tatarigami: {name: Tatarigami, tier: majin, hearts: [hegemony, void], source: fc07-99-00}
  tengushi:
    name: Tengushi
    kanji: 天狗師
    tier: majin
    text: >-
      The mirror of the Wildlander and the Feng Shui Master. A flier who alters zones, shoves foes and turns missiles
      aside. Always a member of the Muhyeon Band.
    attributes: [finesse, wisdom]
    trained: lightness-skill
    novice: [unarmed-combat, perception, geography]
    trait:
      name: Tengu Wings
      tag: aptitude
      text: >-
        Fly between the Outside Zone and any other for 1 Energy, and come and go freely in the Core Zone. A ranged hit
        misses you on 01 to 50 of a d100. Your book has one more effect.
    master: [unarmed-combat, lightness-skill, barrier, geography, perception, intimidation]
    core_zone: Free
    hearts: [truth, hegemony]
    weapons: [tengu-fan, rokushakubo]
    no_schools: true
    source: co-04-07-28
  tesshin:
    name: Tesshin
    kanji: 鐵身
    tier: majin
    text: >-
      The mirror of the Autonomous Automaton and the Artisan. A heavy fighter who fortifies and rebuilds squads, with a
      blade, a gun and a shield built in. Proof against poison, fear and bleeding, but not water, lightning or magnets.
    attributes: [physique, finesse]
    trained: military-science
    novice: [unarmed-combat, disable, stratagem]
    master: [unarmed-combat, military-science, survival, disable, geography, stratagem]
    core_zone: By Breakthrough
    hearts: [no-heart]
    heartless: true
    unconfirmed: Its built-in arms, immunities and weaknesses
    source: co-04-07-29
  yorijin:
    name: Yorijin
    kanji: 妖理人
    tier: majin
    text: The mirror of the Scholar and the Gaijin. Finds a yoma’s weak point and crafts the answer during the fight.
    attributes: [wisdom, finesse]
    trained: stratagem
    novice: [perception, disable, herbalism]
    master: [stratagem, perception, disable, medicine, herbalism, sorcery]
    core_zone: By Breakthrough
    hearts: [truth]
    weapons: [dissection-knife, nanban-gun]
    source: co-04-07-30
  zakkasho: {name: Zakkasho, tier: majin, hearts: [no-heart, hegemony], source: "co-04-07-31, fc07-99-00"}

  modern-person:
    name: Modern Person
    kanji: 現代人
    tier: outsider
    text: >-
      An analyst who lends Energy, talks and heals, and at need uses a dagger or throws something. Any Heart suits, and
      it converts after 2 triggers. No school is recommended.
    attributes: [wisdom, presence]
    trained: stratagem
    novice: [medicine, negotiation, perception]
    master: [stratagem, medicine, negotiation, perception, deceit, survival]
    core_zone: By Breakthrough
    unarmed: true
    source: co-04-07-32
  heroic-spirit:
    name: Heroic Spirit
    kanji: 英靈
    tier: outsider
    text: >-
      Fights with one sacred object, which decides its core attributes. The GM sets its Heart, and may let you swap
      Swordsmanship and Archery for the hero’s own skills. If its Heart converts, its maintenance check takes -1.
    attributes: [courage, finesse]
    trained: swordsmanship
    novice: [archery, unarmed-combat, intimidation]
    master: [swordsmanship, archery, unarmed-combat, stratagem, bearing, intimidation]
    core_zone: By Breakthrough, unless it borrows free entry by Adaptation
    open: [attributes, trained, novice]
    source: co-04-07-33
  celestial:
    name: Celestial
    kanji: 天人
    tier: outsider
    text: >-
      A purifier of yoma that weakens as it grows. Its attribute bonuses fade one by one: record each loss as a GM
      adjustment. Its Divine Authority never returns once spent. The GM sets its Heart.
    trained: exorcism
    novice: [barrier, perception, bearing]
    effects: {courage: 1, finesse: 1, physique: 1, wisdom: 1, presence: 1, fate: 1}
    master: [exorcism, barrier, perception, bearing, intimidation, fighting-spirit]
    renown: {name: Ascension}
    core_zone: Free
    hearts: [truth]
    weapons: [chokuto, vajra, kodachi]
    unconfirmed: Divine Authority
    source: co-04-07-34

  shrine-keeper:
    name: Shrine Keeper
    kanji: 神主·巫女
    text: Supports and wards. A miko may take Bearing in place of Sorcery.
    attributes: [wisdom, presence]
    trained: barrier
    novice: [exorcism, prophecy, sorcery]
    master: [barrier, exorcism, prophecy, sorcery, medicine, bearing]
    core_zone: By Breakthrough
    hearts: [truth]
    open: [novice]
    supplement: true
    source: zn02-03
  commoner: {name: Commoner, supplement: true, source: ex2-01-00}
