"""Versioned JSON files that survive a crash, and are never overwritten when unreadable."""

import glob
import json
import os
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any, Generic, TypeVar

T = TypeVar("T")
FilePath = str | os.PathLike[str]

MEGABYTE = 1 << 20
ABANDONED_SECONDS = 3600


class StorageError(ValueError):
    """A file cannot be read or written. The message names the file, the cause and the cure."""

    @property
    def newer(self) -> bool:
        """Whether the file comes from a later version of the program, rather than being damaged."""
        cause = self.__cause__
        return cause.newer if isinstance(cause, StorageError) else isinstance(cause, _NewerError)


@dataclass(frozen=True)
class FileFormat(Generic[T]):
    """One kind of file: a JSON object with "format", "version" and fields of its own.

    `parse(fields, version)` turns the fields, their names in lower case, into a value, and raises
    ValueError to say what is wrong with them. `limit` is the largest size, in bytes.
    """

    name: str
    version: int
    parse: Callable[[dict[str, Any], int], T]
    limit: int = 16 * MEGABYTE

    def read(self, path: FilePath) -> T | None:
        """Return what the file holds, or None if there is no file. Raises StorageError."""
        path = Path(path)
        try:
            if path.stat().st_size > self.limit:
                raise ValueError(f"it is larger than the limit of {self.limit:,} bytes")
            return self._decode(path.read_text(encoding="utf-8-sig"))
        except FileNotFoundError:
            return None
        except (OSError, ValueError, RecursionError) as error:
            cure = "" if isinstance(error, _NewerError) else " Repair the file or remove it."
            raise StorageError(f"Cannot read {path}: {_cause(error)}.{cure}") from error

    def write(self, path: FilePath, fields: Mapping[str, Any], *, force: bool = False) -> None:
        """Replace the file whole or not at all, creating its folder. Raises StorageError.

        A file that is there but unreadable is refused, or with `force` kept beside it as a backup.
        """
        path = Path(os.path.realpath(path))
        try:
            content = {"format": self.name, "version": self.version, **fields}
            text = json.dumps(content, indent=2, ensure_ascii=False) + "\n"
            data = text.encode("utf-8", "backslashreplace")  # JSON's own escape for a surrogate
            if len(data) > self.limit:
                raise ValueError(f"the data is larger than the limit of {self.limit:,} bytes")
            self._decode(text)
        except (TypeError, ValueError, RecursionError) as error:
            raise StorageError(f"Cannot write {path}: {_cause(error)}.") from error
        backup = None
        try:
            self.read(path)
        except StorageError as error:
            if not (force and path.is_file()):
                raise StorageError(f"{error} It was not overwritten.") from error
            names = (path.with_name(f"{path.name}.{number}.bak") for number in count(1))
            backup = next(name for name in names if not name.exists())
        try:
            _replace(path, data, backup)
        except OSError as error:
            raise StorageError(f"Cannot write {path}: {_cause(error)}.") from error

    def _decode(self, text: str) -> T:
        if not text.strip():
            raise ValueError("it is empty")
        content = json.loads(text, object_pairs_hook=unique_fields)
        pairs = content.items() if isinstance(content, dict) else ()
        fields = unique_fields((name.strip().lower(), value) for name, value in pairs)
        if str(fields.pop("format", "")).strip().lower() != self.name.lower():
            raise ValueError(f'it does not say "format": "{self.name}"')
        version = fields.pop("version", None)
        if type(version) is not int or version < 1:
            raise ValueError(f'its "version" must be a whole number, such as {self.version}')
        if version > self.version:
            raise _NewerError(
                f"it has version {version}, newer than this program's {self.version}. "
                "Update the program"
            )
        return self.parse(fields, version)


class _NewerError(ValueError):
    pass


def unique_fields(pairs: Iterable[tuple[str, T]]) -> dict[str, T]:
    """Return the pairs as a dict, or raise ValueError for a name that comes twice."""
    fields: dict[str, T] = {}
    for name, value in pairs:
        if name in fields:
            raise ValueError(f"{name[:80]!r} appears twice")
        fields[name] = value
    return fields


def _replace(path: Path, data: bytes, backup: Path | None) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if backup:
            path.rename(backup)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    _sweep_drafts(path)


def _sweep_drafts(path: Path) -> None:
    """Remove what killed programs left. A recent draft may be that of a program that still runs."""
    with suppress(OSError):
        for draft in path.parent.glob(f".{glob.escape(path.name)}.{'[0-9a-f]' * 8}.tmp"):
            if draft.stat().st_mtime < time.time() - ABANDONED_SECONDS:
                draft.unlink()


def _cause(error: Exception) -> str:
    if isinstance(error, json.JSONDecodeError):
        return f"it is damaged at line {error.lineno}, column {error.colno} ({error.msg})"
    if isinstance(error, UnicodeDecodeError):
        return "it is not UTF-8 text"
    if isinstance(error, RecursionError):
        return "it is nested too deeply"
    if isinstance(error, OSError):
        return error.strerror or str(error)
    return str(error).rstrip(".")
