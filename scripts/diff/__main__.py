"""Build the working tree and another commit from the same source data, and write what differs to target/diff.md."""

import argparse
import json
import shutil
import sys
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import yaml

from scripts import ask_dbt
from scripts.diff import report
from scripts.diff.side import Side, check_out
from scripts.errors import UserError, exit_status
from scripts.scratch import scratch_folder
from scripts.warehouse import duckdb_backend

REPORT = Path("target/diff.md")
PRODUCTION = Path("state/manifest.json")


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m scripts.diff", description=__doc__)
    parser.add_argument("--base", default="main", help="the branch or commit to compare with (default: %(default)s)")
    parser.add_argument("--vars", default="{}", help="dbt variables for both builds, as YAML")
    arguments = parser.parse_args(argv)
    return exit_status(lambda: _diff(arguments.base, arguments.vars))


def _diff(base: str, variables: str) -> None:
    REPORT.unlink(missing_ok=True)
    with scratch_folder() as folder:
        projects = {"before": (base, check_out(base, folder / "base")), "after": ("the working tree", Path.cwd())}
        with _scratch_output(folder) as output, ExitStack() as cleanup:
            sides = []
            for name, (title, project) in projects.items():
                own = {**output, "schema": f"{output['schema']}_diff_{name}"}
                sides.append(Side(title, project, folder / name, own, variables))
                if output["type"] == "bigquery":
                    # By the working tree's macro, which the other commit may lack.
                    keeper = (
                        Side(title, Path.cwd(), folder / f"{name}_keeper", own, variables)
                        if name == "before"
                        else sides[-1]
                    )
                    keeper.dbt("run-operation", "drop_scratch_dataset", "--args={start_again: true}")
                    cleanup.callback(keeper.dbt, "run-operation", "drop_scratch_dataset")
            before, after = sides
            is_billed = output["type"] == "bigquery"
            names = _changed(before, after, folder / "base") if is_billed else sorted({*before.marts, *after.marts})
            for side in sides:
                print(f"Building {len(names)} marts from {side.title} ...", file=sys.stderr)
                side.build(names)

            old = {name: mart.relation for name, mart in before.marts.items() if name in names}
            new = {name: mart.relation for name, mart in after.marts.items() if name in names}
            code = _compare(before, after, old, new)
            live = _production(old) if is_billed else {}
            moved = _compare(before, after, live, {name: old[name] for name in live})
    text = "\n".join(
        report.lines(base, before.marts, after.marts, code, [c["name"] for c in moved if report.differs(c)])
    )
    REPORT.parent.mkdir(exist_ok=True)
    REPORT.write_text(f"{text.rstrip()}\n", encoding="utf-8")
    print(text.rstrip())


@contextmanager
def _scratch_output(folder: Path) -> Iterator[dict[str, Any]]:
    """The active target's settings. On DuckDB they name a copy of its file."""
    target = ask_dbt.parse().target
    settings = target.credentials.to_dict(omit_none=True) | {"type": target.credentials.type}
    output = {name: value for name, value in settings.items() if name not in target.credentials._ALIASES}
    if target.name == "prod" or output["type"] not in ("bigquery", "duckdb"):
        raise UserError(f"The target {target.name!r} takes no comparison. Choose another with DBT_TARGET.")
    if output["type"] == "duckdb":
        original, output["path"] = output["path"], str(folder / Path(output["path"]).name)
        with duckdb_backend.connect(original, output["database"]):  # So that nothing writes to it meanwhile.
            shutil.copy(original, output["path"])
    try:
        yield output | {"threads": 1 if output["type"] == "duckdb" else 8}
    finally:
        ask_dbt.release_warehouse()


def _changed(before: Side, after: Side, base: Path) -> list[str]:
    """The marts that the change can reach. dbt does not see a changed variable, and refuses a breaking change."""
    everything = sorted({*before.marts, *after.marts})
    old, new = (yaml.safe_load((project / "dbt_project.yml").read_bytes()) for project in (base, Path()))
    if old.get("vars") != new.get("vars"):
        return everything
    before.manifest.write(str(before.folder / "state" / "manifest.json"))
    try:
        listed = after.dbt("ls", "--select=state:modified+", f"--state={before.folder / 'state'}")
    except UserError:
        return everything
    return [name for name in everything if name not in after.marts or after.marts[name].selector in listed]


def _production(names: Mapping[str, object]) -> dict[str, tuple[str, str, str]]:
    nodes = json.loads(PRODUCTION.read_bytes())["nodes"].values() if PRODUCTION.exists() else []
    return {n["alias"]: (n["database"], n["schema"], n["alias"]) for n in nodes if n["alias"] in names}


def _compare(
    before: Side, after: Side, old: Mapping[str, object], new: Mapping[str, object]
) -> list[report.Comparison]:
    marts = before.marts | after.marts
    pairs = [
        {
            "name": name,
            "before": old.get(name),
            "after": new.get(name),
            "key": marts[name].key,
            "ignored": marts[name].ignored,
        }
        for name in sorted({*old, *new})
    ]
    printed: list[str] = []
    if pairs:
        after.dbt("run-operation", "compare_relations", f"--args={json.dumps({'pairs': pairs})}", printed=printed)
    return [json.loads(line) for line in printed]


if __name__ == "__main__":
    sys.exit(main())
