"""The deployment flow, on DuckDB targets named prod and ci that share one file."""

import json
from datetime import UTC, datetime

import pytest

from integration_tests.deployment.guide import deploy_on_duckdb
from integration_tests.deployment.make import commands, keep_manifest, make
from integration_tests.deployment.make import run as run_make
from integration_tests.project import NAME, Project

PRODUCTION = ("thelook", "thelook_sensitive", "thelook_snapshots", "thelook_staging")
# A model with a contract and no versions, which nothing depends on.
LEAF = "models/marts/sales/lucky_numbers"
LEAF_YAML = """
models:
  - name: lucky_numbers
    columns:
      - {name: lucky_number, data_type: int64}
"""


@pytest.fixture(scope="module")
def production(tmp_path_factory):
    project = Project.create(tmp_path_factory.mktemp("production"))
    project.sample(now=datetime.now(UTC).strftime("%Y-%m-%dT%H:%M"))
    deploy_on_duckdb(project)
    project.write(f"{LEAF}.sql", "select cast(7 as int64) as lucky_number")
    project.write(f"{LEAF}.yml", LEAF_YAML)
    project.output = run_make(project, "prod-build")
    keep_manifest(project)
    return project


@pytest.fixture
def branch(production, tmp_path, monkeypatch):
    monkeypatch.setenv("PR_NUMBER", "7")
    return production.copy(tmp_path / "project")


def tables(project):
    return set(project.sql("select table_schema, table_name from information_schema.tables"))


def refused(branch):
    """The output of the build step of `make ci-build`, which must stop before it builds anything."""
    run = branch.fails(*commands(branch, "ci-build")[-1])
    assert not run.results
    return " ".join(run.output.split())


def test_production_checks_freshness_runs_no_unit_test_and_documents_the_published_tables(production):
    assert production.output.index("PASS freshness") < production.output.index("START sql view model")
    assert "START unit_test" not in production.output
    assert f"model.{NAME}.daily_sales" in (production.root / "target" / "static_index.html").read_text()
    for artifact in ("manifest", "catalog"):
        nodes = json.loads((production.root / "target" / f"{artifact}.json").read_text())["nodes"]
        assert '"schema": "thelook"' in json.dumps(nodes[f"model.{NAME}.daily_sales"])


def test_a_push_builds_the_change_and_its_children_and_a_revert_leaves_nothing(branch):
    before = tables(branch)
    model = branch.root / "models/marts/operations/products.sql"
    original = model.read_text()
    model.write_text(f"select * from ({original}) as unchanged_rows")
    children = branch.dbt("ls", "--target", "ci", "--select", "products.v2+", "--resource-type", "model").returned

    run = make(branch, "ci-build")
    assert {"products", "products_v1"} <= run.built
    assert {".".join(r.node.fqn) for r in run.results if r.node.resource_type == "model"} <= set(children)
    assert tables(branch) - before == {("pr_7", name) for name in run.built}
    assert branch.rows("pr_7.products") == branch.rows("thelook.products")
    assert {r.node.resource_type for r in run.results if str(r.status) == "pass"} == {"test", "unit_test"}

    model.write_text(original)
    assert make(branch, "ci-build").results == []
    assert tables(branch) == before


def test_without_a_manifest_everything_is_built(branch):
    (branch.root / "state" / "manifest.json").unlink()
    expected = {name for schema, name in tables(branch) if schema in PRODUCTION}
    make(branch, "ci-build")
    assert {name for schema, name in tables(branch) if schema == "pr_7"} == expected


def test_a_changed_type_fails_in_a_model_without_versions(branch):
    branch.write(f"{LEAF}.sql", "select 'seven' as lucky_number")
    branch.write(f"{LEAF}.yml", LEAF_YAML.replace("int64", "string"))
    assert "lucky_number (int64 -> string)" in refused(branch)


def test_a_removed_model_fails(branch):
    for suffix in (".sql", ".yml"):
        (branch.root / LEAF).with_suffix(suffix).unlink()
    assert "lucky_numbers' was deleted or renamed" in refused(branch)


def test_a_model_may_go_once_its_deprecation_date_has_passed(branch):
    branch.write(f"{LEAF}.yml", LEAF_YAML + "    deprecation_date: 2020-01-01\n")
    branch.dbt("parse", "--target", "prod")
    keep_manifest(branch)
    for suffix in (".sql", ".yml"):
        (branch.root / LEAF).with_suffix(suffix).unlink()
    assert make(branch, "ci-build").results == []


def test_a_disabled_model_fails(branch):
    branch.write(f"{LEAF}.sql", "{{ config(enabled=false) }} select 7 as lucky_number")
    assert "lucky_numbers' was disabled" in refused(branch)


def test_a_removed_column_fails_in_a_versioned_model(branch):
    branch.edit("products.yml", "- name: sku\n", "- name: stock_code\n")
    assert "Columns were removed: - sku" in refused(branch)


def test_the_drop_spares_everything_else(branch, monkeypatch):
    for schema in ("pr_7", "pr_70", "pr_7_staging"):
        branch.sql(f"create schema {schema}; create table {schema}.kept as select 1 as id")
    before = tables(branch)
    [drop] = commands(branch, "ci-drop")

    monkeypatch.setenv("BIGQUERY_DATASET", "pr_7")
    assert "production dataset" in branch.fails(*drop).output
    assert "only on the ci target" in branch.fails(*drop, "--target", "prod").output
    monkeypatch.delenv("BIGQUERY_DATASET")
    monkeypatch.setenv("PR_NUMBER", "7_staging")
    assert "This is pr_7_staging on ci" in branch.fails(*drop).output
    assert tables(branch) == before

    monkeypatch.setenv("PR_NUMBER", "7")
    make(branch, "ci-drop")
    assert tables(branch) == before - {("pr_7", "kept")}
