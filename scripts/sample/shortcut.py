"""Spares each `make build` the seconds that dbt takes to say where the source tables are, by keeping its answer."""

import hashlib
import json
import os
from pathlib import Path

from scripts.ask_dbt import own_folder
from scripts.manifest import Project
from scripts.warehouse import duckdb_backend
from scripts.warehouse.backend import Relation


def remember(note: Path, project: Project) -> None:
    credentials = project.target.credentials
    file = [credentials.path, credentials.database] if credentials.type == "duckdb" else None
    described = [table for source in project.enabled_sources for table in source.described_tables]
    tables = [[table.schema, table.name.lower()] for table in described]
    note.parent.mkdir(parents=True, exist_ok=True)
    note.write_text(json.dumps([file, tables]))


def source_tables(note: Path) -> list[Relation] | None:
    """The tables of the last answer for these settings, or None unless they all exist. Only DuckDB's are listed."""
    try:
        file, tables = json.loads(note.read_bytes())
    except (OSError, ValueError):
        return None
    if file is None:
        return []
    with duckdb_backend.connect(*file) as warehouse:
        found = [relation for schema, name in tables if (relation := warehouse.relations(schema).get(name))]
    return found if len(found) == len(tables) else None


def note_path() -> Path:
    """Named after the settings and the sources' YAML, so that dbt is asked again when they change."""
    profiles = Path(os.environ.get("DBT_PROFILES_DIR", ""), "profiles.yml")
    files = [path.read_bytes() for path in (profiles, Path("dbt_project.yml"), Path(".env")) if path.is_file()]
    files += [text for path in sorted(Path("models").rglob("*.y*ml")) if b"sources:" in (text := path.read_bytes())]
    variables = sorted(item for item in os.environ.items() if item[0].startswith(("DBT_", "DUCKDB_")))
    return own_folder() / f"source_{hashlib.sha256(repr([files, variables]).encode()).hexdigest()[:16]}.json"
