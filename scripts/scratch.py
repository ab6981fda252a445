"""Temporary folders, which may hold personal data and so must not outlive a command."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import gettempdir
from uuid import uuid4

from filelock import FileLock

_PREFIX = "thelook-scratch-"


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """A new private folder. Those that killed commands left are removed first."""
    for left in Path(gettempdir()).glob(f"{_PREFIX}*/"):
        # A locked one is in use, and another user's cannot be opened.
        with suppress(OSError), _owning(left):
            pass
    folder = Path(gettempdir(), _PREFIX + uuid4().hex)
    with _owning(folder):
        folder.mkdir(mode=0o700)
        yield folder


@contextmanager
def _owning(folder: Path) -> Iterator[None]:
    """Hold the folder's lock, which the system releases if the process dies, and then remove the folder."""
    lock = folder.with_suffix(".lock")
    held = FileLock(lock, blocking=False, mode=0o600).acquire()
    try:
        with held:
            try:
                yield
            finally:
                shutil.rmtree(folder, ignore_errors=True)
    finally:
        lock.unlink(missing_ok=True)
