"""Reads CSV and TSV files, and rows laid out as in a spreadsheet."""

import csv
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, count, islice
from pathlib import Path

import duckdb

from scripts.errors import UserError
from scripts.load.files import DataFile, Workspace, text_fields
from scripts.warehouse.duckdb_sql import exact_path

HEAD_ROWS = 50  # The header is among these.
_DELIMITERS = ",;\t|"


def read_delimited(space: Workspace, path: Path, name: str) -> DataFile:
    """A regular file is scanned where it lies. Any other is tidied first, which is slower."""
    head = _head(path)
    delimiter = _best_delimiter(space, head)
    first = next(csv.reader(head, delimiter=delimiter), [])
    is_padded = any(header != header.strip() for header in first)
    is_header = space.count_columns(first) == _most_columns(space, head, delimiter)
    if len(first) > 1 and is_header and not is_padded and not _is_total(_last_row(path, delimiter)):
        # BigQuery writes null as nothing, and empty text as "". A program that quotes its header quotes its nulls too.
        file = _scan(path, name, first, delimiter, quotes_nulls=head[0].startswith('"'))
        if _is_regular(space, file):
            return replace(
                file, row_numbers=lambda: (n for n, row in enumerate(_rows(path, name, delimiter), 1) if row and n > 1)
            )
    file = read_rows(space, _rows(path, name, delimiter), name)
    return replace(file, favours_decimal_point=delimiter == ",")


def has_header(space: Workspace, path: Path) -> bool:
    """Whether a text file of unknown purpose begins like a source table."""
    head = _head(path)
    return _most_columns(space, head[:3], _best_delimiter(space, head)) >= 3


def read_rows(space: Workspace, rows: Iterator[list[str]], name: str, *, may_be_short: bool = False) -> DataFile:
    """Write the table among the rows as a regular CSV file, without its title or totals."""
    head = list(islice(rows, HEAD_ROWS))
    if not any(map(any, head)):
        raise UserError(f"{name} has no header.")
    start = max(range(len(head)), key=lambda index: (space.count_columns(head[index]), any(head[index])))
    headers = [header.strip() for header in head[start]]
    is_padded = headers != head[start]
    width = max(position for position, header in enumerate(headers, 1) if header or position == 1)
    if any(map(any, head[:start])):
        space.note(f"Left out what is above the header in row {start + 1}", name)

    path = space.new_path()
    with path.open("w", encoding="utf-8", newline="") as text:
        writer = csv.writer(text)
        writer.writerow(headers[:width])
        for number, row in enumerate(chain(head[start + 1 :], rows), start + 2):
            cells = [cell.strip() for cell in row] if is_padded else row
            if _is_total(row):
                space.note("Left out a row of totals", f"{name} (row {number})")
                cells = []
            elif not "".join(row).strip():
                cells = []
            elif not may_be_short and (len(row) < width or any(row[len(headers) :])):
                raise UserError(
                    f"{name}, row {number}: {len(row)} values under {width} headers. "
                    "The file is cut off, or the row is not part of the table."
                )
            writer.writerow([*cells, *[""] * width][:width])
    file = _scan(path, name, headers[:width], ",", quotes_nulls=True)
    return replace(file, row_numbers=lambda: count(start + 2), favours_decimal_point=False)


def _scan(path: Path, name: str, headers: Sequence[str], delimiter: str, *, quotes_nulls: bool) -> DataFile:
    fields = text_fields(headers)
    columns = ", ".join(f"{field.alias}: 'VARCHAR'" for field in fields)
    scan = f"""read_csv(
        $path, columns = {{{columns}}}, header = true, auto_detect = false, delim = '{delimiter}', quote = '"',
        escape = '"', allow_quoted_nulls = {quotes_nulls}, hive_partitioning = false, compression = 'none'
    )"""
    return DataFile(name, scan, {"path": exact_path(path)}, fields, favours_decimal_point=delimiter == ",")


def _is_regular(space: Workspace, file: DataFile) -> bool:
    try:
        space.connection.execute(f"select count(*) from {file.scan}", file.parameters).fetchall()
    except duckdb.Error:
        return False
    return True


def _rows(path: Path, name: str, delimiter: str) -> Iterator[list[str]]:
    with path.open(encoding="utf-8", newline="") as text:
        is_spaced = f"{delimiter} " in text.readline()
        text.seek(0)
        reader = csv.reader(text, delimiter=delimiter, skipinitialspace=is_spaced, strict=True)
        try:
            yield from ([f" {cell}" for cell in row] if is_spaced else row for row in reader)
        except csv.Error as error:
            # The csv module's messages quote no value.
            raise UserError(f"{name} cannot be read at line {reader.line_num}, and may be cut off: {error}") from error


def _head(path: Path) -> list[str]:
    with path.open(encoding="utf-8", errors="replace", newline="") as text:
        return list(islice(text, HEAD_ROWS))


def _best_delimiter(space: Workspace, head: Sequence[str]) -> str:
    return max(_DELIMITERS, key=lambda delimiter: _most_columns(space, head, delimiter))


def _most_columns(space: Workspace, head: Sequence[str], delimiter: str) -> int:
    return max((space.count_columns(line.split(delimiter)) for line in head), default=0)


def _last_row(path: Path, delimiter: str) -> list[str]:
    with path.open("rb") as file:
        file.seek(-min(4096, path.stat().st_size), os.SEEK_END)
        lines = file.read().decode(errors="ignore").rstrip(f"\r\n {delimiter}").splitlines()
    return next(csv.reader(lines[-1:], delimiter=delimiter), [])


def _is_total(row: Sequence[str]) -> bool:
    """A label such as `Total`, and then only numbers."""
    values = (value for value in row if value)
    is_labelled = re.fullmatch(r"(?i)\s*(grand |sub)?(totals?|sum):?\s*", next(values, ""))
    return bool(is_labelled) and all(re.fullmatch(r"[\d\s.,$-]+", value) for value in values)
