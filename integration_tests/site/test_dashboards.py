"""`make dashboards` and `make explore`: the figures on the boards, and the pages in a browser."""

import json
import re
from collections import Counter
from datetime import UTC, date
from urllib.parse import urlencode
from zoneinfo import ZoneInfo

import pytest
import yaml
from metricflow.engine.metricflow_engine import MetricFlowQueryRequest
from playwright.sync_api import expect

from integration_tests.metric_queries import load_engine
from integration_tests.project import ROOT
from integration_tests.site.commands import MARKUP, copy_of, make, run, serving
from scripts.dashboards import NOT_BOARDS

BOARDS = {
    path.stem: yaml.safe_load(path.read_text())
    for path in sorted((ROOT / "charts").glob("*.yml"))
    if path.stem not in NOT_BOARDS
}
HEADLINES = {
    chart["query"]: chart["value"]
    for board in BOARDS.values()
    for chart in board["charts"].values()
    if chart.get("template") == "headline"
}
DIMENSIONS = {
    "country": "customer__country",
    "category": "product__category",
    "channel": "customer__acquisition_channel",
}
UNFILTERED = {"stock_headline", "visit_headline"}
RAW_NET_SALES = """
    select sum(round(sale_price, 2)) from thelook_ecommerce.order_items as items
    inner join thelook_ecommerce.orders using (order_id)
    inner join thelook_ecommerce.users on users.id = orders.user_id
    inner join thelook_ecommerce.products on products.id = items.product_id
    where items.status not in ('Cancelled', 'Returned') and strftime(orders.created_at, '%Y-%m') like '{}' and {}
"""
SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll('svg text')]
    .filter(text => text.textContent.trim()).map(text => [getComputedStyle(text).fontSize, text.getScreenCTM()])
    .map(([size, scale]) => parseFloat(size) * Math.hypot(scale.a, scale.b)))"""


def render(project, kind, *options, boards=BOARDS):
    """dbt-charts exits with an error if any chart has one."""
    paths = [f"charts/{board}.yml" for board in boards]
    done = run(
        project, ".venv/bin/dct", "--no-send-anonymous-usage-stats", "render", *paths, "--format", kind, *options
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def query_rows(project, boards=BOARDS, **filters):
    output = render(project, "data", *(f"--var={name}={value}" for name, value in filters.items()), boards=boards)
    return {name: query["rows"] for line in output.splitlines() for name, query in json.loads(line)["queries"].items()}


def page_of(project, name):
    return (project.root / "target" / "dashboards" / f"{name}.html").as_uri()


def words(page):
    return " ".join(page.locator("body").inner_text().split())


def texts(project, visit):
    """What each board says, drawn afresh."""
    render(project, "html", "--output", "target/dashboards/{stem}.html")
    return {board: words(visit(page_of(project, board))) for board in BOARDS}


def raw_net_sales(project, month, where="true"):
    return project.value(RAW_NET_SALES.format(month, where))


@pytest.fixture(scope="module")
def engine(drawn):
    return load_engine(drawn)


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("width", [1400, 390])
def test_a_board_is_whole_readable_and_dated_and_fetches_nothing(drawn, visit, board, width):
    assert (drawn.root / "target" / "dashboards" / f"{board}.png").read_bytes().startswith(b"\x89PNG")
    page = visit(page_of(drawn, board), width)
    page.wait_for_url(page_of(drawn, board if width > 390 else f"{board}.phone"))
    text = words(page)
    for chart in BOARDS[board]["charts"].values():
        if chart["type"] == "callout":
            assert chart["message"] not in text
        else:
            assert re.sub(r"{{.*}}", "May 2025", chart["title"]) in text
    assert re.search(r"Data up to 2025-06-30 ?\. The data is made up", text)
    assert not re.findall(r"ERR-|…|partial|\d ?(?:k|K|M|mn)\b", text)
    assert page.evaluate(SMALLEST_TEXT) >= 9.5
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    expect(page.locator("a[href^='?']")).to_have_count(0)


def test_the_index_and_each_board_link_to_every_board(drawn, visit):
    page = visit(page_of(drawn, "index"))
    for name, board in BOARDS.items():
        page.locator("nav").get_by_role("link", name=board["title"]).click()
        expect(page).to_have_url(page_of(drawn, name))
    page.get_by_role("link", name="All dashboards").click()
    expect(page.locator("main a")).to_have_count(len(BOARDS))


def test_sales_lead_with_the_last_full_month_and_its_changes(drawn, visit):
    now, month, year = (raw_net_sales(drawn, month) for month in ["2025-05", "2025-04", "2024-05"])
    text = words(visit(page_of(drawn, "sales"))).replace("\N{MINUS SIGN}", "-")
    assert (
        f"Net sales ${now:,.0f} {now / month - 1:+,.1%} on month before {now / year - 1:+,.1%} on year before" in text
    )
    assert f"${raw_net_sales(drawn, '2025-05', 'country = $$China$$'):,.0f}" in text


def test_names_stay_text(drawn, visit):
    assert "<script>alert" not in (drawn.root / "target/dashboards/sales.html").read_text()
    expect(visit(page_of(drawn, "sales")).get_by_text(MARKUP, exact=True).first).to_be_visible()


@pytest.mark.skipif("marketing" not in BOARDS, reason="The marketing board is deleted")
def test_cohort_cells_and_buying_visits_are_explained(drawn, visit):
    [(size, share)] = drawn.sql("""
        select count(*), avg(list_contains(months, '2025-05')::int)
        from (select list(strftime(created_at, '%Y-%m')) as months from thelook_ecommerce.orders group by user_id)
        where list_min(months) = '2025-04'
    """)
    text = words(visit(page_of(drawn, "marketing")))
    assert f"Apr 2025 ({size}) {share:.1%}" in text
    assert "a buying visit for each item, not each order" in text


@pytest.mark.parametrize(
    ("filters", "days"),
    [
        ({}, ["2025-05-01 2025-05-31", "2025-04-01 2025-04-30", "2024-05-01 2024-05-31"]),
        (
            {"period": "2024", "country": "China", "category": MARKUP, "channel": "Search"},
            ["2024-01-01 2024-12-31", "2023-01-01 2023-12-31", "2023-01-01 2023-12-31"],
        ),
    ],
    ids=["as it opens", "filtered"],
)
def test_each_headline_figure_equals_its_metric(drawn, engine, filters, days):
    rows = query_rows(drawn, **filters)
    for query, columns in HEADLINES.items():
        metrics = [column for column in columns if column != "average_hours_to_door"]
        chosen = [name for name in DIMENSIONS if name in filters and query not in UNFILTERED]
        for row, span in zip(rows[query], days, strict=True):
            where = ["{{{{ TimeDimension('metric_time', 'day') }}}} between '{}' and '{}'".format(*span.split())]
            where += [f"{{{{ Dimension('{DIMENSIONS[name]}') }}}} = getvariable('{name}')" for name in chosen]
            request = MetricFlowQueryRequest.create(metric_names=metrics, where_constraints=where)
            sql = "".join(f"set variable {name} = $${filters[name]}$$;" for name in chosen)
            sql += f"select {', '.join(metrics)} from ({engine.explain(request).sql_statement.sql})"
            [expected] = drawn.sql(sql) or [[None] * len(metrics)]
            assert row["comparison"] != "current" or all(expected), query
            actual = [float(row[metric] or 0) for metric in metrics]
            assert actual == pytest.approx([float(value or 0) for value in expected]), (query, span)


def test_the_figures_without_a_headline_metric_equal_the_raw_data(drawn):
    rows = query_rows(drawn, ["operations", "sales"])
    [(hours, units)] = drawn.sql("""
        select avg(epoch(items.delivered_at - orders.created_at)) / 3600, count(items.delivered_at)
        from thelook_ecommerce.order_items as items inner join thelook_ecommerce.orders using (order_id)
        where strftime(items.shipped_at, '%Y-%m') = '2025-05'
    """)
    assert rows["delivery_headline"][0]["average_hours_to_door"] == pytest.approx(hours, abs=0.001)
    assert sum(row["units"] for row in rows["door_days"]) == units

    first = (
        "orders.created_at {} (select min(created_at) from thelook_ecommerce.orders as o where o.user_id = users.id)"
    )
    may = {row["customers"]: float(row["net_sales"]) for row in rows["sales_by_month"] if row["month"] == "2025-05-01"}
    signs = {"New": "=", "Returning": ">"}
    assert may == pytest.approx({k: float(raw_net_sales(drawn, "2025-05", first.format(v))) for k, v in signs.items()})


def test_a_users_own_partial_shop_on_a_chosen_day(drawn, visit, tmp_path):
    project = copy_of(drawn, tmp_path / "project")
    project.sql("""
        update analytics.distribution_centers set distribution_center_name = 'Depot ' || distribution_center_id;
        truncate analytics.daily_inventories;
    """)
    views = ["as_of_dates", "dashboard_notes", "reporting_periods"]
    project.dbt("run", "--select", *views, as_of_date="2025-03-30", partial_source=True)
    said = texts(project, visit)
    for text in said.values():
        assert re.search(r"Data up to 2025-03-30 ?\. The source is partial", text)
        assert "in Feb 2025" in text
        assert not re.findall("theLook|generator", text)
    assert "The source has no inventory items" in said["operations"]
    assert "Units in stock" not in said["operations"]
    assert project.sql(
        "select first_date, last_date from analytics.reporting_periods where period_name = 'Q1 2025 so far' order by 1"
    ) == [
        (date(2024, 1, 1), date(2024, 3, 30)),
        (date(2024, 10, 1), date(2024, 12, 30)),
        (date(2025, 1, 1), date(2025, 3, 30)),
    ]


@pytest.mark.parametrize("zone", ["America/Los_Angeles", "Pacific/Chatham"])
def test_days_and_months_are_those_of_the_business_time_zone(drawn, tmp_path, zone):
    project = copy_of(drawn, tmp_path / "project")
    project.dbt("run", business_time_zone=zone, as_of_date="2025-04-15")  # Both clocks changed in the 45 days before.
    times = project.sql("select created_at from thelook_ecommerce.orders")
    days = Counter(str(time.replace(tzinfo=UTC).astimezone(ZoneInfo(zone)).date()) for (time,) in times)
    rows = query_rows(project, ["sales"])
    shown = {row["order_date"][:10]: row["orders"] for row in rows["orders_by_day"]}
    assert shown == {day: count for day, count in days.items() if "2025-03-02" <= day <= "2025-04-15"}
    assert rows["sales_headline"][0]["order_count"] == sum(n for day, n in days.items() if day.startswith("2025-03"))


def test_one_unknown_cost_makes_its_totals_unknown(drawn, tmp_path):
    project = copy_of(drawn, tmp_path / "project")
    project.sql("""
        update analytics.order_items set gross_profit = null, cost_of_goods = null
        where order_item_id = (
            select arg_max(order_item_id, net_sales) from analytics.order_items
            where strftime(order_date, '%Y-%m') = '2025-05'
        );
        update analytics.daily_inventories set closing_cost = null where distribution_center_id = 1;
    """)
    rows = query_rows(project, ["operations", "sales"])
    assert [row["gross_margin"] is None for row in rows["sales_headline"]] == [True, False, False]
    assert [row["step"] for row in rows["bridge"]] == ["Gross", "Cancelled", "Returned", "Net"]
    assert sum(row["gross_margin"] is None and float(row["net_sales"]) > 0 for row in rows["sales_by_category"]) == 1
    assert rows["stock_headline"][0]["stock_cost"] is None


def test_empty_marts_say_so(drawn, visit, tmp_path):
    project = copy_of(drawn, tmp_path / "project")
    tables = project.sql("select table_name from duckdb_tables() where schema_name = 'analytics'")
    project.sql("".join(f"truncate analytics.{table};" for (table,) in tables))
    for board, text in texts(project, visit).items():
        assert "The source has no orders" in text
        assert all(chart["message"] in text for chart in BOARDS[board]["charts"].values() if "message" in chart)


def test_explore_filters_by_text_and_lists_the_boards_that_are_left(drawn, visit, tmp_path):
    project = copy_of(drawn, tmp_path / "project")
    (project.root / "charts/marketing.yml").unlink(missing_ok=True)
    with serving(project, "explore") as url:
        page = visit(url)
        expect(page.locator("svg a[href^='/']")).to_have_count(2)
        page.locator("svg a[href*='sales']").click()
        page.locator("[data-dbt-variable=country]").click()
        page.get_by_role("option", name="China").click()
        china = raw_net_sales(project, "2025-05", "country = 'China'")
        expect(page.locator("body")).to_contain_text(re.compile(rf"Net sales\s*\${china:,.0f}\s"))

        page.goto(f"{url}sales/?{urlencode({'period': '2024', 'category': MARKUP})}")
        assert f"Net sales ${raw_net_sales(project, '2024-%', f'category = $${MARKUP}$$'):,.0f} " in words(page)
        page.goto(f"{url}sales/?" + urlencode({"country": "x' or 'a' = 'a"}))
        assert "No orders match" in words(page)


def test_without_marts_it_says_what_to_run(drawn, tmp_path):
    project = copy_of(drawn, tmp_path / "project")
    project.warehouse.unlink()
    done = make(project, "dashboards")
    assert done.returncode != 0
    assert "run `make build`" in done.stderr


def test_each_exposure_links_to_its_board_and_depends_on_its_refs():
    def refs(name):
        return set(re.findall(r"ref\('\w+'\)", (ROOT / "charts" / f"{name}.yml").read_text()))

    exposures = yaml.safe_load((ROOT / "models" / "_exposures.yml").read_text())["exposures"]
    assert {exposure["name"]: (exposure["url"], set(exposure["depends_on"])) for exposure in exposures} == {
        f"{board}_dashboard": (f"dashboards/{board}.html", refs(board) | refs("meta")) for board in BOARDS
    }
