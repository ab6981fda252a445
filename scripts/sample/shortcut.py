"""Spares each `make build` the seconds that dbt takes to say where the source tables are, by keeping its answer."""

import hashlib
import json
import os
from pathlib import Path

from scripts.ask_dbt import own_folder
from scripts.profile import Target
from scripts.sources import Source
from scripts.warehouse import duckdb_backend


def remember(note: Path, target: Target, source: Source) -> None:
    credentials = target.credentials
    file = [credentials.path, credentials.database] if credentials.type == "duckdb" else None
    note.parent.mkdir(parents=True, exist_ok=True)
    note.write_text(json.dumps([file, source.schema, [table.name.lower() for table in source.tables]]))


def needs_no_sample(note: Path) -> bool:
    """Whether the last answer for these settings is another warehouse than DuckDB, or tables that exist."""
    try:
        file, schema, tables = json.loads(note.read_bytes())
    except (OSError, ValueError):
        return False
    if file is None:
        return True
    with duckdb_backend.connect(*file) as warehouse:
        return not warehouse.relations(schema).keys().isdisjoint(tables)


def note_path() -> Path:
    """Named after the settings, so that dbt is asked again when they change."""
    profiles = Path(os.environ.get("DBT_PROFILES_DIR", ""), "profiles.yml")
    files = [path.read_bytes() for path in (profiles, Path("dbt_project.yml"), Path(".env")) if path.is_file()]
    variables = sorted(item for item in os.environ.items() if item[0].startswith(("DBT_", "DUCKDB_")))
    return own_folder() / f"source_{hashlib.sha256(repr([files, variables]).encode()).hexdigest()[:16]}.json"
