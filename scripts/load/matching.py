"""Recognises the table that a file holds, by its columns."""

from collections.abc import Sequence
from dataclasses import dataclass

from scripts.errors import UserError
from scripts.load.files import DataFile, Field, header_key
from scripts.sources import Column, Table


@dataclass(frozen=True)
class Match:
    file: DataFile
    table: Table
    fields: dict[Column, Field]

    @property
    def missing(self) -> list[str]:
        """The required columns that the file lacks."""
        return [column.name for column in self.table.columns if column.is_required and column not in self.fields]

    @property
    def left_null(self) -> list[str]:
        """The columns that models read and the file lacks."""
        wanted = (column for column in self.table.columns if column.is_required or column.default == "null")
        return [column.name for column in wanted if column not in self.fields]

    @property
    def ignored(self) -> list[str]:
        """The file's headers that the table has no column for."""
        used = self.fields.values()
        return [field.header for field in self.file.fields if field not in used and not field.is_partition]


def match_table(file: DataFile, tables: Sequence[Table]) -> Match:
    """The table that shares most columns with the file, which must have all the required ones."""
    candidates = [_pair(file, table) for table in tables if table.columns]
    best, *others = sorted(candidates, key=_rank)
    # JSON has no key for a column that is null throughout. Beside an unknown key, it may have been renamed.
    is_sparse = file.omits_null_columns and not best.ignored and len(best.missing) < len(best.fields)
    if best.missing and not is_sparse:
        # The file's own headers are not shown: if it has none, they are somebody's row.
        nearest = f"The nearest is {best.table}, but it lacks: {', '.join(best.missing)}."
        advice = nearest if best.fields else "It names none of their columns. Is its header missing?"
        raise UserError(f"{file.name} matches no source table. {advice}")
    if others and _rank(others[0]) == _rank(best):
        raise UserError(f"{file.name} could be either {best.table} or {others[0].table}.")
    for column in best.fields:
        if sum(header_key(field.header) == header_key(column.name) for field in file.fields) > 1:
            raise UserError(f"{file.name} has the column {column.name} more than once.")
    return best


def _pair(file: DataFile, table: Table) -> Match:
    fields = {header_key(field.header): field for field in file.fields}
    return Match(
        file, table, {column: fields[key] for column in table.columns if (key := header_key(column.name)) in fields}
    )


def _rank(match: Match) -> tuple[int, int]:
    return -len(match.fields), len(match.missing)
