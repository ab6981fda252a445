"""Another dbt project, which installs this one as a package."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from integration_tests.hub import serve_hub
from integration_tests.project import DBT_PATHS, NAME, ROOT

[SETTINGS] = re.findall(r"```yaml\n(metrics:.*?)```", (ROOT / "docs/using-as-a-package.md").read_text(), re.DOTALL)
PROJECT_FILE = f"name: consumer\nprofile: {NAME}\n{SETTINGS}"
# Macros of the same names as ours, which must not replace them.
RIVAL_MACROS = """
{% macro to_money(dollars) %}0{% endmacro %}
{% macro generate_schema_name(custom_schema_name, node) %}{{ target.schema }}_shop{% endmacro %}
"""


def become_consumer(project, scratch, how):
    """Turn a scratch project into one that holds nothing but this one, installed by `git` URL or as a `tarball`."""
    repository, site = scratch / "thelook repository", scratch / "site"
    repository.mkdir(parents=True)
    site.mkdir()
    for name in DBT_PATHS:
        shutil.move(project.root / name, repository / name)
    shutil.move(project.root / "dbt_packages", scratch / "dbt_packages")
    git = ["git", "-C", repository, "-c", "user.name=test", "-c", "user.email=test@example.com"]
    archive = ["archive", "--prefix=thelook/", "--output", site / "thelook.tar.gz", "HEAD"]
    for command in (["init", "--quiet"], ["add", "."], ["commit", "--quiet", "--message=release"], archive):
        subprocess.run([*git, *command], check=True)

    project.write("dbt_project.yml", PROJECT_FILE)
    project.write("macros/rivals.sql", RIVAL_MACROS)
    with serve_hub(site, ROOT / "dbt_packages") as url:
        entry = {
            "git": f"git: '{repository.as_uri()}', revision: HEAD, warn-unpinned: false",
            "tarball": f"tarball: '{url}thelook.tar.gz', name: {NAME}",
        }
        project.write("packages.yml", f"packages: [{{{entry[how]}}}]")
        dbt = Path(sys.executable).with_name("dbt")
        subprocess.run([dbt, "deps"], cwd=project.root, env=os.environ | {"DBT_PACKAGE_HUB_URL": url}, check=True)
    return project


def add_own_incremental_model(project):
    """Follow the manual's page on putting by_day() on a model of the installing project."""
    [model] = re.findall(r"```sql\n(.*?)```", (ROOT / "docs/using-as-a-package.md").read_text(), re.DOTALL)
    project.write("models/purchases.sql", model)
