"""The screen stack."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

import zui
from zui_widgets.dialogue.box import dialogue
from zui_widgets.dialogue.conversation import Conversation
from zui_widgets.menus.overlay import Overlay
from zui_widgets.menus.screens import confirm

Build = Callable[[], object]
Transition = zui.TransitionName | Literal["auto"] | None

DEEPEST = 64
OPPOSITES: dict[Transition, Transition] = {
    "slide_left": "slide_right",
    "slide_right": "slide_left",
    "slide": "slide_down",
    "slide_up": "slide_down",
    "slide_down": "slide_up",
}


@dataclass(eq=False)
class _Page:
    build: Build
    back: bool
    over: bool
    dim: bool
    close_on: tuple[str, ...]
    transition: Transition  # with "auto", its widgets keep their own
    entrance: Transition  # for the next time that it comes into sight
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
        transition: Transition = "auto",
    ) -> None:
        """Open a screen on top of the others.

        It closes on Back, on its window's close box, and on the actions that `close_on` names,
        unless `back` is False. With `over`, the screen beneath stays in sight. `dim` darkens the
        game behind it. `transition` is how it comes and goes, or None for at once. By default a
        screen that hides another slides in from the side.
        """
        names = (close_on,) if isinstance(close_on, str) else close_on
        closers = tuple(map(self.ui.actions.bindings.check, names))
        if not callable(build):
            raise TypeError(
                f"A screen is a function, passed without calling it, not {build!r:.80}."
            )
        if len(self._pages) >= DEEPEST:
            raise ValueError(f"Screens stack {DEEPEST} deep at most. Push once, not every frame.")
        if transition != "auto":
            zui.Node(transition=transition)  # refuses a misspelt one here, and not in every frame
        if self._pages and not over:
            transition = "slide_left" if transition == "auto" else transition
            covered = self._pages[-1]
            covered.entrance = OPPOSITES.get(transition, transition)
            _animate(covered.node, covered.entrance)
        self._pages.append(_Page(build, back, over, dim, closers, transition, transition))

    def opener(self, build: Build, **options: Any) -> Build:
        """Return a function that opens a screen, for a menu's entry. The options are `push`'s."""
        return partial(self.push, build, **options)

    def pop(self) -> None:
        """Close the top screen, if there is one."""
        if self._pages:
            page = self._pages.pop()
            _animate(page.node, page.transition)

    def replace(self, build: Build, *, back: bool = True, transition: Transition = "auto") -> None:
        """Close every screen and open this one."""
        self.clear()
        self.push(build, back=back, transition=transition)

    def clear(self) -> None:
        """Close every screen."""
        while self._pages:
            self.pop()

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
            with node:
                page.build()
            if arriving:
                _animate(node, page.entrance)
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


def _controls(node: zui.Node) -> list[zui.Node]:
    return [each for each in node.walk() if each.sense.focus]


def _name(control: zui.Node) -> object:
    return control.caption if control.key is None else control.key


def _animate(node: zui.Node | None, transition: Transition) -> None:
    """Give a transition to all that a screen shows, but not to its dimming or a bare game."""
    if node is None or transition == "auto":
        return
    for child in node.children:
        has_own = any(isinstance(each, Overlay | zui.Panel | zui.Scene) for each in child.walk())
        if has_own and not isinstance(child, zui.Panel):
            _animate(child, transition)
        else:
            child.transition = transition
