"""What must hold of a build on the emulator. Models are found in the manifest, so a new one needs nothing here."""

import json
import math
import re
from collections import Counter
from datetime import UTC, datetime

from integration_tests.bigquery.project import SENT_BY_TEST

# The catalog query of `dbt docs generate` is dbt-bigquery's own, and reads metadata tables that only BigQuery has.
CATALOG_QUERY = re.compile(r"with\s+table_shards(_stage)? as \(")
TYPE_ALIASES = {"boolean": "bool"}


def models(project):
    """The models of the last dbt command that exist in the warehouse, by unique id."""
    nodes = json.loads((project.root / "target" / "manifest.json").read_text())["nodes"]
    return {key: node for key, node in nodes.items() if node["resource_type"] == "model" and node["relation_name"]}


def marts(project):
    return {key: node for key, node in models(project).items() if "marts" in node["fqn"]}


def assert_marts_equal(bq, local, built):
    """The marts that were just built hold the same rows on both engines."""
    ours, theirs = marts(bq), marts(local)
    assert ours.keys() == theirs.keys()
    ours = {key: node for key, node in ours.items() if node["alias"] in built}
    ours = {key: node for key, node in ours.items() if not node["config"]["meta"].get("only_repeats_rows")}
    assert ours
    for key, node in ours.items():
        relation, local_relation = node["relation_name"], theirs[key]["relation_name"]
        names = bq.columns(relation)
        assert names == local.columns(local_relation), key
        # Each engine has its own hash function, and history is dated by the wall clock.
        left_out = {"_row_hash", *(["valid_from", "valid_to"] if node["name"].endswith("_history") else [])}
        names = [name for name in names if name not in left_out]
        found = _rows(bq, ", ".join(f"`{name}`" for name in names), relation)
        expected = _rows(local, ", ".join(f'"{name}"' for name in names), local_relation)
        assert found.total() == expected.total(), f"{key} has different numbers of rows on BigQuery and DuckDB"
        for row, local_row in zip(_sorted(found - expected), _sorted(expected - found), strict=True):
            different = {n: (a, b) for n, a, b in zip(names, row, local_row, strict=True) if not _same(a, b)}
            assert not different, f"{key} differs (BigQuery, DuckDB): {different} in {row}"


def analyzer_faults(bq, built, since=None):
    """What the analyzer refuses of all that the project sent, and where the built models break their contracts."""
    analyses = bq.emulator.analyze([sent for sent in bq.statements(since) if sent.labels != SENT_BY_TEST])
    faults = [
        f"{analysis.job.node_id or analysis.sql}: {analysis.error}"
        for analysis in analyses
        if analysis.error and not CATALOG_QUERY.match(analysis.sql)
    ]
    for key, node in models(bq).items():
        if node["alias"] not in built or not node["config"]["contract"]["enforced"]:
            continue
        contract = {name: _canonical(column["data_type"]) for name, column in node["columns"].items()}
        # An incremental run selects into a temporary table.
        table = node["relation_name"].replace("`", "")
        selects = [a.columns for a in analyses if a.columns and (a.creates or "").split("__dbt_tmp")[0] == table]
        if not selects:
            faults.append(f"{key}: no statement that builds it was accepted")
        faults += [
            f"{key}: {name} is {columns.get(name)}, but its contract says {contract.get(name)}"
            for columns in selects
            for name in sorted(columns.keys() | contract.keys())
            if columns.get(name) != contract.get(name)
        ]
    return faults


def _canonical(data_type):
    return TYPE_ALIASES.get(data_type.lower(), data_type.lower())


def _rows(project, columns, relation):
    return Counter(
        tuple(v.astimezone(UTC).replace(tzinfo=None) if isinstance(v, datetime) and v.tzinfo else v for v in row)
        for row in project.sql(f"select {columns} from {relation}")
    )


def _sorted(counted):
    """Floats come last in the order, because their last digits may differ."""
    rows = list(counted.elements())
    floats = {index for row in rows for index, value in enumerate(row) if isinstance(value, float)}
    order = sorted(range(len(rows[0]) if rows else 0), key=floats.__contains__)
    return sorted(rows, key=lambda row: [(row[index] is None, row[index]) for index in order])


def _same(a, b):
    return math.isclose(a, b, rel_tol=1e-9) if isinstance(a, float) and isinstance(b, float) else a == b
