"""BigQuery's on-demand billing rules, applied to the analyzer's verdicts and the emulator's table sizes."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import duckdb

from integration_tests.emulator import Analysis, Statement
from scripts.errors import UserError

MIB = 2**20
MINIMUM = 10 * MIB
# The functions through which a filter can prune, in DuckDB's SQL.
PRUNING = {
    "$between": "{} between {} and {}",
    "$equal": "{} = {}",
    "$greater": "{} > {}",
    "$greater_or_equal": "{} >= {}",
    "$in_array": "list_contains({1}, {0})",
    "$is_null": "{} is null",
    "$less": "{} < {}",
    "$less_or_equal": "{} <= {}",
    "date": "cast({} as date)",
    "date_trunc": "date_trunc({1}, {0})",
    "timestamp_trunc": "date_trunc({1}, {0})",
    "TYPE_DATE": "cast({} as date)",
    "TYPE_TIMESTAMP": "cast({} as timestamp)",
}


@dataclass
class Price:
    job: Statement
    scanned: int = 0
    billed: int = 0


def prices(jobs: Sequence[Statement], analyses: Sequence[Analysis]) -> Iterator[Price]:
    """The price of each job. They are all the jobs since the emulator started, so each table's size is known."""
    by_job = defaultdict(list)
    for analysis in analyses:
        by_job[id(analysis.job)].append(analysis)
    sizes: dict[str, Any] = {}
    for job in jobs:
        price = Price(job)
        for analysis in by_job[id(job)]:
            scans = list(_scans(analysis, sizes))
            price.scanned += sum(scans)
            price.billed += MIB * math.ceil(sum(max(size, MINIMUM) for size in scans) / MIB)
            if analysis.creates in job.sizes:
                sizes[analysis.creates] = job.sizes[analysis.creates]
        sizes |= job.sizes
        yield price


def _scans(analysis: Analysis, sizes: dict[str, Any]) -> Iterator[int]:
    """The bytes that a statement reads of each table."""
    if analysis.error:
        # The analyzer has no INFORMATION_SCHEMA. A query of it is billed the minimum.
        if "information_schema" not in analysis.sql.lower():
            raise UserError(f"A statement of {analysis.job.node_id} cannot be priced: {analysis.error}")
        yield 0
    for table, kept in analysis.filters.items():
        size = sizes[table]
        columns = [
            index
            for index, name in enumerate(size["columns"])
            if table == analysis.rewrites or (table, name) in analysis.reads
        ]
        if columns:
            yield sum(day[index] for day in _days_read(size, kept) for index in columns)


def _days_read(size: dict[str, Any], kept: Any) -> list[list[int]]:
    """The bytes of each day, in each partition that the filter does not rule out."""
    days = size["days"]
    condition = size["partitioned_by"] and _sql(kept, size["partitioned_by"])
    if condition and days:
        read = duckdb.execute(
            f"""select distinct partition
            from (select unnest(?::varchar[]) as partition, unnest(?::timestamp[]) as time)
            where ({condition}) is not false""",
            [[day[0] for day in days] * 2, [day[edge] for edge in (1, 2) for day in days]],
        ).fetchall()
        partitions = {partition for (partition,) in read}
        days = [day for day in days if day[0] in partitions]
    return [day[3] for day in days]


def _sql(kept: Any, column: str) -> str | None:
    """A filter in terms of `time`, or None if it cannot prune. Under `and`, `or` and `not`, such a part is null."""
    if kept is None:
        return None
    name, *arguments = kept
    if name == "column":
        return "time" if arguments == [column] else None
    if name == "constant":
        return _literal(arguments[0])
    parts = [_sql(argument, column) for argument in arguments]
    if name in ("$and", "$or", "$not") and any(parts):
        return f"({'not ' * (name == '$not')}{f' {name[1:]} '.join(part or 'null' for part in parts)})"
    if name == "$in" and all(parts):
        return f"({parts[0]} in ({', '.join(map(str, parts[1:]))}))"
    if name in PRUNING and all(parts) and len(parts) == PRUNING[name].count("{"):
        return f"({PRUNING[name].format(*parts)})"
    return None


def _literal(value: Any) -> str | None:
    if isinstance(value, list):
        return f"[{', '.join(_literal(item) or 'null' for item in value)}]::timestamp[]"
    if isinstance(value, str):
        return f"timestamp '{value}'" if value[0].isdigit() else f"'{value}'"
    return None if value is None else str(value)
