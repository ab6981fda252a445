# Sets up, then calls plain dbt. DBT_TARGET picks the warehouse. `make help` lists the commands.

BIN := .venv/bin
DBT := $(BIN)/dbt
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal
INSTALL := $(BIN)/uv pip install --quiet --python .venv --compile-bytecode --no-deps --requirements
PYTHON ?= $(shell for python in python3 python3.13 python3.12 python3.11; do \
	$$python -c 'import sys; sys.exit(not (3, 11) <= sys.version_info[:2] <= (3, 13))' 2>/dev/null \
	&& echo $$python && break; done)

USERS ?= 2000
PORT ?= 8080
BASE ?= main
# What users type reaches a recipe through the environment, so that it stays text.
override ENCODING := $(value ENCODING)
override FROM := $(value FROM)
override BASE := $(value BASE)
override NAME := $(value NAME)
override VARS := $(or $(value VARS),{})
export BASE ENCODING FROM NAME PORT USERS VARS

export DO_NOT_TRACK := 1

.DEFAULT_GOAL := help
.DELETE_ON_ERROR:
.NOTPARALLEL:
.PHONY: $(shell sed -n 's/^\([a-z0-9-]*\):.* \#\# .*/\1/p' $(MAKEFILE_LIST) $(wildcard examples/examples.mk))

help: ## List these commands
	@awk -F ':.* ## ' '/^[a-z0-9-]+:.* ## / {printf "  make %-16s %s\n", $$1, $$2}' $(MAKEFILE_LIST)

build: setup ## Build and test the marts, on a sample if there is no source data
	@$(BIN)/python -m scripts.sample --if-empty
	$(DBT) build --vars "$$VARS"
	@printf '%s\n' '' 'The marts are built and tested. Next:' \
		'  $(DBT) show --select daily_sales    look at a mart' \
		'  make docs                                  browse the models and their lineage' \
		'  make load FROM=dir                         use your own files'

setup: .venv/build.installed profiles.yml ## Install dbt and its packages, and create profiles.yml
	@$(BIN)/python -m scripts.packages

# With exec, the script itself gets the SIGTERM that make passes on, and removes its temporary files.
sample: setup ## Fill the sources with generated data (USERS=2000)
	@exec $(BIN)/python -m scripts.sample --users="$$USERS"

load: setup ## Load a folder of your files into the sources (FROM=dir, and ENCODING=cp1252 if not Unicode)
	@test -n "$$FROM" || { echo 'Name the folder: make load FROM=dir' >&2; exit 2; }
	@exec $(BIN)/python -m scripts.load --encoding="$$ENCODING" -- "$$FROM"

rename: setup ## Rename the project, its profile and its default datasets (NAME=acme_shop)
	@$(BIN)/python -m scripts.rename -- "$$NAME"

# dbt-charts finds a DuckDB file only by a relative path.
RELATIVE_WAREHOUSE := import os; print(os.path.relpath(os.getenv("DUCKDB_PATH", "warehouse.duckdb")))
FOR_CHARTS := DUCKDB_PATH="$$($(BIN)/python -c '$(RELATIVE_WAREHOUSE)')"

# `dbt show` also writes the manifest in which dbt-charts looks up each ref, away from the one that `make docs` serves.
READ_MARTS := error="$$($(DBT) show --quiet --target-path target/charts --vars "$$VARS" \
	--inline "select 1 from {{ ref('dashboard_notes') }}")" \
	|| { printf '%s\n' "$$error" 'The marts cannot be read. If they are not built, run `make build`.' >&2; exit 2; }
DRAW := $(FOR_CHARTS) $(BIN)/python -m scripts.dashboards

docs: setup .venv/charts.installed ## Generate the docs site and the dashboards, and serve them on loopback (PORT=8080)
	@($(READ_MARTS); $(DRAW)) || $(BIN)/python -m scripts.dashboards --clear
	$(DBT) docs generate --vars "$$VARS"
	@$(BIN)/python -m scripts.docs_site
	$(DBT) docs serve --host 127.0.0.1 --port "$$PORT"

docs-static: setup ## Write the docs site as one file, target/static_index.html
	$(DBT) docs generate --vars "$$VARS"
	@$(BIN)/python -m scripts.docs_site --static

dashboards: setup .venv/charts.installed ## Draw the dashboards from the marts, as HTML and PNG in target/dashboards/
	@$(READ_MARTS)
	@$(DRAW)

explore: setup .venv/charts.installed ## Serve the dashboards on loopback, with filters (PORT=8080)
	@$(READ_MARTS)
	@$(FOR_CHARTS) exec $(BIN)/dct --no-send-anonymous-usage-stats serve --host 127.0.0.1 --port "$$PORT"

lint: setup .venv/dev.installed ## Run sqlfluff, ruff, mypy and the file rules
	@git ls-files -z --cached --others --exclude-standard | xargs -0 $(BIN)/pre-commit run --files

test: lint ## Lint, then run the quick integration tests
	$(PYTEST)

test-bigquery: setup .venv/dev.installed ## Run the integration tests on the BigQuery emulator
	$(PYTEST) integration_tests/bigquery

test-site: setup .venv/dev.installed ## Test the docs site and the dashboards in headless Chromium
	$(BIN)/pytest integration_tests/site

diff: setup ## Show what the working tree changes in the marts, beside another commit (BASE=main)
	@$(BIN)/python -m scripts.sample --if-empty
	@exec $(BIN)/python -m scripts.diff --base="$$BASE" --vars="$$VARS"

test-v2: setup .venv/dev.installed ## Parse and build the project on dbt v2, cut off from the network
	$(BIN)/pytest integration_tests/v2

ci-state: ## Download the manifest of the last successful production run, with gh
	@.github/download-manifest

# dbt fails on a breaking change to a versioned model, but by default only warns if the model has no versions.
CHANGED := --selector changed --defer --state state
CHANGED += --warn-error-options '{"error": ["UnversionedBreakingChange"], "silence": ["MFConverterIssue"]}'

# The drop comes first because dbt would read a table left by an earlier push in place of production's.
ci-build: setup ## Build what differs from state/manifest.json, or everything without it (PR_NUMBER=n)
	$(DBT) run-operation drop_scratch_dataset --args '{start_again: true}' --target ci --vars "$$VARS"
	$(DBT) build --target ci --vars "$$VARS" $(if $(wildcard state/manifest.json),$(CHANGED))

ci-drop: setup ## Drop a pull request's dataset (PR_NUMBER=n)
	$(DBT) run-operation drop_scratch_dataset --target ci --vars "$$VARS"

PROD := --target prod --vars "$$VARS"
AUDIT := WRITE_TO_AUDIT=true $(DBT)
RETRY := $(AUDIT) retry $(PROD) --state target/audit --target-path target/retry
# A constraint names no row. The source's tests that the night leaves out do.
NAME_BAD_ROWS := $(AUDIT) test $(PROD) --select tag:not_nightly,staging --target-path target/bad_rows
FAIL := echo 'The build failed, so nothing was published. Its errors are above.' >&2; false

# dbt exits with 1 when it ran to the end and some node failed. After any other failure, a retry could pass with
# nodes that never ran.
prod-build: setup ## Build and test production where no reader looks, then publish it (FULL_REFRESH=true)
	@rm -f target/audit/run_results.json target/retry/run_results.json
	$(DBT) run-operation publish_tables --args '{only_if_cut_off: true}' $(PROD)
	$(DBT) source freshness $(PROD)
	$(AUDIT) build $(PROD) --target-path target/audit --exclude-resource-type unit_test --exclude tag:not_nightly \
		$(if $(filter true,$(FULL_REFRESH)),--full-refresh) \
		|| { test $$? = 1 && { $(RETRY) || { $(NAME_BAD_ROWS); $(FAIL); }; }; }
	$(DBT) run-operation publish_tables $(PROD)
	$(DBT) run $(PROD) --selector published_views --full-refresh
	$(DBT) docs generate $(PROD)
	@$(BIN)/python -m scripts.docs_site --static

# These two need no set-up, so that they also work after a set-up that failed.
run-summary: ## Sum up the last `make prod-build` or build: failures, and the slowest and costliest nodes
	@$(PYTHON) -m scripts.run_report summary

prod-report: ## Open, update or close the GitHub issue about production, with gh (OUTCOME=success or failure)
	@$(PYTHON) -m scripts.run_report issue

test-deployment: setup .venv/dev.installed ## Test publishing, pull requests and `make diff`, on DuckDB and the emulator
	$(PYTEST) integration_tests/deployment

test-faults: setup .venv/dev.installed ## Plant faults in data and models, and see a named test fail for each
	$(PYTEST) integration_tests/faults

bench: setup ## Measure modelled bytes, seconds and memory, in about 40 minutes (ARGS=--help lists the parts)
	$(BIN)/python -m benchmarks $(ARGS)

test-cost: setup ## Fail if the modelled bytes or the jobs on the fixed sample are over their budget
	$(BIN)/python -m benchmarks --only budget

lock: .venv/build.installed ## Pin the requirements again, from the lists in pyproject.toml
	$(LOCK) --python-version 3.11 --group dev --output-file requirements/dev.txt
	$(LOCK) --python-version 3.11 --group build --constraints requirements/dev.txt --output-file requirements.txt
	$(LOCK) --python-version 3.11 --group charts --constraints requirements/dev.txt --output-file requirements/charts.txt
	$(LOCK) --python-version 3.13 --group emulator --output-file requirements/emulator.txt
	$(LOCK) --python-version 3.13 --group v2 --only-binary :all: --output-file requirements/v2.txt

LOCK := $(BIN)/uv pip compile --quiet --universal --no-annotate --custom-compile-command 'make lock'

profiles.yml:
	@umask 077 && cat profiles.example.yml > $@

$(BIN)/uv:
	@test -n "$(PYTHON)" || { echo 'Python 3.11, 3.12 or 3.13 is needed. Name one with PYTHON=path.' >&2; exit 2; }
	"$(PYTHON)" -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check $$(grep '^uv==' requirements.txt)

.venv/build.installed: requirements.txt | $(BIN)/uv
	$(INSTALL) $<
	@touch $@

.venv/%.installed: requirements/%.txt .venv/build.installed
	$(INSTALL) $<
	@touch $@

-include examples/examples.mk
