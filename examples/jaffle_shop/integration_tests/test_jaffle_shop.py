"""The jaffle shop: its manual page, the traps of a timestamp snapshot, bad rows and the published figures."""

import csv
import re
import shlex
import subprocess
import sys
from collections import Counter
from decimal import Decimal
from pathlib import Path

import pytest
import yaml

from examples.conftest import fill
from integration_tests.project import Project

HERE = Path(__file__).parent
ON = {"jaffle_shop_enabled": True}
BUILD = ("build", "--select", "+group:jaffle_shop", "--exclude-resource-type", "unit_test")
HISTORY = ("build", "--select", "stg_jaffle_shop__orders", "jaffle_orders_snapshot+")
ORDERS, PAYMENTS = "jaffle_shop.orders", "jaffle_shop.payments"
NOW = "timezone('UTC', now())"
MARTS = {"jaffle_customer_history", "jaffle_customers", "jaffle_order_history", "jaffle_orders", "jaffle_payments"}


@pytest.fixture(scope="module")
def built_shop(tmp_path_factory):
    project = fill(Project.create(tmp_path_factory.mktemp("jaffle")), "jaffle_shop")
    assert not project.dbt(*BUILD, **ON).warned
    return project


@pytest.fixture
def shop(built_shop, tmp_path):
    return built_shop.copy(tmp_path / "shop")


def versions(shop, order_id):
    query = f"select status, is_current from analytics.jaffle_order_history where order_id = {order_id}"
    return shop.sql(f"{query} order by valid_from")


def test_the_manual_does_what_it_says(shop):
    page = (HERE.parent / "README.md").read_text()
    first, *steps = re.findall(r"```(?:sh|console)\n(?:\$ )?(.*?)\n(.*?)```", page, re.DOTALL)
    assert first == ("make examples", "")  # The fixture stands for it.
    assert len(steps) == 12
    for command, shown in steps:
        program, *arguments = shlex.split(command)
        if program == ".venv/bin/dbt":
            assert arguments[-2] == "--vars"
            shop.dbt(*arguments[:-2], **yaml.safe_load(arguments[-1]))
        else:
            assert program == ".venv/bin/python"
            assert subprocess.check_output([sys.executable, *arguments], cwd=shop.root, text=True) == shown


def test_the_seeds_need_no_source_and_keep_their_history_apart(shop):
    history = shop.rows("analytics.jaffle_customers_snapshot"), shop.rows("analytics.jaffle_orders_snapshot")
    shop.sql("drop schema jaffle_shop cascade")
    shop.edit("seed_jaffle_shop_customers.csv", "1,Michael", "1,Mike")
    shop.dbt(*BUILD, **ON, jaffle_shop_sample=True)

    assert (shop.rows("analytics.jaffle_customers_snapshot"), shop.rows("analytics.jaffle_orders_snapshot")) == history
    assert shop.value("select count(*) from analytics.jaffle_orders_sample_snapshot") == 99
    assert shop.value("select first_name from analytics.jaffle_customer_history where customer_id = 1") == "Mike"

    paid = Counter()
    for row in csv.DictReader((HERE.parent / "seeds/seed_jaffle_shop_payments.csv").read_text().splitlines()):
        paid[int(row["order_id"])] += Decimal(row["amount"]) / 100 if row["status"] == "success" else 0
    assert dict(shop.sql("select order_id, amount from analytics.jaffle_orders")) == paid


def test_a_bare_snapshot_after_a_build_on_the_seeds_reads_the_source(shop):
    shop.edit("seed_jaffle_shop_customers.csv", "1,Michael", "1,Mike")
    shop.dbt("build", "--select", "+stg_jaffle_shop__customers", **ON, jaffle_shop_sample=True)
    shop.dbt("snapshot", "--select", "jaffle_customers_snapshot", **ON)
    assert shop.sql("select first_name from analytics.jaffle_customers_snapshot where customer_id = 1") == [
        ("Michael",)
    ]


def test_wrong_logic_fails_the_unit_tests(shop):
    shop.edit("jaffle_orders.sql", "where status = 'success'", "")
    shop.edit("jaffle_customers.sql", "left join", "inner join")
    run = shop.fails("test", "--select", "group:jaffle_shop,test_type:unit", **ON)
    assert run.failed == {"jaffle_customers_sum_their_orders", "jaffle_payments_are_pivoted_without_the_failed"}


def test_a_change_whose_time_did_not_advance_fails_until_it_does(shop):
    shop.sql(f"update {ORDERS} set status = 'returned', updated_at = updated_at - to_days(id - 98) where id >= 98")
    run = shop.fails(*HISTORY, **ON)
    assert run.failed == {"jaffle_order_history_matches_the_source"}
    assert "failed on 2 row(s)" in run.output

    shop.sql(f"update {ORDERS} set updated_at = {NOW} where id >= 98")
    shop.dbt(*HISTORY, **ON)
    assert versions(shop, 98) == versions(shop, 99) == [("placed", False), ("returned", True)]


def test_times_that_would_overlap_stop_before_the_snapshot(shop):
    shop.sql(f"create table kept as from {ORDERS} where id = 98; delete from {ORDERS} where id = 98")
    shop.dbt(*HISTORY, **ON)
    stored = shop.rows("analytics.jaffle_orders_snapshot")

    shop.sql(f"insert into {ORDERS} from kept; update {ORDERS} set updated_at = '2098-01-01' where id = 99")
    run = shop.fails("snapshot", "--select", "jaffle_orders_snapshot", **ON)
    assert "order_id = 98 is before its recorded deletion" in run.output
    assert "order_id = 99 is in the future" in run.output
    assert shop.rows("analytics.jaffle_orders_snapshot") == stored

    shop.sql(f"update {ORDERS} set updated_at = {NOW} where id = 98; delete from {ORDERS} where id = 99")
    shop.dbt(*HISTORY, **ON)
    assert versions(shop, 98) == [("placed", False), ("placed", True)]
    assert versions(shop, 99) == [("placed", False)]


@pytest.mark.parametrize(
    ("damage", "tests", "stopped"),
    [
        (
            f"""update {PAYMENTS} set payment_method = 'cash' where id = 1;
            update {PAYMENTS} set status = 'pending' where id = 2; update {PAYMENTS} set amount = -1 where id = 3""",
            ["payments_are_whole", "payments_method_is_known", "payments_status_is_known"],
            {"jaffle_customers", "jaffle_orders", "jaffle_payments"},
        ),
        (
            f"update {ORDERS} set status = 'lost' where id = 1; update {ORDERS} set order_date = null where id = 2",
            ["orders_are_whole", "orders_status_is_known"],
            {"jaffle_customers", "jaffle_order_history", "jaffle_orders"},
        ),
        (
            f"delete from {ORDERS} where id = 2; delete from jaffle_shop.customers where id = 1",
            ["relationships_stg_jaffle_shop__orders", "relationships_stg_jaffle_shop__payments"],
            {"jaffle_customers", "jaffle_orders"},
        ),
        (
            f"update {ORDERS} set order_date = '9999-12-31'; update {PAYMENTS} set _batched_at = '1970-01-01'",
            ["orders_are_whole", "payments_are_whole"],
            MARTS - {"jaffle_customer_history"},
        ),
    ],
    ids=["payments", "orders", "references", "dates"],
)
def test_bad_rows_stop_before_the_marts(shop, damage, tests, stopped):
    shop.sql(damage)
    run = shop.fails(*BUILD, **ON)
    assert len(run.failed) == len(tests)
    assert all(any(test in name for name in run.failed) for test in tests)
    assert stopped <= run.skipped


def test_payments_follow_moved_batches_and_keep_every_cent(shop):
    shop.sql(
        f"""update {PAYMENTS} set _batched_at = case when id > 1 then {NOW} end;
        update {PAYMENTS} set amount = 9007199254740993 where id = 2"""
    )
    shop.dbt("build", "--select", "jaffle_payments", **ON)
    assert shop.sql("select payment_id, _batched_at, amount * 100 from analytics.jaffle_payments order by 1") == (
        shop.sql(f"select id, _batched_at, amount from {PAYMENTS} order by 1")
    )

    shop.sql("alter table analytics.jaffle_payments drop column status")
    assert "out of sync" in shop.fails("run", "--select", "jaffle_payments", **ON).output


def test_both_real_sets_give_the_published_figures(shop, real_data):
    """One after the other, over the sample: the second load moves every `_batched_at`."""
    for name, by_method, payments in [
        ("fundamentals", (889, 416, 182, 185), (120, 7, 91)),
        ("classic", (871, 411, 205, 185), (113, 0, None)),
    ]:
        shop.load(real_data / "jaffle_shop" / name).dbt(*BUILD, **ON)
        assert shop.sql(
            """select count(*), count(first_order_date), sum(order_count), sum(lifetime_value), max(lifetime_value),
            arg_max(customer_id, lifetime_value) from analytics.jaffle_customers"""
        ) == [(100, 62, 99, 1672, 99, 51)]
        assert shop.sql(
            """select sum(credit_card_amount), sum(bank_transfer_amount), sum(gift_card_amount), sum(coupon_amount)
            from analytics.jaffle_orders"""
        ) == [by_method]
        assert shop.sql(
            """select count(_batched_at), count(*) filter (status = 'fail'), sum(amount) filter (status = 'fail')
            from analytics.jaffle_payments"""
        ) == [payments]
        assert shop.value("select count(*) from analytics.jaffle_order_history where valid_from = order_date") == 99
        assert shop.value("select count(*) from analytics.jaffle_customer_history") == 100


def test_snapshots_stored_by_the_first_release_open_whole(shop):
    shop.sql((HERE / "snapshots_1.sql").read_text())
    shop.dbt("build", "--select", "jaffle_orders_snapshot+", "jaffle_customers_snapshot+", **ON)
    assert versions(shop, 1) == [("placed", False), ("completed", True)]
    names = "select first_name from analytics.jaffle_customer_history where customer_id = 1 order by valid_from"
    assert shop.sql(names) == [("Mick",), ("Michael",)]
