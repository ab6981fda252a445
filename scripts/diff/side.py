"""One side of the comparison: a copy of the project, which dbt builds in a schema of its own."""

import contextlib
import json
import shutil
import subprocess
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from scripts import ask_dbt
from scripts.diff.marts import read_marts
from scripts.errors import UserError


def check_out(commit: str, folder: Path) -> Path:
    """The project as it is in a commit, with today's packages."""
    archive = folder.with_suffix(".tar")
    done = subprocess.run(["git", "archive", f"--output={archive}", "--end-of-options", commit], capture_output=True)
    if done.returncode:
        raise UserError(f"git cannot find {commit!r}. Name a branch or commit: make diff BASE=origin/main")
    shutil.unpack_archive(archive, folder)
    shutil.copytree("dbt_packages", folder / "dbt_packages")
    shutil.copy("package-lock.yml", folder)
    return folder


class Side:
    def __init__(self, title: str, project: Path, folder: Path, output: Mapping[str, object], variables: str) -> None:
        self.title, self._project, self.folder = title, project, folder
        folder.mkdir()
        (folder / "profiles.yml").write_text(json.dumps({"diff": {"outputs": {"diff": output}}}), encoding="utf-8")
        self._arguments = [f"--profiles-dir={folder}", "--profile=diff", "--target=diff", f"--vars={variables}"]
        self._arguments += [f"--target-path={folder}"]
        self.manifest: Any = None
        self.manifest = self.dbt("parse")
        self.marts = read_marts(self.manifest)

    def dbt(self, *arguments: str, printed: list[str] | None = None) -> Any:
        with contextlib.chdir(self._project):
            try:
                return ask_dbt.invoke(*arguments, *self._arguments, manifest=self.manifest, printed=printed)
            except UserError as error:
                raise UserError(f"In {self.title}, {error}") from error

    def build(self, names: Iterable[str]) -> None:
        """Build those of the marts that this side has, from the source up, without tests."""
        selectors = [f"+{self.marts[name].selector}" for name in names if name in self.marts]
        kinds = [f"--resource-type={kind}" for kind in ("model", "seed", "snapshot")]
        results = self.dbt("build", *kinds, "--select", *selectors) if selectors else []
        if errors := [result.message for result in results if result.status == "error"]:
            raise UserError(f"{self.title} does not build:\n" + "\n".join(errors))
