# The guide names the skills without describing them. `examples` are this site's own.
skills:
  crafting:
    name: Crafting
    trait: dexterity
    examples: [Gunsmithing, Engine repair, Locksmithing]
    source: &source New Character Guide, step 2
  deception:
    name: Deception
    rolls: The target opposes it with Perception alone.
    examples: [Disguises, Bluffing, False papers]
    source: *source
  driving:
    name: Driving
    trait: dexterity
    examples: [Motorcycles, Pursuit driving, Heavy trucks]
    source: *source
  firearms:
    name: Firearms
    trait: dexterity
    examples: [Pistols, Rifles, Shotguns]
    source: *source
  intimidation:
    name: Intimidation
    trait: charisma
    rolls: The target resists with Constitution.
    examples: [Interrogation, Veiled threats, Staring down]
    source: *source
  investigation:
    name: Investigation
    examples: [Crime scenes, Archives, Surveillance]
    source: *source
  magic:
    name: Magic
    minimum: 1
    magical: true
    examples: [Wards, Illusions, Scrying]
    source: *source
  martial-arts:
    name: Martial Arts
    trait: strength
    examples: [Boxing, Judo, Muay Thai]
    source: *source
  medicine:
    name: Medicine
    trait: intelligence
    rolls: Intelligence applies only when no magic is involved.
    examples: [Field surgery, Toxicology, Triage]
    source: *source
  melee:
    name: Melee
    trait: strength
    examples: [Knives, Batons, Axes]
    source: *source
  persuasion:
    name: Persuasion
    trait: charisma
    rolls: The target opposes it with Perception alone.
    examples: [Haggling, Oratory, Talking people down]
    source: *source
  stealth:
    name: Stealth
    examples: [Shadowing, Burglary, Camouflage]
    source: *source
  technology:
    name: Technology
    trait: intelligence
    examples: [Network intrusion, Drones, Alarm systems]
    source: *source

rungs:
  novice: {name: Novice, level: 0, source: *source}
  initiate: {name: Initiate, level: 1, source: *source}
  trained-operator: {name: Trained operator, level: 2, source: *source}
  expert: {name: Expert, level: 3, source: *source}
  master: {name: Master, level: 4, source: *source}
  beyond-human: {name: Beyond human, level: 5, unconfirmed: The guide describes this rung; the name is ours., source: *source}

specializations:
  general:
    name: General
    text: A whole style, technique or type of weapon, such as pistols.
    dice: 2
    source: *source
  exact:
    name: Exact
    text: A single weapon, gadget or vehicle, such as your father's revolver. Narrower, and stronger.
    dice: 4
    sdm: -1
    source: *source
