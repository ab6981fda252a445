"""The named scenarios, through dbt-bigquery's MERGE."""

import pytest

from integration_tests.event_scenarios import SCENARIOS, Events, edit


@pytest.fixture
def events(bq):
    source = bq.own_source()
    bq.dbt("run", "--select", "stg_ecommerce__events", "events", **source)
    return Events(bq, "raw.events", "dbt_dev.events", **source)


def test_scenarios_one_after_another(events):
    for name, steps in SCENARIOS.items():
        assert events.survives(steps), name

    events.project.edit("events.sql", ", browser", ", upper(browser) as browser")
    assert events.run().success
    assert events.sql("select count(*) from {mart} where browser != upper(browser)") == [(0,)]


def test_only_changed_partitions_are_written_and_none_by_a_run_that_stops(events):
    events.sql("update {mart} set uri = 'untouched' where true")
    written = "select distinct date_trunc(event_date, month) from {mart} where uri != 'untouched'"
    assert events.run().success
    assert events.sql(written) == []

    events.sql(edit("browser = 'Lynx'"))
    stop = "if(event_id = 7, error('killed'), event_id) as event_id\n"
    events.project.edit("events.sql", "  event_id\n", stop)
    assert "killed" in events.run().output
    assert events.sql(written) == []
    events.project.edit("events.sql", stop, "  event_id\n")
    assert events.run().success
    assert events.sql(written) == events.sql("select date_trunc(date(created_at), month) from {source} where id = 7")

    events.sql("delete from {source} where id > 100")
    assert "{allow_purge: true}" in events.run().output
