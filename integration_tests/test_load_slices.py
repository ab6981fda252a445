"""What `make load` says to run next, and that real exports then build."""

import re
from decimal import Decimal

import pytest

SLICE = 'Next: .venv/bin/dbt build --vars "{partial_source: true}"'
EXPORTS = {
    "bigquery_csv": ({"orders": 11_272, "order_items": 16_312}, "987676.54"),
    "excel_title_row": (
        dict.fromkeys(["events", "inventory_items", "order_items", "orders", "products", "users"], 500),
        "1521.33",
    ),
    "parquet_naive_timestamps": ({"orders": 125_957, "products": 29_120}, "0"),
    "with_duplicates": ({"orders": 495, "order_items": 507, "products": 501, "users": 645}, "28591.17"),
}


@pytest.fixture
def files(built, tmp_path):
    """The whole sample, as files."""
    folder = tmp_path / "files"
    folder.mkdir()
    for table in built.source_tables():
        built.sql(f"copy {table} to '{folder}/{table.name}.csv'")
    return folder


def test_only_a_slice_is_sent_to_partial_source(empty, files, capsys):
    empty.load(files)
    assert capsys.readouterr().out.endswith("Next: .venv/bin/dbt build\n")

    empty.sql(f"copy (from thelook_ecommerce.orders offset 1) to '{files}/orders.csv'")
    empty.load(files)
    *summary, command = capsys.readouterr().out.splitlines()
    assert re.search(r"\d refers_to_stg_ecommerce__order_items_order_id", "\n".join(summary))
    assert command == SLICE


def test_the_tests_of_a_slice_are_those_that_partial_source_lowers_and_no_mart_is_touched(project, files, capsys):
    for table in project.source_tables():
        project.sql(f"comment on table {table} is null")
    severities = {"lowered": "'warn' if var('partial_source') else 'error'", "mild": "'warn'", "strict": "'error'"}
    for name, severity in severities.items():
        query = "select * from {{ ref('stg_ecommerce__orders') }} limit 3"
        project.write(f"tests/{name}.sql", f"{{{{ config(severity={severity}) }}}} {query}")
    relations = "select table_schema || '.' || table_name from information_schema.tables"
    before = {name: project.rows(name) for (name,) in project.sql(relations)}
    project.load(files)
    assert capsys.readouterr().out.endswith(f"turns into warnings:\n         3 lowered\n{SLICE}\n")
    assert {name: project.rows(name) for (name,) in project.sql(relations)} == before

    project.edit("lowered.sql", "select *", "select cast(status as int)")
    project.load(files)
    summary = capsys.readouterr().out
    assert "dbt could not run its tests" in summary
    assert summary.endswith(f"{SLICE}\n")


def test_users_without_personal_columns_build(empty, built, files):
    columns = "id, age, gender, country, traffic_source, created_at"
    built.sql(f"copy (select {columns} from thelook_ecommerce.users) to '{files}/users.csv'")
    empty.load(files).dbt("build", "--exclude-resource-type", "unit_test")
    assert empty.rows("analytics.daily_sales") == built.rows("analytics.daily_sales")


@pytest.mark.parametrize("export", EXPORTS)
def test_a_real_export_builds_and_keeps_every_cent(empty, real_data, export):
    counts, sales = EXPORTS[export]
    empty.load(real_data / "thelook/exports" / export)
    for table, count in {**counts, "distribution_centers": 10}.items():
        assert empty.value(f"select count(*) from thelook_ecommerce.{table}") == count
    empty.dbt("build", "--exclude-resource-type", "unit_test", partial_source=True)
    assert empty.value("select coalesce(sum(gross_sales), 0) from analytics.daily_sales") == Decimal(sales)
    unknown = "net_sales > 0 and product_id not in (select id from thelook_ecommerce.products)"
    items, profits = empty.sql(f"select count(*), count(gross_profit) from analytics.order_items where {unknown}")[0]
    assert (items > 0, profits) == (export in {"bigquery_csv", "excel_title_row"}, 0)
