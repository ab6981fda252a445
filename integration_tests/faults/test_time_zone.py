"""Days are those of `business_time_zone`, across both clock changes, in the marts and in the metrics."""

from collections import Counter
from datetime import UTC
from zoneinfo import ZoneInfo

import pytest

from integration_tests.bigquery.checks import analyzer_faults, assert_marts_equal
from integration_tests.metric_queries import NO_TESTS, compile_query, load_engine
from integration_tests.untidy.figures import cents
from integration_tests.untidy.metrics import Query

# An order every quarter of an hour for six days around each change: Los Angeles's, then the Chatham Islands'.
AROUND_THE_CHANGES = """
    insert into thelook_ecommerce.orders (order_id, user_id, status, created_at, num_of_item)
    select 9000 + row_number() over (), (select arg_min(id, created_at) from thelook_ecommerce.users), 'Processing',
        day::timestamp + to_minutes(15 * range), 0
    from unnest(['2024-03-07', '2024-10-31', '2024-04-04', '2024-09-26']) as days(day), range(6 * 96)
"""
# Each metric, the mart's own daily figure, and the raw times and amounts that both add up.
FIGURES = {
    "order_count": ("sales_date, order_count from daily_sales", "created_at, 1 from orders"),
    "gross_sales": (
        "sales_date, gross_sales from daily_sales",
        "orders.created_at, sale_price from order_items join orders using (order_id)",
    ),
    "refunds": (
        "returned_date, returned_sales from order_items",
        "returned_at, sale_price from order_items where status = 'Returned'",
    ),
    "session_count": (
        "funnel_date, session_count from daily_funnels",
        "min(created_at), 1 from events group by session_id",
    ),
    "sign_ups": ("signed_up_date, 1 from customers", "created_at, 1 from users"),
    "units_received": ("inventory_date, received_units from daily_inventories", "created_at, 1 from inventory_items"),
    "units_taken_from_stock": ("inventory_date, sold_units from daily_inventories", "sold_at, 1 from inventory_items"),
    "units_shipped": ("shipped_date, 1 from shipments", "shipped_at, 1 from order_items"),
}


def by_day(rows):
    days = Counter()
    for day, amount in rows:
        if day and amount:
            days[str(day)[:10]] += cents(amount)
    return days


@pytest.mark.parametrize("zone", ["America/Los_Angeles", "Pacific/Chatham"])
def test_marts_and_metrics_have_the_zones_days_and_events_keep_utc(project, built, zone):
    def local(moment):
        return moment and moment.replace(tzinfo=UTC).astimezone(ZoneInfo(zone)).date()

    project.sql(AROUND_THE_CHANGES)
    project.dbt("build", business_time_zone=zone)
    engine = load_engine(project)
    for metric, (mart, raw) in FIGURES.items():
        expected = by_day(
            (local(moment), amount) for moment, amount in project.sql(f"use thelook_ecommerce; select {raw}")
        )
        assert by_day(project.sql(f"use analytics; select {mart}")) == expected, metric
        assert by_day(project.sql(compile_query(engine, Query((metric,), ("metric_time__day",))))) == expected, metric

    orders = project.sql("select user_id, min(created_at), max(created_at) from thelook_ecommerce.orders group by 1")
    cohorts = dict(project.sql("select cohort_month, cohort_size from analytics.monthly_cohorts"))
    assert cohorts == Counter(local(first).replace(day=1) for _, first, _ in orders)
    today = local(max(last for *_, last in orders))
    recency = project.sql("select customer_id, days_since_last_order from analytics.customers where order_count > 0")
    assert dict(recency) == {customer: (today - local(last)).days for customer, _, last in orders}
    assert project.rows("analytics.events") == built.rows("analytics.events")


@pytest.mark.parametrize(("zone", "message"), [("UTC'); --", "must be an IANA name"), ("Mars/Olympus", "Mars/Olympus")])
def test_a_bad_zone_is_named(project, zone, message):
    assert message in project.fails("run", "--select", "order_items", business_time_zone=zone).output


def test_bigquery_has_the_same_days_and_leaves_out_the_same_rows(bq, empty):
    empty.sample(users=60).sql(AROUND_THE_CHANGES)
    settings = {"business_time_zone": "Pacific/Chatham", "erased_customers": [2, 9999]}
    settings["set_aside"] = {"events": [3, None], "order_items": [8], "orders": [4], "products": [1], "users": [5]}
    run = bq.dbt("build", "--exclude-resource-type", "unit_test", **settings, **bq.own_source(empty))
    empty.dbt("build", *NO_TESTS, **settings)
    assert_marts_equal(bq, empty, run.built)
    assert analyzer_faults(bq, run.built) == []
