import contextlib
import os

import pytest

from integration_tests.bigquery.project import PUBLIC_SOURCE, BigQueryProject, upload_source
from integration_tests.emulator import Unavailable, start
from integration_tests.project import Project


@pytest.fixture(scope="module")
def emulator(tmp_path_factory):
    """The emulator, with the fixed sample as the public source. Tests only read that.

    It slows down with every table that it has ever held, so each module gets a new one.
    """
    with contextlib.ExitStack() as stack:
        try:
            running = stack.enter_context(start())
        except Unavailable as reason:
            (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(str(reason))
        upload_source(running, Project.create(tmp_path_factory.mktemp("public")).sample(), PUBLIC_SOURCE)
        yield running


@pytest.fixture
def bq(emulator, tmp_path, monkeypatch):
    """A project on the emulator, with no datasets yet. Its `ci` target is that of pull request 1."""
    monkeypatch.setenv("PR_NUMBER", "1")
    # Each worker has its own emulator, so tests can take turns with one project id, and share dbt's parse.
    project = BigQueryProject.create(tmp_path / "bigquery").connect(emulator, "test-project")
    yield project.allow_missing_packages()
    project.drop_datasets()
