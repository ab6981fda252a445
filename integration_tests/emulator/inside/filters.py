"""Which tables an analyzed statement scans, and the filter that reaches each scan.

A filter is a tree of lists: a function's name and its arguments, `["column", name]` or `["constant", value]`. Whatever
cannot prune a partition, such as a subquery, is None.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import date, timedelta
from typing import Any

import zetasql.types as z

Filter = list[Any] | None
MATCH, ACTION = z.ResolvedMergeWhenEnums.MatchType, z.ResolvedMergeWhenEnums.ActionType
DATE_PARTS = {1: "year", 2: "month", 3: "day"}


def scan_filters(statement: Any, views: Mapping[str, Any]) -> dict[str, Filter]:
    """A table that is scanned several times gets the `or` of their filters. A view's definition scans nothing."""
    ctes: dict[str, Any] = {}

    def scans(node: Any, kept: Filter = None) -> Iterator[tuple[str, Filter]]:
        match node:
            case list():
                for item in node:
                    yield from scans(item)
            case z.ResolvedCreateViewStmt():
                return
            case z.ResolvedLimitOffsetScan(limit=z.ResolvedLiteral()) if node.limit.value.value.int64_value == 0:
                return
            case z.ResolvedWithScan():
                ctes.update((entry.with_query_name, entry.with_subquery) for entry in node.with_entry_list)
                yield from scans(node.query, kept)
            case z.ResolvedWithRefScan():
                inner = ctes[node.with_query_name]
                pairs = zip(node.column_list, inner.column_list, strict=True)
                yield from scans(inner, _replace(kept, {o.column_id: ["column", i.column_id] for o, i in pairs}))
            case z.ResolvedFilterScan():
                yield from scans(node.filter_expr)
                yield from scans(node.input_scan, ["$and", kept, _filter(node.filter_expr)])
            case z.ResolvedProjectScan():
                yield from scans(node.expr_list)
                computed = {column.column.column_id: _filter(column.expr) for column in node.expr_list}
                yield from scans(node.input_scan, _replace(kept, computed))
            case z.ResolvedTableScan():
                named = _replace(kept, {column.column_id: ["column", column.name] for column in node.column_list})
                if view := views.get(node.table.name):
                    outputs = {output.name: ["column", output.column.column_id] for output in view.output_column_list}
                    # A view's CTEs may have the names of the statement's own.
                    outer = dict(ctes)
                    yield from scans(view.query, _replace(named, outputs))
                    ctes.update(outer)
                else:
                    yield node.table.name, named
            case z.ResolvedMergeStmt():
                unmatched = [w.match_expr for w in node.when_clause_list if w.match_type == MATCH.NOT_MATCHED_BY_SOURCE]
                yield from scans(node.table_scan, ["$or", *map(_filter, [node.merge_expr, *unmatched])])
                yield from scans([node.from_scan, node.merge_expr, node.when_clause_list])
            case z.ResolvedDeleteStmt() | z.ResolvedUpdateStmt():
                yield from scans(node.table_scan, _filter(node.where_expr))
                yield from scans([value for name, value in vars(node).items() if name != "table_scan"])
            case z.ResolvedNode():
                yield from scans(list(vars(node).values()))

    filters = defaultdict(list)
    for table, kept in scans(statement):
        if kept not in filters[table]:
            filters[table].append(kept)
    return {table: ["$or", *kept] for table, kept in filters.items()}


def rewritten_table(statement: Any) -> str | None:
    """The table whose rows a statement updates or deletes."""
    merges = isinstance(statement, z.ResolvedMergeStmt) and any(
        when.action_type in (ACTION.DELETE, ACTION.UPDATE) for when in statement.when_clause_list
    )
    changes = merges or isinstance(statement, z.ResolvedDeleteStmt | z.ResolvedUpdateStmt)
    return statement.table_scan.table.name if changes else None


def _filter(expression: Any) -> Filter:
    match expression:
        case z.ResolvedColumnRef():
            return ["column", expression.column.column_id]
        case z.ResolvedLiteral():
            return ["constant", _constant(expression.value.value)]
        case z.ResolvedCast():
            return [z.TypeKind(expression.type.type_kind).name, _filter(expression.expr)]
        case z.ResolvedFunctionCall():
            return [expression.function.name.rpartition(":")[2], *map(_filter, expression.argument_list)]
    return None


def _constant(value: Any) -> Any:
    """A day, a list of days, a flag or the name of a date part. No other value can choose a partition."""
    if value is None:
        return None
    if value.array_value is not None:
        return [_constant(element) for element in value.array_value.element]
    if value.date_value is not None:
        return str(date(1970, 1, 1) + timedelta(days=value.date_value))
    return DATE_PARTS.get(value.enum_value, value.bool_value)


def _replace(kept: Filter, columns: Mapping[Any, Filter]) -> Filter:
    match kept:
        case ["column", name]:
            return columns.get(name, kept)
        case [name, *arguments] if name != "constant":
            return [name, *(_replace(argument, columns) for argument in arguments)]
    return kept
