"""What controls share: a caption, a value, and acting on a click, a tap, a key or the pad."""

from collections.abc import Callable
from functools import lru_cache
from math import inf
from typing import Any, TypeVar, get_args

from zui.base import checks
from zui.base.geometry import TEXT_ALIGN, TextAlign
from zui.input.gestures import Press
from zui.text import Block
from zui.text.composer import Overflow
from zui.text.sprites import parse_entries
from zui.theme import Style
from zui.tree.keywords import SpriteAlign
from zui.tree.node import Node
from zui.tree.options import Option
from zui.tree.sense import CONTROL

T = TypeVar("T")

ARROW = 16  # the side of a chevron that opens or steps a control
RING_ROOM = 4  # between the focus ring and a control that has no frame of its own


@lru_cache(256)
def _entries(caption_ext: str) -> str:
    """Refuse a malformed entry at the call that gave it, rather than at the next draw."""
    if not isinstance(caption_ext, str):
        raise ValueError('Pass a string such as "SPR,coin,0".')
    parse_entries(caption_ext)
    return caption_ext


class Captioned(Node):
    """A node that shows its caption."""

    caption_ext = Option("", "relayout", _entries)
    sprite_align = Option[SpriteAlign | None](
        None, "relayout", checks.one_of(*get_args(SpriteAlign))
    )
    overflow = Option[Overflow]("ellipsis", "relayout", checks.one_of(*get_args(Overflow)))

    text_align = Option[TextAlign | None](None, "repaint", checks.one_of(*TEXT_ALIGN))

    def text_fraction(self, style: Style, default: float = 0) -> float:
        """Return where `text_align`, or else the theme's, puts text: 0 is left and 1 is right."""
        word = self.text_align or style.text_align
        return default if word is None else TEXT_ALIGN[word]

    def typeset(self, style: Style, width: float = inf) -> Block:
        """Lay out the caption in a style, within a width."""
        pen, state = style.pen, self.layout_state
        # It keeps the pen, the block, and the least and greatest widths that this is right for.
        if (kept := state.text) is not None and kept[0] is pen and kept[2] <= width <= kept[3]:
            return kept[1]  # type: ignore[no-any-return]
        writer = pen
        if self.sprite_align is not None:
            writer = self.ui.typesetter.pen(pen.style._replace(sprite_align=self.sprite_align))
        block = writer.layout(self.caption, self.caption_ext, width, self.overflow)
        state.text = pen, block, block.width - 0.01 if width == inf else width, width
        return block


class Valued(Captioned):
    """A node with a `value`. It calls `callback(node, value)` when the player changes that."""

    value: Option[Any] = Option(None)
    callback: Option[Callable[..., object] | None] = Option(None, None, checks.function)

    def change(self, value: Any) -> None:
        """Set the value as the player does. Call it from a function given to `post`."""
        if value != self.value:
            self.value = value
            self.flash("changed")
            if self.callback is not None:
                self.callback(self, value)

    def spoken_value(self) -> Any:
        """Return a flag or a number in words. Text is left out, as it may be a password."""
        if isinstance(self.value, bool):
            return "on" if self.value else "off"
        return f"{self.value:g}" if isinstance(self.value, int | float) else None

    def commit(self) -> None:
        """Set `committed` for one frame: the player has finished changing the value."""
        self.flash("committed")

    def exchange(self, value: T) -> T:
        """In an immediate call, show the caller's value and return it after the player's input."""
        if value != self.value or value.__class__ is not self.value.__class__:
            self.value = value
        if self.pending and self.deliver() and self.changed:
            return self.value
        return value


class Control(Valued):
    """A node that the player can focus and activate."""

    sense = CONTROL

    def activate(self) -> None:
        """Do what a click, a tap or the "confirm" action means."""

    def state(self) -> tuple[str, ...]:
        if not self.active:
            return ("disabled",)
        state = ("focus",) if self.focused and self.shows_focus else ()
        if self.held:
            return *state, "hover", "pressed"
        return (*state, "hover") if self.hovered else state

    def on_click(self, press: Press) -> None:
        self.trigger()

    def on_action(self, action: str) -> bool:
        if action == "confirm":
            self.trigger()
        return action == "confirm"

    def trigger(self) -> None:
        """Queue one activation, as if the player had clicked."""
        self.play("confirm")
        self.post(self.activate, alone=True)
