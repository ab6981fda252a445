"""What the emulator was sent, and what the analyzer makes of it."""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class Statement:
    """The text of one query job, which may be a script, and the job's labels."""

    sql: str
    labels: dict[str, str]

    @property
    def node_id(self) -> str | None:
        """The dbt node that sent it, according to dbt's query comment."""
        match = re.search(r'"node_id": "([^"]+)"', self.sql)
        return match[1] if match else None


@dataclass(frozen=True)
class Analysis:
    """The analyzer's verdict on a single SQL statement. Tables are named `project.dataset.table`."""

    node_id: str | None
    sql: str
    error: str | None
    # The table or view that it creates.
    creates: str | None
    # The name and type of each column that its select yields, before any coercion to a table's declared types.
    columns: dict[str, str]
    # The (table, column) pairs that it reads, through views.
    reads: frozenset[tuple[str, str]]
