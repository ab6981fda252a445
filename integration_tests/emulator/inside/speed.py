"""Removes the emulator's slowest bookkeeping, at the price of time travel and of the results of old queries."""

import functools
import sys
import threading
from collections import deque
from typing import Any

import duckdb
from local_bigquery.catalog import metadata, tables
from local_bigquery.engine import database, types
from local_bigquery.jobs import store
from local_bigquery.sql.rules import partitions

RESULTS_KEPT = 40


def apply() -> None:
    # DuckDB tries to import pandas for every query parameter. This makes each attempt fail at once.
    sys.modules["pandas"] = None  # type: ignore[assignment]
    _keep_projects_in_memory()
    _keep_jobs_in_memory()
    _cache_metadata()
    _describe_one_table()
    _find_one_table()
    _hash_with_duckdb()


def _hash_with_duckdb() -> None:
    """The emulator's FarmHash is written in Python. Any hash of 64 bits will do, since none is ever pinned."""
    signed = "(hash(x)::hugeint - 9223372036854775808)::bigint"
    database.execute(f"create or replace macro bq.main.farm_fingerprint(x) as if(x is null, null, {signed})")


def _keep_projects_in_memory() -> None:
    """The emulator would keep each project in DuckLake, whose catalog is read again after every change."""

    def attach(connection: Any, project_id: str) -> None:
        connection.execute(f"attach if not exists ':memory:' as {database.quote(project_id)}")
        database._attached.add(project_id)

    database._attach = attach
    database.projects = lambda: sorted(database._attached)


def _keep_jobs_in_memory() -> None:
    """A job is stored only once it is done. Each result is a table that slows the catalog, so old ones are dropped."""
    save, load = store.save, store.load
    jobs: dict[tuple[str, str], Any] = {}
    finished: deque[tuple[str, str]] = deque()

    def remember(job: Any) -> Any:
        key = (job.jobReference.projectId, job.jobReference.jobId)
        jobs[key] = job
        if job.status.state == "DONE":
            save(job)
            finished.append(key)
            if len(finished) > RESULTS_KEPT:
                project_id, job_id = oldest = finished.popleft()
                jobs.pop(oldest, None)
                database.execute(f"drop table if exists {tables.name(project_id, tables.RESULTS, job_id)}")
        return job

    store.save = remember
    store.load = lambda *key: jobs.get(key) or load(*key)


def _cache_metadata() -> None:
    """Descriptions and options are read many times for each write."""
    lock = threading.Lock()
    cached = functools.cache(lambda sql, parameters: database.fetch(sql, list(parameters)))

    def fetch(sql: str, parameters: list[str]) -> Any:
        with lock:
            return cached(sql, tuple(parameters))

    def execute(sql: str, parameters: list[str]) -> None:
        with lock:
            cached.cache_clear()
            database.execute(sql, parameters)

    metadata.fetch, metadata.execute = fetch, execute


def _describe_one_table() -> None:
    """The emulator would list every column of every table to learn about one."""
    slow_columns = tables.columns

    def columns(*reference: str) -> Any:
        with database.cursor() as cursor:
            try:
                relation = cursor.sql(f"from {tables.name(*reference)}")
            except duckdb.CatalogException:
                return slow_columns(*reference)
            required = set()
            if reference[1] != tables.RESULTS:
                described = cursor.execute(f"describe {tables.name(*reference)}").fetchall()
                required = {name for name, _, nullable, *_ in described if nullable == "NO"}
            return [
                types.field(name, kind, name in required)
                for name, kind in zip(relation.columns, relation.types, strict=True)
                if name != tables.INGESTION_TIME or reference[1] == tables.RESULTS
            ]

    def has_ingestion_time(table: Any) -> bool:
        if not (table.catalog and table.db):
            return False
        with database.cursor() as cursor:
            try:
                relation = cursor.sql(f"from {database.quote(table.catalog, table.db, table.name)}")
            except (duckdb.CatalogException, duckdb.BinderException, duckdb.ParserException):
                return False
            return tables.INGESTION_TIME in relation.columns

    tables.columns, partitions._hidden = columns, has_ingestion_time


def _find_one_table() -> None:
    """The emulator would list every table and view to find one, and estimate its rows with the deleted ones."""
    list_objects = database.objects

    def objects(project_id: str, dataset_id: str, table_id: str | None = None) -> Any:
        if table_id is None:
            return list_objects(project_id, dataset_id)
        name = database.quote(project_id, dataset_id, table_id)
        with database.cursor() as cursor:
            try:
                # A view has no row ids.
                [(count,)] = cursor.execute(f"select count(rowid) from {name}").fetchall()
            except duckdb.Error:
                return list_objects(project_id, dataset_id, table_id)
        return [(table_id, "TABLE", count)]

    database.objects = objects
