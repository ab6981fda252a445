"""`make bench`: what a build costs on BigQuery by the billing rules, and on DuckDB by the clock."""
