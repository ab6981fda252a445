"""Every statement that dbt-bigquery sends in each scenario, from a small run on the emulator."""

import sys
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import yaml

from benchmarks.scenarios import scenarios
from benchmarks.shell import Scratch
from integration_tests import emulator
from scripts.profile import PROJECT_ROOT

PROJECT, DATASET = "bench", "dev"
SOURCE_DATASET = f"{DATASET}_ecommerce"


@dataclass(frozen=True)
class Sent:
    job_nodes: list[str | None]  # The node behind each query job.
    analyses: list[emulator.Analysis]


def record(folder: Path, now: datetime) -> dict[str, Sent]:
    """What was sent, by scenario."""
    with emulator.start() as running, running.client(PROJECT) as client:
        profile = yaml.safe_load((PROJECT_ROOT / "dbt_project.yml").read_bytes())["profile"]
        output = {"type": "bigquery", "project": PROJECT, "dataset": DATASET} | running.connection
        scratch = Scratch.create(folder, yaml.safe_dump({profile: {"target": "dev", "outputs": {"dev": output}}}))
        scratch.script("sample", "--users", "400", "--now", now.isoformat())
        source = {"ecommerce_project": PROJECT, "ecommerce_dataset": SOURCE_DATASET}

        sent = {}
        for scenario in scenarios(now):
            print(f"On the emulator: {scenario.name}", file=sys.stderr)
            if scenario.change:
                client.query(scenario.change.format(source=SOURCE_DATASET)).result()
            before = len(running.statements())
            scratch.dbt(*scenario.arguments, variables=source | scenario.variables)
            jobs = running.statements(before)
            sent[scenario.name] = Sent([job.node_id for job in jobs], running.analyze(jobs))
        return sent
