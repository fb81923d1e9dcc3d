"""What a widget can say about input, and the hooks through which input reaches it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from zui.core.portable import Portable
from zui.core.spoken import Spoken

if TYPE_CHECKING:
    import pygame

    from zui.input.gestures import Press
    from zui.input.signals import Signal

NOTCH = 60  # units that the wheel or an arrow key moves


class Responder(Portable, Spoken):
    """The input side of a node. Every hook does nothing until a widget overrides it.

    Hooks run inside `handle_event`, so one that changes a value or calls the user's code does so
    through `post`.
    """

    shields = False
    """Takes pointer input, and keeps it from what lies behind."""
    focusable = False
    """Can take focus."""
    touch_target = False
    """Draws a finger's near miss to itself."""
    first_choice = True
    """May be the control that `autofocus` on a container picks."""
    keeps_focus = False
    """A press on it, or inside it, leaves focus where it is."""
    focus_on_click = False
    """Takes focus from any click, and loses it to a click elsewhere, as a text field does."""
    takes_keys = False
    """While focused, gets raw key, text and pad events through `on_event`."""
    any_button = False
    """Gets the press hooks for every mouse button, not only the primary one."""
    tracks_hover = False
    """Gets `on_hover`."""
    repeat: Any = False
    """Confirm, or with `takes_keys` any key, acts again and again while held."""
    adjusts = False
    """Left and right change its value, rather than move focus."""
    is_window = False
    """Rises when pressed, and is a unit of focus."""
    is_modal = False
    """Blocks all input to what lies under it."""

    context_menu: Any = None
    """The menu that a right click or a long press opens, set by that menu."""
    tip: Any = None
    """The tooltip node that describes this one, set by that tooltip."""

    def can_focus(self: Any) -> bool:
        """Return whether focus may move here now, given that the node is usable."""
        return bool(self.focusable or (self.accepts and self.parent and self.ui.drag.placing))

    def is_tab_stop(self) -> bool:
        """Return whether Tab stops here, given that the node can take focus."""
        return True

    def on_press(self, press: Press) -> None:
        """A pointer went down on this node. `press.capture()` starts a drag at once."""

    def on_press_inside(self, press: Press) -> None:
        """A pointer went down within this node, which scrolls."""

    def wants_drag(self, press: Press) -> bool:
        """Return whether to take over a press on this node, or inside it, that has moved."""
        return False

    def on_drag(self, press: Press) -> None:
        """The pointer moved in a drag that this node took."""

    def on_click(self, press: Press) -> None:
        """Press and release both landed on this node, with no drag between."""

    def on_release(self, press: Press) -> None:
        """The press is over. If `press.cancelled`, the player did not end it."""

    def on_hover(self, press: Press) -> None:
        """With `tracks_hover`, the mouse moved over this node with no button down."""

    def on_wheel(self, x: float, y: float) -> bool:
        """Use these notches (y is up) and return True, or leave them to the parent."""
        return False

    def on_signal(self, signal: Signal) -> bool:
        """While focus is here or inside, see each key or button press first. True keeps it."""
        return False

    def on_action(self, action: str) -> bool:
        """Use an action such as "confirm" and return True, or leave it to the parent."""
        return False

    def on_window_action(self, action: str) -> bool:
        """Use an action that the focused node, elsewhere in this window, had no use for."""
        return False

    def on_event(self, event: pygame.Event) -> bool:
        """With `takes_keys`, use a raw event and return True, or leave it to the actions."""
        return False

    def on_focus(self, focused: bool) -> None:
        """This node took or lost focus."""

    def on_reveal(self, rect: pygame.Rect) -> None:
        """Bring a rectangle inside this node into view, if this node scrolls."""
