"""Installs dbt v2 in .v2/ and runs it. It downloads drivers and packages by itself, so it never gets a network."""

import os
import shutil
import subprocess
from pathlib import Path

import yaml

from integration_tests.environment import CONDA_FORGE, Environment, Unavailable
from integration_tests.isolation import ISOLATED, check_isolation
from scripts.errors import UserError

ROOT = Path(__file__).resolve().parents[2]
ENVIRONMENT = Environment(
    tool="dbt v2",
    home=ROOT / ".v2",
    pins=ROOT / "requirements" / "v2.txt",
    platforms=("Linux x86_64",),
    wheels_only=True,
)
DUCKDB_VERSION = "1.5.1"
DRIVER = ENVIRONMENT.home / f"libduckdb-{DUCKDB_VERSION}" / "lib" / "libduckdb.so"


def check_machine() -> None:
    ENVIRONMENT.check_platform()
    check_isolation(ENVIRONMENT.tool)
    if not (DRIVER.exists() or shutil.which("micromamba")):
        raise Unavailable("dbt v2 needs DuckDB's library from conda-forge, and micromamba is not installed.")


def install() -> Path:
    """The dbt program, after installing it and DuckDB's library if they are missing."""
    check_machine()
    program = ENVIRONMENT.install().with_name("dbt")
    if not DRIVER.exists():
        create = ["micromamba", "create", "--yes", "--prefix", str(DRIVER.parents[1]), *CONDA_FORGE]
        done = subprocess.run([*create, f"libduckdb={DUCKDB_VERSION}"], capture_output=True, text=True)
        if done.returncode:
            raise UserError(f"libduckdb cannot be installed in {ENVIRONMENT.home}:\n{done.stderr}")
    return program


def use_local_packages(project: Path) -> None:
    """Make a scratch project's packages `local:` ones, without their own lists of packages, which name the Hub."""
    installed = project / "dbt_packages"
    shutil.copytree(installed, project / "local_packages", ignore=shutil.ignore_patterns("package*.yml"))
    local = [{"local": f"local_packages/{path.parent.name}"} for path in sorted(installed.glob("*/dbt_project.yml"))]
    (project / "packages.yml").write_text(yaml.safe_dump({"packages": local}), encoding="utf-8")
    (project / "package-lock.yml").unlink()
    installed.rename(project / "replaced_packages")


def command(program: Path, project: Path, *arguments: str) -> tuple[list[str], dict[str, str]]:
    """One command and its environment. Its home is the project, so it sees none of the user's settings."""
    settings = {
        "HOME": str(project),
        "LD_LIBRARY_PATH": str(DRIVER.parent),
        "NO_COLOR": "1",
        "PATH": os.environ["PATH"],
    }
    settings |= {"DBT_SEND_ANONYMOUS_USAGE_STATS": "false", "DO_NOT_TRACK": "1", "NO_GCE_CHECK": "true"}
    # Otherwise it warns that it has no dbt platform account with which to validate the metrics. dbt 1.12 does that.
    settings["DBT_ENGINE_NO_WARN_SEMANTIC_MANIFEST_VALIDATION"] = "true"
    return [*ISOLATED, str(program), *arguments, "--no-version-check"], settings


def run(program: Path, project: Path, *arguments: str) -> subprocess.CompletedProcess[str]:
    words, settings = command(program, project, *arguments)
    return subprocess.run(
        words, cwd=project, env=settings, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, timeout=600
    )
