"""The on-screen keyboard, for a pad, a finger or a mouse."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, get_args

import pygame
from pygame import Rect

from zui.controls.button import Button
from zui.controls.containers import Panel
from zui.controls.fields.keyboard_layouts import SPECIAL, KeyFace
from zui.input.editing_keys import Command
from zui.input.gamepads import PadKind
from zui.input.players import Player
from zui.input.spatial import DIRECTIONS
from zui.paint.painter import Painter
from zui.text import hangul, verbatim
from zui.text.editing import clean
from zui.theme import Style

if TYPE_CHECKING:
    from zui.controls.fields.field import Field

KEY_WIDTH, KEY_HEIGHT, LOWEST_KEY = 58, 46, 26  # each with its share of the gaps
GAP, EDGE, DISTANCE = 4, 4, 6
ICON = 20
_ICONS = {"left": "chevron_left", "right": "chevron_right", "done": "check"}
_COMMANDS = {"backspace": "erase left", "done": "submit"}
# A pad's button for a key, and what an Xbox, a PlayStation and a Nintendo pad call it.
_PAD = {
    "backspace": ("pad:x", "X", "□", "X"),
    "space": ("pad:y", "Y", "△", "Y"),
    "shift": ("pad:leftstick", "LS", "L3", "LS"),
    "left": ("pad:leftshoulder", "LB", "L1", "L"),
    "right": ("pad:rightshoulder", "RB", "R1", "R"),
    "done": ("pad:start", "Start", "Options", "+"),
}


class Key(Button):
    """One key. Only a pad gives it focus."""

    role = spoken_role = "key"
    sense = Button.sense.but(keys=True)

    def __init__(self, keyboard: Keyboard, face: KeyFace) -> None:
        name = face.special
        super().__init__(
            repeat=name in ("backspace", "left", "right"),
            shortcut=_PAD[name][0] if name in _PAD else None,
            style="primary" if name == "done" else "special" if name not in ("", "space") else None,
        )
        self.keyboard, self.face = keyboard, face

    @property
    def hint(self) -> str:
        """The name of the pad's button for this key, while a pad is in use."""
        kind, names = self.keyboard.pad_kind, _PAD.get(self.face.special)
        return names[1 + get_args(PadKind).index(kind)] if kind and names else ""

    def spoken_name(self) -> Any:
        if self.face.special:
            return self.caption or self.face.special
        return "" if self.keyboard.field.secret else self.caption

    def trigger(self) -> None:
        self.play("confirm")
        self.keyboard.press(self.face)

    def on_event(self, event: pygame.Event) -> bool:
        """Hand focus back to the field when a real keyboard is used."""
        if event.type not in (pygame.KEYDOWN, pygame.TEXTINPUT):
            return False
        field = self.keyboard.field
        field.close_keyboard()
        return getattr(event, "key", 0) == pygame.K_ESCAPE or field.on_event(event)

    def paint(self, painter: Painter, style: Style) -> None:
        super().paint(painter, style)
        name, width, height = self.face.special, self.width, self.height
        if not name or self.caption:
            return
        side = min(ICON, height - 4)
        left = (width - side) / 2
        if self.hint:
            badge = style.part("hint")
            hint = badge.pen.layout(verbatim(self.hint))
            wide = max(hint.width + 8, hint.height + 2)
            if side + wide + 6 <= width:
                left -= (wide + 2) / 2
                box = left + side + 2, (height - hint.height) / 2 - 1, wide, hint.height + 2
                painter.skin(badge.skin, box)
                painter.text(hint, box, 0.5)
        painter.icon(style, _ICONS.get(name, name), (left, (height - side) / 2, side, side))


class Keyboard(Panel):
    """A field's keys. It stands below the field or above it, and shrinks rather than cover it."""

    role = "keyboard"
    sense = Panel.sense.but(keeps_focus=True)
    floating = places_children = True

    def __init__(self, field: Field) -> None:
        super().__init__(pos=(0, 0), size=(0, 0))
        self.field = field
        self.page = 0
        self.shifted = False
        self.pad_kind: PadKind | None = None  # of the pad that the keys give hints for
        self.rows: list[list[Key]] = []
        self.ceiling: float | None = None
        """The y at which a text area is cut off, if it is too tall to leave room for this."""
        self._across: float | None = None  # the x that Up and Down keep to
        self._typed_to: tuple[str, int] | None = None  # the text and caret after the last letter

    def attached(self) -> None:
        self._turn_to(0)
        self.keep_watching()

    def offer_focus(self) -> None:
        """Give a pad's focus to a key in the middle."""
        if self.focus_manager.device == "gamepad" and not self.holds(self.focus_manager.usable):
            row = self.rows[(len(self.rows) - 1) // 2]
            self.focus_manager.set(row[(len(row) - 1) // 2])

    def press(self, face: KeyFace) -> None:
        """Do what a key does."""
        field, name = self.field, face.special
        if name == "shift":
            self._shift(not self.shifted)
        elif name == "next":
            self._turn_to(self.page + 1)
        elif name in ("", "space"):
            text = (face.shifted if self.shifted else face.plain) or " "
            field.edit(lambda: self._type(text))
            self._shift(False)
        else:
            field.perform(Command(_COMMANDS.get(name, name)))
            if name == "done":
                field.leave()

    def on_action(self, action: str) -> bool:
        key = self.focus_manager.usable
        if action == "back":
            self.field.leave()
        elif action in DIRECTIONS and isinstance(key, Key):
            self.focus_manager.set(self._neighbour(key, action), stepping=True)
            key.play("hover")
        else:
            return False
        return True

    def watch(self) -> bool:
        if self.pad_kind != self._pad_in_use():
            self._shift(self.shifted)
            self.offer_focus()
        self._place()
        return True

    def arranged(self) -> None:
        pitch = (self.height - 2 * EDGE) / len(self.rows)
        unit = (self.width - 2 * EDGE) / self._columns()
        for index, row in enumerate(self.rows):
            widths = [self._units(key) * unit for key in row]
            spare = self.width - 2 * EDGE - sum(widths)
            # The space bar takes up the slack, or else the other special keys share it.
            takers = [key for key in row if key.face.special == "space"]
            takers = takers or [key for key in row if key.face.special]
            x, y = EDGE + (0 if takers else spare / 2), EDGE + index * pitch
            for key, width in zip(row, widths, strict=True):
                width += spare / len(takers) if key in takers else 0
                left, top = round(x + GAP / 2), round(y + GAP / 2)
                right, bottom = round(x + width - GAP / 2), round(y + pitch - GAP / 2)
                self.place_child(key, left, top, max(right - left, 0), max(bottom - top, 0))
                x += width

    def _pad_in_use(self) -> PadKind | None:
        focus, players = self.focus_manager, self.ui.players
        player: Player = players.everyone if focus.player is None else players[focus.player]
        return player.pad_kind if focus.device == "gamepad" else None

    def _units(self, key: Key) -> float:
        name = key.face.special
        return 1 if name == "space" else SPECIAL.get(name, 1)

    def _columns(self) -> float:
        return max(sum(map(self._units, row)) for row in self.rows)

    def _place(self) -> None:
        """Take the bottom of the screen if the field is clear of it, or else the larger side."""
        room, rect, count = self.ui.root.rect, self.field.rect, len(self.rows)
        zoom = max(self.ui.view.pixel, self.field.transform()[2])
        wanted, least = ((count * each + 2 * EDGE) * zoom for each in (KEY_HEIGHT, LOWEST_KEY))
        margin = DISTANCE * zoom
        above, below = rect.top - margin, room.h - rect.bottom - margin
        ceiling, height = None, min(wanted, max(above, below))
        if height < least and self.field.multiline:
            height = min(wanted, room.h / 2)
            ceiling = room.h - height - margin
        width = min((self._columns() * KEY_WIDTH + 2 * EDGE) * zoom, room.w)
        box = Rect(0, 0, width, max(height, 0))
        if ceiling is None and below < height:
            box.midbottom = room.centerx, min(round(above), room.h)
        else:
            box.midbottom = room.centerx, room.h - round(min(max(below - height, 0), margin))
        self.configure({"scale": zoom, "pos": box.topleft, "size": (box.w / zoom, box.h / zoom)})
        if ceiling != self.ceiling:
            self.ceiling = ceiling
            self.field.wake()

    def _turn_to(self, page: int) -> None:
        pages, had_focus = self.field.keyboard, self.holds(self.focus_manager.usable)
        unwanted = ["next"] * (len(pages) < 2) + ["enter"] * (not self.field.multiline)
        if not pages:
            return
        self.page, old = page % len(pages), list(self.children)
        faces = (
            [face for face in row if face.special not in unwanted] for row in pages[self.page].rows
        )
        self.rows = [[self.add(Key(self, face)) for face in row] for row in faces if row]
        for key in (key for row in self.rows for key in row if key.face.special == "next"):
            key.caption = verbatim(pages[(page + 1) % len(pages)].label)
            if had_focus:
                self.focus_manager.set(key)
        for child in old:
            child.destroy()
        self.offer_focus()
        self._shift(False)
        self._place()

    def _shift(self, shifted: bool) -> None:
        self.shifted, self.pad_kind = shifted, self._pad_in_use()
        for key in (key for row in self.rows for key in row):
            if key.face.special:
                key.selected = shifted and key.face.special == "shift"
                key.repaint()
            else:
                key.caption = verbatim(key.face.shifted if shifted else key.face.plain)

    def _type(self, text: str) -> None:
        field, editor = self.field, self.field.editor
        caret = editor.caret
        follows = self._typed_to == (editor.text, caret) and editor.anchor == caret > 0
        last = editor.text[caret - 1] if follows else ""
        if not last or (joined := hangul.join(last, text)) == last + text:
            field.insert(text)
        elif joined == clean(joined, field.max_length - len(editor.text) + 1, filter=field.filter):
            editor.replace(caret - 1, caret, joined, "typing")
        self._typed_to = editor.text, editor.caret

    def _neighbour(self, key: Key, way: str) -> Key:
        """Return the next key in a direction, wrapping round at the edges."""
        axis, sign = DIRECTIONS[way]
        index = next(index for index, row in enumerate(self.rows) if key in row)
        if axis == 0:
            row, self._across = self.rows[index], None
            return row[(row.index(key) + sign) % len(row)]
        across = self._across
        if across is None or not -key.width <= across - key.layout_state.x <= 2 * key.width:
            across = self._across = key.layout_state.x + key.width / 2
        row = self.rows[(index + sign) % len(self.rows)]
        spans = {each: (each.layout_state.x, each.layout_state.x + each.width) for each in row}
        return min(row, key=lambda each: max(spans[each][0] - across, across - spans[each][1]))
