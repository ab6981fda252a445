"""The two small domains, from `make examples` on a BigQuery target to DuckDB's rows."""

import contextlib
import json

from examples import sample
from integration_tests.bigquery.checks import analyzer_faults, assert_marts_equal

BUILD = ("build", "--selector", "examples")
CHANGES = """
    update {0}jaffle_shop.customers set first_name = 'Mike' where id = 1;
    update {0}jaffle_shop.orders set status = 'returned', updated_at = cast('2025-01-01' as timestamp) where id = 2;
    delete from {0}jaffle_shop.payments where order_id = 3;
    delete from {0}jaffle_shop.orders where id = 3
"""


def test_both_domains_equal_duckdb_and_pass_the_analyzer(bq, empty, capsys):
    variables = {}
    for project in (bq, empty):
        with contextlib.chdir(project.root):
            assert sample.main([]) == 0
        variables[project] = json.loads(capsys.readouterr().out)

    # The load's statements read uploads that are gone by now, so the analyzer starts here.
    start = bq.mark()
    first = bq.dbt(*BUILD, **variables[bq])
    assert not first.warned
    assert {"passengers", "tickets", "jaffle_payments", "jaffle_order_history"} <= first.built
    empty.dbt(*BUILD, "--exclude-resource-type", "unit_test", **variables[empty])
    assert_marts_equal(bq, empty, first.built)

    for project, prefix in (bq, "dbt_dev_"), (empty, ""):
        project.sql(CHANGES.format(prefix))
        only_models = ("--exclude-resource-type", "test", "--exclude-resource-type", "unit_test")
        project.dbt("build", "--select", "source:jaffle_shop+", *only_models, **variables[project])
    assert_marts_equal(bq, empty, first.built)
    assert analyzer_faults(bq, first.built, since=start) == []
