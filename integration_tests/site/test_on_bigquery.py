"""The boards on the BigQuery emulator. dbt-charts connects through dbt-bigquery, with the project's profile."""

import contextlib

import pytest

from integration_tests.bigquery.checks import analyzer_faults
from integration_tests.site.commands import with_boards
from integration_tests.site.test_dashboards import query_rows


def number(value):
    """Decimals arrive as text, with as many digits as each warehouse keeps."""
    with contextlib.suppress(TypeError, ValueError):
        return float(value)
    return value


def cells(rows):
    return [number(value) for row in rows for value in row.values()]


def test_the_boards_show_the_same_rows_in_sql_that_the_analyzer_accepts(bq, drawn, monkeypatch):
    expected = query_rows(drawn)
    variables = with_boards(bq).own_source(drawn)
    bq.dbt("build", "--exclude-resource-type", "test", "unit_test", **variables)
    bq.dbt("parse", "--target-path", "target/charts", **variables)
    monkeypatch.setenv("DBT_TARGET", "dev")

    before = bq.mark()
    found = query_rows(bq)
    assert len(bq.statements(before)) >= len(expected) > 10
    assert analyzer_faults(bq, built=set(), since=before) == []
    for query, rows in expected.items():
        near = [pytest.approx(cell, abs=1e-6) if isinstance(cell, float) else cell for cell in cells(rows)]
        assert cells(found[query]) == near, query
