states:
  mortal:
    name: Mortal
    text: An ordinary person, with no magic and with caps on Traits and level. The usual choice, and the simplest.
    magic: false
    steady: [presence]
    source: &source New Character Guide, step 1
  unbound:
    name: Unbound
    text: Someone who glimpsed how small and pliable reality is, and has worked magic through a Shape ever since.
    magic: true
    arrival: Faced the Nature
    source: *source
  demon:
    name: Demon
    text: >-
      A Daemon's victim, cursed with magic, a Shape and a hunger that only Unraveling the world can feed. Talk to your
      GM first.
    magic: true
    arrival: Unraveled by a Daemon
    steady: [presence]
    inverted: [presence]
    source: *source
