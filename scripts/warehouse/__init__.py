"""Replaces source tables in the warehouse, from one typed Parquet file per table."""

from contextlib import AbstractContextManager

from scripts.errors import UserError
from scripts.manifest import Project
from scripts.warehouse import duckdb_backend
from scripts.warehouse.backend import Warehouse


def connect(project: Project) -> AbstractContextManager[Warehouse]:
    """The warehouse of the active dbt target, opened when the `with` block begins."""
    name, credentials = project.target.name, project.target.credentials
    if credentials.type == "bigquery":
        # Imported late, because Google's client takes seconds to load.
        from scripts.warehouse import bigquery_backend

        return bigquery_backend.connect(credentials, project.sources.values())
    if credentials.type != "duckdb":
        raise UserError(f"The target {name!r} is {credentials.type}. Only DuckDB and BigQuery can be loaded.")
    return duckdb_backend.connect(credentials.path, credentials.database)
