"""The screen stack."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import zui
from zui_widgets.menus.overlay import Overlay
from zui_widgets.menus.screens import confirm

Build = Callable[[], object]

DEEPEST = 64


@dataclass(eq=False)
class _Page:
    build: Build
    back: bool
    over: bool
    node: Overlay | None = None
    focus: int | None = None  # which of its controls had focus when it was covered


class Screens:
    """A stack of screens, each a function that makes immediate calls. Call `show` every frame.

    The top screen takes all input, Back pops it, and the one beneath gets its focus back. An empty
    stack is false, so `if not screens:` means that the game is being played.
    """

    def __init__(self, ui: zui.UI) -> None:
        self.ui = ui
        self._pages: list[_Page] = []
        self._forward = True

    def __len__(self) -> int:
        return len(self._pages)

    def __contains__(self, build: object) -> bool:
        return any(page.build == build for page in self._pages)

    @property
    def top(self) -> Build | None:
        """The function of the screen that shows, or None."""
        return self._pages[-1].build if self._pages else None

    def push(self, build: Build, *, back: bool = True, over: bool = False) -> None:
        """Open a screen. Back closes it if `back`. With `over`, the one beneath stays in sight."""
        if not callable(build):
            raise TypeError(
                f"A screen is a function, passed without calling it, not {build!r:.80}."
            )
        if len(self._pages) >= DEEPEST:
            raise ValueError(f"Screens stack {DEEPEST} deep at most. Push once, not every frame.")
        if self._pages and (node := self._pages[-1].node) is not None:
            focused = [each.focused for each in _controls(node)]
            self._pages[-1].focus = focused.index(True) if any(focused) and not over else None
        self._turn(True, leaving=not over)
        self._pages.append(_Page(build, back, over))

    def pop(self) -> None:
        """Close the top screen, if there is one."""
        if self._pages:
            self._turn(False, leaving=not self._pages[-1].over)
            self._pages.pop()

    def replace(self, build: Build, *, back: bool = True) -> None:
        """Close every screen and open this one."""
        self.clear()
        self.push(build, back=back)

    def clear(self) -> None:
        """Close every screen."""
        self._pages.clear()

    def confirm(self, question: zui.Text, then: Build, **options: object) -> None:
        """Ask over the present screen, and call `then()` on a yes. The options are `confirm`'s."""

        def ask() -> None:
            if confirm(self.ui, question, **options):  # type: ignore[arg-type]
                then()

        self.push(ask, over=True)

    def show(self) -> None:
        """Make the calls of the screens that are in sight."""
        pages = self._pages
        first = next((i for i in reversed(range(len(pages))) if not pages[i].over), 0)
        for page in pages[first:]:
            node = self.ui.declare(Overlay, "", {"key": page})
            arriving, page.node = node is not page.node, node
            node.on_close = partial(self._close, page)
            depth, forward = len(pages), self._forward
            with node:
                page.build()
            if arriving and not page.over and (depth > 1 or not forward):
                _slide(node, "slide_left" if forward else "slide_right")
            if arriving and page.focus is not None:
                for control in list(_controls(node))[page.focus : page.focus + 1]:
                    self.ui.focus(control)

    def _close(self, page: _Page) -> None:
        if page.back and self._pages[-1:] == [page]:
            self.pop()

    def _turn(self, forward: bool, leaving: bool) -> None:
        """Have the top screen leave on the side opposite to where the next comes in."""
        self._forward = forward or len(self._pages) < 2
        if leaving and len(self._pages) > (not forward) and (node := self._pages[-1].node):
            _slide(node, "slide_right" if forward else "slide_left")


def _controls(node: zui.Node) -> Iterator[zui.Node]:
    return (each for each in node.walk() if each.focusable)


def _slide(node: zui.Node, transition: str) -> None:
    for child in node.children:
        if isinstance(child, zui.Panel):
            child.transition = transition
        else:
            _slide(child, transition)
