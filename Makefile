PYTHON ?= python3
BIN := .venv/bin
COMPILE := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate

.PHONY: run test check lint scripts soak faults gallery screenshots bench league lock

run: .venv/runs
	$(BIN)/stolik

test: .venv/tests scripts
	$(BIN)/pytest --numprocesses 4 --dist worksteal $(ARGS)

# The linters and the tests that need no browser or PostgreSQL, and are quick.
check: lint
	$(BIN)/pytest --numprocesses 2 --dist worksteal -m "not slow and not downloads" --ignore tests/browser $(ARGS)

lint: .venv/tests scripts
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(if $(shell command -v npm),npm run --silent lint,@echo "Without npm, the scripts and styles are not linted.")

soak: .venv/tests
	$(BIN)/python -m tests.games.soak $(or $(ARGS),--games 10000)

faults: .venv/tests
	$(BIN)/python -m tests.faults $(ARGS)

gallery: .venv/tests scripts
	$(BIN)/python -m tests.browser.gallery $(ARGS)

screenshots: .venv/tests scripts
	$(BIN)/python -m tests.browser.screenshots

bench: .venv/tests
	$(if $(findstring engine,$(ARGS)),$(BIN)/python -m pip install --quiet rlcard==1.2.0)
	@$(BIN)/python -m bench $(if $(PEER),--peer "$(PEER)") $(ARGS)

league: .venv/tests
	@$(BIN)/python -m league $(ARGS)

# After a change to the dependencies in pyproject.toml. It needs uv.
lock:
	$(COMPILE) pyproject.toml --output-file requirements.txt
	$(COMPILE) --group dev --constraints requirements.txt --output-file requirements-dev.txt

.venv/runs: requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Stolik needs Python 3.11 or later: name one with PYTHON=")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --requirement requirements.txt
	$(BIN)/python -m pip install --quiet --no-deps --editable .
	@touch $@

.venv/tests: .venv/runs requirements-dev.txt
	$(BIN)/python -m pip install --quiet --requirement requirements-dev.txt
	@touch $@

# Without npm, the browser tests are skipped and say so.
scripts: $(if $(shell command -v npm),node_modules/.package-lock.json)

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
