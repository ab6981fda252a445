"""Installs the emulator and the analyzer in .bq/."""

from integration_tests.environment import Environment, Unavailable
from scripts.profile import PROJECT_ROOT

__all__ = ["Unavailable", "install"]

install = Environment(
    tool="The BigQuery emulator",
    home=PROJECT_ROOT / ".bq",
    pins=PROJECT_ROOT / "requirements" / "emulator.txt",
    platforms=("Darwin arm64", "Darwin x86_64", "Linux aarch64", "Linux x86_64"),
).install
