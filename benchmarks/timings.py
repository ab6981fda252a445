"""Times builds on DuckDB. Builds that are compared take turns, each from the same warehouse every time."""

import shutil
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.bills import WITHOUT_UNIT_TESTS
from benchmarks.shell import Scratch, Usage, measure
from benchmarks.source import Source
from integration_tests.environment import Unavailable
from integration_tests.v2 import engine

CORE = ("build", "--selector", "core", *WITHOUT_UNIT_TESTS)


@dataclass(frozen=True)
class Timing:
    """The medians of a build's runs."""

    build: str
    usage: Usage
    nodes: dict[str, float]


def measure_timings(source: Source, folder: Path, peer: Path | None, runs: int) -> list[Timing]:
    builds = list(_builds(source, folder, peer))
    results = defaultdict(list)
    for _ in range(runs):
        for name, scratch, build in builds:
            print(f"On DuckDB: {name}", file=sys.stderr)
            shutil.copy(scratch.folder / "a_day_later.duckdb", scratch.warehouse)
            results[name].append((build(), scratch.node_seconds()))
    return [
        Timing(
            name,
            Usage(median(usage.seconds for usage, _ in found), median(usage.peak_mib for usage, _ in found)),
            {node: median(nodes[node] for _, nodes in found) for node in found[0][1]},
        )
        for name, found in results.items()
    ]


def _builds(source: Source, folder: Path, peer: Path | None) -> Iterator[tuple[str, Scratch, Callable[[], Usage]]]:
    ours = _a_day_later(Scratch.ours(folder / "ours"), source)
    yield "everything", ours, partial(ours.dbt, "build")
    yield "`core`", ours, partial(ours.dbt, *CORE)
    if peer:
        theirs = _a_day_later(Scratch.copy(peer, folder / "peer"), source)
        yield "peer", theirs, partial(theirs.dbt, "build", *WITHOUT_UNIT_TESTS)
    yield "`events`, one day", ours, partial(ours.dbt, "run", "--select", "events")
    yield "`events`, rebuilt", ours, partial(ours.dbt, "run", "--select", "events", "--full-refresh")

    try:
        program = engine.install()
    except Unavailable as reason:
        print(f"dbt v2 is left out. {reason}", file=sys.stderr)
        return
    on_v2 = Scratch.copy(ours.folder, folder / "v2")
    engine.use_local_packages(on_v2.folder)
    (on_v2.folder / "a_day_later.duckdb").symlink_to(ours.folder / "a_day_later.duckdb")
    # It cannot add to `events` on DuckDB.
    command, settings = engine.command(program, on_v2.folder, *CORE, "--full-refresh")
    yield "`core` on dbt v2, rebuilt", on_v2, partial(measure, *command, env=settings, cwd=on_v2.folder)


def _a_day_later(scratch: Scratch, source: Source) -> Scratch:
    """Build the project, let the last day arrive, and keep that warehouse."""
    source.put_in_duckdb(scratch.warehouse, "before")
    scratch.dbt("build")
    source.put_in_duckdb(scratch.warehouse, "after")
    scratch.warehouse.rename(scratch.folder / "a_day_later.duckdb")
    return scratch
