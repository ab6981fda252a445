"""`events` equals its full refresh, whatever happens to its source."""

import random
import re
import subprocess
import sys
import time
from pathlib import Path

import pytest

from integration_tests.event_scenarios import ACTUAL, SCENARIOS, Events, add, day_of, edit
from integration_tests.project import ROOT

DBT = Path(sys.executable).with_name("dbt")


@pytest.fixture
def events(project):
    return Events(project)


def equals_full_refresh(events):
    incremental = events.project.rows("analytics.events")
    assert events.run("--full-refresh").success
    return incremental == events.project.rows("analytics.events")


@pytest.mark.parametrize("name", SCENARIOS)
def test_scenario(events, name):
    assert events.survives(SCENARIOS[name])


def random_change(rng, new_id):
    some = f"mod(id, {rng.choice([3, 97, 1009, 4999])}) = {rng.randrange(3)}"
    few = f"mod(id, {rng.choice([97, 1009])}) = {rng.randrange(97)}"
    moment = (
        f"cast('{rng.randint(2015, 2030)}-0{rng.randint(1, 9)}-15 {rng.choice(['00:00:00', '23:59:59'])}' as timestamp)"
    )
    return rng.choice(
        [
            add(new_id, rng.choice([moment, "null"])),
            edit(f"created_at = {rng.choice([moment, 'null', 'created_at + interval 1 day'])}", some),
            edit(f"{rng.choice(['browser', 'uri', 'session_id', 'event_type'])} = '{rng.random()}'", some),
            edit(f"user_id = {rng.choice(['null', 1])}", some),
            f"delete from {{source}} where {few}",
            f"delete from {{source}} where {day_of(rng.randint(1, 5000))} and {some}",
            f"delete from {{mart}} where {few.replace('id', 'event_id')}",
        ]
    )


@pytest.mark.parametrize("seed", range(3))
def test_random_sequences_of_changes(events, seed):
    rng = random.Random(seed)
    for step in range(5):
        changes = [random_change(rng, 900_000 + 10 * step + n) for n in range(rng.randint(1, 5))]
        for change in changes:
            events.sql(change)
        assert events.run().success
        assert events.is_right(), changes
    assert equals_full_refresh(events)


def test_a_change_to_the_models_own_sql(events):
    events.project.edit("events.sql", ", browser", ", upper(browser) as browser")
    assert events.run().success
    assert events.sql("select count(*) from {mart} where browser != upper(browser)") == [(0,)]
    assert equals_full_refresh(events)


def test_a_new_column_stops_the_build(events):
    events.project.edit("events.sql", ", browser", ", browser, 1::int64 as extra")
    events.project.edit("events.yml", "      - name: uri", "      - {name: extra, data_type: int64}\n      - name: uri")
    assert "out of sync" in events.run().output
    assert events.is_right()


def test_only_changed_days_are_written(events):
    # The hash is the only thing compared, so a mark on any other column survives unless its day is written.
    events.sql("update {mart} set uri = 'untouched'")
    written = "select distinct event_date from {mart} where uri != 'untouched'"
    assert events.run().success
    assert events.sql(written) == []

    events.sql(edit("browser = 'Lynx'"))
    assert events.run().success
    assert events.sql(written) == events.sql("select created_at::date from {source} where id = 7")


@pytest.mark.parametrize(("lost", "regenerated"), [("true", False), ("id % 2 = 1", False), ("id > 100", True)])
def test_a_shrunken_source_is_refused(events, lost, regenerated):
    before = events.sql(ACTUAL)
    events.sql(f"delete from {{source}} where {lost}")
    assert "{allow_purge: true}" in events.run(source_is_regenerated=regenerated).output
    assert events.sql(ACTUAL) == before
    assert events.run(allow_purge=True).success
    assert events.is_right()


def test_a_killed_run_loses_nothing_and_the_next_mends_it(events):
    project, before = events.project, events.sql(ACTUAL)
    events.sql(edit("browser = 'Lynx'", "id % 2 = 0"))
    pause = """post_hook=["copy (select 1) to 'reached.csv'", "select sleep_ms(60000)"], cluster_by"""
    project.edit("events.sql", "cluster_by", pause)
    with subprocess.Popen([DBT, "run", "--select", "events"], cwd=project.root) as process:
        while not (project.root / "reached.csv").exists():
            assert process.poll() is None
            time.sleep(0.05)
        process.kill()
    assert events.sql(ACTUAL) == before

    project.edit("events.sql", pause, "cluster_by")
    assert events.run().success
    assert events.is_right()


def test_two_builds_at_once_leave_a_right_warehouse(events):
    project = events.project
    events.sql(edit("browser = 'Lynx'", "id % 2 = 0"))
    project.sql("update thelook_ecommerce.products set name = 'Renamed' where id = 1")
    command = [DBT, "build", "--select", "events", "products_snapshot+"]
    builds = [subprocess.Popen(command, cwd=project.root) for _ in range(2)]
    assert [build.wait() for build in builds] == [0, 0]
    assert events.is_right()
    assert project.value("select count(*) from analytics.product_history where product_id = 1") == 2


def test_the_manuals_lines_work_on_another_model(project):
    *_, model = re.findall(r"```sql\n(.*?)```", (ROOT / "docs/adding-a-model.md").read_text(), re.DOTALL)
    project.write("models/mine.sql", model)
    project.dbt("run", "--select", "mine")
    project.sql("update thelook_ecommerce.orders set created_at = '2020-02-02' where order_id < 9")
    project.dbt("run", "--select", "orders", "mine")
    assert project.sql("select order_id, sales_date from analytics.mine order by 1") == project.sql(
        "select order_id, created_at::date from thelook_ecommerce.orders order by 1"
    )
    project.sql("delete from analytics.orders where order_id > 99")
    assert "{allow_purge: true}" in project.fails("run", "--select", "mine").output


def test_a_model_written_for_the_first_release_is_told_what_to_change(project):
    project.write("models/mine.sql", "{{ config(**by_day('day')) }} select 1 {{ where_day_changed() }}")
    assert "by_day() needs `days`" in project.fails("parse").output


def test_a_day_that_the_model_filters_out_is_an_error_and_never_stale_rows(events):
    before, [(day,)] = events.sql(ACTUAL), events.sql("select max(created_at)::date from {source}")
    events.project.edit("events.sql", "        from events\n", f"        from events where event_date != '{day}'\n")
    assert "a day for which the model has no rows" in events.run().output
    assert events.sql(ACTUAL) == before


def test_compile_shows_the_filter_that_runs(events):
    events.sql(edit("browser = 'Lynx'"))
    [result] = events.project.dbt("compile", "--select", "events", "--indirect-selection", "empty").results
    assert events.project.sql(f"select distinct event_date from ({result.node.compiled_code})") == events.sql(
        "select created_at::date from {source} where id = 7"
    )


def test_comparing_recent_days_leaves_older_ones_alone(events):
    events.sql(add(900001, "timezone('UTC', now()) - interval 1 day") + ";" + add(900002, "null"))
    events.sql(edit("browser = 'Lynx'") + "; delete from {source} where id = 8")
    assert events.run(events_compare_days=3).success
    assert events.sql("select event_id from {mart} where event_id > 900000 order by 1") == [(900001,), (900002,)]
    assert events.sql("select count(*) from {mart} where event_id in (7, 8) and browser != 'Lynx'") == [(2,)]
    stale = events.project.fails("test", "--select", "events_hold_every_source_row", events_compare_days=3)
    assert stale.failed == {"events_hold_every_source_row"}

    assert "whole number" in events.run(events_compare_days="3 days").output
    assert events.run().success
    assert events.is_right()
