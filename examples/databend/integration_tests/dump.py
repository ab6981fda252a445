"""Writes each named table to <name>.json. It runs beside the engine, in Databend's environment."""

import json
import os
import sys
from pathlib import Path

from databend_py import Client

client = Client(host=os.environ["DATABEND_HOST"], port=int(os.environ["DATABEND_PORT"]))
for table in sys.argv[1:]:
    columns, rows = client.execute(f"select * from analytics.{table} order by 1", with_column_types=True)
    records = [{name: str(value) for (name, _), value in zip(columns, row, strict=True)} for row in rows]
    Path(f"{table}.json").write_text(json.dumps(records))
