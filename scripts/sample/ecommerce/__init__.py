"""A sample of theLook, with the shape and the traps of the public data. The SQL files beside this one make the rows."""

from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb

from scripts.sources import Source
from scripts.warehouse.duckdb_sql import exact_path

TABLES = ("distribution_centers", "events", "inventory_items", "order_items", "orders", "products", "users")
# Each step reads only what earlier steps made.
STEPS = (
    "draws",
    "distribution_centers",
    "products",
    "places",
    "users",
    "orders",
    "paths",
    "sales",
    "order_items",
    "inventory_items",
    "sessions",
    "events",
)
# A large sample spills to disk. Each thread needs buffers of its own, so threads are capped with the memory.
SETTINGS: dict[str, str | int] = {"memory_limit": "1500MB", "preserve_insertion_order": False, "threads": 4}
OPENED_AT = datetime(2019, 1, 2, tzinfo=UTC)
FIRST_STOCKED_AT = datetime(2020, 1, 2, tzinfo=UTC)


def generate(folder: Path, *, users: int, seed: int, now: datetime) -> dict[str, Path]:
    """Write `<table>.parquet` into `folder` for each source table, and return the paths by table name.

    The same arguments give the same rows, in no fixed order. Another seed is another day's copy of the source: only
    products and distribution centers stay. No user or order is created after `now`; other rows run some days past it.
    """
    if users < 1:
        raise ValueError(f"A sample needs at least 1 user, not {users}.")
    if now.utcoffset() is None:
        raise ValueError(f"The sample's clock needs a time zone, and {now} has none.")
    if now < FIRST_STOCKED_AT:
        raise ValueError(f"The sample's clock must be on or after {FIRST_STOCKED_AT:%Y-%m-%d}, not {now}.")

    variables = {
        "user_count": users,
        "seed": str(seed),
        "now": _naive_utc(now),
        "opened_at": _naive_utc(OPENED_AT),
        "first_stocked_at": _naive_utc(FIRST_STOCKED_AT),
    }
    paths = {table: folder / f"{table}.parquet" for table in TABLES}
    folder.mkdir(parents=True, exist_ok=True)
    with (
        TemporaryDirectory(dir=folder) as spill,
        duckdb.connect(config={**SETTINGS, "temp_directory": spill}) as connection,
    ):
        for name, value in variables.items():
            connection.execute(f"set variable {name} = ?", [value])
        for step in STEPS:
            connection.execute(Path(__file__).with_name(f"{step}.sql").read_text(encoding="utf-8"))
        for table, path in paths.items():
            connection.table(table).write_parquet(str(path))
    return paths


def fitted(files: dict[str, Path], source: Source) -> dict[str, Path]:
    """The files with just the columns that the source declares. None at all if it needs one that they lack."""
    fits = {}
    with duckdb.connect() as connection:
        for table in (table for table in source.tables if table.name in files):
            rows = connection.read_parquet(exact_path(files[table.name]), hive_partitioning=False)
            if any(column.is_required and column.name not in rows.columns for column in table.columns):
                return {}
            kept = [column.name for column in table.columns if column.name in rows.columns]
            fits[table.name] = files[table.name]
            if len(kept) < len(rows.columns):
                fits[table.name] = files[table.name].with_suffix(".fitted")
                rows.select(*kept).write_parquet(str(fits[table.name]))
    return fits


def _naive_utc(moment: datetime) -> datetime:
    return moment.astimezone(UTC).replace(tzinfo=None)
