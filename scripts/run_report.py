"""Report on a dbt run from its run_results.json, in Markdown. It gives names, times and bytes, and never a row."""

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

LABEL = "production-failure"
SHOWN = 10
Result = dict[str, Any]


def read_results(*folders: str) -> list[Result]:
    """Each node's result. That of a later folder, such as a retry's, replaces an earlier one."""
    paths = [path for folder in folders if (path := Path(folder, "run_results.json")).exists()]
    return list({r["unique_id"]: r for path in paths for r in json.loads(path.read_bytes())["results"]}.values())


def failures(results: Sequence[Result]) -> list[str]:
    return sorted(f"- {_name(r)}: {r['status']}" for r in results if r["status"] in ("error", "fail", "runtime error"))


def summary(results: Sequence[Result]) -> Iterator[str]:
    if not results:
        yield "dbt left no results: the run stopped before its build. The log says why."
        return
    if failed := failures(results):
        yield from ("### Failed", "", *failed, "")
    seconds = {_name(r): r["execution_time"] for r in results}
    billed = {_name(r): (r["adapter_response"].get("bytes_billed") or 0) / 2**20 for r in results}
    for title, unit, figures in (("Slowest", "seconds", seconds), ("Costliest", "MiB billed", billed)):
        if any(figures.values()):
            yield from (f"### {title} nodes", "", f"| node | {unit} |", "|---|--:|")
            for name in sorted(figures, key=figures.__getitem__, reverse=True)[:SHOWN]:
                yield f"| {name} | {figures[name]:,.1f} |"
            yield from (f"| all {len(results)} nodes | {sum(figures.values()):,.1f} |", "")


def update_issue(results: Sequence[Result], outcome: str, link: str) -> None:
    """Keep one issue open for as long as production fails."""
    _gh("label", "create", LABEL, "--force", "--description", "The nightly build did not publish")
    numbers = _gh(
        "issue", "list", "--label", LABEL, "--state", "open", "--json", "number", "--jq", ".[].number"
    ).split()
    if outcome == "success":
        for number in numbers:
            _gh("issue", "close", number, "--comment", f"Production was published: {link}")
        return
    failed = failures(results) or ["No test or model failed. The run stopped at another step, such as freshness."]
    body = "\n".join([f"The latest production run failed: {link}", "", *failed[:100]])
    if numbers:
        _gh("issue", "comment", numbers[0], "--body", body)
    else:
        _gh("issue", "create", "--title", "Production is failing", "--label", LABEL, "--body", body)


def _name(result: Result) -> str:
    kind, _, name, *rest = result["unique_id"].split(".")
    return f"{kind} `{name if kind == 'test' else '.'.join([name, *rest])}`"


def _gh(*arguments: str) -> str:
    return subprocess.run(["gh", *arguments], stdout=subprocess.PIPE, text=True, check=True).stdout


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.run_report", description=__doc__)
    parser.add_argument("report", choices=["issue", "summary"])
    audit = read_results("target/audit", "target/retry")
    if parser.parse_args().report == "summary":
        print(*summary(audit or read_results("target")), sep="\n")
    elif not {"OUTCOME", "RUN_URL"} <= os.environ.keys():
        sys.exit("Set OUTCOME to the run's status, and RUN_URL to its address.")
    else:
        update_issue(audit, os.environ["OUTCOME"], os.environ["RUN_URL"])


if __name__ == "__main__":
    main()
