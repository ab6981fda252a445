"""The benchmark's results, as Markdown tables and as files with every node."""

import csv
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from benchmarks.billing import MIB
from benchmarks.bills import Bill
from benchmarks.shell import Usage
from benchmarks.timings import Timing


def table(header: str, rows: Iterable[Sequence[object]]) -> str:
    names = header.split(", ")
    rule = ["---", *["--:"] * (len(names) - 1)]
    return "\n".join("| " + " | ".join(map(str, row)) + " |" for row in [names, rule, *rows]) + "\n"


def bills_table(bills: Sequence[Bill]) -> str:
    rows = [[b.build, f"{b.scanned_mib:,.1f}", f"{b.billed_mib:,.0f}", b.jobs, b.longest_chain] for b in bills]
    return table("build, MiB scanned, MiB billed, jobs, longest chain of jobs", rows)


def timings_table(timings: Sequence[Timing]) -> str:
    rows = [[timing.build, f"{sum(timing.nodes.values()):.2f}", *_cells(timing.usage)] for timing in timings]
    return table("build a day later, seconds in nodes, seconds in all, peak MiB", rows)


def commands_table(timings: Iterable[tuple[str, int | None, Usage]]) -> str:
    rows = [[command, f"{users:,}" if users else "", *_cells(usage)] for command, users, usage in timings]
    return table("command, users, seconds, peak MiB", rows)


def write_bills(path: Path, bills: Sequence[Bill]) -> None:
    nodes = defaultdict(list)
    for bill in bills:
        for price in bill.prices:
            nodes[bill.build, price.job.node_id].append(price)
    rows = [
        [*key, round(sum(p.scanned for p in prices) / MIB, 2), sum(p.billed for p in prices) // MIB, len(prices)]
        for key, prices in nodes.items()
    ]
    _write(path, [["build", "node", "scanned_mib", "billed_mib", "jobs"], *rows])


def write_timings(path: Path, timings: Sequence[Timing]) -> None:
    rows = [[timing.build, node, round(seconds, 3)] for timing in timings for node, seconds in timing.nodes.items()]
    _write(path, [["build", "node", "seconds"], *rows])


def _write(path: Path, rows: Iterable[Sequence[object]]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)


def _cells(usage: Usage) -> list[str]:
    return [f"{usage.seconds:.1f}", f"{usage.peak_mib:,.0f}"]
