# What a character must keep to. An inferred fact (`unconfirmed`) gives a note where it would give an error.
checks:
  attribute-cap:
    of: attribute
    require: it.points <= attribute_cap
    size: it.points
    says: "{it} would be {it.points:+}, and growth stops at {attribute_cap:+}."
    rule: attribute-cap

  # Class and background.
  class-tier: &tier
    at: creation
    code: class-tier
    when: class.tier == "extended"
    level: note
    says: "{class} is an Extended class: ask the GM’s approval."
    rule: gm-approval
    step: class
  class-tier-majin:
    <<: *tier
    when: class.tier == "majin"
    says: "{class} is a Majin class: it needs the GM’s permission."
  class-tier-outsider:
    <<: *tier
    when: class.tier == "outsider"
    says: "{class} is an Outsider class: it needs the GM’s permission."
  class-unconfirmed:
    at: creation
    when: class.unconfirmed and changes_numbers(class)
    level: note
    says: "{class} changes your numbers, so check it in your book. Unconfirmed: {class.unconfirmed}."
    rule: "{class.rule}"
    step: class
  class-skills:
    at: creation
    when: class
    require: count(class_skills) >= 1 + novice_skills and class.trained.id
    level: todo
    says: "{class} starts with {1 + novice_skills} different skills, one Trained. Copy them from your book."
    rule: missing-data
    step: class
  class-skills-many:
    at: creation
    code: class-skills
    require: count(class_skills) <= 1 + novice_skills
    level: note
    says: "{class} starts with {count(class_skills)} skills here. A class usually has {1 + novice_skills}."
    rule: class
    step: class
  background-list:
    at: creation
    when: background
    require: count(offered_skills) >= settings.background_skills
    level: todo
    says: "{background} offers {counted(settings.background_skills, 'skill')}. Copy them from your book."
    rule: missing-data
    step: background
  background-skill:
    of: background_skills
    when: background and count(offered_skills) >= settings.background_skills
    require: it in offered_skills
    says: "{background} does not offer {it}. Its skills are {offered_skills}."
    bars: Your background does not offer it.
  background-twice:
    at: creation
    each: sorted(background_skills)
    code: "background-twice:{it.id}"
    when: background
    require: count(background_skills, it) <= 1
    size: count(background_skills, it)
    says: "{it} has {count(background_skills, it)} background points. Each goes to a different skill."
    rule: background-stacks
    step: background

  # Skills. `guarded` is the fewest points that any limit bears on.
  skill-top: &skill
    of: [free_skills, dan_skills]
    when: it.points >= guarded
    require: it.points <= top_points
    size: it.points
    says: "{it} cannot have {it.points} points: no skill goes above {top_points}."
    rule: "{tier(it.points).rule}"
  skill-early:
    <<: *skill
    require: it.points > top_points or level >= tier(it.points).dan
    says: "{counted(it.points, 'point')} in {it} is {tier(it.points)}, which opens at {ordinal(tier(it.points).dan)} dan."
  saint-title:
    of: [free_skills, dan_skills]
    when: &is_saint it.points >= guarded and it.points <= top_points and tier(it.points).renown and level >= tier(it.points).dan
    require: not renown or last(renown) == "saint"
    says: "{it.points} points in {it} need Saint as the Renown Title."
    rule: saint-point
  saints:
    of: [free_skills, dan_skills]
    code: saints
    when: *is_saint
    require: count(saints) <= 1 or (renown and last(renown) != "saint")
    size: count(saints)
    says: Only one skill can reach Saint, not {saints}.
    rule: saint-point
  master-skill:
    of: [free_skills, dan_skills]
    when: &is_master it.points >= guarded and it.points <= top_points and tier(it.points).eligible and class
    require: it in class.master or not class.master
    says: The {class} cannot master {it}. Its Master skills are {class.master}.
    rule: tiers/master
  master-unknown:
    of: [free_skills, dan_skills]
    when: *is_master
    require: class.master
    level: note
    says: Check in your book that {it} is among the {class}’s Master skills.
    rule: missing-data
  licensed-limit: &limit
    at: each-level
    when: known(this_level.licensed) and (level == 1 or chosen.dan_skills or spent.dan_skills)
    require: count(licensed) <= this_level.licensed
    code: "licensed-limit:{size}:{this_level.licensed}"
    size: count(licensed)
    says: At {ordinal(level)} dan only {counted(this_level.licensed, "skill")} may be Licensed or higher, not {licensed}.
    rule: licensed-limit
    step: "{'skills' if level == 1 else 'growth'}"
  # The same limit, so that it bars the point that would pass it.
  licensed-point:
    <<: *limit
    of: [free_skills, dan_skills]
    when: it.points >= guarded and tier(it.points).limited and not tier(it.points - 1).limited and known(this_level.licensed)

  # Trait slots. `slot` is the field that holds the trait, and `earlier(slot)` the traits that were chosen before it.
  trait-slot:
    of: &slots [class_trait, general_trait, class_slot, general_slot, second_slot]
    require: fits(it, slot)
    level: &unless_unconfirmed "{'note' if it.unconfirmed else 'error'}"
    code: "trait-slot:{level}:{slot}:{it.id}"
    says: >-
      {it} does not fit the {slot_name(slot)} slot of {ordinal(level)} dan.
      {"It is a class trait of the " + it.class.name + "." if known(it.class)
      else "It is a class trait." if kind(it) == "class" else "It is a school trait." if is_school
      else "It is a route trait." if is_route else "It is a general trait."}
    rule: trait-slots
  trait-early:
    of: *slots
    when: level < it.dan and is_plain
    level: *unless_unconfirmed
    says: "{it} opens at {ordinal(it.dan)} dan."
    rule: "{it.rule}"
  trait-needs:
    of: *slots
    when: is_plain and it.needs.skills
    require: max(it.needs.skills.points) >= (it.needs.points if known(it.needs.points) else 1)
    level: *unless_unconfirmed
    says: "{it} needs {counted(it.needs.points if known(it.needs.points) else 1, 'point')} in {it.needs.skills:or}."
    rule: "{it.rule}"
  trait-condition:
    of: *slots
    when: known(it.condition) and is_plain
    level: note
    says: "{it} has a condition: {it.condition}"
    rule: "{it.rule}"
  trait-again:
    of: *slots
    when: known(it.repeatable) and not it.repeatable and is_plain and it in earlier(slot)
    size: count(earlier(slot), it) + 1
    says: "{it} can be taken only once."
    rule: repeats
  trait-again-unknown:
    of: *slots
    code: "trait-again:{it.id}"
    when: not known(it.repeatable) and is_plain and it in earlier(slot)
    level: note
    says: "{it} is taken more than once. Our sources do not say whether it can be: ask the GM."
    rule: repeats
  school-class:
    of: *slots
    when: is_school and class.no_schools
    says: The {class} learns no school.
    rule: "{class.rule}"
  school-even:
    of: *slots
    when: is_school and level % 2 == 0
    level: note
    says: Schools are usually joined at an odd dan. Ask the GM about {it}.
    rule: school-slot
  school-dedicated:
    of: *slots
    when: is_school and it.skill.group.no_schools
    says: "{it.skill} takes no school."
    rule: school-slot
  school-skill:
    of: *slots
    when: is_school and it.skill
    require: it.skill.points >= school_points
    says: "{it} needs {counted(school_points, 'point')} in {it.skill}, and you have {it.skill.points}."
    rule: school-slot
  school-second:
    of: *slots
    when: is_school and it.skill and rival_schools
    size: count(rival_schools)
    says: A skill has one school, and {it.skill} already has {first(rival_schools)}.
    rule: school-slot
  route-other:
    of: *slots
    when: is_route and walked and first(walked).route != it.route
    says: You took {first(walked)} before, and a background keeps to one route.
    rule: routes
  route-end:
    of: *slots
    code: route-end
    when: is_route and count(walked) >= 2 and first(walked).route == it.route
    size: count(walked)
    says: You already have both of this route’s traits.
    rule: routes
  class-traits:
    at: each-level
    when: level > 1 and "class_trait" in this_level.slots and not chosen.class_slot.id and not class_traits_left
    level: note
    says: Class trait slots are open, and our sources lack the lists. Add yours from your book.
    rule: open-slots
    step: growth
  blank:
    at: each-level
    each: gained
    require: is_known(it)
    level: note
    code: "blank:{it.rule if it.rule == it.chosen else it.key}"
    says: "{it}: our sources do not say what it does. You can copy it from your book."
    rule: missing-data
    step: "{it.step}"
  renown-route:
    of: renown
    code: renown-route
    when: it == "background"
    require: routes
    says: A background’s Renown Title crowns its route, and you have not taken one.
    rule: routes
  renown-saint:
    of: renown
    code: renown-saint
    when: it == "saint"
    require: saints
    level: todo
    says: Raise one Master skill to Saint.
    rule: saint-point

  # Followers and equipment.
  squad-blank:
    when: squad
    require: knows_cohesion and known(squad.headcount) and known(squad.defense)
    level: note
    says: "{squad}: our sources lack some of its numbers. You can copy them from your book."
    rule: missing-data
    step: traits
  shikigami:
    when: named_shikigami and not summons
    level: note
    says: You have named shikigami, but no trait that summons them.
    rule: values/shikigami
    step: traits
  shield:
    of: weapon
    at: now
    when: shield and it.two_handed
    says: "{it} needs both hands, so none is free for a shield."
    bars: It needs both hands, and you carry a shield.
    rule: shield
  weapon-blank: &weapon_blank
    code: weapon-blank
    when: weapon and not weapon.skill.id
    level: note
    says: "{weapon}: our sources lack its skill. You can copy from your book."
    rule: missing-data
    step: equipment
  weapon-techniques:
    <<: *weapon_blank
    when: weapon.skill.id and not weapon.techniques
    says: "{weapon}: our sources lack its techniques. You can copy from your book."
  weapon-grade:
    when: weapon.skill.id and weapon.grade.points
    require: weapon.skill.points >= weapon.grade.points
    level: note
    says: "{weapon} needs {counted(weapon.grade.points, 'point')} in {weapon.skill} for all its techniques."
    rule: "{weapon.grade.rule}"
    step: equipment
  armor-blank:
    when: armor and not known(armor.defense)
    level: note
    says: "{armor} adds no Defense until you copy its value from your book."
    rule: missing-data
    step: equipment
  armor-named:
    when: armor.named
    level: note
    says: "{armor} is named armor: ask the GM. New characters usually take a plain tier."
    rule: gm-approval
    step: equipment
  overdrawn:
    when: purses.gold < 0 and has_ledger
    level: note
    says: You have spent {-purses.gold} more gold than you had.
    rule: ledger
    step: equipment
  supplement:
    when: from_optional_books
    level: note
    says: "From optional books, so ask the GM: {from_optional_books}."
    rule: optional-books
    step: gm

  # The Way and the Heart can change in play, so they are checked at the present dan.
  class-heartless: &heartless
    of: way
    at: now
    code: class-heartless
    when: class.heartless and not known(class.first_heart)
    require: it.heartless
    says: The {class} has No Heart.
    rule: "{class.rule}"
  class-heartless-until:
    <<: *heartless
    when: class.heartless and known(class.first_heart) and level < class.first_heart
    says: The {class} has No Heart until {ordinal(class.first_heart)} dan.
  class-heart:
    of: heart
    at: now
    when: it in class.barred_hearts
    says: The {class} never has {it}.
    rule: "{class.rule}"
  no-heart:
    of: heart
    at: now
    code: &heart_way "heart-way:{way.id}:{it.id}"
    when: way.heartless
    says: "{way} leaves no room for {it}."
    rule: no-heart
  heart-way:
    of: heart
    at: now
    code: *heart_way
    when: way.id and not way.heartless and known(it.way)
    require: it.way == way
    level: *unless_unconfirmed
    says: "{it} belongs to the {it.way}, not the {way}."
  dark-heart:
    of: heart
    at: now
    code: dark-heart
    when: it.side == "dark"
    level: note
    says: "{it} is a dark Heart. Most characters start with a bright one: tell the GM."
    rule: gm-approval

definitions:
  is_school: kind(it) == "school"
  is_route: kind(it) == "route"
  is_plain: kind(it) in ["general", "class"]
  rival_schools: "[each for each in earlier(slot) if kind(each) == 'school' and each.skill == it.skill]"
  walked: "[each for each in earlier(slot) if kind(each) == 'route']"
  from_optional_books: "[each for each in unique([class, background, weapon, armor, squad] + taken) if each.supplement]"
