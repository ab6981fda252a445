"""Measure builds and commands. docs/performance.md gives the method."""

import argparse
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import budget, report
from benchmarks.bills import measure_bills
from benchmarks.commands import time_commands
from benchmarks.source import Source
from benchmarks.timings import measure_timings
from scripts.errors import UserError
from scripts.profile import PROJECT_ROOT

NODES = PROJECT_ROOT / "target/bench"
# The size of the public data.
PUBLIC_USERS = 100_000


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--files", type=Path, help=f"an export, to measure in place of {PUBLIC_USERS:,} sample users")
    parser.add_argument("--peer", type=Path, help="another dbt project for theLook on BigQuery, to price beside ours")
    parser.add_argument("--peer-on-duckdb", type=Path, help="that project as it runs on DuckDB, to time beside ours")
    parser.add_argument("--users", type=int, nargs="*", default=[2_000, 1_000_000], help="other sample sizes to time")
    parser.add_argument("--runs", type=int, default=3, help="how often each build is timed")
    parser.add_argument("--only", choices=["bills", "budget", "commands", "timings"], help="one part")
    parser.add_argument("--no-tests", action="store_true", help="do not time `make test`")
    arguments = parser.parse_args(argv)
    for project in (arguments.peer, arguments.peer_on_duckdb):
        if project and not (project / "dbt_project.yml").is_file():
            parser.error(f"{project} has no dbt_project.yml")
    if arguments.runs < 1:
        parser.error("--runs must be at least 1")

    try:
        if arguments.only == "budget":
            return _check_budget()
        if arguments.only != "commands":
            _measure_builds(arguments.files or PUBLIC_USERS, arguments, with_bills=arguments.only != "timings")
        for users in arguments.users if arguments.only in (None, "timings") else []:
            _measure_builds(users, arguments, with_bills=False)
        if arguments.only in (None, "commands"):
            with _scratch() as folder:
                print(report.commands_table(time_commands(Path(folder), with_tests=not arguments.no_tests)))
    except UserError as error:
        sys.exit(f"Error: {error}")
    return 0


def _check_budget() -> int:
    with _scratch() as folder:
        bills = measure_bills(Source.of(budget.USERS, Path(folder, "source")), Path(folder), peer=None)
    report.write_bills(NODES / "budget.csv", bills)
    overruns = budget.overruns(bills)
    print(report.bills_table(bills), "\n".join(overruns) or "Every figure is within its budget.", sep="\n")
    return bool(overruns)


def _measure_builds(data: int | Path, arguments: argparse.Namespace, *, with_bills: bool) -> None:
    with _scratch() as folder:
        source = Source.of(data, Path(folder, "source"))
        print(
            f"\n{source.name}, filled in {source.filled_in.seconds:.1f} s and {source.filled_in.peak_mib:,.0f} MiB:\n"
        )
        if with_bills:
            bills = measure_bills(source, Path(folder, "bills"), arguments.peer)
            report.write_bills(NODES / f"bills of {source.name}.csv", bills)
            print(report.bills_table(bills), flush=True)
        if arguments.only != "bills":
            timings = measure_timings(source, Path(folder, "timings"), arguments.peer_on_duckdb, arguments.runs)
            report.write_timings(NODES / f"timings of {source.name}.csv", timings)
            print(report.timings_table(timings), flush=True)


def _scratch() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="thelook-bench-")


if __name__ == "__main__":
    sys.exit(main())
