PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
COMPILE := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate

.PHONY: run test check quick lint scripts soak faults gallery screenshots bench league lock

run: $(VENV)/runs
	$(BIN)/stolik

test: $(VENV)/tests scripts
	$(BIN)/pytest --numprocesses 4 --dist worksteal $(ARGS)

check: lint quick

# The tests that need no browser or PostgreSQL, and are quick.
quick: $(VENV)/tests
	$(BIN)/pytest --numprocesses 2 --dist worksteal -m "not slow and not downloads" --ignore tests/browser $(ARGS)

lint: $(VENV)/tests scripts
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(if $(shell command -v npm),npm run --silent lint,@echo "Without npm, the scripts and styles are not linted.")

soak: $(VENV)/tests
	$(BIN)/python -m tests.games.soak $(or $(ARGS),--games 10000)

faults: $(VENV)/tests
	$(BIN)/python -m tests.faults $(ARGS)

gallery: $(VENV)/tests scripts
	$(BIN)/python -m tests.browser.gallery $(ARGS)

screenshots: $(VENV)/tests scripts
	$(BIN)/python -m tests.browser.screenshots

bench: $(VENV)/tests
	$(if $(findstring engine,$(ARGS)),$(BIN)/python -m pip install --quiet rlcard==1.2.0)
	@$(BIN)/python -m bench $(if $(PEER),--peer "$(PEER)") $(ARGS)

league: $(VENV)/tests
	@$(BIN)/python -m league $(ARGS)

# After a change to the dependencies in pyproject.toml. It needs uv.
lock:
	$(COMPILE) pyproject.toml --output-file requirements.txt
	$(COMPILE) --group dev --constraints requirements.txt --output-file requirements-dev.txt

$(VENV)/runs: requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Stolik needs Python 3.11 or later: name one with PYTHON=")'
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --requirement requirements.txt
	$(BIN)/python -m pip install --quiet --no-deps --editable .
	@touch $@

$(VENV)/tests: $(VENV)/runs requirements-dev.txt
	$(BIN)/python -m pip install --quiet --requirement requirements-dev.txt
	@touch $@

# Without npm, the browser tests are skipped and say so.
scripts: $(if $(shell command -v npm),node_modules/.package-lock.json)

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
