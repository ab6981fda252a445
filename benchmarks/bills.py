"""Runs each build on the BigQuery emulator, ours and a peer's alike, and prices the jobs that it sends."""

import json
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from benchmarks.billing import MIB, Price, prices
from benchmarks.chain import build_graph, longest_chain
from benchmarks.shell import Scratch
from benchmarks.source import SCHEMA, Source
from integration_tests import emulator

PROJECT, PUBLIC = "bench", f"bigquery-public-data.{SCHEMA}"
WITHOUT_UNIT_TESTS = ("--exclude-resource-type", "unit_test")
NIGHT, OWN_NIGHT = "night, public source", "night, a source that grew by a day"


@dataclass(frozen=True)
class Bill:
    build: str
    prices: Sequence[Price]
    children: dict[str, list[str]]

    @property
    def scanned_mib(self) -> float:
        return sum(price.scanned for price in self.prices) / MIB

    @property
    def billed_mib(self) -> float:
        return sum(price.billed for price in self.prices) / MIB

    @property
    def jobs(self) -> int:
        return len(self.prices)

    @property
    def longest_chain(self) -> int:
        """dbt's commands run one after another. A load or a copy has no label, so it counts as waited for."""
        commands: dict[str | None, Counter[str | None]] = defaultdict(Counter)
        for job in (price.job for price in self.prices):
            commands[job.labels.get("dbt_invocation_id")][job.node_id if job.node_id in self.children else None] += 1
        return sum(longest_chain(jobs, self.children) for jobs in commands.values())


def measure_bills(source: Source, folder: Path, peer: Path | None) -> list[Bill]:
    with emulator.start(with_sizes=True) as running:
        spans = []
        for name, build, target in _builds(running, source, folder, peer):
            print(f"On the emulator: {name or 'preparing'}", file=sys.stderr)
            first = len(running.statements())
            build()
            if name:
                spans.append((name, slice(first, len(running.statements())), build_graph(target)))
        jobs = running.statements()
        priced = list(prices(jobs, running.analyze([job for _, span, _ in spans for job in jobs[span]])))
    return [Bill(name, priced[span], children) for name, span, children in spans]


def _builds(
    running: emulator.Emulator, source: Source, folder: Path, peer: Path | None
) -> Iterator[tuple[str, Callable[[], object], Path]]:
    """In order: each build's name, or none if it only prepares another, how to run it, and its target folder."""
    connection = running.connection | {"project": PROJECT}
    ours = Scratch.ours(folder / "ours").connect("prod", connection)
    audit = ours.folder / "target/audit"

    def night(**variables: object) -> object:
        return ours.run("make", "--old-file=setup", "prod-build", VARS=json.dumps(variables))

    source.put_in_emulator(running, PUBLIC, "before")
    yield "", partial(night, source_is_regenerated=False), audit
    if peer:
        theirs = Scratch.copy(peer, folder / "peer").connect("dev", connection | {"dataset": "peer"})
        yield "", partial(theirs.dbt, "build", *WITHOUT_UNIT_TESTS), audit

    source.put_in_emulator(running, PUBLIC, "after")
    if peer:
        yield "peer, a day later", partial(theirs.dbt, "build", *WITHOUT_UNIT_TESTS), theirs.folder / "target"
    yield OWN_NIGHT, partial(night, source_is_regenerated=False), audit
    yield NIGHT, night, audit
    core = partial(ours.dbt, "build", "--selector", "core_nightly", *WITHOUT_UNIT_TESTS)
    yield "`core` at night, public source", core, ours.folder / "target"

    ours.connect("dev", connection)
    daily = {"ecommerce_project": PROJECT, "ecommerce_dataset": "daily", "events_partition_grain": "day"}
    source.put_in_emulator(running, f"{PROJECT}.daily", "before", partitioned=True)
    yield "`events`, rebuilt", partial(ours.dbt, "run", "--select", "+events", **daily), audit
    source.put_in_emulator(running, f"{PROJECT}.daily", "after", partitioned=True)
    recent = partial(ours.dbt, "run", "--select", "events", **daily, events_compare_days=1)
    yield "`events`, recent days of a partitioned source", recent, audit
