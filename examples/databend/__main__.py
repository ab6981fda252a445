"""Runs a command, such as `dbt build`, beside an embedded Databend engine, in a network namespace of their own."""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path

from integration_tests.environment import Environment, Unavailable
from scripts.errors import UserError, report
from scripts.profile import PROJECT_ROOT

ENVIRONMENT = Environment(
    tool="The Databend engine",
    home=PROJECT_ROOT / ".databend",
    pins=Path(__file__).with_name("requirements.txt"),
    platforms=("Linux aarch64", "Linux x86_64"),
)
# Put before a command, this runs it with loopback and no other network.
ISOLATED = ("unshare", "--net", "--map-root-user", "sh", "-c", 'ip link set lo up && exec "$@"', "sh")
ENGINE = Path(__file__).with_name("engine.py")
# Apart from 1 and 2, so that a caller can tell a machine that cannot run the engine from a failure.
UNAVAILABLE_STATUS = 3


def check_machine() -> None:
    """Raise Unavailable unless the engine's own check passes in a new namespace."""
    ENVIRONMENT.check_platform()
    if missing := [program for program in ("unshare", "ip") if not shutil.which(program)]:
        raise Unavailable(f"The Databend engine cannot be cut off from the network without {' and '.join(missing)}.")
    done = subprocess.run([*ISOLATED, sys.executable, ENGINE], capture_output=True, text=True)
    if done.returncode:
        raise Unavailable(f"The Databend engine cannot be cut off from the network here: {done.stderr.strip()}")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m examples.databend", description=__doc__)
    parser.add_argument("--check", action="store_true", help="only find out whether this machine can run the engine")
    parser.add_argument("command", nargs=argparse.REMAINDER)
    options = parser.parse_args()
    if options.check == bool(options.command):
        parser.error("give either a command or --check")
    try:
        check_machine()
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
