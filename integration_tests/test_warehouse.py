"""What a sample and a load may replace, on a small project with two sources, and the sample command."""

import json
import os
import subprocess
import sys
from pathlib import Path

import duckdb
import pytest

from integration_tests.project import NAME, ROOT
from scripts import ask_dbt
from scripts.errors import UserError
from scripts.manifest import read_project
from scripts.sample import shortcut
from scripts.sample.__main__ import main as sample_command
from scripts.warehouse import connect, policy

# The second source, and what is built from it, are switched off.
PROJECT = f"""
name: shop
profile: {NAME}
models: {{shop: {{jaffle: {{+enabled: false}}}}}}
"""
SOURCE = """
sources:
  - name: {name}
    schema: "{{{{ var('{name}_dataset', '{name}') }}}}"
    config: {{enabled: {enabled}}}
    tables:
      - {{name: orders, columns: [{{name: id, data_type: int64}}]}}
      - {{name: users, columns: [{{name: id, data_type: int64}}]}}
"""
PROD = NAME + ": {target: prod, outputs: {prod: {type: duckdb, path: warehouse.duckdb, schema: thelook}}}"
BUILT = {"ecommerce": {"orders", "stg_orders", "history"}, "jaffle_shop": {"jaffle_orders", "jaffle_history"}}
EVERYTHING = {"mine", *BUILT["ecommerce"], *BUILT["jaffle_shop"]}


@pytest.fixture(autouse=True)
def settings(monkeypatch):
    # Named like the models' schema, which makes a two-part name ambiguous.
    monkeypatch.setenv("DUCKDB_PATH", "analytics.duckdb")


@pytest.fixture
def in_project(empty, monkeypatch):
    monkeypatch.chdir(empty.root)


class Shop:
    def __init__(self, root):
        self.root = root

    def parquet(self, value):
        path = self.root / f"{value}.parquet"
        sql(f"copy (select {value} as id) to '{path}'")
        return path

    def sample(self, source="ecommerce", value=1):
        path, project = self.parquet(value), read_project()
        with connect(project) as warehouse:
            policy.install_sample(warehouse, project.sources[source], {"orders": path, "users": path})

    def load(self, source="ecommerce", **values):
        project = read_project()
        sources = project.sources
        files = {table: self.parquet(values[table.name]) for table in sources[source].tables if table.name in values}
        with connect(project) as warehouse:
            return policy.install_own_data(warehouse, [sources[source]], files)

    def build(self):
        sql("create schema analytics.analytics")
        for name in EVERYTHING:
            sql(f"create {'view' if name.startswith('stg') else 'table'} analytics.analytics.{name} as select 1")


@pytest.fixture
def shop(tmp_path, monkeypatch):
    # The project's own folder says nothing of which source a file belongs to.
    root = tmp_path / "jaffle_shop"
    files = {
        "dbt_project.yml": PROJECT,
        "profiles.yml": (ROOT / "profiles.example.yml").read_text(),
        "models/crm.yml": "sources: [{name: crm, tables: [{name: leads}]}]",
        "models/staging/ecommerce/_ecommerce__sources.yml": SOURCE.format(name="ecommerce", enabled=True),
        "models/staging/jaffle_shop/_jaffle_shop__sources.yml": SOURCE.format(name="jaffle_shop", enabled=False),
        "models/staging/ecommerce/stg_orders.sql": "{{ source('ecommerce', 'orders') }}",
        "models/marts/sales/orders_v2.sql": "{{ config(alias='orders') }} {{ ref('stg_orders') }}",
        "models/marts/sales/orders.yml": "models: [{name: orders, versions: [{v: 2}]}]",
        "models/jaffle/jaffle_orders.sql": '{{ source("jaffle_shop", "orders") }}',
        "snapshots/history.yml": snapshot("history", "ref('orders', v=2)"),
        "snapshots/any_name.yml": snapshot("jaffle_history", "ref('jaffle_orders')", enabled=False),
    }
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    monkeypatch.chdir(root)
    return Shop(root)


def snapshot(name, relation, enabled=True):
    config = {"enabled": enabled, "unique_key": "id", "strategy": "check", "check_cols": "all"}
    return json.dumps({"snapshots": [{"name": name, "relation": relation, "config": config}]})


def sql(query):
    with duckdb.connect(os.environ["DUCKDB_PATH"]) as connection:
        return connection.execute(query).fetchall()


def built():
    return {
        name for (name,) in sql("select table_name from information_schema.tables where table_schema = 'analytics'")
    }


@pytest.mark.parametrize("source", BUILT)
@pytest.mark.parametrize("by_sample", [True, False])
def test_replacing_a_sample_drops_only_what_was_built_from_it(shop, source, by_sample):
    for name in BUILT:
        shop.sample(name)
    shop.build()
    if by_sample:
        shop.sample(source, value=2)
    else:
        shop.load(source, orders=2)
    [other] = BUILT.keys() - {source}
    assert built() == EVERYTHING - BUILT[source]
    assert sql(f"from {source}.orders") == [(2,)]
    assert sql(f"from {source}.users") == ([(2,)] if by_sample else [])
    assert sql(f"from {other}.orders") == [(1,)]


@pytest.mark.parametrize(
    ("model", "is_named"),
    [
        ("{{ source('crm', 'leads') }}", False),
        ("select * from crm.leads", False),
        ("{{ ref('orders') }} join {{ source('crm', 'leads') }}", True),
        ("{{ ref('orders') }} join {{ source(var('other', 'crm'), 'leads') }}", True),
        ("{{ ref('orders') }} join {{ leads() }}", True),
    ],
)
def test_history_of_other_data_outlives_the_sample(shop, model, is_named):
    (shop.root / "macros").mkdir()
    (shop.root / "macros/leads.sql").write_text("{% macro leads() %}{{ source('crm', 'leads') }}{% endmacro %}")
    (shop.root / "models/leads.sql").write_text(model)
    (shop.root / "snapshots/mine.yml").write_text(snapshot("mine", "ref('leads')"))
    shop.sample()
    shop.build()
    shop.sample(value=2)
    outcome = shop.load(orders=2)
    assert built() == EVERYTHING - BUILT["ecommerce"]
    assert [relation.name for relation in outcome.shared] == ["mine"] * is_named


def test_a_load_over_own_data_drops_nothing_built(shop):
    shop.load(orders=1)
    shop.build()
    shop.load(orders=2)
    assert built() == EVERYTHING


def test_a_sample_does_not_overwrite_even_an_empty_table(shop):
    shop.load(orders=2)
    sql("drop table ecommerce.orders")
    with pytest.raises(UserError, match=r"your own data: ecommerce\.users"):
        shop.sample()


def test_a_sample_does_not_join_history_whose_source_was_dropped(shop):
    shop.load(orders=2)
    shop.build()
    sql("drop schema ecommerce cascade")
    with pytest.raises(UserError, match=r"analytics\.history"):
        shop.sample()
    assert built() == EVERYTHING


@pytest.mark.parametrize(
    ("change", "users"),
    [
        ("create or replace table ecommerce.users as select 9 as id", [(9,)]),
        ("drop table ecommerce.users; create view ecommerce.USERS as select 9 as id", [(9,)]),
        ("drop table ecommerce.users", []),
    ],
)
def test_history_survives_a_sample_changed_by_hand(shop, change, users):
    shop.sample()
    sql(change)
    shop.build()
    with pytest.raises(UserError, match="your own data"):
        shop.sample()
    outcome = shop.load(orders=2)
    assert [str(relation) for relation in outcome.doubtful_history] == ["analytics.history"]
    assert built() == EVERYTHING - {"orders", "stg_orders"}
    assert sql("from ecommerce.users") == users


def test_a_failed_write_changes_nothing(shop):
    shop.sample()
    shop.build()
    with pytest.raises(UserError, match="Cannot write"):
        shop.load(orders=2, users="chr(120)")
    assert built() == EVERYTHING
    assert sql("from ecommerce.orders") == [(1,)]


def test_the_schema_follows_the_project_variable(shop):
    (shop.root / "dbt_project.yml").write_text(PROJECT + "vars: {ecommerce_dataset: raw}")
    shop.load(orders=2)
    assert sql("from raw.orders") == [(2,)]


@pytest.mark.usefixtures("in_project")
def test_if_empty_fills_only_an_empty_warehouse(capsys, monkeypatch):
    assert sample_command(["--if-empty", "--users", "20", "--now", "2025-06-30T12:00"]) == 0
    assert "2025-06-30 12:00 UTC" in capsys.readouterr().out
    with monkeypatch.context() as patch:
        patch.delattr(ask_dbt, "parse")  # Every `make build` would wait for it.
        assert sample_command(["--if-empty", "--users", "30"]) == 0
    assert capsys.readouterr() == ("", "")
    assert sql("select count(*) from thelook_ecommerce.users") == [(20,)]

    sql("drop schema thelook_ecommerce cascade")
    assert sample_command(["--if-empty", "--users", "10"]) == 0
    assert sql("select count(*) from thelook_ecommerce.users") == [(10,)]


def test_if_empty_follows_a_change_of_settings(shop, monkeypatch):
    assert sample_command(["--if-empty", "--users", "10"]) == 0, "a source table need not list its columns"
    assert shortcut.source_tables(shortcut.note_path())
    with monkeypatch.context() as patch:
        patch.setenv("DUCKDB_PATH", "other.duckdb")
        assert not shortcut.source_tables(shortcut.note_path())
    (shop.root / "dbt_project.yml").write_text(PROJECT + "vars: {ecommerce_dataset: raw}")
    assert not shortcut.source_tables(shortcut.note_path())


def test_asking_dbt_leaves_its_saved_parse_alone(shop):
    (shop.root / "models/unlike_other_tests.sql").write_text("select 1")
    ask_dbt.invoke("parse", "--vars={mine: 1}")
    saved = (shop.root / "target/partial_parse.msgpack").read_bytes()
    shop.load(orders=1)
    assert (shop.root / "target/partial_parse.msgpack").read_bytes() == saved


def test_a_load_on_prod_finds_models_and_snapshots_in_their_own_schemas(empty, tmp_path, monkeypatch):
    monkeypatch.delenv("DUCKDB_PATH")
    empty.sample(users=5)
    empty.write("profiles.yml", PROD)
    for name in (
        "thelook_staging.stg_ecommerce__orders",
        "thelook_snapshots.products_snapshot",
        "thelook.products_snapshot",
    ):
        empty.sql(f"create schema {name.partition('.')[0]}; create table {name} as select 1")
    (tmp_path / "files").mkdir()
    (tmp_path / "files/centers.csv").write_text("id,name,latitude,longitude\n1,A,0,0\n")
    empty.load(tmp_path / "files")
    left = "select table_schema, table_name from information_schema.tables where table_schema != 'thelook_ecommerce'"
    assert empty.sql(left) == [("thelook", "products_snapshot")]


@pytest.mark.usefixtures("in_project")
def test_if_empty_leaves_other_warehouses_alone(monkeypatch, capsys):
    monkeypatch.setenv("DBT_TARGET", "dev")
    monkeypatch.setenv("BIGQUERY_PROJECT", "test-project")
    Path("profiles.yml").write_text(Path("profiles.yml").read_text().replace("method: oauth", "method: oauth-secrets"))
    assert sample_command(["--if-empty"]) == 0
    assert capsys.readouterr() == ("", "")
    assert not Path(os.environ["DUCKDB_PATH"]).exists()


@pytest.mark.parametrize("argument", ["--users=0", "--users=-5", "--users=1.5", "--users=", "--seed=x", "--now=soon"])
def test_a_bad_argument_is_named(argument, capsys):
    assert sample_command([argument]) == 1
    assert f"not {argument.partition('=')[2]!r}" in capsys.readouterr().err


@pytest.mark.usefixtures("in_project")
@pytest.mark.parametrize(("variable", "message"), [("DBT_TARGET", "- local"), ("DBT_PROFILES_DIR", "make setup")])
def test_a_bad_setting_is_named(variable, message, monkeypatch, capsys):
    monkeypatch.setenv(variable, "absent")
    assert sample_command([]) == 1
    assert message in capsys.readouterr().err


@pytest.mark.usefixtures("shop")
def test_a_locked_warehouse_is_explained():
    with duckdb.connect(os.environ["DUCKDB_PATH"]):
        result = subprocess.run(
            [sys.executable, "-m", "scripts.sample"],
            env=os.environ | {"PYTHONPATH": str(ROOT)},
            capture_output=True,
            text=True,
        )
    assert result.returncode == 1
    assert "is locked by another program" in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.usefixtures("shop")
def test_a_file_that_dbt_would_misname_is_refused(monkeypatch, capsys):
    monkeypatch.setenv("DUCKDB_PATH", "shop#2.duckdb")
    assert sample_command(["--if-empty"]) == 1
    assert "Give the file another name" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["main.duckdb", "Temp.db", "my shop.v2.duckdb", "analytics.duckdb"])
def test_a_file_of_any_name_builds(empty, monkeypatch, name):
    (empty.root / "some").mkdir()
    monkeypatch.setenv("DUCKDB_PATH", f"some/{name}")
    empty.sample(users=5)
    assert "events" in empty.dbt("run", "--select", "+events").built


def test_a_table_added_to_thelook_is_empty_in_the_sample_until_it_has_rows(empty, monkeypatch, capsys):
    monkeypatch.chdir(empty.root)
    empty.sample(users=5).dbt("build", "--select", "+products_snapshot", "--indirect-selection", "empty")
    table = "      - {name: coupons, columns: [{name: id, data_type: int64}]}\n"
    empty.edit("_ecommerce__sources.yml", "    tables:\n", f"    tables:\n{table}")
    for arguments in (["--users=5"], ["--if-empty"]):
        assert sample_command(arguments) == 0
        assert "as empty: thelook_ecommerce.coupons." in capsys.readouterr().out

    sql("insert into thelook_ecommerce.coupons values (1)")
    assert sample_command(["--users=5"]) == 1
    assert sql("from thelook_ecommerce.coupons") == [(1,)]


def test_a_source_table_that_lists_no_columns_does_not_stop_the_sample(empty, monkeypatch):
    monkeypatch.chdir(empty.root)
    empty.edit("_ecommerce__sources.yml", "    tables:\n", "    tables:\n      - name: coupons\n")
    empty.sample(users=5)
    assert sql("select count(*) from thelook_ecommerce.users") == [(5,)]
