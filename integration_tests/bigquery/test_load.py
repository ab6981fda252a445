"""`make sample` and `make load` on a BigQuery target."""

import contextlib

import pytest

from scripts.load.__main__ import main as load
from scripts.sample.__main__ import main as sample

OWN_SOURCE = {"ecommerce_project": "test-project", "ecommerce_dataset": "dbt_dev_ecommerce"}
CENTERS = ("build", "--select", "+distribution_centers_snapshot", "--exclude-resource-type", "unit_test")


@pytest.fixture
def files(tmp_path):
    (tmp_path / "files").mkdir()
    (tmp_path / "files/centers.csv").write_text("id,name,latitude,longitude\n1,O'Hare IL,41.97,-87.9\n")
    return tmp_path / "files"


def test_a_sample_goes_to_the_targets_own_dataset_and_gives_way_to_real_files(bq, files, capsys):
    bq.sample(users=20)
    assert "ecommerce_project: test-project, ecommerce_dataset: dbt_dev_ecommerce" in capsys.readouterr().out
    assert bq.datasets() == {"dbt_dev_ecommerce", *(f"dbt_dev_{source.name}" for source in bq.added_sources())}
    assert bq.value("select count(*) from dbt_dev_ecommerce.users where created_at < timestamp '2025-07-01'") == 20
    assert "ecommerce_dataset: dbt_dev_ecommerce" in bq.fails(*CENTERS).output
    bq.dbt(*CENTERS, **OWN_SOURCE)

    bq.load(files)
    assert bq.value("select count(*) from dbt_dev_ecommerce.users") == 0
    assert len(list(bq.client.list_tables("dbt_dev_ecommerce"))) == 7
    bq.dbt(*CENTERS, **OWN_SOURCE)
    history = "select distribution_center_name from dbt_dev.distribution_centers_snapshot where not is_planned"
    assert bq.sql(history) == [("O'Hare IL",)]

    with contextlib.chdir(bq.root):
        assert sample(["--users", "20"]) == 1
    assert "never overwrites your own data" in capsys.readouterr().err


def test_a_load_never_writes_the_public_project(bq, files, capsys):
    bq.write("profiles.yml", (bq.root / "profiles.yml").read_text().replace("test-project", "bigquery-public-data"))
    with contextlib.chdir(bq.root):
        assert load([str(files)]) == 1
    assert "never written to" in capsys.readouterr().err


def test_only_prod_writes_to_a_dataset_of_production(bq, files, capsys, monkeypatch):
    def assert_refused(command):
        with contextlib.chdir(bq.root):
            assert command(["--users=5" if command is sample else str(files)]) == 1
        assert "Only the prod target" in capsys.readouterr().err
        assert not bq.datasets()

    for suffix, command in {"_sensitive": sample, "_staging": load, "_snapshots": sample, "_ecommerce": load}.items():
        monkeypatch.setenv("BIGQUERY_DEV_DATASET", f"thelook{suffix}")
        assert_refused(command)

    # A saved parse does not notice this change.
    monkeypatch.setenv("BIGQUERY_DEV_DATASET", "shop_staging")
    bq.dbt("parse", "--no-partial-parse")
    monkeypatch.setenv("BIGQUERY_DATASET", "shop")
    assert_refused(load)


def test_an_upload_that_a_killed_load_leaves_expires(bq, files, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(type(bq.client), "delete_table", lambda *_, **__: None)
        bq.load(files)
    tables = [bq.client.get_table(table) for table in bq.client.list_tables("dbt_dev_ecommerce")]
    assert ["__upload_" in table.table_id for table in tables if table.expires] == [True]
