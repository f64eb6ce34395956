# A pack may also set `wallet`, `account` and `exp_thresholds`, for which the guide gives no figures.
settings:
  budget: 12
  starting_level: 1
  mortal_trait_cap: 3
  mortal_level_cap: 3
  trait_margin: 1
  skill_cap: 5
  usual_skill: 3
  first_specialization: 4
  second_specialization: 5
  level_points: 2
  level_traits: 1
