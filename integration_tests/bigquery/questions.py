"""The SQL that dbt compiles but never sends: the metrics' and the analyses'."""

import json
from datetime import date, datetime

from integration_tests.emulator.records import Statement
from integration_tests.metric_queries import HARD, compile_query, load_engine
from integration_tests.untidy.metrics import METRICS, STOCK, Query

HALF_YEAR = ((date(2025, 1, 1), date(2025, 6, 30)),)
QUERIES = [
    Query(tuple(METRICS), ("metric_time__month",)),
    Query(tuple(HARD), ("metric_time__year", "metric_time__week", "product__brand"), HALF_YEAR),
    Query(STOCK, ("distribution_center__distribution_center_name",), values=(("product__category", ("Jeans",)),)),
    Query(("net_sales", "session_count"), ("marketing_channel", "metric_time__day"), HALF_YEAR),
]


def assert_metrics_and_analyses_pass(bq):
    """Google's analyzer accepts them all. The project must be built and compiled."""
    engine = load_engine(bq)
    queries = [compile_query(engine, query) for query in QUERIES]
    queries.append(compile_query(engine, QUERIES[0], time_constraint_start=datetime.fromisoformat("2025-01-01")))
    nodes = json.loads((bq.root / "target" / "manifest.json").read_text())["nodes"].values()
    analyses = [node for node in nodes if node["resource_type"] == "analysis" and "bigquery_only" not in node["tags"]]
    assert analyses
    queries += [node["compiled_code"] for node in analyses]

    verdicts = bq.emulator.analyze([Statement(sql, {}) for sql in queries])
    assert len(verdicts) == len(queries)
    assert [f"{verdict.error} in {verdict.sql[:200]}" for verdict in verdicts if verdict.error] == []
