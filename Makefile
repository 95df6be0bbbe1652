# `make demo` and `make test` need only Python 3.11 or later: each creates .venv when it is missing.

PYTHON ?= python3
BIN := .venv/bin
# pip does this for a wheel. Where Python may not write bytecode, each start would otherwise compile every module.
COMPILE := @$(BIN)/python -m compileall -q src

.PHONY: demo test test-browser lint format

demo: .venv/.installed
	$(BIN)/speccheck check select-flags-on-arms

test: lint
	$(BIN)/pytest -n 2 --dist worksteal

# It needs Chromium, and fetches Pyodide with npm and pip.
test-browser: .venv/.installed-test
	SPECCHECK_TEST_BROWSER=1 $(BIN)/pytest -s tests/sphinx/test_browser.py tests/sphinx/test_playground.py

lint: .venv/.installed-test
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy --strict src
	$(BIN)/lint-imports

format: .venv/.installed-test
	$(BIN)/ruff check --select I --fix
	$(BIN)/ruff format

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("speccheck needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	$(COMPILE)
	@touch $@

.venv/.installed-test: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[test]'
	$(COMPILE)
	@touch $@ .venv/.installed
