"""Shows the mouse cursor that the widget under the pointer asks for."""

from contextlib import suppress
from time import monotonic
from typing import Any

import pygame
from pygame import Cursor

from zui.input.pointers import Pointers
from zui.input.spatial import up_to_popup
from zui.layout.hit import deepest
from zui.tree.node import Node

ABANDONED_SECONDS = 0.5  # a UI that has run no frame for so long gives the cursor up

_ARROW = Cursor(pygame.SYSTEM_CURSOR_ARROW)


class _MouseCursor:
    """The process's one cursor, which UIs borrow from the game."""

    def __init__(self) -> None:
        self.borrower: object = None
        self.seen_at = 0.0  # the borrower's last frame
        self._shown: Cursor | None = None
        self._games = _ARROW

    def show(self, cursor: Cursor | None, borrower: object, yields: bool) -> None:
        """Show a cursor, or with None the game's. One that `yields` replaces only the arrow."""
        with suppress(pygame.error):  # there is no display, or its driver has no cursors
            current = pygame.mouse.get_cursor()
            if self._shown is None or current != self._shown:
                self._games = current
            if yields and self._games != _ARROW:
                cursor = None
            self.borrower, self.seen_at = cursor and borrower, monotonic()
            if (cursor or self._games) != current:
                pygame.mouse.set_cursor(cursor or self._games)
            self._shown = cursor


_MOUSE = _MouseCursor()


class CursorChooser:
    """Chooses the cursor for one runtime, whenever the pointer or what lies under it changes."""

    def __init__(self, pointers: Pointers) -> None:
        self._pointers = pointers
        self._token = object()  # stands for this UI without keeping it alive
        self._chosen_for: object = None

    def update(self) -> None:
        """Catch up at the end of a frame."""
        pointers = self._pointers
        if _MOUSE.borrower is self._token:
            _MOUSE.seen_at = monotonic()
        if (
            now := (pointers.pos, pointers.tree.version, bool(pointers.presses))
        ) == self._chosen_for:
            return
        self._chosen_for = now
        cursor, yields = self._choose()
        if cursor is not None:
            _MOUSE.show(cursor, self._token, yields)
        elif _MOUSE.borrower is not None and monotonic() - _MOUSE.seen_at > ABANDONED_SECONDS:
            _MOUSE.show(None, None, False)
        else:
            self._give_back()

    def release(self) -> None:
        """Give the game its cursor back, as this UI is no longer shown."""
        self._chosen_for = None
        self._give_back()

    def _give_back(self) -> None:
        if _MOUSE.borrower is self._token:
            _MOUSE.show(None, None, False)

    def _choose(self) -> tuple[Cursor | None, bool]:
        """Return the cursor, and whether one that the game has set comes first."""
        pointers, tree = self._pointers, self._pointers.tree
        if (pos := pointers.pos) is None or pointers.focus.device == "touch":
            return None, False
        node, press = tree.hovered or tree.root, pointers.presses.get(1)
        if press is not None and press.live and press.dragging:
            node, pos = press.node, press.start  # a drag keeps the cursor that it began with
        elif tree.has_cursors:
            node = deepest(node, pos)
        for each in up_to_popup(node):
            if each.cursor is not None:
                return self._cursor(each, each.cursor), False
            varies = type(each).cursor_at is not Node.cursor_at  # few need the point, which is dear
            themed = each.cursor_at(each.to_local(pos)) if varies else each.appearance.cursor
            if themed is not None:
                return self._themed(each, themed)
        return (
            self._themed(node, "arrow") if node.stylesheet.cursors.has("arrow") else (None, False)
        )

    def _themed(self, node: Node, cursor: Any) -> tuple[Cursor | None, bool]:
        """A system cursor's name is a hint, however the theme draws it."""
        return self._cursor(node, cursor), node.stylesheet.cursors.is_system(cursor)

    def _cursor(self, node: Node, cursor: Any) -> Cursor | None:
        return node.stylesheet.cursors.get(cursor, 1 / self._pointers.view.pixel)
