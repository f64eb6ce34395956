# Your table's own entries and house rules for Grayleaf. Check this file with `rulewright check`.
# Everything below is an example: change it or delete it.
schema: rulewright-pack-v1
pack: House rules
game: grayleaf

# House rules change the game's numbers. Remove the # from the next two lines to give everyone starting cash.
# settings:
#   wallet: 200

gear:
  lucky-boots:
    name: Lucky boots
    text: Scuffed, resoled twice, and never once caught.
    price: 60
    effects: {movement: 5}
    source: Our table
