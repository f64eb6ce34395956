site_name: Rulewright
site_description: Tabletop rulebooks with a character builder that works offline
theme: material
plugins:
  - rulewright:
      games: [konsei, grayleaf]
validation:
  anchors: warn
  unrecognized_links: warn
