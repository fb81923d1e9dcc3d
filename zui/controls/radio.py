"""The radio group."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, Self, Unpack

from zui.base.geometry import Box
from zui.controls.bases.choice import ButtonGroup, ChoiceOptions, choice_options
from zui.controls.bases.form import Labelled
from zui.controls.bases.keywords import T, ValueOptions
from zui.controls.checkbox import Checkbox
from zui.layout.flow import COLUMN, Flow
from zui.tree.context import Context
from zui.tree.node import Node
from zui.tree.options import Option


class RadioButton(Checkbox):
    """One option of a radio group."""

    selected = Option(False, "_follow", bool)
    callback: Option[Callable[..., object] | None]

    role = "radio"
    spoken_role = "radio button"
    mark = "dot"
    recycled = True

    def activate(self) -> None:
        if self.callback is not None:
            self.callback(self)

    def _follow(self) -> None:
        self.value = self.selected


class _BesideLabel(Flow):
    """A column within the body of a form's row."""

    def width(self, node: Node, children: Sequence[Node]) -> float:
        return (node.label_width or 0) + COLUMN.width(node, children)

    def boxes(
        self, node: Any, children: Sequence[Node], width: float, height: float | None
    ) -> list[Box]:
        left = node.label_width if height is None else node.body[0]
        boxes = COLUMN.boxes(node, children, max(width - left, 0), None)
        return [(x + left, y, wide, high) for x, y, wide, high in boxes]

    def keeps_boxes(self, needed: float, height: float) -> bool:
        return False  # its label's column may have grown


class Radio(ButtonGroup, Labelled):
    """All the options at once, one below another, with the chosen one marked."""

    flow = _BesideLabel()
    gap = 4

    if TYPE_CHECKING:

        def __init__(
            self,
            caption: Any = "",
            *,
            options: Iterable[T] = (),
            **common: Unpack[ChoiceOptions[Self, T]],
        ) -> None: ...

    def make_button(self) -> RadioButton:
        return RadioButton()

    def label_height(self) -> float:
        return self.buttons[0].height if self.buttons else self.height


def radio(
    ui: Context,
    caption: Any,
    value: T,
    options: Iterable[T],
    format: Callable[[T], Any] = str,
    **common: Unpack[ValueOptions[Radio, T]],
) -> T:
    """Show a radio group and return its value after the player's input."""
    return ui.declare(Radio, caption, choice_options(common, options, format)).exchange(value)
