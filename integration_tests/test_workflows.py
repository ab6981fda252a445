"""What actionlint does not check in the GitHub workflows, and the scripts that they call."""

import json
import os
import re
import shutil
import subprocess

import pytest
import yaml

from integration_tests.deployment import make
from integration_tests.project import ROOT
from integration_tests.test_manual import HAS_EXAMPLES, MAKEFILES

WORKFLOWS = {path.stem: yaml.safe_load(path.read_text()) for path in (ROOT / ".github/workflows").glob("*.yml")}

# Stands in for GitHub's client. The variables `schedule` and `workflow_dispatch` hold each event's last successful run.
GH = """#!/usr/bin/env bash
case "$*" in
    "run list "*"--branch main --event "*" --status success "*) [[ "${!8}" != error ]] && echo -n "${!8:+${!8}\n}" ;;
    "run download 404 "*) exit 1 ;;
    "run download "*" --name manifest --dir state") echo -n "$3" > state/manifest.json ;;
    *) exit 2 ;;
esac
"""


@pytest.mark.parametrize("name", sorted(WORKFLOWS))
def test_jobs_are_bounded_and_keep_expressions_out_of_the_shell(name):
    workflow = WORKFLOWS[name]
    targets = re.findall(r"^([a-z0-9-]+):", MAKEFILES, re.MULTILINE)
    may_write = {"id-token", "issues"} if name == "production" else {"id-token"}
    assert workflow["permissions"] == {}
    assert "pull_request_target" not in str(workflow)
    assert workflow["concurrency"]["group"]
    for job in workflow["jobs"].values():
        assert job["timeout-minutes"] <= 60
        assert {scope for scope, level in job["permissions"].items() if level == "write"} <= may_write
        script = "\n".join(step.get("run", "") for step in job["steps"])
        assert "${{" not in script
        if not HAS_EXAMPLES:
            script = re.sub("make test-(databend|examples)", "", script)
        matrix = job.get("strategy", {}).get("matrix", {}).get("target", [])
        assert {*re.findall(r"make ([a-z0-9-]+)", script), *matrix} <= set(targets)


def test_the_checks_need_no_credentials():
    assert not re.search(r"id-token|secrets\.|vars\.", str(WORKFLOWS["checks"]))


def test_forks_never_reach_bigquery_and_the_drop_waits_for_the_build():
    build, drop = WORKFLOWS["pull-request"], WORKFLOWS["pull-request-closed"]
    assert build["concurrency"] == drop["concurrency"]
    for job in [*build["jobs"].values(), *drop["jobs"].values()]:
        assert job["if"].endswith("&& github.event.pull_request.head.repo.full_name == github.repository")
        assert "PROD_SERVICE_ACCOUNT" not in str(job)


@pytest.mark.parametrize(
    ("scheduled", "manual", "succeeds", "manifest"),
    [
        ("", "", False, None),
        ("10", "9", True, "10"),
        ("9", "10", True, "10"),
        ("404", "", False, None),
        ("error", "9", False, "old"),
    ],
)
def test_state_is_the_last_successful_run(tmp_path, scheduled, manual, succeeds, manifest):
    (tmp_path / "gh").write_text(GH)
    (tmp_path / "gh").chmod(0o755)
    state = tmp_path / "state" / "manifest.json"
    state.parent.mkdir()
    state.write_text("old")
    env = {"PATH": f"{tmp_path}:{os.environ['PATH']}", "schedule": scheduled, "workflow_dispatch": manual}
    run = subprocess.run([ROOT / ".github/download-manifest"], cwd=tmp_path, env=env, check=False)
    assert (run.returncode == 0) == succeeds
    assert (state.read_text() if state.exists() else None) == manifest


@pytest.mark.parametrize(("ci", "status"), [("", 0), ("true", 1)])
def test_only_ci_insists_on_actionlint(tmp_path, ci, status):
    command = [shutil.which("bash"), ROOT / ".ci/actionlint"]
    env = {"PATH": str(tmp_path), "CI": ci}
    run = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True, check=False)
    assert run.returncode == status
    assert "not checked" in run.stderr


# Stands in for GitHub's client: it logs each call, and `open` holds the numbers of the open issues.
ISSUES = """#!/usr/bin/env bash
echo "$*" >> calls
[[ "$1 $2" != "issue list" ]] || echo "$open"
"""


def result(name, status, seconds=1, **response):
    row = "Got 1 result: ada@example.com"
    return {
        "unique_id": name,
        "status": status,
        "execution_time": seconds,
        "adapter_response": response,
        "message": row,
    }


@pytest.fixture
def night(empty, tmp_path):
    """A run in which one of two failed tests passed its retry."""
    first = [result("test.thelook.flaky.1a", "error"), result("test.thelook.sound_money.2b", "fail")]
    first += [
        result("model.thelook.orders.v2", "success", 9.5),
        result("model.thelook.events", "success", bytes_billed=2**30),
    ]
    empty.write("target/audit/run_results.json", json.dumps({"results": first}))
    empty.write(
        "target/retry/run_results.json", json.dumps({"results": [result("test.thelook.flaky.1a", "pass"), first[1]]})
    )
    (tmp_path / "gh").write_text(ISSUES)
    (tmp_path / "gh").chmod(0o755)
    return empty


@pytest.mark.parametrize(
    ("outcome", "open_issues", "action"),
    [("failure", "", "create"), ("cancelled", "4", "comment 4"), ("success", "4", "close 4"), ("success", "", None)],
)
def test_one_issue_is_open_while_production_fails(night, tmp_path, outcome, open_issues, action):
    settings = {"PATH": f"{tmp_path}:{os.environ['PATH']}", "RUN_URL": "https://example.com/runs/1", "OUTCOME": outcome}
    make.run(night, "prod-report", open=open_issues, **settings)
    calls = (night.root / "calls").read_text()
    assert re.findall(r"^issue (create|(?:comment|close) \d+)", calls, re.MULTILINE) == ([action] if action else [])
    assert ("runs/1" in calls, "`sound_money`" in calls) == (bool(action), outcome != "success")
    assert not re.search("flaky|ada@", calls)


def test_the_summary_lists_failures_and_the_slowest_and_costliest_nodes(night):
    summary = make.run(night, "run-summary")
    assert "### Failed\n\n- test `sound_money`: fail\n\n" in summary
    assert "| node | seconds |\n|---|--:|\n| model `orders.v2` | 9.5 |" in summary
    assert "| node | MiB billed |\n|---|--:|\n| model `events` | 1,024.0 |" in summary
    assert "ada@" not in summary
