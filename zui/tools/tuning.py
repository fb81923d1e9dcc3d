"""A panel that edits an object's attributes while the game runs."""

from __future__ import annotations

import dataclasses
from ast import literal_eval
from collections.abc import Iterator, Mapping, MutableMapping, MutableSequence
from contextlib import suppress
from enum import Enum
from math import ceil, log10
from types import ModuleType
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Unpack, get_args, get_origin

from pygame import Color, FRect, Rect, Vector2, Vector3

from zui.base.geometry import Size
from zui.controls.bases.form import Labelled
from zui.controls.bases.keywords import WindowOptions
from zui.controls.slider import Slider
from zui.paint.painter import Painter
from zui.text import Text, verbatim
from zui.theme import Style

if TYPE_CHECKING:
    from zui.ui import UI

Ranges = Mapping[str, tuple[float, ...]]

MOST_FIELDS, DEEPEST, LARGEST, LONGEST_TEXT = 200, 16, 1e15, 1000
_PARTS: dict[type, str] = {Vector2: "xy", Vector3: "xyz", Rect: "xywh", FRect: "xywh"}
_SECRETS = ("password", "secret", "token")
_UNCHANGED = object()


class _Field(NamedTuple):
    name: Any
    value: Any
    writable: bool = True
    kind: Any = None  # its annotation
    bounds: tuple[float, ...] | None = None


class SelfRangingSlider(Slider):
    """A slider that finds its own range, and widens it when the player lets go at an end."""

    def fit(self, value: float) -> None:
        """Have the range hold a value, with room to spare."""
        low, high = self.minimum, self.maximum
        inside = low < value < high or (value == low == 0 and high > 0)
        if self.held or (inside and isinstance(high, type(value))):
            return
        kind = type(value)  # whole bounds keep a whole value whole
        reach = 10 if kind is int else 1
        if value:
            power = 10 ** ceil(log10(abs(value) * 2))
            reach = power / 2 if abs(value) * 4 <= power else power
        least = -reach if min(value, low) < 0 else 0
        self.configure({"minimum": kind(least), "maximum": kind(reach)})


class Readout(Labelled):
    """A value that cannot be edited, in a form's row."""

    role = "label"

    def measure_body(self, style: Style) -> Size:
        return 0, style.pen.line_height

    def paint_body(self, painter: Painter, style: Style) -> None:
        pen = self.styled("label", variant="muted").pen
        painter.text(pen.layout(verbatim(self.value), "", self.body[2], "ellipsis"), self.body)

    def spoken_value(self) -> Any:
        return verbatim(self.value)


def inspect(
    ui: UI,
    obj: Any,
    caption: Any = None,
    ranges: Ranges | None = None,
    **options: Unpack[WindowOptions],
) -> bool:
    """Show a window that edits an object in place, and return whether the player changed it.

    `ranges` gives (minimum, maximum) or (minimum, maximum, step) by attribute name, as a dataclass
    field's `metadata={"range": ...}` does. Other numbers find their own.
    """
    if isinstance(obj, str | int | float | tuple | None):
        raise TypeError(
            f"ui.inspect cannot change {obj!r:.80} in place. Pass the object or dict that holds it."
        )
    title = verbatim(getattr(obj, "__name__", type(obj).__name__)) if caption is None else caption
    fitted: WindowOptions = {"size": (min(340, ui.root.width - 28), "fit"), **options}
    with ui.window(title, **fitted) as window, ui.scroll():
        changed = _edit_all(ui, obj, ranges or {}, DEEPEST)
    ui.last = window
    return changed


def _edit_all(ui: UI, obj: Any, ranges: Ranges, depth: int) -> bool:
    changed = False
    for count, field in enumerate(_fields(obj)):
        if count == MOST_FIELDS:
            ui.label(f"Only the first {MOST_FIELDS} are shown.", style="muted")
            break
        value = _edit(ui, field, ranges, depth)
        if value is not _UNCHANGED:
            changed = True
            if isinstance(obj, MutableMapping | MutableSequence):
                obj[field.name] = value
            elif field.writable:
                setattr(obj, field.name, value)
    return changed


def _edit(ui: UI, field: _Field, ranges: Ranges, depth: int) -> Any:
    """Show one field, and return its new value if the player changed it."""
    name, value, writable, kind, bounds = field
    caption = _title(name)
    options: dict[str, Any] = {"key": name, "enabled": writable}
    if isinstance(value, bool):
        new: Any = ui.switch(caption, value, **options)
    elif isinstance(value, Enum):
        new = ui.dropdown(caption, value, list(type(value)), _member_name, **options)
    elif get_origin(kind) is Literal:
        new = ui.dropdown(caption, value, get_args(kind), **options)
    elif isinstance(value, Color) or _is_color(str(name), value):
        has_alpha = Color(value).a < 255 or kind is Color
        new = ui.color_picker(caption, value, alpha=has_alpha, **options)
    elif isinstance(value, int | float) and abs(value) < LARGEST:
        value = float(value) if kind is float or isinstance(value, float) else value
        if bounds := ranges.get(name, bounds):
            new = ui.slider(caption, value, *bounds, **options)
        else:
            slider = ui.declare(SelfRangingSlider, caption, options)
            slider.fit(value)
            new = slider.exchange(value)
    elif isinstance(value, str) and any(word in str(name).lower() for word in _SECRETS):
        new = ui.password_input(caption, value, **options)
    elif isinstance(value, str) and len(value) <= LONGEST_TEXT:
        new = (ui.text_area if "\n" in value else ui.text_input)(caption, value, **options)
    elif depth and next(_fields(value), None) is not None:
        return _edit_group(ui, caption, field, ranges, depth - 1)
    else:
        ui.declare(Readout, caption, {"key": name}).value = f"{value!s:.200}"
        return _UNCHANGED
    return new if ui.last.changed else _UNCHANGED


def _edit_group(ui: UI, caption: Any, field: _Field, ranges: Ranges, depth: int) -> Any:
    value = field.value
    with ui.section(caption, key=field.name) as section:
        if not section.open:  # which also ends a cycle
            return _UNCHANGED
        is_tuple = isinstance(value, tuple)
        parts = value._asdict() if hasattr(value, "_asdict") else list(value) if is_tuple else value
        with ui.column(
            size=("grow", "fit"), padding=(12, 0, 0, 0), enabled=field.writable or not is_tuple
        ):
            if not _edit_all(ui, parts, ranges, depth):
                return _UNCHANGED
    if not is_tuple:
        return value
    return type(value)(**parts) if isinstance(parts, dict) else tuple(parts)


def _fields(obj: Any) -> Iterator[_Field]:
    if isinstance(obj, Mapping):
        for name, value in list(obj.items()):
            if not str(name).startswith("_") and not _is_code(value):
                yield _Field(name, value, isinstance(obj, MutableMapping))
    elif isinstance(obj, list | tuple):
        yield from (_Field(index, value) for index, value in enumerate(obj))
    elif type(obj) in _PARTS:
        yield from (_Field(name, getattr(obj, name)) for name in _PARTS[type(obj)])
    elif not isinstance(obj, str | bytes | int | float | None):
        yield from _attributes(obj)


def _attributes(obj: Any) -> Iterator[_Field]:
    """Yield an object's public data: its own, its class's, slots and settable properties."""
    classes = (obj if isinstance(obj, type) else type(obj)).__mro__[-2::-1]
    declared: dict[str, Any] = {}
    for each in classes:
        declared |= dict.fromkeys(getattr(each, "__annotations__", ())) | dict(vars(each))
    frozen = getattr(declared.get("__dataclass_params__"), "frozen", False)
    specs = {f.name: f for f in dataclasses.fields(obj)} if dataclasses.is_dataclass(obj) else {}
    for name in {**specs, **getattr(obj, "__dict__", {}), **declared}:
        found = declared.get(name)
        if name.startswith("_") or (isinstance(found, property) and found.fset is None):
            continue
        with suppress(AttributeError):  # declared, but not yet set
            if not _is_code(value := getattr(obj, name)):
                bounds = specs[name].metadata.get("range") if name in specs else None
                yield _Field(name, value, not frozen, _annotation(classes, name), bounds)


def _annotation(classes: tuple[type, ...], name: str) -> Any:
    """Return an attribute's type, without running what `from __future__` left as text."""
    for each in reversed(classes):
        kind = getattr(each, "__annotations__", {}).get(name)
        if isinstance(kind, str) and "Literal[" in kind:
            with suppress(ValueError, SyntaxError):
                return Literal[literal_eval(f"({kind.partition('Literal[')[2].split(']')[0]},)")]
        if kind is not None:
            return float if kind == "float" else kind
    return None


def _is_code(value: Any) -> bool:
    return callable(value) or type(value) is ModuleType


def _is_color(name: str, value: Any) -> bool:
    named = any(word in name.lower() for word in ("color", "colour", "tint"))
    channels = value if isinstance(value, tuple | list) and len(value) in (3, 4) else [None]
    return named and all(type(each) is int and 0 <= each <= 255 for each in channels)


def _member_name(member: Enum) -> Text:
    return _title(member.name)


def _title(name: object) -> Text:
    return verbatim(str(name).replace("_", " ").capitalize())
