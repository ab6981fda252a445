import os
import shutil
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect, sync_playwright

from integration_tests.project import Project
from integration_tests.site.commands import MARKUP, make, with_boards

BROWSERS = ["chromium", "chromium-browser", "google-chrome"]
OFFLINE_FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"]

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def browser():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not path:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"None of {', '.join(BROWSERS)} is on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=[*OFFLINE_FLAGS, "--disable-gpu", "--no-first-run"])


@pytest.fixture(scope="session")
def drawn(tmp_path_factory):
    """The fixed sample, with markup for names, built and drawn. Shared: only read it."""
    project = with_boards(Project.create(tmp_path_factory.mktemp("drawn"))).sample()
    text = MARKUP.replace("'", "''")
    project.sql(f"""
        update thelook_ecommerce.products set name = '{text}';
        update thelook_ecommerce.products set category = '{text}' where category = 'Jeans';
    """)
    project.dbt("build", "--exclude-resource-type", "test", "unit_test")
    done = make(project, "dashboards", f"DUCKDB_PATH={project.warehouse}")
    assert done.returncode == 0, done.stderr
    return project


@pytest.fixture
def visit(browser):
    """Opens a URL. A request for anything outside that URL's folder is aborted, and fails the test."""
    context = browser.new_context(viewport={"width": 1400, "height": 900}, service_workers="block")
    strays = []

    def open_page(url, width=1400):
        def guard(route):
            if route.request.url.startswith(urljoin(url, ".")):
                route.continue_()
            else:
                strays.append(route.request.url)
                route.abort()

        page = context.new_page()
        page.set_viewport_size({"width": width, "height": 900})
        page.route("**/*", guard)
        page.goto(url)
        return page

    yield open_page
    context.close()
    assert not strays
