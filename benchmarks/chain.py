"""The longest chain of jobs in a dbt command, which is what a BigQuery user with enough threads waits for."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path


def build_graph(target: Path) -> dict[str, list[str]]:
    """Each node's children in the `dbt build` that wrote this folder. A model also waits for its parents' tests."""
    nodes = json.loads((target / "graph_summary.json").read_bytes())["with_test_edges"]
    return {node["name"]: [nodes[str(child)]["name"] for child in node.get("succ", [])] for node in nodes.values()}


def longest_chain(jobs: Mapping[str | None, int], children: Mapping[str, Sequence[str]]) -> int:
    """Jobs of no node, such as a hook's, run one after another."""

    @cache
    def chain_from(node: str) -> int:
        return jobs.get(node, 0) + max(map(chain_from, children.get(node, [])), default=0)

    return jobs.get(None, 0) + max((chain_from(node) for node in jobs if node), default=0)
