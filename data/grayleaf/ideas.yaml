# None of this is Grayleaf's. Characters made by chance start from it.
ideas:
  paramedic:
    name: Night-shift paramedic
    text: Years of night calls, and one patient who should not have got up again.
    skills: [medicine, driving, persuasion]
    source: &source This site's own idea
  detective:
    name: Private detective
    text: Left the police over a case that everyone else agreed to forget.
    skills: [investigation, firearms, intimidation]
    traits: [perception]
    source: *source
  prizefighter:
    name: Prizefighter
    text: Was paid to lose a fight, won it, and has been moving house ever since.
    skills: [martial-arts, intimidation, melee]
    traits: [constitution]
    source: *source
  hacker:
    name: Security tester
    text: Breaks into networks for a fee, and kept a file that changes when nobody is reading it.
    skills: [technology, investigation, deception]
    traits: [perception]
    source: *source
  getaway-driver:
    name: Getaway driver
    text: Knows every back street in town, and a few that are only there at night.
    skills: [driving, crafting, firearms]
    traits: [perception]
    source: *source
  grifter:
    name: Grifter
    text: Sold fake séances until something answered.
    skills: [persuasion, deception, stealth]
    source: *source
  bodyguard:
    name: Bodyguard
    text: Has lost one client, and still cannot say what came through the door.
    skills: [firearms, melee, medicine]
    traits: [constitution]
    source: *source
  burglar:
    name: Burglar
    text: Steals for collectors who never want to touch the goods themselves.
    skills: [stealth, crafting, technology]
    traits: [perception]
    source: *source

shapes:
  brass-key:
    name: Brass key
    text: A brass key that opens things, and not only doors.
    foci: summonable
    source: *source
  instant-camera:
    name: Instant camera
    text: An instant camera. What is done to the picture is done to the subject.
    foci: physical
    source: *source
  deck-of-cards:
    name: Deck of cards
    text: A worn deck of cards that deals out luck, good and bad.
    foci: summonable
    source: *source
  lullaby:
    name: Lullaby
    text: A half-remembered lullaby that slows whatever hears it.
    source: *source
  fair-dealing:
    name: Fair dealing
    text: The conviction that every debt gets paid, which the world now honours.
    source: *source
  static:
    name: Static
    text: Static under the skin, which leaps to anything with a wire in it.
    source: *source
