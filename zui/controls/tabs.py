"""The tab bar."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, Self, Unpack

from zui.controls.bases.choice import ButtonGroup, ChoiceOptions, choice_options
from zui.controls.bases.keywords import T, ValueOptions
from zui.controls.button import Button
from zui.controls.parts.tab_strip import StripArrow, TabStrip
from zui.layout.flow import ROW
from zui.tree.context import Context
from zui.tree.node import Node


class Tab(Button):
    """One tab of a bar."""

    role = "tab"
    recycled = True

    def is_first_choice(self) -> bool:
        return self.selected


class Tabs(ButtonGroup):
    """A bar with a tab for each option, which scrolls if they do not fit.

    The pad's shoulder buttons switch it from anywhere in its window.
    """

    role = "tabs"
    positional = "options"
    flow = ROW
    stretches = True
    _strip: TabStrip | None = None  # holds the tabs while they are too many for the bar

    if TYPE_CHECKING:

        def __init__(
            self, options: Iterable[T] = (), **common: Unpack[ChoiceOptions[Self, T]]
        ) -> None: ...

    def make_button(self) -> Tab:
        return Tab()

    def show_buttons(self, parent: Node, buttons: list[Any], shown: Sequence[Any]) -> None:
        super().show_buttons(self._strip or parent, buttons, shown)

    def arranged(self) -> None:
        overflows = bool(self.buttons) and ROW.width(self, self.buttons) > self.content[2] + 0.5
        if overflows != (self._strip is not None):
            strip = self._strip = TabStrip(gap=self.appearance.gap) if overflows else None
            others = [child for child in self.children if isinstance(child, TabStrip | StripArrow)]
            for part in (strip.arrows[0], strip, strip.arrows[1]) if strip else ():
                self.add(part)
            for tab in self.buttons:
                (strip or self).add(tab).restyle()
            for part in others:
                part.destroy()
            self._reveal_chosen()

    def _reveal_chosen(self) -> None:
        if self._strip is not None:
            self._strip.reveal(next((tab for tab in self.buttons if tab.selected), None))

    def show_value(self) -> None:
        super().show_value()
        self._reveal_chosen()
        if self.holds(self.focus_manager.usable):
            self.focus_manager.set(
                next((tab for tab in self.buttons if tab.selected), self.focus_manager.usable)
            )

    def on_action(self, action: str) -> bool:
        if action not in ("previous_tab", "next_tab"):
            return False
        self.play("confirm")
        self.step(1 if action == "next_tab" else -1, wrap=True)
        return True

    on_window_action = on_action


def tabs(
    ui: Context,
    value: T,
    options: Iterable[T],
    format: Callable[[T], Any] = str,
    **common: Unpack[ValueOptions[Tabs, T]],
) -> T:
    """Show a tab bar and return the chosen option. What goes below it is yours to declare."""
    return ui.declare(Tabs, "", choice_options(common, options, format)).exchange(value)
