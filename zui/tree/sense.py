"""The one declaration of what input a widget takes."""

from collections.abc import Container, Mapping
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

# What 0.1.0 had a widget's class set, and the field that now says it.
_OLD_FLAGS = {
    **{"shields": "pointer", "focusable": "focus", "touch_target": "target", "takes_keys": "keys"},
    **{"any_button": "all_buttons", "tracks_hover": "hover"},
    **{name: name for name in ("adjusts", "focus_on_click", "keeps_focus")},
}


def refuse_old_flags(kind: str, members: Mapping[str, object]) -> None:
    """Raise TypeError for a widget's class that sets an input flag which nothing reads."""
    if isinstance(members.get("first_choice"), bool):
        raise TypeError(f"{kind} sets first_choice. Override is_first_choice() in its place.")
    if old := [name for name in _OLD_FLAGS if isinstance(members.get(name), bool)]:
        fields = ", ".join(f"{_OLD_FLAGS[name]}={members[name]}" for name in old)
        raise TypeError(
            f"{kind} sets {', '.join(old)}, which `sense` has replaced. Change that of its base "
            f"class, as in: sense = zui.Control.sense.but({fields})"
        )
