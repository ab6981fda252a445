"""How names, types and paths are spelled for DuckDB."""

import glob
from pathlib import Path

from scripts.errors import UserError
from scripts.sources import Column

# Without the option, a folder named like `id=3` would overwrite that column.
READ_PARQUET = "read_parquet($path, hive_partitioning = false)"

_TYPES = {
    "boolean": "BOOLEAN",
    "date": "DATE",
    "float64": "DOUBLE",
    "geography": "VARCHAR",
    "int64": "BIGINT",
    "numeric": "DECIMAL(38,9)",
    "string": "VARCHAR",
    "timestamp": "TIMESTAMP",
}


def column_type(column: Column) -> str:
    """The DuckDB type of a source column. A timestamp has no zone, and is in UTC."""
    if column.members:
        return f"STRUCT({', '.join(f'{identifier(part.name)} {column_type(part)}' for part in column.members)})"
    if column.data_type not in _TYPES:
        raise UserError(
            f"The source column {column.name} is a {column.data_type}. Known types: {', '.join(_TYPES)}, struct."
        )
    return _TYPES[column.data_type]


def identifier(*parts: str) -> str:
    """A quoted, dotted name."""
    return ".".join('"' + part.replace('"', '""') + '"' for part in parts)


def literal(text: str) -> str:
    """A quoted string, for the statements that take no parameter."""
    return "'" + text.replace("'", "''") + "'"


def exact_path(path: Path) -> str:
    """A path that names one local file. DuckDB's readers take any path as a glob or a URL."""
    return glob.escape(str(path.absolute()))
