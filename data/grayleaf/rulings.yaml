rules:
  budget:
    name: Points at creation
    ruling: true
    figures: [budget, starting_level]
    text: >-
      The budget is spent on top of the starting levels, at a point a level. A Mortal's Magic starts at nothing and
      refunds nothing, so a Mortal ends with one level fewer in all. Points left over are a choice still open.
  minimums:
    name: What may be 0
    ruling: true
    text: >-
      Of the Traits, only Charisma and Intelligence may drop to 0. Any skill may, except the Magic of an Unbound or a
      Demon.
  mortal-caps:
    name: Mortal caps
    ruling: true
    figures: [mortal_trait_cap, mortal_level_cap]
    text: >-
      A Mortal's caps on Traits, on Magic and on level hold at creation and at every level after. Passing one is an
      error, which the GM may waive.
  high-traits:
    name: Traits of the Unbound and Demons
    ruling: true
    figures: [mortal_trait_cap, trait_margin]
    text: >-
      They have no cap. The guide asks a new character to go only just past a Mortal's, so anything higher at creation
      gets a note for the GM.
  skill-limits:
    name: High skills
    ruling: true
    figures: [skill_cap, usual_skill]
    text: >-
      A new character may have a skill on the top two rungs, with a note asking for the reason. Nothing goes above the
      top rung. A specialization that is earned and not named is a choice still open.
  early-specializations:
    name: Specializations named early
    ruling: true
    figures: [first_specialization, second_specialization]
    text: >-
      A skill's specializations take effect in the order written, as it reaches their rungs. One named early waits,
      with a note. A third in one skill is an error.
  effortless-count:
    name: Counting Effortless Actions
    ruling: true
    text: >-
      Their number comes from your book. Of the rungs that you copy in, the highest that you have reached applies, and
      replaces those below it.
  presence:
    name: Presence
    ruling: true
    text: >-
      It never drops below its start. A Mortal or a Demon may raise it, with a note for the GM. A Demon's is labelled
      inverted, is written as a positive number, and counts by its size.
  health:
    name: Rounding Health
    ruling: true
    text: Each level of Constitution adds its share to the Health of the level before, rounded up at every step.
  actions:
    name: Actions at high Intelligence
    ruling: true
    text: Past the levels that the guide lists, Minor actions and Actions go on rising in turn, one for each level.
  warp-tracker:
    name: Maximum Warp
    ruling: true
    text: >-
      Presence and Magic count alike toward the maximum, so even a Mortal has one. The guide gives no starting Warp;
      our tracker counts up from 0.
  dice-pools:
    name: Dice pools
    ruling: true
    text: >-
      Roll a d6 for each level of the Trait and of the skill, and add a specialization or Keystone when it applies.
      Where the guide pairs no Trait with a skill, the player picks one. A Keystone's dice are the player's entry.
  veterans:
    name: Veterans
    ruling: true
    figures: [budget]
    text: The GM may set another budget, or waive any limit. The sheet says that this was done.
  paying:
    name: Paying for gear
    ruling: true
    figures: [wallet, account]
    text: >-
      Each purse has one balance: its start, plus and minus the ledger, less what gear cost. A price comes out of the
      wallet first, as it stands at the time, and then out of the account. Spending more than both hold is an error.
      For a gift or a find, enter a price of 0. Removing gear refunds it only if buying it was a mistake.
  gates:
    name: Gates and kits
    ruling: true
    text: >-
      A weapon's gate is checked against the skill as it stands now, and falling short is an error. A medical kit's
      SDM is shown with Medicine rolls.
  ammunition:
    name: Spending ammunition
    ruling: true
    text: >-
      One attack with a weapon that has a Mag spends one round. The guide leaves Rate and Fire mode to another chapter,
      so when your book asks for more, change the cost in the roll's dialog.
  turn-order:
    name: Turn order
    ruling: true
    text: The guide does not say who acts first in a fight, so the GM gives the order.
  level-points:
    name: A level's points
    ruling: true
    figures: [level_points, level_traits]
    text: >-
      They go to a Trait and a skill, or to two skills. Two Traits is an error. The same skill twice is allowed, with a
      note for the GM.
  thresholds:
    name: Levels and EXP
    ruling: true
    figures: [exp_thresholds]
    text: >-
      Any level is legal while the table has set no thresholds. Once it has, a level without its EXP is an error. A
      threshold is a running total, and EXP is never spent.
  mortal-exp:
    name: A Mortal's EXP
    ruling: true
    figures: [mortal_level_cap, exp_thresholds]
    text: >-
      It stops at the threshold of the last level that a Mortal can reach. Anything more in the log is not counted
      while the character is Mortal.
  changing-state:
    name: Changing State in play
    ruling: true
    text: >-
      Record the change at the level where it happens, ahead of that level's points; at the first level it follows
      creation. It grants the first level of Magic free and lifts the caps from then on. An Unbound may become a Demon
      or the reverse, but nobody returns to being Mortal.
  left-to-the-table:
    name: What the guide leaves out
    ruling: true
    text: >-
      It does not say what makes a roll succeed, what SDM means, how much EXP a level takes or what anything costs. We
      show dice and SDM without judging the roll, and your table supplies the rest.
