"""`make load`: which files it takes, the values it reads from them, and how it refuses."""

import gzip
import os
import random
import re
import subprocess
import sys
from datetime import UTC, datetime, timedelta, timezone

import duckdb
import pytest

from integration_tests.project import ROOT
from scripts.load.__main__ import main

CENTERS = "id,name,latitude,longitude\n"
ORDERS = "order_id,user_id,status,created_at,returned_at,shipped_at,delivered_at,num_of_item\n"
LFS_POINTER = "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n"


@pytest.fixture
def folder(empty, tmp_path, monkeypatch):
    monkeypatch.chdir(empty.root)
    # DuckDB would read this name as a value for the column id.
    path = tmp_path / "my files" / "id=7"
    path.mkdir(parents=True)
    return path


def load(folder, files=None, *options):
    for name, content in (files or {}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return main([str(folder), *options])


def rows(table, columns="*"):
    with duckdb.connect("warehouse.duckdb") as connection:
        return connection.execute(f"select {columns} from thelook_ecommerce.{table} order by all").fetchall()


def write_parquet(path, query):
    with duckdb.connect() as connection:
        connection.execute(f"copy ({query}) to $path (format parquet)", {"path": str(path)})


def test_a_table_is_recognised_by_its_columns(folder, capsys):
    files = {"orders.csv": "Longitude,note,ID,name,latitude\n-2.5,x,1,007,1e1\n", "README.md": "Hello"}
    assert load(folder, files) == 0
    assert rows("distribution_centers") == [(1, "007", 10.0, -2.5, None)]
    assert rows("orders") == []
    summary = capsys.readouterr().out
    for part in ["1 rows from orders.csv", "'note'", "README.md", "created empty", "partial_source: true"]:
        assert part in summary


def test_only_exact_repeats_are_left_out_across_files(folder, capsys):
    files = {
        "a.csv": CENTERS + "1,A,,\n1,A,,\n2,B,0,0",
        "b.csv.gz": gzip.compress(f"{CENTERS}2,B,0,0\n2,C,0,0\n".encode()),
    }
    assert load(folder, files) == 0
    assert rows("distribution_centers", "id, name") == [(1, "A"), (2, "B"), (2, "C")]
    assert "repeated rows left out: 2" in capsys.readouterr().out


def test_text_stays_text(folder):
    lines = '1,,0,0\n2,"",0,0\n3,null,0,0\n4,"a,""b""\nc",0,0\n5,\'); drop table x; --,0,0\n'
    assert load(folder, {"it's; --.csv": CENTERS + lines}) == 0
    names = [name for _, name in rows("distribution_centers", "id, name")]
    assert names == [None, "", "null", 'a,"b"\nc', "'); drop table x; --"]


def test_a_file_name_is_no_glob(folder, capsys):
    names = ["a1.csv", "a[1].csv", "a*.csv", "a?.csv"]
    assert load(folder, {name: f"{CENTERS}{number},A,0,0\n" for number, name in enumerate(names)}) == 0
    assert rows("distribution_centers", "id") == [(0,), (1,), (2,), (3,)]
    assert "repeated" not in capsys.readouterr().out


def test_times_are_utc_in_any_spelling_and_time_zone(folder, empty):
    empty.source_tables()  # Saves a parse for the command below.
    draw = random.Random(1)
    start = datetime(2020, 1, 1, tzinfo=UTC)
    moments = [start + timedelta(microseconds=draw.randrange(10**14)) for _ in range(200)]
    spellings = [
        lambda moment: f"{moment:%Y-%m-%d %H:%M:%S.%f} UTC",
        lambda moment: f"{moment:%Y-%m-%d %H:%M:%S.%f}",
        lambda moment: f"{moment:%Y-%m-%dT%H:%M:%S.%f}Z",
        lambda moment: moment.astimezone(timezone(timedelta(minutes=draw.randrange(-24, 24) * 30))).isoformat(),
    ]
    lines = [f"{number},1,Shipped,{draw.choice(spellings)(moment)},,,,1\n" for number, moment in enumerate(moments)]
    (folder / "zamówienia.csv").write_text(ORDERS + "".join(lines))
    for number, kind in enumerate(["timestamp", "timestamp_ns", "timestamptz"], start=200):
        write_parquet(
            folder / f"{kind}.parquet",
            f"""select {number} as order_id, 1 as user_id, 'Shipped' as status, null as returned_at, null as shipped_at,
            null as delivered_at, 1 as num_of_item, {kind} '2020-01-01 00:00:00+00' as created_at""",
        )
    command = [sys.executable, "-m", "scripts.load", folder]
    subprocess.run(
        command,
        env={**os.environ, "PYTHONPATH": str(ROOT), "TZ": "Asia/Tokyo", "PYTHONIOENCODING": "ascii"},
        check=True,
    )
    expected = [moment.replace(tzinfo=None) for moment in [*moments, start, start, start]]
    assert rows("orders", "order_id, created_at") == list(enumerate(expected))


@pytest.mark.parametrize("point", ["'POINT (2 1)'", "st_aswkb('POINT (2 1)'::geometry)", "'POINT (2 1)'::geometry"])
def test_parquet_values_take_the_declared_types(folder, point):
    columns = "12.0::double as id, 'A' as name, 1.25 as latitude, '2' as longitude"
    write_parquet(folder / "a.parquet", f"select {columns}, {point} as distribution_center_geom")
    assert load(folder) == 0
    assert rows("distribution_centers") == [(12, "A", 1.25, 2.0, "POINT (2 1)")]


def test_a_parquet_fraction_is_not_rounded_to_an_id(folder, capsys):
    write_parquet(folder / "a.parquet", "select unnest([1, 2.5])::double id, 'A' as name, 0 latitude, 0 longitude")
    assert load(folder) == 1
    assert "a.parquet, row 2, column id: the value is not a whole number" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("z.csv", CENTERS + "1,A,0,0\n1.5,B,0,0\n", "row 3, column id: the value is not a whole number"),
        ("z.csv", CENTERS + "9223372036854775808,A,0,0\n", "row 2, column id: the value is not a whole number"),
        ("z.csv", CENTERS + "1,A,north,0\n", "row 2, column latitude: the value is not a finite"),
        ("z.csv", CENTERS + "1,A,0,1e999\n", "row 2, column longitude: the value is not a finite"),
        ("z.csv", ORDERS + "1,1,Shipped,01/02/03,,,,1\n", "row 2, column created_at: the value has a day"),
        (
            "z.csv",
            ORDERS + "1,1,Shipped,2025-02-30 00:00:00 UTC,,,,1\n",
            "row 2, column created_at: the value is not a time",
        ),
        ("z.csv", ORDERS + "1,1,Shipped,2025-01-01,,,,1\n2,1,Shi", "row 3: 3 values under 8 headers"),
        ("z.csv", CENTERS + '1,A,0,0\n2,"B', "cannot be read"),
        ("z.csv", f"{CENTERS}1,é,0,0\n2,ñ,0,0\n".encode() + b"3,\xff,0,0\n", "mixes encodings"),
        ("z.csv", "id,name,latitude\n1,A,0\n", "lacks: longitude"),
        ("z.csv", "ID," + CENTERS, "column id more than once"),
        ("z.csv", "colour\nred\n", "matches no source table"),
        ("z.csv", "", "no header"),
        (
            "z.csv.gz",
            gzip.compress((CENTERS + "".join(f"{n},A,0,0\n" for n in range(9999))).encode())[:-8],
            "cannot be",
        ),
        ("z.csv", ORDERS + "\n1,1,Shipped,01/02/2024,,,,1\n", "row 3, column created_at: the value has a day"),
        ("z.csv", ORDERS + "1,1,Shipped,30:00.0,,,,1\n", "created_at: the value is what a spreadsheet left"),
        ("z.csv", CENTERS + "1.23457E+11,A,0,0\n", "column id: the value is what a spreadsheet"),
        ("z.csv", CENTERS + "1,#N/A,0,0\n", "column name: the value is what a spreadsheet"),
        ("z.csv", CENTERS + '1,A,"1,234",0\n', "column latitude: the value has a mark"),
        ("z.csv", "id;name;latitude;longitude\n1;A;1.234;0\n", "column latitude: the value has a mark"),
        ("z.csv", CENTERS + "1,A,1,1\n,,1,1\n", "row 3, column id: the row has no key"),
        ("z.json", '{"id": 1, "name": "A", "latitude": 0}\n{"id": 2, "na', "cannot be read"),
        ("z.json", '{"id": 1, "name": "A", "latitude": 0, "lng": 0}', "lacks: longitude"),
        ("z.csv", CENTERS + "1,A,0,0\n2,B,0,1" + "\0" * 40_000_000, "holds zero bytes"),
        ("z.csv", CENTERS + "1,A,0,0\n" * 20_000 + "2,B" + "\0" * 40_000_000, "holds zero bytes"),
        ("z.csv", CENTERS + '1,A,"7,349,999,904",0\n', "column latitude: the value has thousands separators"),
        ("z.csv", "id;name;latitude;longitude\n1;A;7.349.999.904;0\n", "the value has thousands separators"),
        ("z.parquet", LFS_POINTER, "git lfs pull"),
        ("z.csv", LFS_POINTER, "git lfs pull"),
        ("z.xlsx", "PK", "cannot be read"),
        ("z.parquet", "PAR1", "cannot be read"),
        ("z.avro", "Obj", "format cannot be loaded"),
    ],
    ids=lambda value: value[-30:].replace("\0", "0") if isinstance(value, str) else "bytes",
)
def test_a_bad_file_is_named_and_changes_nothing(folder, capsys, name, content, message):
    assert load(folder, {"a.csv": CENTERS + "1,Before,0,0\n"}) == 0
    assert load(folder, {"a.csv": CENTERS + "1,After,0,0\n", name: content}) == 1
    error = capsys.readouterr().err
    assert name in error
    assert message in error
    assert rows("distribution_centers", "name") == [("Before",)]


def test_a_folder_with_no_data_is_refused(folder, capsys):
    assert load(folder) == 1
    assert "holds no CSV, Parquet" in capsys.readouterr().err
    for missing in ["", str(folder / "absent")]:
        assert main([missing]) == 1
        assert "is not a folder" in capsys.readouterr().err


def test_absent_tables_are_kept(folder):
    assert load(folder, {"a.csv": CENTERS + "1,A,0,0\n"}) == 0
    assert load(folder, {"a.csv": ORDERS + "5,1,Shipped,2025-01-01,,,,1\n"}) == 0
    assert rows("distribution_centers", "id") == [(1,)]
    assert rows("orders", "order_id") == [(5,)]


def test_a_gzip_that_unpacks_past_the_limit_is_refused(folder, capsys):
    megabyte = gzip.compress(f"1,{'A' * 993},0,0\n".encode() * 1000)
    assert load(folder, {"a.csv.gz": gzip.compress(CENTERS.encode()) + megabyte * 101}) == 1
    assert "a.csv.gz unpacks to more than 50 times its size and more than 100 MB" in capsys.readouterr().err


def test_a_named_pipe_is_passed_over(folder, capsys):
    os.mkfifo(folder / "pipe.csv")
    assert load(folder, {"a.csv": CENTERS + "1,A,0,0\n"}) == 0
    assert "Passed over: pipe.csv" in capsys.readouterr().out


def test_partitions_load_with_one_line_a_table(folder, capsys):
    times = "'2024-01-01' as created_at, null as returned_at, null as shipped_at, null as delivered_at"
    for n in range(12):
        path = folder / f"orders/year=2024/month={n + 1:02}/status={'On%20hold' if n else 'NULL'}/part.parquet"
        path.parent.mkdir(parents=True)
        write_parquet(path, f"select {n} as order_id, 1 as user_id, {times}, 1 as num_of_item, 0 as extra")
    assert load(folder, {"centers/a.csv": CENTERS + "1,A,0,0\n"}) == 0
    assert rows("orders", "order_id, status") == [(n, "On hold" if n else None) for n in range(12)]
    assert rows("distribution_centers", "id") == [(1,)]
    summary = capsys.readouterr().out
    assert (summary.count("part.parquet and 11 more"), summary.count("part.parquet")) == (2, 2)
    assert "Ignored the columns 'extra':" in summary


def test_an_old_copy_in_another_folder_is_not_mixed_in(folder, capsys):
    assert load(folder, {"a.csv": CENTERS + "1,New,0,0\n", "old/a.csv": CENTERS + "2,Old,0,0\n"}) == 1
    assert "is in two folders: a.csv and old/a.csv" in capsys.readouterr().err


def test_users_load_without_their_personal_columns(folder, capsys):
    text = "id,age,gender,country,traffic_source,created_at\n7,30,F,Poland,Search,2024-01-01\n"
    assert load(folder, {"users.csv": text}) == 0
    assert rows("users", "id, first_name, last_name, email, street_address, latitude") == [(7, *[None] * 5)]
    assert "Left null, for want of a column (first_name, last_name, email" in capsys.readouterr().out


USERS = "id,first_name,last_name,email,age,gender,state,street_address,postal_code,city,country,latitude,longitude,"
USERS += "traffic_source,created_at\n"
USER = "1,Zoë,Secret,secret@example.com,30,F,Ohio,1 Secret St,43004,Secretville,US,40.5,-82.5,Search,2024-01-01\n"
PERSONAL = {
    "no header": ("u.csv", USER * 2),
    "slipped cells": ("u.csv", USERS + USER.replace("secret@example.com,30", "30,secret@example.com")),
    "bad position": ("u.csv", USERS + USER.replace("40.5", "40.5 Secret")),
    "cut off": ("u.csv", USERS + USER + USER[:30]),
    "too long": ("u.csv", USERS + USER.replace("\n", ",Secret\n")),
    "open quote": ("u.csv", USERS + USER.replace(",Secret,", ',"Secret,')),
    "huge row": ("u.csv", USERS + USER.replace("Secretville", "Secret" * 999_999)),
    "encoding": ("u.csv", (USERS + USER.replace("Zoë", "Secret Zoë")).encode("cp1252")),
    "keyed by address": ("u.json", '{"secret@example.com": {"id": 1}}'),
    "broken JSON": ("u.json", '{"id": 1, "email": "secret@example.com"}\n{"id": 2, "email": secret@example.com}'),
    "not Parquet": ("u.parquet", USER),
    "not gzip": ("u.csv.gz", gzip.compress(USERS.encode()) + b"Secret"),
}


@pytest.mark.parametrize("case", PERSONAL)
def test_no_message_holds_a_personal_value(folder, capsys, case):
    name, content = PERSONAL[case]
    assert load(folder, {name: content}) == 1
    said = "".join(capsys.readouterr())
    assert name in said
    assert not re.search(r"(?i)secret|zoë|40\.5|b'Se", said)
