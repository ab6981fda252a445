"""SQL that converts a file's value to its column's type, and gives null for one that is not of that type."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from scripts.load.files import Field
from scripts.sources import Column
from scripts.warehouse.duckdb_sql import column_type, literal

NUMBERS = {"float64": "a finite number", "int64": "a whole number", "numeric": "a number with at most 9 decimals"}
TIMES = {"date": "a date such as 2025-06-30", "timestamp": "a timestamp such as 2025-06-30 12:00:00 UTC"}

# Text columns that a spreadsheet takes for numbers or dates.
_CODES = re.compile(r"(^|_)(postal_code|sku|zip)$")
# A spreadsheet that takes the point in 7.349999904 for a thousands separator saves 7,349,999,904 or 7.349.999.904.
_LOST_POINT = r"^\D*\d{1,3}((,\d{3}){2,}|(\.\d{3}){2,})\D*$"


@dataclass(frozen=True)
class Readings:
    """The macros of `spellings` that may be right for a file. A value on which they disagree is refused."""

    numbers: Sequence[str] = ("decimal_point", "decimal_comma")
    times: Sequence[str] = ("month_first", "day_first", "year_first")
    is_plain: bool = False  # Take only what BigQuery writes, which is much faster.


def members(field: Field, column: Column) -> list[tuple[Field, Column]]:
    """The parts of a struct, each as a field of its own."""
    return [
        (Field(f"{field.header}.{part.name}", f"json_extract_string({_json(field)}, {literal(part.name)})"), part)
        for part in column.members
    ]


def has_value(field: Field, column: Column, readings: Readings) -> str:
    """SQL that is true unless the value is absent. In a text column, empty text and `null` are values."""
    if column.data_type in {"geography", "string"}:
        return f"{field.alias} is not null"
    text = f"cast({field.alias} as varchar)"
    return f"{text} != ''" if readings.is_plain else f"not is_null_word({text})"


def converted(field: Field, column: Column, readings: Readings) -> str:
    """SQL for the value as the column's type. For a struct it only tells whether the value is one."""
    value, kind = field.alias, column.data_type
    if column.members:
        return f"nullif(json_type({_json(field)}) = 'OBJECT', false)"
    if kind in TIMES and field.duckdb_type.startswith("TIMESTAMP"):
        return f"to_{kind}_value(utc(finite({value})))"
    if field.duckdb_type == column_type(column) != "VARCHAR":
        return f"finite({value})" if kind in ("date", "float64") else value
    if field.duckdb_type == "BLOB":
        value = f"try(st_geomfromwkb({value}))" if kind == "geography" else f"try(decode({value}))"
    text = f"cast({value} as varchar)"
    if kind == "boolean":
        return f"try_cast(stripped({text}) as boolean)"
    if kind in NUMBERS:
        if kind == "numeric" and field.duckdb_type in ("DOUBLE", "FLOAT"):
            return f"try_cast({text} as {column_type(column)})"  # Its further decimals are noise.
        if field.duckdb_type != "VARCHAR":
            return f"to_{kind}({text})"
        if readings.is_plain:
            is_doubtful = rf"regexp_full_match({text}, '[+-]?[1-9]\d?\d?\.\d\d\d')" if readings.numbers[1:] else "false"
            return f"case when not {is_doubtful} then to_{kind}({text}) end"
        agreed = _agreed([reading(text, column, macro) for macro in readings.numbers])
        if kind != "int64":
            agreed = f"case when not regexp_matches({text}, '{_LOST_POINT}') then {agreed} end"
        return f"coalesce(to_{kind}(matching({text}, '\\d+')), {agreed})"
    if kind in TIMES:
        if readings.is_plain:
            return f"to_{kind}_value(iso_time({text}))"
        agreed = _agreed([reading(text, column, macro) for macro in readings.times])
        return f"coalesce(to_{kind}_value(certain_time({text})), {agreed})"
    text = f"trim({text}, ' ')"
    if _CODES.search(column.name):
        code = rf"regexp_replace({text}, '^(\d+)\.0$', '\1')"
        return f"case when not is_destroyed({text}) and not looks_like_a_date({text}) then {code} end"
    return f"case when not is_destroyed({text}) then {text} end"


def reading(text: str, column: Column, macro: str) -> str:
    """SQL for a number or a time in one spelling."""
    suffix = "_value" if column.data_type in TIMES else ""
    return f"to_{column.data_type}{suffix}({macro}({text}))"


def complaint(text: str, column: Column, *, has_reading: bool) -> str:
    """Why a value is refused, and what to do."""
    kind = column.data_type
    if kind in ("float64", "numeric") and re.search(_LOST_POINT, text):
        return "has thousands separators and no decimals, as when a spreadsheet loses the point. Export it again."
    if has_reading and kind in TIMES:
        return "has a day and a month that nothing in the file tells apart. Write dates as 2025-06-30."
    if has_reading:
        return "has a mark that may be for decimals or for thousands. Write numbers as 1234 or 1.2340."
    if column.members:
        return "is not a JSON object."
    expected = (NUMBERS | TIMES | {"boolean": "true or false"}).get(kind)
    if expected and not re.fullmatch(r"\d([.,]\d+)?E\+\d+|#.+|\d\d:\d\d[.,]\d", text):
        return f"is not {expected}."
    return "is what a spreadsheet left of the real value. Export the table again, and load it without saving it there."


def _agreed(readings: Sequence[str]) -> str:
    return f"agreed([{', '.join(readings)}])" if readings[1:] else readings[0]


def _json(field: Field) -> str:
    return f"try_cast({field.alias} as json)"
