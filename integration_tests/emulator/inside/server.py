"""Serves the emulator on a free loopback port, and prints its address. The first argument is a scratch folder."""

import gc
import logging
import os
import shutil
import socket
import sys
import sysconfig
import threading
from pathlib import Path

import duckdb
import uvicorn
from local_bigquery import app
from local_bigquery.engine import database
from local_bigquery.settings import settings

from . import fixes, meter, speed


def stay_offline(state: Path) -> None:
    """Take DuckDB's extensions from the pinned wheels, and never download one."""
    [(version, platform)] = duckdb.execute(
        "select library_version, platform from pragma_version(), pragma_platform()"
    ).fetchall()
    folder = state / "extensions" / version / platform
    folder.mkdir(parents=True)
    for extension in Path(sysconfig.get_path("purelib")).glob(f"duckdb_extension_*/extensions/{version}/*"):
        (folder / extension.name).symlink_to(extension)
    offline = {
        "autoinstall_known_extensions": False,
        "custom_extension_repository": str(state),
        "extension_directory": str(state / "extensions"),
        "temp_directory": str(state / "spill"),
        # The cores go to concurrent jobs.
        "threads": 1,
    }
    connect = duckdb.connect
    duckdb.connect = lambda config: connect(config=offline | config)  # type: ignore[assignment, misc]


def stop_with_parent(state: Path) -> None:
    """Standard input closes when the parent ends, even if it is killed."""
    sys.stdin.read()
    shutil.rmtree(state, ignore_errors=True)
    os._exit(0)


def main(state: Path, *, with_sizes: bool) -> None:
    threading.Thread(target=stop_with_parent, args=[state], daemon=True).start()
    # sqlglot warns of each table option that DuckDB lacks.
    logging.getLogger("sqlglot").setLevel(logging.ERROR)
    settings.data_dir = state / "data"
    stay_offline(state)
    meter.record_jobs(state / "jobs.jsonl", with_sizes=with_sizes)
    fixes.apply()
    speed.apply()
    database.connection()
    gc.freeze()

    listener = socket.create_server(("127.0.0.1", 0))
    # Without this, each response waits 40 ms for a delayed acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    uvicorn.Server(uvicorn.Config(app, log_level="warning", timeout_keep_alive=600)).run([listener])


if __name__ == "__main__":
    main(Path(sys.argv[1]), with_sizes="--sizes" in sys.argv)
