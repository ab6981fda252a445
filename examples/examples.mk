# The commands of this folder, which the Makefile includes.

examples: setup ## Build the air travel and jaffle shop domains, on samples if they have no source data
	vars="$$($(BIN)/python -m examples.sample --vars "$$VARS")" && $(DBT) build --selector examples --vars "$$vars"

test-examples: setup .venv/dev.installed ## Test the two small domains, on DuckDB and the BigQuery emulator
	$(PYTEST) examples

test-databend: setup .venv/dev.installed ## Build and test the jaffle shop on Databend, cut off from the network
	$(BIN)/pytest examples/databend/integration_tests

lock: lock-databend

lock-databend: .venv/build.installed
	$(LOCK) --python-version 3.13 examples/databend/requirements.in --output-file examples/databend/requirements.txt
