"""Draw the boards in charts/ as linked pages that need no server: one for a desk, one for a phone, and an index."""

import argparse
import html
import math
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml

Board = dict[str, Any]

NOT_BOARDS = {"index", "meta"}
PHONE_WIDTH, WIDEST_PHONE = 390, 700
CARD_HEIGHT = 124  # Of a row of cards in templates/headline.svg.j2.
FILTER_LINK = re.compile(r'<a href="\?[^"]*"')  # A table cell's, which only a server could answer.
STYLE = """<style>
nav.boards {display: flex; flex-wrap: wrap; gap: 8px 24px; padding: 14px 2.9%; background: #1d3557}
nav.boards a {color: #fff; font: 15px system-ui, sans-serif; text-decoration: none}
nav.boards a[aria-current] {font-weight: 600; text-decoration: underline; text-underline-offset: 6px}
body {margin: 0} body .dbt-charts-wrapper, main {max-width: 1400px; margin: 0 auto}
main {padding: 16px 2.9%; font: 16px/1.5 system-ui, sans-serif; color: #101828}
main section {margin: 12px 0; padding: 1px 20px; border-radius: 6px; background: #f4f6f9} main a {color: #1d3557}
</style>"""


def read_boards() -> dict[str, Board]:
    paths = sorted(Path("charts").glob("*.yml"), key=lambda path: (path.stem != "sales", path.stem))
    return {path.stem: yaml.safe_load(path.read_text("utf-8")) for path in paths if path.stem not in NOT_BOARDS}


def stacked(rows: list[Any]) -> list[Any]:
    """The same layout in one column."""
    flat = []
    for row in rows:
        if isinstance(row, dict) and "cols" in row:
            flat += stacked(row["cols"])
        elif isinstance(row, dict) and "rows" in row:
            flat.append(row | {"rows": stacked(row["rows"])})
        else:
            flat.append(row)
    return flat


def for_phone(board: Board) -> Board:
    """dbt-charts only scales a board to the window, so a phone gets one that is laid out at its own width."""
    charts = dict(board.get("charts", {}))
    for name, chart in charts.items():
        if chart.get("template") == "headline":
            height = 68 + CARD_HEIGHT * math.ceil(len(chart["value"]) / 2)
            charts[name] = chart | {"style": {"min_height": height, "max_height": height}}
    style = board.get("style", {}) | {"frame": {"width": PHONE_WIDTH, "margin": 6, "card_padding": 6}}
    return board | {"charts": charts, "style": style} | ({"rows": stacked(board["rows"])} if "rows" in board else {})


def render(boards: dict[str, Board], folder: Path) -> bool:
    """Writes each board's two pages and its picture. They have no filters, which need `make explore`."""
    shared = yaml.safe_load(Path("charts/meta.yml").read_text("utf-8"))
    for variable in shared["variables"].values():
        variable.update(input="text", visible=False)
        variable.pop("options", None)
    # dbt-charts reads boards only inside the project.
    Path("target").mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir="target") as scratch:
        files = {"meta": shared} | boards | {f"{name}.phone": for_phone(board) for name, board in boards.items()}
        for name, board in files.items():
            Path(scratch, f"{name}.yml").write_text(yaml.safe_dump(board, sort_keys=False), "utf-8")
        pages = start_dct(scratch, files.keys() - {"meta"}, "html", folder, "--no-warnings")
        pictures = start_dct(scratch, boards, "png", folder)
        return all([finish_dct(pictures), finish_dct(pages)])


def start_dct(scratch: str, names: Iterable[str], kind: str, folder: Path, *options: str) -> subprocess.Popen[str]:
    command = [str(Path(sys.executable).with_name("dct")), "--no-send-anonymous-usage-stats", "render", *options]
    command += [*(f"{scratch}/{name}.yml" for name in names), "--format", kind, "--output", f"{folder}/{{stem}}.{kind}"]
    return subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)


def finish_dct(process: subprocess.Popen[str]) -> bool:
    """Passes on its warnings and errors."""
    _, messages = process.communicate()
    sys.stderr.writelines(line for line in messages.splitlines(keepends=True) if not line.startswith("Rendered "))
    return process.returncode == 0


def navigation(boards: dict[str, Board], current: str) -> str:
    titles = {"index": "All dashboards"} | {name: board["title"] for name, board in boards.items()}
    links = (
        f'<a href="{html.escape(name)}.html"{" aria-current=page" * (name == current)}>{html.escape(title)}</a>'
        for name, title in titles.items()
    )
    return f'{STYLE}<nav class="boards">{"".join(links)}</nav>'


def write_page(folder: Path, name: str, boards: dict[str, Board], body: str) -> None:
    (folder / f"{name}.html").write_text(
        '<!DOCTYPE html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">'
        f"<title>Dashboards</title><body>{navigation(boards, name)}<main><h1>Dashboards</h1>{body}</main></html>",
        "utf-8",
    )


def link_pages(boards: dict[str, Board], folder: Path) -> None:
    to_phone = f"<script>if (innerWidth < {WIDEST_PHONE}) location.replace(location.pathname.replace(/(\\.html)?$/, "
    to_phone += "'.phone.html'))</script>"
    for name in boards:
        for path, script in [(folder / f"{name}.html", to_phone), (folder / f"{name}.phone.html", "")]:
            page = FILTER_LINK.sub("<a", path.read_text("utf-8"))
            path.write_text(page.replace("<body>", f"<body>{script}{navigation(boards, name)}", 1), "utf-8")
    sections = "".join(
        f'<section><h2><a href="{html.escape(name)}.html">{html.escape(board["title"])}</a></h2>'
        f"<p>{html.escape(board.get('notes', ''))}</p></section>"
        for name, board in boards.items()
    )
    hint = "<p>To filter by period, country, category or channel, run <code>make explore</code>.</p>"
    write_page(folder, "index", boards, sections + hint)


def output_folder() -> Path:
    """Beside the docs site, which serves it."""
    return Path(os.environ.get("DBT_TARGET_PATH") or "target", "dashboards")


def clear(folder: Path) -> None:
    """Leaves no old figures and no dead link: until a board is drawn, its page says how to draw it."""
    folder.mkdir(parents=True, exist_ok=True)
    for path in [*folder.glob("*.html"), *folder.glob("*.png")]:
        path.unlink()
    boards = read_boards()
    advice = "<p>They are not drawn yet. Run <code>make build</code>, then <code>make dashboards</code>.</p>"
    for name in ["index", *boards]:
        write_page(folder, name, boards, advice)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m scripts.dashboards", description=__doc__)
    parser.add_argument("--clear", action="store_true", help="draw nothing, and write pages that say how to")
    arguments = parser.parse_args()

    boards, folder = read_boards(), output_folder()
    clear(folder)
    if arguments.clear:
        return 0
    if not render(boards, folder):
        clear(folder)
        return 1
    link_pages(boards, folder)
    print(f"Open {folder / 'index.html'}.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
