settings:
  points: 4
scores:
  grit: {name: Grit, text: How long you keep walking.}
  wits: {name: Wits, text: How little you waste.}
knacks:
  thrifty: {name: Thrifty, text: You trim every wick., effects: {oil: 2}}
  night-owl: {name: Night Owl, text: The dark is an old friend., effects: {nerve: 1}}
values:
  oil: {name: Oil, text: Spend one to light a lamp., base: 4, per: {wits: 2}}
  nerve: {name: Nerve, text: The frights that you can stand., base: 2, per: {grit: 1}}
rules:
  points: {name: Points, text: Each point raises one score by one.}
  knack: {name: Knack, text: The one thing that you do better than anyone.}
