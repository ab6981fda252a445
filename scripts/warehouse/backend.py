"""What the policy needs of a warehouse."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from scripts.sources import Source, Table


@dataclass(frozen=True)
class Relation:
    """A table or view that exists."""

    schema: str
    name: str
    is_view: bool
    comment: str | None

    def __str__(self) -> str:
        return f"{self.schema}.{self.name}"


@dataclass(frozen=True)
class NewTable:
    """A source table to create: from a Parquet file with all its columns, or empty."""

    table: Table
    parquet: Path | None
    comment: str | None = None


class Warehouse(Protocol):
    def variables(self, source: Source) -> dict[str, str]:
        """The dbt variables that point a source at its tables here. Empty if the defaults do."""

    def relations(self, schema: str) -> dict[str, Relation]:
        """The tables and views in a schema, by lower-case name."""

    def has_rows(self, table: Relation) -> bool:
        """Whether a table holds any."""

    def apply(self, drop: Sequence[Relation], create: Sequence[NewTable]) -> None:
        """Drop and then create, all or nothing."""
