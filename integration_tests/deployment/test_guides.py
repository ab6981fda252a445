"""The manual's guides, followed step by step through lint, the build and the pull request check."""

import subprocess

import pytest

from benchmarks import shell
from integration_tests.deployment import guide, make
from integration_tests.project import NAME, ROOT
from integration_tests.untidy.figures import cents

# A copy that has taken a guide's step cannot take it again.
pytestmark = pytest.mark.skipif(
    not (ROOT / "examples").is_dir() or NAME != "thelook", reason="the guides start from the project as it is published"
)


@pytest.fixture
def clone(tmp_path, monkeypatch):
    monkeypatch.setenv("PR_NUMBER", "7")
    return guide.clone(tmp_path / "clone")


@pytest.fixture
def deployed(clone):
    guide.deploy_on_duckdb(clone).sample()
    clone.dbt("build", "--target", "prod", "--exclude-resource-type", "test", "unit_test")
    make.keep_manifest(clone)
    return clone


def test_adding_a_model(deployed, monkeypatch, tmp_path):
    printed = guide.follow(deployed, "adding-a-model.md")
    assert "No data yet, so the build reads them as empty: ads.spend." in printed
    assert "- `daily_ad_spends`: a new mart" in printed
    assert "200.25" in printed, "the metric"
    assert deployed.value("select sum(ad_spend) from analytics.daily_ad_spends") == cents("260.25")

    changed = subprocess.check_output(["git", "status", "--porcelain", "-uall"], cwd=deployed.root, text=True)
    assert len(changed.splitlines()) == 5
    assert ".py" not in changed
    assert make.make(deployed, "ci-build").built == {"daily_ad_spends", "stg_ads__spend"}

    # The benchmark has no data for the new source, so it measures the project without it.
    monkeypatch.setattr(shell, "PROJECT_ROOT", deployed.root)
    measured = shell.Scratch.ours(tmp_path / "measured")
    measured.dbt("parse")
    left = (measured.folder / "target/manifest.json").read_text()
    assert "daily_sales" in left
    assert "ads__spend" not in left

    deployed.sql("drop schema ads cascade")
    assert "There is no source data in ads.spend" in deployed.fails("build", "--target", "prod").output


def test_versioning_a_model(deployed):
    guide.follow(deployed, "versioning-a-model.md")
    assert {"products", "products_v1", "products_v2"} <= make.make(deployed, "ci-build").built
    columns = ", ".join(deployed.columns("thelook.products"))
    assert deployed.rows(f"(select {columns} from pr_7.products_v2)") == deployed.rows("thelook.products")
    assert "sku" not in deployed.columns("pr_7.products")


def test_making_it_yours(clone, built, monkeypatch):
    monkeypatch.delenv("BIGQUERY_DATASET")
    (clone.root / "exports").mkdir()
    for table in ("distribution_centers", "inventory_items", "order_items", "products", "users"):
        built.sql(f"copy thelook_ecommerce.{table} to '{clone.root}/exports/{table}.csv'")
    theirs = "select * rename (user_id as customer_no, created_at as placed_at) from thelook_ecommerce.orders"
    built.sql(f"copy ({theirs}) to '{clone.root}/exports/sales_orders.csv'")

    printed = guide.follow(clone, "make-it-yours.md")
    assert "partial_source" not in printed
    assert "WARNING" not in printed
    for mart in ("daily_sales", "customers", "shipments", "daily_inventories"):
        assert clone.rows(f"analytics.{mart}") == built.rows(f"analytics.{mart}")
    guide.shell(clone, "! git grep -n -w thelook -- .github macros models snapshots tests '*.yml'")

    # The guards are on under the new name, and so is the pull request check.
    own = {"of_project": "acme_shop"}  # This keeps its parse apart from ours.
    assert "--empty would replace" in clone.fails("run", "--empty", **own).output
    guide.deploy_on_duckdb(clone)
    assert "daily_sales" in make.make(clone, "ci-build", **own).built
    clone.sql("update thelook_ecommerce.sales_orders set customer_no = -1 where order_id = 5")
    assert "customer_id = -1" in clone.fails("build", **own).output
    clone.sql("delete from thelook_ecommerce.sales_orders where order_id > 99")
    assert "{allow_purge: true}" in clone.fails("build", **own).output
