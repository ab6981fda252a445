"""`make docs` and `make docs-static`, seen in a browser."""

import json
import os
import re
import subprocess

import pytest
from playwright.sync_api import expect

from integration_tests.project import NAME, ROOT, Project
from integration_tests.site.commands import copy_of, make, serving
from scripts.docs_site import explain, inline
from scripts.packages import PACKAGES

GRAPH_NODES = """() => [...document.querySelectorAll('div')].find(div => div._cyreg)?._cyreg.cy.nodes()
    .map(node => [node.data('label'), node.style('background-color')]) ?? []"""


def settings(project, warehouse=None):
    """The checkout's own commands, kept away from its profile, warehouse and target folder."""
    return os.environ | {
        "DBT_LOG_PATH": str(project.root / "logs"),
        "DBT_PROFILES_DIR": str(project.root),
        "DBT_TARGET_PATH": str(project.root / "site"),
        "DUCKDB_PATH": str(warehouse or project.warehouse),
    }


def make_static(project, copy, warehouse=None):
    command = ["make", "docs-static"]
    done = subprocess.run(command, cwd=ROOT, env=settings(project, warehouse), capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "WARNING" not in done.stdout
    (project.root / "site/static_index.html").rename(copy)
    return done.stdout


@pytest.fixture(scope="module")
def shop(browser, tmp_path_factory):
    project = Project.create(tmp_path_factory.mktemp("shop")).sample()
    project.dbt("build", "--select", "+orders", "--exclude-resource-types", "test", "unit_test")
    return project


@pytest.fixture(scope="module")
def static_file(shop, tmp_path_factory):
    path = tmp_path_factory.mktemp("hosted") / "index.html"
    assert "make build" not in make_static(shop, path)
    return path


@pytest.fixture(scope="module")
def site(drawn, tmp_path_factory):
    """A project that has kept only one of its boards."""
    project = copy_of(drawn, tmp_path_factory.mktemp("site") / "project")
    for board in ["marketing", "sales"]:
        (project.root / f"charts/{board}.yml").unlink(missing_ok=True)
    return project


@pytest.fixture(scope="module")
def served(site):
    with serving(site, "docs") as url:
        yield url


def see_overview(page):
    expect(page.get_by_role("heading", name="Where to start")).to_be_visible()
    menu = page.locator(".app-menu")
    expect(menu).to_contain_text(NAME)
    for package in PACKAGES:
        expect(menu).not_to_contain_text(package)


def search(page, words, result):
    page.get_by_placeholder("Search for models").fill(words)
    page.get_by_role("heading", name=re.compile(rf"^\s*{re.escape(result)}\s+\w+\s*$")).click()
    expect(page.get_by_role("heading", name="Description")).to_be_visible()


def find_orders(page):
    """Search for the model, check its page, and return the row of one column."""
    page.get_by_placeholder("Search for models").fill("orders")
    expect(page.get_by_role("heading", name="orders_v1 model")).to_be_visible()
    page.get_by_role("heading", name="orders_v2 model").click()
    expect(page.get_by_role("heading", name="orders table")).to_be_visible()
    details = page.locator("dl").filter(visible=True)
    expect(details.filter(has_text="Contract")).to_have_text(re.compile(r"Contract\s*Enforced"))
    expect(details.filter(has_text="Version")).to_have_text(re.compile(r"Version\s*2"))
    return page.get_by_role("row").filter(has=page.get_by_text("net_sales", exact=True))


def test_the_served_site_leads_from_the_overview_to_orders_and_its_lineage(served, visit):
    page = visit(served)
    see_overview(page)
    expect(find_orders(page)).to_contain_text("DECIMAL(18,2)")

    page.goto(served)
    page.locator(".launcher-btn a").click()
    expect(page.get_by_text("Lineage Graph", exact=True)).to_be_visible()
    page.wait_for_function(f"({GRAPH_NODES})().length > 0")
    colours = dict(page.evaluate(GRAPH_NODES))
    layers = ["seed_channels", "products_snapshot"]
    layers += ["ecommerce.orders", "stg_ecommerce__orders", "int_order_items_priced", "order_items"]
    assert len({colours[name] for name in layers}) == len(layers)
    assert colours["stg_ecommerce__orders"] == colours["stg_ecommerce__order_items"]


def test_the_overview_and_an_exposure_lead_to_the_dashboards(served, visit):
    page = visit(served)
    page.get_by_role("link", name="dashboards", exact=True).click()
    expect(page.locator("nav a")).to_have_text(["All dashboards", "Operations"])

    page.goto(served)
    search(page, "operations_dashboard", "Operations dashboard")
    link = page.get_by_role("link", name="View this exposure")
    page.goto(link.evaluate("link => link.href"))
    expect(page.get_by_text("Deliveries in May 2025")).to_be_visible()


def test_drawing_the_dashboards_leaves_the_served_sql_alone(site, served, visit):
    assert make(site, "dashboards").returncode == 0
    page = visit(served)
    find_orders(page)
    page.get_by_text("Compiled", exact=True).click()
    expect(page.locator("code").filter(visible=True).filter(has_text='"analytics"."order_items"')).to_be_visible()


@pytest.mark.parametrize(
    ("words", "result", "answer"),
    [
        ("freshness", "ecommerce.orders", "latest created_at is over 36 hours old, and fails when"),
        ("AOV", "Average order value", "Formula: net_sales ÷ orders_in_net_sales"),
        ("gross_profit", "Gross profit", "Formula: net_sales - cost_of_goods, from net_sales, cost_of_goods"),
        ("units_sold", "Units sold", "Formula: sum_boolean(has_item and is_net) over order_lines"),
        ("orders", "orders_v1", "use v2. Its only money column is gross"),
        ("orders", "orders_v2", "Use this version"),
        ("products", "products_v2", "Use this version"),
    ],
)
def test_a_search_leads_to_the_answer(served, visit, words, result, answer):
    page = visit(served)
    search(page, words, result)
    expect(page.get_by_text(answer).filter(visible=True)).to_be_visible()


def test_every_metric_has_its_formula_once(site, served):
    manifest = json.loads((site.root / "target/manifest.json").read_bytes())
    explain(manifest)
    assert {metric["description"].count("**Formula:**") for metric in manifest["metrics"].values()} == {1}


def test_the_static_file_works_alone(static_file, visit):
    page = visit(static_file.as_uri())
    see_overview(page)
    assert not re.findall(r"dashboards/\w+\.html", static_file.read_text("utf-8"))
    expect(find_orders(page)).to_contain_text("DECIMAL(18,2)")


def test_the_static_file_holds_no_local_path_or_customer_and_its_tracker_is_off(shop, static_file):
    text = static_file.read_text("utf-8")
    emails = [email for (email,) in shop.sql("select email from thelook_ecommerce.users")]
    assert emails
    assert not [secret for secret in [f"{ROOT}/", f'"{ROOT}"', str(shop.root), *emails] if secret in text]
    assert re.findall(r'"send_anonymous_usage_stats": (\w+)', text) == ["false"]


def test_the_overview_links_to_models_that_exist(shop, static_file):
    nodes = json.loads((shop.root / "site/manifest.json").read_bytes())["nodes"]
    links = re.findall(r"#!/model/([\w.]+)", (ROOT / "models/docs/overview.md").read_text("utf-8"))
    assert links
    assert set(links) <= set(nodes)


def test_with_nothing_built_the_site_works_and_says_what_to_run(shop, tmp_path, visit):
    assert "make build" in make_static(shop, tmp_path / "index.html", warehouse=tmp_path / "warehouse.duckdb")
    expect(find_orders(visit((tmp_path / "index.html").as_uri()))).to_be_visible()


def test_a_description_stays_text_in_the_static_file(tmp_path, visit):
    text = '</script><h1>é\\n "CATALOG.JSON INLINE DATA"'
    (tmp_path / "page.html").write_text(inline('<script>data = "MANIFEST.JSON INLINE DATA"</script>', manifest=text))
    assert visit((tmp_path / "page.html").as_uri()).evaluate("data") == text
