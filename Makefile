# Each target installs what it needs, into .venv, node_modules and build/.
PYTHON ?= python3
# The browser wheel holds bytecode, so only the version of Python that Pyodide has can make it.
WHEEL_VERSION = $(shell sh .ci/pyodide-python)
WHEEL_PYTHON ?= python$(WHEEL_VERSION)
PORT ?= 8000
BIN := .venv/bin
PYODIDE := build/pyodide-build/bin
PIP := -m pip --quiet --disable-pip-version-check
# Biome and tsc start the first `node` on the PATH, so ours goes first.
NPM := PATH="$$PWD/$(BIN):$$PATH" $(BIN)/npm

.PHONY: serve test coverage lint bench browser-wheel test-pyodide chromium

serve: .venv/installed
	$(BIN)/rulewright serve --address 127.0.0.1:$(PORT)

test: chromium node_modules/installed
	$(BIN)/python -m pytest --numprocesses=2 $(ARGS)

coverage: chromium node_modules/installed
	$(BIN)/coverage erase
	$(BIN)/coverage run -m pytest --numprocesses=2 $(ARGS)
	$(BIN)/coverage combine --quiet
	$(BIN)/coverage report

lint: .venv/installed-dev node_modules/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(NPM) run --silent check

bench: chromium node_modules/installed
	$(BIN)/python -m bench $(ARGS)

browser-wheel: $(PYODIDE)/pyodide
	rm -rf dist/browser
	$(PYODIDE)/python $(PIP) wheel --no-deps --wheel-dir dist/browser ./browser_wheel
	$(PYODIDE)/pyodide py-compile --silent dist/browser/*.whl

test-pyodide: browser-wheel .venv/installed-dev node_modules/installed
	$(BIN)/python browser_wheel/run_tests.py dist/browser/*.whl tests/core tests/konsei tests/grayleaf

chromium: .venv/installed-dev
	@sh .ci/install-chromium $(BIN)/python

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
		|| { echo "Install Python 3.11 or later from https://www.python.org, or name it with PYTHON=."; exit 1; }
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null \
		|| { echo "Install Python's venv module (on Debian and Ubuntu, the package python3-venv)."; exit 1; }
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/python $(PIP) install --editable .
	@touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/python $(PIP) install --editable '.[dev]'
	@touch $@ .venv/installed

node_modules/installed: package-lock.json | .venv/installed-dev
	$(NPM) ci --ignore-scripts --no-audit --no-fund
	@touch $@

$(PYODIDE)/pyodide:
	@command -v $(WHEEL_PYTHON) >/dev/null \
		|| { echo "Install Python $(WHEEL_VERSION) (conda-forge has it), or name it with WHEEL_PYTHON=."; exit 1; }
	$(WHEEL_PYTHON) -m venv build/pyodide-build
	$(PYODIDE)/python $(PIP) install 'pyodide-build==0.39.*'
