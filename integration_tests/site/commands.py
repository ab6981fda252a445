"""Runs the Makefile's recipes in a scratch project. They install nothing: the tests' environment holds dbt-charts."""

import contextlib
import os
import shutil
import signal
import socket
import subprocess
import time

from integration_tests.project import ROOT

MAKE = ["make", "--old-file=setup", "--old-file=.venv/charts.installed"]
MARKUP = "<script>alert(1)</script> {{ 7*7 }} **x** O'Neil"


def with_boards(project):
    for name in ["Makefile", "dbt_charts.yml"]:
        shutil.copy(ROOT / name, project.root)
    for name in ["charts", "templates"]:
        shutil.copytree(ROOT / name, project.root / name)
    for name in [".venv", "scripts"]:
        (project.root / name).symlink_to(ROOT / name)
    return project


def copy_of(project, root):
    copy = project.copy(root)
    shutil.copytree(project.root / "target/charts", root / "target/charts")
    shutil.copy(project.root / "target/charts/partial_parse.msgpack", root / "target")
    return copy


def run(project, *command):
    return subprocess.run(command, cwd=project.root, capture_output=True, text=True, check=False)


def make(project, *arguments):
    return run(project, *MAKE, *arguments)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextlib.contextmanager
def serving(project, recipe):
    """The address at which a recipe serves, until the block ends."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    log = project.root.parent / f"{recipe}.log"  # dbt-charts reloads the page when a file in the project changes.
    with log.open("w") as output:
        command, settings = [*MAKE, recipe, f"PORT={port}"], os.environ | {"BROWSER": "true"}
        server = subprocess.Popen(
            command, cwd=project.root, env=settings, stdout=output, stderr=output, process_group=0
        )
    try:
        deadline = time.monotonic() + 180
        while not is_listening(port):
            assert server.poll() is None, log.read_text()
            assert time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)
        yield f"http://127.0.0.1:{port}/"
    finally:
        if server.poll() is None:
            os.killpg(server.pid, signal.SIGTERM)
        server.wait()
