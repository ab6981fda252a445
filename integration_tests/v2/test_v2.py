"""dbt v2 reads the project without complaint, and gives the same metrics and marts as dbt 1.12."""

import json
import re

import duckdb
import pytest
import yaml

from integration_tests.project import DBT_PATHS, NAME, Project
from integration_tests.v2 import engine

EXAMPLES = {"air_travel_enabled": True, "jaffle_shop_enabled": True} if "examples" in DBT_PATHS else {}
# Only parsed. A made-up token, so that dbt has no reason to look for credentials.
BIGQUERY = {"type": "bigquery", "method": "oauth-secrets", "token": "none", "project": "shop", "dataset": "thelook"}


# On DuckDB, v2 warns that the source's BigQuery types have other names there.
SOURCE_TYPES = re.compile(r"ColumnTypeMismatch.* in node 'source\.")


class V2Project(Project):
    def v2(self, *arguments):
        return engine.run(engine.install(), self.root, *arguments)

    def artifact(self, name):
        return json.loads((self.root / "target" / f"{name}.json").read_text())


def for_v2(project):
    """Make the installed packages `local:` ones, and leave only targets that need no credentials."""
    root = project.root
    engine.use_local_packages(root)
    outputs = {"local": yaml.safe_load((root / "profiles.yml").read_text())[NAME]["outputs"]["local"]}
    profile = {"target": "local", "outputs": outputs | {"prod": BIGQUERY}}
    project.write("profiles.yml", yaml.safe_dump({NAME: profile}))
    return project


def complaints(done):
    assert done.returncode == 0, done.stdout
    return re.findall(r"^\W*(?:warning|error)\b.*", done.stdout, re.IGNORECASE | re.MULTILINE)


def essentials(value):
    """Part of a semantic manifest, without what is empty or what the two engines only spell differently."""
    if isinstance(value, list):
        return sorted(map(essentials, value), key=lambda item: json.dumps(item, sort_keys=True))
    if not isinstance(value, dict):
        return value
    skipped = {"config", "defaults", "description", "node_relation"}
    if "agg" in value or value.get("expr") == value.get("name"):
        skipped.add("expr")
    return {key: essentials(item) for key, item in value.items() if item and key not in skipped}


@pytest.fixture(scope="module")
def built_on_v2(tmp_path_factory):
    project = V2Project.create(tmp_path_factory.mktemp("v2") / "project")
    # v2's DuckDB is older than the one that writes the sample.
    duckdb.connect(project.warehouse, config={"storage_compatibility_version": "v1.4.0"}).close()
    project.first_build = for_v2(project.sample()).v2("build")
    return project


@pytest.mark.parametrize("target", ["local", "prod"])
@pytest.mark.parametrize("variables", [{}, EXAMPLES], ids=["alone", "with examples"])
def test_it_parses_with_no_warning_and_keeps_every_metric(built, tmp_path, target, variables):
    project = for_v2(V2Project.create(tmp_path / "project"))
    assert complaints(project.v2("parse", "--target", target, "--vars", json.dumps(variables))) == []
    expected = json.loads((built.root / "target/semantic_manifest.json").read_text())
    for part in ("metrics", "semantic_models"):
        assert expected[part]
        assert essentials(project.artifact("semantic_manifest")[part]) == essentials(expected[part])


def test_it_builds_the_same_marts(built, built_on_v2, marts):
    assert [line for line in complaints(built_on_v2.first_build) if not SOURCE_TYPES.search(line)] == []
    assert len(marts) > 15
    for mart in marts:
        # A history starts when it is first built, and DuckDB's hashes differ between its versions.
        columns = ", ".join(name for name in mart.columns if name not in ("valid_from", "_row_hash"))
        query = f"select {columns} from analytics.{mart.alias} order by all"
        assert built_on_v2.sql(f"describe {query}") == built.sql(f"describe {query}"), mart.name
        assert built_on_v2.sql(query) == built.sql(query), mart.name


def test_it_runs_every_test(built, built_on_v2):
    tests = [result.node.resource_type for result in built.first_build.results if "test" in result.node.resource_type]
    ran = [result["unique_id"].split(".")[0] for result in built_on_v2.artifact("run_results")["results"]]
    assert sorted(kind for kind in ran if "test" in kind) == sorted(tests)


def test_the_guards_hold(built_on_v2, tmp_path):
    project = built_on_v2.copy(tmp_path / "project")
    assert "--empty would replace" in project.v2("run", "--empty").stdout
    project.sql("delete from thelook_ecommerce.orders where order_id > 10")
    assert "looks like a broken load" in project.v2("build").stdout
    assert project.rows("analytics.orders") == built_on_v2.rows("analytics.orders")


def test_personal_data_in_an_open_mart_is_found(built_on_v2, tmp_path):
    project = built_on_v2.copy(tmp_path / "project")
    project.edit("customer_contacts.sql", "{{ config(schema='sensitive') }}", "")
    done = project.v2("test", "--select", "assert_personal_data_stays_in_sensitive_marts")
    assert done.returncode == 1
    assert [result["status"] for result in project.artifact("run_results")["results"]] == ["fail"], done.stdout


def test_a_second_build_needs_a_full_refresh(built_on_v2, tmp_path):
    """A fault of v2 that the manual describes. When this fails, it is mended, and the manual must say so."""
    project = built_on_v2.copy(tmp_path / "project")
    assert "New column types: [{" in project.v2("run", "--select", "events").stdout
    assert complaints(project.v2("run", "--select", "events", "--full-refresh")) == []
