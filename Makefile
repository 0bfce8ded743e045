PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

# Some images set this. The tests start Python many times, and each would compile the source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run dev test check check-python check-client format generate bench

run: .venv/.run
	@exec $(BIN)/sameboard serve

# Bundles and restarts after each edit. An open page sees the new version, and reloads itself.
dev: .venv/.dev client_web/node_modules/.installed
	@exec $(BIN)/watchfiles --ignore-paths client_web/bundle --target-type command \
		"sh -c '$(BIN)/python -m scripts.bundle && exec $(BIN)/sameboard serve'" client_web server shared

test: check
	@$(BIN)/python -m tests.support.find_browser
	$(BIN)/pytest -q -n 4 --dist worksteal -rfEs

check: .venv/.dev client_web/node_modules/.installed
	@$(MAKE) --no-print-directory -j 2 check-python check-client

check-python:
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m scripts.protocol --check

check-client:
	$(BIN)/python -m scripts.languages --check
	$(BIN)/python -m scripts.bundle --check
	cd client_web && node_modules/.bin/biome check --error-on-warnings
	cd client_web && node_modules/.bin/tsc
	cd client_web && node check-compat.mjs bundle

format: .venv/.dev client_web/node_modules/.installed
	$(BIN)/ruff check --fix-only --quiet .
	$(BIN)/ruff format .
	cd client_web && node_modules/.bin/biome check --write

generate: .venv/.dev client_web/node_modules/.installed
	$(BIN)/python -m scripts.protocol
	$(BIN)/python -m scripts.languages
	$(BIN)/python -m scripts.bundle

bench: .venv/.dev
	$(BIN)/python -m tests.bench $(BENCH)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Sameboard needs Python 3.11 or newer. Name one: make PYTHON=python3.12"; exit 1; }
	@$(PYTHON) -m venv .venv || \
		{ rm -rf .venv; echo "Install Python's venv module (Debian: python3-venv)."; exit 1; }

.venv/.run: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing Sameboard into .venv ..."
	@$(INSTALL) -e .
	@touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -e '.[dev,cluster]'
	@touch $@ .venv/.run

client_web/node_modules/.installed: client_web/package.json
	@command -v npm >/dev/null || \
		{ echo "The client's checks need Node.js 20+ with npm (Debian: apt install npm)."; exit 1; }
	cd client_web && npm install --silent --ignore-scripts --no-audit --no-fund
	@touch $@
