"""Runs each scenario on DuckDB, and prices the statements that the same scenario sent to BigQuery."""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime

import duckdb

from benchmarks.billing import costs
from benchmarks.scenarios import scenarios
from benchmarks.shell import MIB, Scratch, Usage
from benchmarks.statements import Sent

# The node of statements that dbt sends for no node, such as those of a hook.
RUN = "(run)"


@dataclass
class Figures:
    scanned_mib: float = 0
    billed_mib: float = 0
    jobs: int = 0
    seconds: float = 0


@dataclass(frozen=True)
class Build:
    scenario: str
    is_whole: bool
    usage: Usage
    nodes: dict[str, Figures]

    def total(self, only: set[str] | None = None) -> Figures:
        chosen = [vars(figures) for node, figures in self.nodes.items() if only is None or node in only]
        return Figures(**{name: sum(figures[name] for figures in chosen) for name in vars(Figures())})


def run_builds(scratch: Scratch, now: datetime, sent: Mapping[str, Sent]) -> Iterator[Build]:
    """The scratch warehouse holds source data that ends at `now`."""
    for scenario in scenarios(now):
        print(f"On DuckDB: {scenario.name}", file=sys.stderr)
        with duckdb.connect(scratch.warehouse) as warehouse:
            warehouse.execute(scenario.change.format(source="thelook_ecommerce"))
            priced = list(costs(warehouse, scenario, sent[scenario.name].analyses, before_build=True))
        # Parsed beforehand, as in any build but the first with these variables.
        scratch.dbt("parse", variables=scenario.variables)
        usage = scratch.dbt(*scenario.arguments, variables=scenario.variables)

        nodes: dict[str, Figures] = defaultdict(Figures)
        for node, seconds in scratch.node_seconds().items():
            nodes[_name(node)].seconds += seconds
        for job_node, jobs in Counter(sent[scenario.name].job_nodes).items():
            nodes[_name(job_node)].jobs += jobs
        with duckdb.connect(scratch.warehouse, read_only=True) as warehouse:
            priced += costs(warehouse, scenario, sent[scenario.name].analyses, before_build=False)
        for cost in priced:
            nodes[_name(cost.node)].scanned_mib += cost.scanned / MIB
            nodes[_name(cost.node)].billed_mib += cost.billed / MIB
        yield Build(scenario.name, scenario.is_whole_build, usage, dict(nodes))


def core_nodes(scratch: Scratch) -> set[str]:
    """The nodes that the selector `core` builds, found by building it."""
    scratch.dbt("build", "--selector", "core", variables={})
    return {RUN, *map(_name, scratch.node_seconds())}


def _name(node: str | None) -> str:
    """A node's id without the hash of a test, which depends on the target."""
    if node is None or node.startswith("operation."):
        return RUN
    return ".".join(node.split(".")[:3]) if node.startswith("test.") else node
