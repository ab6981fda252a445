"""What a sample or a load may replace, on any warehouse.

Sample rows and real rows never mix, and the user's tables and history are never lost to a sample.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from scripts.errors import UserError
from scripts.profile import Target
from scripts.sources import Source, Table
from scripts.warehouse.backend import NewTable, Relation, Warehouse

# Stored in users' warehouses as a table comment: with other words here, their samples would count as their own data.
SAMPLE_MARK = "Generated sample. `make sample` and `make load` replace this table."
EMPTY_MARK = "No data yet. `make load` replaces this table."


@dataclass
class LoadOutcome:
    """How to read what a load wrote, and what it did to the tables that it had no file for."""

    variables: dict[str, str] = field(default_factory=dict)
    kept: list[Table] = field(default_factory=list)
    created_empty: list[Table] = field(default_factory=list)
    dropped_sample: bool = False
    doubtful_history: list[Relation] = field(default_factory=list)
    shared: list[Relation] = field(default_factory=list)


@dataclass(frozen=True)
class _Holdings:
    """What the warehouse holds of one source."""

    sample: dict[Table, Relation]
    own: dict[Table, Relation]
    models: list[Relation]
    sample_history: list[Relation]
    own_history: list[Relation]
    shared: list[Relation]  # Built from other sources too, and so never dropped.

    @property
    def disposable(self) -> list[Relation]:
        """The sample, and what was built from it."""
        return [*self.models, *self.sample_history, *self.sample.values()] if self.sample else []


def has_tables(warehouse: Warehouse, source: Source) -> bool:
    """Whether any of the source's tables exists, even an empty one, apart from those that only stand in for it."""
    return bool(_source_tables(warehouse, source).keys() - _stand_ins(warehouse, source).keys())


def has_own_tables(warehouse: Warehouse, source: Source) -> bool:
    return bool(_holdings(warehouse, source).own)


def install_stand_ins(warehouse: Warehouse, source: Source, skipped: Collection[str]) -> None:
    """Create each table that has no data, empty and with today's columns, so that a build can run before a load."""
    existing, stand_ins = _source_tables(warehouse, source), _stand_ins(warehouse, source)
    described = source.described_tables
    wanted = [table for table in described if table in stand_ins or not (table in existing or table.name in skipped)]
    drop = [stand_ins[table] for table in wanted if table in stand_ins]
    if wanted:
        warehouse.apply(drop, [NewTable(table, None, EMPTY_MARK) for table in wanted])


def check_target_takes_sample(target: Target) -> None:
    if target.name == "prod":
        raise UserError("The prod target takes no sample. Choose another with DBT_TARGET.")


def check_sample_allowed(warehouse: Warehouse, source: Source) -> None:
    """Refuse a sample where it would overwrite the user's tables or run into their history."""
    holdings = _holdings(warehouse, source)
    advice = "Put the sample elsewhere (DUCKDB_PATH, BIGQUERY_DEV_DATASET), or drop those tables."
    if holdings.own:
        raise UserError(f"A sample never overwrites your own data: {_names(holdings.own.values())}.\n{advice}")
    if holdings.own_history:
        raise UserError(
            f"A sample would mix with history that may be from your own data: {_names(holdings.own_history)}.\n{advice}"
        )


def install_sample(warehouse: Warehouse, source: Source, files: Mapping[str, Path]) -> None:
    """Make the files, by the name of their table, the source's sample. Its other tables are empty."""
    check_sample_allowed(warehouse, source)
    create = [
        NewTable(table, files.get(table.name), SAMPLE_MARK if table.name in files else EMPTY_MARK)
        for table in source.described_tables
    ]
    warehouse.apply(_holdings(warehouse, source).disposable, create)


def install_own_data(warehouse: Warehouse, sources: Iterable[Source], files: Mapping[Table, Path]) -> LoadOutcome:
    """Replace the given tables together. The other tables of their sources are kept, or created empty."""
    outcome = LoadOutcome()
    drop: list[Relation] = []
    for source in sources:
        outcome.variables |= warehouse.variables(source)
        holdings = _holdings(warehouse, source)
        drop += holdings.disposable
        drop += [relation for table, relation in holdings.own.items() if table in files]
        if holdings.sample:
            outcome.dropped_sample = True
            outcome.doubtful_history += [item for item in holdings.own_history if item not in holdings.shared]
            outcome.shared += holdings.shared
        for table in source.described_tables:
            if table not in files:
                (outcome.kept if table in holdings.own else outcome.created_empty).append(table)
    warehouse.apply(drop, [NewTable(table, files.get(table)) for table in [*files, *outcome.created_empty]])
    return outcome


def _holdings(warehouse: Warehouse, source: Source) -> _Holdings:
    tables = _source_tables(warehouse, source)
    sample = {table: relation for table, relation in tables.items() if relation.comment == SAMPLE_MARK}
    sample |= _stand_ins(warehouse, source)
    found = {schema: warehouse.relations(schema) for schema in {item.schema for item in source.built}}

    def existing(*, snapshots: bool, shared: bool) -> list[Relation]:
        wanted = (item for item in source.built if (item.is_snapshot, item.is_shared) == (snapshots, shared))
        relations = {found[item.schema].get(item.name.lower()) for item in wanted}
        return sorted(filter(None, relations), key=str)

    history, shared_history = existing(snapshots=True, shared=False), existing(snapshots=True, shared=True)
    # A sample is never installed beside the user's history, so history beside a whole sample came from it. Once a
    # table has been dropped or replaced by hand, the history may hold the user's rows.
    is_whole_sample = len(sample) == len(source.tables)
    return _Holdings(
        sample=sample,
        own={table: relation for table, relation in tables.items() if table not in sample},
        models=existing(snapshots=False, shared=False),
        sample_history=history if is_whole_sample else [],
        own_history=[] if is_whole_sample else history + shared_history,
        shared=shared_history + existing(snapshots=False, shared=True),
    )


def _source_tables(warehouse: Warehouse, source: Source) -> dict[Table, Relation]:
    relations = warehouse.relations(source.schema)
    return {table: relations[table.name.lower()] for table in source.tables if table.name.lower() in relations}


def _stand_ins(warehouse: Warehouse, source: Source) -> dict[Table, Relation]:
    """One that somebody has put rows in is theirs."""
    tables = _source_tables(warehouse, source).items()
    return {table: found for table, found in tables if found.comment == EMPTY_MARK and not warehouse.has_rows(found)}


def _names(relations: Iterable[Relation]) -> str:
    return ", ".join(sorted(map(str, relations)))
