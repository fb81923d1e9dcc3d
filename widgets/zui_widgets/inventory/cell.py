"""Controls that act on what the player saw in them, or not at all."""

from __future__ import annotations

from typing import Any

import zui


class BoundControl(zui.Control):
    """A control that stands for a piece of data, its `subject`, which may change at any time."""

    subject: Any = None

    def bind(self, subject: object) -> bool:
        """Say what it stands for in this frame, and return whether that is as it was.

        A change ends the presses on it, with any button.
        """
        if subject == self.subject:
            return True
        self.subject = subject
        self.cancel_input()
        return False

    def was_activated(self) -> bool:
        """In an immediate call, after `bind`, return True once for each activation."""
        self._activated = False
        self.deliver()
        return self._activated

    def activate(self) -> None:
        self._activated = True

    def trigger(self) -> None:
        self.play("confirm")
        seen = self.subject
        self.post(lambda: self.activate() if seen == self.subject else None, alone=True)


class BoundButton(BoundControl, zui.Button):
    """A button whose press counts only if its subject stays the same."""


class GridCell(BoundControl):
    """A slot or a shop's card. The whole grid is a single stop for Tab."""

    def is_tab_stop(self) -> bool:
        grid = next((node for node in self.lineage() if isinstance(node, zui.GridView)), None)
        if grid is None:
            return True
        top = grid.rows.get(grid.current())
        return top is not None and top.children[:1] == [self] and not grid.holds(self.ui.focused)
