# The rules. The sample stunts are in stunts.yaml, the terms in glossary.yaml, and the steps and the sheet in layout.yaml.
name: Fate Accelerated
credit: >-
  This is an unofficial restatement, in our own words.
  This work is based on Fate Core System and Fate Accelerated Edition (found at http://www.faterpg.com/), products of
  Evil Hat Productions, LLC, developed, authored, and edited by Leonard Balsera, Brian Engard, Jeremy Keller, Ryan
  Macklin, Mike Olson, Clark Valentine, Amanda Valentine, Fred Hicks, and Rob Donoghue, and licensed for our use under
  the Creative Commons Attribution 3.0 Unported license (http://creativecommons.org/licenses/by/3.0/).

# A table may change any of these as a house rule.
settings:
  ratings: [3, 2, 2, 1, 1, 0]
  highest_rating: 5
  starting_refresh: 3
  free_stunts: 3

catalogs:
  scores: {label: Approaches, signed: true, page: characters}
  stunts:
    page: stunts
    fields:
      approach: {type: scores, label: +2 with}
      action: {label: To, options: [overcome, create an advantage, attack, defend]}
  foes:
    fields:
      stress: {type: count, label: Stress boxes}
      skilled: {type: score, label: Skilled at, show: "{:+}"}
      bad: {type: score, label: Bad at, show: "{:+}"}

scores:
  Careful: Taking your time, and missing nothing.
  Clever: Thinking your way through it.
  Flashy: Making sure that everyone is watching.
  Forceful: Going straight through whatever is in the way.
  Quick: Acting before anyone else can.
  Sneaky: Staying unseen, or being taken for what you are not.

growth:
  word: milestone
  name: "{'Creation' if level == 1 else join(' ', 'Milestone', level - 1)}"
  top: 41
  endless: true
  rule: milestones

choices:
  # Making a character.
  high_concept:
    type: text
    step: aspects
    optional: false
    hint: Who you are, in one phrase
    samples:
      - Last Pilot of the Mail Balloons
      - Hedge Witch with a Law Degree
      - Retired Monster, Now a Baker
      - Cartographer of Places That Move
      - Bodyguard to a Very Small Queen
      - Apprentice Who Outlived Three Wizards
  trouble:
    type: text
    step: aspects
    optional: false
    hint: What keeps making your life harder
    samples:
      - I Cannot Leave a Door Unopened
      - In Debt to the Tide Bank
      - My Twin Has a Worse Reputation
      - Every Dare Sounds Reasonable
      - Too Honest for This Line of Work
      - The Crows Remember What I Did
  aspects:
    label: Other aspects
    list: own
    noun: aspect
    fields: {name: {label: Aspect}}
    step: aspects
    min: 1
    max: 3
    hint: Add one more aspect now. Two others can wait until you have played a little.
    samples:
      - My Grandmother’s Compass Never Lies
      - A Cousin in Every Port
      - Raised Backstage
      - Nobody Gets Left Behind
      - Pockets Full of Useful Rubbish
      - I Have Read About This
  appearance: {type: prose, step: details, hint: What a stranger would notice}

  approaches: {assign: ratings}

  stunts:
    list: stunts
    noun: stunt
    fills: true  # A random character takes one.
    hint: Write your own, or start from a sample. One is plenty at first, and {free_stunts} are free.

  # Hits that stay with you. Each is an aspect until it clears.
  mild: {label: Mild consequence (2), type: text, step: play, rule: consequences}
  moderate: {label: Moderate consequence (4), type: text, step: play, rule: consequences}
  severe: {label: Severe consequence (6), type: text, step: play, rule: consequences}

  # At each milestone. `chosen.change` is what was chosen at this one, and `change` alone lists them all.
  milestone:
    label: Kind of milestone
    noun: kind
    at: level > 1
    rule: milestones
    options:
      minor: A session ends. Make one change, if you like.
      significant: A scenario ends. Also raise an approach.
      major: A story arc ends. Also raise an approach and gain a point of refresh. You may reword your high concept.
  change:
    label: One change
    at: level > 1
    rule: milestones
    optional: true
    options:
      swap: {name: Swap two approaches, text: Each takes the other’s rating.}
      reword: {name: Reword an aspect, text: Any but your high concept.}
      exchange: {name: Exchange a stunt, text: Write a new one in its place.}
      add: {name: Add a stunt, text: "Past {free_stunts} stunts, it costs a point of refresh."}
    # What random characters do.
    fills: true
    suits: it == "swap" or (it == "add" and refresh > 1 and count(all_stunts) < 6)
  swapped:
    label: Approaches to swap
    at: level > 1
    when: chosen.change == "swap"
    rule: milestones
    pick: scores
    count: 2
    trade: true
    noun: swap
    gives: "{it.points:++}"
  raised:
    label: Approach to raise
    at: level > 1
    when: chosen.milestone in ["significant", "major"]
    rule: milestones
    pick: scores
    adds: 1
    gives: "{it.points:++}"
    optional: min(scores.points) >= highest_rating
  new_stunts:
    at: level > 1
    when: chosen.change == "add" or chosen.milestone == "major"
    rule: stunts
    list: stunts
    noun: stunt
    # One for the change, and one that a major milestone's point of refresh may buy at once.
    min: chosen.change == "add"
    max: (chosen.change == "add") + (chosen.milestone == "major")

definitions:
  all_stunts: stunts + new_stunts
  all_aspects: '[aspect for aspect in [high_concept, trouble] + aspects.name if aspect]'
  extra_stunts: max(0, count(all_stunts) - free_stunts)
  major_milestones: count(milestone, "major")

values:
  refresh:
    formula: starting_refresh - extra_stunts + major_milestones
    text: You begin each session with at least this many fate points. Extra stunts are those past the free ones.

checks:
  refresh:
    at: each-level
    require: refresh >= 1
    says: Your {count(all_stunts)} stunts leave a refresh of {refresh}, and it cannot go below 1.
    size: count(all_stunts)
    step: "{'stunts' if level == 1 else 'growth'}"
    rule: stunts
  highest-rating:
    of: raised
    require: it.points <= highest_rating
    says: "{it} is {it.points:+}, and no approach goes above {highest_rating:+}."
    bars: No approach goes above {highest_rating:+}.

trackers:
  fate_points: {name: Fate points, start: refresh, refill: New session, refill_when: fate_points < refresh}
  stress: {kind: boxes, labels: [1, 2, 3], refill: End of scene}

play: {rolled: [skilled, bad]}

rolls:
  action:
    for: scores
    dice: 4dF
    target: 2
    target_name: Difficulty
    outcomes:
      Fail: total < target
      Tie: total == target
      Succeed: total < target + 3
      Succeed with style: total >= target + 3
    offers:
      - each: "[stunt for stunt in all_stunts if stunt.approach == it]"
        add: 2
        label: "{join(': ', it, join('. ', title(it.action), it.text))}"
      - each: all_aspects
        add: 2
        label: Invoke “{it}”
        spends: fate_points
    note: Invoking an aspect costs a fate point.
    result: "{outcome}: {ladder[total]} ({total:++}) against {target:++}, by {counted(abs(total - target), 'shift')}"

lookups:
  ladder:
    rows:
      8 or more: Legendary
      7: Epic
      6: Fantastic
      5: Superb
      4: Great
      3: Good
      2: Fair
      1: Average
      0: Mediocre
      -1: Poor
      -2 or less: Terrible
