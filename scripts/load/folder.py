"""Turns a folder of data files into one typed Parquet file per table."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from urllib.parse import unquote

from scripts.errors import UserError
from scripts.load.convert import Converted, convert, scratch_connection
from scripts.load.files import DataFile, Field, Workspace, header_key
from scripts.load.matching import Match, match_table
from scripts.load.readers import open_file
from scripts.scratch import scratch_folder
from scripts.sources import Source, Table
from scripts.warehouse.duckdb_sql import literal

_LONG_LOAD_BYTES = 5_000_000


@dataclass(frozen=True)
class Folder:
    space: Workspace
    matches: dict[Table, list[Match]]
    converted: dict[Table, Converted]
    progress: Callable[[str], None]  # Prints a step, if the files are large enough to keep the user waiting.

    @property
    def files(self) -> dict[Table, Path]:
        return {table: result.parquet for table, result in self.converted.items()}


@contextmanager
def read_folder(folder: Path, sources: Iterable[Source], encoding: str = "") -> Iterator[Folder]:
    """The Parquet files last until the block ends."""
    tables = [table for source in sources for table in source.tables]
    keys = frozenset(header_key(column.name) for table in tables for column in table.columns)
    paths = list(_walk(folder))
    is_long = sum(path.stat().st_size for path in paths if path.is_file()) > _LONG_LOAD_BYTES

    def progress(step: str) -> None:
        if is_long:
            print(f"{step} ...", file=sys.stderr)

    with scratch_folder() as scratch, scratch_connection(scratch) as connection:
        space = Workspace(connection, scratch, keys, encoding)
        progress("Reading the files")
        matches = _match_files(space, folder, paths, tables)
        converted = {}
        for table, group in matches.items():
            progress(f"Converting {table}")
            converted[table] = convert(connection, group, space.new_path())
        connection.close()  # Frees its memory for the steps that follow.
        yield Folder(space, matches, converted, progress)


def _walk(folder: Path) -> Iterator[Path]:
    """What is in the folder at any depth. A hidden folder, or a link to one, is not entered."""
    for path in sorted(folder.iterdir()):
        yield from _walk(path) if path.is_dir() and not path.is_symlink() and path.name[0] != "." else [path]


def _match_files(space: Workspace, folder: Path, paths: list[Path], tables: list[Table]) -> dict[Table, list[Match]]:
    """The folder's data files by table."""
    matches: dict[Table, list[Match]] = {}
    homes: dict[Table, list[str]] = {}
    for path in paths:
        relative = path.relative_to(folder)
        files = open_file(space, path, relative.as_posix())
        if not files:
            space.note("Passed over", relative.as_posix())
        for file in files:
            match = match_table(_with_partitions(file, relative), tables)
            matches.setdefault(match.table, []).append(match)
            # Partitions, such as year=2024/ or 2024/, are parts of one table. Any other folder may hold an old copy.
            home = [part for part in relative.parent.parts if not re.fullmatch(r".+=.*|\d{1,4}", part)]
            if homes.setdefault(match.table, home) != home:
                raise UserError(
                    f"{match.table} is in two folders: {matches[match.table][0].file.name} and {file.name}. "
                    "If one is an old copy, move it out. If they are parts of one table, put them together."
                )
            if match.ignored:
                space.note(f"Ignored the columns {', '.join(map(repr, match.ignored))}", file.name)
            if match.left_null:
                space.note(f"Left null, for want of a column ({', '.join(match.left_null)})", file.name)
    if not matches:
        raise UserError(f"{folder} holds no CSV, Parquet, JSON Lines or xlsx file.")
    return matches


def _with_partitions(file: DataFile, path: Path) -> DataFile:
    """A folder such as `status=Shipped` holds a column that its files leave out."""
    present = {header_key(field.header) for field in file.fields}
    for key, is_pair, text in (part.partition("=") for part in path.parent.parts):
        if is_pair and header_key(key) not in present:
            field = Field(key, f"c{len(file.fields)}", is_partition=True)
            value = "null" if text in ("NULL", "__HIVE_DEFAULT_PARTITION__") else literal(unquote(text))
            scan = f"(select *, {value}::varchar as {field.alias} from {file.scan})"
            file = replace(file, scan=scan, fields=[*file.fields, field])
    return file
