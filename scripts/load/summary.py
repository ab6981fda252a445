"""What a load tells the user when it is done."""

from collections.abc import Iterator, Sequence

from scripts.load.files import some_of
from scripts.load.folder import Folder
from scripts.next_command import next_command
from scripts.sources import Source
from scripts.warehouse.policy import LoadOutcome


def summary_lines(read: Folder, sources: Sequence[Source], signs: Sequence[str], outcome: LoadOutcome) -> Iterator[str]:
    width = max(len(str(table)) for source in sources for table in source.tables)
    for table, result in read.converted.items():
        files = some_of([match.file.name for match in read.matches[table]])
        repeats = f" (repeated rows left out: {result.repeat_count:,})" if result.repeat_count else ""
        yield f"{table!s:{width}}  {result.row_count:>10,} rows from {files}{repeats}"
    for table in outcome.kept:
        yield f"{table!s:{width}}  no file: kept as it was"
    for table in outcome.created_empty:
        yield f"{table!s:{width}}  no file: created empty"

    for note, names in read.space.notes.items():
        yield f"{note}: {some_of(names)}"
    if outcome.dropped_sample:
        yield "Dropped the sample and what was built from it."
    if outcome.doubtful_history:
        yield (
            f"Kept {', '.join(map(str, outcome.doubtful_history))}: the sample was changed by hand, so this history "
            "may be yours. If it is only the sample's, drop it before you build."
        )
    if outcome.shared:
        yield (
            f"Kept {', '.join(map(str, outcome.shared))}: built from the sample and from other data. "
            "Delete the sample's rows there before you build."
        )
    yield from signs
    yield next_command(sources, {**outcome.variables, **({"partial_source": True} if signs else {})})
