"""Install the dbt packages: from a folder, else from the Hub, else as placeholders that switch their tests off."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import urllib.request
from collections import Counter
from pathlib import Path

PACKAGES = ("codegen", "dbt_date", "dbt_expectations", "dbt_utils")
INSTALLED = Path("dbt_packages")
WANTED, LOCK = Path("packages.yml"), Path("package-lock.yml")
# A copy of packages.yml, written last. It shows that the real packages are whole, and for which list.
RECEIPT = INSTALLED / "installed_for.yml"
HUB_TIMEOUT_SECONDS = 3
DEPS_TIMEOUT_SECONDS = 90
# The placeholders announce themselves in every build.
PLACEHOLDER_HOOK = """on-run-start: >-
  {% set message = 'COUNT checks are off, because the dbt packages are not installed. Run `make setup` where the
  dbt Hub can be reached, or with DBT_PACKAGES_FROM naming a folder that holds them.' %}
  {% if execute and flags.WHICH in ('build', 'retry', 'test') %}
  {{ exceptions.raise_compiler_error('The ' ~ target.name ~ ' target does not build without every check. ' ~ message)
  if target.name in ('ci', 'prod') else log(message, info=true) }}
  {% endif %}
"""


def local_folder() -> Path | None:
    """The folder that DBT_PACKAGES_FROM names, or the default one if it exists."""
    named = os.environ.get("DBT_PACKAGES_FROM")
    folder = Path("~/.cache/thelook/dbt_packages" if named is None else named).expanduser()
    if named == "" or (named is None and not folder.is_dir()):
        return None
    if missing := [name for name in PACKAGES if not (folder / name / "dbt_project.yml").is_file()]:
        sys.exit(f"{folder} lacks the dbt package(s) {', '.join(missing)}. Add them, or change DBT_PACKAGES_FROM.")
    return folder


def download(project: Path) -> bool:
    """Run `dbt deps` in an empty project, so that a failure leaves nothing half installed."""
    hub = os.environ.get("DBT_PACKAGE_HUB_URL", "https://hub.getdbt.com/")
    if not hub:
        return False
    for name in (WANTED, LOCK):
        shutil.copy(name, project)
    (project / "dbt_project.yml").write_text("name: packages\nflags: {send_anonymous_usage_stats: false}\n")
    try:
        # dbt retries an unreachable Hub for a long time, so ask once first.
        urllib.request.urlopen(f"{hub}api/v1/index.json", timeout=HUB_TIMEOUT_SECONDS).close()
        command = [str(Path(sys.executable).with_name("dbt")), "deps", "--quiet", "--project-dir", str(project)]
        subprocess.run(command, cwd=project, check=True, timeout=DEPS_TIMEOUT_SECONDS)
        shutil.copy(project / LOCK, LOCK)  # The same, unless packages.yml has changed.
    except (OSError, subprocess.SubprocessError) as error:
        print(f"Could not get the packages from the dbt Hub: {error}")
        return False
    return True


def install(folder: Path) -> None:
    """Replace what is installed by the packages in a folder."""
    if folder.resolve() != INSTALLED.resolve():
        shutil.rmtree(INSTALLED, ignore_errors=True)
        shutil.copytree(folder, INSTALLED, ignore=shutil.ignore_patterns(".git", "integration_tests"))
    shutil.copy(WANTED, RECEIPT)


def install_placeholders() -> None:
    """Define each package test that the project uses as a disabled test, so that none can pass without running."""
    uses: Counter[tuple[str, str]] = Counter()
    for folder in ("examples", "models", "seeds", "snapshots"):
        for path in Path(folder).rglob("*.yml"):
            uses.update(re.findall(rf"^\s*- ({'|'.join(PACKAGES)})\.(\w+)", path.read_text("utf-8"), re.MULTILINE))

    macros = dict.fromkeys(PACKAGES, "")
    for package, test in sorted(uses):
        macros[package] += (
            f"{{% test {test}(model) %}}{{% do kwargs %}}{{{{ config(enabled=false) }}}}{{% endtest %}}\n"
        )
    for package, text in macros.items():
        (INSTALLED / package / "macros").mkdir(parents=True, exist_ok=True)
        hook = PLACEHOLDER_HOOK.replace("COUNT", str(uses.total())) if package == "dbt_utils" else ""
        (INSTALLED / package / "dbt_project.yml").write_text(f"name: {package}\n{hook}")
        (INSTALLED / package / "macros" / "placeholders.sql").write_text(text)
    print(f"The dbt packages are not installed, so {uses.total()} checks are off. See docs/getting-started.md.")


def has_real_packages() -> bool:
    """Whether the packages are there, from an earlier set-up or from the user's own `dbt deps`."""
    whole = all((INSTALLED / name / "dbt_project.yml").is_file() for name in PACKAGES)
    return whole and not any(INSTALLED.glob("*/macros/placeholders.sql"))


def main() -> None:
    if has_real_packages() and RECEIPT.is_file() and RECEIPT.read_bytes() == WANTED.read_bytes():
        return
    with tempfile.TemporaryDirectory() as scratch:
        if folder := local_folder():
            install(folder)
        elif download(Path(scratch)):
            install(Path(scratch) / INSTALLED)
        elif not has_real_packages():
            shutil.rmtree(INSTALLED, ignore_errors=True)
            install_placeholders()


if __name__ == "__main__":
    main()
