"""The colour picker's popup: a field of shades for pointers, and sliders for every device."""

from __future__ import annotations

import re
from collections.abc import Sequence
from colorsys import hsv_to_rgb
from functools import partial
from string import hexdigits
from typing import TYPE_CHECKING

import pygame
from pygame import Color, Rect, Surface

from zui.base.geometry import Box, Point
from zui.base.pixels import faded
from zui.controls.bases.popup import Popup
from zui.controls.containers import Column
from zui.controls.fields.keyboard_layouts import KeyboardLayout
from zui.controls.slider import Slider
from zui.controls.text_input import TextInput
from zui.input.gestures import Press
from zui.paint.painter import Painter
from zui.theme import Style
from zui.tree.node import Node
from zui.tree.sense import Sense

if TYPE_CHECKING:
    from zui.controls.color_picker import ColorPicker

Mix = tuple[float, float, float, float]  # hue, saturation, brightness and opacity, each to 1

CHANNELS = {"Hue": 360, "Saturation": 100, "Brightness": 100, "Opacity": 100}
WIDTH, FIELD_HEIGHT, TRACK, HANDLE, CHECK = 248, 108, 12, 18, 4
HEX_KEYS = KeyboardLayout("#", "0 1 2 3 4 5 6 7 {backspace}\n8 9 A B C D E F {done}")


def color_of(mix: Sequence[float]) -> Color:
    """Return the colour that a mix makes."""
    return Color(*(round(part * 255) for part in (*hsv_to_rgb(*mix[:3]), mix[3])))


def paint_colors(
    painter: Painter, style: Style, colors: Sequence[Sequence[Color]], box: Box
) -> None:
    """Blend rows of colours smoothly over a rounded box, with checks behind see-through ones."""
    area = painter.pixels(box)
    if area.w <= 0 or area.h <= 0:
        return
    stops = Surface((len(colors[0]), len(colors)), pygame.SRCALPHA, 32)
    for y, row in enumerate(colors):
        for x, color in enumerate(row):
            stops.set_at((x, y), color)
    picture = Surface(area.size, pygame.SRCALPHA, 32)
    picture.fill("white")
    if any(color.a < 255 for color in colors[0]):
        side = max(round(CHECK * painter.scale), 1)
        for row_number, y in enumerate(range(0, area.h, side)):
            for x in range(side * (row_number % 2), area.w, 2 * side):
                picture.fill("gray70", (x, y, side, side))
    picture.blit(pygame.transform.smoothscale(stops, area.size))
    if (mask := painter.node.styled("swatch").skin) is not None:
        picture.blit(mask.image(*area.size, painter.scale), special_flags=pygame.BLEND_RGBA_MULT)
    painter.blit(faded(picture, style.opacity), area.x, area.y)


def _paint_handle(painter: Painter, style: Style, centre: Point, color: Color) -> None:
    """Draw a slider's handle with a colour in its middle."""
    x, y, rim = round(centre[0] - HANDLE / 2), round(centre[1] - HANDLE / 2), 3
    painter.skin(painter.node.styled("swatch", variant="ring").skin, (x, y, HANDLE, HANDLE))
    well = painter.node.styled("swatch", variant="well").skin
    area = painter.pixels((x + rim, y + rim, HANDLE - 2 * rim, HANDLE - 2 * rim))
    if well is not None and area.w > 0 and area.h > 0:
        picture = well.image(*area.size, painter.scale).copy()
        picture.fill((*color[:3], 255), None, pygame.BLEND_RGBA_MULT)
        painter.blit(picture, area.x, area.y)


class Shades(Node):
    """Every shade of the hue: saturation across, and brightness up."""

    role = "swatch"
    spoken_role = "shades"
    sense = Sense(pointer=True, click=True, target=True)
    defaults = {"size": ("grow", FIELD_HEIGHT), "padding": (0, 0, 4, 6)}

    def __init__(self, mixer: Mixer) -> None:
        super().__init__()
        self.mixer = mixer

    def paint(self, painter: Painter, style: Style) -> None:
        hue, saturation, brightness, _ = self.mixer.mix
        corners = [[color_of((hue, across, up, 1)) for across in (0, 1)] for up in (1, 0)]
        paint_colors(painter, style, corners, box := self.content)
        centre = saturation * box[2], (1 - brightness) * box[3]
        _paint_handle(painter, style, centre, color_of(self.mixer.mix))

    def on_press(self, press: Press) -> None:
        press.capture()
        self.on_drag(press)

    def on_drag(self, press: Press) -> None:
        (x, y), (_, _, width, height) = press.local, self.content
        across, down = (min(max(part, 0), 1) for part in (x / width, y / height))
        self.post(lambda: self.mixer.adjust({1: across, 2: 1 - down}))

    def on_release(self, press: Press) -> None:
        self.post(self.mixer.commit)


class Channel(Slider):
    """A slider whose track shows the colours that it leads to."""

    def __init__(self, mixer: Mixer, place: int) -> None:
        name, most = list(CHANNELS.items())[place]
        super().__init__(key=name, maximum=most, step=1, size=("grow", 26), padding=(0, 0, 4, 0))
        self.mixer, self.place = mixer, place
        self.callback = lambda _, value: mixer.adjust({place: value / most})

    def spoken_name(self) -> str:
        return str(self.key)

    def on_action(self, action: str) -> bool:
        return action != "confirm" and super().on_action(action)

    def commit(self) -> None:
        self.mixer.commit()

    def paint_body(self, painter: Painter, style: Style) -> None:
        x, _, width, _ = self.inner
        box = x, (self.height - TRACK) / 2, width, TRACK
        paint_colors(painter, style, [[self._at(sixth / 6) for sixth in range(7)]], box)
        _paint_handle(
            painter, style, self.point_at(self.value), self._at(self.value / self.maximum)
        )

    def _at(self, fraction: float) -> Color:
        mix: list[float] = [0, 1, 1, 1] if self.place == 0 else [*self.mixer.mix[:3], 1]
        mix[self.place] = fraction
        return color_of(mix)


class HexField(TextInput):
    """The colour as text to type, copy or paste."""

    def __init__(self, picker: ColorPicker) -> None:
        super().__init__(key="Hex", max_length=9, filter="#" + hexdigits, callback=self._read)
        self.picker, self.keyboard = picker, (HEX_KEYS,)

    def on_focus(self, focused: bool) -> None:
        super().on_focus(focused)
        if not focused:  # which drops a half-typed colour
            self.notify(lambda: self.configure({"value": self.picker.hex}))

    def _read(self, _: Node, text: str) -> None:
        if found := re.fullmatch(r"#?(\w{6})(\w\w)?", text):
            opacity = found[2] if self.picker.alpha else None
            self.picker.choose(Color(f"#{found[1]}{opacity or f'{self.picker.color.a:02x}'}"))


class Mixer(Popup):
    """The colour picker's popup. Each move changes the picker's value at once."""

    spoken_role = "colour mixer"

    def __init__(self, picker: ColorPicker, mix: Mix) -> None:
        super().__init__(size=(WIDTH, "fit"), visible=False, padding=(12, 12, 8, 12), gap=2)
        self.picker, self.mix = picker, mix
        self.commit = partial(picker.post, picker.commit)
        self.add(Shades(self))
        self.channels = [self.add(Channel(self, place)) for place in range(3 + picker.alpha)]
        self.field = self.add(Column(padding=(0, 4, 4, 0))).add(HexField(picker))
        self.show(mix)

    def show(self, mix: Mix) -> None:
        """Move the handles."""
        self.mix = mix
        for channel, part in zip(self.channels, mix, strict=False):
            channel.value = round(part * channel.maximum)
        if not self.field.focused:
            self.field.value = self.picker.hex
        for child in self.children:
            child.repaint()

    def adjust(self, parts: dict[int, float]) -> None:
        """Change channels of the mix, by index, as the player does."""
        hue, saturation, brightness, opacity = map(parts.get, range(4), self.mix)
        self.show((hue, saturation, brightness, opacity))
        self.picker.choose(color_of(self.mix))

    def target(self) -> Rect:
        return self.picker.body_rect

    def on_action(self, action: str) -> bool:
        return super().on_action("back" if action == "confirm" else action)

    def dismiss(self) -> None:
        self.destroy()

    def detached(self) -> None:
        super().detached()
        self.picker.mixer = None
        self.picker.restyle()
