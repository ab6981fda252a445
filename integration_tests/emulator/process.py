"""Starts the emulator, talks to it and stops it."""

import json
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from google.auth.credentials import AnonymousCredentials
from google.cloud import bigquery

from integration_tests.emulator import environment
from integration_tests.emulator.records import Analysis, Statement
from scripts.errors import UserError


class Emulator:
    """A running emulator. It holds any number of projects, each of which exists from its first use."""

    def __init__(self, python: Path, endpoint: str, state: Path) -> None:
        self.endpoint = endpoint
        self._python = python
        self._state = state

    @property
    def connection(self) -> dict[str, str]:
        """The settings that point a dbt-bigquery target here. With them dbt looks for no Google credentials."""
        return {"method": "oauth-secrets", "token": "dummy", "api_endpoint": self.endpoint}

    def client(self, project: str) -> bigquery.Client:
        credentials = AnonymousCredentials()  # type: ignore[no-untyped-call]
        return bigquery.Client(project, credentials, client_options={"api_endpoint": self.endpoint})

    def load(self, parquet: Path, table: str, partitioned_by: str | None = None) -> None:
        """Make a Parquet file the table `project.dataset.table`."""
        project, dataset, _ = table.split(".")
        config = bigquery.LoadJobConfig(source_format="PARQUET", write_disposition="WRITE_TRUNCATE")
        if partitioned_by:
            config.time_partitioning = bigquery.TimePartitioning(field=partitioned_by)
        with self.client(project) as client, parquet.open("rb") as file:
            client.create_dataset(dataset, exists_ok=True)
            client.load_table_from_file(file, table, job_config=config).result()

    def statements(self, since: int = 0) -> list[Statement]:
        """The jobs so far, failed ones too, oldest first and without the first `since`."""
        lines = (self._state / "jobs.jsonl").read_text().splitlines()
        return [Statement(**json.loads(line)) for line in lines[since:]]

    def analyze(self, statements: Sequence[Statement]) -> list[Analysis]:
        """Analyze the jobs in order. A table that none of them creates is taken as the emulator has it now."""
        done = subprocess.run(
            [self._python, "-m", "inside.analyzer", self.endpoint],
            input=json.dumps([(statement.sql, statement.variables) for statement in statements]),
            stdout=subprocess.PIPE,
            cwd=Path(__file__).parent,
            text=True,
            check=True,
        )
        return [
            Analysis(statement, **part | {"reads": frozenset(map(tuple, part.get("reads", [])))})
            for statement, parts in zip(statements, json.loads(done.stdout), strict=True)
            for part in parts
        ]


@contextmanager
def start(*, with_sizes: bool = False) -> Iterator[Emulator]:
    """An empty emulator on a free loopback port, for the length of the block. Raises Unavailable where none can run."""
    python = environment.install()
    with tempfile.TemporaryDirectory(prefix="bigquery-emulator-") as state:
        command = [str(python), "-m", "inside.server", state, *(["--sizes"] if with_sizes else [])]
        with subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=Path(__file__).parent, text=True
        ) as server:
            try:
                assert server.stdout
                if not (endpoint := server.stdout.readline().strip()):
                    raise UserError("The BigQuery emulator stopped while starting. Its error is on standard error.")
                yield Emulator(python, endpoint, Path(state))
            finally:
                server.kill()
