"""Rename the project, its profile and its default datasets. The source keeps its name."""

import argparse
import re
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

import yaml

from scripts import ask_dbt
from scripts.errors import UserError, exit_status

PROJECT = Path("dbt_project.yml")
FOLDERS = (".github", "analyses", "charts", "docs", "examples", "macros", "models", "seeds", "snapshots", "tests")
# Which files name the project, and what stands before and after the name there. As a plain word it is left alone.
PLACES = {
    r"^dbt_project\.yml$": [(r"^(?:name|profile): ", r"$"), (r"^  ", r":$")],
    r"^profiles(\.example)?\.yml$": [(r"^", r":$")],
    r"\.(md|sql|yml)$": [
        (r"(?<![\w./])", r"\.\w+\("),
        (r"(?:dispatch\('\w+',|BIGQUERY_DATASET(?:',| \|\|)) '", r"'"),
        (r"(?:\bmodel\.|package:|dbt_packages/|DATASET=|--prefix=)", r"\b"),
    ],
    r"\.md$": [(r"`", r"(?:_sensitive|_snapshots|_staging)?`"), (r"^(?:# |    name: )", r"$"), (r"^  ", r":$")],
}


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m scripts.rename", description=__doc__)
    parser.add_argument("name", help="the new name, such as acme_shop")
    name = parser.parse_args(argv).name
    return exit_status(lambda: _rename(name))


def _rename(new: str) -> None:
    old = yaml.safe_load(PROJECT.read_bytes())["name"]
    if not re.fullmatch(r"[a-z][a-z0-9_]{1,59}", new):
        raise UserError(f"{new!r} is no name for a project. Use lower case, digits and _: make rename NAME=acme_shop")
    if new.startswith("dbt") or Path("dbt_packages", new).exists():
        raise UserError(f"{new!r} belongs to dbt or to a package. Choose another name.")

    originals = {path: path.read_bytes() for path in _files()}
    renamed = {path: _renamed(path, text.decode(), old, new).encode() for path, text in originals.items()}
    changed = [path for path in originals if renamed[path] != originals[path]]
    try:
        for path in changed:
            path.write_bytes(renamed[path])
        shutil.rmtree(ask_dbt.own_folder(), ignore_errors=True)
        ask_dbt.invoke("parse", "--no-partial-parse")
    except BaseException:
        for path in changed:
            path.write_bytes(originals[path])
        raise
    print(f"Renamed {old} to {new} in {len(changed)} files. Production's default dataset is now {new}.")
    print(f"If production is already built in {old}, set BIGQUERY_DATASET={old} to keep its history.")


def _files() -> Iterator[Path]:
    paths = [*Path().iterdir(), *(path for folder in FOLDERS for path in Path(folder).rglob("*"))]
    return (path for path in paths if path.suffix in (".md", ".sql", ".yml") and path.name != "CHANGELOG.md")


def _renamed(path: Path, text: str, old: str, new: str) -> str:
    for files, places in PLACES.items():
        for before, after in places if re.search(files, path.as_posix()) else []:
            text = re.sub(f"({before}){old}(?={after})", rf"\g<1>{new}", text, flags=re.MULTILINE)
    return text


if __name__ == "__main__":
    sys.exit(main())
