"""`make rename`, and what happens to a rename by hand."""

import pytest

from integration_tests.deployment import guide, make
from integration_tests.project import NAME

OWN = {"of_project": "renamed"}  # This keeps its parse apart from ours.


@pytest.fixture
def clone(tmp_path, monkeypatch):
    monkeypatch.delenv("BIGQUERY_DATASET")
    return guide.clone(tmp_path / "clone")


def test_a_rename_can_be_undone_even_from_a_common_word_and_a_bad_name_changes_nothing(clone):
    for name in ("Acme Shop", "dbt_utils", "target", ""):
        assert "Error: " in make.run(clone, "rename", succeeds=False, NAME=name)
    for name in ("shop", NAME):
        make.run(clone, "rename", NAME=name)
    assert guide.shell(clone, "git status --porcelain") == ""


def test_productions_new_datasets_are_guarded(clone, monkeypatch):
    make.run(clone, "rename", NAME="renamed_shop")
    monkeypatch.setenv("BIGQUERY_PROJECT", "none")
    clone.edit("profiles.yml", "method: oauth", "method: oauth-secrets\n      token: none")
    nodes = clone.dbt("parse", "--target", "prod", **OWN).returned.nodes
    assert nodes["model.renamed_shop.customer_contacts"].schema == "renamed_shop_sensitive"
    monkeypatch.setenv("BIGQUERY_DEV_DATASET", "renamed_shop_snapshots")
    assert "Only the prod target writes" in clone.fails("parse", "--target", "dev", **OWN).output

    clone.edit("profiles.yml", "'BIGQUERY_DATASET', 'renamed_shop'", "'BIGQUERY_DATASET', 'other'")
    assert "Set BIGQUERY_DATASET" in clone.fails("parse", "--target", "prod", **OWN).output


@pytest.mark.parametrize("section", ["models", "snapshots"])
def test_half_a_rename_is_an_error(clone, section):
    make.run(clone, "rename", NAME="renamed_shop")
    clone.edit("dbt_project.yml", f"{section}:\n  renamed_shop:", f"{section}:\n  {NAME}:")
    assert "run `make rename`" in clone.fails("build", "--empty", **OWN).output


def test_a_new_name_alone_is_an_error(project):
    project.edit("dbt_project.yml", f"name: {NAME}\n", "name: renamed_shop\n")
    assert f"'{NAME}' is undefined" in project.fails("run", "--empty", **OWN).output
