"""Another project installs this one and builds the marts."""

import pytest

from integration_tests.consumer import add_own_incremental_model, become_consumer
from integration_tests.project import NAME, Project

OWN_TEST = """
models:
  - name: own
    columns:
      - name: id
        data_tests:
          - relationships: {arguments: {to: ref('own'), field: other_id}}
"""


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    scratch = tmp_path_factory.mktemp("consumer")
    return become_consumer(Project.create(scratch / "shop"), scratch, "git")


@pytest.fixture
def consumer(installed, tmp_path):
    return installed.copy(tmp_path / "shop")


def test_from_a_git_url_the_marts_are_the_same_and_stay_right(consumer, built):
    add_own_incremental_model(consumer)
    consumer.sample().dbt("build")
    assert consumer.rows("analytics.daily_sales") == built.rows("analytics.daily_sales")

    consumer.sql("update thelook_ecommerce.events set created_at = '2020-02-02' where id % 500 = 0")
    consumer.dbt("run", "--select", "events+")
    raw = "select id, created_at::date from thelook_ecommerce.events"
    assert consumer.sql("select event_id, event_date from analytics.events order by 1") == consumer.sql(
        f"{raw} order by 1"
    )
    assert consumer.sql("select event_id, event_date from analytics_shop.purchases order by 1") == consumer.sql(
        f"{raw} where event_type = 'purchase' order by 1"
    )


def test_from_an_archive_the_marts_are_the_same(empty, built, tmp_path):
    become_consumer(empty, tmp_path, "tarball").sample()
    empty.dbt("build", "--select", "+daily_sales", "--indirect-selection", "buildable")
    assert empty.rows("analytics.daily_sales") == built.rows("analytics.daily_sales")


def test_our_guards_leave_the_other_projects_models_alone(consumer):
    consumer.write("models/own.sql", "select 1 as id, 2 as other_id")
    consumer.write("models/own.yml", OWN_TEST)
    for flags in ([], ["--empty"]):
        assert consumer.dbt("run", "--select", "own", *flags).built == {"own"}
    assert consumer.rows("analytics_shop.own") == [(1, 2)]

    assert "such as" not in consumer.fails("test", "--select", "own").output
    assert "make sample" in consumer.fails("run", "--select", f"package:{NAME}").output
