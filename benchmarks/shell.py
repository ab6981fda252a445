"""Runs the project's commands in a scratch folder, and measures them."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from scripts.errors import UserError
from scripts.manifest import read_project
from scripts.profile import PROJECT_ROOT
from scripts.sources import MAIN_SOURCE

MIB = 2**20
DBT = str(Path(sys.executable).with_name("dbt"))
PEAK = str(Path(__file__).with_name("peak.py"))


@dataclass(frozen=True)
class Usage:
    seconds: float
    peak_mib: float


def measure(*command: str, env: Mapping[str, str], cwd: Path = PROJECT_ROOT) -> Usage:
    """Run a command to its end. The user's own target and warehouse are hidden from it."""
    ours = ("BIGQUERY_", "DBT_PROFILE", "DBT_TARGET", "DUCKDB_", "MAKE", "VARS")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    started = time.perf_counter()
    done = subprocess.run([sys.executable, PEAK, *command], cwd=cwd, env={**inherited, **env}, capture_output=True)
    if done.returncode:
        raise UserError(f"{' '.join(command)} failed:\n{(done.stdout + done.stderr)[-3000:].decode(errors='replace')}")
    return Usage(time.perf_counter() - started, float(done.stdout.split()[-1]))


@cache
def _without_added_sources() -> tuple[str, ...]:
    """The figures are theLook's, also in a copy of the project that has more sources."""
    added = (source.name for source in read_project().enabled_sources if source.name != MAIN_SOURCE)
    return tuple(f"--exclude=source:{name}+" for name in added)


@dataclass(frozen=True)
class Scratch:
    """A profile, a warehouse file and dbt's artifacts, in a folder of their own."""

    folder: Path

    @classmethod
    def create(cls, folder: Path, profile: str) -> "Scratch":
        folder.mkdir(parents=True)
        (folder / "profiles.yml").write_text(profile, encoding="utf-8")
        return cls(folder)

    @property
    def warehouse(self) -> Path:
        return self.folder / "warehouse.duckdb"

    def run(self, *command: str, **env: str) -> Usage:
        paths = {"DBT_LOG_PATH": "logs", "DBT_PROFILES_DIR": "", "DBT_TARGET_PATH": "target"}
        env |= {name: str(self.folder / path) for name, path in paths.items()}
        return measure(*command, env=env | {"DUCKDB_PATH": str(self.warehouse)})

    def script(self, module: str, *arguments: str) -> Usage:
        return self.run(sys.executable, "-m", f"scripts.{module}", *arguments)

    def dbt(self, *arguments: str, variables: Mapping[str, object], **env: str) -> Usage:
        if arguments[0] == "build" and "--selector" not in arguments:
            arguments += _without_added_sources()
        return self.run(DBT, *arguments, "--vars", json.dumps(variables), **env)

    def node_seconds(self) -> dict[str, float]:
        """How long each node of the last dbt command took."""
        results = json.loads((self.folder / "target/run_results.json").read_bytes())["results"]
        return {result["unique_id"]: result["execution_time"] for result in results}
