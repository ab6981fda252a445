"""The benchmark's results, as Markdown tables and as a file with every node."""

import csv
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from benchmarks.builds import Build, Figures
from benchmarks.shell import Usage


def table(header: str, rows: Iterable[Sequence[object]], text_columns: int) -> str:
    names = header.split(", ")
    rule = ["---" if index < text_columns else "--:" for index in range(len(names))]
    return "\n".join("| " + " | ".join(map(str, row)) + " |" for row in [names, rule, *rows]) + "\n"


def builds_table(builds: Sequence[Build], core: set[str]) -> str:
    rows = []
    for build in builds:
        if build.is_whole:
            rows.append([build.scenario, "core", *_cells(build.total(core)), "", ""])
        usage = [f"{build.usage.seconds:.1f}", f"{build.usage.peak_mib:,.0f}"]
        rows.append([build.scenario, "all" if build.is_whole else "`events`", *_cells(build.total()), *usage])
    header = "build, nodes, MiB scanned, MiB billed, jobs, seconds in nodes, seconds in all, peak MiB"
    return table(header, rows, text_columns=2)


def commands_table(timings: Iterable[tuple[str, int | None, Usage]]) -> str:
    rows = [
        [command, f"{users:,}" if users else "", f"{usage.seconds:.1f}", f"{usage.peak_mib:,.0f}"]
        for command, users, usage in timings
    ]
    return table("command, users, seconds, peak MiB", rows, text_columns=1)


def write_nodes(path: Path, results: Mapping[str, Sequence[Build]], core: set[str]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(["data", "build", "node", "is_core", *vars(Figures())])
        for data, builds in results.items():
            for build in builds:
                for node, figures in build.nodes.items():
                    values = (round(value, 3) for value in vars(figures).values())
                    writer.writerow([data, build.scenario, node, node in core, *values])


def _cells(figures: Figures) -> list[str]:
    return [f"{figures.scanned_mib:,.1f}", f"{figures.billed_mib:,.0f}", str(figures.jobs), f"{figures.seconds:.2f}"]
