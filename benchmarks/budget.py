"""Holds the modelled bytes and the jobs on the fixed sample to a recorded budget."""

import json
from collections.abc import Sequence
from pathlib import Path

from benchmarks.bills import Bill

USERS = 2_000
PATH = Path(__file__).with_name("budget.json")


def overruns(bills: Sequence[Bill]) -> list[str]:
    """One line for each figure that is over its budget."""
    by_name = {bill.build: bill for bill in bills}
    return [
        f"{name}: {figure} is {getattr(by_name[name], figure):,.2f}, over its budget of {limit} in {PATH.name}."
        for name, limits in json.loads(PATH.read_bytes()).items()
        for figure, limit in limits.items()
        if getattr(by_name[name], figure) > limit
    ]
