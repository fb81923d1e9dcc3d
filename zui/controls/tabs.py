"""The tab bar."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, Self, Unpack

from zui.controls.bases.choice import ButtonGroup, ChoiceOptions, choice_options
from zui.controls.bases.keywords import T, ValueOptions
from zui.controls.button import Button
from zui.layout.flow import ROW
from zui.tree.context import Context


class Tab(Button):
    """One tab of a bar."""

    role = "tab"
    recycled = True

    def is_first_choice(self) -> bool:
        return self.selected


class Tabs(ButtonGroup):
    """A bar with a tab for each option. The pad's shoulder buttons switch it from anywhere near."""

    role = "tabs"
    positional = "options"
    flow = ROW
    stretches = True

    if TYPE_CHECKING:

        def __init__(
            self, options: Iterable[T] = (), **common: Unpack[ChoiceOptions[Self, T]]
        ) -> None: ...

    def make_button(self) -> Tab:
        return Tab()

    def show_value(self) -> None:
        super().show_value()
        if self.holds(self.ui.focused):
            self.ui.focus_manager.set(
                next((tab for tab in self.buttons if tab.selected), self.ui.focused)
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
