"""Metrics whose right values were worked out beforehand, on paper or from the raw rows of real files."""

import pytest

from integration_tests.metric_queries import NO_TESTS, compile_query, days, load_engine
from integration_tests.untidy.metrics import Query

SALES = {"02-01": 10, "02-29": 30, "03-01": 10, "03-31": 100, "04-15": 55, "06-10": 20}


def answers(project, *queries):
    project.dbt("build", *NO_TESTS)
    engine = load_engine(project)
    return [sorted(project.sql(compile_query(engine, query))) for query in queries]


def test_monthly_growth_of_a_quarter_and_of_a_month_with_no_sales(empty):
    sales = ", ".join(f"({id}, timestamp '2024-{day}', {price})" for id, (day, price) in enumerate(SALES.items()))
    empty.sample(users=5).sql(f"""
        use thelook_ecommerce; truncate orders; truncate order_items;
        create temp table sales as from (values {sales}) as sales(id, created_at, sale_price);
        insert into orders by name
        select id as order_id, 1 as user_id, 'Processing' as status, created_at, 1 as num_of_item from sales;
        insert into order_items by name
        select *, id as order_id, 1 as user_id, 1 as product_id, 'Processing' as status from sales""")
    growth = [Query(("net_sales_monthly_growth",), (f"metric_time__{grain}",)) for grain in ("quarter", "month")]
    by_quarter, by_month = answers(empty, *growth)

    assert [float(value) for _, value in by_quarter] == pytest.approx([150 / 40 - 1, 75 / 165 - 1])
    assert [value for month, value in by_month if month.timetuple()[:2] == (2024, 5)] == [-1]


def test_half_a_year_is_compared_with_half_a_year(empty, real_data):
    query = Query(("net_sales_yearly_growth",), ("metric_time__year",), days("2026-01-01", "2026-06-30"))
    [[(_, growth)]] = answers(empty.load(real_data / "thelook/small"), query)
    assert round(float(growth), 3) == 0.603


def test_an_order_with_no_items_is_not_in_the_average_order_value(empty, real_data):
    [[(average,)]] = answers(empty.load(real_data / "thelook/exports/with_duplicates"), Query(("average_order_value",)))
    assert round(float(average), 2) == 71.07
