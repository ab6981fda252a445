"""Installs a tool in an environment of its own, apart from .venv, on Python 3.13."""

import os
import platform
import shutil
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock
from uv import find_uv_bin

from scripts.errors import UserError

PYTHON_VERSION = "3.13"
CONDA_FORGE = ("--override-channels", "--channel", "conda-forge")


class Unavailable(UserError):
    """A tool cannot run on this machine."""


@dataclass(frozen=True)
class Environment:
    """A tool, the folder that it is installed in, its pinned requirements and the machines that it runs on."""

    tool: str
    home: Path
    pins: Path
    platforms: tuple[str, ...]
    wheels_only: bool = False

    def check_platform(self) -> None:
        if (machine := f"{platform.system()} {platform.machine()}") not in self.platforms:
            raise Unavailable(f"{self.tool} does not run on {machine}, only on {', '.join(self.platforms)}.")

    def install(self) -> Path:
        """The environment's Python, after installing whatever is missing or no longer as pinned."""
        self.check_platform()
        environment = self.home / "env"
        python, installed = environment / "bin" / "python", environment / "installed.txt"
        self.home.mkdir(exist_ok=True)
        with FileLock(self.home / "install.lock"):
            if not (python.exists() and installed.exists() and installed.read_bytes() == self.pins.read_bytes()):
                self._uv("venv", "--clear", "--no-project", "--python", self._find_python(), environment)
                options = ["--compile-bytecode", "--no-deps", *(["--only-binary", ":all:"] if self.wheels_only else [])]
                self._uv("pip", "install", *options, "--python", python, "--requirements", self.pins)
                shutil.copy(self.pins, installed)
        return python

    def _find_python(self) -> str:
        """A Python 3.13. One is fetched only if none is installed."""
        for candidate in _candidates(conda=self.home / "python"):
            if candidate and _output(candidate, "--version").startswith(f"Python {PYTHON_VERSION}."):
                return candidate
        raise Unavailable(f"{self.tool} needs Python {PYTHON_VERSION}, and none was found or could be fetched.")

    def _uv(self, *arguments: str | os.PathLike[str]) -> None:
        done = subprocess.run([find_uv_bin(), "--quiet", *arguments], capture_output=True, text=True)
        if done.returncode:
            raise UserError(f"{self.tool} cannot be installed in {self.home}:\n{done.stderr}")


def _candidates(conda: Path) -> Iterator[str]:
    find = (find_uv_bin(), "python", "find", "--no-project", "--no-python-downloads")
    yield sys.executable
    yield _output(*find, PYTHON_VERSION)
    yield from _output("pyenv", "whence", "--path", f"python{PYTHON_VERSION}").splitlines()

    yield str(conda / "bin" / "python")
    _output("micromamba", "create", "--yes", "--prefix", str(conda), *CONDA_FORGE, f"python={PYTHON_VERSION}")
    yield str(conda / "bin" / "python")

    _output(find_uv_bin(), "python", "install", "--no-bin", PYTHON_VERSION)
    yield _output(*find, "--managed-python", PYTHON_VERSION)


def _output(program: str, *arguments: str) -> str:
    """What a program prints, or nothing if it is missing or fails."""
    if not shutil.which(program):
        return ""
    done = subprocess.run([program, *arguments], capture_output=True, text=True)
    return "" if done.returncode else done.stdout.strip()
