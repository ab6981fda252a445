"""Tells whether a load is a slice, by running the tests that `partial_source` lowers to warnings.

dbt runs them in a temporary DuckDB file of views on the converted files. It never connects to the user's warehouse.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import duckdb

from scripts import ask_dbt
from scripts.errors import UserError
from scripts.manifest import Project
from scripts.sources import Source, Table
from scripts.warehouse.duckdb_sql import READ_PARQUET, exact_path, identifier, literal

_UNSURE = "If the tables are whole and from one day, leave out partial_source."


def signs_of_a_slice(
    project: Project, sources: Sequence[Source], files: Mapping[Table, Path], folder: Path
) -> list[str]:
    """Lines for the summary. There are none if the files are known to be whole."""
    if any(table not in files for source in sources for table in source.tables):
        return [f"References were not checked, because some tables have no file. {_UNSURE}"]
    try:
        results = _run_tests(project, sources, files, folder)
    except UserError:
        results = None  # dbt's message may quote a row, and `dbt build` gives it anyway.
    if results is None or any(result.status in ("error", "skipped") for result in results):
        return [f"References were not checked, because dbt could not run its tests on the files. {_UNSURE}"]
    broken = sorted(f"{result.failures:>10,} {result.node.name}" for result in results if result.status == "warn")
    return ["Rows that fail dbt's tests, which partial_source turns into warnings:", *broken] if broken else []


def _run_tests(project: Project, sources: Sequence[Source], files: Mapping[Table, Path], folder: Path) -> list[Any]:
    folder.mkdir()
    database = folder / "trial.duckdb"
    with duckdb.connect(database) as connection:
        for table, parquet in files.items():
            scan = READ_PARQUET.replace("$path", literal(exact_path(parquet)))
            connection.execute(f"create schema if not exists {identifier(table.schema)}")
            connection.execute(f"create view {identifier(table.schema, table.name)} as from {scan}")

    variables: dict[str, object] = {"partial_source": True}
    for source in sources:
        variables |= {**source.switch, f"{source.name}_project": database.stem, f"{source.name}_dataset": source.schema}
    manifest = ask_dbt.parse_for_trial(variables, folder)
    loaded = {source.name for source in sources}
    tables = {key for key, table in manifest.sources.items() if table.source_name in loaded}
    selected: set[str] = set()
    for key in project.strict_tests & manifest.nodes.keys():
        test: Any = manifest.nodes[key]
        if test.config.severity.lower() == "warn" and (needed := _needs(test, manifest.nodes, tables)):
            selected |= needed
    if not selected:
        return []
    arguments = [*ask_dbt.trial_arguments(variables, folder, database), "--indirect-selection=empty"]
    try:
        return list(ask_dbt.invoke("build", *arguments, "--select", *sorted(selected), manifest=manifest))
    finally:
        ask_dbt.release_warehouse()


def _needs(node: Any, nodes: Mapping[str, Any], tables: set[str]) -> set[str] | None:
    """Selectors for a node and its ancestors. None if it reads another source, or a mart, which is slow to build."""
    if node is None or node.config.materialized not in ("ephemeral", "seed", "test", "view"):
        return None
    selectors = {"fqn:" + ".".join(node.fqn)}
    for key in set(node.depends_on_nodes) - tables:
        if (more := _needs(nodes.get(key), nodes, tables)) is None:
            return None
        selectors |= more
    return selectors
