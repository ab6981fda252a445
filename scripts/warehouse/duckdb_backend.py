"""A warehouse in a DuckDB file."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import duckdb

from scripts.errors import UserError
from scripts.sources import Source
from scripts.warehouse.backend import NewTable, Relation
from scripts.warehouse.duckdb_sql import READ_PARQUET, column_type, exact_path, identifier, literal


class DuckDBWarehouse:
    def __init__(self, connection: duckdb.DuckDBPyConnection, database: str) -> None:
        # Names carry the database, because a file may be named like one of its schemas.
        self._connection, self._database = connection, database

    def variables(self, source: Source) -> dict[str, str]:
        return {}

    def relations(self, schema: str) -> dict[str, Relation]:
        # Filtered here: the first query with a parameter makes DuckDB import pandas, which `make build` would wait for.
        rows = self._connection.execute(
            """
            select table_schema, table_name, table_type = 'VIEW', table_comment
            from information_schema.tables
            where table_catalog = current_database()
            """
        ).fetchall()
        found = (Relation(*row) for row in rows)
        return {relation.name.lower(): relation for relation in found if relation.schema.lower() == schema.lower()}

    def has_rows(self, table: Relation) -> bool:
        name = identifier(self._database, table.schema, table.name)
        return bool(self._connection.execute(f"select 1 from {name} limit 1").fetchall())

    def apply(self, drop: Sequence[Relation], create: Sequence[NewTable]) -> None:
        # DuckDB would take most of the machine's memory for a large table, and be no faster.
        self._connection.execute("set memory_limit = '600MB'")
        # After an error, closing the connection rolls this back.
        self._connection.begin()
        for relation in drop:
            kind = "view" if relation.is_view else "table"
            self._connection.execute(f"drop {kind} {identifier(self._database, relation.schema, relation.name)}")
        for new in create:
            self._create(new)
        self._connection.commit()

    def _create(self, new: NewTable) -> None:
        execute, table = self._connection.execute, new.table
        name = identifier(self._database, table.schema, table.name)
        columns = ", ".join(f"{identifier(column.name)} {column_type(column)}" for column in table.columns)
        execute(f"create schema if not exists {identifier(self._database, table.schema)}")
        execute(f"create table {name} ({columns})")
        if new.comment:
            execute(f"comment on table {name} is {literal(new.comment)}")
        if new.parquet:
            execute(f"insert into {name} by name from {READ_PARQUET}", {"path": exact_path(new.parquet)})


@contextmanager
def connect(file: str, database: str) -> Iterator[DuckDBWarehouse]:
    """Open the target's file, and hold its lock until the block ends."""
    path = Path(file).expanduser()
    if str(path) in {".", ":memory:"}:
        raise UserError("The target names no DuckDB file. Set DUCKDB_PATH to one.")
    try:
        with duckdb.connect(path.absolute()) as connection:
            connection.execute("set TimeZone = 'UTC'")
            [(actual,)] = connection.execute("select current_database()").fetchall()
            if actual.lower() != database.lower():
                raise UserError(
                    f"dbt cannot build in {path}: it calls the database {database!r}, and DuckDB calls it {actual!r}. "
                    "Give the file another name, with no # or ; in its path."
                )
            yield DuckDBWarehouse(connection, database)
    except duckdb.Error as error:
        if "Could not set lock" in str(error) or "already open in" in str(error):
            raise UserError(
                f"{path} is locked by another program, such as dbt or a SQL client. Close it and try again.\n{error}"
            ) from error
        raise UserError(f"Cannot write to {path}: {error}") from error
