"""Faults planted in the models. For each, a named dbt test fails."""

import pytest

from integration_tests.event_scenarios import SCENARIOS, Events

PRICED, FIRST_ORDER = "int_order_items_priced.sql", "int_orders_with_first_order.sql"
MONEY, FIRST_ORDER_TEST = "money_columns_follow_the_status", "days_since_first_order_counts_whole_days"
PRICING = (MONEY, "a_sale_is_dated", "cost_and_center")

# What goes wrong: the file, its right and its wrong text, and the start of the name of a test that must fail.
# dbt skips a model's other unit tests once one fails, in no fixed order, so a fault that two catch names both.
BAD_LOGIC = {
    "returns counted as revenue": ("is_net.sql", "('Cancelled', 'Returned')", "('Cancelled')", MONEY),
    "cost charged on cancelled items": (
        PRICED,
        "then unit_cost else 0",
        "then unit_cost else unit_cost",
        MONEY,
    ),
    "an unknown cost taken as zero": (PRICED, "then unit_cost", "then coalesce(unit_cost, 0)", PRICING),
    "today's cost charged on old sales": (PRICED, "else units.cost end", "else products.cost end", "cost_and_center"),
    "an order net by its own status": ("orders.sql", "order_totals.has_net_item, ", "", "an_order_is_net"),
    "a region as exact as a home": ("stg_ecommerce__users.sql", "floor(latitude) + 0.5", "latitude", "a_region_hides"),
    "a query string kept": ("stg_ecommerce__events.sql", "page_path as uri", "uri", "a_uri_says_nothing"),
    "later orders scored": ("customer_scores.sql", "<= today.as_of_date", "is not null", "equal_values_get_equal"),
    "a join that fans out": (PRICED, "product_id = products.product_id", "product_id <= products.product_id", PRICING),
    "a join that drops items": (PRICED, "left join products", "inner join products", PRICING),
    "a sale dated by its item": (PRICED, "coalesce(orders.ordered_at, ", "coalesce(", "a_sale_is_dated_by_its_order"),
    "money cut off, not rounded": ("to_money.sql", "'round(try_cast(", "'trunc(try_cast(", "money_is_rounded_once"),
    "price read as cost": ("stg_ecommerce__products.sql", "('cost')", "('retail_price')", "money_is_rounded_once"),
    "the lowest id taken as the first order": (FIRST_ORDER, "ordered_at, order_id)", "order_id)", FIRST_ORDER_TEST),
    "days rounded up": ("whole_days_between.sql", "trunc(", "ceil(", FIRST_ORDER_TEST),
    "a filter that loses items": (
        "order_items.sql",
        "\nfrom order_items",
        "\nfrom order_items where sale_price > 10",
        "order_items_hold_every_cent",
    ),
    "orders joined to the customer's items": (
        "orders.sql",
        "orders.order_id = order_items.order_id",
        "orders.customer_id = order_items.customer_id",
        ("an_order_is_net", "orders_reconcile_with_order_items"),
    ),
    "a total that skips unknown costs": (
        "sum_if_known.sql",
        "count({{ amount }}) = count({{ present }})",
        "true",
        "daily_sales_has_every_day",
    ),
    "sales on the wrong day": (
        "daily_sales.sql",
        "= order_items.order_date",
        "= order_items.order_date - 1",
        "daily_sales_has_every_day",
    ),
    "quiet days left out": (
        "daily_sales.sql",
        "left join order_items",
        "inner join order_items",
        "daily_sales_has_every",
    ),
    "every order a new customer": ("daily_sales.sql", "order_number = 1", "order_number >= 1", "daily_sales_has_every"),
    "event days in local time": (
        "stg_ecommerce__events.sql",
        "cast(created_at as date)",
        "cast(created_at + interval 9 hour as date)",
        "event_date_is_the_utc_day",
    ),
    "some events lost": (
        "events.sql",
        "        from events\n",
        "        from events where event_type != 'cancel'\n",
        "events_hold_every_source_row",
    ),
    "a dropped filter on product views": (
        "stg_ecommerce__events.sql",
        "page_type = 'product' and ",
        "",
        "only_a_product_view_has_a_product",
    ),
    "returned units counted as sold": ("products.sql", "case when is_net then 1 end", "*", "units_sold_are_net"),
    "a dropped filter on opened centers": (
        "int_distribution_centers.sql",
        "where open_centers.distribution_center_id is null",
        "",
        "source_wins_over_a_planned_center",
    ),
    "deletions shown as versions": ("select_versions.sql", " where dbt_is_deleted = 'False'", "", "a_deletion_is_no"),
    "ties split between scores": ("quintile_score.sql", "rank()", "row_number()", "equal_values_get_equal_scores"),
    "now taken from a future order": ("int_as_of_date.sql", "where ordered_at <= current_timestamp", "", "now_is_the"),
    "users without orders dropped": ("customers.sql", "left join buyers", "inner join buyers", "every_user_is_a"),
    "orders counted as customers": ("monthly_cohorts.sql", "count(distinct ", "count(", "cohorts_have_every_month"),
    "a session's source from its last event": (
        "sessions.sql",
        "'traffic_source', 'step",
        "'traffic_source', '-step",
        "a_session_is_whole",
    ),
    "a session dated by its end": (
        "sessions.sql",
        "'sessions.started_at'",
        "'sessions.ended_at'",
        "a_session_is_whole",
    ),
    "carts counted as purchases": ("daily_funnels.sql", "when has_purchase", "when has_cart", "each_step_counts"),
    "a session used twice": (
        "order_item_attributions.sql",
        "lag(session_id) over",
        "max(session_id) over",
        "unique_order_item_attributions_session_id",
    ),
    "a purchase matched at any time": ("is_purchase_of.sql", "between 0 and 180", ">= 0", "each_item_gets_its_own"),
    "tied sales sharing a unit": (
        "inventory_items.sql",
        "and sold_units.tie_number = sales.tie_number",
        "",
        "the_sold_unit_is_not",
    ),
    "stock pooled between centers": (
        "daily_inventories.sql",
        "partition by distribution_center_id ",
        "",
        "opening_stock_is_yesterdays",
    ),
    "shipping timed from the item": (
        "shipments.sql",
        "'orders.ordered_at'",
        "'order_items.created_at'",
        "shipments_are",
    ),
    "degrees taken as radians": ("great_circle_km.sql", "(acos(-1) / 180)", "1", "shipments_are_timed"),
    "contacts outside the sensitive schema": (
        "customer_contacts.sql",
        "schema='sensitive'",
        "schema=none",
        "assert_personal_data_stays",
    ),
}


@pytest.mark.parametrize("name", BAD_LOGIC)
def test_bad_logic_fails_a_named_test(project, name):
    file, right, wrong, test = BAD_LOGIC[name]
    project.edit(file, right, wrong)
    run = project.fails("build")

    def named(tests):
        return [name for name in tests if name.startswith(test)]

    # When a unit test fails, dbt skips the other unit tests of its model, and their order varies from run to run.
    unit_tests = {result.node.name for result in run.results if result.node.resource_type == "unit_test"}
    if not named(run.names("fail")) and unit_tests & run.failed and (skipped := named(unit_tests & run.skipped)):
        run = project.fails("test", "--select", *skipped)
    assert named(run.names("fail")), run.failed


def test_a_data_test_holds_gross_to_net(project):
    project.edit("is_net.sql", "'Returned')", "'Returned', 'Processing')")
    assert project.fails("build", "--exclude-resource-type", "unit_test").failed == {"order_items_add_up"}


def test_one_unknown_cost_hides_no_fault_on_other_days(project):
    sold = "select min(inventory_item_id) from order_items where status = 'Complete'"
    project.sql(
        f"""use thelook_ecommerce; update inventory_items set cost = null where id = ({sold});
        update products set cost = null where id = (select product_id from inventory_items where cost is null)"""
    )
    project.edit("daily_sales.sql", "daily_money.gross_profit", "(gross_profit * 2)::decimal(18, 2) as gross_profit")
    run = project.fails("build", "--exclude-resource-type", "unit_test")
    assert run.failed == {"daily_sales_reconcile_with_order_items"}


@pytest.mark.parametrize(
    ("damage", "problem"),
    [
        ("set dbt_valid_to = null", "several_current_versions"),
        ("set dbt_valid_to = dbt_valid_to + interval 1 hour", "overlaps_the_next"),
        ("set dbt_valid_to = dbt_valid_from", "ends_before_it_begins"),
    ],
)
def test_damaged_history_fails_its_test(project, damage, problem):
    project.sql("update thelook_ecommerce.products set name = 'Renamed' where id = 1")
    project.dbt("snapshot")
    project.sql(f"update analytics.products_snapshot {damage} where dbt_valid_to is not null")
    run = project.fails("build", "--select", "product_history")
    assert run.failed == {"product_history_is_sound"}
    assert problem in run.output


@pytest.mark.parametrize("name", SCENARIOS)
def test_the_usual_filter_fails_each_scenario(project, name):
    project.edit("events.sql", "**by_day(", "meta=by_day(")
    usual = "occurred_at > (select max(occurred_at) from {{ this }})"
    project.edit("events.sql", "{{ in_changed_partition('hashed') }}", usual)
    project.edit("events.sql", "cluster_by", "on_schema_change='fail', incremental_strategy='append', cluster_by")
    assert not Events(project).survives(SCENARIOS[name])
