"""How one widget looks in one state."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from copy import copy
from functools import cached_property
from typing import Any

from pygame import Surface

from zui.base.cache import Cache, surface_bytes
from zui.base.geometry import TextAlign
from zui.base.pixels import CLEAR, RGBA, WHITE
from zui.base.pose import Pose, tint_of
from zui.text import Pen, TextStyle, Typesetter
from zui.theme.art import ArtLibrary
from zui.theme.cascade import in_state, part_layers, resolve, with_inherited
from zui.theme.colors import alpha, mix
from zui.theme.cursors import CursorPicture
from zui.theme.icons import draw_icon
from zui.theme.skin import CrossFade, Pictures, Skin
from zui.theme.skins import make_skin
from zui.theme.theme import Theme
from zui.theme.values import LAYOUT, STATES, TEXT, Sides, Table, Variables

STYLE_BYTES = 2000
NO_SIDES: Sides = (0, 0, 0, 0)
NOT_PARTS = frozenset((*STATES, "styles"))
_POSING = (*(name for name in Pose._fields if name != "tint"), "modulate")


class StyleContext:
    """What all the styles of one theme share."""

    def __init__(
        self, theme: Theme, typesetter: Typesetter, pictures: Pictures, styles: Cache[Hashable, Any]
    ) -> None:
        self.tables, self.typesetter = theme.tables, typesetter
        self.pictures, self.styles = pictures, styles
        self.library = ArtLibrary(typesetter, pictures, styles.clear)
        self.variables = Variables(theme.palette, theme.metrics)
        self.named_colors = tuple(theme.palette.items())
        self.named_fonts = tuple(theme.tables["fonts"].items())
        self.pixel = theme.metrics["pixel"]
        self.readings: Cache[tuple[str, Any], Any] = Cache(1 << 17)  # for `resolve`


class Style:
    """What a widget needs to measure and paint itself. Lengths are in UI units.

    The skin, the pen and icons already carry `opacity`.
    """

    state: tuple[str, ...]
    skin: Skin | None
    pen: Pen
    color: RGBA
    opacity: float
    padding: Sides
    gap: float
    width: float
    height: float
    frame: Sides
    """The thickness of the skin's frame. `padding` is at least this."""
    art_size: tuple[float, float] | None
    """The size of the art, if the widget or part is to take it. `width` and `height` follow it."""
    art_states: tuple[str, ...]
    """The states that the theme gave this picture for."""
    sliced: bool
    """Whether the theme says where its art may stretch."""
    tint: RGBA
    text_align: TextAlign | None
    smooth: bool
    cursor: CursorPicture | str | None
    pose: Pose | None
    """How the theme moves, turns, zooms or tints the widget, if it does."""

    def __init__(
        self,
        context: StyleContext,
        layers: list[Table],
        state: tuple[str, ...],
        whole: Style | None,
        at_rest: Style | None,
    ) -> None:
        """`whole` is the style that this is a part of, and `at_rest` this style in no state."""
        self._context, self.state, self._at_rest = context, state, at_rest
        self._active = in_state(layers, state)
        self._parts: dict[str, Style] = {}
        self._fade: tuple[Style, Style, float] | None = None
        self._ground: RGBA = whole._behind if whole else context.variables.palette["surface"]
        values = self.properties()
        self._behind: RGBA = values["behind"]
        values = whole._inherited | values if whole else values
        self.opacity = values.get("opacity", whole.opacity if whole else 1)
        self.skin = make_skin(
            values, context.pixel, self.opacity, context.pictures, at_rest.skin if at_rest else None
        )
        self._inherited: dict[str, Any] = {name: values[name] for name in TEXT if name in values}
        self._text = _text_style(values, self.opacity, context)
        self.pen = context.typesetter.pen(self._text)
        self.color = self._text.color
        self.gap = values.get("gap", 0)
        self.art_states = values.get("art_states", ())
        self.sliced = bool(values.get("image")) and bool("slice" in values or values["image"].slice)
        self.text_align, self.smooth = values.get("text_align"), values.get("smooth", False)
        self.tint = values.get("tint", CLEAR)
        self.cursor = values.get("cursor")
        self.pose = _pose(values)
        if at_rest is not None:  # a state moves nothing
            self.frame, self.art_size = at_rest.frame, at_rest.art_size
        else:
            frame = values.get("frame_width", self.skin.frame if self.skin else NO_SIDES)
            if self.has_art and not (self.sliced or any(frame)) and "frame_width" not in values:
                frame = values.get("frame_limit", frame)  # only its padding tells
            self.frame = _each(min, frame, values.get("frame_limit", frame))
            self.art_size = self.skin.size if self.skin and values.get("art_size") else None
        # A picture's slices include some room inside the frame, and a drawn border does not.
        room = 0 if self.has_art or values.keys() & {"frame_limit", "frame_width"} else self.gap
        left, top, right, bottom = (side and side + room for side in self.frame)
        self.padding = _each(max, values.get("padding", NO_SIDES), (left, top, right, bottom))
        self.width, self.height = self.art_size or (values.get("width", 0), values.get("height", 0))

    @property
    def has_art(self) -> bool:
        """Whether the skin is a picture, and not drawn from colours."""
        return self.skin is not None and self.skin.size is not None

    @cached_property
    def geometry(self) -> object:
        """Is equal for two styles that differ only in ways that no widget's size depends on."""
        text, parts = self._text, [id(table) for _, table in self._part_tables()]
        letters = [value for name, value in self._inherited.items() if name in LAYOUT]
        box = self.padding, self.gap, self.width, self.height, self.frame, self.art_size
        outline = self._inherited["text_outline_width"], text.outline is None
        return (
            self._context,
            parts,
            letters,
            outline,
            box,
            self.has_art,
            self.sliced,
            self.text_align,
        )

    def part(self, name: str) -> Style:
        """Return the style of a part, such as a slider's "handle", in the same state."""
        part = self._parts.get(name)
        if part is None:
            if self._fade:
                start, end, t = self._fade
                part = start.part(name).blend(end.part(name), t)
            else:
                layers = part_layers(self._active, name)
                layers = with_inherited(self._context.tables, layers)
                part = Style(
                    self._context,
                    layers,
                    self.state,
                    self,
                    self._at_rest and self._at_rest.part(name),
                )
            self._parts[name] = part
        return part

    def properties(self) -> dict[str, Any]:
        """Return the value of each property that the theme sets for this style."""
        context = self._context
        return resolve(
            self._active, context.variables, context.library, context.readings, self._ground
        )

    def blend(self, other: Style, t: float) -> Style:
        """Return the look that lies `t` of the way, from 0 to 1, towards `other`."""
        if t <= 0:
            return self
        if t >= 1 or other is self:
            return other
        styles, key = self._context.styles, (self, other, t)
        style: Style = styles.get(key) or styles.put(key, self._blended(other, t), STYLE_BYTES)
        return style

    def icon(self, name: str, size: int) -> Surface:
        """Return a premultiplied icon in the text colour, `size` device pixels square."""
        pictures, color = self._context.pictures, alpha(self.color, self.opacity)
        key = (name, size, color, bool(self._context.pixel))
        icon: Surface | None = pictures.get(key)
        if icon is None:
            icon = draw_icon(*key)
            pictures.put(key, icon, surface_bytes(icon))
        return icon

    def _blended(self, other: Style, t: float) -> Style:
        if self._looks_like(other):
            return other
        style = copy(other)
        style._fade, style._parts = (self, other, t), {}
        if self.skin is not other.skin:
            style.skin = CrossFade(self.skin, other.skin, t, self._context.pictures)
        if (self.color, self.opacity) != (other.color, other.opacity):
            style.color = mix(self.color, other.color, t)
            style.opacity = self.opacity + (other.opacity - self.opacity) * t
            style._text = other._text._replace(color=style.color, opacity=style.opacity)
            style.pen = self._context.typesetter.pen(style._text)
        return style

    def _looks_like(self, other: Style, depth: int = 0) -> bool:
        if self.skin is not other.skin or self._text != other._text or self._fade or other._fade:
            return False
        names = {name for name, _ in self._part_tables() + other._part_tables()}
        # A part may be `like` its own widget, and so hold itself without end.
        return depth < 3 and all(self.part(n)._looks_like(other.part(n), depth + 1) for n in names)

    def _part_tables(self) -> list[tuple[str, Table]]:
        entries = (entry for table in self._active for entry in table.items())
        return [entry for entry in entries if type(entry[1]) is dict and entry[0] not in NOT_PARTS]


def _each(pick: Callable[[float, float], float], first: Sides, second: Sides) -> Sides:
    left, top, right, bottom = map(pick, first, second)
    return left, top, right, bottom


def _pose(values: Table) -> Pose | None:
    if values.keys().isdisjoint(_POSING):
        return None
    shape = {name: values[name] for name in Pose._fields if name in values and name != "tint"}
    pose = Pose(**shape, tint=tint_of(values.get("modulate", WHITE)))
    return None if pose.is_neutral else pose


def _text_style(values: Table, opacity: float, context: StyleContext) -> TextStyle:
    outline, shadow = values.get("text_outline", CLEAR), values.get("text_shadow", CLEAR)
    right, down = values["text_shadow_offset"]
    return TextStyle(
        fonts=values["font"],
        size=values["font_size"],
        bold=values["bold"],
        italic=values["italic"],
        color=values["text"],
        outline=(outline, values["text_outline_width"]) if outline[3] else None,
        shadow=(shadow, right, down) if shadow[3] else None,
        line_height=values["line_height"],
        sprite_align=values["sprite_align"],
        opacity=opacity,
        link_color=values["link"],
        colors=context.named_colors,
        named_fonts=context.named_fonts,
    )
