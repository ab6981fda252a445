"""Measure builds and commands. docs/performance.md gives the method."""

import argparse
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import budget, report, statements
from benchmarks.builds import Build, core_nodes, run_builds
from benchmarks.commands import time_commands
from benchmarks.scenarios import NOW
from benchmarks.shell import Scratch
from integration_tests.emulator import Unavailable
from scripts.errors import UserError
from scripts.profile import PROJECT_ROOT

NODES_FILE = Path("target/bench/nodes.csv")


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--users", type=int, nargs="*", default=[2_000, 100_000, 1_000_000], help="the sample sizes")
    parser.add_argument("--files", type=Path, help=f"also measure this export, which must end on {NOW:%Y-%m-%d}")
    parser.add_argument("--only", choices=["budget", "builds", "commands"], help="one part; `budget` times nothing")
    parser.add_argument("--no-tests", action="store_true", help="do not time `make test`")
    arguments = parser.parse_args(argv)
    try:
        with TemporaryDirectory(prefix="thelook-bench-") as name:
            if arguments.only == "budget":
                results, core = _builds(Path(name), [budget.USERS], None)
                overruns = budget.overruns(next(iter(results.values())), core)
                print("\n".join(overruns) or "The modelled bytes are within their budget.")
                return bool(overruns)
            if arguments.only != "commands":
                _builds(Path(name), arguments.users, arguments.files)
            if arguments.only != "builds":
                print(report.commands_table(time_commands(Path(name), with_tests=not arguments.no_tests)))
    except (Unavailable, UserError) as error:
        sys.exit(f"Error: {error}")
    return 0


def _builds(folder: Path, sizes: list[int], files: Path | None) -> tuple[dict[str, list[Build]], set[str]]:
    profile = (PROJECT_ROOT / "profiles.example.yml").read_text(encoding="utf-8")
    sent = statements.record(folder / "emulator", NOW)
    tiny = Scratch.create(folder / "core", profile)
    tiny.script("sample", "--users", "100")
    core = core_nodes(tiny)

    fills = {f"{users:,} users": ("sample", "--users", str(users), "--now", NOW.isoformat()) for users in sizes}
    results = {}
    for data, fill in (fills | ({files.name: ("load", str(files.resolve()))} if files else {})).items():
        scratch = Scratch.create(folder / "duckdb", profile)
        usage = scratch.script(*fill)
        results[data] = list(run_builds(scratch, NOW, sent))
        print(f"\n{data}, filled in {usage.seconds:.1f} s and {usage.peak_mib:,.0f} MiB:\n")
        print(report.builds_table(results[data], core), flush=True)
        if sizes and data == f"{max(sizes):,} users" and max(sizes) > budget.USERS:
            usage = scratch.dbt("build", "--full-refresh", variables={}, DUCKDB_MEMORY_LIMIT="2GiB")
            print(f"A full refresh under a 2 GiB DuckDB limit: {usage.seconds:.1f} s, {usage.peak_mib:,.0f} MiB.\n")
        shutil.rmtree(scratch.folder)
    report.write_nodes(PROJECT_ROOT / NODES_FILE, results, core)
    print(f"Each node's figures are in {NODES_FILE}.\n")
    return results, core


if __name__ == "__main__":
    sys.exit(main())
