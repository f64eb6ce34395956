site_name: Lantern
theme: material
plugins:
  - rulewright:
      languages: [ja, es]
