"""Runs a command beside an embedded Databend engine that has no network."""
