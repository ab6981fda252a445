"""Give each small domain a sample if it has no source data, and print the dbt variables that build both."""

import argparse
import json
import sys
from typing import Any

import yaml

from scripts.errors import UserError, report
from scripts.load.folder import read_folder
from scripts.profile import PROJECT_ROOT, active_target, project_settings
from scripts.sources import Source, read_sources
from scripts.warehouse import connect, policy

FOLDERS = {"air_travel": "examples/air_travel/sample", "jaffle_shop": "examples/jaffle_shop/seeds"}


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m examples.sample", description=__doc__)
    parser.add_argument("--vars", default="{}", type=yaml.safe_load, help="dbt variables to add, as YAML")
    given = parser.parse_args(argv).vars
    settings = project_settings()["vars"] | given
    variables: dict[str, Any] = {}
    try:
        for name in FOLDERS:
            variables[f"{name}_enabled"] = True
            # A user who says where the rows are needs no sample.
            if not settings.get(f"{name}_project") and not settings.get(f"{name}_sample"):
                variables |= sample_if_empty(read_sources()[name])
    except (UserError, OSError) as error:
        return report(error)
    print(json.dumps(variables | given, default=str))
    return 0


def sample_if_empty(source: Source) -> dict[str, str]:
    """Returns the dbt variables that point at the source's tables."""
    target = active_target()
    with connect(target) as warehouse:
        if not policy.has_tables(warehouse, source):
            policy.check_target_takes_sample(target)
            with read_folder(PROJECT_ROOT / FOLDERS[source.name], [source]) as read:
                files = {table.name: result.parquet for table, result in read.converted.items()}
                policy.install_sample(warehouse, source, files)
            print(f"Filled {source.schema} with a sample.", file=sys.stderr)
        return warehouse.variables(source)


if __name__ == "__main__":
    sys.exit(main())
