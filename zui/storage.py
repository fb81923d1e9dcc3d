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

from zui.base import browser, platform
from zui.base.files import FilePath
from zui.storage_values import UnknownTagError, pack, unpack

T = TypeVar("T")

MEGABYTE = 1 << 20
ABANDONED_SECONDS = 3600
RETRY_SECONDS = (0.005, 0.015, 0.04, 0.08, 0.16)
PACKED = "$fields"  # holds all the fields, in a file where plain JSON would change one
HEADER = ("format", "version", PACKED)

if platform.in_browser():
    browser.restore_files()


class StorageError(ValueError):
    """A file cannot be read or written. The message names the file, the cause and the cure."""

    def __init__(self, *message: object, newer: bool = False, unreadable: bool = False) -> None:
        super().__init__(*message)
        self.newer = newer
        """Whether the file comes from a later version of the program, rather than being damaged."""
        self.unreadable = unreadable
        """Whether the system refused access, as to a locked file. The file may well be sound."""


@dataclass(frozen=True)
class FileFormat(Generic[T]):
    """One kind of file: a JSON object with "format", "version" and fields of its own.

    `parse(fields, version)` turns the fields into a value, and raises ValueError to say what is
    wrong with them. It finds a field by its name in any letter case. `limit` is the largest size,
    in bytes.
    """

    name: str
    version: int
    parse: Callable[[dict[str, Any], int], T]
    limit: int = 16 * MEGABYTE

    def read(self, path: FilePath) -> T | None:
        """Return what the file holds, or None if there is no file. Raises StorageError."""
        path = Path(path)
        try:
            data = _retried(lambda: _contents(path, self.limit))
            return None if data is None else self._decode(data)
        except (OSError, ValueError, RecursionError) as error:
            raise _failure(f"Cannot read {path}: {_cause(error)}. {_cure(error)}", error) from error

    def write(self, path: FilePath, fields: Mapping[str, Any], *, force: bool = False) -> None:
        """Replace the file whole or not at all, creating its folder. Raises StorageError.

        A value that would not be read back equal is refused. So is replacing a damaged or newer
        file, unless `force` is set, which keeps that file as a backup.
        """
        try:
            data = self._encode(dict(fields))
            self._decode(data)
        except (TypeError, ValueError, RecursionError) as error:
            raise StorageError(f"Cannot write {path}: {_cause(error)}.") from error
        backup, target = None, Path(os.path.realpath(path))
        try:
            self.read(path)
        except StorageError as error:
            if error.unreadable or not force:
                raise _failure(f"{error} It was not overwritten.", error) from error
            names = (target.with_name(f"{target.name}.{number}.bak") for number in count(1))
            backup = next(name for name in names if not name.exists())
        try:
            _replace(target, data, backup)
        except OSError as error:
            raise _failure(f"Cannot write {path}: {_cause(error)}.", error) from error

    def delete(self, path: FilePath) -> None:
        """Remove the file, if there is one. Raises StorageError."""
        try:
            if platform.in_browser():
                browser.keep_file(Path(path).resolve(), None)
            _retried(lambda: Path(path).unlink(missing_ok=True))
        except OSError as error:
            raise _failure(f"Cannot delete {path}: {_cause(error)}.", error) from error

    def _encode(self, fields: dict[str, Any]) -> bytes:
        packed = pack(fields)
        if packed != fields or any(name in HEADER or name != _folded(name) for name in packed):
            packed = {PACKED: packed}
        content = {"format": self.name, "version": self.version, **packed}
        text = json.dumps(content, indent=2, ensure_ascii=False) + "\n"
        data = text.encode("utf-8", "backslashreplace")  # JSON's own escape for a surrogate
        if len(data) > self.limit:
            raise ValueError(f"the data is larger than the limit of {self.limit:,} bytes")
        return data

    def _decode(self, data: bytes) -> T:
        if not (text := data.decode("utf-8-sig")).strip():
            raise ValueError("it is empty")
        content = json.loads(text, object_pairs_hook=unique_fields)
        pairs = content.items() if isinstance(content, dict) else ()
        fields = unique_fields((_folded(name), value) for name, value in pairs)
        if _folded(str(fields.pop("format", ""))) != _folded(self.name):
            raise ValueError(f'it does not say "format": "{self.name}"')
        version = fields.pop("version", None)
        if type(version) is not int or version < 1:
            raise ValueError(f'its "version" must be a whole number, such as {self.version}')
        if version > self.version:
            cause = f"it has version {version}, newer than this program's {self.version}"
            raise StorageError(cause, newer=True)
        try:
            if isinstance(fields.get(PACKED), dict):
                fields |= unpack(fields.pop(PACKED))
            return self.parse(_Fields(fields), version)
        except UnknownTagError as error:
            raise StorageError(f"it holds a {error!s:.40} of a newer zui", newer=True) from error
        except Exception as error:  # whatever went wrong, this file is there and was read
            raise StorageError(_objection(error), newer=_is_newer(error)) from error


class _Fields(dict[str, Any]):
    """A dict that also finds a name in another letter case."""

    def __getitem__(self, name: str) -> Any:
        return super().__getitem__(self._stored(name))

    def __delitem__(self, name: str) -> None:
        super().__delitem__(self._stored(name))

    def __contains__(self, name: object) -> bool:
        return super().__contains__(self._stored(name))

    def get(self, name: str, default: Any = None, /) -> Any:
        return super().get(self._stored(name), default)

    def pop(self, name: str, /, *default: Any) -> Any:
        return super().pop(self._stored(name), *default)

    def setdefault(self, name: str, default: Any = None, /) -> Any:
        return super().setdefault(self._stored(name), default)

    def _stored(self, name: Any) -> Any:
        if super().__contains__(name) or not isinstance(name, str):
            return name
        return next((each for each in self if _folded(str(each)) == _folded(name)), name)


def unique_fields(pairs: Iterable[tuple[str, T]]) -> dict[str, T]:
    """Return the pairs as a dict, or raise ValueError for a name that comes twice."""
    fields: dict[str, T] = {}
    for name, value in pairs:
        if name in fields:
            raise ValueError(f"{name[:80]!r} appears twice")
        fields[name] = value
    return fields


def _folded(name: str) -> str:
    return name.strip().lower()


def _retried(attempt: Callable[[], T]) -> T:
    """On Windows, a virus scanner or a sync client locks a file for a moment after each change."""
    for seconds in RETRY_SECONDS:
        with suppress(PermissionError):
            return attempt()
        time.sleep(seconds)
    return attempt()


def _contents(path: Path, limit: int) -> bytes | None:
    if platform.in_browser():
        browser.restore_files(path.resolve())  # another tab may have written it
    try:
        if path.stat().st_size > limit:
            raise ValueError(f"it is larger than the limit of {limit:,} bytes")
        return path.read_bytes()
    except FileNotFoundError:
        if path.is_symlink() and not path.resolve().parent.exists():  # on a drive that is away
            raise
        return None


def _replace(path: Path, data: bytes, backup: Path | None) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if platform.in_browser():  # first, so that the file stays as it was if storage is full
        if backup:
            browser.keep_file(backup, path.read_bytes())
        browser.keep_file(path, data)
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if backup:
            _retried(lambda: path.rename(backup))
        _retried(lambda: draft.replace(path))
    finally:
        with suppress(OSError):
            if backup and not path.exists():
                backup.rename(path)
            draft.unlink(missing_ok=True)
    _sweep_drafts(path)


def _sweep_drafts(path: Path) -> None:
    """Remove what killed programs left. A recent draft may be that of a program that still runs."""
    with suppress(OSError):
        for draft in path.parent.glob(f".{glob.escape(path.name)}.{'[0-9a-f]' * 8}.tmp"):
            if draft.stat().st_mtime < time.time() - ABANDONED_SECONDS:
                draft.unlink()


def _failure(message: str, cause: Exception) -> StorageError:
    refused = cause.unreadable if isinstance(cause, StorageError) else isinstance(cause, OSError)
    return StorageError(message, newer=_is_newer(cause), unreadable=refused)


def _is_newer(error: Exception) -> bool:
    return isinstance(error, StorageError) and error.newer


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


def _objection(error: Exception) -> str:
    if isinstance(error, ValueError):
        return str(error)
    if isinstance(error, KeyError):
        return f"its data lacks {error}"
    return f"its data is wrong ({type(error).__name__}: {error})"


def _cure(error: Exception) -> str:
    if isinstance(error, OSError):
        return "Close any other program that uses it, check its permissions, and try again."
    return "Update the program." if _is_newer(error) else "Repair it or remove it."
