schema: rulewright-pack-v1
pack: River folk
game: konsei
settings:
  shield_defense: 2
classes:
  ferryman:
    name: Ferryman
    tier: basic
    text: Knows every crossing, and who used it last night.
    attributes: [physique, wisdom]
    trained: survival
    novice: [negotiation, footwork, speed]
    trait:
      name: River Legs
      text: Nothing knocks you down.
      effects: {wounds: 2}
traits:
  early-riser:
    name: Early Riser
    text: You are dressed and fed while the others still yawn.
    effects: {energy: 1}
