"""Load a folder of data files into the source tables, all or nothing."""

import argparse
import sys
from pathlib import Path

from scripts.errors import UserError, exit_status
from scripts.load.folder import read_folder
from scripts.load.slices import signs_of_a_slice
from scripts.load.summary import summary_lines
from scripts.load.text import check_encoding
from scripts.manifest import read_project
from scripts.warehouse import connect, policy


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m scripts.load", description=__doc__)
    parser.add_argument("folder", metavar="DIR", help="the folder that holds the files")
    parser.add_argument("--encoding", default="", help="that of the text files that are not Unicode, such as cp1250")
    arguments = parser.parse_args(argv)
    return exit_status(lambda: _load(arguments.folder, arguments.encoding))


def _load(name: str, encoding: str) -> None:
    folder = Path(name).expanduser()
    if not name or not folder.is_dir():
        raise UserError(f"{name!r} is not a folder. Name the one that holds your files: make load FROM=dir")
    check_encoding(encoding)
    project = read_project()
    destination = connect(project)
    with read_folder(folder, project.sources.values(), encoding) as read:
        files = read.files
        sources = [source for source in project.sources.values() if not files.keys().isdisjoint(source.tables)]
        read.progress("Running dbt's reference tests")
        signs = signs_of_a_slice(project, sources, files, read.space.new_path())
        read.progress("Writing to the warehouse")
        with destination as warehouse:
            outcome = policy.install_own_data(warehouse, sources, files)
    # A file's name may have letters that the terminal's encoding lacks.
    summary = "\n".join(summary_lines(read, sources, signs, outcome))
    print(summary.encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding))


if __name__ == "__main__":
    sys.exit(main())
