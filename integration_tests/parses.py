"""The scripts ask dbt to parse the project, which takes seconds. Scratch projects that are alike share the answer."""

import hashlib
import os
from pathlib import Path

from scripts import ask_dbt

_NOT_READ = {"__pycache__", "dbt_packages", "logs", "state", "target"}
_KEPT = 6


def _settings():
    """All that a parse of the current folder depends on."""
    digest = hashlib.sha256()
    for folder, folders, files in os.walk("."):
        folders[:] = sorted(name for name in folders if name not in _NOT_READ and not name.startswith("."))
        for path in sorted(Path(folder, name) for name in files if name.endswith((".csv", ".sql", ".yml"))):
            digest.update(f"{path}\0".encode() + path.read_bytes() if path.name != ".user.yml" else b"")
    variables = sorted(item for item in os.environ.items() if item[0].startswith(("BIGQUERY_", "DBT_", "DUCKDB_")))
    return digest.hexdigest(), repr(variables)


def _shared(parse):
    answers = {}

    def shared(*arguments):
        key = (_settings(), repr(arguments[:1]))
        answers[key] = answers.pop(key, None) or parse(*arguments)
        if len(answers) > _KEPT:
            del answers[next(iter(answers))]
        return answers[key]

    return shared


def share_parses():
    ask_dbt.parse = _shared(ask_dbt.parse)
    ask_dbt.parse_for_trial = _shared(ask_dbt.parse_for_trial)
