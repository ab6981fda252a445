"""The jaffle shop on the real engine, which starts empty for each call of the launcher."""

import csv
import json
import os
import shlex
import subprocess
import sys
from decimal import Decimal
from pathlib import Path

import pytest

from examples.databend.__main__ import ENGINE, ISOLATED
from integration_tests.project import NAME, ROOT, Project

BUILD = "dbt build --selector databend --vars '{jaffle_shop_enabled: true, jaffle_shop_sample: true}'"
DUMP = shlex.join(["python", str(Path(__file__).with_name("dump.py"))])
METHODS = ["bank_transfer", "coupon", "credit_card", "gift_card"]
AWKWARD_NAMES = ["O'Neil", "back\\slash\\", "100%s %(0)s", "$1 $$", 'a "b", c', "Zoë 雪", "'); values --", "two\nlines"]


def launch(folder, *command):
    environment = {name: value for name, value in os.environ.items() if not name.startswith("DATABEND_")}
    return subprocess.run(
        [sys.executable, "-m", "examples.databend", *command],
        cwd=folder,
        env=environment | {"PYTHONPATH": str(ROOT)},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def seed_path(project, name):
    return project.root / "examples/jaffle_shop/seeds" / f"seed_jaffle_shop_{name}.csv"


def seed(project, name):
    with seed_path(project, name).open(newline="") as file:
        return sorted(csv.DictReader(file), key=lambda row: int(row["id"]))


def append(project, name, rows):
    with seed_path(project, name).open("a", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows(rows)


def read(project, name):
    return json.loads((project.root / f"{name}.json").read_text())


def statuses(project):
    return {result["unique_id"]: result["status"] for result in read(project, "target/run_results")["results"]}


def paid(payments, orders, methods=METHODS):
    """Successful payments for these orders, in dollars."""
    ids = {order["id"] for order in orders}
    counted = [p for p in payments if p["order_id"] in ids and p["payment_method"] in methods and p["status"] != "fail"]
    return f"{Decimal(sum(int(payment['amount']) for payment in counted)) / 100:.2f}"


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    """The sample and a few awkward customers, built twice, because the adapter replaces a table in another way."""
    project = Project.create(tmp_path_factory.mktemp("databend"))
    append(project, "customers", [(9000 + number, name, "") for number, name in enumerate(AWKWARD_NAMES)])
    done = launch(project.root, "sh", "-c", f"{BUILD} && {BUILD} && {DUMP} jaffle_customers jaffle_orders")
    assert done.returncode == 0, done.stdout
    return project


def test_the_models_and_every_test_of_them_pass(shop):
    manifest, ran = read(shop, "target/manifest"), statuses(shop)
    tables = ["customers", "orders", "payments"]
    built = {f"seed.{NAME}.seed_jaffle_shop_{table}" for table in tables}
    built |= {f"model.{NAME}.stg_jaffle_shop__{table}" for table in tables}
    built |= {f"model.{NAME}.jaffle_customers", f"model.{NAME}.jaffle_orders"}
    tests = {
        node
        for node, parents in manifest["parent_map"].items()
        if node.startswith(("test.", "unit_test.")) and parents and set(parents) <= built
    }

    assert manifest["metadata"]["adapter_type"] == "databend"
    assert {node.split(".")[0] for node in tests} == {"test", "unit_test"}
    assert {node: status for node, status in ran.items() if not node.startswith("operation.")} == {
        **dict.fromkeys(built, "success"),
        **dict.fromkeys(tests, "pass"),
    }


def test_orders_equal_the_seeds(shop):
    payments = seed(shop, "payments")
    assert any(payment["status"] == "fail" for payment in payments)
    assert read(shop, "jaffle_orders") == [
        {
            "order_id": order["id"],
            "customer_id": order["user_id"],
            "order_date": order["order_date"],
            "status": order["status"],
            **{f"{method}_amount": paid(payments, [order], [method]) for method in METHODS},
            "amount": paid(payments, [order]),
        }
        for order in seed(shop, "orders")
    ]


def test_customers_equal_the_seeds(shop):
    all_orders, payments, expected = seed(shop, "orders"), seed(shop, "payments"), []
    for customer in seed(shop, "customers"):
        orders = [order for order in all_orders if order["user_id"] == customer["id"]]
        dates = [order["order_date"] for order in orders]
        expected.append(
            {
                "customer_id": customer["id"],
                "first_order_date": min(dates, default="NULL"),
                "latest_order_date": max(dates, default="NULL"),
                "first_name": customer["first_name"],
                "last_name": customer["last_name"] or "NULL",
                "order_count": str(len(orders)),
                "lifetime_value": paid(payments, orders),
            }
        )
    assert read(shop, "jaffle_customers") == expected


def test_a_unit_test_and_a_data_test_can_fail(shop, tmp_path):
    project = shop.copy(tmp_path / "project")
    project.edit("jaffle_orders.sql", "status = 'success'", "status is not null")
    spoil = "echo 9000,1,cheque,success,100,2025-01-01 23:00:00 >> " + shlex.quote(str(seed_path(project, "payments")))

    done = launch(project.root, "sh", "-c", f"{BUILD}; cp target/run_results.json logic.json; {spoil}; {BUILD}")

    assert done.returncode == 1
    failed = [result["unique_id"] for result in read(project, "logic")["results"] if result["status"] == "fail"]
    assert failed == [f"unit_test.{NAME}.jaffle_orders.jaffle_payments_are_pivoted_without_the_failed"]
    assert "stg_jaffle_shop__payments_method_is_known failed on 1 row(s)" in done.stdout
    assert "cheque" in done.stdout


def test_the_command_sees_only_loopback(tmp_path):
    done = launch(tmp_path, "python", "-c", "import socket; print(socket.if_nameindex())")
    assert (done.returncode, done.stdout) == (0, "[(1, 'lo')]\n")


def test_the_engine_refuses_another_interface(tmp_path):
    """The extra interfaces lead only to each other, so nothing could leave even if the refusal broke."""
    script = 'ip link add name extra0 type veth peer name extra1 && exec "$@"'
    command = [*ISOLATED, "sh", "-c", script, "sh", sys.executable, ENGINE, "touch", tmp_path / "ran"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 1
    assert "only network interface" in done.stderr
    assert "extra0" in done.stderr
    assert not (tmp_path / "ran").exists()


def test_a_machine_that_cannot_isolate_is_told_so(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    done = launch(tmp_path, "--check")
    assert done.returncode == 3
    assert "without unshare and ip" in done.stdout


def test_a_missing_command_is_named(tmp_path):
    done = launch(tmp_path, "build")
    assert done.returncode == 1
    assert "There is no command 'build'" in done.stdout
