import gc
import os
from pathlib import Path

import pytest

from integration_tests.parses import share_parses
from integration_tests.project import ROOT, Project

OUTER_SETTINGS = ("BASE", "GITHUB_ACTIONS", "MAKEFLAGS", "PR_NUMBER", "SHOW_FIGURES", "WRITE_TO_AUDIT")


def pytest_configure():
    """Tests never see the developer's own target or warehouse, and reach no other machine."""
    for name in list(os.environ):
        if name.startswith(("BIGQUERY_", "DBT_", "DUCKDB_")) or name in OUTER_SETTINGS:
            del os.environ[name]
    os.environ.update(DO_NOT_TRACK="1", DBT_SEND_ANONYMOUS_USAGE_STATS="false", NO_GCE_CHECK="true")
    os.environ.update(DBT_PACKAGE_HUB_URL="", DBT_PACKAGES_FROM="", BIGQUERY_DATASET="thelook")
    # dbt makes millions of objects, and at Python's default pace collecting them takes a good part of each run.
    gc.set_threshold(100_000, 20, 20)
    share_parses()


@pytest.fixture
def empty(tmp_path):
    """A project with no source data."""
    return Project.create(tmp_path / "project")


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The project, built on the fixed sample. Shared: only read it."""
    project = Project.create(tmp_path_factory.mktemp("built")).sample()
    project.first_build = project.dbt("build")
    return project


@pytest.fixture
def project(built, tmp_path):
    """A copy of `built` that the test may change."""
    return built.copy(tmp_path / "project")


@pytest.fixture(scope="session")
def manifest(built):
    return built.dbt("parse").returned


@pytest.fixture(scope="session")
def real_data():
    """The folder of real files and their published figures."""
    if not os.environ.get("THELOOK_TEST_DATA"):
        pytest.skip("THELOOK_TEST_DATA is not set")
    return Path(os.environ["THELOOK_TEST_DATA"]).resolve()


@pytest.fixture(scope="session")
def has_packages():
    return not any((ROOT / "dbt_packages").glob("*/macros/placeholders.sql"))


@pytest.fixture(scope="session")
def marts(manifest):
    """The marts that a test can fetch whole. The others are long views that only repeat the rows of these."""
    marts = [node for node in manifest.nodes.values() if node.resource_type == "model" and "marts" in node.fqn]
    return [mart for mart in marts if not mart.config.meta.get("only_repeats_rows")]
