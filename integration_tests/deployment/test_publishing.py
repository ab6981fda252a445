"""`make prod-build` on the emulator: readers see the last good build, whatever happens to the next."""

import os
import signal
from datetime import UTC, datetime

import pytest

from integration_tests.deployment import make

READERS = {"roles/bigquery.dataViewer": ["group:analysts@example.com"]}
PROFIT = "daily_money.gross_profit"
# These views only repeat the rows of other marts.
TOO_LONG_TO_FETCH = {"daily_stock_levels", "period_deliveries", "period_sales", "sales_comparisons"}


class Production:
    def __init__(self, bq, local):
        self.bq = bq
        self.variables = bq.own_source(local.sample(users=40, now=datetime.now(UTC).isoformat()))
        self.variables |= {"events_partition_grain": "year", "mart_grants": READERS}

    def night(self, **settings):
        return make.run(self.bq, "prod-build", self.variables, **settings)

    def published(self):
        tables = [table for name in ("thelook", "thelook_sensitive") for table in self.bq.client.list_tables(name)]
        return {table.table_id: self.contents(table) for table in tables}

    def contents(self, table):
        if table.table_id in TOO_LONG_TO_FETCH:
            return self.bq.client.get_table(table).view_query
        return self.bq.rows(f"{table.dataset_id}.{table.table_id}")

    def change_the_source(self):
        self.bq.sql(
            """update raw.order_items set sale_price = sale_price + 1 where true;
            update raw.users set first_name = concat(first_name, 'x') where true;
            update raw.events set browser = concat(browser, 'x') where true"""
        )

    def assert_shows_the_source(self):
        gross = self.bq.value("select sum(round(cast(sale_price as numeric), 2)) from raw.order_items")
        for total in ("gross_sales) from thelook.daily_sales", "total_sale_price) from thelook.orders_v1"):
            assert self.bq.value(f"select sum({total}") == gross
        for column, mart, table in [
            ("first_name", "thelook_sensitive.customer_contacts", "users"),
            ("browser", "thelook.events", "events"),
        ]:
            assert self.bq.rows(f"(select {column} from {mart})") == self.bq.rows(f"(select {column} from raw.{table})")

    def grants(self, dataset, table):
        return self.bq.sql(
            f'''select privilege_type, grantee from `region-us`.INFORMATION_SCHEMA.OBJECT_PRIVILEGES
            where object_schema = "{dataset}" and object_name = "{table}" '''
        )


@pytest.fixture
def production(bq, empty):
    return Production(bq, empty)


def test_no_failure_reaches_readers_and_the_next_good_night_publishes_all(production):
    bq = production.bq
    # As a deployment of the first release has it, built where readers look.
    bq.dbt("build", "--target", "prod", "--exclude-resource-type", "test", "unit_test", **production.variables)
    good = production.published()
    assert {"customer_contacts", "events", "orders_v1"} <= good.keys()
    production.change_the_source()

    bq.sql("create table raw.kept as select * from raw.orders where order_id < 20")
    bq.sql("delete from raw.orders where order_id < 20")
    assert "raw.orders has only" in production.night(succeeds=False)
    assert production.published() == good
    bq.sql("insert into raw.orders select * from raw.kept")

    bq.sql("update raw.order_items set sale_price = -sale_price where id = 5")
    output = production.night(succeeds=False, GITHUB_ACTIONS="true")
    assert output.count("FAIL 1 stg_ecommerce__order_items_are_whole") == 2, "one retry"
    assert "order_item_id = 5" not in output, "a public log shows no row"
    assert "test `stg_ecommerce__order_items_are_whole`: fail" in make.run(bq, "run-summary")
    assert production.published() == good
    bq.sql("update raw.order_items set sale_price = -sale_price where id = 5")

    session = bq.value("select session_id from raw.events where id = 5")
    bq.sql("update raw.events set session_id = ' ' where id = 5")
    assert "set_aside: {events: [5]}" in production.night(succeeds=False)
    assert production.published() == good
    bq.sql(f"update raw.events set session_id = '{session}' where id = 5")

    bq.edit("daily_sales.sql", PROFIT, f"{PROFIT} + 1 as gross_profit")
    assert "daily_sales_reconcile_with_order_items failed on" in production.night(succeeds=False)
    assert production.published() == good
    bq.edit("daily_sales.sql", f"{PROFIT} + 1 as gross_profit", PROFIT)

    with make.start(bq, "prod-build", production.variables, PYTHONUNBUFFERED="1") as night:
        next(line for line in night.stdout if "Completed successfully" in line or "Completed with" in line)
        os.killpg(night.pid, signal.SIGKILL)
    assert production.published() == good

    production.night()
    production.assert_shows_the_source()
    assert production.published().keys() == good.keys()
    assert "`thelook`.`orders`" in bq.client.get_table("thelook.orders_v1").view_query


def test_changes_of_shape_publish_and_a_publish_that_is_cut_off_is_finished(production):
    bq = production.bq
    production.night()

    # A new mart, whose first attempt fails as on a passing fault of the service, a new column and a new grain.
    flaky = """{% if execute and invocation_args_dict.get('target_path') == 'target/audit' %}
        {{ exceptions.raise_compiler_error('transient') }}{% endif %} select 7 as lucky_number"""
    bq.write("models/marts/sales/lucky_numbers.sql", flaky)
    bq.write(
        "models/marts/sales/lucky_numbers.yml",
        "models: [{name: lucky_numbers, columns: [{name: lucky_number, data_type: int64}]}]",
    )
    bq.edit("daily_funnels.sql", "as session_count\n", "as session_count, 1 as extra\n")
    column = "      - name: product_session_count"
    bq.edit("daily_funnels.yml", column, f"      - {{name: extra, data_type: int64, description: New}}\n{column}")
    production.variables |= {"events_partition_grain": "month", "mart_grants": {"roles/x": ["user:a@example.com"]}}
    mark = bq.mark()
    assert "transient" in production.night(FULL_REFRESH="true")

    assert bq.rows("thelook.lucky_numbers") == [(7,)]
    funnels, events = bq.client.get_table("thelook.daily_funnels"), bq.client.get_table("thelook.events")
    assert {field.name: field.description for field in funnels.schema}["extra"] == "New"
    assert funnels.description.startswith("One row per day and traffic source")
    assert (events.time_partitioning.type_, events.clustering_fields) == ("MONTH", ["event_type", "customer_id"])
    for table in ("events", "lucky_numbers", "orders_v1"):
        assert production.grants("thelook", table) == [("roles/x", "user:a@example.com")]
    assert production.grants("thelook_sensitive", "customer_contacts") == []
    assert production.grants("thelook_staging", "orders") == []
    writes = [s.sql for s in bq.statements(mark) if "create or replace table `test-project`.`thelook`." in s.sql]
    assert writes == [], "publishing only copies"

    production.change_the_source()
    step = "{% do grant_to_readers(published, node) %}"
    cut = "{% do refuse('cut off') if env_var('CUT', '') and loop.index == 3 %}"
    bq.edit("publish_tables.sql", step, step + cut)
    names = production.published().keys()
    assert "cut off" in production.night(succeeds=False, CUT="yes")
    assert production.published().keys() == names

    # The next night finishes it first, even though its own source is stale.
    bq.sql("update raw.users set created_at = timestamp '2019-01-01' where true")
    assert "ERROR STALE" in production.night(succeeds=False)
    production.assert_shows_the_source()
