PYTHON ?= python3
# Many tests mostly wait for a server or a browser, so more of them run at once than there are cores.
PYTEST_FLAGS ?= -n 5 --dist loadfile --no-loadscope-reorder
SEEDS ?= 30
LONG_RUNS := tests/simulation/test_seeds.py tests/simulation/test_planted_bugs.py
BIN := .venv/bin
# The tests start over a hundred processes, and each would compile the whole source again.
unexport PYTHONDONTWRITEBYTECODE

# For the tests alone. A package counts as there if a program has its name, without "-bin".
DEBIAN_PACKAGES := redis-server chromium-headless-shell fonts-noto-color-emoji caddy nginx openssl microsocks \
  tinyproxy-bin python3-pyqt5.qtwebengine webkit2gtk-driver xvfb

# For `make lint` alone. Each pins all that it depends on, so there is no lock file.
NPM_PACKAGES := @biomejs/biome@2.6.9 typescript@7.0.2 @mdn/browser-compat-data@8.1.9
NPM_BIN := .venv/npm/node_modules/.bin

.PHONY: help run test simulate releases lint screenshot programs

help:
	@echo "make run    the bot, or its demo if there is no BOT_TOKEN"
	@echo "make test   the tests, with all that they need"
	@echo "make simulate   the long runs of the simulation; SEEDS=1000 for more"
	@echo "make releases   each earlier release's own code against today's; it needs the git history"
	@echo "make lint   style and types, in Python and JavaScript, the direction of imports, and what old phones lack"
	@echo "make screenshot   remake docs/demo.jpg from the demo"

run: .venv/.run
	@exec $(BIN)/unobaz run --or-demo

test: .venv/.dev programs
	$(BIN)/pytest $(PYTEST_FLAGS) $(addprefix --ignore ,$(LONG_RUNS))

simulate: .venv/.dev
	$(BIN)/pytest -n auto --seeds $(SEEDS) $(LONG_RUNS)

releases: .venv/.dev programs
	$(BIN)/pytest tests/formats/releases/check_*.py

lint: .venv/.dev .venv/.npm
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(NPM_BIN)/biome ci --error-on-warnings
	$(NPM_BIN)/tsc
	$(BIN)/pytest -q tests/web/lint_features.py

screenshot: .venv/.dev programs
	$(BIN)/python -m tests.demo.screenshot docs/demo.jpg

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || { \
	  echo "unobaz needs Python 3.11 or newer, and $(PYTHON) is $$($(PYTHON) -V 2>&1 | grep ^Python || echo missing)."; \
	  echo "Install one and name it, as in: make $(MAKECMDGOALS) PYTHON=python3.12"; exit 1; } >&2
	@$(PYTHON) -c 'import ensurepip, venv' 2>/dev/null || { \
	  echo "$(PYTHON) has no venv module. On Debian or Ubuntu: sudo apt-get install python3-venv"; exit 1; } >&2
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e .
	@touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[dev]'
	@touch $@ .venv/.run

.venv/.npm: Makefile | $(BIN)/pip
	@command -v npm >/dev/null || $(MAKE) -s programs DEBIAN_PACKAGES=npm CI= 2>/dev/null
	@command -v npm >/dev/null || { \
	  echo "Checking the JavaScript needs Node.js and npm. On Debian or Ubuntu: sudo apt-get install npm"; exit 1; } >&2
	npm install --prefix .venv/npm --no-save --ignore-scripts --no-audit --no-fund --loglevel error $(NPM_PACKAGES)
	@touch $@

# One package at a time, so that one which this system lacks doesn't hold back the others.
programs:
	@missing() { for package in $(DEBIAN_PACKAGES); do \
	    command -v $${package%-bin} >/dev/null || dpkg -s $$package 2>/dev/null | grep -q 'ok installed' \
	      || printf '%s ' $$package; done; }; \
	[ -n "$$(missing)" ] || exit 0; \
	[ "$$(id -u)" = 0 ] || sudo="sudo -n"; \
	if ! command -v apt-get >/dev/null; then why="there is no apt-get here"; \
	elif ! $$sudo true 2>/dev/null; then why="installing needs root: sudo apt-get install $$(missing)"; \
	else \
	  why="apt-get failed"; apt="$$sudo env DEBIAN_FRONTEND=noninteractive apt-get -qq"; \
	  $$apt update; \
	  for package in $$(missing); do \
	    echo "Installing $$package"; $$apt install -y --no-install-recommends $$package >/dev/null; done; \
	fi; \
	[ -n "$$(missing)" ] || exit 0; \
	echo "Not installed: $$(missing)($$why)" >&2; \
	[ -z "$$CI" ] || { echo "In CI no test may be skipped." >&2; exit 1; }; \
	echo "The tests that need them are skipped, and listed at the end." >&2
