site_name: <title>
theme: <theme>
plugins:
  - rulewright:
      games: [<games>]
