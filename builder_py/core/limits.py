"""Input past these limits is refused. The manual states them."""

FILE_BYTES = 2_000_000
"""A character file, a pack, or a link once inflated."""
CHOICES_BYTES = 400_000
"""What the builder lets a character grow to, so that its export, sheet included, stays within the limit above."""
PACK_BYTES = 10_000_000
"""A pack in JSON that names its schema at its start, as an export does. JSON takes more room than YAML."""
PORTRAIT_BYTES = 100_000
"""As text. The page scales a picture down to about a fifth of this."""
BACKUP_BYTES = 50_000_000
DEPTH = 32
ALIASED_NODES = 50_000
"""How many values a pack's YAML aliases may repeat in all."""
SCORES_OFFERED = 20
"""How many scores a computed sheet gives the dice for, on each row where the player picks the score."""
DICE_TEXT = 200
"""The characters of one roll, such as `4d6kh3+2`."""
DICE = 500
"""The dice of one roll, before any explodes."""
DICE_SIDES = 1_000
DICE_TOTAL = 1_000_000_000
"""How far from zero a roll's total may be."""
EXPLOSIONS = 8
"""How many more times an exploding die is thrown, at most."""
ODDS_STEPS = 500_000
"""The work of one roll's exact odds, counted in multiplications. 100d6 takes 150,000."""
ODDS_RESULTS = 20_000
"""How many different results a roll may have, for odds that depend on its faces. 15d6 has 15,504."""
SPREADSHEET_BYTES = 5_000_000
"""A spreadsheet's file, or a table that is pasted."""
UNZIPPED_BYTES = 50_000_000
"""All the parts of an xlsx workbook, once unzipped."""
SPREADSHEET_ROWS = 20_000
"""Empty rows do not count."""
SPREADSHEET_COLUMNS = 500
SPREADSHEET_CELLS = 2_000_000
"""Empty ones count too."""
