# Adapted from Konsei Reiyotan by Shellman, CC BY-NC-SA 4.0. See README.md.
backgrounds:
  fallen-noble:
    name: Fallen Noble
    text: Your family had a castle once.
    skills: [military-science, negotiation, bearing]
    trait:
      name: Family Name
      tag: aptitude
      text: The old name still moves people, and your squads too.
      effects: {cohesion: 1}
      bonuses: [{checks: {negotiation: 2, intimidation: 2}}]
    route_a:
      name: Road of Restoration
      first: {name: Summon Retainers, text: "Field a Veteran squad for free: 3 members, with 2 Wounds each."}
    route_b: {name: Road of Revenge}
    route_c: {name: Path of Seclusion}
    source: co-04-01, ch5, ex2-02-01
  temple-raised:
    name: Temple-Raised
    text: Monks brought you up, and yoma have never been mere stories to you.
    skills: [exorcism, medicine, fighting-spirit]
    trait:
      name: Power of the Sutra
      tag: aptitude
      text: Scripture steadies your hand and your nerve.
      bonuses:
        - {attacks: 1, when: against yoma}
        - {checks: {courage: 2, fighting-spirit: 2}, when: to resist Fear}
    source: ch5
  wanderer:
    name: Wanderer
    text: You have had only the road, with no roof and no master.
    skills: [survival, infiltration, fortune]
    trait:
      name: Wanderer’s Instinct
      tag: aptitude
      text: You cannot be ambushed, and add 1 to initiative when a combat opens.
    route_a:
      renown: {name: Legendary Wanderer, text: 2 Elite allies join you in each fight.}
    route_b:
      renown:
        name: Deathless Wanderer
        text: With no Wounds left you slip to the Outside Zone, and return next round with 3.
    unconfirmed: That the two Renown Titles are this background’s, and are Renown Titles
    source: ch5, co-04-01
  farmer:
    name: Farmer
    trait:
      name: Child of the Earth
      tag: aptitude
      text: In a lull, squads in your zone regain 1 more Cohesion. (Unconfirmed as the Farmer’s.)
      bonuses: [{checks: {physique: 1}}]
    route_a: {name: Leader of the People}
    route_b: {name: Farmer of the Battlefield}
    route_c: {name: Path of Homecoming}
    unconfirmed: That Child of the Earth is this background’s trait
    source: co-04-01, ex2-02-01
  merchants-child:
    name: Merchant’s Child
    trait: {name: Capital, tag: aptitude, text: You set out with a fuller purse., effects: {gold: 3}}
    source: co-04-01, ch5
  child-of-the-spirit-realm:
    name: Child of the Spirit Realm
    text: Hanyo blood, open to any class.
    route_a:
      renown: {name: Hero, text: "You can parley with yoma, and all your allies add 1 to attacks."}
    route_b:
      renown: {name: Great Yoma, text: Your book has its other effects., effects: {wounds: 5}}
    unconfirmed: That Hero and Great Yoma are Renown Titles
    source: co-04-01
  drifter: {name: Drifter, source: "ex2-02-00, ex2-02-02"}

  refugee:
    name: Refugee
    skills: [survival, infiltration, negotiation]
    trait:
      name: Years of Endurance
      tag: aptitude
      text: Hunger, thirst and cold count one step milder. You have advantage when negotiating with refugees.
    route_a:
      first:
        name: New Hometown
        text: One domain takes you in.
        bonuses: [{checks: {negotiation: 2}, when: in that domain}]
      second: {name: Village Headman, text: 2 Mob squads follow you.}
    route_b:
      first: {name: Wandering Blade, text: Those who pursue you take -2.}
      second: {name: Shadow of Sengoku, text: You have informants wherever you go.}
    supplement: true
    source: ex2-02-02
  joseon-origin:
    name: Joseon Origin
    text: Its page names its skills only loosely, as Wisdom lore, the bow and Medicine.
    trait:
      name: Joseon Education
      tag: aptitude
      text: You can interpret the language of Joseon, and add 1 to lore checks.
      bonuses: [{checks: {medicine: 1, bearing: 1}}]
    route_a: {first: {name: Joseon Return Preparation}, second: {name: Joseon Envoy}}
    route_b: {first: {name: Naturalized Joseon Person}, second: {name: Retainer of a Joseon-Lineage Daimyo}}
    supplement: true
    source: ex2-02-03
  pirate: {name: Pirate, supplement: true, source: ex2-02-00}
  mixed-blood-child: {name: Mixed-Blood Child, supplement: true, source: ex2-02-00}
  war-comrade: {name: War Comrade, supplement: true, source: ex2-02-00}
  heterodox-believer: {name: Heterodox Believer, supplement: true, source: ex2-02-00}
  ming: {name: Ming, supplement: true, source: ex2-02-00}
  nanban: {name: Nanban, supplement: true, source: ex2-02-00}
  northern-nomad: {name: Northern Nomad, supplement: true, source: ex2-02-00}
  spirit-realm-immigrant: {name: Spirit Realm Immigrant, supplement: true, source: ex2-02-00}
