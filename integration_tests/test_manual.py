"""The README and the manual point at things that exist, and their commands run."""

import re
import shlex
from datetime import UTC, datetime

import pytest

from integration_tests.project import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
PAGES += sorted(ROOT.glob("examples/*/README.md"))
MAKEFILES = "".join(path.read_text() for path in [ROOT / "Makefile", *ROOT.glob("examples/*.mk")])
HAS_EXAMPLES = (ROOT / "examples").is_dir()


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_make_targets_and_test_names_exist(page):
    text = page.read_text()
    if not HAS_EXAMPLES:
        text = "".join(line for line in text.splitlines(keepends=True) if not re.search("examples|databend", line))
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"
    for target in re.findall(r"(?:^|`)make ([a-z0-9-]+)", text, re.MULTILINE):
        assert re.search(rf"^{target}:.* ## ", MAKEFILES, re.MULTILINE), target
    for path, test in re.findall(r"`([\w./]*test_\w+\.py)(?:::(\w+))?`", text):
        assert f"def {test}" in (ROOT / "integration_tests" / path).read_text(), test


def test_pages_that_messages_and_comments_name_exist():
    files = [*ROOT.glob("macros/**/*.sql"), *ROOT.glob("scripts/**/*.py"), *ROOT.glob("*.yml"), ROOT / "Makefile"]
    named = {page for file in files for page in re.findall(r"(?<!/)\bdocs/[\w-]+\.md", file.read_text())}
    assert named
    assert [page for page in named if not (ROOT / page).exists()] == []


def test_the_readme_is_short_and_lists_every_page():
    readme = (ROOT / "README.md").read_text()
    assert len(readme.splitlines()) < 120
    assert [page.name for page in (ROOT / "docs").glob("*.md") if f"(docs/{page.name})" not in readme] == []


def test_the_dbt_commands_of_the_first_page_run(empty):
    text = (ROOT / "docs/getting-started.md").read_text()
    commands = re.findall(r"^\.venv/bin/dbt (.*)", text, re.MULTILINE)
    assert len(commands) >= 4
    empty.sample(now=datetime.now(UTC).isoformat()).dbt("build", "--exclude-resource-type", "unit_test")
    for command in commands:
        empty.dbt(*shlex.split(command))
