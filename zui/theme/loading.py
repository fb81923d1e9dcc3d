"""Makes a theme from a file or a mapping: checks it, and lays it over the one that it extends."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import Any

from zui.base.pixels import RGBA
from zui.base.spelling import hint
from zui.theme.cascade import merged, with_likeness
from zui.theme.colors import contrast, over, to_color
from zui.theme.files import BUILT_IN_FOLDER, read_toml
from zui.theme.names import Definitions, refuse_misspelt
from zui.theme.skins import ground
from zui.theme.tables import TableReader, sub_tables
from zui.theme.theme import BUILT_IN, Theme
from zui.theme.tunes import read_sounds
from zui.theme.values import SECTIONS, Scope, Table, number, spelled, to_number

LONGEST_CHAIN = 16

_METRIC_RANGES = {
    "ease": number(0, 2),
    "disabled": number(0, 1),
    "pixel": number(0, 16),
    "font_size": number(1, 200),
}


class Recipe:
    """What one theme is made from. `chain` holds the files that led to it, and its own last."""

    def __init__(
        self,
        data: Any,
        parent: Theme | None = None,
        reader: TableReader | None = None,
        chain: tuple[Path, ...] = (),
    ) -> None:
        self._reader = reader = reader or TableReader("theme")
        self._path = chain[-1] if chain else None
        self._folder = reader.files.folder.absolute()
        self._data = reader.entries(data, "")
        self._has_base = parent is not None or "extends" in self._data
        with reader.at("extends"):
            self._parent = _find(self._data.pop("extends", parent or "dark"), reader, chain)

    def make(self) -> Theme:
        """Return the theme."""
        theme = Theme.__new__(Theme)
        self.fill(theme)
        return theme

    def make_again(self) -> Theme:
        """Return the theme as its files now stand."""
        if self._path:
            return _from_file(self._path, ())
        return Recipe(
            self._data, self._parent._rebuilt(), TableReader("theme", self._folder)
        ).make()

    def fill(self, theme: Theme) -> None:
        """Give a new theme its contents."""
        reader = self._reader
        own = self._read_names(theme) | self._read_tables(theme)
        if not self._has_base and _needs_dark_text(own, theme.palette):
            self._parent = _built_in("light")
            own = self._read_names(theme) | self._read_tables(theme)
        theme.name = str(self._data.get("name", self._path.stem if self._path else "custom"))
        theme.tables = MappingProxyType(merged(_framed(self._parent.tables, own), own))
        for key, like in reader.likes:
            with reader.at(key):
                with_likeness(theme.tables, [{"like": like}])
        theme._recipe = self
        theme._files = self._parent._files + ((reader.files,) if reader.files.stamps else ())

    def _read_names(self, theme: Theme) -> dict[str, Any]:
        reader, inherited = self._reader, self._parent.tables
        own, full = {}, {}
        for section in ("palette", "metrics"):
            own[section] = reader.entries(self._data.get(section, {}), section)
            refuse_misspelt(section, own[section], inherited[section], reader)
            full[section] = inherited[section] | own[section]
        palette = Definitions("palette", full["palette"], to_color, reader)
        metrics = Definitions("metrics", full["metrics"], to_number, reader)
        theme.palette = MappingProxyType(dict(palette))
        theme.metrics = MappingProxyType(dict(metrics))
        for name in inherited["metrics"]:
            with reader.at(f"metrics.{name}"):
                _METRIC_RANGES.get(name, number(0, 1000))(theme.metrics[name], Scope({}, {}))
        return own

    def _read_tables(self, theme: Theme) -> dict[str, Any]:
        reader, scope = self._reader, Scope(theme.palette, theme.metrics)
        roles = _built_in("dark").tables
        own = {}
        for key, value in self._data.items():
            if key in ("styles", "custom"):
                own[key] = reader.roles(value, key, scope)
            elif key == "sounds":
                own[key] = read_sounds(value, reader)
            elif key in SECTIONS:
                continue
            elif key in roles:
                own[key] = reader.role(value, key, scope, _parts(roles, key))
            elif key in theme.palette or key in theme.metrics:
                section = "palette" if key in theme.palette else "metrics"
                raise reader.error(key, f"This belongs under [{section}].")
            else:
                custom = f"A role that themes do not know goes under [custom.{key}]."
                raise reader.error(key, f"Unknown table. {hint(key, {*roles, *SECTIONS})} {custom}")
        return own


def load(source: Any) -> Theme:
    """Return the theme with a built-in name, or in a file."""
    reader = TableReader("theme")
    with reader.at(""):
        return _find(source, reader, ())


def _parts(roles: Table, role: str) -> set[str]:
    like = roles[role].get("like")
    return sub_tables(roles[role]) | (_parts(roles, like.split()[0]) if like else set())


def _find(source: Any, reader: TableReader, chain: tuple[Path, ...]) -> Theme:
    if isinstance(source, Theme):
        return source
    if isinstance(source, str):
        if spelled(source) in BUILT_IN:
            return _built_in(spelled(source))
        if not Path(source).suffix and not (reader.files.folder / source).is_file():
            known = hint(spelled(source), BUILT_IN)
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
    return Recipe(data, None, reader, (*chain, path)).make()


@cache
def _built_in(name: str) -> Theme:
    return Theme.load() if name == "dark" else _from_file(BUILT_IN_FOLDER / f"{name}.toml", ())


def _framed(inherited: Table, own: Table) -> Table:
    """Return `inherited` without the title bar that would hide the top of a new window picture."""
    if own.get("window", {}).get("image") is None or "caption" not in inherited:
        return inherited
    if own.get("caption", {}).keys() & {"fill", "image"}:
        return inherited
    bare = dict.fromkeys(("fill", "border", "highlight", "lowlight", "rim", "text_shadow"), "none")
    return merged(
        inherited, {"caption": bare | {"image": None, "gradient": "fill", "text": "text"}}
    )


def _needs_dark_text(own: Table, palette: Mapping[str, RGBA]) -> bool:
    """Return whether a theme's windows are pictures that `light` suits better than `dark`."""
    window = own.get("window", {})
    if window.get("image") is None or "fill" in window:
        return False
    paper = over(palette["surface"], ground({"image": window["image"]}))
    dark, light = (_built_in(name).palette["text"] for name in ("dark", "light"))
    return contrast(light, paper) > contrast(dark, paper)
