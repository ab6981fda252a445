"""The project runs through dbt-bigquery, in SQL that Google's analyzer accepts, and gives DuckDB's results."""

import json

import pytest

from integration_tests.bigquery.checks import analyzer_faults, assert_marts_equal, marts
from integration_tests.bigquery.questions import assert_metrics_and_analyses_pass
from integration_tests.project import NAME

NEW_CENTER = (
    "insert into {0}.distribution_centers (id, name, latitude, longitude) values (900, 'Reno NV', 39.5, -119.8)"
)
# A day empties, old rows change, rows move to another day, a center is renamed and another closes.
CHANGES = """
    delete from {0}.events where cast(created_at as date) = (select min(cast(created_at as date)) from {0}.events);
    update {0}.events set browser = 'Lynx' where mod(id, 499) = 0;
    update {0}.events set created_at = created_at + interval 24 hour where mod(id, 499) = 1;
    update {0}.distribution_centers set name = 'Renamed' where id = 1;
    delete from {0}.distribution_centers where id = 900
"""
CHANGED = ("--select", "source:ecommerce.events+", "source:ecommerce.distribution_centers+")
NO_TESTS = ("--exclude-resource-type", "test", "--exclude-resource-type", "unit_test")


@pytest.mark.filterwarnings('ignore:"table_owner" does not match:RuntimeWarning')
@pytest.mark.parametrize("data", ["sample", "small"])
def test_two_builds_equal_duckdb_and_pass_the_analyzer(request, bq, empty, data):
    local = empty.sample() if data == "sample" else empty.load(request.getfixturevalue("real_data") / "thelook" / data)
    local.sql(NEW_CENTER.format("thelook_ecommerce"))
    variables = bq.own_source(local) | {"source_is_regenerated": False}

    # Unit tests read no source data, so once is enough.
    first = bq.dbt("build", *([] if data == "sample" else ["--exclude-resource-type", "unit_test"]), **variables)
    assert not first.warned
    local.dbt("build", *NO_TESTS)
    assert {node["alias"] for node in marts(bq).values()} <= first.built
    assert_marts_equal(bq, local, first.built)

    bq.sql(CHANGES.format("raw"))
    local.sql(CHANGES.format("thelook_ecommerce"))
    before = bq.mark()
    second = bq.dbt("build", *CHANGED, *NO_TESTS, **variables)
    local.dbt("build", *CHANGED, *NO_TESTS)
    assert any("merge into" in s.sql for s in bq.statements(before) if s.node_id == f"model.{NAME}.events")
    assert bq.value("select count(*) from dbt_dev.events where browser = 'Lynx'") > 0
    versions = "select distribution_center_id, distribution_center_name, dbt_is_deleted, dbt_valid_to is null from {}"
    history = set(bq.sql(versions.format("dbt_dev.distribution_centers_snapshot")))
    assert history == set(local.sql(versions.format("analytics.distribution_centers_snapshot")))
    assert {(1, "Renamed", "False", True), (900, "Reno NV", "False", False), (900, "Reno NV", "True", True)} <= history
    assert_marts_equal(bq, local, second.built)

    bq.dbt("docs", "generate", *([] if data == "sample" else ["--no-compile"]), **variables)
    catalog = json.loads((bq.root / "target" / "catalog.json").read_text())["nodes"]
    for key, node in marts(bq).items():
        assert catalog[key]["columns"].keys() == node["columns"].keys()

    faults = analyzer_faults(bq, first.built)
    assert not faults, "\n".join(faults)
    if data == "sample":
        assert_metrics_and_analyses_pass(bq)


def test_default_settings_build_from_the_public_source(bq):
    run = bq.dbt("build", "--select", "+config.materialized:incremental", *NO_TESTS)
    bq.dbt("run", "--select", "events")  # The guard now counts the rows of one table.
    source_rows = bq.value("select count(*) from `bigquery-public-data.thelook_ecommerce.events`")
    assert bq.value("select count(*) from dbt_dev.events") == source_rows > 0
    assert analyzer_faults(bq, run.built) == []


def test_the_comparison_finds_a_planted_difference(bq, empty):
    for project, cents in (bq, 1), (empty.sample(users=20), 2):
        project.write(
            "models/marts/planted.sql", f"{{{{ config(contract={{'enforced': false}}) }}}} select {cents} as cents"
        )
        project.dbt("run", "--select", "planted")
    with pytest.raises(AssertionError, match=r"planted differs .*'cents': \(1, 2\)"):
        assert_marts_equal(bq, empty, {"planted"})


def test_the_analyzer_finds_planted_faults_that_the_emulator_lets_through(bq):
    planted = {
        "duckdb_function": ("gcd(4, 6)", "int64"),
        # The emulator makes this a float, and BigQuery a numeric.
        "wrong_type": ("safe_divide(cast(1 as numeric), cast(3 as numeric))", "float64"),
    }
    for name, (expression, data_type) in planted.items():
        bq.write(f"models/marts/{name}.sql", f"select {expression} as answer")
        model = {"name": name, "columns": [{"name": "answer", "data_type": data_type}]}
        bq.write(f"models/marts/{name}.yml", json.dumps({"models": [model]}))

    faults = "\n".join(analyzer_faults(bq, bq.dbt("run", "--select", *planted).built))
    assert f"model.{NAME}.duckdb_function: [INVALID_ARGUMENT] Function not found: gcd" in faults
    assert f"model.{NAME}.wrong_type: answer is numeric, but its contract says float64" in faults
