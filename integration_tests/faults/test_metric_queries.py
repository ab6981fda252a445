"""Many more drawn metric queries, and proof that they catch the usual way of defining growth and stock."""

from datetime import date

import pytest

from integration_tests.metric_queries import MetricShop
from integration_tests.untidy.metrics import METRICS, Query

# For each metric: its file, its definition there, and the usual one. That is right by month alone, with no filter.
USUAL = {
    "net_sales_monthly_growth": (
        "sales_comparisons.yml",
        """current_net_sales / nullif(net_sales_a_month_before, 0) - 1 /* split like net_sales */
    input_metrics: [{name: current_net_sales}, {name: net_sales_a_month_before}, {name: net_sales}]""",
        """net_sales / nullif(earlier, 0) - 1
    input_metrics: [{name: net_sales}, {name: net_sales, alias: earlier, offset_window: 1 month}]""",
    ),
    "net_sales_yearly_growth": (
        "sales_comparisons.yml",
        """current_net_sales / nullif(net_sales_a_year_before, 0) - 1 /* split like net_sales */
    input_metrics: [{name: current_net_sales}, {name: net_sales_a_year_before}, {name: net_sales}]""",
        """net_sales / nullif(earlier, 0) - 1
    input_metrics: [{name: net_sales}, {name: net_sales, alias: earlier, offset_window: 1 year}]""",
    ),
    # `non_additive_dimension` alone.
    "units_in_stock": (
        "stock_levels.yml",
        "coalesce(stock_units_at_end, stock_units_by_day)",
        "stock_units_at_end /* stock_units_by_day */",
    ),
}


@pytest.mark.parametrize(("seed", "as_of_date"), [(5, None), (7, date(2025, 1, 1)), (9, None)])
def test_a_hundred_drawn_queries(empty, seed, as_of_date):
    shop = MetricShop(empty, seed, as_of_date)
    queries = [shop.draw(1000 * seed + number) for number in range(100 - len(METRICS))]
    queries += [shop.draw(f"{seed} {metric}", [metric]) for metric in METRICS]
    assert [fault for query in queries for fault in shop.faults(query)] == []


def test_drawn_queries_catch_the_usual_growth_and_stock(empty):
    for edit in USUAL.values():
        empty.edit(*edit)
    shop = MetricShop(empty, seed=3)
    for metric in USUAL:
        queries = [shop.draw(seed, [metric]) for seed in range(30)]
        # MetricFlow refuses an offset with no grain.
        faults = [shop.faults(query) for query in queries if "metric_time" in "".join(query.group_by)]
        assert any(faults), metric
        assert not all(faults), metric


def test_a_users_own_spend_joins_by_channel(empty):
    empty.write(
        "models/spend.sql",
        "{{ config(materialized='view') }} select date '2025-01-01' as spend_date, 'Email' as channel, 70 as dollars",
    )
    empty.write(
        "models/spend.yml",
        """models:
          - name: spend
            semantic_model: {enabled: true}
            primary_entity: spend_day
            agg_time_dimension: spend_date
            columns:
              - {name: spend_date, granularity: day, dimension: {type: time}}
              - {name: channel, entity: {name: marketing_channel, type: foreign}}
            metrics: [{name: ad_spend, type: simple, agg: sum, expr: dollars}]""",
    )
    shop = MetricShop(empty, seed=3)
    query = Query(("ad_spend", "net_sales", "session_count"), ("marketing_channel",))
    found = shop.ask(query)
    assert {channel: dollars for (channel,), dollars in found.pop("ad_spend").items() if dollars} == {"Email": 70}
    assert shop.faults(query, found) == []


def test_a_lost_refund_fails_the_build(project):
    project.edit("daily_sales.sql", "returned_date > last_day.sales_date", "returned_date > last_day.sales_date + 9999")
    project.sql(
        "update thelook_ecommerce.order_items set returned_at = '2025-12-01' where status = 'Returned' and id < 100"
    )
    run = project.fails("build", "--select", "order_items", "daily_sales", "--exclude-resource-type", "unit_test")
    assert run.failed == {"daily_sales_hold_every_refund"}
