# Publishes the site on every push to main.
# Switch Pages on once, by hand: Settings > Pages > Source: GitHub Actions.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

concurrency:
  group: pages
  cancel-in-progress: false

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
          key: pages-${{ hashFiles('pyproject.toml', 'package-lock.json', 'builder_py/site/runtime/wheels.txt') }}
          restore-keys: pages-
      - name: Install Rulewright
        run: pip install .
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
