name: Lantern
language: en
credit: Lantern is Rulewright’s example game, under the MIT licence.
look: {accent: "#a85a00", paper: "#232046", heading_font: old-style, ornament: dots, cover: cover.svg}
summary: Lamplighter

settings:
  points: 4
scores:
  Grit: How long you keep walking.
  Wits: How little you waste.

catalogs:
  knacks: {}
knacks:
  Thrifty: {text: You trim every wick., effects: {oil: 2}}
  Night Owl: {text: The dark is an old friend., effects: {nerve: 1}}

choices:
  points: {spend: points, field: scores, step: scores}
  knack: {pick: knacks}

values:
  oil: {formula: 4 + 2 * wits, text: Spend one to light a lamp.}
  nerve: {formula: 2 + grit, text: The frights that you can stand.}
trackers:
  oil: {max: oil, refill: Refill}

rolls:
  test: {for: scores, dice: 2d6, target: 9, outcomes: {Success: total >= target, Failure: ""}}

rules:
  Points: Each point raises one score by one.
  Knack: The one thing that you do better than anyone.
names:
  - [Wren, Moth, Tallow, Ember, Wick, Linnet]
