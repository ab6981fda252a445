"""Gives DuckDB a text file in the one form that it reads: uncompressed UTF-8."""

import gzip
from pathlib import Path

import chardet

from scripts.errors import UserError
from scripts.load.files import Workspace

# Exports shrink to between a third and a twentieth of their size.
UNZIP_LIMIT_RATIO, UNZIP_LIMIT_MB = 50, 100
# Only these can be told for certain. In a table of ids and names, the others look alike.
_UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32"]
_CHUNK = 1 << 20


class NotTextError(UserError):
    """A file that is not text in its encoding."""


def check_encoding(encoding: str) -> None:
    try:
        _encoding_of(b"id", encoding)
    except ValueError as error:
        raise UserError(f"{encoding!r} is not a known encoding. Name one such as cp1252, cp1250 or gbk.") from error


def first_bytes(path: Path, count: int = 4096) -> bytes:
    with path.open("rb") as file:
        return file.read(count)


def unzipped(path: Path, copy: Path, name: str) -> Path:
    """The file itself, or a copy if it is gzipped."""
    if not first_bytes(path).startswith(b"\x1f\x8b"):
        return path
    limit = max(path.stat().st_size * UNZIP_LIMIT_RATIO, UNZIP_LIMIT_MB * 10**6)
    with gzip.open(path) as packed, copy.open("wb") as plain:
        while plain.write(packed.read(_CHUNK)):
            if plain.tell() > limit:
                raise UserError(
                    f"{name} unpacks to more than {UNZIP_LIMIT_RATIO} times its size and more than {UNZIP_LIMIT_MB} "
                    "MB, the limit for a gzip file. If it is sound, unpack it yourself."
                )
    return copy


def as_utf8(space: Workspace, path: Path, name: str) -> Path:
    """A copy of the file, with no byte order mark."""
    # Most encodings take any bytes. So a named one is used only if the whole file shows that it is not Unicode.
    encoding = _encoding_of(first_bytes(path, -1 if space.encoding else _CHUNK), space.encoding)
    copy = space.new_path()
    try:
        with path.open(encoding=encoding, newline="") as old, copy.open("w", encoding="utf-8", newline="") as new:
            while text := old.read(_CHUNK):
                if "\0" in text:
                    raise NotTextError(f"{name} holds zero bytes, as a broken download does. Fetch or export it again.")
                new.write(text)
    except UnicodeError as error:
        raise NotTextError(
            f"{name} is not {encoding} text throughout. Save it as UTF-8, or name its encoding, as in "
            "`make load FROM=dir ENCODING=cp1252` (Western Windows; cp1250 is Central European). "
            "If it is cut off or mixes encodings, export it again."
        ) from error
    if encoding not in _UNICODE:
        space.note(f"Read as {encoding}", name)
    return copy


def _encoding_of(data: bytes, named: str) -> str:
    other = named or "utf-8"
    allowed, size = [*_UNICODE, other], len(data) + 1
    found = chardet.detect(data, max_bytes=size, include_encodings=allowed, no_match_encoding=other, compat_names=False)
    return found["encoding"] or other
