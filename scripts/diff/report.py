"""Writes a comparison as Markdown that also reads well in a terminal."""

from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from typing import Any

from scripts.diff.marts import Mart

Comparison = dict[str, Any]  # What the macro compare_relations prints for one mart.


def differs(comparison: Comparison) -> bool:
    return any(comparison[count] for count in ("added", "removed", "changed"))


def lines(
    base: str, before: Mapping[str, Mart], after: Mapping[str, Mart], code: Sequence[Comparison], moved: Sequence[str]
) -> Iterator[str]:
    """`code` compares the two builds. `moved` names the marts in which production differs from the first of them."""
    contracts = {name: change for name in sorted({*before, *after}) if (change := _contract(before, after, name))}
    changed = [comparison for comparison in code if differs(comparison) or comparison["name"] in contracts]
    if not changed and not contracts:
        yield f"No mart differs from `{base}`."
    else:
        yield from (f"## What changes from `{base}`", "")
    if contracts:
        yield from ("### Changed contracts", "", *(f"- `{name}`: {text}" for name, text in contracts.items()), "")
    names = {*contracts, *(comparison["name"] for comparison in changed)}
    if boards := {
        board for marts in (before, after) for name in names & marts.keys() for board in marts[name].dashboards
    }:
        yield from ("### Affected dashboards", "", *(f"- {board}" for board in sorted(boards)), "")
    for comparison in changed:
        yield from _mart(comparison)
    if moved:
        yield ""
        yield (
            f"Apart from this change, production differs from `{base}` as built now, in {_listed(moved)}. Its source "
            "has moved on, or it was built from another commit. None of that is counted above."
        )


def _contract(before: Mapping[str, Mart], after: Mapping[str, Mart], name: str) -> str:
    if name not in before or name not in after:
        return "a new mart" if name in after else "**removed**"
    old, new = before[name].contract, after[name].contract
    changes = [f"**removed** `{column}`" for column in old if column not in new]
    changes += [f"`{c}` **changed** from {old[c]} to {new[c]}" for c in old if c in new and old[c] != new[c]]
    return "; ".join(changes + [f"added `{column}`" for column in new if column not in old])


def _mart(comparison: Comparison) -> Iterator[str]:
    counts = "{added:,} rows added, {removed:,} removed and {changed:,} changed".format(**comparison)
    key = f", by {_listed(comparison['key'])}" if comparison["key"] else ""
    yield from (f"### `{comparison['name']}`", "", f"{counts}{key}.", "")
    changes, totals = comparison["columns"], comparison["totals"]
    rows = [
        [f"`{column}`", f"{changes.get(column, 0):,}", *_totals(totals.get(column, {}))]
        for column in dict.fromkeys([*changes, *totals])
    ]
    if rows:
        header = ["column", "rows changed", "total before", "total after", "difference"]
        widths = [max(map(len, cells)) for cells in zip(header, *rows, strict=True)]
        rule = ["-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:])]
        for first, *rest in (header, rule, *rows):
            yield "| " + " | ".join([first.ljust(widths[0]), *map(str.rjust, rest, widths[1:])]) + " |"
        yield ""


def _totals(sides: Mapping[str, tuple[str, int]]) -> list[str]:
    amounts = {side: Decimal(amount) for side, (amount, _) in sides.items()}
    cells = [
        f"{amounts[side]:,.2f}" + (f" and {sides[side][1]:,} unknown" if sides[side][1] else "")
        if side in sides
        else ""
        for side in ("before", "after")
    ]
    difference = amounts["after"] - amounts["before"] if len(amounts) == 2 else 0
    return [*cells, f"{difference:+,.2f}" if difference else ""]


def _listed(names: Sequence[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)
