"""Tells a file's format, and opens it with the reader for that."""

import re
from collections.abc import Iterator
from pathlib import Path

from scripts.errors import UserError
from scripts.load.delimited import has_header, read_delimited
from scripts.load.files import DataFile, Field, Workspace, reading, text_fields
from scripts.load.text import NotTextError, as_utf8, first_bytes, unzipped
from scripts.load.workbooks import read_workbook
from scripts.warehouse.duckdb_sql import READ_PARQUET, exact_path

_JSON = {".json", ".jsonl", ".ndjson"}
_DATA = {".csv", ".parquet", ".tab", ".tsv", ".xlsm", ".xlsx", *_JSON}
# Passing over one of these would leave its table out of the load.
_UNREADABLE = {".avro", ".bz2", ".feather", ".numbers", ".ods", ".orc", ".xls", ".xlsb", ".xz", ".zst"}
_KAGGLE_METADATA = {"dataset-metadata.json", "datapackage.json"}


def open_file(space: Workspace, path: Path, name: str) -> list[DataFile]:
    """The tables in a file: none if it is not a data file, and several only in a workbook."""
    plain_name = Path(path.name.lower().removesuffix(".gz"))
    suffix = plain_name.suffix
    is_special = path.exists() and not path.is_file()  # Opening a named pipe would wait for ever.
    if path.name.startswith((".", "~$")) or path.name in _KAGGLE_METADATA or is_special:
        return []
    if suffix in _UNREADABLE:
        raise UserError(f"{name}: this format cannot be loaded. Export it as CSV, Parquet, JSON Lines or xlsx.")
    # BigQuery ends the name of each shard with its number.
    is_data = suffix in _DATA or bool(re.search(r"\d{12}$", plain_name.name))
    if not is_data and suffix not in {"", ".txt"}:
        return []

    with reading(name):
        path = unzipped(path, space.new_path(), name)
        start = first_bytes(path)
        if start.startswith(b"version https://git-lfs"):
            raise UserError(f"{name} is a Git LFS pointer, not the data. Fetch the real file with `git lfs pull`.")
        if suffix == ".parquet" or start.startswith(b"PAR1"):
            return [_read_parquet(space, path, name)]
        if suffix in {".xlsm", ".xlsx"}:
            return read_workbook(space, path, name)
        try:
            path = as_utf8(space, path, name)
        except NotTextError:
            if is_data or has_header(space, path):
                raise
            return []
        if suffix in _JSON or re.match(rb'\s*\{\s*"', first_bytes(path)):
            return _read_json(space, path, name)
        return [read_delimited(space, path, name)] if is_data or has_header(space, path) else []


def _read_parquet(space: Workspace, path: Path, name: str) -> DataFile:
    parameters = {"path": exact_path(path)}
    described = space.connection.execute(f"describe from {READ_PARQUET}", parameters).fetchall()
    fields = [Field(row[0], f"c{position}", row[1]) for position, row in enumerate(described)]
    return DataFile(name, f"{READ_PARQUET} as file({', '.join(field.alias for field in fields)})", parameters, fields)


def _read_json(space: Workspace, path: Path, name: str) -> list[DataFile]:
    records = "read_json_objects($path, format = 'auto', hive_partitioning = false, compression = 'uncompressed')"
    found = space.connection.execute(
        f"select distinct unnest(if(json_type(json) = 'OBJECT', json_keys(json), [null])) from {records} order by 1",
        {"path": exact_path(path)},
    ).fetchall()
    keys = [key for (key,) in found]
    if not keys:
        return []  # BigQuery writes empty shards.
    if None in keys:
        raise UserError(f"{name} holds a value that is not a JSON object. Each row must be one.")

    def line_numbers() -> Iterator[int]:
        with path.open("rb") as lines:
            yield from (number for number, line in enumerate(lines, 1) if line.strip())

    fields = text_fields(keys)
    columns = ", ".join(f"cells[{position}] as {field.alias}" for position, field in enumerate(fields, 1))
    scan = f"(select {columns} from (select json_extract_string(json, $pointers) as cells from {records}))"
    pointers = ["/" + key.replace("~", "~0").replace("/", "~1") for key in keys]
    parameters = {"path": exact_path(path), "pointers": pointers}
    return [DataFile(name, scan, parameters, fields, line_numbers, omits_null_columns=True)]
