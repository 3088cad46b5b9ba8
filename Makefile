PYTHON ?= python3
BIN := .venv/bin
READY := .venv/installed
ON_POSTGRES := $(wildcard $(addprefix tests/,store campaigns accounts notifications web/api))
ON_POSTGRES += tests/web/core/test_every_action.py tests/web/security
ON_POSTGRES += tests/web/table tests/secrecy/test_waking.py
ON_POSTGRES += $(addprefix --deselect tests/web/security/test_,who_may.py hosts_and_deputies.py)
# `make test` runs the rest of the guards, and the planted leaks that they must catch.
SLOW_GUARDS := $(addprefix tests/secrecy/test_,non_interference.py sympathizers.py battles.py)
SLOW_GUARDS += $(addprefix tests/web/security/test_,who_may.py hosts_and_deputies.py)
TOUR := tests/wars/test_every_page.py
SITE := $(addprefix tests/web/,api core security site table)

GAMES ?= 400
SEED ?= 1000000
LENGTH ?= full
BALANCE := normal easy hard one-deadline ground-only city-leverage veteran veteran-hard idler three
BALANCE += twelve handicap public-early never-fight only-hire build-to-sell one-country only-scouts
BALANCE += only-air lie-low

.PHONY: run test test-site test-guards test-wars test-browser test-postgres test-processes test-proxies lint format wars balance bench screenshot check-install migration pins

run: $(READY) ## Serve a sandbox campaign
	$(BIN)/skywatch serve --demo $(ARGS)

test: $(READY) ## The game, its store, its commands and its seats' pages
	$(BIN)/pytest -n auto --dist worksteal $(addprefix --ignore ,tests/browser tests/wars $(SITE) $(SLOW_GUARDS)) $(ARGS)

test-site: $(READY) ## What all pages share, the API, accounts and hosting
	$(BIN)/pytest -n auto --dist worksteal $(SITE) $(addprefix --ignore ,$(SLOW_GUARDS)) $(ARGS)

test-guards: $(READY) ## That no seat can learn a secret, or use a route that is not its own
	$(BIN)/pytest -n auto --dist worksteal $(SLOW_GUARDS) $(ARGS)

test-wars: $(READY) ## Whole wars of random orders, and every page of every seat through them
	$(BIN)/pytest -n auto --dist worksteal tests/wars $(ARGS)

test-browser: $(READY) ## In the chromium on the PATH
	$(BIN)/pytest -n auto --dist worksteal tests/browser $(ARGS)

test-postgres: $(READY) ## The tests that lean on the database, on a throwaway PostgreSQL
	$(BIN)/pytest -n auto --dist worksteal --postgres $(ON_POSTGRES) $(ARGS)

test-processes: $(READY) ## Race real servers, and kill them, on both databases
	$(BIN)/pytest tests/processes $(ARGS)
	$(BIN)/pytest tests/processes --postgres $(ARGS)

test-proxies: $(READY) ## The docs' proxy settings, in the nginx and caddy that are installed
	$(BIN)/pytest tests/proxies $(ARGS)

lint: $(READY) ## Style, types and import contracts
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/djlint templates --check --lint --quiet
	$(BIN)/mypy
	$(BIN)/lint-imports

format: $(READY)
	$(BIN)/ruff check --fix-only --quiet
	$(BIN)/ruff format --quiet
	$(BIN)/djlint templates --reformat --quiet || true  # it fails whenever it has changed a file

wars: $(READY) ## The property tests on many more wars and examples
	WARS=200 $(BIN)/pytest -n auto --dist worksteal tests/wars --ignore $(TOUR) -m "not hypothesis"
	EXAMPLES=500 $(BIN)/pytest -n auto --dist worksteal --ignore tests/browser -m hypothesis

balance: $(addprefix balance-,$(BALANCE)) ## Measure one LENGTH's balance; one run as balance-hard

balance-easy balance-hard: TERMS = --difficulty $*
balance-one-deadline balance-idler balance-handicap: TERMS = --$*
balance-three: TERMS = --countries 3
balance-twelve: TERMS = --countries 12
balance-ground-only balance-city-leverage balance-veteran: TERMS = --plan $*
balance-veteran-hard: TERMS = --plan veteran --difficulty hard
balance-public-early balance-never-fight balance-only-hire balance-build-to-sell: TERMS = --plan $*
balance-one-country balance-only-air balance-only-scouts balance-lie-low: TERMS = --alien-plan $*
$(addprefix balance-,$(BALANCE)): balance-%: $(READY)
	@mkdir -p build/balance
	$(BIN)/skywatch simulate --length $(LENGTH) --games $(GAMES) --seed $(SEED) $(TERMS) \
		--report build/balance/$(LENGTH)-$*.html

bench: $(READY) ## Measure the speed goals; one alone with ARGS=map-page
	$(BIN)/python -m bench $(ARGS)

screenshot: $(READY) ## Retake the README's pictures
	$(BIN)/python -m tests.browser.screenshot

check-install: $(READY) ## Install from a wheel and from a git URL, and serve from each
	$(BIN)/pytest tests/install/check_install.py

migration: $(READY) ## After changing a table: make migration NAME="Add the notices"
	$(BIN)/python migrations/new.py "$(NAME)"
	$(BIN)/ruff format migrations

pins: $(READY) ## After changing a dependency
	$(BIN)/uv pip compile --quiet --universal --no-header --no-annotate --python-version 3.11 \
		--extra dev pyproject.toml --output-file constraints.txt

$(READY): pyproject.toml constraints.txt
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable ".[dev]"
	touch $@
