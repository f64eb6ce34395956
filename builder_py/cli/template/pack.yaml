# Your table's own entries and house rules. Check this file with `rulewright check`.
schema: rulewright-pack-v1
pack: House rules
game: <game>

rules:
  cocked-dice:
    name: Cocked dice
    text: A die that does not land flat is rolled again.
