"""However a metric is asked for, the answer is right or the query is refused. `make test-faults` asks more."""

import csv
import re
import shlex
from collections import defaultdict
from dataclasses import replace
from datetime import date, datetime
from fractions import Fraction
from math import ceil

import pytest
from click.testing import CliRunner
from dbt_metricflow.cli import main as mf
from dbt_metricflow.cli.cli_configuration import CLIConfiguration
from metricflow_semantics.errors.error_classes import InvalidQueryException

from integration_tests.metric_queries import HARD, MetricShop, days
from integration_tests.project import ROOT, Project
from integration_tests.untidy.figures import grouped
from integration_tests.untidy.metrics import METRICS, STOCK, Query, months_later, read
from scripts.ask_dbt import release_warehouse

MONTH, WEEK, YEAR = "metric_time__month", "metric_time__week", "metric_time__year"


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    """Its last orders lie after "now", as in a build for a day in the past."""
    return MetricShop(Project.create(tmp_path_factory.mktemp("metrics")), seed=3, as_of_date=date(2025, 3, 12))


def test_every_metric_has_an_expected_value_for_all_that_it_offers(shop):
    defined = {metric.name for metric in shop.engine.list_metrics(include_dimensions=False)}
    # A copy's own metrics need no Python. Those on theLook's semantic models are ours to cover.
    ours = {model for metric in METRICS for model in shop.semantic_models(metric)}
    assert {metric for metric in defined if shop.semantic_models(metric) <= ours} == set(METRICS)
    for metric in METRICS:
        for name in shop.offered(metric):
            assert any(read(row, name) for row in shop.answers.rows_of(metric)), (metric, name)


def test_every_metric_by_month(shop):
    query = Query(tuple(METRICS), (MONTH,))
    found = shop.ask(query)
    assert [metric for metric, values in found.items() if not any(values.values())] == []
    assert shop.faults(query, found) == []


def test_drawn_queries(shop):
    assert [fault for seed in range(40) for fault in shop.faults(shop.draw(seed))] == []


@pytest.mark.parametrize("group_by", [(YEAR, MONTH), (MONTH, WEEK), (WEEK, "product__brand"), (YEAR,)], ids=",".join)
def test_part_of_a_year(shop, group_by):
    assert shop.faults(Query(tuple(HARD), group_by, days("2024-07-10", "2025-01-20"))) == []


def test_stock_with_no_grain_is_that_of_the_last_day(shop):
    query = Query(STOCK, ("product__category",), days("2024-03-01", "2024-06-13"))
    assert shop.faults(query) == []
    first, last = map(datetime.fromisoformat, ("2024-03-01", "2024-06-13"))
    found = shop.ask(replace(query, days=()), time_constraint_start=first, time_constraint_end=last)
    assert shop.faults(query, found) == []


def test_start_and_end_times_widen_to_whole_periods(shop):
    first, last = map(datetime.fromisoformat, ("2024-11-10", "2025-01-20"))
    found = shop.ask(Query((*HARD, "net_sales"), (MONTH,)), time_constraint_start=first, time_constraint_end=last)
    assert shop.faults(Query(tuple(found), (MONTH,), days("2024-11-01", "2025-01-31")), found) == []


@pytest.mark.parametrize(
    ("metric", "group_by"),
    [
        ("conversion_rate", "customer__country"),
        ("net_sales_yearly_growth", "customer_order__ordered_at__year"),
        ("net_sales_year_to_date", "product__category"),
        ("units_in_stock", "stock_level__until_date__month"),
    ],
)
def test_a_grouping_that_would_mislead_is_refused(shop, metric, group_by):
    with pytest.raises(InvalidQueryException):
        shop.ask(Query((metric,), (group_by,)))


@pytest.fixture(scope="module")
def analyses(shop):
    names = ("net_sales_change_by_month", "what_to_reorder")
    compiled = shop.project.dbt("compile", "--select", *names, as_of_date=str(shop.answers.today)).results
    return {result.node.name: result.node.compiled_code for result in compiled}


def test_volume_price_and_mix_add_up_to_the_change(shop, analyses):
    prices = defaultdict(lambda: defaultdict(list))
    for line in shop.answers.rows["lines"]:
        if line["order_item"] and line["is_net"]:
            prices[read(line, MONTH)][line["product"]].append(Fraction(line["net_sales"]))
    rows = shop.project.sql(analyses["net_sales_change_by_month"])
    assert (rows[-1][0], rows[0][0]) == (months_later(min(prices), 1), max(prices))
    assert all(any(row[column] for row in rows) for column in (3, 4, 5))

    for month, _, change, volume, price, mix, is_unfinished in rows:
        now, before = prices[month], prices[months_later(month, -1)]
        sold, sold_before = ([p for own in products.values() for p in own] for products in (now, before))
        assert volume + price + mix == change == sum(sold) - sum(sold_before)
        assert is_unfinished == (month >= shop.answers.today.replace(day=1))
        if not sold_before:
            assert volume == change
            continue
        average = sum(sold_before) / len(sold_before)
        # This month's units at last month's price, which for a product that was not sold then is this month's.
        repriced = sum(len(own) * sum(old := before.get(id, own)) / len(old) for id, own in now.items())
        expected = [(len(sold) - len(sold_before)) * average, sum(sold) - repriced, repriced - len(sold) * average]
        assert list(map(float, (volume, price, mix))) == pytest.approx(list(map(float, expected)), abs=0.0101)


def test_what_to_reorder(shop, analyses):
    """Stock in this shop only piles up, so some products lose all units that did not sell."""
    today, expected = shop.answers.today, {}
    project = shop.project.copy(shop.project.root.with_name("short_of_stock"))
    project.sql("delete from analytics.inventory_items where not is_sold and product_id % 3 > 0")
    for product, units in grouped(shop.answers.rows["units"], "product").items():
        spans = [(unit["metric_time"], unit["inventory_item__sold_at"] or date.max) for unit in units]
        spans = [(came, left) for came, left in spans if left != date.max or product % 3 == 0]
        held = sum(came <= today < left for came, left in spans)
        wanted = ceil(Fraction(8, 13) * sum(0 <= (today - left).days < 91 for _, left in spans))
        if wanted > held:
            expected[product] = (held, wanted - held)
    assert 0 < len(expected) < 12
    assert {row[0]: (row[2], row[4]) for row in project.sql(analyses["what_to_reorder"])} == expected


def test_the_commands_of_the_manual_answer(shop, tmp_path, monkeypatch):
    monkeypatch.chdir(shop.project.root)
    # mf would ask PyPI for its latest version.
    monkeypatch.setattr(mf.UpdateChecker, "check", lambda *_: None)
    # It would also take over the signals of the process that runs the tests.
    monkeypatch.setattr(mf.signal, "signal", lambda *_: None)
    configuration = CLIConfiguration()
    configuration.setup(configure_file_logging=False)
    page = (ROOT / "docs/metrics.md").read_text()
    commands = [shlex.split(line) for line in re.findall(r"^\.venv/bin/(.*)", page, re.MULTILINE)]
    assert len(commands) > 12
    try:
        for _, *arguments in (command for command in commands if command[0] == "mf"):
            options = ["--csv", tmp_path / "answer.csv"] if arguments[0] == "query" else []
            done = CliRunner().invoke(mf.cli, [*arguments, *map(str, options)], obj=configuration)
            assert done.exit_code == 0, done.output
            if options:
                rows = list(csv.DictReader(options[1].read_text().splitlines()))
                options[1].unlink()
                assert all(any(row[metric] for row in rows) for metric in arguments[2].split(",")), arguments
    finally:
        release_warehouse()
    for _, *arguments in (command for command in commands if command[0] == "dbt"):
        assert len(shop.project.dbt(*arguments, as_of_date=str(shop.answers.today)).results) == 1
