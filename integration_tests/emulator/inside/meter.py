"""Logs each job when it ends, and for the benchmark also the logical size of each table that it wrote."""

import json
import threading
from pathlib import Path
from typing import Any

from local_bigquery.catalog import tables
from local_bigquery.engine import database
from local_bigquery.jobs import query, runner
from local_bigquery.sql.rules.parameters import read

# Bytes for each value that is not null. A text has 2 and its length, and any other type 8.
WIDTHS = {"BIGNUMERIC": 32, "BOOLEAN": 1, "NUMERIC": 16}
_job = threading.local()


def record_jobs(log: Path, *, with_sizes: bool) -> None:
    run_statement, lock = query._statement, threading.Lock()
    log.touch()

    def write(job: Any) -> None:
        configuration = job.configuration
        entry = {"sql": configuration.query.query if configuration.query else "", "labels": configuration.labels or {}}
        if with_sizes and (transfer := configuration.load or configuration.copy_):
            _note_size(tables.reference(transfer.destinationTable))
        with lock, log.open("a") as file:
            print(json.dumps(entry | {"sizes": _job.sizes, "variables": _job.variables}, default=str), file=file)

    def logged(work: Any) -> Any:
        """The entry is written before the client can learn that the job has ended."""

        def run(job: Any, *arguments: Any) -> Any:
            _job.sizes, _job.variables = {}, {}
            try:
                return work(job, *arguments)
            finally:
                write(job)

        return run

    def measured(cursor: Any, tree: Any, context: Any, *arguments: Any) -> Any:
        statistics = run_statement(cursor, tree, context, *arguments)
        if statistics.statementType not in ("CREATE_FUNCTION", "SELECT") and hasattr(_job, "sizes"):
            _note_size(query._target(tree, context))
            for name, table in context.variables.items():
                [(_job.variables[name],)] = cursor.execute(f"select {read(table)}").fetchall()
        return statistics

    runner._query, runner._handle = logged(runner._query), logged(runner._handle)
    if with_sizes:
        query._statement = measured


def _note_size(reference: tuple[str, ...]) -> None:
    """The bytes of each column: for each day if the table is partitioned by time, and otherwise in one row."""
    if not (all(reference) and tables.exists(*reference)) or (table := tables.load(*reference)).type != "TABLE":
        return
    column = table.timePartitioning.field if table.timePartitioning else None
    time = database.quote(column) if column else "null::date"
    grain = (table.timePartitioning.type or "day") if column else "day"
    sizes = {field.name: _bytes(database.quote(field.name), field.type) for field in tables.fields(table)}
    days = database.fetch(
        f"""select date_trunc('{grain}', min({time}))::timestamp, min({time})::timestamp, max({time})::timestamp,
        [{", ".join(sizes.values())}] from {tables.name(*reference)} group by {time}::date"""
    )
    _job.sizes[".".join(reference)] = {"partitioned_by": column, "columns": list(sizes), "days": days}


def _bytes(column: str, kind: str) -> str:
    if kind == "STRING":
        return f"coalesce(sum(2 + strlen({column})), 0)::bigint"
    return f"count({column}) * {WIDTHS.get(kind, 8)}"
