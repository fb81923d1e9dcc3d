"""Decides which of a theme's tables apply to a widget, and what they add up to."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from zui.base.cache import Cache
from zui.base.pixels import CLEAR, RGBA
from zui.base.spelling import hint
from zui.theme.art import ArtLibrary
from zui.theme.as_drawn import MARKS, beneath
from zui.theme.colors import over, to_color
from zui.theme.skins import fill_color
from zui.theme.values import LOADED, PROPERTIES, SECTIONS, Table, Variables, canonical

LONGEST_CHAIN = 8
_EARLY = ("slice", "region", "color_key")  # needed to find the colour of a picture
_NAMES_OWN_COLOR = re.compile("fill|behind", re.IGNORECASE).search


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
    return inherited + style_layers(tables, inherited, names, role, depth + 1) + layers


def style_layers(
    tables: Table, layers: list[Table], names: Iterable[str], role: str, depth: int = 0
) -> list[Table]:
    """Return the tables of the named styles: for each, the theme's general one, then the role's."""
    catalogues = [table["styles"] for table in (tables, *layers) if "styles" in table]
    found = []
    for name in names:
        matches = [catalogue[name] for catalogue in catalogues if name in catalogue]
        if not matches:
            known = hint(name, set().union(*catalogues))
            raise ValueError(f"Unknown style {name!r} for {role}. {known}")
        # What a style's `like` names may be there already, and must not undo the styles before it.
        present = set(map(id, layers))
        found += [
            each for each in with_inherited(tables, matches, depth) if id(each) not in present
        ]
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
    active: Iterable[Table],
    scope: Variables,
    library: ArtLibrary,
    known: Cache[tuple[str, Any], Any],
    ground: RGBA,
) -> dict[str, Any]:
    """Return the value of each property and mark that these tables set. The last one wins.

    `known` keeps what was read in this scope, which most styles repeat.
    `ground` is the colour under the widget or part. The result has the one over it as "behind".
    """
    palette = {**scope.palette, "behind": ground, "fill": CLEAR}
    scope = Variables(palette, scope.metrics)
    written: dict[str, Any] = {}

    def with_art() -> dict[str, Any]:
        if not written.get("image"):
            return written
        region, key = written.get("region"), written.get("color_key", CLEAR)
        return written | {"image": library.get(written["image"], region, key)}

    for layer in active:
        table = {name: value for name, value in layer.items() if not isinstance(value, dict)}
        written = beneath(written, table)
        early = {name: PROPERTIES[name](table[name], scope) for name in _EARLY if name in table}
        if "fill" in table:  # within a fill, `fill` is the one that it replaces
            palette["fill"] = fill_color(with_art())
            early["fill"] = to_color(table["fill"], palette)
        written.update(table, **early)
    if written.get("untinted"):
        written.pop("tint", None)
    if "frame_limit" in written:
        written["frame_limit"] = PROPERTIES["padding"](written["frame_limit"], scope)
    written = with_art()
    palette["fill"] = fill_color(written)
    tint = to_color(written.get("tint", CLEAR), palette)
    palette["behind"] = over(over(ground, palette["fill"]), tint)
    values = {name: written[name] for name in MARKS if name in written}
    values["behind"] = palette["behind"]
    for name, value in written.items():
        if (read := PROPERTIES.get(name)) is None:
            continue
        # A colour may depend on the widget's own, and files have been read already.
        is_own = name in LOADED or (isinstance(value, str) and _NAMES_OWN_COLOR(value))
        if is_own or (found := known.get(key := (name, value))) is None:
            found = read(value, scope) if is_own else known.put(key, read(value, scope))
        values[name] = found
    return values


def merged(base: Table, change: Table) -> dict[str, Any]:
    """Return one theme's tables with those of another laid over them."""
    result = beneath(base, change)
    for name, value in change.items():
        both = isinstance(value, dict) and _has(result, name)
        result[name] = merged(result[name], value) if both else value
    return result
