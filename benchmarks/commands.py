"""Times the commands that users call, in a fresh clone of the last commit."""

import subprocess
from collections.abc import Iterator
from pathlib import Path

import duckdb
import openpyxl

from benchmarks.shell import Usage, measure
from scripts.profile import PROJECT_ROOT

SMALL, LARGE = 2_000, 100_000
EVERYDAY = (
    "make build",
    ".venv/bin/dbt docs generate",
    "make dashboards",
    "make diff BASE=HEAD",
    ".venv/bin/mf query --metrics net_sales,gross_margin --group-by metric_time__month,product__category",
)


def time_commands(folder: Path, *, with_tests: bool) -> Iterator[tuple[str, int | None, Usage]]:
    """Each command, the number of users in its data, and what it took."""
    clone = folder / "clone"
    subprocess.run(["git", "clone", "--quiet", str(PROJECT_ROOT), str(clone)], check=True)
    [mart] = clone.glob("models/marts/*/orders.sql")

    def run(command: str, **env: str) -> Usage:
        return measure(*command.split(), env=env, cwd=clone)

    yield "make build, in a fresh clone", SMALL, run("make build", UV_CACHE_DIR=str(folder / "uv"))
    yield "make setup, with nothing to do", None, run("make setup")
    run("make dashboards")  # Installs what it needs.
    for users in (SMALL, LARGE):
        yield "make sample", users, run(f"make sample USERS={users}")
        run("make build")
        original = mart.read_bytes()
        mart.write_bytes(original + b"-- edited\n")
        yield "edit `orders`, then dbt build --select orders", users, run(".venv/bin/dbt build --select orders")
        mart.write_bytes(original)
        for command in EVERYDAY:
            yield command.removeprefix(".venv/bin/").partition(" --metrics")[0], users, run(command)
        # A sheet holds a million rows, and the large sample has more events.
        for kind in ("parquet", "csv", "jsonl", *(["xlsx"] if users == SMALL else [])):
            files = _export(clone / "warehouse.duckdb", folder / f"{kind}_{users}", kind)
            yield f"make load, {kind}", users, run("make load", FROM=str(files), DUCKDB_PATH=f"{files}.duckdb")
    run("make .venv/dev.installed")
    yield "make lint", None, run("make lint")
    if with_tests:
        yield "make test", None, run("make test")


def _export(warehouse: Path, folder: Path, kind: str) -> Path:
    folder.mkdir()
    with duckdb.connect(warehouse, read_only=True) as connection:
        for (name,) in connection.execute("show tables from thelook_ecommerce").fetchall():
            table, path = f"thelook_ecommerce.{name}", folder / f"{name}.{kind}"
            if kind != "xlsx":
                connection.execute(f"copy {table} to ?", [str(path)])
                continue
            workbook = openpyxl.Workbook(write_only=True)
            sheet = workbook.create_sheet()
            rows = connection.sql(f"from {table}")
            for row in [rows.columns, *rows.fetchall()]:
                sheet.append(row)
            workbook.save(path)
    return folder
