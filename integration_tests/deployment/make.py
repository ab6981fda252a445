"""Runs the deployment targets of the Makefile on a scratch project."""

import json
import os
import shlex
import shutil
import subprocess

from integration_tests.project import ROOT

MAKE = ["make", "--old-file=setup", "--file", ROOT / "Makefile"]


def start(project, target, variables=None, **settings):
    """Start make there, with the checkout's own tools, in a process group of its own."""
    for name in (".venv", "scripts"):
        if not (project.root / name).exists():
            (project.root / name).symlink_to(ROOT / name)
    env = os.environ | {"VARS": json.dumps(variables or {}), "DBT_USE_COLORS": "false", **settings}
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    return subprocess.Popen([*MAKE, target], cwd=project.root, env=env, process_group=0, **output)


def run(project, target, variables=None, *, succeeds=True, **settings):
    """What make printed."""
    with start(project, target, variables, **settings) as process:
        output = process.stdout.read()
    assert (process.returncode == 0) == succeeds, "\n".join(x for x in output.splitlines() if " of " not in x[:18])
    return output


def commands(project, target):
    """The arguments of each command of a target that only calls dbt. `Project` supplies the variables."""
    lines = subprocess.check_output([*MAKE, "--silent", "--dry-run", target], cwd=project.root, text=True).splitlines()
    assert all(line.startswith(".venv/bin/dbt ") and ' --vars "$VARS"' in line for line in lines)
    return [shlex.split(line.replace(' --vars "$VARS"', ""))[1:] for line in lines]


def make(project, target, **variables):
    """Run those commands in process, which is much faster, and return the last run."""
    return [project.dbt(*command, **variables) for command in commands(project, target)][-1]


def keep_manifest(project):
    """What the workflows do with production's manifest."""
    (project.root / "state").mkdir(exist_ok=True)
    shutil.copy(project.root / "target" / "manifest.json", project.root / "state")


def commit(project):
    """Make the project a repository, with what it holds now on main."""
    project.write(".gitignore", (ROOT / ".gitignore").read_text() + "/.venv\n/dbt_packages\n")
    git = ["git", "-C", project.root, "-c", "user.name=test", "-c", "user.email=test@example.com"]
    for command in (
        ["init", "--quiet", "--initial-branch=main"],
        ["add", "."],
        ["commit", "--quiet", "--message=base"],
    ):
        subprocess.run([*git, *command], check=True)
    return project
