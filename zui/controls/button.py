"""The button."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, Generic, Literal, Self, Unpack, get_args

from zui.base import checks
from zui.base.geometry import Box, Size
from zui.controls.bases.control import Control
from zui.controls.bases.keywords import N
from zui.controls.parts.double_click import DoubleClick
from zui.input.gestures import Press
from zui.input.repeat import PressRepeater
from zui.input.shortcuts import Shortcut, shortcuts
from zui.paint.painter import Painter
from zui.text import Text
from zui.theme import Style
from zui.tree.context import Context
from zui.tree.keywords import Options
from zui.tree.options import ConvertingOption, Option

ActOn = Literal["release", "press"]


class PushOptions(Options, Generic[N], total=False):
    """The options that every kind of button takes."""

    callback: Callable[[N], object] | None
    act_on: ActOn
    confirm: Text | None
    repeat: bool
    shortcut: str | Iterable[str] | None


class ButtonOptions(PushOptions[N], total=False):
    """The options of every widget, and those of `Button`."""

    selected: bool


LEAST_MARGIN = 3  # a centred caption that is short of room takes an even padding, down to this


def _question(value: object) -> Text:
    if isinstance(value, bool):
        raise ValueError('Pass the question to ask, such as "Delete this save?".')
    return checks.text(value)  # type: ignore[no-any-return]


class Button(Control):
    """Calls `callback(button)` on a click, a tap, "confirm" or its `shortcut`.

    With `repeat` it does so again and again while held. `selected` is a look, for a toggle.
    `confirm` is a question that the player must agree to first. With `act_on="press"` it does
    not wait for the pointer to come up.
    """

    confirm: Option[Text | None] = Option(None, "_reword", _question)
    callback: Option[Callable[[Self], object] | None]
    act_on = Option[ActOn]("release", None, checks.one_of(*get_args(ActOn)))
    repeat = Option(False, None, bool)
    selected = Option(False, "restyle", bool)
    shortcut = ConvertingOption[tuple[Shortcut, ...], Iterable[str] | None](
        (), "attached", shortcuts
    )

    role = "button"
    interchangeable = True
    named_by = (*Control.named_by, "confirm")
    _clicks: DoubleClick | None = None
    _repeater: PressRepeater | None = None
    _asking: Any = None

    if TYPE_CHECKING:

        def __init__(self, caption: Any = "", **options: Unpack[ButtonOptions[Self]]) -> None: ...

    @property
    def double_clicked(self) -> bool:
        """True for one frame after the second of two quick clicks or taps. Each one activates."""
        return self._clicks is not None and self._clicks.is_double()

    def trigger(self) -> None:
        if self.confirm:
            self.play("confirm")
            self.notify(self._ask, opens=True)
        else:
            super().trigger()

    def activate(self: Self) -> None:
        if self._clicks is not None:
            self._clicks.arrive()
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
        return self.typeset(
            style, self._room(style, width + self.insets[0] + self.insets[2])
        ).full_height

    def paint(self, painter: Painter, style: Style) -> None:
        painter.skin(style.skin)
        self.paint_caption(painter, style)

    def paint_caption(self, painter: Painter, style: Style) -> None:
        """Draw the caption within the padding, where `text_align` says."""
        if not self.caption:
            return
        block = self.typeset(style, self._room(style, self.width))
        across, (left, top, right, bottom) = self.text_fraction(style, 0.5), self.insets
        # A hanging sprite keeps clear of the edge, if the padding leaves room for that.
        hangs = block.height < block.full_height <= self.content[3]
        box: Box | None = self.content
        if across == 0.5 and left == right and top == bottom and not hangs:
            box = None
        painter.text(block, box, across, line_align=self.text_fraction(style))

    def on_press(self, press: Press) -> None:
        if self.repeat:
            self._repeater = PressRepeater(press, self.on_click)
        elif self.act_on == "press" and self.ui.drag.payload is None and not self._may_swipe(press):
            press.spent = True
            self.on_click(press)

    def on_click(self, press: Press) -> None:
        self._clicks = self._clicks or DoubleClick(self)
        self._clicks.count(press)
        super().on_click(press)

    def watch(self) -> bool:
        return self._clicks is not None and self._clicks.watch()

    def tick(self, dt: float) -> bool:
        return self._repeater is not None and self._repeater.tick(dt)

    def _may_swipe(self, press: Press) -> bool:
        return press.touch and any(node.shift is not None for node in self.lineage())

    def _ask(self) -> None:
        assert self.tree is not None
        self._withdraw()
        player = self.tree.player_of(self)
        self._asking = self.ui.popup(self.confirm, on_confirm=self._agree, player=player)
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

    def _room(self, style: Style, width: float) -> float:
        left, _, right, _ = self.insets
        margin = left + right
        if left == right and self.text_fraction(style, 0.5) == 0.5:
            margin = min(margin, 2 * LEAST_MARGIN)
        return width - margin if width > margin else 0


def button(ui: Context, /, caption: Any = "", **options: Unpack[ButtonOptions[Button]]) -> bool:
    """Show a button, and return True once for each time that the player activates it."""
    node = ui.declare(Button, caption, options)
    return node.pending and node.deliver()
