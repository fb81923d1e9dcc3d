"""One row of a virtual list."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import pygame

from zui.controls.bases.control import Control
from zui.controls.containers import Row
from zui.input.spatial import focusables
from zui.text import markup
from zui.tree.node import Node

if TYPE_CHECKING:
    from zui.controls.list_view import ListView


def _hold_no_state(nodes: list[Node]) -> bool:
    return all(
        (node.stateless or node.interchangeable)
        and node.immediate
        and (not node.children or _hold_no_state(node.children))
        for node in nodes
    )


def shift_is_down() -> bool:
    """Return whether a Shift key is held."""
    return pygame.display.get_init() and bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)


class ListRow(Row, Control):
    """One row of a list. It takes focus itself unless it holds a control."""

    owner: ListView

    role = "item"
    recycled = True
    defaults = {"size": (0, 0)}  # its list sizes it

    def __init__(self, owner: ListView, index: int) -> None:
        super().__init__()
        self.owner, self.index = owner, index

    def state(self) -> tuple[str, ...]:
        state = Control.state(self) if self.owner.selectable or not self.active else ()
        return ("selected", *state) if self.owner.is_selected(self.index) else state

    def spoken_value(self) -> Any:
        return markup("{number} of {count}", number=self.index + 1, count=self.owner.count)

    def controls(self) -> list[Node]:
        """Return the controls in this row that can take focus."""
        return [node for child in self.children for node in focusables(child)]

    def reusable(self) -> bool:
        """Return whether the row can show another index: it is idle and holds no state."""
        tree = self.tree
        if type(self) is not ListRow or tree is None or self.holds(tree.hovered):
            return False
        in_use = (*tree.interactions, *(action.node for action in tree.queue.on_call))
        if self.holds(self.focus_manager.node) or any(map(self.holds, in_use)):
            return False
        return self.owner.build is not None or _hold_no_state(self.children)

    def become(self, index: int) -> None:
        """Show another index. Immediate calls then change only what differs."""
        was_selected, self.index = self.owner.is_selected(self.index), index
        self.cancel_input()
        for child in list(self.children) if self.owner.build is not None else ():
            child.destroy()
        if was_selected or self.owner.is_selected(index):
            self.retheme()

    def can_focus(self) -> bool:
        return not self.controls()

    def is_tab_stop(self) -> bool:
        return self.index == self.owner.current() and not self.owner.holds(
            self.focus_manager.usable
        )

    def is_first_choice(self) -> bool:
        return self.index == self.owner.current()

    def on_focus(self, focused: bool) -> None:
        if focused and self.focus_manager.visible:
            owner, index = self.owner, self.index
            owner.notify(lambda: owner.select(index))

    def trigger(self) -> None:
        owner, index, extends = self.owner, self.index, shift_is_down()
        self.play("confirm")
        self.notify(lambda: owner.activate(index, extends))
