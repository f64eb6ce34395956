# This site's own character. Her gear and EXP are examples, not Grayleaf's figures.
character:
  schema: grayleaf-character-v1
  name: Juno Vasko
  description: Broad, with a frayed shadow.
  personality: Dry and protective.
  background: A bouncer who barred the wrong guest.
  notes: Gear and EXP figures are this site's examples.
  state: demon
  shape: What she strikes comes unstitched.
  traits: {charisma: 2, constitution: 4, dexterity: 2, strength: 3}
  skills: {intimidation: 3, magic: 2, martial-arts: 3, stealth: 2, technology: 0}
  specializations:
    - {skill: martial-arts, kind: general, name: Boxing}
  wallet: 300
  armor:
    - {name: Biker jacket, dr: 1, hp: 10, price: 180}
  exp:
    - {amount: 10, reason: Held the door}
    - {amount: 15, reason: Told her sister}
    - {amount: 20, reason: Found the Daemon}
  level_ups:
    - points: [strength, martial-arts]
    - points: [magic, stealth]
    - points: [constitution, melee]
teaches:
  {health: 27, stamina: 10, movement: 50, actions: 1, minor_actions: 1, max_warp: 8, lift: 800,
   constitution: 5, strength: 4, martial-arts: 4, magic: 3}
