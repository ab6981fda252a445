"""What the emulator was sent, and what the analyzer makes of it."""

import re
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Statement:
    """One job: its text, which may be a script and is empty for a load or a copy, and its labels."""

    sql: str
    labels: dict[str, str]
    # If the emulator measures: the size of each table that the job wrote, and the last values of its variables.
    sizes: dict[str, Any] = field(default_factory=dict)
    variables: dict[str, Any] = field(default_factory=dict)

    @property
    def node_id(self) -> str | None:
        """The dbt node that sent it, according to dbt's query comment."""
        match = re.search(r'"node_id": "([^"]+)"', self.sql)
        return match[1] if match else None


@dataclass(frozen=True)
class Analysis:
    """The analyzer's verdict on a single SQL statement. Tables are named `project.dataset.table`."""

    job: Statement
    sql: str
    error: str | None = None
    # The table or view that it creates.
    creates: str | None = None
    # The name and type of each column that its select yields, before any coercion to a table's declared types.
    columns: dict[str, str] = field(default_factory=dict)
    # The (table, column) pairs that it reads, through views.
    reads: frozenset[tuple[str, str]] = frozenset()
    # The tables that it really scans, each with the filter that could prune it: see inside/filters.py.
    filters: dict[str, Any] = field(default_factory=dict)
    # The table whose rows it updates or deletes.
    rewrites: str | None = None
