"""Reads the sheets of an Excel workbook."""

import re
import warnings
from contextlib import closing
from itertools import chain, islice
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from scripts.errors import UserError
from scripts.load.delimited import HEAD_ROWS, read_rows
from scripts.load.files import DataFile, Workspace

LIMIT_MB = 200


def read_workbook(space: Workspace, path: Path, name: str) -> list[DataFile]:
    """Each sheet that holds a table."""
    # Imported late, because few loads need it.
    import openpyxl

    with ZipFile(path) as archive:
        if sum(member.file_size for member in archive.infolist()) > LIMIT_MB * 10**6:
            raise UserError(f"{name} unpacks to more than {LIMIT_MB} MB, the limit for a workbook. Save it as CSV.")
    files = []
    try:
        # The warnings are of styles and extensions that would be lost on saving.
        with (
            warnings.catch_warnings(action="ignore"),
            path.open("rb") as stream,
            closing(openpyxl.load_workbook(stream, read_only=True, data_only=True)) as workbook,
        ):
            sheet: Any
            for sheet in workbook.worksheets:
                sheet.reset_dimensions()  # Some programs state too few rows.
                rows = ([_text(cell) for cell in row] for row in sheet.iter_rows())
                head, label = list(islice(rows, HEAD_ROWS)), f"{name} (sheet {sheet.title})"
                if any(space.count_columns(row) >= 3 for row in head):
                    files.append(read_rows(space, chain(head, rows), label, may_be_short=True))
                elif any(map(any, head)):
                    space.note("Passed over", label)
    except (ArithmeticError, LookupError, SyntaxError, TypeError, ValueError) as error:
        raise UserError(f"{name} cannot be read as a workbook. Save it again as xlsx or CSV.") from error
    if not files:
        raise UserError(f"{name} matches no source table: no sheet has a header in its first {HEAD_ROWS} rows.")
    return files


def _text(cell: Any) -> str:
    value = cell.value
    if value is None or type(value) not in (int, float):
        return "" if value is None else str(value)
    if abs(value) >= 1e15:
        return f"{value:E}"  # Excel has kept only 15 digits, and in this form an id is refused.
    if value == int(value):
        # A format such as 00000 or 00000-000 holds a code's leading zeros.
        layout = re.sub(r'[\\"]', "", cell.number_format)
        if re.fullmatch(r"0+(-0+)*", layout) and 0 <= value < 10 ** layout.count("0"):
            return layout.replace("0", "{}").format(*str(int(value)).zfill(layout.count("0")))
        return str(int(value))
    # With a fourth decimal, the point cannot be taken for a thousands separator.
    return re.sub(r"\.\d{3}$", r"\g<0>0", str(value))
