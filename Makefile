PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test check bench

run: .venv/app-installed
	$(BIN)/indsum serve

test: .venv/dev-installed
	@command -v chromium chromium-browser google-chrome >/dev/null || $(BIN)/playwright install chromium \
		|| echo "No Chromium could be had, so the browser tests will be skipped."
	$(BIN)/pytest $(TESTS)

check: .venv/dev-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/bench-installed
	$(BIN)/python -m benchmarks $(if $(CORPUS),--corpus "$(CORPUS)") $(PARTS)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit("IndSum needs Python 3.11 or newer: make PYTHON=python3.11" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv

.venv/app-installed: requirements.txt pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/dev-installed: requirements.txt pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ .venv/app-installed

.venv/bench-installed: requirements.txt pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[bench]'
	@command -v chromium chromium-browser google-chrome >/dev/null || $(BIN)/playwright install chromium
	@touch $@ .venv/app-installed
