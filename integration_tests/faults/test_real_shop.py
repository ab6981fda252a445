"""Things that happen in a real shop. Each gives the right figure, a warning that names it, or a refusal."""

import re
from datetime import UTC, datetime

import pytest

BUILD = ("build", "--exclude-resource-type", "unit_test")
TABLES = ["events", "inventory_items", "order_items", "orders", "products", "users"]


def change(project, statements):
    project.sql(f"use thelook_ecommerce; {statements}")


def build(project, statements, **variables):
    change(project, statements)
    return project.dbt(*BUILD, **variables)


def everything(project):
    tables = project.sql("select table_name from duckdb_tables() where schema_name = 'analytics'")
    return {table: project.rows(f"analytics.{table}") for (table,) in tables}


@pytest.mark.parametrize(
    "loss",
    [
        "delete from order_items where order_id > 20; delete from orders where order_id > 20",
        "truncate order_items; truncate orders",
        "delete from inventory_items where sold_at is not null",
        "delete from distribution_centers where id > 5",
        *(f"delete from {table} where rowid % 8 = 0" for table in TABLES),
    ],
)
def test_a_shrunken_source_is_refused_before_any_write(project, loss):
    before = everything(project)
    change(project, loss)
    run = project.fails(*BUILD, "--full-refresh", partial_source=True)
    assert "{allow_purge: true}" in run.output
    assert not run.built
    assert everything(project) == before


def test_a_full_refresh_does_not_let_a_purge_through_but_the_variable_does_once(project):
    change(project, "delete from events where id > 500")
    assert "thelook_ecommerce.events has only 500 of its" in project.fails("run", "--full-refresh").output
    project.dbt("run", allow_purge=True)
    project.dbt("run")
    assert project.value("select count(*) from analytics.events") == 500


def test_a_tenth_of_the_rows_or_a_handful_may_go(project):
    change(project, "delete from events where id % 10 = 0; delete from distribution_centers where id > 6")
    assert {"events", "distribution_centers_snapshot"} <= project.dbt(*BUILD, partial_source=True).built


def test_distances_show_no_more_than_the_region(project, built):
    build(project, "update users set latitude = floor(latitude) + 0.01, longitude = floor(longitude) + 0.99")
    assert project.rows("analytics.shipments") == built.rows("analytics.shipments")


def test_a_query_string_reaches_no_mart_and_costs_no_attribution(project, built):
    build(project, "update events set uri = uri || ['?utm=a', '?email=someone@example.com', '#me'][id % 3 + 1]")
    for mart in ("analytics.events", "analytics.order_item_attributions"):
        assert project.rows(mart) == built.rows(mart)


def test_a_new_cost_does_not_restate_the_past(project, built):
    build(project, "update products set cost = cost * 1.1")
    assert project.rows("analytics.daily_sales") == built.rows("analytics.daily_sales")


def test_a_product_that_moves_leaves_its_shipments_where_they_were(project, built):
    build(project, "update products set distribution_center_id = distribution_center_id % 10 + 1")
    assert project.rows("analytics.shipments") == built.rows("analytics.shipments")


@pytest.mark.parametrize(("item_count", "is_net"), [(1, False), (2, True)])
def test_an_order_is_net_while_any_item_is_kept(project, item_count, is_net):
    [(order, item)] = project.sql(
        f"""select order_id, min(id) from thelook_ecommerce.order_items where status = 'Complete'
        group by 1 having count(*) = {item_count} order by 1 limit 1"""
    )
    run = build(project, f"update order_items set status = 'Returned', returned_at = delivered_at where id = {item}")
    assert not run.warned
    found = project.sql(f"select is_net, net_sales > 0 from analytics.orders where order_id = {order}")
    assert found == [(is_net, is_net)]


@pytest.mark.parametrize(("june_items", "june_sessions"), [(1, 2), (2, 1)])
def test_one_purchase_does_not_affect_the_match_of_another(project, june_items, june_sessions):
    statements = ["insert into users (id, created_at) values (9000, '2024-01-01')"]
    for key, (day, items, sessions) in enumerate([("06-10", june_items, june_sessions), ("08-10", 1, 1)], 9000):
        at = f"'2024-{day} 12:00:00'"
        statements += [
            f"""insert into orders (order_id, user_id, status, created_at, num_of_item)
            values ({key}, 9000, 'Processing', {at}, {items})""",
            f"""insert into order_items (id, order_id, user_id, product_id, status, created_at, sale_price)
            select {key}0 + range, {key}, 9000, 1, 'Processing', {at}, 10 from range({items})""",
            f"""insert into events (id, user_id, session_id, sequence_number, created_at, event_type, uri)
            select {key}00 + range, 9000, '{day}/' || range // 2, range % 2, {at},
            ['product', 'purchase'][range % 2 + 1], '/product/1' from range({sessions * 2})""",
        ]
    build(project, ";".join(statements))
    august = "select session_id from analytics.order_item_attributions where order_item_id = 90010"
    assert project.value(august) == "08-10/0"


def test_a_collapse_in_the_share_attributed_fails(project):
    change(project, "update events set uri = replace(uri, '/product/', '/p/') where id % 20 > 0")
    assert project.fails(*BUILD).failed == {"order_item_attributions_mostly_have_a_session"}


def test_the_case_of_an_event_type_does_not_matter(project, built):
    assert not build(project, "update events set event_type = upper(event_type) where id % 2 = 0").warned
    assert project.rows("analytics.daily_funnels") == built.rows("analytics.daily_funnels")


def test_a_home_that_is_nowhere_has_no_distance(project):
    build(project, "update users set latitude = 'nan' where id % 2 = 0")
    assert project.sql(
        """select distinct customer_id % 2, distance_km is null, isnan(distance_km) is true
        from analytics.shipments order by 1"""
    ) == [(0, True, False), (1, False, False)]


@pytest.mark.parametrize(
    ("oddity", "warning"),
    [
        ("update events set event_type = 'wishlist' where event_type = 'home'", "stg_ecommerce__events_type_is_known"),
        ("update events set traffic_source = 'Podcast' where traffic_source = 'Email'", "daily_funnels_have_a_known"),
        ("update order_items set sale_price = sale_price * 100 where id = 5", "assert_amounts_are_near_the_catalogue"),
        ("update inventory_items set cost = cost * 100", "assert_amounts_are_near_the_catalogue"),
        ("update products set retail_price = cost - 1 where id = 5", "products_sell_at_or_above_cost"),
        (
            """update events set uri = '/p' where event_type = 'product'
            and created_at > (select created_at from orders order by 1 desc limit 1 offset 100)""",
            "order_item_attributions_lately_have_a_session",
        ),
        (
            """insert into orders (order_id, user_id, status, created_at, num_of_item)
            values (9000, 1, 'Processing', current_date + 30, 0)""",
            "stg_ecommerce__orders_are_in_the_past",
        ),
    ],
    ids=lambda value: value[:50],
)
def test_an_oddity_builds_with_a_warning_that_names_it(project, oddity, warning):
    run = build(project, oddity)
    [name] = [name for name in run.warned if name.startswith(warning)]
    assert re.search(rf"{name} warned on \d+ row\(s\), such as:\n +\w+ = \w+", run.output)


def test_the_packages_warn_of_an_age_of_stock_that_never_leaves_and_of_a_missing_day(empty, has_packages):
    if not has_packages:
        pytest.skip("the dbt packages are not installed")
    run = build(
        empty.sample(now=datetime.now(UTC).isoformat()),
        """update users set age = 200 where id = 1; update inventory_items set sold_at = null;
        insert into orders (order_id, user_id, status, created_at, num_of_item)
        select 9000 + range, (select arg_min(id, created_at) from users), 'Processing',
        current_date - 1 - range::int % 60, 0 from range(12000) where range % 60 != 9""",
    )
    assert run.warned >= {
        "customers_have_a_human_age",
        "daily_sales_have_the_usual_volume",
        "inventory_items_leave_about_as_often_as_items_sell",
    }


def test_an_empty_trial_can_be_repeated(empty):
    empty.sample()
    for _ in range(2):
        empty.dbt("build", "--empty")
