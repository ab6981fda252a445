"""A load or a sample that is stopped leaves no copy of its rows behind."""

import os
import shutil
import signal
import subprocess
import time

import pytest

from integration_tests.project import ROOT
from integration_tests.test_load import CENTERS


@pytest.fixture
def start(empty, tmp_path, monkeypatch):
    """Starts a slow `make` target, and returns it once it has written temporary files."""
    temporary, files = tmp_path / "tmp", tmp_path / "files"
    temporary.mkdir()
    files.mkdir()
    # The title row makes this slow to read.
    (files / "a.csv").write_text("Title\n" + CENTERS + "1,A,0,0\n" * 3_000_000)
    shutil.copy(ROOT / "Makefile", empty.root)
    (empty.root / ".venv").symlink_to(ROOT / ".venv")
    monkeypatch.setattr("tempfile.tempdir", str(temporary))
    environment = os.environ | {"PYTHONPATH": str(ROOT), "TMPDIR": str(temporary)}
    started = []
    empty.source_tables()  # Saves a parse for the command.

    def start(target):
        command = ["make", "--old-file=setup", target, f"FROM={files}", "USERS=200000"]
        options = {"cwd": empty.root, "env": environment, "stderr": subprocess.PIPE, "text": True}
        started.append(process := subprocess.Popen(command, start_new_session=True, **options))
        while not any(temporary.glob("*/*")):
            assert process.poll() is None, process.stderr.read()
            time.sleep(0.02)
        return process

    yield start
    for process in started:
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGKILL)
            process.communicate()


@pytest.mark.parametrize(("target", "is_ctrl_c"), [("load", False), ("sample", False), ("sample", True)])
def test_a_stopped_command_cleans_up_and_says_so(start, tmp_path, target, is_ctrl_c):
    process = start(target)
    if is_ctrl_c:
        os.killpg(process.pid, signal.SIGINT)
    else:
        process.terminate()
    _, said = process.communicate(timeout=60)
    assert not list((tmp_path / "tmp").iterdir())
    assert "Stopped before the end" in said
    assert "Traceback" not in said


def test_the_next_run_removes_what_a_killed_load_left_but_not_what_a_live_one_uses(start, empty, tmp_path):
    process = start("load")
    os.killpg(process.pid, signal.SIGSTOP)
    copies = list((tmp_path / "tmp").glob("*/*"))
    empty.sample(users=5)
    assert all(path.exists() for path in copies)

    os.killpg(process.pid, signal.SIGKILL)
    process.communicate()
    empty.sample(users=5)
    assert not list((tmp_path / "tmp").iterdir())
