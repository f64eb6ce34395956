scores:
  charisma:
    name: Charisma
    text: Your pull on people, by charm or threat.
    minimum: 0
    source: &source New Character Guide, step 2
  constitution:
    name: Constitution
    text: Toughness of body and nerve. Sets Health.
    minimum: 1
    mortal_cap: 4
    rolls: Resists fear and Intimidation.
    source: *source
  dexterity:
    name: Dexterity
    text: Speed and a steady hand. Sets Movement and Stamina.
    minimum: 1
    rolls: Covers feats that call for precision.
    source: *source
  intelligence:
    name: Intelligence
    text: Reasoning. Sets your Actions and Minor actions.
    minimum: 0
    source: *source
  perception:
    name: Perception
    text: What you notice, lies included.
    minimum: 1
    rolls: Opposes Deception and Persuasion with no skill added.
    source: *source
  presence:
    name: Presence
    text: With Magic, sets Maximum Warp. Usually only the Unbound raise it.
    minimum: 1
    source: *source
  strength:
    name: Strength
    text: Muscle. Sets how much you lift.
    minimum: 1
    rolls: Covers feats of brute force.
    source: *source

values:
  health:
    name: Health
    text: Your hit points. They start full.
    base: 5
    grows: {of: constitution, percent: 50}
    source: *source
  stamina:
    name: Stamina
    text: Your reserve of effort. It starts full.
    per: {dexterity: 5}
    source: *source
  movement:
    name: Movement
    text: The ground that you cover in a turn.
    per: {dexterity: 25}
    unit: ft
    source: *source
  actions:
    name: Actions
    text: How many full actions a turn gives you.
    base: 1
    rise: {of: intelligence, at: 3, add: 1, every: 2}
    source: *source
  minor_actions:
    name: Minor actions
    text: How many lesser actions a turn gives you besides.
    base: 1
    rise: {of: intelligence, at: 2, add: 1, every: 2}
    source: *source
  max_warp:
    name: Maximum Warp
    text: The most Warp that you can hold.
    per: {presence: 2, magic: 2}
    source: *source
  lift:
    name: Lift
    text: The heaviest load that you can raise.
    base: 100
    grows: {of: strength, percent: 100}
    unit: lb
    source: *source
