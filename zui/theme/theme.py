"""A theme: checked, merged data that says how every role looks."""

from __future__ import annotations

import os
import warnings
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import Any

from zui.base.pixels import RGBA
from zui.base.spelling import hint
from zui.theme.adjustments import (
    LARGEST_BODY,
    adjusted,
    body_size,
    scale_label_styles,
    window_color,
)
from zui.theme.cascade import merged, with_inherited
from zui.theme.colors import contrast, to_color
from zui.theme.definitions import Definitions, refuse_misspelt
from zui.theme.files import BUILT_IN_FOLDER, Stamp, read_toml, stamp
from zui.theme.reader import TableReader, sub_tables
from zui.theme.sounds import read_sounds
from zui.theme.values import (
    NO_VARIABLES,
    SECTIONS,
    Table,
    ThemeError,
    Variables,
    canonical,
    number,
    snapshot,
    to_number,
)

BUILT_IN = ("dark", "flat", "light", "contrast", "pixel", "fantasy")
LONGEST_CHAIN = 16

_METRIC_RANGES = {
    "ease": number(0, 2),
    "disabled": number(0, 1),
    "pixel": number(0, 16),
    "font_size": number(1, LARGEST_BODY),
}


class Theme:
    """How a UI looks. Build one from a mapping shaped like a theme file, or with `Theme.load`.

    A theme never changes. It extends `dark` unless `extends` names another.
    """

    name: str
    palette: Mapping[str, RGBA]
    metrics: Mapping[str, float]
    tables: Table  # every section and role, merged with those of the themes that it extends
    _last_warning = ""

    def __init__(self, data: Mapping[str, Any] | None = None) -> None:
        self._build({} if data is None else data, TableReader("theme"), None, ())

    @staticmethod
    def load(source: ThemeSource | None = None) -> Theme:
        """Return the theme for a built-in name, the path of a TOML file, a mapping or a Theme."""
        if isinstance(source, Mapping):
            return Theme(source)
        reader = TableReader("theme")
        with reader.at(""):
            return _find("dark" if source is None else source, reader, ())

    def extend(self, data: Mapping[str, Any]) -> Theme:
        """Return this theme with `data` laid over it."""
        return Theme.__new__(Theme)._build(data, TableReader("theme"), self, ())

    def reloaded(self) -> Theme:
        """Return this theme as its files now stand, which is itself if none has changed.

        After a bad edit it warns, once for each mistake, and returns itself.
        """
        try:
            return self._rebuilt()
        except ThemeError as error:
            if str(error) != self._last_warning:
                self._last_warning = str(error)
                warnings.warn(f"{error}\nThe last good theme stays in use.", stacklevel=2)
            return self

    def is_stale(self) -> bool:
        """Tell whether one of the theme's files has changed since it was read."""
        return any(stamp(path) != seen for path, seen in self._stamps.items())

    def __repr__(self) -> str:
        return f"<Theme {self.name!r}>"

    def _rebuilt(self) -> Theme:
        if not self.is_stale():
            return self
        if self._path:
            return _from_file(self._path, ())
        assert self._parent  # only `dark` has none, and it is never stale
        reader = TableReader("theme", self._folder)
        return Theme.__new__(Theme)._build(self._data, reader, self._parent._rebuilt(), ())

    def _build(
        self, data: Any, reader: TableReader, parent: Theme | None, chain: tuple[Path, ...]
    ) -> Theme:
        """Fill in a new theme. `chain` holds the files that led to it, and its own last."""
        written, data = data, reader.entries(data, "")
        has_base = parent is not None or "extends" in data
        extends = data.pop("extends", parent or "dark")
        with reader.at("extends"):
            is_root = chain[-1:] == (_built_in_path("dark"),)
            parent = None if is_root else _find(extends, reader, chain)
        self._data, self._parent, self._folder = data, parent, reader.files.folder.absolute()
        self._path: Path | None = chain[-1] if chain else None
        self.name = str(data.get("name", self._path.stem if self._path else "custom"))
        inherited = parent.tables if parent else {}
        own = self._read_names(data, inherited, reader)
        own |= self._read_tables(data, reader)
        if not has_base and _needs_dark_text(window_color(own, self.palette)):
            return self._build(written, reader, _built_in("light"), chain)
        if size := body_size(own, Variables(self.palette, self.metrics)):
            metrics = own["metrics"] | {"font_size": size}
            own |= self._read_names(data | {"metrics": metrics}, inherited, reader)
            own["default"]["font_size"] = "font_size"
        scale_label_styles(own, Variables(self.palette, self.metrics))
        self.tables = MappingProxyType(merged(adjusted(inherited, own), own))
        for key, like in reader.likes:
            with reader.at(key):
                with_inherited(self.tables, [{"like": like}])
        self._stamps: dict[Path, Stamp] = (parent._stamps if parent else {}) | reader.files.stamps
        return self

    def _read_names(self, data: Table, inherited: Table, reader: TableReader) -> dict[str, Any]:
        own, full = {}, {}
        for section in ("palette", "metrics"):
            entries = reader.entries(data.get(section, {}), section)
            own[section] = {name: snapshot(value) for name, value in entries.items()}
            if inherited:
                refuse_misspelt(section, own[section], inherited[section], reader)
            full[section] = inherited.get(section, {}) | own[section]
        palette = Definitions("palette", full["palette"], to_color, reader)
        metrics = Definitions("metrics", full["metrics"], to_number, reader)
        self.palette = MappingProxyType(dict(palette))
        self.metrics = MappingProxyType(dict(metrics))
        for name in inherited.get("metrics", ()):
            with reader.at(f"metrics.{name}"):
                _METRIC_RANGES.get(name, number(0, 1000))(self.metrics[name], NO_VARIABLES)
        return own

    def _read_tables(self, data: Table, reader: TableReader) -> dict[str, Any]:
        scope = Variables(self.palette, self.metrics)
        roles = _built_in("dark").tables if self._parent else data
        reader.fonts = self._parent.tables["fonts"] if self._parent else {}
        own = {"fonts": reader.named(data.get("fonts", {}), "fonts", scope)}
        reader.fonts = {**reader.fonts, **own["fonts"]}
        for key, value in data.items():
            if key in ("styles", "custom"):
                own[key] = reader.roles(value, key, scope)
            elif key == "sounds":
                own[key] = read_sounds(value, reader)
            elif key == "cursors":
                own[key] = reader.named(value, key, scope)
            elif key in SECTIONS:
                continue
            elif key in roles:
                parts = _parts(roles, key) if self._parent else None
                own[key] = reader.role(value, key, scope, parts)
            elif key in self.palette or key in self.metrics:
                section = "palette" if key in self.palette else "metrics"
                raise reader.error(key, f"This belongs under [{section}].")
            else:
                custom = f"A role that themes do not know goes under [custom.{key}]."
                raise reader.error(key, f"Unknown table. {hint(key, {*roles, *SECTIONS})} {custom}")
        return own


ThemeSource = Theme | str | os.PathLike[str] | Mapping[str, Any]


def _parts(roles: Table, role: str) -> set[str]:
    like = roles[role].get("like")
    return sub_tables(roles[role]) | (_parts(roles, like.split()[0]) if like else set())


def _find(source: Any, reader: TableReader, chain: tuple[Path, ...]) -> Theme:
    if isinstance(source, Theme):
        return source
    if isinstance(source, str):
        if canonical(source) in BUILT_IN:
            return _built_in(canonical(source))
        if not Path(source).suffix and not (reader.files.folder / source).is_file():
            known = hint(canonical(source), BUILT_IN)
            raise ValueError(f"Unknown theme {source!r:.80}. {known} Or give a .toml file's path.")
    path = reader.files.find(source)
    if any(path.samefile(other) for other in chain):
        names = " -> ".join(file.name for file in (*chain, path))
        raise ValueError(f"Themes extend each other: {names}. Make one extend a built-in theme.")
    if len(chain) >= LONGEST_CHAIN:
        raise ValueError(f"A chain of themes holds at most {LONGEST_CHAIN} files.")
    return _from_file(path, chain)


def _from_file(path: Path, chain: tuple[Path, ...]) -> Theme:
    reader = TableReader(str(path), path.parent)
    with reader.at(""):
        data = read_toml(reader.files.find(path))
    return Theme.__new__(Theme)._build(data, reader, None, (*chain, path))


def _built_in_path(name: str) -> Path:
    return BUILT_IN_FOLDER / f"{name}.toml"


@cache
def _built_in(name: str) -> Theme:
    return _from_file(_built_in_path(name), ())


def _needs_dark_text(paper: RGBA | None) -> bool:
    """Return whether `light` has the more legible text on a colour, rather than `dark`."""
    if paper is None:
        return False
    dark, light = (_built_in(name).palette["text"] for name in ("dark", "light"))
    return contrast(light, paper) > contrast(dark, paper)
