"""The button."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, Generic, Self, Unpack

from zui.base import checks
from zui.base.geometry import Size
from zui.controls.bases.control import Control
from zui.controls.bases.keywords import N
from zui.input.gestures import Press
from zui.input.repeat import PressRepeater
from zui.input.shortcuts import Shortcut, shortcuts
from zui.paint.painter import Painter
from zui.text import Text
from zui.theme import Style
from zui.tree.context import Context
from zui.tree.keywords import Options
from zui.tree.options import ConvertingOption, Option


class ButtonOptions(Options, Generic[N], total=False):
    """The options of every widget, and those of `Button`."""

    callback: Callable[[N], object] | None
    confirm: Text | None
    repeat: bool
    selected: bool
    shortcut: str | Iterable[str] | None


LEAST_MARGIN = 3  # a caption that is short of room takes the padding, down to this


def _question(value: object) -> Text:
    if isinstance(value, bool):
        raise ValueError('Pass the question to ask, such as "Delete this save?".')
    return checks.text(value)  # type: ignore[no-any-return]


class Button(Control):
    """Calls `callback(button)` on a click, a tap, "confirm" or its `shortcut`.

    With `repeat` it does so again and again while held. `selected` is a look, for a toggle.
    `confirm` is a question that the player must agree to first.
    """

    confirm: Option[Text | None] = Option(None, "_reword", _question)
    callback: Option[Callable[[Self], object] | None]
    repeat = Option(False, None, bool)
    selected = Option(False, "restyle", bool)
    shortcut = ConvertingOption[tuple[Shortcut, ...], Iterable[str] | None](
        (), "attached", shortcuts
    )

    role = "button"
    text_align = 0.5
    _repeater: PressRepeater | None = None
    _asking: Any = None

    if TYPE_CHECKING:

        def __init__(self, caption: Any = "", **options: Unpack[ButtonOptions[Self]]) -> None: ...

    def trigger(self) -> None:
        if self.confirm:
            self.play("confirm")
            self.notify(self._ask, opens=True)
        else:
            super().trigger()

    def activate(self: Self) -> None:
        if self.callback is not None:
            self.callback(self)

    def attached(self) -> None:
        if self.shortcut and self.tree is not None:
            for shortcut in self.shortcut:
                if shortcut.name not in self.ui.actions.bindings:
                    shortcut.input()  # refuses a misspelt key now, not at the first press
            self.tree.shortcuts[self] = None

    def state(self) -> tuple[str, ...]:
        state = Control.state(self)
        return ("selected", *state) if self.selected else state

    def spoken_value(self) -> Any:
        return "selected" if self.selected else None

    def measure(self, style: Style) -> Size:
        block = self.typeset(style)
        return block.width, block.full_height

    def height_for(self, style: Style, width: float) -> float:
        if self.overflow != "wrap":  # it keeps its lines, however it is cut
            return super().height_for(style, width)
        return self.typeset(style, self._room(width + self.insets[0] + self.insets[2])).full_height

    def paint(self, painter: Painter, style: Style) -> None:
        painter.skin(style.skin)
        if self.caption:
            block = self.typeset(style, self._room(self.width))
            # A hanging sprite keeps clear of the edge, if the padding leaves room for that.
            is_padded = block.height < block.full_height <= self.content[3] or not self.text_align
            painter.text(block, self.content if is_padded else None, self.text_align)

    def on_press(self, press: Press) -> None:
        if self.repeat:
            self._repeater = PressRepeater(press, self.on_click)

    def tick(self, dt: float) -> bool:
        return self._repeater is not None and self._repeater.tick(dt)

    def _ask(self) -> None:
        assert self.tree is not None
        self._withdraw()
        self._asking = self.ui.popup(self.confirm, on_confirm=self._agree)
        self._asking.owner, self._asking.callback = self, self._withdraw
        self.tree.interactions.begin(self, self._withdraw)

    def _agree(self) -> None:
        self.post(self.activate, alone=True)

    def _reword(self) -> None:
        if not self.confirm:
            self._withdraw()
        elif self._asking is not None:
            self._asking.label.caption = self.confirm

    def _withdraw(self, *_: object) -> None:
        if self._asking is not None and self.tree is not None:
            self.tree.interactions.end(self, self._withdraw)
            self._asking.destroy()
            self._asking = None

    def _room(self, width: float) -> float:
        left, _, right, _ = self.insets
        margin = (
            2 * LEAST_MARGIN
            if self.text_align and left + right > 2 * LEAST_MARGIN
            else left + right
        )
        return width - margin if width > margin else 0


def button(ui: Context, /, caption: Any = "", **options: Unpack[ButtonOptions[Button]]) -> bool:
    """Show a button, and return True once for each time that the player activates it."""
    node = ui.declare(Button, caption, options)
    return node.pending and node.deliver()
