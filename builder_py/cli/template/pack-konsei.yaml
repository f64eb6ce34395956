# Your table's own entries and house rules for Konsei Reiyotan. Check this file with `rulewright check`.
# Everything below is an example: change it or delete it.
schema: rulewright-pack-v1
pack: House rules
game: konsei

# House rules change the game's numbers. Remove the # from the next two lines to allow a third free skill point.
# settings:
#   free_skill_points: 3

traits:
  early-riser:
    name: Early Riser
    text: You are dressed and fed while the others still yawn.
    effects: {energy: 1}
    source: Our table
