from integration_tests.deployment.make import keep_manifest, make


def test_an_unchanged_project_selects_nothing_and_only_its_dataset_is_dropped(bq):
    """Partitions and schemas differ between the two targets, which must not count as a change."""
    variables = {"mart_grants": {"roles/bigquery.dataViewer": ["group:analysts@example.com"]}}
    bq.dbt("parse", "--target", "prod", **variables)
    keep_manifest(bq)
    for dataset in ("pr_1", "pr_10", "thelook"):
        bq.client.create_dataset(dataset)
        bq.sql(f"create table {dataset}.orders as select 1 as order_id")

    make(bq, "ci-drop", **variables)
    assert bq.datasets() == {"pr_10", "thelook"}

    run = make(bq, "ci-build", **variables)
    assert "Nothing to do" in run.output
    assert run.results == []
    assert bq.client.get_dataset("pr_1").default_table_expiration_ms == 14 * 86_400_000
    assert bq.rows("thelook.orders") == bq.rows("pr_10.orders") == [(1,)]
