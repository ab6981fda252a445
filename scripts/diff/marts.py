"""What a manifest says of each mart: where it is, its key, its contract and who reads it."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Mart:
    selector: str
    relation: tuple[str, str, str]
    key: list[str]
    contract: dict[str, str]  # Each column's type and constraints.
    ignored: list[str]
    dashboards: set[str]


def read_marts(manifest: Any) -> dict[str, Mart]:
    """By the name that readers query."""
    return {
        node.alias: Mart(
            selector=".".join(node.fqn),
            relation=(node.database, node.schema, node.alias),
            key=_key(manifest, node),
            contract={name: _terms(column) for name, column in node.columns.items() if node.contract.enforced},
            # Two fresh builds of a snapshot differ in their clocks.
            ignored=["_row_hash", *(["valid_from", "valid_to"] if _is_history(manifest, node) else [])],
            dashboards={e.label or e.name for e in manifest.exposures.values() if key in e.depends_on.nodes},
        )
        for key, node in manifest.nodes.items()
        if node.resource_type == "model" and node.fqn[1] == "marts" and not node.is_ephemeral
        if not node.config.meta.get("only_repeats_rows")
    }


def _terms(column: Any) -> str:
    return " ".join([str(column.data_type), *(constraint.type.value for constraint in column.constraints)])


def _is_history(manifest: Any, node: Any) -> bool:
    parents = (manifest.nodes[key] for key in node.depends_on_nodes if key in manifest.nodes)
    return any(parent.resource_type == "snapshot" or _is_history(manifest, parent) for parent in parents)


def _key(manifest: Any, node: Any) -> list[str]:
    """The key that the model's constraints or tests declare, or else those of the model that stands for it."""
    stand_ins = (node.name, node.config.meta.get("key_is_tested_in"))
    others = (other for other in manifest.nodes.values() if other.resource_type == "model" and other.name in stand_ins)
    return next(filter(None, (_declared_key(manifest, model) for model in (node, *others))), [])


def _declared_key(manifest: Any, node: Any) -> list[str]:
    for test in manifest.nodes.values():
        if getattr(test, "attached_node", None) == node.unique_id:
            if test.test_metadata.name == "unique_grain":
                return list(test.test_metadata.kwargs["columns"])
            if test.test_metadata.name == "primary_key":
                return [test.column_name]
    # dbt infers these from constraints and `unique` tests. Of several unique columns, the first is the key.
    inferred = [name for name in node.columns if name in node.primary_key]
    is_compound = any(constraint.type == "primary_key" for constraint in node.constraints)
    return inferred if is_compound else inferred[:1]
