"""The screen stack."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any

import zui
from zui_widgets.dialogue.box import dialogue
from zui_widgets.dialogue.conversation import Conversation
from zui_widgets.menus.overlay import Overlay
from zui_widgets.menus.screens import confirm

Build = Callable[[], object]

DEEPEST = 64


@dataclass(eq=False)
class _Page:
    build: Build
    back: bool
    over: bool
    dim: bool
    close_on: tuple[str, ...]
    node: Overlay | None = None
    focused: zui.Node | None = None
    place: int = 0  # of that control among the screen's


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

    def push(
        self,
        build: Build,
        *,
        back: bool = True,
        over: bool = False,
        dim: bool = False,
        close_on: str | Iterable[str] = (),
    ) -> None:
        """Open a screen on top of the others.

        It closes on Back, on its window's close box, and on the actions that `close_on` names,
        unless `back` is False. With `over`, the screen beneath stays in sight. `dim` darkens the
        game behind it.
        """
        names = (close_on,) if isinstance(close_on, str) else close_on
        closers = tuple(map(self.ui.actions.bindings.check, names))
        if not callable(build):
            raise TypeError(
                f"A screen is a function, passed without calling it, not {build!r:.80}."
            )
        if len(self._pages) >= DEEPEST:
            raise ValueError(f"Screens stack {DEEPEST} deep at most. Push once, not every frame.")
        self._turn(True, leaving=not over)
        self._pages.append(_Page(build, back, over, dim, closers))

    def opener(self, build: Build, **options: Any) -> Build:
        """Return a function that opens a screen, for a menu's entry. The options are `push`'s."""
        return partial(self.push, build, **options)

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
        self._forward = True

    def confirm(self, question: zui.Text, then: Build, **options: Any) -> None:
        """Ask over the present screen, and call `then()` on a yes. The options are `confirm`'s."""

        def ask() -> None:
            if confirm(self.ui, question, **options):
                self.pop()
                then()

        self.push(ask, over=True)

    def talk(self, conversation: Conversation, then: Build | None = None, **options: Any) -> None:
        """Show a conversation until it ends, and call `then()`. The options are `dialogue`'s."""

        def speak() -> None:
            if not dialogue(self.ui, conversation, **options):
                self._pages = [page for page in self._pages if page.build is not speak]
                if then is not None:
                    then()

        self.push(speak, back=False)

    def show(self) -> None:
        """Run the functions of the screens that are in sight."""
        pages = self._pages
        first = next((i for i in reversed(range(len(pages))) if not pages[i].over), 0)
        for page in pages[first:]:
            node = self.ui.declare(Overlay, "", {"key": page, "dim": page.dim})
            if self.ui.preloading:
                with node:
                    page.build()
                continue
            arriving, page.node = node is not page.node, node
            node.close_on = page.close_on
            depth, forward = len(pages), self._forward
            with node:
                page.build()
            if arriving and not page.over and (depth > 1 or not forward):
                _slide(node, "slide_left" if forward else "slide_right")
            self._keep_focus(page, node, arriving)
            # A later window than the first is a question asked over the screen.
            front = next((each for each in node.children if each.is_window), node)
            closed = node.close_requested or getattr(front, "close_requested", False)
            if closed and page.back and page in pages:
                self.pop() if page is pages[-1] else pages.remove(page)

    def _keep_focus(self, page: _Page, node: Overlay, arriving: bool) -> None:
        """Give focus back to the same control or, if that has gone, to the one in its place."""
        focused, last = self.ui.focused, page.focused
        if arriving and last is not None:
            controls = _controls(node)
            there = controls[page.place : page.place + 1]
            same = [each for each in there + controls if _name(each) == _name(last)]
            for control in (same or there)[:1]:
                if control.active:
                    self.ui.focus(control)
        elif (
            focused is not last and node.holds(focused) and focused in (controls := _controls(node))
        ):
            page.focused, page.place = focused, controls.index(focused)

    def _turn(self, forward: bool, leaving: bool) -> None:
        """Have the top screen leave on the side opposite to where the next comes in."""
        self._forward = forward or len(self._pages) < 2
        if leaving and len(self._pages) > (not forward) and (node := self._pages[-1].node):
            _slide(node, "slide_right" if forward else "slide_left")


def _controls(node: zui.Node) -> list[zui.Node]:
    return [each for each in node.walk() if each.sense.focus]


def _name(control: zui.Node) -> object:
    return control.caption if control.key is None else control.key


def _slide(node: zui.Node, transition: zui.TransitionName) -> None:
    for child in node.children:
        if isinstance(child, zui.Panel):
            child.transition = transition
        else:
            _slide(child, transition)
