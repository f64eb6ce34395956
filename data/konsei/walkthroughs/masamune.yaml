# Adapted from Konsei Reiyotan by Shellman, CC BY-NC-SA 4.0. See ../README.md.
character:
  schema: hy-character-v1
  name: Kagura Masamune
  method: array
  attributes: {courage: 2, finesse: 1, physique: 1, wisdom: 0, presence: 0, fate: -1}
  class: samurai
  background: fallen-noble
  background_skills: [negotiation, bearing]
  free_skills: {horsemanship: 1, survival: 1}
  general_trait: tough
  squad: ashigaru-spearmen
  weapon: uchigatana
  armor: heavy
  way: rites
  heart: loyalty
teaches:
  energy: 11
  wounds: 5
  defense: 14
  fate_intervention: 1
  command_energy: 2
  domination_aura: 0
  cohesion: 4
  gold: 5
