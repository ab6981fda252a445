"""Holds the modelled bytes on the fixed sample to a recorded budget."""

import json
from collections.abc import Sequence
from pathlib import Path

from benchmarks.builds import Build

USERS = 2_000
PATH = Path(__file__).with_name("budget.json")


def overruns(builds: Sequence[Build], core: set[str]) -> list[str]:
    """One line for each figure that is over its budget."""
    totals = {f"{build.scenario}, all": build.total() for build in builds}
    totals |= {f"{build.scenario}, core": build.total(core) for build in builds}
    return [
        f"{name}: {figure} is {getattr(totals[name], figure):,.2f}, over its budget of {limit} in {PATH.name}."
        for name, limits in json.loads(PATH.read_bytes()).items()
        for figure, limit in limits.items()
        if getattr(totals[name], figure) > limit
    ]
