# This site's own character. His gear and its figures are examples, not entries of Grayleaf's catalogs.
character:
  schema: grayleaf-character-v1
  name: Tobias Wren
  description: Tall and stooped, head tilted to listen.
  personality: Gentle, exact, easily distracted.
  background: A piano tuner who heard the note under all the others.
  notes: Gear figures are this site's examples.
  state: unbound
  shape: A tuning fork. What rings with it can be retuned.
  foci: {name: Tuning fork, kind: summonable}
  keystones:
    - {name: His teacher's metronome, dice: 1}
  traits: {charisma: 2, constitution: 2, intelligence: 3, perception: 2, presence: 4}
  skills: {crafting: 2, investigation: 3, magic: 3, persuasion: 2, firearms: 0, martial-arts: 0}
  wallet: 120
  account: 900
  items:
    - {name: Tool roll, price: 80}
teaches: {health: 8, stamina: 5, movement: 25, actions: 2, minor_actions: 2, max_warp: 14, lift: 100, presence: 4, magic: 3}
