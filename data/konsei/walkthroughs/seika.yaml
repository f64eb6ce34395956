# Adapted from Konsei Reiyotan by Shellman, CC BY-NC-SA 4.0. See ../README.md.
character:
  schema: hy-character-v1
  name: Abe Seika
  method: array
  attributes: {courage: -1, finesse: 0, physique: 0, wisdom: 2, presence: 1, fate: 1}
  class: onmyoji
  background: temple-raised
  background_skills: [medicine, fighting-spirit]
  free_skills: {stratagem: 1, perception: 1}
  general_trait: lucky-one
  shikigami: [{name: Suo, kind: Sparrow}]
  armor: unarmored
  belongings: [{name: Talismans}]
  way: mystery
  heart: truth
teaches:
  energy: 10
  wounds: 3
  defense: 10
  fate_intervention: 2
  command_energy: 1
  domination_aura: 1
  shikigami: 2
  gold: 5
