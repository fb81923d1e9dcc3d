"""Decides which of a theme's tables apply to a widget, and what they add up to."""

from collections.abc import Iterable, Sequence
from typing import Any

from pygame import Surface

from zui.base.pixels import CLEAR
from zui.base.spelling import hint
from zui.theme.colors import over, to_color
from zui.theme.skins import fill_color
from zui.theme.values import PROPERTIES, SECTIONS, Table, Variables, canonical

LONGEST_CHAIN = 8

_PAINT = ("fill", "border", "border_width")
_CUT = ("slice", "tile", "smooth", "image_scale", "overhang")


def role_layers(tables: Table, role: str, look: Table | None = None, depth: int = 0) -> list[Table]:
    """Return the tables that describe a role, weakest first."""
    own = (None if role in SECTIONS else tables.get(role), look, tables["custom"].get(role))
    return with_inherited(tables, [table for table in own if table], depth)


def with_inherited(tables: Table, layers: list[Table], depth: int = 0) -> list[Table]:
    """Return `layers`, preceded by the tables of the role that their `like` names."""
    like = next((layer["like"] for layer in reversed(layers) if "like" in layer), None)
    if like is None:
        return layers
    role, *names = map(canonical, like.split())
    if depth > LONGEST_CHAIN:
        raise ValueError(f"like = {like!r} leads back to itself. Name a built-in role instead.")
    if role in SECTIONS or (role not in tables and role not in tables["custom"]):
        known = (tables.keys() | tables["custom"].keys()) - set(SECTIONS)
        raise ValueError(f"like = {like!r} names no role. {hint(role, known)}")
    inherited = role_layers(tables, role, None, depth + 1)
    return inherited + style_layers(tables, inherited, names, role) + layers


def style_layers(
    tables: Table, layers: list[Table], names: Iterable[str], role: str
) -> list[Table]:
    """Return the tables of the named styles: for each, the theme's general one, then the role's."""
    catalogues = [table["styles"] for table in (tables, *layers) if "styles" in table]
    found = []
    for name in names:
        matches = [catalogue[name] for catalogue in catalogues if name in catalogue]
        if not matches:
            known = hint(name, set().union(*catalogues))
            raise ValueError(f"Unknown style {name!r} for {role}. {known}")
        found += matches
    return found


def in_state(layers: Iterable[Table], state: Sequence[str]) -> list[Table]:
    """Return each layer followed by its sub-tables for these states, the deeper ones last."""
    active: list[Table] = []
    for layer in layers:
        level = [layer]
        while level:
            active += level
            level = [table[word] for word in state for table in level if _has(table, word)]
    return active


def part_layers(active: Iterable[Table], name: str) -> list[Table]:
    """Return the tables of one part."""
    return [table[name] for table in active if _has(table, name)]


def _has(table: Table, name: str) -> bool:
    return isinstance(table.get(name), dict)


def resolve(
    active: Iterable[Table], scope: Variables, known: dict[str, tuple[Any, Any]] | None = None
) -> dict[str, Any]:
    """Return the value of each property that these tables set, where the last one wins.

    `known` keeps the last reading of each property in this scope, which most styles repeat.
    """
    known = {} if known is None else known
    palette = {**scope.palette, "behind": scope.palette["surface"]}
    scope = Variables(palette, scope.metrics)
    written: dict[str, Any] = {}
    for table in active:
        written = _beneath(written, table)
        if "slice" in table:
            table = {**table, "slice": PROPERTIES["slice"](table["slice"], scope)}
        if "fill" in table:  # within a fill, `fill` is the one that it replaces
            palette["fill"] = fill_color(written)
            table = {**table, "fill": to_color(table["fill"], palette)}
        written.update(table)
    palette["fill"] = fill_color(written)
    tint = to_color(written.get("tint", CLEAR), palette)
    palette["behind"] = over(over(palette["surface"], palette["fill"]), tint)
    values = {}
    for name, value in written.items():
        if (last := known.get(name)) is not None and last[0] is value:
            values[name] = last[1]
        elif read := PROPERTIES.get(name):
            values[name] = read(value, scope)
            if read is not PROPERTIES["fill"]:  # a colour may depend on the widget's own fill
                known[name] = value, values[name]
    return values


def merged(base: Table, change: Table) -> dict[str, Any]:
    """Return one theme's tables with those of another laid over them."""
    result = _beneath(base, change)
    for name, value in change.items():
        both = isinstance(value, dict) and _has(result, name)
        result[name] = merged(result[name], value) if both else value
    return result


def _beneath(old: Table, new: Table) -> dict[str, Any]:
    """Return a copy of `old`, without the properties that would alter a picture in `new`."""
    picture, previous = new.get("image"), old.get("image")
    if not isinstance(picture, Surface):
        return dict(old)
    cut_alike = previous is None or previous.size == picture.size
    kept = _without(old, _PAINT if cut_alike else _PAINT + _CUT)
    for state in ("hover", "pressed", "disabled"):
        if _has(kept, state):
            kept[state] = _without(kept[state], (*_PAINT, "image"))
    return kept


def _without(table: Table, names: tuple[str, ...]) -> dict[str, Any]:
    return {name: value for name, value in table.items() if name not in names}
