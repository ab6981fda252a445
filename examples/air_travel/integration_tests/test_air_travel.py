"""Air travel, on our sample and on the real files."""

import re
import shlex
import uuid
from datetime import date
from decimal import Decimal

import pytest

from examples.conftest import fill

BUILD = ("build", "--selector", "examples")
ON = {"air_travel_enabled": True}


def test_the_default_build_does_not_touch_the_small_domains(built):
    assert not [r.node.name for r in built.first_build.results if re.search("air_travel|jaffle", str(r.node.fqn))]


def test_the_sample_and_its_keys_survive_a_full_refresh(empty):
    assert not fill(empty, "air_travel").dbt(*BUILD, **ON).warned
    assert empty.sql(
        """select ticket_date, zip, effective_start_date from analytics.tickets
        join analytics.passengers using (passenger_key) where email = 'ada.quill@example.com' order by 1"""
    ) == [
        (date(2024, 1, 10), "01970", date(1900, 1, 1)),
        (date(2024, 3, 1), "07102", date(2024, 3, 1)),
        (date(2024, 9, 15), "01970", date(2024, 6, 1)),
    ]
    passengers = empty.rows("analytics.passengers")
    assert [uuid.UUID(row[0]).version for row in passengers] == [3] * 6
    empty.dbt("run", "--full-refresh", "--selector", "examples", **ON)
    assert empty.rows("analytics.passengers") == passengers


@pytest.mark.parametrize(
    ("fault", "test"),
    [
        ("insert into passenger_updates from passenger_updates", "stg_air_travel__passenger_updates_are_one_a_day"),
        ("update ticket_updates set price = 'nan'", "air_travel_ticket_updates_have_sound_prices"),
        ("update tickets set ticket_date = '9999-12-31'", "stg_air_travel__tickets_are_whole"),
    ],
)
def test_a_bad_update_stops_before_the_tickets_and_shows_no_address(empty, fault, test):
    fill(empty, "air_travel").sql(f"use air_travel; {fault}")
    run = empty.fails(*BUILD, "--exclude-resource-type", "unit_test", **ON)
    assert run.failed == {test}
    assert "tickets" in run.skipped
    assert f"{test} failed on" in run.output
    assert "@example.com" not in run.output


def test_the_real_files_replace_the_sample_and_give_the_published_figures(empty, real_data, capsys):
    fill(empty, "air_travel").load(real_data / "air_travel")
    [command] = re.findall(r"Next: \.venv/bin/dbt (.*)", capsys.readouterr().out)
    build = ("build", "--select", "@source:air_travel")
    assert shlex.split(command) == [*build, "--vars", "{air_travel_enabled: true}"]
    assert not empty.dbt(*build, **ON).warned
    assert empty.sql(
        """use analytics;
        select
            count(*), sum(price), count_if(status = 'canceled'), count_if(origin_iata is null),
            count_if(destination_iata is null), count(effective_end_date), count(email),
            (select count(*) from airlines), (select count(*) from airports),
            (select [count(distinct email), count(*), count_if(zip = '04968')] from passengers)
        from tickets left join passengers using (passenger_key)"""
    ) == [(4096, Decimal("2452652.18"), 2, 55, 60, 592, 4096, 48, 391, [32, 37, 1])]
