# The builder's steps, which follow the guide's steps 0 to 5, and the sheet.
summary: "{nature}, level {level}{', veteran' if budget > settings.budget else ''}"
headline: [health, stamina, actions, max_warp]
paper: {labels: [State]}
catalogs:
  scores: {shown_as: "{it}{' (inverted)' if it in nature.inverted else ''}"}

steps:
  idea:
    page: idea
    show:
      - hint: Who is this, and what do they want? A line in each box is plenty, and all of it can wait.
      - description
      - personality
      - background
      - voice
      - notes
  state:
    page: state
    show:
      - state
      - &shape {heading: Your magic, rule: shape, of: shape, when: shows_magic}
      - &foci
        hint: If your Shape is an object, it is your Foci. If not, leave the next part empty.
        rule: foci
        of: foci
        when: shows_magic
      - &keystones
        hint: "Keystones are optional: things that make your magic come more easily."
        rule: keystone
        of: keystones
        when: shows_magic
      - hint: Your Shape, Foci and Keystones are kept, and return with a State that has magic.
        when: not nature.magic and (known(shape) or known(foci) or known(keystones))
  points:
    title: Traits and skills
    page: points
    show:
      - {hint: These are the levels at creation. Later points are under Growth., when: level > 1}
      - hint: Everything starts at {starting_level}. A level costs a point, and giving one up earns it back.
        rule: budget
      - points
      - python: specializations
      - {heading: "Playing a veteran?", rule: veterans, of: budget}
  gear:
    page: gear
    show:
      - {hint: "All of this is optional. Ask your GM for your money, and copy gear from your book.", rule: gear}
      - wallet
      - account
      - weapons
      - armor
      - items
      - {each: "[gear[place] for place in [1, 2, 3, 4] if place <= count(gear)]", when: it not in items.entry, add: items}
      - vehicles
      - {heading: Money, rule: paying, of: money}
  sheet:
    title: Numbers
    page: sheet
    show:
      - {hint: The adding up is done for you. Tap a number to see how., values: value_ids}
      - heading: From your book
        rule: left-to-the-table
        when: any(left_to_player(each) for each in skills)
      - hint: Optional. Without a Trait here, you pick one each time that you roll the skill.
        rule: dice-pools
        when: any(left_to_player(each) for each in skills)
      - {each: skills, copy: it, fields: left_to_player(it)}
  growth:
    page: growth
    show:
      - levels
      - {heading: Experience, rule: exp}
      - {hint: "A {nature} earns no more EXP from here, until their State changes.", rule: mortal-exp, when: stopped}
      - python: exp_total
      - exp
      - {copy: "'settings'", fields: "['exp_thresholds']"}

growth:
  show:
    - {hint: This level’s points are those of creation., rule: changing-state, of: became, when: level == 1}
    - new_state
    - *shape
    - *foci
    - *keystones
    - growing
    - {python: specializations, when: level > 1}

sheet:
  skills: {title: Core Skills, rows: [{python: skills}], lines: 0, pips: skill_cap}
  mastery:
    lines: 2
    rows:
      - {each: specialization_aids, detail: "{it.skill}: {it.gives}", tag: "{it.tag}"}
      - python: effortless
  magic:
    - {when: nature.magic and shape, name: Shape, detail: "{shape}", rule: shape}
    - {when: nature.magic and foci, name: Foci, detail: "{foci.name}", tag: "{title(foci.kind)}", rule: foci}
    - each: keystone_aids
      tag: Keystone
      detail: "{join('. ', it.gives, it.text)}"
  weapons: [{python: weapons}]
  armor: {rows: [{python: armor}], lines: 1}
  gear: {title: Gear and vehicles, rows: [{python: gear}], lines: 4}
  money: [money]
  story:
    lines: 5
    rows:
      - {when: description, name: Description, detail: "{description}"}
      - {when: personality, name: Personality, detail: "{personality}"}
      - {when: background, name: Background, detail: "{background}"}
      - {when: voice, name: Voice, detail: "{voice}"}
      - {when: notes, name: Notes, detail: "{notes}"}
  exp:
    title: Experience
    lines: 2
    rows:
      - python: exp_total
      - {each: exp, name: "{it.reason or 'Award'}", tag: "{it.amount:++} EXP"}

# The guide gives no turn order, so the GM does.
play:
  attacks: [weapons, mastery]
  damage: health
  exp: exp
  items: [items, weapons, armor, vehicles]
  rolled: pool
  sections:
    mastery:
      title: Specializations
      rows: [{each: specialization_aids, detail: "{it.skill}: {it.gives}", tag: "{it.tag}"}]
    magic:
      - {when: nature.magic and shape, name: Shape, detail: "{shape}", rule: shape}
      - {each: keystone_aids, tag: Keystone, detail: "{join('. ', it.gives, it.text)}"}
    armor: [{python: armor}]
