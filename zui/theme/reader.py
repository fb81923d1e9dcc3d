"""Reads the nested tables of a theme: normalises spelling, opens files, and checks each key."""

import os
from collections.abc import Collection, Mapping
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

from zui.base.pixels import CLEAR
from zui.base.spelling import hint
from zui.theme.art import Art
from zui.theme.as_drawn import has_picture, mark
from zui.theme.cursors import read_cursor
from zui.theme.files import Files
from zui.theme.fonts import read_fonts
from zui.theme.values import (
    DEEPEST,
    LAYOUT,
    PROPERTIES,
    PROPERTY_OR_PART,
    STATES,
    Table,
    ThemeError,
    Variables,
    canonical,
    errors_at,
    snapshot,
)


class TableReader:
    """Reads the tables of one source, and names that source and the key in each error."""

    def __init__(self, source: str, folder: Path | None = None, role: str = "") -> None:
        """`role` is given for a source that is one role's table, as `style=` is."""
        self._role = role and f"{role}."
        self.source = source
        self.files = Files(folder or Path(os.curdir))
        self.fonts: Table = {}  # the theme's [fonts], which a `font` may name
        self.likes: list[tuple[str, str]] = []  # to check once every role is known

    def error(self, key: str, message: object) -> ThemeError:
        """Return the error for a problem at a dotted `key`."""
        return ThemeError(f"{self._place(key)}: {message}")

    def at(self, key: str) -> AbstractContextManager[None]:
        """Re-raise errors from the block as a ThemeError that names `key`."""
        return errors_at(self._place(key))

    def entries(self, table: Any, key: str) -> dict[str, Any]:
        """Return a table's entries under their canonical names."""
        if not isinstance(table, Mapping):
            raise self.error(key, f"Expected a table such as [{key}], not {table!r:.80}.")
        entries = {canonical(name): value for name, value in table.items()}
        if len(entries) < len(table):
            names = list(map(canonical, table))
            twice = next(name for name in names if names.count(name) > 1)
            raise self.error(key, f"{twice!r} is given twice, in two spellings. Keep one.")
        return entries

    def role(
        self,
        table: Any,
        key: str,
        scope: Variables,
        parts: Collection[str] | None = None,
        in_state: bool = False,
        atlas: Art | str | None = None,
    ) -> dict[str, Any]:
        """Return a checked copy of a role's table. With `parts` None, any sub-table is allowed.

        `atlas` is the picture that a `region` is cut from, if the table names none.
        """
        if key.count(".") > DEEPEST:
            raise self.error(key, f"Tables nest at most {DEEPEST} deep.")
        if "behind" not in scope.palette:  # the two colours that each widget works out for itself
            scope = Variables({**scope.palette, "fill": CLEAR, "behind": CLEAR}, scope.metrics)
        result = self.entries(table, key)
        if "marker" in result and not isinstance(result["marker"], Mapping):
            result["marker"] = {"image": result["marker"]}
        if "image" in result and not isinstance(result["image"], Mapping):
            with self.at(f"{key}.image" if key else "image"):
                atlas = self.files.art(result["image"])
        for name, value in result.items():
            inner = f"{key}.{name}" if key else name
            if name == "styles":
                result[name] = self.roles(value, inner, scope, parts, atlas)
            elif name in PROPERTIES and (name == "font" or not isinstance(value, Mapping)):
                if in_state and (name in LAYOUT or name == "like"):
                    advice = "A state cannot change sizes. Set it outside the state, or use inset."
                    raise self.error(inner, advice)
                with self.at(inner):
                    result[name] = atlas if name == "image" else self._property(name, value, scope)
                if name == "like":
                    self.likes.append((inner, value))
            elif name in PROPERTIES and name not in PROPERTY_OR_PART:
                raise self.error(inner, f"{name!r} is a property. Give it a value, not a table.")
            elif not isinstance(value, Mapping):
                raise self.error(inner, f"Unknown property. {hint(name, PROPERTIES)}")
            elif parts is None or name in parts or name in STATES:
                is_state = name in STATES
                result[name] = self.role(
                    value, inner, scope, parts, in_state or is_state, atlas if is_state else None
                )
            else:
                known = hint(name, {*parts, *STATES, "styles"})
                named = f"[{key}.styles.{name}]"
                raise self.error(inner, f"Unknown state or part. {known} A named style is {named}.")
        if has_picture(result):
            if isinstance(atlas, Art):
                self._check_cut(atlas, result, f"{key}." if key else "", scope)
            mark(result, self._role + key if key else self._role.rstrip("."))
        return result

    def roles(
        self,
        table: Any,
        key: str,
        scope: Variables,
        parts: Collection[str] | None = None,
        atlas: Art | str | None = None,
    ) -> dict[str, Any]:
        """Return a checked copy of a table of tables, such as [styles] or [custom]."""
        return {
            name: self.role(value, f"{key}.{name}", scope, parts, False, atlas)
            for name, value in self.entries(table, key).items()
        }

    def named(self, table: Any, key: str, scope: Variables) -> dict[str, Any]:
        """Return a checked [fonts] or [cursors] table."""
        entries = self.entries(table, key)
        for name, value in entries.items():
            with self.at(f"{key}.{name}"):
                entries[name] = self._property(key.removesuffix("s"), value, scope)
        return entries

    def _place(self, key: str) -> str:
        return f"{self.source}: {key}" if key else self.source

    def _check_cut(self, art: Art, table: Table, prefix: str, scope: Variables) -> None:
        if isinstance(table.get("region"), tuple):
            with self.at(prefix + "region"):
                art = art.cut(PROPERTIES["region"](table["region"], scope))
        left, top, right, bottom = PROPERTIES["slice"](table.get("slice", 0), scope)
        width, height = art.surface.size
        if left + right >= width or top + bottom >= height:
            message = f"This leaves no middle in a picture of {width} by {height} pixels."
            raise self.error(prefix + "slice", f"{message} Make it smaller.")

    def _property(self, name: str, value: Any, scope: Variables) -> Any:
        if name == "cursor":
            return read_cursor(value, self.files, scope)
        if name == "font":
            known = isinstance(value, str) and canonical(value) in self.fonts
            return self.fonts[canonical(value)] if known else read_fonts(value, self.files)
        PROPERTIES[name](value := snapshot(value), scope)
        return value


def sub_tables(table: Table) -> set[str]:
    """Return the names of a role's parts and states, at any depth."""
    names: set[str] = set()
    for name, value in table.items():
        if name == "styles":
            names.update(*map(sub_tables, value.values()))
        elif isinstance(value, dict):
            names |= {name} | sub_tables(value)
    return names
