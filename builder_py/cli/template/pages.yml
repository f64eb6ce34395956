# Publishes the site on every push to the default branch.
# Switch Pages on once, by hand: Settings > Pages > Source: GitHub Actions.
name: Pages

on:
  push:
    branches: [main, master]
  workflow_dispatch:

permissions: {}

concurrency:
  group: pages
  cancel-in-progress: false

env:
  # Where pip gets Rulewright: a public git URL (git+https://...), or the path of a wheel in this repository.
  RULEWRIGHT_SOURCE: <source>

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/pip
            ~/.cache/rulewright
          key: rulewright-${{ github.sha }}
          restore-keys: rulewright-
      - name: Install Rulewright
        run: |
          case "$RULEWRIGHT_SOURCE" in
            "" | file:* | git+file:*)
              echo "::error::GitHub cannot reach your computer. Set RULEWRIGHT_SOURCE in .github/workflows/pages.yml."
              exit 1 ;;
          esac
          pip install "$RULEWRIGHT_SOURCE"
      - id: pages
        uses: actions/configure-pages@v6
      - name: Build the site
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}/
        run: rulewright build --out site --site-url "$SITE_URL"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
