"""A scratch copy of the project, with its own warehouse, on which a test runs dbt in process."""

import contextlib
import json
import shutil
from dataclasses import dataclass
from pathlib import Path

import duckdb
import yaml
from dbt.cli.main import dbtRunner

from scripts.ask_dbt import release_warehouse
from scripts.load.__main__ import main as load_main
from scripts.manifest import read_project
from scripts.sample.__main__ import main as sample_main
from scripts.sources import MAIN_SOURCE
from scripts.warehouse import connect, policy

ROOT = Path(__file__).resolve().parents[1]
NAME = yaml.safe_load((ROOT / "dbt_project.yml").read_text())["name"]
DBT_PATHS = ["analyses", "macros", "models", "seeds", "snapshots", "tests"]
DBT_PATHS += ["dbt_project.yml", "package-lock.yml", "packages.yml", "selectors.yml"]
DBT_PATHS += ["examples"] if (ROOT / "examples").is_dir() else []
NOT_OURS = ("dbt_packages", "target")
SAMPLE_USERS, SAMPLE_NOW = 300, "2025-06-30T12:00"

# dbt parses everything again when the target or a variable changes, so keep a parse for each setting.
_PARSES = {}


@dataclass
class Run:
    """What one dbt command did."""

    success: bool
    output: str
    results: list
    returned: object

    def names(self, *statuses):
        return {result.node.name for result in self.results if str(result.status) in statuses}

    @property
    def failed(self):
        return self.names("error", "fail", "runtime error")

    @property
    def warned(self):
        return self.names("warn")

    @property
    def skipped(self):
        return self.names("skipped")

    @property
    def built(self):
        return {result.node.alias for result in self.results if str(result.status) == "success"}


class Project:
    def __init__(self, root):
        self.root = Path(root)
        self.warehouse = self.root / "warehouse.duckdb"

    @classmethod
    def create(cls, root):
        """The project as it is in the checkout, with no source data."""
        root.mkdir(parents=True, exist_ok=True)
        for name in DBT_PATHS:
            (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, root / name)
        shutil.copy(ROOT / "profiles.example.yml", root / "profiles.yml")
        (root / "dbt_packages").symlink_to(ROOT / "dbt_packages")
        return cls(root)

    def copy(self, root):
        """This project and its warehouse."""
        shutil.copytree(self.root, root, symlinks=True, ignore=shutil.ignore_patterns("target", "logs"))
        return type(self)(root)

    def allow_missing_packages(self):
        """Take out the hook by which the placeholders, if they are installed, stop the ci and prod targets."""
        packages = self.root / "dbt_packages"
        if any(packages.glob("*/macros/placeholders.sql")):
            if packages.is_symlink():
                packages.unlink()
                shutil.copytree(ROOT / "dbt_packages", packages)
            self.write("dbt_packages/dbt_utils/dbt_project.yml", "name: dbt_utils")
        return self

    def attempt(self, *args, **variables):
        """Run dbt, whether or not it succeeds. Keyword arguments are dbt variables."""
        setting = json.dumps(variables, sort_keys=True)
        key = (setting, (self.root / "profiles.yml").read_text(), _after("--target", args))
        parse = self.root / "target" / "partial_parse.msgpack"
        if key in _PARSES:
            parse.parent.mkdir(exist_ok=True)
            parse.write_bytes(_PARSES[key])

        lines = []
        runner = dbtRunner(callbacks=[lambda event: event.info.level != "debug" and lines.append(event.info.msg)])
        with contextlib.chdir(self.root):
            try:
                outcome = runner.invoke([*args, "--vars", setting, "--no-use-colors", "--log-level-file", "none"])
            finally:
                release_warehouse()
        if key not in _PARSES and parse.exists():
            _PARSES[key] = parse.read_bytes()
        output = "\n".join([*lines, str(outcome.exception or "")])
        results = [r for r in getattr(outcome.result, "results", []) if getattr(r, "node", None)]
        return Run(outcome.success, output, [r for r in results if r.node.resource_type != "operation"], outcome.result)

    def dbt(self, *args, **variables):
        """Run dbt, which must succeed."""
        run = self.attempt(*args, **variables)
        assert run.success, "\n".join(line for line in run.output.splitlines() if " of " not in line[:8])
        return run

    def fails(self, *args, **variables):
        """Run dbt, which must fail."""
        run = self.attempt(*args, **variables)
        assert not run.success, f"dbt {' '.join(args)} succeeded"
        return run

    def sample(self, users=SAMPLE_USERS, seed=1, now=SAMPLE_NOW):
        with contextlib.chdir(self.root):
            assert sample_main(["--users", str(users), "--seed", str(seed), "--now", now]) == 0
        return self

    def load(self, folder):
        with contextlib.chdir(self.root):
            assert load_main([str(folder)]) == 0
            for source in self.added_sources():
                with connect(read_project()) as warehouse:
                    policy.install_stand_ins(warehouse, source, skipped=())
        return self

    def added_sources(self):
        """The sources that a copy of the project has beside theLook's. In the tests, they are empty."""
        with contextlib.chdir(self.root):
            return [source for source in read_project().enabled_sources if source.name != MAIN_SOURCE]

    def source_tables(self):
        with contextlib.chdir(self.root):
            return read_project().sources[MAIN_SOURCE].tables

    def sql(self, statements):
        """Run SQL in the warehouse, and return the rows of the last statement."""
        with duckdb.connect(self.warehouse) as connection:
            return connection.execute("set TimeZone = 'UTC';" + statements).fetchall()

    def value(self, query):
        [(value,)] = self.sql(query)
        return value

    def rows(self, relation):
        """A whole table or view, in a fixed order."""
        return self.sql(f"select * from {relation} order by all")

    def columns(self, relation):
        return [row[0] for row in self.sql(f"describe {relation}")]

    def write(self, path, text):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_text(text)

    def edit(self, name, old, new):
        """Change text that occurs once in the one file of that name."""
        [path] = [path for path in self.root.rglob(name) if path.relative_to(self.root).parts[0] not in NOT_OURS]
        text = path.read_text()
        assert text.count(old) == 1, f"{old!r} occurs {text.count(old)} times in {name}"
        path.write_text(text.replace(old, new))


def _after(flag, args):
    return args[args.index(flag) + 1] if flag in args else None
