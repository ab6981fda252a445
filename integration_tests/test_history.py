"""Snapshots record real changes only, and survive a broken source."""

from datetime import datetime
from decimal import Decimal
from pathlib import Path

import pytest

PRODUCTS, CENTERS = "thelook_ecommerce.products", "thelook_ecommerce.distribution_centers"
SNAPSHOTS = {PRODUCTS: "products_snapshot", CENTERS: "distribution_centers_snapshot"}


def record(project, change):
    project.sql(change)
    project.dbt("build", "--select", *(f"{name}+" for name in SNAPSHOTS.values()))


def versions(project, product_id):
    query = f"select retail_price, is_current from analytics.product_history where product_id = {product_id}"
    return project.sql(f"{query} order by valid_from")


def test_float_noise_is_no_change(project):
    before = [project.rows(f"analytics.{name}") for name in SNAPSHOTS.values()]
    record(
        project,
        f"""update {PRODUCTS} set retail_price = retail_price + 1e-6, cost = cost * (1 - 1e-15);
        update {CENTERS} set latitude = latitude + 1e-10, longitude = longitude - 1e-13""",
    )
    assert [project.rows(f"analytics.{name}") for name in SNAPSHOTS.values()] == before


def test_a_change_and_back_is_three_versions_and_a_deleted_row_can_return(project):
    price = {n: project.value(f"select retail_price::decimal(9, 2) from {PRODUCTS} where id = {n}") for n in (1, 2)}
    project.sql(f"create table kept as from {PRODUCTS} where id in (1, 2)")

    record(project, f"update {PRODUCTS} set retail_price = 1234.5 where id = 1; delete from {PRODUCTS} where id = 2")
    record(project, "select 'nothing more'")
    assert versions(project, 2) == [(price[2], False)]

    record(project, f"delete from {PRODUCTS} where id = 1; insert into {PRODUCTS} from kept")
    assert versions(project, 1) == [(price[1], False), (Decimal("1234.5"), False), (price[1], True)]
    assert versions(project, 2) == [(price[2], False), (price[2], True)]

    record(project, f"delete from {PRODUCTS} where id = 2")
    assert versions(project, 2) == [(price[2], False), (price[2], False)]


def test_a_planned_center_gets_a_new_version_when_it_opens(project):
    record(project, f"insert into {CENTERS} values (11, 'Miami FL', 25.7617, -80.191788, null)")
    assert project.sql(
        """select is_planned, valid_to = '2099-01-01' from analytics.distribution_center_history
        where distribution_center_id = 11 order by valid_from"""
    ) == [(True, False), (False, True)]


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        ("delete from {0}", "{allow_purge: true}"),
        ("delete from {0} where id % 2 = 0", "{allow_purge: true}"),
        ("update {0} set id = id + 1000000", "{allow_purge: true}"),
        ("insert into {0} from {0} where id = 3", "_id = 3"),
        ("update {0} set id = null where id = 3", "_id = null"),
    ],
)
def test_a_bare_snapshot_refuses_a_broken_source(project, damage, message):
    before = [project.rows(f"analytics.{name}") for name in SNAPSHOTS.values()]
    for table in SNAPSHOTS:
        project.sql(damage.format(table))
    run = project.fails("snapshot")
    assert not run.built
    assert message in run.output
    assert all(message in result.message for result in run.results)
    assert [project.rows(f"analytics.{name}") for name in SNAPSHOTS.values()] == before


def test_a_true_purge_can_be_let_through(project):
    project.sql(f"delete from {PRODUCTS} where id > 5")
    project.dbt("build", "--select", "products", "products_snapshot+", allow_purge=True, partial_source=True)
    assert project.value("select count(*) from analytics.product_history where is_current") == 5
    project.dbt("snapshot")


@pytest.mark.parametrize(
    "arguments", [("build", "--empty"), ("seed", "--empty"), ("snapshot", "--empty"), ("run", "--sample", "3 days")]
)
def test_trial_runs_are_refused_over_built_data(project, arguments):
    run = project.fails(*arguments)
    assert f"{arguments[1]} would replace" in run.output
    assert not run.built


def test_a_trial_run_where_nothing_is_built_harms_no_later_build(empty, built):
    empty.sample().dbt("build", "--empty", "--selector", "core")
    empty.dbt("build", "--selector", "core")
    for mart in ("analytics.orders", "analytics.events"):
        assert empty.rows(mart) == built.rows(mart)


def test_snapshots_stored_by_the_first_release_open_whole(project):
    project.sql((Path(__file__).with_name("stored") / "snapshots_1.sql").read_text())
    columns = {name: project.columns(f"analytics.{name}") for name in SNAPSHOTS.values()}
    record(project, "select 'no change'")

    assert {name: project.columns(f"analytics.{name}") for name in SNAPSHOTS.values()} == columns
    assert versions(project, 1)[:2] == [(Decimal("10.00"), False), (Decimal("12.50"), False)]
    assert project.sql(
        """select distribution_center_name, valid_from from analytics.distribution_center_history
        where distribution_center_id = 12"""
    ) == [("Denver CO", datetime(2025, 1, 1))]  # noqa: DTZ001
