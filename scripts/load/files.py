"""What a reader makes of a file: a DuckDB scan of its values, unconverted."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from csv import Error as CsvError
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from uuid import uuid4
from zipfile import BadZipFile
from zlib import error as ZlibError

import duckdb

from scripts.errors import UserError


@dataclass(frozen=True)
class Field:
    """A column of a file. SQL knows it by an alias made from its position, never by its header."""

    header: str
    alias: str
    duckdb_type: str = "VARCHAR"
    is_partition: bool = False  # It comes from the name of a folder.


@dataclass(frozen=True)
class DataFile:
    """A file, or one sheet of a workbook."""

    name: str
    scan: str  # A FROM item.
    parameters: Mapping[str, object]
    fields: Sequence[Field]
    row_numbers: Callable[[], Iterator[int]] = lambda: count(1)  # Where the user finds each row of the scan.
    favours_decimal_point: bool = True
    omits_null_columns: bool = False


@dataclass(frozen=True)
class Workspace:
    """What the readers share."""

    connection: duckdb.DuckDBPyConnection
    folder: Path
    column_keys: frozenset[str]
    encoding: str  # Of the text files that are not Unicode. Empty if the user named none.
    notes: dict[str, list[str]] = field(default_factory=dict)

    def note(self, text: str, name: str) -> None:
        """Say something of a file in the summary, once for all the files that it is true of."""
        self.notes.setdefault(text, []).append(name)

    def new_path(self) -> Path:
        return self.folder / uuid4().hex

    def count_columns(self, row: Sequence[str]) -> int:
        """How many of a row's values name a source column."""
        return len(self.column_keys.intersection(map(header_key, row)))


def header_key(name: str) -> str:
    """A column's name without what varies between exports."""
    return re.sub(r"[\W_]", "", name).casefold()


def text_fields(headers: Sequence[str]) -> list[Field]:
    return [Field(header, f"c{position}") for position, header in enumerate(headers)]


def some_of(names: Sequence[str]) -> str:
    return ", ".join(names) if len(names) <= 7 else f"{names[0]} and {len(names) - 1:,} more"


@contextmanager
def reading(name: str) -> Iterator[None]:
    """Turn a library's complaint into a refusal that names the file. The complaint itself may quote personal data."""
    try:
        yield
    except (duckdb.Error, BadZipFile, CsvError, EOFError, OSError, UnicodeError, ZlibError) as error:
        if cause := getattr(error, "strerror", None):
            raise UserError(f"{name} cannot be read: {cause}.") from error
        if isinstance(error, duckdb.OutOfMemoryException) or "No space left on device" in str(error):
            raise UserError(f"{name} cannot be read, for want of memory or of space for temporary files.") from error
        line = re.search(r"(?:Error on Line:|at byte \d+ in line) (\d+)", str(error).partition("\n")[0])
        place = f" near line {line[1]}" if line else ""
        raise UserError(f"{name} cannot be read{place}: it is cut off, damaged or in another format.") from error
