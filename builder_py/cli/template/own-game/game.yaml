# yaml-language-server: $schema=../../schemas/game.json
# The rules of your game. Run `rulewright serve`, change anything here, and watch the book and the builder follow.
# The designers' manual, under Manual on your site, explains every field.
name: <name>
credit: Say here who made this game, and on what terms others may use it.

# One color is enough: readable light and dark pages follow from it.
look:
  accent: "#1f6f8b"
  heading_font: old-style
  ornament: diamond
  blurb: A small game of travelers on a long road. This sentence introduces it on the home page.

# Numbers that formulas use, and that a table may change as a house rule.
settings:
  points: 5

# What every character has a number in.
scores:
  Might: Lifting, fighting and enduring.
  Grace: Moving quickly, quietly or well.
  Wits: Noticing, knowing and persuading.

# Your own kinds of entry. Each is declared here, and has its entries below under the same id.
catalogs:
  callings: {label: Callings}

callings:
  Guard:
    text: You stand between others and harm.
    effects: {health: 2}
  Scout:
    text: You go first, and come back to tell of it.
    effects: {defense: 1}

# What the player decides, in order. Each choice is a step of the builder.
choices:
  scores: {spend: points, max: 3}
  calling: {pick: callings}

# Numbers that follow from the choices. The sheet shows their working, and the book words their formulas.
values:
  health: 6 + 2 * might
  defense: 7 + grace

# Rules that a character must keep. A check also bars the cards that would break it.
checks:
  - require: wits >= 1
    says: Everyone needs at least 1 Wits, and you have {wits}.

# Each score gets a button on the sheet, which rolls these dice and adds the score.
rolls:
  test:
    name: Test
    for: scores
    dice: 2d6
    outcomes:
      Success: total >= 10
      Success at a cost: total >= 7
      Failure: {}

# What goes up and down in play.
trackers:
  health: {max: health, refill: [Rest]}

# The play screen and the GM's table: what damage comes off, and who acts first. Without `order`, the GM decides.
play:
  damage: health
  # order: grace

# Foes that a GM can add to a fight. For more numbers than these two, declare `foes` and its fields under `catalogs`.
foes:
  Wolf: {health: 5, attack: d6, text: It follows travelers at dusk.}

# Random tables. The book prints them, with a button that rolls.
tables:
  road:
    name: On the road
    dice: d6
    rows:
      - {roll: 1-3, text: Rain and an empty road.}
      - {roll: 4-5, text: A peddler with news to sell.}
      - {roll: 6, text: Fresh tracks that lead off the path.}

# A random character's name takes one word from each list.
names:
  - [Ash, Bryn, Cole, Dara, Emery, Fen]
