name: Checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: checks-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 75
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/ms-playwright
            ~/.cache/pip
            ~/.cache/rulewright
            ~/.npm
          key: checks-${{ hashFiles('pyproject.toml', 'package-lock.json', 'builder_py/site/runtime/wheels.txt') }}
          restore-keys: checks-
      - run: bash .ci/run
