"""A theme: checked, merged data that says how every role looks."""

from __future__ import annotations

import warnings
from collections.abc import Mapping
from functools import cache
from os import PathLike
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from zui.base.pixels import RGBA
from zui.theme import dark
from zui.theme.colors import to_color
from zui.theme.values import Table, ThemeError, to_number

if TYPE_CHECKING:
    from zui.theme.files import Files
    from zui.theme.loading import Recipe

BUILT_IN = ("dark", "flat", "light", "contrast", "pixel", "fantasy")


class Theme:
    """How a UI looks. Build one from a mapping shaped like a theme file, or with `Theme.load`.

    A theme never changes. It extends `dark` unless `extends` names another.
    """

    name: str
    palette: Mapping[str, RGBA]
    metrics: Mapping[str, float]
    tables: Table  # every section and role, merged with those of the themes that it extends
    _recipe: Recipe
    _files: tuple[Files, ...] = ()  # its own, and those of the themes that it extends
    _complaint = ""

    def __init__(self, data: Mapping[str, Any] | None = None) -> None:
        from zui.theme.loading import Recipe

        Recipe({} if data is None else data).fill(self)

    @staticmethod
    def load(source: ThemeSource | None = None) -> Theme:
        """Return the theme for a built-in name, the path of a TOML file, a mapping or a Theme."""
        if source is None or source == "dark":
            return _dark()
        if isinstance(source, Theme):
            return source
        from zui.theme.loading import load

        return Theme(source) if isinstance(source, Mapping) else load(source)

    def extend(self, data: Mapping[str, Any]) -> Theme:
        """Return this theme with `data` laid over it."""
        from zui.theme.loading import Recipe

        return Recipe(data, self).make()

    def reloaded(self) -> Theme:
        """Return this theme as its files now stand, which is itself if none has changed.

        After a bad edit it warns, once for each mistake, and returns itself.
        """
        try:
            return self._rebuilt()
        except ThemeError as error:
            if str(error) != self._complaint:
                self._complaint = str(error)
                warnings.warn(f"{error}\nThe last good theme stays in use.", stacklevel=2)
            return self

    def is_stale(self) -> bool:
        """Tell whether one of the theme's files has changed since it was read."""
        return any(files.changed() for files in self._files)

    def __repr__(self) -> str:
        return f"<Theme {self.name!r}>"

    def _rebuilt(self) -> Theme:
        return self._recipe.make_again() if self.is_stale() else self


ThemeSource = Theme | str | PathLike[str] | Mapping[str, Any]


@cache
def _dark() -> Theme:
    palette: dict[str, RGBA] = {}
    metrics: dict[str, float] = {}
    for name, value in dark.PALETTE.items():
        palette[name] = to_color(value, palette)
    for name, value in dark.METRICS.items():
        metrics[name] = to_number(value, metrics)
    theme = Theme.__new__(Theme)
    theme.name, theme.tables = "dark", MappingProxyType(dark.TABLES)
    theme.palette, theme.metrics = MappingProxyType(palette), MappingProxyType(metrics)
    return theme
