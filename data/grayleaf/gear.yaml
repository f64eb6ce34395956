# The guide names only these two. Packs fill the other catalogs.
gear:
  first-aid-kit:
    name: First Aid Kit
    sdm: -1
    skill: medicine
    source: &source New Character Guide, step 3
  trauma-kit:
    name: Trauma Kit
    sdm: -2
    skill: medicine
    source: *source
weapons: {}
armor: {}
vehicles: {}
