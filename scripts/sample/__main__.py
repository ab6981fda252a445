"""Fill the source tables with a generated sample."""

import argparse
import sys
from datetime import UTC, datetime

from scripts.errors import UserError, exit_status
from scripts.manifest import read_project
from scripts.sample import shortcut
from scripts.sources import MAIN_SOURCE
from scripts.warehouse import connect, policy


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m scripts.sample", description=__doc__)
    parser.add_argument("--users", default="2000", metavar="N", help="how many users (default: %(default)s)")
    parser.add_argument("--seed", default="1", metavar="N", help="another seed gives other rows (default: %(default)s)")
    parser.add_argument("--now", metavar="ISO", help="when the sample ends, in UTC if it has no offset (default: now)")
    parser.add_argument("--if-empty", action="store_true", help="only on DuckDB, and only if no source table exists")
    arguments = parser.parse_args(argv)
    return exit_status(
        lambda: _sample(
            users=_whole_number("The number of users", arguments.users, minimum=1),
            seed=_whole_number("The seed", arguments.seed, minimum=0),
            now=_moment(arguments.now) if arguments.now else datetime.now(UTC),
            if_empty=arguments.if_empty,
        )
    )


def _sample(*, users: int, seed: int, now: datetime, if_empty: bool) -> None:
    note = shortcut.note_path()  # Before dbt adds .env to the environment.
    if if_empty and shortcut.needs_no_sample(note):
        return
    project = read_project()
    source = project.sources[MAIN_SOURCE]
    shortcut.remember(note, project.target, source)
    if if_empty and project.target.credentials.type != "duckdb":
        return
    policy.check_target_takes_sample(project.target)
    with connect(project) as warehouse:
        if if_empty and policy.has_tables(warehouse, source):
            return
        policy.check_sample_allowed(warehouse, source)

        # Imported late, because every `make build` waits for the lines above.
        from scripts.next_command import next_command
        from scripts.sample.ecommerce import generate
        from scripts.scratch import scratch_folder

        with scratch_folder() as folder:
            try:
                files = generate(folder, users=users, seed=seed, now=now)
            except ValueError as error:
                raise UserError(str(error)) from error
            policy.install_sample(warehouse, source, files)
    print(f"Filled {source.schema} with a sample of {users:,} users, up to {now:%Y-%m-%d %H:%M} UTC.")
    if not if_empty:
        print(next_command([source], warehouse.variables(source)))


def _whole_number(what: str, text: str, *, minimum: int) -> int:
    if not text.isdecimal() or int(text) < minimum:
        raise UserError(f"{what} must be a whole number of at least {minimum}, not {text!r}.")
    return int(text)


def _moment(text: str) -> datetime:
    try:
        moment = datetime.fromisoformat(text)
    except ValueError as error:
        raise UserError(f"--now must be a time such as 2025-06-30T12:00, not {text!r}.") from error
    return moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC)


if __name__ == "__main__":
    sys.exit(main())
