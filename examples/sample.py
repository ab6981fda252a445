"""Give each small domain a sample if it has no source data, and print the dbt variables that build both."""

import argparse
import json
import sys
from pathlib import Path
from typing import Any

import yaml

from scripts.errors import exit_status
from scripts.load.folder import read_folder
from scripts.manifest import Project, read_project
from scripts.profile import PROJECT_ROOT
from scripts.warehouse import connect, policy

FOLDERS = {"air_travel": "examples/air_travel/sample", "jaffle_shop": "examples/jaffle_shop/seeds"}


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m examples.sample", description=__doc__)
    parser.add_argument("--vars", default="{}", type=yaml.safe_load, help="dbt variables to add, as YAML")
    given = parser.parse_args(argv).vars
    return exit_status(lambda: print(json.dumps(_fill(given) | given, default=str)))


def _fill(given: dict[str, Any]) -> dict[str, Any]:
    project = read_project()
    settings = yaml.safe_load(Path("dbt_project.yml").read_bytes())["vars"] | given
    variables: dict[str, Any] = {}
    for name in FOLDERS:
        variables[f"{name}_enabled"] = True
        # A user who says where the rows are needs no sample.
        if not settings.get(f"{name}_project") and not settings.get(f"{name}_sample"):
            variables |= sample_if_empty(project, name)
    return variables


def sample_if_empty(project: Project, name: str) -> dict[str, str]:
    """Returns the dbt variables that point at the source's tables."""
    source = project.sources[name]
    with connect(project) as warehouse:
        if not policy.has_tables(warehouse, source):
            policy.check_target_takes_sample(project.target)
            with read_folder(PROJECT_ROOT / FOLDERS[source.name], [source]) as read:
                files = {table.name: path for table, path in read.files.items()}
                policy.install_sample(warehouse, source, files)
            print(f"Filled {source.schema} with a sample.", file=sys.stderr)
        return warehouse.variables(source)


if __name__ == "__main__":
    sys.exit(main())
