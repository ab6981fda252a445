"""Serves an empty embedded engine on loopback while a command runs: `engine.py COMMAND...`.

With no arguments it only checks the isolation. It runs in Databend's environment, so it imports nothing of the project.
"""

import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
import uuid
from http.server import BaseHTTPRequestHandler, HTTPServer
from typing import Any

HOST = "127.0.0.1"


class Front(HTTPServer):
    """As much of Databend's HTTP interface as the adapter uses: one statement in, one page of rows out."""

    def __init__(self, session: Any) -> None:
        super().__init__((HOST, 0), Query)
        self.session = session

    def answer(self, sql: str) -> dict[str, object]:
        page: dict[str, object] = {"id": str(uuid.uuid4()), "schema": [], "data": [], "next_uri": None, "error": None}
        try:
            table = self.session.sql(sql).arrow()
        except Exception as error:
            return page | {"error": {"code": 1, "message": str(error)}}
        rows = zip(*(column.to_pylist() for column in table.columns), strict=True)
        return page | {
            # The driver tells types by words such as int, double and bool, which Arrow's names have too.
            "schema": [{"name": field.name, "type": str(field.type)} for field in table.schema],
            "data": [[_as_text(value) for value in row] for row in rows],
        }


class Query(BaseHTTPRequestHandler):
    server: Front

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        body = json.dumps(self.server.answer(request["sql"])).encode()
        self.send_response_only(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


def _as_text(value: object) -> str:
    """A value as the driver expects it."""
    return "NULL" if value is None else str(int(value) if isinstance(value, bool) else value)


def require_isolation() -> None:
    if others := [name for _, name in socket.if_nameindex() if name != "lo"]:
        sys.exit(
            "The Databend engine reports telemetry, so it starts only where loopback is the only network interface. "
            f"This network also has: {', '.join(others)}."
        )


def run(folder: str, command: list[str]) -> int:
    if not shutil.which(command[0]):
        sys.exit(f"There is no command {command[0]!r}. Start with the program, as in `dbt build`.")

    import databend  # Only now that the isolation is known.

    front = Front(databend.SessionContext(data_path=folder))
    threading.Thread(target=front.serve_forever, daemon=True).start()
    settings = {
        "DATABEND_HOST": HOST,
        "DATABEND_PORT": str(front.server_port),
        "DATABEND_SECURE": "false",
        "DATABEND_USER": "root",
        "DBT_ENV_SECRET_DATABEND_PASSWORD": "",
        "DBT_TARGET": "databend",
        "no_proxy": HOST,
    }
    return subprocess.run(command, env=os.environ | settings).returncode


if __name__ == "__main__":
    require_isolation()
    if sys.argv[1:]:
        # The engine forgets its tables when it stops, so its files are of no use afterwards.
        with tempfile.TemporaryDirectory(prefix="databend-", ignore_cleanup_errors=True) as scratch:
            sys.exit(run(scratch, sys.argv[1:]))
