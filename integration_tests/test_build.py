"""A plain `dbt build`, checked against the raw tables."""

import re
from collections import Counter
from datetime import UTC, datetime, timedelta

import pytest

from integration_tests.untidy.figures import cents

MONEY = "gross_sales, cancelled_sales, returned_sales, net_sales, cost_of_goods, gross_profit"


def test_the_sample_builds_without_a_warning(built):
    assert not built.first_build.warned
    assert not re.search(r"deprecat|\[WARNING\]", built.first_build.output, re.IGNORECASE)


def test_without_source_data_the_build_says_what_to_run(empty):
    run = empty.fails("build")
    assert "make sample" in run.output
    assert "make load FROM=dir" in run.output
    assert not run.built


def test_a_quoted_switch_is_refused(project):
    assert "partial_source must be true or false" in project.fails("build", partial_source="false").output


def test_daily_money_equals_the_raw_rows(built):
    expected = {}
    for ordered_at, status, price, cost in built.sql(
        """select orders.created_at, items.status, items.sale_price, products.cost
        from thelook_ecommerce.order_items as items
        join thelook_ecommerce.orders using (order_id)
        join thelook_ecommerce.products on items.product_id = products.id"""
    ):
        day = expected.setdefault(ordered_at.date(), Counter())
        day["gross_sales"] += cents(price)
        if status in ("Cancelled", "Returned"):
            day[f"{status.lower()}_sales"] += cents(price)
        else:
            day.update(net_sales=cents(price), cost_of_goods=cents(cost), gross_profit=cents(price) - cents(cost))

    days = (min(expected) + timedelta(n) for n in range((max(expected) - min(expected)).days + 1))
    assert built.sql(f"select sales_date, {MONEY} from analytics.daily_sales order by 1") == [
        (day, *(expected.get(day, Counter())[column] for column in MONEY.split(", "))) for day in days
    ]


def test_the_core_selector_builds_alone(empty):
    built = empty.sample().dbt("build", "--selector", "core").built
    assert {"orders", "order_items", "events", "distribution_centers_snapshot"} <= built
    assert "seed_planned_distribution_centers" in built
    assert not {"daily_sales", "products"} & built


@pytest.mark.parametrize(("days_old", "status"), [(0, "pass"), (3, "error")])
def test_freshness_is_not_fooled_by_future_rows(empty, days_old, status):
    empty.sample(now=(datetime.now(UTC) - timedelta(days=days_old)).isoformat())
    empty.sql("update thelook_ecommerce.orders set created_at = '2090-01-01' where order_id = 1")
    run = empty.attempt("source", "freshness")
    assert {result.node.name: str(result.status) for result in run.results} == {"orders": status, "users": status}


def test_no_model_needs_an_optional_column(project):
    for table in project.source_tables():
        for column in table.columns:
            if column.optional:
                project.sql(f"alter table {table} drop column {column.name}")
    assert "events" in project.dbt("run").built


def test_an_empty_source_builds_empty_marts(empty):
    empty.sample(users=1)
    for table in empty.source_tables():
        empty.sql(f"truncate {table}")
    run = empty.dbt("build")
    marts = {r.node.alias for r in run.results if r.node.resource_type == "model" and "marts" in r.node.fqn}
    assert {mart for mart in marts if empty.rows(f"analytics.{mart}")} == {
        "calendar_days",
        "dashboard_notes",
        "distribution_centers",
        "distribution_center_history",
    }
