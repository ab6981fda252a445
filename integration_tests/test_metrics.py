"""Each metric equals plain SQL on the marts."""

import csv
import json
import subprocess
import sys
from pathlib import Path

import pytest
from dbt_metricflow.cli.cli_configuration import CLIConfiguration
from metricflow.engine.metricflow_engine import MetricFlowQueryRequest

from integration_tests.project import release_warehouse

ITEMS = """
    (select items.*, category, country, session_channel from order_items as items
    left join products using (product_id) left join customers using (customer_id)
    left join order_item_attributions using (order_item_id))"""
STOCK = """(select *, inventory_date = max(inventory_date) over (partition by last_day(inventory_date)) as is_last
    from daily_inventories)"""
ORDER_TOTALS = (
    "(select * from orders left join (select order_id, count(*) as units from order_items group by 1) using (order_id))"
)
NET = "filter (status not in ('Cancelled', 'Returned'))"

# For each table and its time, the metrics that are an aggregate of it.
AGGREGATES = {
    (ITEMS, "ordered_at"): {
        "gross_sales": "sum(sale_price)",
        "cancelled_sales": "coalesce(sum(sale_price) filter (status = 'Cancelled'), 0)",
        "returned_sales": "coalesce(sum(sale_price) filter (status = 'Returned'), 0)",
        "net_sales": f"coalesce(sum(sale_price) {NET}, 0)",
        "known_cost_of_goods": "coalesce(sum(cost_of_goods), 0)",
        "uncosted_units": "count(*) - count(cost_of_goods)",
        "cost_of_goods": "if(count(cost_of_goods) = count(*), sum(cost_of_goods), null)",
        "gross_profit": "if(count(gross_profit) = count(*), sum(gross_profit), null)",
        "gross_margin": "if(count(gross_profit) = count(*), sum(gross_profit) / nullif(sum(net_sales), 0), null)",
        "orders_in_net_sales": f"count(distinct order_id) {NET}",
        "units_ordered": "count(*)",
        "units_sold": f"count(*) {NET}",
        "units_cancelled": "count_if(status = 'Cancelled')",
        "units_returned": "count_if(status = 'Returned')",
        "average_selling_price": f"avg(sale_price) {NET}",
        "cancellation_rate": "avg((status = 'Cancelled')::int)",
        "return_rate": "avg((status = 'Returned')::int)",
    },
    (ORDER_TOTALS, "ordered_at"): {
        "order_count": "count(*)",
        "net_order_count": f"count(*) {NET}",
        "average_order_value": f"avg(net_sales) {NET}",
        "units_per_order": "avg(units)",
        "ordering_customers": "count(distinct customer_id)",
        "new_customers": "count_if(customer_order_number = 1)",
        "repeat_customers": "count(distinct customer_id) filter (customer_order_number > 1)",
        "repeat_rate": "count(distinct customer_id) filter (customer_order_number > 1) / count(distinct customer_id)",
        "net_sales_per_customer": "sum(net_sales) / count(distinct customer_id)",
    },
    ("customers", "signed_up_at"): {"sign_ups": "count(*)"},
    ("sessions", "started_at"): {
        "session_count": "count(*)",
        "page_views": "sum(event_count)",
        "cart_sessions": "count_if(has_cart)",
        "purchase_sessions": "count_if(has_purchase)",
        "abandoned_sessions": "count_if(has_cart and not has_purchase)",
        "conversion_rate": "avg(has_purchase::int)",
        "cart_abandonment_rate": "avg((not has_purchase)::int) filter (has_cart)",
    },
    ("shipments", "shipped_at"): {
        "units_shipped": "count(*)",
        "average_hours_to_ship": "sum(hours_to_ship) / count(*)",
        "average_hours_to_deliver": "sum(hours_to_deliver) / nullif(count(delivered_at), 0)",
        "average_distance_km": "sum(distance_km) / count(*)",
    },
    (STOCK, "inventory_date"): {
        "units_received": "sum(received_units)",
        "units_taken_from_stock": "sum(sold_units)",
        "units_in_stock": "sum(closing_units) filter (is_last)",
        "known_stock_cost": "coalesce(sum(closing_cost) filter (is_last), 0)",
        "uncosted_centers": "count_if(is_last and closing_cost is null)",
        "stock_cost": "if(bool_or(is_last and closing_cost is null), null, sum(closing_cost) filter (is_last))",
        "sell_through_rate": """sum(sold_units)
            / nullif(coalesce(sum(opening_units) filter (day(inventory_date) = 1), 0) + sum(received_units), 0)""",
    },
}
MONTHS = """(select date_trunc('month', ordered_at) as month, sum(net_sales) as sales, count(*) as orders
    from orders group by 1)"""


def growth(column, period):
    return f"""select month, now.{column} / nullif(before.{column}, 0) - 1 from {MONTHS} as now
        join (select * replace (month + interval 1 {period} as month) from {MONTHS}) as before using (month)"""


BY_MONTH = {
    "net_sales_monthly_growth": growth("sales", "month"),
    "net_sales_yearly_growth": growth("sales", "year"),
    "order_monthly_growth": growth("orders", "month"),
    "net_sales_year_to_date": """select month, sum(net_sales)
        from (select distinct date_trunc('month', date_day) as month from calendar_days)
        join orders on year(ordered_at) = year(month) and month(ordered_at) <= month(month) group by 1""",
}


@pytest.fixture(scope="module")
def shop(built, tmp_path_factory):
    """A built project in which some costs are unknown."""
    project = built.copy(tmp_path_factory.mktemp("metrics") / "project")
    project.sql(
        "update analytics.order_items set cost_of_goods = null, gross_profit = null where order_item_id % 99 = 0"
    )
    project.sql(
        "update analytics.daily_inventories set closing_cost = null "
        "where inventory_date = '2024-03-31' and distribution_center_id = 1"
    )
    project.dbt("parse")
    return project


@pytest.fixture(scope="module")
def query(shop):
    """Compile a metric query with MetricFlow, and run it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(shop.root)
        configuration = CLIConfiguration()
        configuration.setup(configure_file_logging=False)
        engine = configuration.mf
    release_warehouse()

    def run(metric, group_by):
        request = MetricFlowQueryRequest.create(metric_names=[metric], group_by_names=[group_by])
        return shop.sql(engine.explain(request).sql_statement.sql)

    return run


def known(rows):
    return {str(key)[:10]: float(value) for key, value in rows if value is not None}


def test_every_metric_by_month(shop, query):
    expected = BY_MONTH | {
        metric: f"select date_trunc('month', {time}), {aggregate} from {table} group by 1"
        for (table, time), metrics in AGGREGATES.items()
        for metric, aggregate in metrics.items()
    }
    defined = json.loads((shop.root / "target/semantic_manifest.json").read_text())["metrics"]
    assert {metric["name"] for metric in defined} == set(expected)
    for metric, sql in expected.items():
        rows = known(shop.sql(f"use analytics; {sql}"))
        assert any(rows.values()), metric
        assert known(query(metric, "metric_time__month")) == pytest.approx(rows), metric


@pytest.mark.parametrize("dimension", ["customer__country", "product__category", "order_item__session_channel"])
def test_sales_by_country_category_and_channel(shop, query, dimension):
    for metric in ("net_sales", "gross_margin", "return_rate"):
        sql = f"select {dimension.split('__')[1]}, {AGGREGATES[ITEMS, 'ordered_at'][metric]} from {ITEMS} group by 1"
        expected = {key: pytest.approx(value and float(value)) for key, value in shop.sql(f"use analytics; {sql}")}
        assert {key: value and float(value) for key, value in query(metric, dimension)} == expected


def test_the_mf_command(shop, tmp_path):
    command = ["query", "--metrics", "units_in_stock", "--csv", tmp_path / "out.csv"]
    subprocess.run([Path(sys.executable).with_name("mf"), *command], cwd=shop.root, check=True)
    [row] = csv.DictReader((tmp_path / "out.csv").read_text().splitlines())
    unsold = shop.value("select count(*) from thelook_ecommerce.inventory_items where sold_at is null")
    assert int(row["units_in_stock"]) == unsold
