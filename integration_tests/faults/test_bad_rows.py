"""Faults planted in the source. A named test fails, and the marts that read them do not change."""

import json
import re

import pytest

from integration_tests.event_scenarios import Events
from integration_tests.project import Project

NAN, INFINITY = "'nan'::double", "'inf'::double"
AN_ORDER = "order_id = (select min(order_id) from orders where status = '{}')"


def repeat(table, key="id"):
    return f"insert into {table} from {table} where {key} = 5"


def change(table, assignment, where="id = 5"):
    return f"update {table} set {assignment} where {where}"


# What goes wrong: the SQL that plants it, and the start of the name of a test that must fail.
BAD_ROWS = {
    "a repeated item": (repeat("order_items"), "primary_key_stg_ecommerce__order_items"),
    "a repeated order": (repeat("orders", "order_id"), "primary_key_stg_ecommerce__orders"),
    "a repeated event": (repeat("events"), "primary_key_stg_ecommerce__events"),
    "a repeated product": (repeat("products"), "primary_key_stg_ecommerce__products"),
    "a repeated user": (repeat("users"), "primary_key_stg_ecommerce__users"),
    "a repeated stock unit": (repeat("inventory_items"), "primary_key_stg_ecommerce__inventory_items"),
    "a repeated center": (repeat("distribution_centers"), "primary_key_stg_ecommerce__distribution_centers"),
    "an item with no id": (change("order_items", "id = null"), "primary_key_stg_ecommerce__order_items"),
    "an event with no id": (change("events", "id = null"), "primary_key_stg_ecommerce__events"),
    "an item with no product": (change("order_items", "product_id = null"), "stg_ecommerce__order_items_are_whole"),
    "an order with no time": (change("orders", "created_at = null", "order_id = 5"), "stg_ecommerce__orders_are_whole"),
    "an unknown item status": (change("order_items", "status = 'Lost'"), "stg_ecommerce__order_items_are_whole"),
    "an unknown order status": (
        change("orders", "status = 'returned'", "order_id = 5"),
        "stg_ecommerce__orders_are_whole",
    ),
    "a negative price": (change("order_items", "sale_price = -1"), "stg_ecommerce__order_items_are_whole"),
    "a price that is no number": (change("order_items", f"sale_price = {NAN}"), "stg_ecommerce__order_items_are_whole"),
    "an infinite list price": (change("products", f"retail_price = {INFINITY}"), "ecommerce_products_have_sound"),
    "a cost that is no number": (change("products", f"cost = {NAN}"), "ecommerce_products_have_sound_prices"),
    "a negative stock cost": (change("inventory_items", "cost = -2"), "ecommerce_inventory_items_are_whole"),
    "a return with no time": (
        change("orders", "returned_at = null", AN_ORDER.format("Returned")),
        "stg_ecommerce__orders_are_whole",
    ),
    "a shipped item with no time": (
        change("order_items", "shipped_at = null", AN_ORDER.format("Shipped")),
        "stg_ecommerce__order_items_are_whole",
    ),
    "a delivery before shipping": (
        change("orders", "delivered_at = created_at", AN_ORDER.format("Complete")),
        "stg_ecommerce__orders_are_whole",
    ),
    "an item delivered before it shipped": (
        change("order_items", "delivered_at = shipped_at - interval 1 hour", AN_ORDER.format("Complete")),
        "stg_ecommerce__order_items_are_whole",
    ),
    "an item shipped before its order": (
        change("order_items", "shipped_at = '2010-01-01'", AN_ORDER.format("Shipped")),
        "assert_items_agree_with_their_orders",
    ),
    "an item that came back and is kept": (
        change("order_items", "returned_at = delivered_at", AN_ORDER.format("Complete")),
        "stg_ecommerce__order_items_are_whole",
    ),
    "a cancelled order with sold items": (
        change("orders", "status = 'Cancelled', shipped_at = null", AN_ORDER.format("Shipped")),
        "assert_items_agree_with_their_orders",
    ),
    "a returned order with no returned item": (
        change("orders", "status = 'Returned', returned_at = delivered_at", AN_ORDER.format("Complete")),
        "assert_items_agree_with_their_orders",
    ),
    "a kept order that came back": (
        change("orders", "returned_at = delivered_at", AN_ORDER.format("Complete")),
        "assert_items_agree_with_their_orders",
    ),
    "a center off the earth": (change("distribution_centers", "latitude = 999"), "int_distribution_centers_are_on"),
    "a center nowhere": (change("distribution_centers", f"longitude = {NAN}"), "int_distribution_centers_are_on"),
    "a user with no time": (change("users", "created_at = null"), "stg_ecommerce__users_are_whole"),
    "an event with no session": (change("events", "session_id = null"), "stg_ecommerce__events_have_a_session"),
    "an event with a blank session": (change("events", "session_id = ' '"), "stg_ecommerce__events_have_a_session"),
}
# Faults that `partial_source` turns into warnings.
BROKEN_REFERENCES = {
    "a missing order": ("delete from orders where order_id = 50", "refers_to_stg_ecommerce__order_items_order_id"),
    "a missing item": ("delete from order_items where id = 160", "assert_orders_match_their_items"),
    "a missing user": (
        "delete from users where id = (select user_id from orders where order_id = 170)",
        "refers_to_stg_ecommerce__orders_customer_id",
    ),
    "a missing product": (
        "delete from products where id = (select product_id from order_items where id = 280)",
        "refers_to_stg_ecommerce__order_items_product_id",
    ),
    "a missing stock unit": (
        "delete from inventory_items where id = (select inventory_item_id from order_items where id = 390)",
        "refers_to_stg_ecommerce__order_items_listed_inventory_item_id",
    ),
    "a missing center": (
        "delete from distribution_centers where id = 3",
        "refers_to_stg_ecommerce__products_distribution_center_id",
    ),
    "a product in no center": (
        change("products", "distribution_center_id = 77"),
        "refers_to_stg_ecommerce__products_distribution_center_id",
    ),
    "stock in no center": (
        change("inventory_items", "product_distribution_center_id = 77"),
        "refers_to_stg_ecommerce__inventory_items_distribution_center_id",
    ),
    "an event of no user": (change("events", "user_id = -1"), "refers_to_stg_ecommerce__events_customer_id"),
    "another customer's item": (change("order_items", "user_id = user_id % 7 + 1"), "assert_orders_match_their_items"),
    "no purchase events": (
        change("events", "event_type = 'cancel'", "event_type = 'purchase'"),
        "assert_most_items_have_a_purchase",
    ),
}
GENERATIONS = {
    "events": "assert_most_items_have_a_purchase_event",
    "inventory_items": "assert_items_match_their_stock",
    "order_items": "assert_orders_match_their_items",
    "orders": "assert_orders_match_their_items",
    "users": "assert_orders_follow_sign_up",
}
TIMES = {
    "events": ["created_at"],
    "inventory_items": ["created_at", "sold_at"],
    "order_items": ["created_at", "shipped_at", "delivered_at", "returned_at"],
    "orders": ["created_at", "shipped_at", "delivered_at", "returned_at"],
    "users": ["created_at"],
}
BUILD = ("build", "--exclude-resource-type", "unit_test")


@pytest.fixture(scope="module")
def next_generation(tmp_path_factory):
    return Project.create(tmp_path_factory.mktemp("next_generation")).sample(seed=2).warehouse


@pytest.fixture(scope="module")
def good_marts(built, marts):
    return {mart.alias: built.rows(f"analytics.{mart.alias}") for mart in marts}


def swap(tables, warehouse):
    return f"attach '{warehouse}' as other (read_only);" + "".join(
        f"create or replace table {table} as from other.thelook_ecommerce.{table};" for table in tables
    )


def changed_marts(project, good_marts):
    return {mart for mart, rows in good_marts.items() if project.rows(f"analytics.{mart}") != rows}


def assert_stopped(project, good_marts, fault, test):
    """The test names the rows, and each mart that is built from all the tables that it compares stays as it was."""
    project.sql(f"use thelook_ecommerce; {fault}")
    run = project.fails(*BUILD)
    failed = [r.node for r in run.results if r.node.name.startswith(test) and f"{r.node.name} failed on" in run.output]
    assert failed, run.failed
    nodes = json.loads((project.root / "target/manifest.json").read_text())["child_map"]

    def below(node):
        return {node}.union(*map(below, nodes[node]))

    tested = set(failed[0].depends_on.nodes)
    models = {node for node in set.intersection(*map(below, tested)) - tested if node.startswith("model.")}
    readers = {node.split(".")[2] for node in models}
    assert readers & good_marts.keys()
    assert not readers & run.built
    # A view stores nothing, and shows whichever of its own parents were built.
    views = {name for (name,) in project.sql("select view_name from duckdb_views() where schema_name = 'analytics'")}
    assert not (readers - views) & changed_marts(project, good_marts)
    return run


@pytest.mark.parametrize("name", BAD_ROWS)
def test_a_bad_row_changes_no_mart(project, good_marts, name):
    assert_stopped(project, good_marts, *BAD_ROWS[name])
    assert not changed_marts(project, good_marts)


@pytest.mark.parametrize("name", BROKEN_REFERENCES)
def test_no_mart_is_built_from_tables_that_disagree(project, good_marts, name):
    assert_stopped(project, good_marts, *BROKEN_REFERENCES[name])


@pytest.mark.parametrize("table", GENERATIONS)
def test_no_mart_is_built_from_two_generations(project, good_marts, next_generation, table):
    assert_stopped(project, good_marts, swap([table], next_generation), GENERATIONS[table])


@pytest.mark.parametrize("day", ["1970-01-01", "1989-12-31", "9999-12-31"])
def test_a_stray_date_in_any_column_is_named_and_changes_no_mart(project, good_marts, day):
    for table, columns in TIMES.items():
        key = "order_id" if table == "orders" else "id"
        for number, column in enumerate(columns, 1):
            project.sql(f"update thelook_ecommerce.{table} set {column} = '{day}' where {key} = {number}")
    run = project.fails(*BUILD)
    for table, columns in TIMES.items():
        [report] = re.findall(rf"ecommerce_+{table}_are_whole failed on.*?What to do", run.output, re.DOTALL)
        assert sorted(re.findall(r"id = (\d+), .*_is_plausible", report)) == [str(n + 1) for n in range(len(columns))]
    assert not changed_marts(project, good_marts)


def test_the_failure_names_the_row_and_each_rule_that_it_breaks(project, good_marts):
    fault = change("order_items", "sale_price = -1, product_id = null")
    run = assert_stopped(project, good_marts, fault, "stg_ecommerce__order_items_are_whole")
    assert "order_item_id = 5, broken_rule = has_a_product and price_is_finite_and_not_negative" in run.output


def test_a_whole_new_generation_builds(project, next_generation):
    project.sql(f"use thelook_ecommerce; {swap(GENERATIONS, next_generation)}")
    project.dbt(*BUILD)
    assert Events(project).is_right()


def test_partial_source_lets_broken_references_through_and_nothing_else(project):
    project.sql("use thelook_ecommerce;" + ";".join(fault for fault, _ in BROKEN_REFERENCES.values()))
    run = project.dbt(*BUILD, partial_source=True)
    assert all(any(name.startswith(test) for name in run.warned) for _, test in BROKEN_REFERENCES.values())
    assert project.value("select sum(gross_sales) from analytics.daily_sales") == project.value(
        "select sum(sale_price::decimal(18, 2)) from thelook_ecommerce.order_items"
    )

    project.sql("use thelook_ecommerce;" + ";".join(fault.replace("= 5", "= 6") for fault, _ in BAD_ROWS.values()))
    assert not project.fails(*BUILD, partial_source=True).built & {"order_items", "events", "products"}


def test_an_event_with_no_time_only_warns(project):
    project.sql("update thelook_ecommerce.events set created_at = null where id = 5")
    assert project.dbt(*BUILD).warned == {"events_have_a_time"}
    assert Events(project).is_right()
