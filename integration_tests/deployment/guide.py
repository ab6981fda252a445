"""Follows a page of the manual in a scratch clone, block by block.

A `sh` block is run. A block after a line that is only a path in backticks and a colon is that file, or a `diff` of it,
in which a removed `...` stands for any lines. Any other block is only an illustration.
"""

import os
import re
import shutil
import subprocess

import yaml

from integration_tests.deployment import make
from integration_tests.project import ROOT, Project

BLOCK = re.compile(r"(?:^`([^`\n]+)`:\n\n)?^```(\w+)\n(.*?)^```$", re.DOTALL | re.MULTILINE)
# The whole of these would take many minutes.
LINT = "git add --all && .venv/bin/pre-commit run"
SHORTER = {"make lint": LINT, "make test": f"{LINT} && .venv/bin/pytest integration_tests/test_conventions.py"}


def clone(root):
    """The working tree as a new repository, with this checkout's tools."""
    listed = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listed, cwd=ROOT, text=True).strip("\0").split("\0"):
        if (ROOT / name).is_file():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(ROOT / name, root / name)
    (root / ".venv").symlink_to(ROOT / ".venv")
    shutil.copytree(ROOT / "dbt_packages", root / "dbt_packages")
    shutil.copy(ROOT / "profiles.example.yml", root / "profiles.yml")
    return make.commit(Project(root))


def follow(project, page):
    """What the commands printed."""
    printed = []
    for path, kind, text in BLOCK.findall((ROOT / "docs" / page).read_text()):
        if kind == "sh":
            printed += [shell(project, SHORTER.get(line, line)) for line in text.splitlines()]
        elif path and kind == "diff":
            project.write(path, _patched((project.root / path).read_text(), text))
        elif path:
            project.write(path, text)
    project.allow_missing_packages()  # `make build` has installed the placeholders again.
    return "\n".join(printed)


def shell(project, command):
    env = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
    done = subprocess.run(command, shell=True, cwd=project.root, env=env, capture_output=True, text=True)
    output = "\n".join(line for line in (done.stdout + done.stderr).splitlines() if " of " not in line[:22])
    assert done.returncode == 0, f"{command}\n{output}"
    return output


def deploy_on_duckdb(project):
    """Put the ci and prod targets in the local warehouse file."""
    profiles = yaml.safe_load((project.root / "profiles.yml").read_text())
    [outputs] = (profile["outputs"] for profile in profiles.values())
    for name in ("ci", "prod"):
        outputs[name] = outputs["local"] | {"schema": outputs[name]["dataset"]}
    project.write("profiles.yml", yaml.safe_dump(profiles))
    return project.allow_missing_packages()


def _patched(text, diff):
    for hunk in diff.split("@@\n"):
        lines = hunk.splitlines(keepends=True)
        old = "".join(
            r"(?:.*\n)*?" if line == "-...\n" else re.escape(line[1:] or "\n") for line in lines if line[0] != "+"
        )
        new = "".join(line[1:] or "\n" for line in lines if line[0] != "-")
        [found] = re.finditer(f"^{old}", text, re.MULTILINE)
        text = text[: found.start()] + new + text[found.end() :]
    return text
