"""The rules that keep what a picture inherits from changing how it looks.

A table that names a picture drops some inherited properties, and mutes others with a mark. A mark
lasts until a later table names another picture, or sets the muted property itself.
"""

import re
from typing import Any

from zui.theme.art import Art
from zui.theme.values import STATES, Table

# Each mark, and the properties that cancel it.
MARKS = {
    "untinted": ("tint",),
    "undimmed": ("opacity",),
    "art_size": ("width", "height"),
    "art_states": (),  # the states that the picture was given for
    "frame_limit": ("frame_width",),  # the padding that came with the picture
}

_SIZED_PARTS = ("box", "tick", "handle", "track", "bar", "thumb", "grip")
_SIZED_ROLES = ("closebox", "progress")
_PAINT = ("fill", "border", "border_width")
_CUT = ("region", "color_key", "slice", "frame_width", "tile", "smooth", "image_scale", "overhang")


def has_picture(table: Table) -> bool:
    """Return whether a table names a picture, or a new region of the one that it inherits."""
    return bool(table.get("image", isinstance(table.get("region"), tuple)))


def mark(table: dict[str, Any], key: str) -> None:
    """Add the marks to a table that has a picture. `key` is where it is, such as tab.selected."""
    # The names that users choose say nothing about what the picture is for.
    path = re.sub(r"(^|\.)(styles|custom)\.[^.]*", "", key).split(".")
    states = tuple(name for name in path if name in STATES)
    marks: dict[str, Any] = {"art_states": states}
    if states:
        marks |= {"untinted": True, "undimmed": "disabled" in states}
    else:
        marks["art_size"] = path[-1] in (_SIZED_PARTS if len(path) > 1 else _SIZED_ROLES)
    if "padding" in table:
        marks["frame_limit"] = table["padding"]
    for name, value in marks.items():
        if value and not table.keys() & {name, *MARKS[name]}:
            table[name] = value
    if path[-1] == "checked":  # it has to look checked under the pointer too
        own = {name: value for name, value in table.items() if not isinstance(value, dict)}
        for state in ("focus", "hover", "disabled"):
            if not has_picture(inner := table.get(state, {})):
                table[state] = {**beneath(own, inner), **inner}
    elif path[-1] in ("selected", "open") and "tint" not in table.get("hover", {}):
        table["hover"] = {"untinted": True, **table.get("hover", {})}


def beneath(old: Table, new: Table) -> dict[str, Any]:
    """Return what stays of the table `old` when `new` is laid over it."""
    if not has_picture(new):
        return _without(old, *[mark for mark in MARKS if mark in old and _is_cancelled(mark, new)])
    # A state changes no size, so its picture keeps the marks that are about size.
    is_state = "art_states" in new
    marks = ("untinted", "undimmed") if is_state else tuple(MARKS)
    cut = () if _is_cut_alike(old.get("image"), new.get("image"), is_state) else _CUT
    has_own_slice = isinstance(new.get("image"), Art) and new["image"].slice
    kept = _without(
        old, *_PAINT, *marks, *cut, *(("slice", "frame_width") if has_own_slice else ())
    )
    for state in ("hover", "pressed", "disabled"):
        if isinstance(kept.get(state), dict):
            kept[state] = _without(kept[state], *_PAINT, *MARKS, "image", "region")
    return kept


def _is_cancelled(name: str, new: Table) -> bool:
    return any(each in new for each in MARKS[name])


def _is_cut_alike(old: Art | str | None, new: Art | str | None, is_state: bool) -> bool:
    if old is None or new is None:
        return True
    if isinstance(old, str) or isinstance(new, str):  # a sprite's size is not known yet
        return is_state
    # A pressed button is often drawn a few pixels lower.
    leeway = 0.25 if is_state else 0
    return all(
        abs(a - b) <= a * leeway for a, b in zip(old.surface.size, new.surface.size, strict=True)
    )


def _without(table: Table, *names: str) -> dict[str, Any]:
    kept = dict(table)
    for name in names:
        kept.pop(name, None)
    return kept
