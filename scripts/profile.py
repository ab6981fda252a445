"""Where the project is, and which warehouse dbt would use."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

PROJECT_ROOT = Path(__file__).resolve().parents[1]


@dataclass(frozen=True)
class Target:
    """One output of the profile."""

    name: str
    credentials: Any  # The adapter's own class, as dbt filled it.
