"""The modal window, and the message popup."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Unpack

from zui.controls.button import Button
from zui.controls.containers import Panel, Row
from zui.controls.label import Label
from zui.controls.scroll import Scroll
from zui.controls.window import Window

if TYPE_CHECKING:
    from zui.context import Context
    from zui.controls.bases.keywords import WindowOptions


class Backdrop(Panel):
    """Dims the screen behind a modal, and takes every press."""

    role = "backdrop"
    floating = True
    dims_with_parent = False
    defaults = {"size": ("grow", "grow")}


class Modal(Window):
    """A centred window that blocks all other input and keeps focus until it goes."""

    floating = is_modal = True
    defaults = {"align": "center", "autofocus": True}

    def __init__(self, first: Any = None, /, **options: Any) -> None:
        if "pos" in options:
            options.setdefault("align", None)
        super().__init__(first, **options)
        self.underlay = self.add(Backdrop(transition=self.transition and "fade"))

    def closes_on_back(self) -> bool:
        return True


def modal(ui: Context, /, caption: Any = "", **options: Unpack[WindowOptions]) -> Modal:
    """Use with `with` to ask something. Back, or the close box, sets `close_requested`."""
    return ui.declare(Modal, caption, options)


class Message(Modal):
    """What `popup` returns: a `label` above its buttons."""

    label: Label


def popup(
    ui: Context,
    message: Any,
    caption: Any = "",
    *,
    caption_ext: str = "",
    button: Any = "OK",
    callback: Callable[[Modal], object] | None = None,
    on_confirm: Callable[[], object] | None = None,
    cancel: Any = "Cancel",
) -> Message:
    """Show a message until the player dismisses it. Call it once, in or outside a frame.

    With `on_confirm` it is a question: `button` calls that, and `cancel` or Back does not.
    """

    def agree(_: Button) -> None:
        box.close()
        if on_confirm is not None:
            on_confirm()

    box = Message(caption, callback=callback, gap=16, padding=18)
    text = box.add(Scroll())
    box.label = text.add(Label(message, caption_ext=caption_ext, size=("grow", "fit")))
    buttons = box.add(Row(size=("grow", "fit"), justify="center"))
    if on_confirm is not None:
        buttons.add(Button(cancel, padding=(24, 4), callback=lambda _: box.close()))
    buttons.add(Button(button, style="primary", padding=(36, 4), autofocus=True, callback=agree))
    return ui.root.add(box)
