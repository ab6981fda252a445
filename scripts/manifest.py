"""Reads the sources, and what is built from each, from dbt's manifest. Nodes that are switched off count too."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

from scripts import ask_dbt
from scripts.profile import Target
from scripts.sources import Built, Column, Source, Table

_SYNONYMS = {"bool": "boolean", "decimal": "numeric", "double": "float64", "float": "float64"}
_SYNONYMS |= {"bigint": "int64", "int": "int64", "integer": "int64", "text": "string", "varchar": "string"}


@dataclass(frozen=True)
class Project:
    target: Target
    sources: dict[str, Source]
    strict_tests: frozenset[str]  # The ids of the tests whose failure stops a build.

    @property
    def enabled_sources(self) -> list[Source]:
        return [source for source in self.sources.values() if source.is_enabled]


def read_project() -> Project:
    """The project in the current folder, unless dbt refuses its target."""
    parsed = ask_dbt.parse()
    manifest, target = parsed.manifest, parsed.target
    if target.credentials.type == "bigquery":
        # Parsing checks this too, but a saved parse does not notice that BIGQUERY_DATASET has changed.
        ask_dbt.invoke("run-operation", "refuse_production_dataset", manifest=manifest)

    nodes: dict[str, list[Any]] = defaultdict(list)
    for node in chain(manifest.sources.values(), manifest.nodes.values(), *manifest.disabled.values()):
        nodes[node.resource_type].append(node)
    tables: dict[str, list[Table]] = defaultdict(list)
    for node in sorted(nodes["source"], key=lambda node: node.name):
        columns = tuple(map(_column, node.columns.values()))
        tables[node.source_name].append(Table(node.source_name, node.schema, node.identifier, columns))
    built: dict[str, list[Built]] = defaultdict(list)
    for node, origins in _origins([*nodes["model"], *nodes["snapshot"]], nodes["seed"]):
        if node.config.materialized != "ephemeral" and node.database == target.credentials.database:
            for origin in origins:
                built[origin].append(Built(node.schema, node.alias, node.resource_type == "snapshot", len(origins) > 1))

    switched_on = {node.source_name for node in manifest.sources.values()}
    sources = {
        name: Source(name, group[0].schema, tuple(group), tuple(built[name]), name in switched_on)
        for name, group in tables.items()
    }
    strict = frozenset(node.unique_id for node in nodes["test"] if node.config.severity.lower() == "error")
    return Project(target, sources, strict)


def _column(entry: Any) -> Column:
    meta = entry.config.meta
    declared = (entry.data_type or "string").strip()
    plain = declared.lower().partition("(")[0].strip()
    data_type = declared if plain.startswith("struct") else _SYNONYMS.get(plain, plain)
    return Column(entry.name, data_type, meta.get("optional", False), meta.get("default"))


def _origins(nodes: Sequence[Any], seeds: Sequence[Any]) -> Iterator[tuple[Any, set[str]]]:
    """The sources that each node descends from. Followed by name, as dbt links no node that is switched off."""
    parents: dict[str, set[str]] = defaultdict(set, {seed.name: set() for seed in seeds})
    sources: dict[str, set[str]] = defaultdict(set)
    for node in nodes:
        parents[node.name] |= {ref.name for ref in node.refs}
        sources[node.name] |= {source for source, _ in node.sources}

    def origins(name: str, seen: set[str]) -> set[str]:
        if name not in parents:
            return {""}  # It may hold anyone's rows.
        seen.add(name)
        return sources[name].union(*(origins(parent, seen) for parent in parents[name] - seen))

    return ((node, origins(node.name, set())) for node in nodes)
