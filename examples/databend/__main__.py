"""Runs a command, such as `dbt build`, beside an embedded Databend engine, in a network namespace of their own."""

import argparse
import os
import sys
from pathlib import Path

from integration_tests.environment import Environment, Unavailable
from integration_tests.isolation import ISOLATED, UNAVAILABLE_STATUS, check_isolation
from scripts.errors import UserError, report
from scripts.profile import PROJECT_ROOT

ENVIRONMENT = Environment(
    tool="The Databend engine",
    home=PROJECT_ROOT / ".databend",
    pins=Path(__file__).with_name("requirements.txt"),
    platforms=("Linux aarch64", "Linux x86_64"),
)
ENGINE = Path(__file__).with_name("engine.py")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m examples.databend", description=__doc__)
    parser.add_argument("--check", action="store_true", help="only find out whether this machine can run the engine")
    parser.add_argument("command", nargs=argparse.REMAINDER)
    options = parser.parse_args()
    if options.check == bool(options.command):
        parser.error("give either a command or --check")
    try:
        ENVIRONMENT.check_platform()
        check_isolation(ENVIRONMENT.tool)
        if options.check:
            return 0
        python = ENVIRONMENT.install()
        os.environ["PATH"] = f"{python.parent}{os.pathsep}{os.environ['PATH']}"
        os.execvp(ISOLATED[0], [*ISOLATED, python, ENGINE, *options.command])
    except Unavailable as error:
        report(error)
        return UNAVAILABLE_STATUS
    except (UserError, OSError) as error:
        return report(error)


if __name__ == "__main__":
    sys.exit(main())
