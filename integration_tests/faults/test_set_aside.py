"""`set_aside` and `erased_customers`."""

import re

import pytest
import yaml

from integration_tests.faults.test_bad_rows import BAD_ROWS, BROKEN_REFERENCES, BUILD
from integration_tests.untidy.figures import cents

FAULTS = BAD_ROWS | BROKEN_REFERENCES
NAMES = ["a negative price", "a repeated order", "an event with no id", "a cost that is no number", "a missing user"]
NAMES += ["a negative stock cost", "a center off the earth", "a user with no time", "a cancelled order with sold items"]


def gross(project, where="true"):
    prices = project.sql(f"select sale_price from thelook_ecommerce.order_items where {where}")
    return sum(cents(price) for (price,) in prices)


@pytest.mark.parametrize("name", NAMES)
def test_the_line_that_a_failure_prints_makes_the_build_pass(project, name):
    project.sql(f"use thelook_ecommerce; {FAULTS[name][0]}")
    [line] = re.findall(r"^  set_aside: .*", project.fails(*BUILD).output, re.MULTILINE)
    project.edit("dbt_project.yml", "  set_aside: {}", line)
    run = project.dbt(*BUILD)
    assert "Set aside: {" in run.output
    assert not run.warned

    # Only an order or an item takes a sale with it.
    rows = yaml.safe_load(line)["set_aside"]
    orders, items = rows.get("orders", []), rows.get("order_items", [])
    kept = f"not list_contains({orders}, order_id) and not list_contains({items}, id)"
    assert project.value("select sum(gross_sales) from analytics.daily_sales") == gross(project, kept)


def test_many_rows_set_aside_are_no_shrunken_source_and_other_faults_still_stop(project):
    rows = {"distribution_centers": list(range(1, 8)), "orders": list(range(1, 200)), "order_items": [400]}
    project.dbt(*BUILD, set_aside=rows)
    assert project.value("select min(order_id) from analytics.order_items") == 200

    project.sql(
        "use thelook_ecommerce; delete from order_items where id = 401; update events set user_id = -1 where id = 5"
    )
    assert project.fails(*BUILD, set_aside=rows).failed == {
        "assert_orders_match_their_items",
        "refers_to_stg_ecommerce__events_customer_id__customer_id__ref_stg_ecommerce__users_",
    }


@pytest.mark.parametrize(
    ("variables", "message"),
    [
        ({"set_aside": {"order": [1]}}, "The tables are distribution_centers, events"),
        ({"set_aside": [1]}, "takes ids by table"),
        ({"set_aside": {"orders": ["1) or (true"]}}, "lists of whole numbers"),
        ({"set_aside": {"orders": 17}}, "lists of whole numbers"),
        ({"erased_customers": "17"}, "lists of whole numbers"),
    ],
)
def test_a_bad_value_is_named(project, variables, message):
    assert message in project.fails("parse", **variables).output


@pytest.mark.parametrize("is_deleted", [False, True])
def test_an_erased_customer_leaves_every_table_and_keeps_their_sales(project, built, manifest, is_deleted):
    [(customer, email, street, latitude)] = project.sql(
        """select id, email || id, street_address || ' only', latitude::text from thelook_ecommerce.users
        where id = (select min(user_id) from thelook_ecommerce.orders where status = 'Complete')"""
    )
    project.sql(
        f"update thelook_ecommerce.users set email = '{email}', street_address = '{street}' where id = {customer}"
    )
    project.dbt("run", "--select", "customer_contacts")
    if is_deleted:
        project.sql(f"delete from thelook_ecommerce.users where id = {customer}")
    assert not project.dbt(*BUILD, erased_customers=[customer]).warned

    tables = project.sql("select table_name from information_schema.tables where table_schema = 'analytics'")
    repeats = {node.alias for node in manifest.nodes.values() if node.config.meta.get("only_repeats_rows")}
    for table in {table for (table,) in tables} - repeats:
        cells = f"unpivot (select columns(*)::text from analytics.{table}) on columns(*)"
        assert not project.sql(f"from ({cells}) where value in ('{email}', '{street}', '{latitude}') limit 1"), table
    [contact] = project.sql(f"from analytics.customer_contacts where customer_id = {customer}")
    assert set(contact) == {customer, None}
    assert project.sql(f"select gross_sales, age, country from analytics.customers where customer_id = {customer}") == [
        (gross(project, f"user_id = {customer}"), None, None)
    ]
    assert project.value(f"select count(distance_km) from analytics.shipments where customer_id = {customer}") == 0
    others = f"(from analytics.customer_contacts where customer_id != {customer})"
    assert project.rows(others) == built.rows(others)


def test_a_user_who_is_deleted_leaves_the_contacts_although_the_build_fails(project):
    customer = project.value("select min(user_id) from thelook_ecommerce.orders")
    project.sql(f"delete from thelook_ecommerce.users where id = {customer}")
    project.fails(*BUILD)
    assert not project.sql(f"from analytics.customer_contacts where customer_id = {customer}")
