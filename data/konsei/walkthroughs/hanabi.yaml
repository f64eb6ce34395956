# Adapted from Konsei Reiyotan by Shellman, CC BY-NC-SA 4.0. See ../README.md.
character:
  schema: hy-character-v1
  name: Hanabi
  method: array
  attributes: {courage: 0, finesse: 1, physique: -1, wisdom: 0, presence: 2, fate: 1}
  class: entertainer
  background: wanderer
  background_skills: [survival, fortune]
  free_skills: {medicine: 1, perception: 1}
  general_trait: lucky-one
  armor: unarmored
  belongings: [{name: Shamisen}, {name: Drum}, {name: Fan}]
  way: emptiness
  heart: compassion
teaches:
  energy: 11
  wounds: 2
  defense: 10
  fate_intervention: 2
  command_energy: 2
  domination_aura: 2
  gold: 5
