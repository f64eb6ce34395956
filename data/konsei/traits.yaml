# Adapted from Konsei Reiyotan by Shellman, CC BY-NC-SA 4.0. See README.md.
traits:
  tough:
    name: Tough
    kind: general
    tag: aptitude
    text: You take more to bring down.
    effects: {wounds: 1}
    repeatable: true
    source: ch5, ex2-03-00
  lucky-one:
    name: Lucky One
    kind: general
    tag: aptitude
    text: Luck finds you more often.
    effects: {fate_intervention: 1}
    source: ch5
  master-of-evasion:
    name: Master of Evasion
    kind: general
    tag: aptitude
    text: An interrupting dodge costs 1 Energy less.
    unconfirmed: That it is a general trait
    source: ex2-03-01
  foreign-adaptation:
    name: Foreign Adaptation
    kind: general
    tag: aptitude
    text: You can use Exotic Sacred Objects.
    unconfirmed: That it is a general trait
    source: ex2-03-04
  swift: {name: Swift, kind: general, repeatable: true, open: [effects, bonuses], source: ex2-03-00}
  dual-wield: {name: Dual-Wield, kind: general, open: [effects, bonuses], source: ex2-03-01}
  shieldwork: {name: Shieldwork, kind: general, open: [effects, bonuses], source: ex2-03-01}
  riposte:
    name: Riposte
    kind: general
    tag: kata
    energy: 1
    text: After you dodge, counter once with Attack A.
    condition: A melee weapon skill at Licensed or higher.
    repeatable: false
    supplement: true
    source: ex2-03-01
  high-official-connection:
    name: High-Official Connection
    kind: general
    tag: aptitude
    text: One named official favors you. Take it again for another region.
    bonuses: [{checks: {negotiation: 2, bribery: 2, deceit: 2}, when: with that official}]
    condition: Local ties, and the GM’s consent.
    repeatable: true
    supplement: true
    source: ex2-03-02
  cold-endurance:
    name: Cold Endurance
    kind: general
    tag: aptitude
    text: An extreme climate counts one level milder.
    condition: You have lived in such a climate.
    repeatable: false
    supplement: true
    source: ex2-03-03
  poison-resistance:
    name: Poison Resistance
    kind: general
    tag: aptitude
    text: Add 3 to checks against poison and disease. Your book has the rest.
    supplement: true
    source: ex2-03-03
  playing-dead:
    name: Playing Dead
    kind: general
    tag: kata
    energy: 1
    text: Nobody targets you until you attack or are found out.
    needs: {points: 2, skills: [disguise, deceit]}
    repeatable: false
    supplement: true
    source: ex2-03-05

  route-a:
    name: Route A
    kind: route
    route: a
    text: Grow along your background’s Route A, and gain its next trait.
    source: co-04-01
  route-b:
    name: Route B
    kind: route
    route: b
    text: Grow along your background’s Route B, and gain its next trait.
    source: co-04-01
  route-c:
    name: Route C
    kind: route
    route: c
    text: Grow along your background’s Route C, and gain its next trait.
    supplement: true
    source: ex2-02-00

  master-of-myriad-machines:
    name: Master of Myriad Machines
    kind: class
    class: puppeteer
    dan: 9
    text: You work 3 puppets at once, in 3 zones.
    unconfirmed: Taken from the page’s story text, not its rules
    source: co-04-07-18
  iai-severing:
    name: Iai Severing
    kind: class
    class: samurai
    dan: 1
    tag: kata
    energy: 2
    text: You strike first, and add 2 to that first hit.
    supplement: true
    source: ex2-01-01
  swordmaster-breath:
    name: Swordmaster Breath
    kind: class
    class: samurai
    dan: 3
    tag: stance
    energy: 1
    text: You can move while you hold it.
    bonuses: [{attacks: 1, when: in the stance}]
    supplement: true
    source: ex2-01-01
  command-shift:
    name: Command Shift
    kind: class
    class: samurai
    dan: 5
    tag: kata
    energy: 3
    text: Give one order for an allied squad. Lasts a round.
    supplement: true
    source: ex2-01-01
  one-blade-pierce:
    name: One-Blade Pierce
    kind: class
    class: samurai
    dan: 7
    tag: kata
    energy: 4
    text: Make one attack with Pierce All. Lasts a round.
    supplement: true
    source: ex2-01-01
  sword-saint-breath:
    name: Sword-Saint Breath
    kind: class
    class: samurai
    dan: 9
    tag: aptitude
    text: Swordsmanship techniques cost 1 Energy less, but never under 1.
    supplement: true
    source: ex2-01-01
  wanderers-counter:
    name: Wanderer’s Counter
    kind: class
    class: ronin
    dan: 1
    tag: kata
    energy: 1
    text: For a round, a good evade earns a counterattack.
    supplement: true
    source: ex2-01-01
  packing-up:
    name: Packing Up
    kind: class
    class: ronin
    dan: 3
    tag: upkeep
    text: Rest heals one more stage of injury, and your next combat opens with 1 more Energy.
    supplement: true
    source: ex2-01-01
  contract-termination:
    name: Contract Termination
    kind: class
    class: ronin
    dan: 5
    tag: aptitude
    supplement: true
    open: [effects, bonuses]
    source: ex2-01-01
  anchor-of-humanity:
    name: Anchor of Humanity
    kind: class
    class: shurado
    dan: 1
    tag: stance
    energy: 1
    text: Add 3 to Frenzy checks. The oni core’s attack bonus drops by 1.
    supplement: true
    source: ex2-01-02
  sword-qi-rampage:
    name: Sword-Qi Rampage
    kind: class
    class: shurado
    dan: 3
    tag: stance
    energy: 2
    text: Your Defense drops by 2, and you lose 1 Humanity when it ends.
    bonuses: [{attacks: 2, when: in the stance}]
    supplement: true
    source: ex2-01-02
  asura-convergence:
    name: Asura Convergence
    kind: class
    class: shurado
    dan: 5
    tag: kata
    energy: 4
    text: For a round, add 5 to attacks on one adjacent foe. Needs Humanity 5 or less. A hit forces a Frenzy check.
    supplement: true
    source: ex2-01-02
  modern-mathematics:
    name: Modern Mathematics
    kind: class
    class: modern-person
    dan: 1
    tag: aptitude
    text: You reckon with methods not yet invented.
    bonuses: [{checks: {stratagem: 1}}]
    supplement: true
    source: ex2-01-03
  photographic-memory:
    name: Photographic Memory
    kind: class
    class: modern-person
    dan: 3
    tag: aptitude
    text: Map checks succeed for any place that you have visited.
    supplement: true
    source: ex2-01-03
  scientific-explanation:
    name: Scientific Explanation
    kind: class
    class: modern-person
    dan: 5
    tag: upkeep
    text: Between games, reproduce one miracle.
    supplement: true
    source: ex2-01-03
  desire-to-return-home:
    name: Desire to Return Home
    kind: class
    class: modern-person
    dan: 7
    tag: kata
    energy: 3
    text: Add 5 to your next check.
    supplement: true
    source: ex2-01-03
  refusal-of-era-adaptation:
    name: Refusal of Era Adaptation
    kind: class
    class: modern-person
    dan: 9
    tag: aptitude
    text: Strengthens Route B. Its page gives no number.
    supplement: true
    source: ex2-01-03
  past-resonance:
    name: Past Resonance
    kind: class
    class: heroic-spirit
    dan: 1
    tag: stance
    energy: 1
    text: Your sacred object’s resonance rises by 1.
    supplement: true
    source: ex2-01-03
  anchor-migration:
    name: Anchor Migration
    kind: class
    class: heroic-spirit
    dan: 3
    tag: upkeep
    text: Between games, lend your anchor to another character.
    supplement: true
    source: ex2-01-03
  on-site-awakening:
    name: On-Site Awakening
    kind: class
    class: heroic-spirit
    dan: 5
    tag: aptitude
    text: Add 1 to checks beside a player’s Modern Person.
    supplement: true
    source: ex2-01-03
  historical-memory-release:
    name: Historical Memory Release
    kind: class
    class: heroic-spirit
    dan: 7
    tag: kata
    energy: 4
    supplement: true
    open: [effects, bonuses]
    source: ex2-01-03
  wild-survival:
    name: Wild Survival
    kind: class
    class: wildlander
    supplement: true
    open: [effects, bonuses]
    source: zn06-02
  animal-instinct:
    name: Animal Instinct
    kind: class
    class: wildlander
    supplement: true
    open: [effects, bonuses]
    source: zn06-02
  wild-stamina:
    name: Wild Stamina
    kind: class
    class: wildlander
    supplement: true
    open: [effects, bonuses]
    source: zn06-02
  mountain-frenzy:
    name: Mountain Frenzy
    kind: class
    class: wildlander
    supplement: true
    open: [effects, bonuses]
    source: zn06-02
  king-of-beasts:
    name: King of Beasts
    kind: class
    class: wildlander
    supplement: true
    open: [effects, bonuses]
    source: zn06-02
  offering:
    name: Offering
    kind: class
    class: wildlander
    dan: 3
    tag: aptitude
    text: Sender branch. Yoma that you slay leave no defilement, and allies add 1 to the zone’s next yoma encounter check.
    supplement: true
    source: zn06-02
  sending-back:
    name: Sending Back
    kind: class
    class: wildlander
    dan: 5
    tag: kata
    supplement: true
    open: [effects, bonuses]
    source: zn06-02
