# Figures from the Cairn bestiary.
foes:
  Basilisk: {hp: 10, armor: 1, strength: 12, dexterity: 13, willpower: 13, damage: d10, text: Its gaze can turn you to stone.}
  Blood Elk: {hp: 4, strength: 12, dexterity: 13, willpower: 5, damage: d8}
  Cobblehounds: {hp: 12, armor: 2, strength: 14, dexterity: 1, willpower: 8, damage: d10, text: They guard one spot.}
