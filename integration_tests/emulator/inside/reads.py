"""Which columns of which tables an analyzed statement reads."""

from collections.abc import Mapping
from typing import Any

import zetasql.types as z


def columns_read(statement: Any, views: Mapping[str, Any], wanted: set[str] | None = None) -> set[tuple[str, str]]:
    """The (table, column) pairs behind the wanted output columns, or behind all of them.

    It works back from the output through CTEs, `select *` and views, each of which is given as its `create view`. It
    errs high for the keys of an unused window function and for the fields of a struct. `count(*)` reads no column.
    """
    outputs = getattr(statement, "output_column_list", [])
    live = {output.column.column_id for output in outputs if wanted is None or output.name in wanted}
    live |= {column.column_id for column in getattr(statement, "query_output_column_list", [])}
    ctes: dict[str, Any] = {}
    scans: dict[int, Any] = {}

    def link(outer: list[Any], inner: list[Any], every: bool = False) -> None:
        live.update(i.column_id for o, i in zip(outer, inner, strict=True) if every or o.column_id in live)

    def walk(node: Any) -> None:
        match node:
            case list():
                for item in node:
                    walk(item)
            case z.ResolvedComputedColumn() if node.column.column_id not in live:
                return
            case z.ResolvedWithEntry():
                ctes[node.with_query_name] = node.with_subquery
                return
            case z.ResolvedWithScan():
                walk(node.with_entry_list)
            case z.ResolvedColumnRef():
                live.add(node.column.column_id)
            case z.ResolvedAggregateScan():
                live.update(group.column.column_id for group in node.group_by_list)
            case z.ResolvedSubqueryExpr() if node.subquery_type != z.ResolvedSubqueryExprEnums.SubqueryType.EXISTS:
                live.update(column.column_id for column in node.subquery.column_list)
            case z.ResolvedSetOperationScan():
                # All but `union all`, which is type 0, compare whole rows.
                for item in node.input_item_list:
                    link(node.column_list, item.output_column_list, every=bool(node.op_type))
            case z.ResolvedWithRefScan():
                link(node.column_list, ctes[node.with_query_name].column_list)
                walk(ctes[node.with_query_name])
            case z.ResolvedTableScan():
                scans[id(node)] = node
        if isinstance(node, z.ResolvedNode):
            walk(list(vars(node).values()))

    known = -1
    while known != len(live):
        known = len(live)
        walk(statement)

    pairs: set[tuple[str, str]] = set()
    for scan in scans.values():
        used = {column.name for column in scan.column_list if column.column_id in live}
        view = views.get(scan.table.name)
        pairs |= columns_read(view, views, used) if view else {(scan.table.name, name) for name in used}
    return pairs
