# This site's own character. Her gear and its figures are examples, not entries of Grayleaf's catalogs.
character:
  schema: grayleaf-character-v1
  name: Marta Oyelaran
  description: Short, with a burn scar on one wrist.
  personality: Calm at speed, restless on foot.
  background: Twelve years a stunt driver.
  notes: Gear figures are this site's examples.
  state: mortal
  traits: {constitution: 2, dexterity: 3, intelligence: 2, perception: 3}
  skills:
    {crafting: 3, deception: 2, driving: 4, firearms: 2, stealth: 2, technology: 2,
     intimidation: 0, investigation: 0, martial-arts: 0}
  specializations:
    - {skill: driving, kind: exact, name: Her green hatchback}
  wallet: 400
  account: 3000
  weapons:
    - {name: Pistol, skill: firearms, gate: 1, mag: 8, price: 350}
  items:
    - {entry: first-aid-kit, price: 25}
  vehicles:
    - {name: Green hatchback, price: 2200}
teaches: {health: 8, stamina: 15, movement: 75, actions: 1, minor_actions: 2, max_warp: 2, lift: 100, driving: 4, magic: 0}
