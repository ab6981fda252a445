"""The source data of a measurement, as Parquet files of two moments: before the last whole day arrives, and after."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

import duckdb

from benchmarks.shell import Scratch, Usage
from integration_tests.emulator import Emulator
from scripts.profile import PROJECT_ROOT

SAMPLE_NOW = "2027-01-01T00:30"
SCHEMA = "thelook_ecommerce"
ARRIVING = {
    "events": "created_at::date = $day",
    "order_items": f"order_id in (select order_id from {SCHEMA}.orders where created_at::date = $day)",
    "orders": "created_at::date = $day",
}


@dataclass(frozen=True)
class Source:
    name: str
    folder: Path
    filled_in: Usage

    @classmethod
    def of(cls, data: int | Path, folder: Path) -> "Source":
        """A sample of so many users, or an export. Its times are moved by whole days, so that it is fresh today."""
        scratch = Scratch.copy(PROJECT_ROOT, folder / "project")
        if isinstance(data, Path):
            source = cls(data.name, folder, scratch.script("load", str(data.resolve())))
        else:
            source = cls(f"{data:,} users", folder, scratch.script("sample", f"--users={data}", f"--now={SAMPLE_NOW}"))

        with duckdb.connect(scratch.warehouse) as warehouse:
            [(last_day,)] = warehouse.execute(f"select max(created_at)::date from {SCHEMA}.orders").fetchall()
            shift: timedelta = datetime.now(UTC).date() - last_day
            new_day: date = last_day - timedelta(days=1)
            for (table,) in warehouse.execute(f"show tables from {SCHEMA}").fetchall():
                columns = ", ".join(
                    f"timezone('UTC', {name} + interval {shift.days} day) as {name}" if kind == "TIMESTAMP" else name
                    for name, kind, *_ in warehouse.execute(f"describe {SCHEMA}.{table}").fetchall()
                )
                arriving = ARRIVING.get(table, "false").replace("$day", f"date '{new_day}'")
                for moment, kept in (("before", f"({arriving}) is not true"), ("after", "true")):
                    (folder / moment).mkdir(exist_ok=True)
                    rows = f"select {columns} from (from {SCHEMA}.{table} where {kept})"
                    warehouse.execute(f"copy ({rows}) to ?", [str(folder / moment / f"{table}.parquet")])
        scratch.warehouse.unlink()
        return source

    def put_in_duckdb(self, path: Path, moment: str) -> None:
        """The file is of a version that dbt v2 can open too."""
        with duckdb.connect(path, config={"storage_compatibility_version": "v1.4.0"}) as warehouse:
            warehouse.execute(f"set TimeZone = 'UTC'; create schema if not exists {SCHEMA}")
            for file in (self.folder / moment).iterdir():
                rows = warehouse.read_parquet(str(file))
                kinds = zip(rows.columns, map(str, rows.types), strict=True)
                columns = ", ".join(f"{name}{'::timestamp' * ('TIME' in kind)} as {name}" for name, kind in kinds)
                warehouse.execute(f"create or replace table {SCHEMA}.{file.stem} as select {columns} from rows")

    def put_in_emulator(self, emulator: Emulator, dataset: str, moment: str, *, partitioned: bool = False) -> None:
        for file in (self.folder / moment).iterdir():
            if moment == "before" or file.stem in ARRIVING:
                emulator.load(
                    file, f"{dataset}.{file.stem}", "created_at" if partitioned and file.stem == "events" else None
                )
