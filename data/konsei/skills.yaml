# Adapted from Konsei Reiyotan by Shellman, CC BY-NC-SA 4.0. See README.md.
tiers:
  untrained: {name: Untrained, points: 0, check: -2, text: Anyone may try., source: co-04-09-00}
  novice: {name: Novice, points: 1, check: 0, text: No more penalty., source: co-04-09-00}
  trained: {name: Trained, points: 2, check: 1, text: Enough to join a school., source: co-04-09-00}
  licensed: {name: Licensed, points: 3, check: 2, limited: true, text: Gives a maneuver., source: co-04-09-00}
  master:
    name: Master
    text: Gives a second maneuver. Only for your class’s Master skills.
    points: 4
    check: 3
    dan: 2
    limited: true
    eligible: true
    source: co-04-09-00
  saint:
    name: Saint
    text: Succeeds without a roll. It is your Renown Title.
    points: 5
    automatic: true
    dan: 10
    limited: true
    eligible: true
    renown: true
    source: co-04-09-00, co-04-05

groups:
  martial: {name: Martial, attributes: [courage], source: co-04-09-01}
  mobility: {name: Mobility, attributes: [finesse], source: co-04-09-03}
  scouting: {name: Scouting, unconfirmed: The group’s name is an optional book’s, source: ex2-17}
  command: {name: Command, attributes: [wisdom, presence], source: co-04-09-05}
  mystical: {name: Mystical, unconfirmed: The group’s name is an optional book’s, source: ex2-19}
  dedicated: {name: Dedicated, text: One for each attribute., no_schools: true, source: co-04-09-07}

skills:
  swordsmanship:
    name: Swordsmanship
    group: martial
    text: A Saint’s melee attacks always hit.
    licensed: {name: Sword Guard, text: Reserving a sword defense costs 1 Energy less.}
    master: {name: Offense-Defense Unity, text: A counter costs no extra Energy.}
    source: co-04-09-01
  spearmanship:
    name: Spearmanship
    group: martial
    licensed: {name: Spear Formation, text: Reach +1.}
    master: {name: Long-Shaft Handling, text: A bonus when encircling or charging.}
    source: co-04-09-01, ex2-11-01
  archery:
    name: Archery
    group: martial
    text: Bows and matchlocks alike.
    licensed: {name: Quick Load, text: Saves Energy.}
    master: {name: Far Sight, text: Range +1.}
    unconfirmed: Its group
    source: co-04-07-33, ex2-12-01
  unarmed-combat:
    name: Unarmed Combat
    group: martial
    licensed: {name: Close Brawl, text: A bonus with short weapons in the Core Zone.}
    master: {name: Joint Subdual, text: "Push, throw or disarm a foe."}
    unconfirmed: Its group
    source: co-04-07-02, ex2-13-01
  ninjutsu:
    name: Ninjutsu
    group: martial
    licensed: {name: Ambush, text: A bonus to Surprise Attacks.}
    master: {name: Poison Vein, text: For poison and hidden weapons.}
    unconfirmed: Its group
    source: co-04-07-03, ex2-14-01
  horsemanship:
    name: Horsemanship
    group: martial
    text: Fighting from the saddle.
    unconfirmed: Its group
    source: co-04-07-01, ex2-16-03
  footwork:
    name: Footwork
    group: mobility
    licensed: {name: Gale Step, text: "Once a round, a move costs 1 Energy."}
    master: {name: Flowing Retreat, text: You always succeed in leaving the Core Zone.}
    source: co-04-09-03
  lightness-skill:
    name: Lightness Skill
    group: mobility
    licensed: {name: Flying Swallow Step, text: Moving up or down costs nothing extra.}
    master: {name: Void Step, text: Cross between the Flank and the Front for 1 Energy.}
    source: co-04-09-03
  riding:
    name: Riding
    group: mobility
    text: Travelling on horseback.
    licensed: {name: Relay-Horse Change, text: "A bonus when mounting, chasing or fleeing."}
    master: {name: Relay-Horse Breakthrough, text: Ride across 2 zones.}
    source: co-04-09-03, ex2-16-03
  navigation:
    name: Navigation
    group: mobility
    licensed: {name: Read the Waterway, text: Water hinders you less.}
    master: {name: Cut the Countercurrent, text: One boat crosses 2 zones.}
    source: co-04-09-03
  infiltration:
    name: Infiltration
    group: mobility
    licensed: {name: Sink into Shadow, text: Cross the Flank without being seen.}
    master: {name: Outside Zone Entry, text: "Enter the Outside Zone, even if you are no shinobi."}
    source: co-04-09-03
  disguise:
    name: Disguise
    group: mobility
    attribute: presence
    licensed: {name: Mask Change, text: Pass for an enemy in the middle of a fight.}
    master: {name: Seamless Garb, text: Advantage in the first contest against Perception.}
    source: co-04-09-03, ex2-14-01
  scouting:
    name: Scouting
    group: scouting
    licensed: {name: Sweep the Battle Situation}
    master: {name: Battlefield View}
    source: ex2-17-01
  survival:
    name: Survival
    group: scouting
    attribute: wisdom
    text: Includes following tracks.
    licensed: {name: Field Cooking}
    master: {name: Keep the Ember}
    source: co-03-09, ex2-17-02
  perception:
    name: Perception
    group: scouting
    attribute: finesse
    text: Searching rooms and spotting traps.
    licensed: {name: Catch Presence}
    master: {name: Spirit Sight}
    source: co-03-09, ex2-17-04
  herbalism:
    name: Herbalism
    group: scouting
    licensed: {name: Emergency Decoction}
    master: {name: Cure-All Detoxification}
    source: ex2-17-06
  geography: {name: Geography, group: scouting, unconfirmed: Its group, source: co-04-07-08}
  disable:
    name: Disable
    group: scouting
    attribute: finesse
    text: Disarming traps.
    unconfirmed: Its group
    source: co-03-09, co-04-07-03
  military-science:
    name: Military Science
    group: command
    licensed: {name: Change the First Move, energy: 2, text: "Once a round, swap the initiative."}
    master: {name: Unified Command, text: Allies gain 2 Energy when initiative is set.}
    source: co-04-09-05
  negotiation:
    name: Negotiation
    group: command
    attribute: presence
    licensed: {name: Recommend Surrender, text: Call on an Elite to give up.}
    master: {name: Persuasive Purchase Letter, text: Win over a Minion squad.}
    source: co-04-09-05, ex1-02-06
  intimidation:
    name: Intimidation
    group: command
    licensed: {name: Roar, text: An enemy squad loses 1 Cohesion.}
    master: {name: Loss of Fighting Spirit, text: An Elite loses 3 Energy.}
    source: co-04-09-05
  bribery:
    name: Bribery
    group: command
    licensed: {name: Scatter Silver, text: Pay gold to lower the enemy’s Domination by 2.}
    master: {name: Monetary Persuasion, text: Win over a squad.}
    source: co-04-09-05
  agitation:
    name: Agitation
    group: command
    licensed: {name: Raise Morale, text: "In a lull, allied squads gain 1 Cohesion."}
    master: {name: Rumor-Mongering, text: An enemy squad loses 2 Cohesion and grows restless.}
    source: co-04-09-05
  deceit:
    name: Deceit
    group: command
    licensed: {name: False Retreat, text: Draw a foe out of position.}
    source: co-04-09-05
  sorcery:
    name: Sorcery
    group: mystical
    attribute: wisdom
    unconfirmed: Its group and its usual attribute
    source: co-04-07-08, ch5
  exorcism:
    name: Exorcism
    group: mystical
    licensed: {name: Evil-Breaking Light}
    master: {name: Soul-Annihilation Array}
    source: ex2-19-02
  medicine:
    name: Medicine
    group: mystical
    licensed: {name: Emergency Suturing}
    master: {name: Resuscitation}
    source: ex2-19-03
  barrier: {name: Barrier, group: mystical, source: "ch5, ex2-19"}
  prophecy:
    name: Prophecy
    group: mystical
    licensed: {name: Reading Omens}
    master: {name: Déjà Vu}
    source: ex2-19-05
  poisoncraft:
    name: Poisoncraft
    group: mystical
    licensed: {name: Poison Coating}
    master: {name: Residual-Poison Circulation}
    source: ex2-19-06
  fighting-spirit:
    name: Fighting Spirit
    group: dedicated
    attribute: courage
    licensed: {name: Unbreakable Heart}
    source: co-04-09-07
  speed:
    name: Speed
    group: dedicated
    attribute: finesse
    licensed: {text: You fit more into a breath., effects: {breath_limit: 1}}
    master: {text: You fit in more still., effects: {breath_limit: 1}}
    source: co-04-09-07
  hardiness:
    name: Hardiness
    group: dedicated
    attribute: physique
    licensed:
      name: Tough Body
      text: You shrug off harsh surroundings.
      bonuses: [{checks: {hardiness: 2}, when: against the environment}]
    source: co-04-09-07, ex2-03-03
  stratagem:
    name: Stratagem
    group: dedicated
    attribute: wisdom
    text: Sensing an ambush and reading what the enemy means to do.
    source: co-04-09-07, ch5
  bearing:
    name: Bearing
    group: dedicated
    attribute: presence
    text: Its maneuvers affect the Domination Aura. Your book has the figures.
    source: co-04-09-07
  fortune:
    name: Fortune
    group: dedicated
    attribute: fate
    text: Its maneuvers affect Fate Intervention. Your book has the figures.
    source: co-04-09-07
