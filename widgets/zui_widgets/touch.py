"""A virtual stick and touch buttons, which feed named actions. Each thumb works by itself."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Unpack

import pygame
from pygame import Vector2

import zui
from zui.scene import DIRECTIONS
from zui_widgets.words import action_label

BUTTON_SIZE, BUTTON_GAP, STICK_SIZE, STAGGER = 60, 8, 124, 24
# See-through, so as to hide little of the game, and outlined, so as to show on any picture.
_SEE_THROUGH = {
    "fill": "alpha(background, 0.6)",
    "border": "alpha(text, 0.45)",
    "border_width": 2,
    "radius": 999,
    "disabled": {"opacity": "disabled"},
}


class TouchOptions(zui.Options, total=False):
    """The options of every widget, and where the actions go."""

    target: Any


def _name(value: Any) -> str:
    if not isinstance(value, str) or not value.strip() or ":" in value:
        raise ValueError("Pass the name of an action, such as 'jump'.")
    return value


def _target(value: Any) -> Any:
    if not (isinstance(value, zui.Node) or hasattr(value, "handle_event")):
        raise ValueError("Pass a scene's node, or anything with handle_event, such as a stage.")
    return value


class TouchControl(zui.Captioned):
    """Sets actions while it is held: those of the focused scene, or else `ui.actions`.

    `target` sends them elsewhere: to a scene's node, which a touch focuses, or to an object with
    `handle_event`, such as a stage that fills the screen.
    """

    action = zui.Option("confirm", "attached", _name)
    target: zui.Option[Any] = zui.Option(None, None, _target)

    sense = zui.Sense(pointer=True, click=True, target=True, keeps_focus=True)
    _send: Callable[[pygame.Event], object] | None = None
    _sent: Mapping[str, float] = {}

    def values(self, press: zui.Press | None) -> dict[str, float]:
        """Return the value of each action for this press, or at rest."""
        return {self.action: float(press is not None)}

    def attached(self) -> None:
        for action in self.values(None):  # so that a game may ask before the first touch
            self.ui.actions.bind(action)

    def state(self) -> tuple[str, ...]:
        return ("pressed",) if self.held else super().state()

    def on_press(self, press: zui.Press) -> None:
        press.capture()
        receiver = self.ui if self.target is None else self.target
        if isinstance(receiver, zui.Node):
            self.ui.focus(receiver if receiver.usable else None)
            receiver = self.ui
        self._send = receiver.handle_event
        self.on_drag(press)

    def on_drag(self, press: zui.Press) -> None:
        self._set(self.values(press))

    def on_release(self, press: zui.Press) -> None:
        self._set({})

    def _set(self, values: dict[str, float]) -> None:
        before, self._sent = self._sent, values
        changes = dict.fromkeys(before, 0.0) | values
        for action in sorted(changes, key=changes.__getitem__):  # releases first
            if self._send and changes[action] != before.get(action, 0):
                self._send(zui.screen_event(action, changes[action]))
        self.repaint()


class TouchButton(TouchControl):
    """Holds `action` from the moment that it is touched until the finger lifts."""

    role, spoken_role = "touch_button", "button"
    look = _SEE_THROUGH | {
        "width": BUTTON_SIZE,
        "height": BUTTON_SIZE,
        "padding": [6, 4],
        "font_size": "font_small",
        "bold": True,
        "pressed": {"fill": "accent", "border": "accent", "text": "on_accent", "inset": 2},
    }

    def measure(self, style: zui.Style) -> zui.Size:
        block = self.typeset(style)
        return block.width, block.full_height

    def paint(self, painter: zui.Painter, style: zui.Style) -> None:
        painter.skin(style.skin)
        block = style.pen.layout(self.caption, self.caption_ext, max(self.width - 6, 0), "shrink")
        painter.text(block, None, 0.5)


class TouchStick(TouchControl):
    """Sets the vector `action` by how far the finger is from its middle."""

    defaults = {"action": "move"}
    role, spoken_role = "touch_stick", "stick"
    look = _SEE_THROUGH | {
        "width": STICK_SIZE,
        "height": STICK_SIZE,
        "text": "alpha(text, 0.6)",
        "handle": {"fill": "alpha(text, 0.8)", "radius": 999, "width": 52, "height": 52},
        "pressed": {"handle": {"fill": "accent"}},
    }

    def values(self, press: zui.Press | None) -> dict[str, float]:
        push = Vector2()
        if press is not None:
            push = (Vector2(press.local) - (self.width / 2, self.height / 2)) / self._travel()
            push /= max(push.length(), 1)
        return {f"{self.action}_{name}": max(push.dot(way), 0) for name, way in DIRECTIONS.items()}

    def paint(self, painter: zui.Painter, style: zui.Style) -> None:
        painter.skin(style.skin)
        middle, handle, push = Vector2(self.width, self.height) / 2, style.part("handle"), Vector2()
        for name, way in DIRECTIONS.items():
            x, y = middle + Vector2(way) * (min(middle) - 17)
            painter.icon(style, f"chevron_{name}", (x - 8, y - 8, 16, 16))
            push += Vector2(way) * self._sent.get(f"{self.action}_{name}", 0)
        x, y = middle + push * self._travel() - (handle.width / 2, handle.height / 2)
        painter.skin(handle.skin, (round(x), round(y), handle.width, handle.height))

    def _travel(self) -> float:
        return max((min(self.width, self.height) - self.appearance.part("handle").width) / 2, 1)


def touch_stick(ui: zui.Context, action: str = "move", **options: Unpack[TouchOptions]) -> zui.Node:
    """Show a virtual stick for the vector `action`."""
    return ui.declare(TouchStick, "", {"key": f"stick:{action}", **options, "action": action})


def touch_button(
    ui: zui.Context, action: str, caption: Any = None, **options: Unpack[TouchOptions]
) -> zui.Node:
    """Show a round button that holds `action`. Its caption is that name unless given."""
    caption = action_label(str(action)) if caption is None else caption
    return ui.declare(TouchButton, caption, {**options, "action": action})


def touch_controls(
    ui: zui.Context,
    buttons: Iterable[str] | Mapping[str, Any] = (),
    *,
    stick: str | None = "move",
    target: Any = None,
    margin: float = 16,
    size: float = BUTTON_SIZE,
    stacked: bool = False,
) -> None:
    """Show a stick in the container's bottom left corner, and buttons in its bottom right.

    `buttons` holds action names, or maps them to captions. The first is nearest the thumb. `size`
    is a button's, and the stick's follows it. `stacked` puts the buttons in one column.
    """
    share = zui.checks.distance(size) / BUTTON_SIZE
    if stick is not None:
        side = round(STICK_SIZE * share)
        touch_stick(ui, stick, align="bottomleft", pos=(margin, -margin), size=side, target=target)
    names = [buttons] if isinstance(buttons, str) else list(buttons)
    for index, action in enumerate(names):
        column, row = (0, index) if stacked else (index % 2 + index // 4 * 2, index // 2 % 2)
        x, y = (margin + place * (size + BUTTON_GAP) for place in (column, row))
        y += 0 if column % 2 else round(STAGGER * share)
        caption = buttons[action] if isinstance(buttons, Mapping) else None
        place: Any = {"align": "bottomright", "pos": (-x, -y), "size": size}
        touch_button(ui, action, caption, target=target, **place)
