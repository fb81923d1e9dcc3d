"""The one declaration of what input a widget takes."""

from collections.abc import Container
from dataclasses import dataclass, replace
from typing import Self


@dataclass(frozen=True, slots=True)
class Sense:
    """What input a widget takes. Overriding an input hook switches on what that hook needs."""

    pointer: bool = False
    """Takes presses and the wheel, and keeps them from what lies behind."""
    click: bool = False
    """Acts on a press itself. One that does not is part of any control that holds it."""
    target: bool = False
    """Is a control: a finger's near miss goes to it, and so does a click on a panel inside it."""
    hover: bool = False
    """Gets `on_hover`."""
    all_buttons: bool = False
    """Gets the press hooks for every mouse button, and not only the primary one."""
    focus: bool = False
    """Can take focus."""
    actions: bool = False
    """Can take focus while it has no children. Otherwise it hears actions through them."""
    keys: bool = False
    """While focused, gets every key, text and pad event through `on_event`."""
    adjusts: bool = False
    """Left and right change its value, and do not move focus."""
    focus_on_click: bool = False
    """Takes focus from any click, and loses it to a click elsewhere, as a text field does."""
    keeps_focus: bool = False
    """A press on it, or inside it, leaves focus where it is."""

    def but(self, **changes: bool) -> Self:
        """Return a copy with these fields changed."""
        return replace(self, **changes)

    def for_hooks(self, names: Container[str]) -> Self:
        """Return a copy that has what the hooks with these names need."""
        fields = (field for hook, needs in _NEEDS.items() if hook in names for field in needs)
        return self.but(**dict.fromkeys(fields, True))


CONTROL = Sense(pointer=True, click=True, target=True, focus=True)

_NEEDS = {
    **dict.fromkeys(("on_press", "on_click", "on_release"), ("pointer", "click")),
    **dict.fromkeys(("wants_drag", "on_drag", "on_wheel"), ("pointer",)),
    "on_hover": ("pointer", "hover"),
    "on_action": ("actions",),
    "on_signal": ("actions",),
    "on_event": ("focus", "keys"),
}
