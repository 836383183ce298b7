PYTHON ?= python3
HOST ?= 127.0.0.1
PORT ?= 8000
BENCHMARKS ?= routes fights news limit streams growth campaigns cold stalls parsers
BIN := .venv/bin
export PATH := $(CURDIR)/$(BIN):$(PATH):$(CURDIR)/.tools/bin:/usr/sbin

# The tests start many servers, and each would compile the source afresh.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run quick test tools soak bench lint format openapi solve lock

run: .venv/run.stamp
	$(BIN)/dicereferee serve --host $(HOST) --port $(PORT)

# The tests that need no server and are not slow.
quick: .venv/dev.stamp
	$(BIN)/pytest -n 2 -m 'not servers and not slow' $(ARGS)

# `.ci/run` sets CI, and so adds the longest tests.
test: tools
	$(BIN)/pytest -n 4 --dist loadgroup --no-loadscope-reorder $(if $(CI),,-m 'not ci') $(ARGS)

tools: .venv/dev.stamp
	scripts/get-test-tools.sh
	@mkdir -p .tools

# The fault tests in their long form: over 100,000 moves.
soak: .venv/dev.stamp
	FAULT_REPEATS=3 FAULT_MOVES=1500 $(BIN)/pytest --timeout 3000 -s tests/faults/test_under_play.py tests/faults/test_failovers.py

bench: tools
	cd benchmarks/peer && npm ci --silent --no-audit --no-fund
	for name in $(BENCHMARKS); do echo "== $$name"; $(BIN)/python -m benchmarks.$$name || exit; done

lint: tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	scripts/lint-javascript.sh

format: .venv/dev.stamp
	$(BIN)/ruff check --fix-only --quiet .
	$(BIN)/ruff format --quiet .
	npm run --silent format

# The document, and the client's declarations, which follow from it and from the client's own source.
openapi: tools
	$(BIN)/dicereferee openapi > openapi.yaml
	scripts/declare-types.sh

solve: .venv/dev.stamp
	$(BIN)/python scripts/solve.py
	$(BIN)/python scripts/chart.py

# Needs uv on the PATH.
lock:
	uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		pyproject.toml -o requirements.txt
	uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		pyproject.toml --extra dev -c requirements.txt -o requirements-dev.txt

.venv/run.stamp: pyproject.toml requirements.txt
	@$(PYTHON) -c 'import sys; sys.exit("Dice Referee needs Python 3.11 or later: try make PYTHON=python3.11" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -r requirements.txt -e .
	@touch $@

.venv/dev.stamp: .venv/run.stamp requirements-dev.txt
	$(BIN)/pip install --quiet -r requirements-dev.txt
	@touch $@
