"""The source tables, their columns and their types, and what dbt builds from them."""

import re
from dataclasses import dataclass

MAIN_SOURCE = "ecommerce"


@dataclass(frozen=True)
class Column:
    name: str
    data_type: str  # In BigQuery's spelling.
    optional: bool  # It feeds no model.
    default: str | None = None  # What it holds if a file lacks it: `load_time` or `null`.

    @property
    def is_required(self) -> bool:
        return not self.optional and not self.default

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
class Built:
    """Where the active target keeps a model or snapshot that descends from a source."""

    schema: str
    name: str
    is_snapshot: bool
    is_shared: bool  # It descends from another source too.


@dataclass(frozen=True)
class Source:
    name: str
    schema: str
    tables: tuple[Table, ...]
    built: tuple[Built, ...]
    is_enabled: bool

    @property
    def described_tables(self) -> list[Table]:
        """Those whose columns the YAML lists. No other can be created."""
        return [table for table in self.tables if table.columns]

    @property
    def switch(self) -> dict[str, bool]:
        """The dbt variable that enables the source, if it needs one."""
        return {} if self.is_enabled else {f"{self.name}_enabled": True}
