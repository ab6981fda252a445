"""`make load` reads the same values from every ordinary spelling of a table."""

import csv
import gzip
import io
import json
import random
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal

import openpyxl
import pytest

from integration_tests.test_load import CENTERS, folder, load, rows  # noqa: F401
from scripts.load import workbooks

pytestmark = pytest.mark.usefixtures("folder")

HEADER = ["id", "product_id", "created_at", "sold_at", "cost", "product_name", "product_distribution_center_id"]
NAMES = ["São Paulo", "Tarauacá", "España", "007", 'a,"b";c', "null"]
TIMES = ["%Y-%m-%d %H:%M:%S UTC", "%m/%d/%Y %I:%M:%S %p", "%d.%m.%Y %H:%M:%S", "%d %b %Y %H:%M:%S", "%Y/%m/%d %X"]
NUMBERS = ["{:.2f}".format, "${:,.2f}".format, lambda x: f"{x:,.2f}".translate(str.maketrans(",.", ".,"))]


@pytest.fixture
def files(request):
    return request.getfixturevalue("folder")


def stock(draw):
    start = datetime.fromisoformat("2024-01-25")
    moments = [start, *(start + timedelta(seconds=draw.randrange(10**8)) for _ in range(19))]
    return [(n, 7, at, None, draw.randrange(10**6) / 100, draw.choice(NAMES), 1) for n, at in enumerate(moments)]


def workbook(*sheets):
    book, content = openpyxl.Workbook(), io.BytesIO()
    for lines in sheets:
        sheet = book.create_sheet()
        for line in lines:
            sheet.append(line)
    book.save(content)
    return content.getvalue()


@pytest.mark.parametrize("seed", range(12))
def test_any_spelling_gives_the_same_values(files, seed):
    draw = random.Random(seed)
    expected = stock(draw)
    time, number, null = TIMES[seed % 5], NUMBERS[seed % 3], draw.choice(["", "NULL", "NaN", r"\N"])
    key, spell = draw.choice(["{}", "{}.0"]), draw.choice([str, str.upper, lambda name: name.replace("_", " ")])
    lines = [[key.format(n), p, f"{at:{time}}", null, number(cost), *rest] for n, p, at, _, cost, *rest in expected]
    lines = [["", *map(spell, HEADER)], *([index, *line] for index, line in enumerate(lines))]
    lines.insert(5, draw.choice([[], [""] * 8]))
    lines = draw.choice([[], [["sep=;"]], [["Stock, by day"], []]]) + lines + draw.choice([[], [["Total", "", 12]]])
    text = io.StringIO()
    dialect = {"delimiter": draw.choice(",;\t|"), "lineterminator": draw.choice(["\n", "\r\n", "\r"])}
    csv.writer(text, quoting=draw.choice([csv.QUOTE_ALL, csv.QUOTE_MINIMAL]), **dialect).writerows(lines)
    content = text.getvalue().encode(["utf-8", "utf-8-sig", "utf-16", "cp1252"][seed % 4])
    name = draw.choice(["a.csv", "a.tsv.gz", "stock-000000000000"])
    assert load(files, {name: gzip.compress(content) if name.endswith(".gz") else content}, "--encoding=cp1252") == 0
    assert rows("inventory_items", ", ".join(HEADER)) == expected


def test_sheets_and_bigquery_json_give_the_same_values(files):
    expected = stock(random.Random(1))
    records = [{k: str(v) for k, v in zip(HEADER, row, strict=True) if v is not None} for row in expected[10:]]
    book = workbook([["Stock"], HEADER, *expected[:5]], [["Notes"]], [HEADER, *expected[5:10]])
    assert load(files, {"a.xlsx": book, "000000000000": "\n".join(map(json.dumps, records))}) == 0
    assert rows("inventory_items", ", ".join(HEADER)) == expected


def test_a_workbook_with_an_error_or_past_the_limit_is_refused(files, capsys, monkeypatch):
    assert load(files, {"a.xlsx": workbook([["Title"], CENTERS.strip().split(","), [1, "A", "#N/A", 0]])}) == 1
    assert "row 3, column latitude: the value is what a spreadsheet left" in capsys.readouterr().err
    monkeypatch.setattr(workbooks, "LIMIT_MB", 0)
    assert load(files) == 1
    assert "the limit for a workbook" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Łódź, Wrocław", "cp1250"),
        ("São Paulo", "cp1252"),
        ("Münster", "mac-roman"),
        ("Москва", "cp1251"),
        ("北京市", "gbk"),
        ("서울특별시", "cp949"),
        ("東京都", "cp932"),
    ],
)
def test_an_encoding_is_never_guessed_and_can_be_named(files, capsys, name, encoding):
    assert load(files, {"a.csv": f'{CENTERS}1,"{name}",0,0'.encode(encoding)}) == 1
    assert "ENCODING=" in capsys.readouterr().err
    assert load(files, {}, "--encoding", encoding) == 0
    assert rows("distribution_centers", "name") == [(name,)]
    assert name not in capsys.readouterr().out


def test_a_named_encoding_leaves_unicode_files_alone(files):
    late = CENTERS + "0,Plain,0,0\n" * 200_000 + "1,Łódź,0,0\n"
    others = enumerate(["cp1250", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"], 2)
    content = {f"{n}.csv": f"{CENTERS}{n},Łódź,0,0\n".encode(encoding) for n, encoding in others}
    assert load(files, {"1.csv": late, **content}, "--encoding=cp1250") == 0
    assert rows("distribution_centers", "id, name") == [(0, "Plain"), *((n, "Łódź") for n in range(1, 7))]


def test_an_unknown_encoding_is_refused(files, capsys):
    assert load(files, {"a.csv": CENTERS}, "--encoding=polish") == 1
    assert "'polish' is not a known encoding" in capsys.readouterr().err


def test_structs_dates_and_the_time_of_loading(files, empty, capsys):
    empty.write(
        "models/air.yml",
        """
        sources:
          - name: air
            schema: thelook_ecommerce
            tables:
              - name: trips
                columns:
                  - {name: number, data_type: string}
                  - {name: day, data_type: date}
                  - {name: origin, data_type: "struct<zip string, latitude float64>"}
                  - {name: _batched_at, data_type: timestamp, config: {meta: {default: load_time}}}
    """,
    )
    text = '{"number": "01", "day": "2022-03-23", "origin": {"zip": "007", "latitude": 1.234}}\n'
    text += '{"number": "02", "origin": null}\n'
    before = datetime.now(UTC).replace(tzinfo=None)
    assert load(files, {"tickets.json": text}) == 0
    first, second = rows("trips")
    assert first[:3] == ("01", date(2022, 3, 23), {"zip": "007", "latitude": 1.234})
    assert second == ("02", None, None, first[3])
    assert first[3] >= before
    assert load(files, {"tickets.json": text.replace("1.234", '"north"')}) == 1
    assert "row 1, column origin.latitude: the value is not a finite number" in capsys.readouterr().err


def test_numeric_and_boolean_columns(empty, capsys):
    columns = "[{name: id, data_type: integer}, {name: fee, data_type: 'NUMERIC(9, 2)'}, {name: paid, data_type: bool}]"
    empty.write("models/fees.yml", f"sources: [{{name: bank, tables: [{{name: fees, columns: {columns}}}]}}]")
    empty.write("fees/a.csv", 'id,fee,paid\n1,"$12,345,678,901,234.56",TRUE\n2,0.1,no\n3,,\n')
    empty.load(empty.root / "fees")
    assert empty.rows("bank.fees") == [
        (1, Decimal("12345678901234.56"), True),
        (2, Decimal("0.1"), False),
        (3, None, None),
    ]
    for row, message in [("1,0.1234567891,no", "at most 9 decimals"), ("1,1,maybe", "is not true or false")]:
        empty.write("fees/a.csv", f"id,fee,paid\n{row}\n")
        with pytest.raises(AssertionError):
            empty.load(empty.root / "fees")
        assert message in capsys.readouterr().err
