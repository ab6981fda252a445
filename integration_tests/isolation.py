"""Cuts a program off from the network, for the tools that report or download by themselves."""

import shutil
import subprocess
import sys

from integration_tests.environment import Unavailable

# Put before a command, this runs it with loopback and no other network.
ISOLATED = ("unshare", "--net", "--map-root-user", "sh", "-c", 'ip link set lo up && exec "$@"', "sh")
# Apart from 1 and 2, so that a caller can tell a machine that cannot run the tool from a failure.
UNAVAILABLE_STATUS = 3
LIST_INTERFACES = "import socket; print(*(name for _, name in socket.if_nameindex()))"


def check_isolation(tool: str) -> None:
    """Raise Unavailable unless loopback is the only network interface of an isolated command."""
    if missing := [program for program in ("unshare", "ip") if not shutil.which(program)]:
        raise Unavailable(f"{tool} cannot be cut off from the network without {' and '.join(missing)}.")
    done = subprocess.run([*ISOLATED, sys.executable, "-c", LIST_INTERFACES], capture_output=True, text=True)
    if done.returncode or done.stdout.split() != ["lo"]:
        reason = done.stderr.strip() or f"its network has the interfaces {done.stdout.strip()}"
        raise Unavailable(f"{tool} cannot be cut off from the network here: {reason}")
