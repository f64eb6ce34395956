site_name: <title>
theme: <theme>
plugins:
  - rulewright:
      # To offer the site in more languages, list them here, as in [fr, ja].
      languages: []
