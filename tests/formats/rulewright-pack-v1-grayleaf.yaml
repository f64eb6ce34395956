schema: rulewright-pack-v1
pack: Night shift
game: grayleaf
settings:
  wallet: 200
skills:
  stealth:
    trait: dexterity
gear:
  running-shoes:
    name: Running shoes
    price: 60
    effects: {movement: 5}
