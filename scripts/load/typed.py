"""Writes one file's rows with their table's types, or refuses its first bad value."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

import duckdb

from scripts.errors import UserError
from scripts.load import values
from scripts.load.files import Field
from scripts.load.matching import Match
from scripts.load.values import Readings
from scripts.sources import Column
from scripts.warehouse.duckdb_sql import column_type, identifier

_BAD_VALUE = "a value is not of its type"


def write_typed(connection: duckdb.DuckDBPyConnection, match: Match, output: Path) -> None:
    """Most files are plain. Only the others are searched for what settles their spelling."""
    plain = Readings(is_plain=True)
    if match.file.favours_decimal_point:
        plain = replace(plain, numbers=["decimal_point"])
    if _write(connection, match, plain, output):
        return
    readings = _settle(connection, match)
    if not _write(connection, match, readings, output):
        raise UserError(_first_bad_value(connection, match, readings))


def _write(connection: duckdb.DuckDBPyConnection, match: Match, readings: Readings, output: Path) -> bool:
    columns = ", ".join(
        f"{_checked(match, match.fields.get(column), column, readings)} as {identifier(column.name)}"
        for column in match.table.columns
    )
    try:
        connection.execute(
            f"copy (select {columns} from {match.file.scan} where {_is_filled(match)}) to $output (format parquet)",
            {**match.file.parameters, "output": str(output)},
        )
    except duckdb.Error as error:
        if not str(error).endswith(_BAD_VALUE):
            raise
        return False
    return True


def _checked(match: Match, field: Field | None, column: Column, readings: Readings) -> str:
    if field is None:
        default = "getvariable('load_time')" if column.default == "load_time" else "null"
        return f"cast({default} as {column_type(column)})"
    value = values.converted(field, column, readings)
    if column.members:
        parts = (f"{identifier(c.name)} := {_checked(match, f, c, readings)}" for f, c in values.members(field, column))
        value = f"case when {value} then struct_pack({', '.join(parts)}) end"
    return f"coalesce({value}, case when {_needs_value(match, field, column, readings)} then error('{_BAD_VALUE}') end)"


def _needs_value(match: Match, field: Field, column: Column, readings: Readings) -> str:
    # A row without its table's first column, the key, is a note or a total.
    is_key = column is match.table.columns[0] and column.is_required
    return "true" if is_key else values.has_value(field, column, readings)


def _is_filled(match: Match) -> str:
    fields = (field for field in match.fields.values() if not field.is_partition)
    cells = (f"nullif(trim(cast({field.alias} as varchar)), '')" for field in fields)
    return f"coalesce({', '.join(cells)}, null) is not null"


def _with_members(pairs: Iterable[tuple[Field, Column]]) -> Iterator[tuple[Field, Column]]:
    for field, column in pairs:
        yield field, column
        yield from _with_members(values.members(field, column))


def _pairs(match: Match) -> list[tuple[Field, Column]]:
    return list(_with_members((field, column) for column, field in match.fields.items()))


def _settle(connection: duckdb.DuckDBPyConnection, match: Match) -> Readings:
    """The readings that fit the whole file: one 13/01/2024 settles every 01/02/2024."""
    every, texts = Readings(), [pair for pair in _pairs(match) if pair[0].duckdb_type == "VARCHAR"]
    numbers = [(field, column) for field, column in texts if column.data_type in values.NUMBERS]
    times = [(field, column) for field, column in texts if column.data_type in values.TIMES]
    has_comma = _any_rows(connection, match, [[f"contains({field.alias}, ',')" for field, _ in numbers]])[0]
    marks = every.numbers if has_comma or not match.file.favours_decimal_point else ["decimal_point"]
    return Readings(
        _fitting(connection, match, numbers, marks, r"[.,]"),
        _fitting(connection, match, times, every.times, r"^\s*\d\d?\D"),
    )


def _fitting(
    connection: duckdb.DuckDBPyConnection,
    match: Match,
    pairs: Sequence[tuple[Field, Column]],
    macros: Sequence[str],
    doubtful: str,
) -> Sequence[str]:
    """The macros that read every value that any of them reads. All of them, if the file contradicts itself."""
    misses = [
        [
            f"case when regexp_matches({field.alias}, '{doubtful}') "
            f"then {values.reading(field.alias, column, macro)} is null and {_any_reading(field, column, macros)} end"
            for field, column in pairs
        ]
        for macro in macros
    ]
    missed = _any_rows(connection, match, misses) if macros[1:] else [False]
    return [macro for macro, has_missed in zip(macros, missed, strict=True) if not has_missed] or macros


def _any_reading(field: Field, column: Column, macros: Sequence[str]) -> str:
    return f"coalesce({', '.join(values.reading(field.alias, column, macro) for macro in macros)}) is not null"


def _any_rows(connection: duckdb.DuckDBPyConnection, match: Match, groups: Sequence[Sequence[str]]) -> Sequence[bool]:
    """For each group of conditions, whether a row meets one."""
    tests = ", ".join(f"bool_or({' or '.join(group) or 'false'})" for group in groups)
    [found] = connection.execute(f"select {tests} from {match.file.scan}", match.file.parameters).fetchall()
    return found


def _first_bad_value(connection: duckdb.DuckDBPyConnection, match: Match, readings: Readings) -> str:
    """Where it is and what is wrong, but not the value: in a row that has slipped, any cell may be personal."""
    pairs = _pairs(match)
    cases = " ".join(
        f"when {_needs_value(match, field, column, readings)} and ("
        f"{values.converted(field, column, readings)}) is null "
        f"then {{position: {position}, text: cast({field.alias} as varchar)}}"
        for position, (field, column) in enumerate(pairs)
    )
    [(row, bad)] = connection.execute(
        f"""
        with numbered as (select row_number() over () as row, * from {match.file.scan})
        select row, case {cases} end as bad from numbered where {_is_filled(match)} and bad is not null
        order by row limit 1
        """,
        match.file.parameters,
    ).fetchall()
    (field, column), text = pairs[bad["position"]], bad["text"]
    place = (
        f"{match.file.name}, row {next(islice(match.file.row_numbers(), row - 1, None), row)}, column {field.header}"
    )
    if not text:
        return f"{place}: the row has no key. If it is a total or a note, delete it."
    has_reading = False
    if column.data_type in values.NUMBERS | values.TIMES and field.duckdb_type == "VARCHAR":
        macros = readings.times if column.data_type in values.TIMES else readings.numbers
        query = f"select {_any_reading(Field('', 'value'), column, macros)} from (select $text as value)"
        [(has_reading,)] = connection.execute(query, {"text": text}).fetchall()
    return f"{place}: the value {values.complaint(text, column, has_reading=has_reading)}"
