"""`make diff`, on DuckDB and on the emulator. The totals are worked out from the raw rows."""

import re

import pytest

from integration_tests.deployment import make
from integration_tests.emulator import Statement
from integration_tests.untidy.figures import cents

ITEMS = "select status, sale_price from thelook_ecommerce.order_items"


def diff(project, variables=None, **settings):
    output = make.run(project, "diff", variables, **settings)
    report = (project.root / "target/diff.md").read_text()
    assert report in output
    return report


def section(report, title):
    return re.sub(" +", " ", re.search(rf"### {title}\n(.*?)(\n###|\nApart|$)", report, re.DOTALL)[1])


def leave_out_processing(project):
    project.edit("is_net.sql", "'Returned')", "'Returned', 'Processing')")


def assert_reports_the_new_definition(report, items):
    before = sum(cents(price) for status, price in items if status not in ("Cancelled", "Returned"))
    lost = [cents(price) for status, price in items if status == "Processing"]
    totals = f"| {before:,.2f} | {before - sum(lost):,.2f} | {-sum(lost):,.2f} |"
    items = section(report, "`order_items`")
    assert f"0 rows added, 0 removed and {len(lost)} changed, by `order_item_id`." in items
    assert f"| `net_sales` | {len(lost)} {totals}" in items
    assert re.search(r"\| `gross_sales` \| 0 \| (\S+) \| \1 \| \|", items)
    assert totals in section(report, "`daily_sales`")
    assert "- Sales dashboard" in section(report, "Affected dashboards")
    assert "`events`" not in report


def test_a_changed_definition_is_reported_and_the_warehouse_is_left_alone(project):
    stored = project.warehouse.read_bytes()
    leave_out_processing(make.commit(project))
    assert_reports_the_new_definition(diff(project), project.sql(ITEMS))
    assert project.warehouse.read_bytes() == stored


def test_a_change_that_moves_nothing_takes_one_line_and_needs_no_data(empty):
    make.commit(empty).edit("daily_sales.sql", "/* Counts */", "/* The counts */")
    assert diff(empty) == "No mart differs from `main`.\n"


def test_contracts_come_first_a_new_mart_is_covered_and_no_person_is_shown(project):
    mart = "models/marts/sales/tips"
    project.write(f"{mart}.sql", "select range as tip_id, 1.5::decimal(18, 2) as tip from range(4)")
    columns = "[{name: tip_id, data_type: int64, data_tests: [unique]}, {name: tip, data_type: 'decimal(18, 2)'}]"
    project.write(f"{mart}.yml", f"models: [{{name: tips, columns: {columns}}}]")
    make.commit(project)
    project.write(
        f"{mart}.sql", "select range as tip_id, nullif(range * 1500, 3000)::decimal(18, 2) as tip from range(1, 7)"
    )
    project.edit("customer_contacts.sql", ", email", ", upper(email) as email")
    project.edit("customer_contacts.yml", "- name: city", "- name: town")
    project.edit("customer_contacts.sql", ", city", ", city as town")

    report = diff(project)
    assert re.findall("^### (.*)", report, re.MULTILINE) == ["Changed contracts", "`customer_contacts`", "`tips`"]
    assert "- `customer_contacts`: **removed** `city`; added `town`" in report
    assert "| `email` | 300 |" in section(report, "`customer_contacts`")
    assert "3 rows added, 1 removed and 3 changed, by `tip_id`." in report
    assert "| `tip` | 3 | 6.00 | 28,500.00 and 1 unknown | +28,494.00 |" in section(report, "`tips`")
    assert "@" not in report


@pytest.mark.parametrize(("base", "message"), [("--absent", "git cannot find '--absent'"), ("main", "does not build")])
def test_what_goes_wrong_is_named_and_leaves_no_old_report(project, base, message):
    make.commit(project).edit("daily_sales.sql", "count(*)", "no_such_function(1)")
    project.write("target/diff.md", "old")
    assert message in make.run(project, "diff", succeeds=False, BASE=base)
    assert not (project.root / "target/diff.md").exists()


def test_on_bigquery_a_change_of_code_is_told_from_a_source_that_moved_on(bq, empty):
    source = bq.own_source(empty.sample(users=40))
    bq.dbt("build", "--target", "prod", "--exclude-resource-type", "test", "unit_test", **source)
    make.keep_manifest(bq)
    bq.sql("update raw.order_items set sale_price = sale_price + 1 where true")
    datasets = bq.datasets()
    leave_out_processing(make.commit(bq))

    report = diff(bq, source, DBT_TARGET="ci")
    # The compared tables are dropped by now, so the analyzer gets production's, which have the same columns.
    sent = [job.sql for job in bq.statements() if "_diff_before" in job.sql and "_diff_after" in job.sql]
    verdicts = bq.emulator.analyze([Statement(re.sub(r"pr_1_diff_\w+", "thelook", sql), {}) for sql in sent])
    assert {verdict.error for verdict in verdicts} == {None}
    assert_reports_the_new_definition(report, bq.sql(ITEMS.replace("thelook_ecommerce", "raw")))
    assert re.search("production differs from `main` as built now, in .*`order_items`", report)
    assert bq.datasets() == datasets

    public = diff(bq, source, DBT_TARGET="ci", GITHUB_ACTIONS="true")
    assert "| `net_sales` |" in section(public, "`order_items`")
    assert not re.search(r"\d\.\d\d", public), "a public summary has no total of a user's own source"
