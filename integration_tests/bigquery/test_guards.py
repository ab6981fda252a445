"""Production's layout, and the safeguards that only BigQuery needs."""

import json
import re

import pytest
from google.cloud import bigquery

from integration_tests.consumer import add_own_incremental_model, become_consumer
from integration_tests.emulator import Statement
from integration_tests.project import NAME

EVENTS = ("--select", "stg_ecommerce__events", "events")
READERS = {"roles/bigquery.dataViewer": ["group:analysts@example.com"]}


def sent(bq, since=None):
    return "\n".join(statement.sql for statement in bq.statements(since))


def test_production_keeps_personal_data_apart(bq):
    domains = {"air_travel_enabled": True, "jaffle_shop_enabled": True}
    nodes = bq.dbt("parse", "--target", "prod", **domains).returned.nodes.values()
    assert [node.config["partition_by"]["granularity"] for node in nodes if node.name == "events"] == ["day"]
    for node in (node for node in nodes if node.is_relational and not node.is_ephemeral):
        if node.resource_type == "snapshot":
            schema = "thelook_snapshots"
        elif "marts" not in node.fqn:
            schema = "thelook_staging"
        elif any(column.config.meta.get("personal") for column in node.columns.values()):
            schema = "thelook_sensitive"
        else:
            schema = "thelook"
        if node.resource_type != "test":
            assert (node.schema, node.config.grants) == (schema, {}), node.name
            assert len(node.description) <= 16_384
            assert all(len(column.description) <= 1_024 for column in node.columns.values())


def test_only_ordinary_marts_are_granted(bq):
    for name, config in {
        "open": "access='public'",
        "closed": "access='private'",
        "personal": "schema='sensitive'",
    }.items():
        bq.write(f"models/marts/sales/{name}.sql", f"{{{{ config({config}) }}}} select 1 as id")
        model = {"name": name, "columns": [{"name": "id", "data_type": "int64"}]}
        bq.write(f"models/marts/sales/{name}.yml", json.dumps({"models": [model]}))
    bq.dbt("run", "--select", "open", "closed", "personal", "stg_ecommerce__users", mart_grants=READERS)
    assert re.findall(r"grant `roles/bigquery.dataViewer` on table \S+`(\w+)` to (.*?);", sent(bq)) == [
        ("open", '"group:analysts@example.com"')
    ]


@pytest.mark.parametrize("dataset", ["pr_1", "pr"])
def test_other_targets_stay_in_one_dataset_and_out_of_production(bq, monkeypatch, dataset):
    monkeypatch.setenv("BIGQUERY_DATASET", dataset)
    run = bq.attempt("parse", "--target", "ci", "--no-partial-parse")
    if dataset == "pr_1":
        assert "Only the prod target writes to pr_1" in run.output
    else:
        assert {node.schema for node in run.returned.nodes.values()} == {"pr_1"}


def test_development_cannot_write_productions_history(bq, monkeypatch):
    monkeypatch.setenv("BIGQUERY_DEV_DATASET", "thelook_snapshots")
    assert "Only the prod target writes to thelook_snapshots" in bq.fails("snapshot").output
    assert not bq.datasets()


def test_on_the_public_source_events_are_rebuilt_by_month_in_labelled_jobs(bq):
    bq.dbt("run", *EVENTS, "--warn-error-options", '{"error": "all", "silence": ["MFConverterIssue"]}')
    mark = bq.mark()
    bq.dbt("run", *EVENTS)
    assert re.search(r"create or replace table `test-project`\.`dbt_dev`\.`events`", sent(bq, mark))
    assert "merge" not in sent(bq, mark)

    table = bq.client.get_table("dbt_dev.events")
    assert (table.time_partitioning.field, table.time_partitioning.type_) == ("event_date", "MONTH")
    assert table.clustering_fields == ["event_type", "customer_id"]
    assert f"model_{NAME}_events" in {job.labels.get("node_id") for job in bq.client.list_jobs(max_results=20)}


def test_a_target_never_reads_another_source_than_it_was_built_from(bq):
    source = bq.own_source()
    bq.dbt("run", "--target", "prod", "--select", "stg_ecommerce__products", **source)
    run = bq.fails("snapshot", "--target", "prod", "--select", "products_snapshot")
    assert "was built from another source than bigquery-public-data.thelook_ecommerce" in run.output
    assert not run.built
    bq.dbt("run", "--target", "prod", "--select", "stg_ecommerce__products", allow_purge=True)
    bq.dbt("snapshot", "--target", "prod", "--select", "products_snapshot")


def test_production_never_reads_the_public_source_beside_a_load(bq, tmp_path, monkeypatch):
    (tmp_path / "files").mkdir()
    (tmp_path / "files/centers.csv").write_text("id,name,latitude,longitude\n1,Reno NV,39.5,-119.8\n")
    monkeypatch.setenv("DBT_TARGET", "prod")
    run = bq.load(tmp_path / "files").fails("run", "--target", "prod", *EVENTS)
    assert "ecommerce_dataset: thelook_ecommerce" in run.output
    assert not run.built


def test_the_sandbox_is_refused_until_the_variable_is_set(bq):
    dataset = bigquery.Dataset("test-project.dbt_dev")
    dataset.default_partition_expiration_ms = 60 * 86_400_000
    bq.client.create_dataset(dataset)
    assert "{sandbox: true}" in bq.fails("build").output
    assert not list(bq.client.list_tables("dbt_dev"))

    for _ in range(2):
        assert "WARNING" not in bq.dbt("run", *EVENTS, sandbox=True, source_is_regenerated=False).output
    assert bq.client.get_table("dbt_dev.events").table_type == "VIEW"
    assert bq.value("select count(*) from dbt_dev.events") > 0
    assert not re.search(r"\b(merge|insert) into\b", sent(bq))
    listed = bq.dbt("ls", "--output", "json", "--resource-type", "model", "--resource-type", "snapshot", sandbox=True)
    assert not [
        name for line in listed.returned if re.search("_history$|s_snapshot$", name := json.loads(line)["name"])
    ]


def test_as_a_package_by_day_needs_no_copied_macro(bq, tmp_path):
    source = bq.own_source()
    become_consumer(bq, tmp_path, "git")
    add_own_incremental_model(bq)
    bq.dbt("run", *EVENTS, "purchases", **source)
    bq.sql("update raw.events set created_at = timestamp '2020-02-02' where mod(id, 500) = 0 or id < 40")
    bq.dbt("run", "--select", "events", "purchases", **source)
    raw = "select id, date(created_at) from raw.events"
    assert bq.sql("select event_id, event_date from dbt_dev.events order by 1") == bq.sql(f"{raw} order by 1")
    assert bq.sql("select event_id, event_date from dbt_dev_shop.purchases order by 1") == bq.sql(
        f"{raw} where event_type = 'purchase' order by 1"
    )


def test_the_cost_analysis_adds_up_each_nodes_jobs_once(bq):
    """The emulator has no view of its jobs, so a table of the documented shape stands in."""
    [result] = bq.dbt("compile", "--select", "cost_by_model_and_day").results
    labels = "[struct('target_name' as key, 'prod' as value), struct('node_id' as key, 'events' as value)] as labels"
    jobs = [("a", "cast(null as string)", 2**20), ("b", "null", 3 * 2**20), ("c", "'b'", 3 * 2**20)]
    rows = [
        f"select '{job}' as job_id, {parent} as parent_job_id, {size} as total_bytes_billed, "
        f"current_timestamp() as creation_time, {labels}"
        for job, parent, size in jobs
    ]
    view = "`region-us`.`INFORMATION_SCHEMA`.`JOBS`"
    query = result.node.compiled_code.replace(view, f"({' union all '.join(rows)})")
    assert [row[1:] for row in bq.sql(query)] == [("prod", "events", 2, 4)]
    assert [analysis.error for analysis in bq.emulator.analyze([Statement(query, {})])] == [None]
