"""Runs dbt in this process, silently, on the project in the current folder. dbt is imported late: it takes seconds."""

import gc
import json
import os
import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from scripts.errors import UserError
from scripts.profile import Target

if TYPE_CHECKING:
    from dbt.contracts.graph.manifest import Manifest

_SAVED_PARSE = "partial_parse.msgpack"


@dataclass(frozen=True)
class Parsed:
    manifest: "Manifest"
    target: Target


def own_folder() -> Path:
    """Where these scripts keep what they have learned of the project, inside dbt's target folder."""
    return Path(os.environ.get("DBT_TARGET_PATH", "target"), "scripts")


def invoke(*arguments: str, manifest: "Manifest | None" = None, printed: list[str] | None = None) -> Any:
    """The result of a dbt command, in which some nodes may have failed. `printed` collects what its macros say."""
    # dbt makes millions of objects, and at Python's default pace collecting them takes a good part of each run.
    gc.set_threshold(100_000, 20, 20)
    from dbt.cli.main import dbtRunner

    events: list[Any] = []
    outcome = dbtRunner(manifest, [events.append]).invoke(
        [*arguments, "--log-level=none", "--log-level-file=none", "--no-write-json"]
    )
    if isinstance(outcome.exception, KeyboardInterrupt):
        raise outcome.exception
    if outcome.exception or (not outcome.success and arguments[0] != "build"):
        errors = " ".join(event.info.msg for event in events if event.info.level == "error")
        raise UserError(f"dbt {arguments[0]} failed: {outcome.exception or errors}")
    if printed is not None:
        printed += [event.data.msg for event in events if event.info.name in ("JinjaLogInfo", "PrintEvent")]
    return outcome.result


def parse() -> Parsed:
    """The project and the target, as a plain `dbt build` would see them."""
    # The parse is saved apart, so as not to spoil one with the user's variables. Each starts from the other's.
    ours, dbts = own_folder() / _SAVED_PARSE, own_folder().parent / _SAVED_PARSE
    _copy_if_absent(dbts, ours)
    try:
        manifest = invoke("parse", f"--target-path={own_folder()}")
    except UserError as error:
        raise UserError(f"{error}\nIf the project is not set up yet, run `make setup`.") from error
    _copy_if_absent(ours, dbts)

    from dbt.config.runtime import load_profile
    from dbt.flags import get_flags

    flags = get_flags()  # type: ignore[no-untyped-call]
    profile = load_profile(flags.PROJECT_DIR, {}, flags.PROFILE, flags.TARGET)
    return Parsed(manifest, Target(profile.target_name, profile.credentials))


def parse_for_trial(variables: Mapping[str, object], folder: Path) -> "Manifest":
    """The project as `trial_arguments` runs it."""
    # Nothing opens this file. With the folder in its path, dbt could never reuse the parse.
    manifest: Manifest = invoke("parse", *trial_arguments(variables, folder, Path("trial.duckdb")))
    return manifest


def trial_arguments(variables: Mapping[str, object], folder: Path, database: Path) -> list[str]:
    """Write a profile into the folder, and point dbt at it. Its only warehouse is that DuckDB file."""
    settings = {"TimeZone": "UTC", "memory_limit": "1GB"}
    output = {"type": "duckdb", "path": str(database), "schema": "trial_models", "settings": settings}
    (folder / "profiles.yml").write_text(json.dumps({"trial": {"outputs": {"trial": output}}}), encoding="utf-8")
    paths = [f"--profiles-dir={folder}", f"--target-path={own_folder() / 'trial'}"]
    return [*paths, "--profile=trial", "--target=trial", f"--vars={json.dumps(variables)}"]


def release_warehouse() -> None:
    """dbt-duckdb holds its file open until the process ends."""
    from dbt.adapters.duckdb.connections import DuckDBConnectionManager

    if DuckDBConnectionManager._ENV:
        DuckDBConnectionManager._ENV.close()
    DuckDBConnectionManager.close_all_connections()  # type: ignore[no-untyped-call]


def _copy_if_absent(path: Path, copy: Path) -> None:
    if path.exists() and not copy.exists():
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(path, copy)
