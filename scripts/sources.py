"""The source tables, their columns and their types, as the source YAML defines them."""

import re
from dataclasses import dataclass
from typing import Any

from scripts import profile

MAIN_SOURCE = "ecommerce"


@dataclass(frozen=True)
class Column:
    name: str
    data_type: str  # In BigQuery's spelling.
    optional: bool
    is_load_time: bool = False  # If a file lacks the column, it holds the time of loading.

    @property
    def members(self) -> tuple["Column", ...]:
        """The columns inside a `struct<name type, ...>`, which may not nest. Other types have none."""
        inside = re.fullmatch(r"struct<([^<>]*)>", self.data_type.strip())
        pairs = re.findall(r"(\w+)\s+(\w+)", inside[1]) if inside else []
        return tuple(Column(name, data_type, optional=True) for name, data_type in pairs)


@dataclass(frozen=True)
class Table:
    source: str
    schema: str
    name: str
    columns: tuple[Column, ...]

    def __str__(self) -> str:
        return f"{self.schema}.{self.name}"


@dataclass(frozen=True)
class Source:
    name: str
    schema: str
    tables: tuple[Table, ...]


def read_sources() -> dict[str, Source]:
    """Every source of the project, by name."""
    variables = profile.project_settings().get("vars") or {}
    return {
        entry["name"]: _source(entry, variables)
        for path in sorted(profile.PROJECT_ROOT.glob("models/staging/*/_*__sources.yml"))
        + sorted(profile.PROJECT_ROOT.glob("examples/*/models/staging/*/_*__sources.yml"))
        for entry in profile.read_yaml(path)["sources"]
    }


def _source(entry: dict[str, Any], variables: dict[str, Any]) -> Source:
    name = entry["name"]
    schema = profile.render(entry.get("schema", name), var=variables.get)
    tables = (
        Table(name, schema, table["name"], tuple(map(_column, table.get("columns", [])))) for table in entry["tables"]
    )
    return Source(name, schema, tuple(tables))


def _column(entry: dict[str, Any]) -> Column:
    meta = entry.get("config", {}).get("meta", {})
    is_load_time = meta.get("default") == "load_time"
    return Column(entry["name"], entry.get("data_type", "string"), meta.get("optional", is_load_time), is_load_time)
