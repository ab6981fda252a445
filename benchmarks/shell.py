"""Runs commands in a scratch copy of a dbt project, and measures them."""

import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import yaml

from scripts.errors import UserError
from scripts.profile import PROJECT_ROOT
from scripts.sources import MAIN_SOURCE

DBT = str(Path(sys.executable).with_name("dbt"))
PEAK = str(Path(__file__).with_name("peak.py"))
NOT_COPIED = shutil.ignore_patterns(".*", "*.duckdb*", "__pycache__", "dbt_packages", "logs", "profiles.yml", "target")


@dataclass(frozen=True)
class Usage:
    seconds: float
    peak_mib: float


def measure(*command: str, env: Mapping[str, str], cwd: Path) -> Usage:
    """Run a command to its end. The user's own target and warehouse are hidden from it."""
    ours = ("BIGQUERY_", "DBT_LOG_PATH", "DBT_PROFILE", "DBT_TARGET", "DUCKDB_", "MAKE", "VARS")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    started = time.perf_counter()
    done = subprocess.run([sys.executable, PEAK, *command], cwd=cwd, env={**inherited, **env}, capture_output=True)
    if done.returncode:
        raise UserError(f"{' '.join(command)} failed:\n{(done.stdout + done.stderr)[-3000:].decode(errors='replace')}")
    return Usage(time.perf_counter() - started, float(done.stdout.split()[-1]))


@dataclass(frozen=True)
class Scratch:
    """A copy of a dbt project. Its profile is ours, so it never connects to a real warehouse."""

    folder: Path

    @classmethod
    def copy(cls, project: Path, folder: Path) -> "Scratch":
        """A project that has installed no packages gets ours."""
        shutil.copytree(project, folder, ignore=NOT_COPIED)
        packages = project / "dbt_packages"
        shutil.copytree(packages if packages.is_dir() else PROJECT_ROOT / "dbt_packages", folder / "dbt_packages")
        if any(folder.glob("dbt_packages/*/macros/placeholders.sql")):
            # Their hook would stop the prod target.
            (folder / "dbt_packages/dbt_utils/dbt_project.yml").write_text("name: dbt_utils", encoding="utf-8")
        (folder / ".venv").symlink_to(sys.prefix)
        return cls(folder).connect("local", {})

    @classmethod
    def ours(cls, folder: Path) -> "Scratch":
        """This project, less any added source and all that is built from it. Only theLook has data to measure."""
        scratch = cls.copy(PROJECT_ROOT, folder)
        scratch.dbt("parse")
        manifest = json.loads((folder / "target/manifest.json").read_bytes())
        files = manifest["nodes"] | manifest["sources"] | manifest["exposures"] | manifest["metrics"]
        added = [name for name, source in manifest["sources"].items() if source["source_name"] != MAIN_SOURCE]
        for name in added:
            added += [child for child in manifest["child_map"][name] if child not in added]
        for node in (files[name] for name in added if name in files and "test_metadata" not in files[name]):
            for path in filter(None, (node["original_file_path"], node.get("patch_path"))):
                (folder / path.rpartition("://")[2]).unlink(missing_ok=True)
        return scratch

    @property
    def warehouse(self) -> Path:
        return self.folder / "warehouse.duckdb"

    def connect(self, target: str, settings: Mapping[str, object]) -> "Scratch":
        """Make the project's only target one of our example profile's, with other settings."""
        [example] = yaml.safe_load((PROJECT_ROOT / "profiles.example.yml").read_bytes()).values()
        name = yaml.safe_load((self.folder / "dbt_project.yml").read_bytes())["profile"]
        profile = {"target": target, "outputs": {target: {**example["outputs"][target], **settings}}}
        (self.folder / "profiles.yml").write_text(yaml.safe_dump({name: profile}), encoding="utf-8")
        return self

    def run(self, *command: str, **env: str) -> Usage:
        return measure(*command, env=env, cwd=self.folder)

    def script(self, module: str, *arguments: str) -> Usage:
        return self.run(sys.executable, "-m", f"scripts.{module}", *arguments)

    def dbt(self, *arguments: str, **variables: object) -> Usage:
        return self.run(DBT, *arguments, "--vars", json.dumps(variables))

    def node_seconds(self) -> dict[str, float]:
        """How long each node of the last dbt command took."""
        results = json.loads((self.folder / "target/run_results.json").read_bytes())["results"]
        return {result["unique_id"]: result["execution_time"] for result in results}
