"""The scripts ask dbt to parse the project, which takes seconds. Scratch projects that are alike share the answer."""

import hashlib
import os
from pathlib import Path

from scripts import ask_dbt

_NOT_READ = {"__pycache__", "dbt_packages", "logs", "state", "target"}


def _settings():
    """All that a parse of the current folder depends on."""
    digest = hashlib.sha256()
    for folder, folders, files in os.walk("."):
        folders[:] = sorted(name for name in folders if name not in _NOT_READ and not name.startswith("."))
        for path in sorted(Path(folder, name) for name in files if name.endswith((".csv", ".sql", ".yml"))):
            digest.update(f"{path}\0".encode() + path.read_bytes() if path.name != ".user.yml" else b"")
    variables = sorted(item for item in os.environ.items() if item[0].startswith(("BIGQUERY_", "DBT_", "DUCKDB_")))
    return digest.hexdigest(), repr(variables)


def _shared(parse, folder, kept):
    answers, saves = {}, {}

    def shared(*arguments):
        files, variables = _settings()
        setting = (
            variables,
            repr(arguments[:1]),
            Path("profiles.yml").read_text(),
            Path("dbt_project.yml").read_text(),
        )
        # A saved parse speeds up a project that a test has edited, and a command that it starts.
        saved = ask_dbt.own_folder() / folder / "partial_parse.msgpack"
        if setting in saves and not saved.exists():
            saved.parent.mkdir(parents=True, exist_ok=True)
            saved.write_bytes(saves[setting])
        answer = answers[files, setting] = answers.pop((files, setting), None) or parse(*arguments)
        if setting not in saves:
            saves[setting] = saved.read_bytes()
        if len(answers) > kept:
            del answers[next(iter(answers))]
        return answer

    return shared


def share_parses():
    ask_dbt.parse = _shared(ask_dbt.parse, "", kept=12)
    # A build changes the manifest that it is given, so that one is never reused.
    ask_dbt.parse_for_trial = _shared(ask_dbt.parse_for_trial, "trial", kept=0)
