"""BigQuery's on-demand billing rules, applied to the sizes of the same tables in DuckDB."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import duckdb

from benchmarks.scenarios import Scenario
from benchmarks.shell import MIB
from benchmarks.statements import DATASET, SOURCE_DATASET
from integration_tests.emulator import Analysis
from scripts.errors import UserError

MINIMUM = 10 * MIB
_WIDTHS = {"BOOLEAN": 1, "DECIMAL": 16}
_READS_NOTHING = re.compile(r"where false[^;]{0,80}limit 0")
_COMPARED_FROM = re.compile(r"event_date >= date_trunc\((date '[\d-]+')")


@dataclass(frozen=True)
class Cost:
    node: str | None
    scanned: int
    billed: int


def costs(
    warehouse: duckdb.DuckDBPyConnection, scenario: Scenario, analyses: list[Analysis], *, before_build: bool
) -> Iterator[Cost]:
    """The cost of each table in each statement.

    Call it before the build and again after. `events` reads its own table as it was before; all else is read as after.
    """
    for analysis in analyses:
        if analysis.error:
            raise UserError(f"A statement of {analysis.node_id} cannot be priced: {analysis.error}")
        columns = defaultdict(list)
        if not (analysis.sql.startswith("create or replace view") or _READS_NOTHING.search(analysis.sql)):
            for table, column in analysis.reads:
                columns[table].append(column)
        # A merge pays for every column of the partitions that it changes.
        if merge := re.match(r"merge into (\S+)", analysis.sql):
            columns[merge[1].replace("`", "")] = ["*"]
        for table, names in columns.items():
            if before_build == (str(analysis.node_id).endswith(".events") and table.endswith(f".{DATASET}.events")):
                size = _bytes(warehouse, _rows_read(table, analysis.sql, scenario), names)
                yield Cost(analysis.node_id, size, max(size, MINIMUM))


def _rows_read(table: str, sql: str, scenario: Scenario) -> str | None:
    """A query for the rows of the partitions that a statement reads. Only a constant filter prunes."""
    _, dataset, name = table.split(".")
    since = _COMPARED_FROM.search(sql)
    if dataset == SOURCE_DATASET:
        is_pruned = since and name == "events" and scenario.is_source_partitioned
        return f"from thelook_ecommerce.{name}" + (f" where created_at >= {since[1]}" if since and is_pruned else "")
    grain = scenario.variables.get("events_partition_grain", "month")
    partition = f"date_trunc('{grain}', event_date)"
    changed = f"{partition} = date_trunc('{grain}', date '{scenario.new_day}')" if scenario.new_day else "false"
    if name.startswith("events__dbt_tmp"):
        return f"from analytics.events where {changed}"
    if "__dbt_tmp" in name:
        # A snapshot's changes, of which these scenarios have none, or a unit test's few rows.
        return None
    if name != "events":
        return f"from analytics.{name}"

    if sql.startswith("merge into"):
        kept = changed
    elif since:
        kept = f"{partition} >= date_trunc('{grain}', {since[1]}) or event_date is null"
    else:
        kept = "event_date is null" if "where event_date is null" in sql else "true"
    return f"from analytics.events where {kept}"


def _bytes(warehouse: duckdb.DuckDBPyConnection, rows: str | None, names: list[str]) -> int:
    """Logical bytes: 8 for most values, 16 for a numeric, 1 for a flag, 2 and its length for a text, 0 for null."""
    if rows is None:
        return 0
    sizes = [
        f"coalesce(sum(2 + strlen({name})), 0)"
        if kind == "VARCHAR"
        else f"count({name}) * {_WIDTHS.get(kind.partition('(')[0], 8)}"
        for name, kind, *_ in warehouse.execute(f"describe {rows}").fetchall()
        if name in names or names == ["*"]
    ]
    [(total,)] = warehouse.execute(f"select {' + '.join(sizes)} from ({rows})").fetchall()
    return int(total)
