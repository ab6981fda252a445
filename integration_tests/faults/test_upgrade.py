"""A warehouse that the first release built is built on, with no flag."""

import shutil
import subprocess

import pytest

from integration_tests.project import DBT_PATHS, ROOT, Project

RELEASE = "e30c9ca"
SNAPSHOTS = ["analytics.distribution_centers_snapshot", "analytics.products_snapshot"]
NO_TESTS = ("--exclude-resource-type", "test", "--exclude-resource-type", "unit_test")


def test_history_is_whole_and_the_marts_are_those_of_a_fresh_build(empty, built, tmp_path):
    archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, capture_output=True)
    if archive.returncode:
        pytest.skip(f"this copy of the project does not have the commit {RELEASE}")
    old = Project.create(tmp_path / "old").sample()
    for name in DBT_PATHS:
        if (old.root / name).is_dir():
            shutil.rmtree(old.root / name)
    subprocess.run(["tar", "-x"], input=archive.stdout, cwd=old.root, check=True)
    shutil.copy(old.root / "profiles.example.yml", old.root / "profiles.yml")
    for sign in "+-":
        old.sql(f"update thelook_ecommerce.products set retail_price = retail_price {sign} 1 where id < 9")
        old.dbt("build", *NO_TESTS, of_release=RELEASE)  # The variable keeps its parse apart from ours.

    shutil.copy(old.warehouse, empty.warehouse)
    assert not empty.dbt("build").warned
    assert empty.value("select count(*) from analytics.product_history where not is_current") == 8
    for snapshot in SNAPSHOTS:
        assert empty.rows(snapshot) == old.rows(snapshot)
    for mart in ("analytics.events", "analytics.order_items", "analytics.customers"):
        assert empty.rows(mart) == built.rows(mart)
