"""The customer, marketing and operations marts and the analyses, checked against the raw tables."""

from collections import Counter, defaultdict
from datetime import date

import pytest

from integration_tests.untidy.figures import cents, kilometres, region

PERSONAL = """
    select unnest([email, street_address, first_name || ' ' || last_name, latitude::text, longitude::text]) from users
    union select ip_address from events union select last_name from users"""


def raw(project, query):
    return project.sql(f"use thelook_ecommerce; {query}")


@pytest.fixture(scope="module")
def trips(built):
    """The center's and the position of the home's region, for each shipped item."""
    rows = raw(
        built,
        """select items.id, [centers.latitude, centers.longitude], [users.latitude, users.longitude]
        from order_items as items join users on items.user_id = users.id join products on product_id = products.id
        join distribution_centers as centers on distribution_center_id = centers.id where shipped_at is not null""",
    )
    return {item: (center, region(*home)) for item, center, home in rows}


@pytest.fixture(scope="module")
def analyses(built, tmp_path_factory):
    project = built.copy(tmp_path_factory.mktemp("analyses") / "project")
    compiled = project.dbt("compile", "--select", "path:analyses", "--exclude", "tag:bigquery_only").results
    return {result.node.name: project.sql(result.node.compiled_code) for result in compiled}


def test_no_personal_value_is_in_an_ordinary_mart(built, marts):
    leaking = {
        mart.alias
        for mart in marts
        if raw(
            built,
            f"""from (unpivot (select columns(*)::text from analytics.{mart.alias}) on columns(*))
            where value in ({PERSONAL}) limit 1""",
        )
    }
    assert leaking == {"customer_contacts"}


def test_each_country_has_one_spelling(built):
    spellings = {country for (country,) in raw(built, "select country from users")}
    assert {"Brasil", "Deutschland", "España"} <= spellings
    countries = {country for (country,) in built.sql("select country from analytics.customers")}
    assert countries == spellings - {"Brasil", "Deutschland", "España"} | {"Brazil", "Germany", "Spain"}


def test_recency_is_as_of_a_day_and_no_row_is_filtered(project):
    project.dbt("run", "--select", "customer_scores", "customers", as_of_date="2022-01-01")
    latest = raw(
        project,
        "select user_id, max(created_at::date) filter (created_at < '2022-01-02') from orders group by 1 order by 1",
    )
    assert project.sql(
        "select customer_id, days_since_last_order from analytics.customers where order_count > 0 order by 1"
    ) == [(customer, day and (date(2022, 1, 1) - day).days) for customer, day in latest]
    assert "as_of_date must be a date" in project.fails("parse", as_of_date="'; drop table x --").output


def test_each_item_has_its_own_purchase_session_and_sold_unit(built):
    [(unmatched,)] = raw(
        built,
        """select count(*) from order_items as items
        left join analytics.order_item_attributions as attributed on items.id = attributed.order_item_id
        left join analytics.inventory_items as units on items.id = units.order_item_id
        where items.inventory_item_id - coalesce(units.inventory_item_id, -9) not between 1 and 3
            or not exists (from events where events.session_id = attributed.session_id
                and events.user_id = items.user_id and events.uri = '/product/' || items.product_id)""",
    )
    assert unmatched == 0


def test_distances(built, trips):
    assert dict(built.sql("select order_item_id, distance_km from analytics.shipments")) == {
        item: kilometres(*trip) for item, trip in trips.items()
    }


def test_every_analysis_returns_rows(analyses):
    assert len(analyses) == 7
    # theLook's stock only piles up, so there may be nothing to reorder. test_metrics.py has a shop that is short.
    assert all(rows for name, rows in analyses.items() if name != "what_to_reorder")


def test_best_and_worst_categories(built, analyses):
    profits = Counter()
    for category, price, cost in raw(
        built,
        """select category, sale_price, cost from order_items join products on product_id = products.id
        where status not in ('Cancelled', 'Returned')""",
    ):
        profits[category] += cents(price) - cents(cost)
    assert [(row[1], row[3]) for row in analyses["best_and_worst_categories"] if row[3]] == profits.most_common()


def test_retention_by_channel(built, analyses):
    orders = defaultdict(list)
    for customer, ordered_at in raw(built, "select user_id, created_at from orders order by 2"):
        orders[customer].append(ordered_at)
    today = max(times[-1] for times in orders.values()).date()
    seasoned = [times for times in orders.values() if (today - times[0].date()).days > 365]
    rows = analyses["retention_by_channel"]
    assert sum(row[1] for row in rows) == len(seasoned)
    assert sum(row[2] for row in rows) == sum(len(t) > 1 and (t[1] - t[0]).days < 365 for t in seasoned)


def test_stock_that_does_not_move(built, analyses):
    old = raw(
        built,
        """select product_id from inventory_items
        where sold_at is null and created_at::date < (select max(created_at)::date - 365 from orders)""",
    )
    assert {row[0]: row[3] for row in analyses["stock_that_does_not_move"]} == Counter(id for (id,) in old)


def test_planned_center_savings(analyses, trips):
    plans = {"Denver CO": (39.7392, -104.9903), "Miami FL": (25.7617, -80.191788)}
    assert {row[0]: row[2] for row in analyses["planned_center_savings"]} == {
        name: sum(max(0, kilometres(center, home) - kilometres(plan, home)) for center, home in trips.values())
        for name, plan in plans.items()
    }
