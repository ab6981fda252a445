"""Fill the source tables with a generated sample."""

import argparse
import sys
from datetime import UTC, datetime

from scripts.errors import UserError, exit_status
from scripts.manifest import Project, read_project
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
    if not if_empty or (tables := shortcut.source_tables(note)) is None:
        project = read_project()
        if not if_empty or project.target.credentials.type == "duckdb":
            _fill(project, users, seed, now, if_empty)
        shortcut.remember(note, project)
        tables = shortcut.source_tables(note) or []
    if empty := [str(table) for table in tables if table.comment == policy.EMPTY_MARK]:
        print(f"No data yet, so the build reads them as empty: {', '.join(empty)}. `make load FROM=dir` fills them.")


def _fill(project: Project, users: int, seed: int, now: datetime, if_empty: bool) -> None:
    """Generate theLook's tables, and give every other source table that has no data an empty stand-in."""
    # Imported late, because every `make build` waits for this module.
    from scripts.next_command import next_command
    from scripts.sample import ecommerce
    from scripts.scratch import scratch_folder

    main = project.sources.get(MAIN_SOURCE)
    with connect(project) as warehouse:
        if if_empty and main and policy.has_own_tables(warehouse, main):
            return  # Beside the user's own data, a missing table is an error.
        if main and not (if_empty and policy.has_tables(warehouse, main)):
            policy.check_target_takes_sample(project.target)
            if policy.has_tables(warehouse, main) and not policy.has_own_tables(warehouse, main):
                policy.install_stand_ins(warehouse, main, ecommerce.TABLES)  # Or the sample would not look whole.
            policy.check_sample_allowed(warehouse, main)
            with scratch_folder() as folder:
                try:
                    files = ecommerce.fitted(ecommerce.generate(folder, users=users, seed=seed, now=now), main)
                except ValueError as error:
                    raise UserError(str(error)) from error
                policy.install_sample(warehouse, main, files)
            filled = f"Filled {main.schema} with a sample of {users:,} users, up to {now:%Y-%m-%d %H:%M} UTC."
            print(filled if files else f"The tables of {main.schema} are no longer theLook's, so there is no sample.")
        for source in project.enabled_sources if project.target.name != "prod" else []:
            # A sample table that was dropped by hand stays missing.
            policy.install_stand_ins(warehouse, source, ecommerce.TABLES if source is main else ())
        if not if_empty:
            variables = {k: v for source in project.enabled_sources for k, v in warehouse.variables(source).items()}
            print(next_command(project.enabled_sources, variables))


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
