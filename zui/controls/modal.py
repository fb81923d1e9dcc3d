"""The modal window, and the message popup."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Self, Unpack

from zui.base import checks
from zui.build.calls import call_site
from zui.controls.bases.keywords import WindowOptions
from zui.controls.button import Button
from zui.controls.containers import Panel, Row
from zui.controls.label import Label
from zui.controls.scroll import Scroll
from zui.controls.window import Window
from zui.tree.context import Context

MOST_MESSAGES = 64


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

    if TYPE_CHECKING:

        def __init__(
            self,
            caption: Any = "",
            *,
            callback: Callable[[Self], object] | None = None,
            **options: Unpack[WindowOptions],
        ) -> None: ...

    def __init__(self, first: Any = None, /, **options: Any) -> None:  # type: ignore[no-redef]
        if "pos" in options:
            options.setdefault("align", None)
        super().__init__(first, **options)
        self.underlay = self.add(Backdrop(transition=self.transition and "fade"))

    def closes_on_back(self) -> bool:
        return True


def modal(ui: Context, /, caption: Any = "", **options: Unpack[WindowOptions]) -> Modal:
    """Use with `with` to ask something. Back, or the close box, sets `close_requested`."""
    return ui.declare(Modal, caption, options, call_site() if caption == "" else None)


class Message(Modal):
    """What `popup` returns: a `label` above its buttons."""

    label: Label
    request: object  # what it was asked to show and do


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
    player: int | None = None,
) -> Message:
    """Show a message until the player dismisses it. Call it once, in or outside a frame.

    With `on_confirm` it is a question: `button` calls that, and `cancel` or Back does not. A
    message that shows already is not shown twice. It blocks only `player`, who is by default the
    one in whose container the call stands, and else everyone.
    """
    player = ui.block_player if player is None else player
    request = checks.text(message), checks.text(caption), caption_ext, callback, on_confirm, player
    showing = [node for node in ui.root.children if isinstance(node, Message)]
    if (same := next((box for box in showing if box.request == request), None)) is not None:
        return same
    if len(showing) >= MOST_MESSAGES:
        raise ValueError(
            f"{MOST_MESSAGES} popups are open already. Call ui.popup once, when the thing happens, "
            "or use `with ui.modal(...):` in every frame."
        )

    def agree(_: Button) -> None:
        box.close()
        if on_confirm is not None:
            on_confirm()

    box = Message(caption, callback=callback, gap=16, padding=18, player=player)
    box.request, text = request, box.add(Scroll())
    box.label = text.add(Label(message, caption_ext=caption_ext, size=("grow", "fit")))
    buttons = box.add(Row(size=("grow", "fit"), justify="center"))
    if on_confirm is not None:
        buttons.add(Button(cancel, padding=(24, 4), callback=lambda _: box.close()))
    buttons.add(Button(button, style="primary", padding=(36, 4), autofocus=True, callback=agree))
    return ui.root.add(box)
