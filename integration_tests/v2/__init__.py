"""The project on dbt v2: `make test-v2`."""
