"""What a program can set on a whole UI: its size, scale, theme, language and comforts."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Sequence
from typing import Any

from pygame import Rect

from zui.base import checks
from zui.base.geometry import Box, Size
from zui.core.builder import Builder
from zui.core.screen import Screen
from zui.core.tree import Tree
from zui.core.viewport import Viewport
from zui.text import Typesetter
from zui.theme import Stylesheet, Theme
from zui.theme.theme import ThemeSource


class Settings(Builder):
    """The tree of a UI, and the settings that apply to all of it."""

    __slots__ = (
        *("keep_focus", "keep_text_input", "safe_area", "screen", "sprites", "stylesheet"),
        *("tree", "typesetter", "view", "volume"),
    )

    def __init__(self, size: Sequence[float] | None, theme: ThemeSource | None) -> None:
        super().__init__()
        logical = None if size is None else checked("size", _positive_pair, size)
        given: Any = theme  # `preload` passes a stylesheet, to share all that it has loaded
        if not isinstance(given, Stylesheet):
            given = Stylesheet(Theme.load(theme), Typesetter())
        self.stylesheet: Stylesheet = given
        self.typesetter: Typesetter = given.typesetter
        self.sprites = self.typesetter.sprites
        """The pictures that captions and images name."""
        self.keep_focus = False
        """Whether to take focus whenever nothing has it, as a program that is all menus does."""
        self.keep_text_input = False
        """Whether to leave the system's text input on after a field, for the game's own typing."""
        self.safe_area: Box = (0, 0, 0, 0)
        """What a notch or overscan hides at the left, top, right and bottom. A HUD keeps clear."""
        self.volume = 1.0
        """How loud the theme's sounds are, from 0 to 1."""
        self.view = Viewport(logical)
        self.tree = Tree(self)  # type: ignore[arg-type]
        self.screen = Screen(self.tree, self.stylesheet)
        self.root = self.screen.root

    @property
    def viewport(self) -> Rect:
        """Where the target shows in the window. Set it when the game scales its own canvas."""
        return (self.view.shown_at or self.view.target).copy()

    @viewport.setter
    def viewport(self, area: Any) -> None:
        shown = None if area is None else checked("viewport", _visible_rect, area)
        if shown != self.view.shown_at:
            self.view.show_at(shown)
            self.tree.version += 1

    @property
    def scale(self) -> float:
        """Enlarges everything. The root has fewer units to match."""
        return self.view.zoom

    @scale.setter
    def scale(self, zoom: float) -> None:
        view = self.view
        view.zoom = checked("scale", checks.between(0.1, 16), zoom)
        if view.fit(view.target.size, view.target.topleft):
            self.screen.resize(*view.size)

    @property
    def theme(self) -> Theme:
        """The theme. Set it to a built-in name, a path or a `Theme` at any time."""
        return self.stylesheet.theme

    @theme.setter
    def theme(self, theme: ThemeSource | None) -> None:
        if (loaded := Theme.load(theme)) is not self.theme:
            sheet = Stylesheet(loaded, self.typesetter)
            try:
                self.screen.use(sheet)
            except ValueError:  # it lacks a style that a widget names
                self.screen.use(self.stylesheet)
                raise
            self.stylesheet = sheet

    @property
    def reduced_motion(self) -> bool:
        """Set it to switch off easing, transitions and moving text."""
        return self.tree.reduced_motion

    @reduced_motion.setter
    def reduced_motion(self, reduced: bool) -> None:
        if reduced != self.tree.reduced_motion:
            self.tree.reduced_motion = reduced
            self.screen.use(self.stylesheet)

    @property
    def translate(self) -> Callable[[str], str | None] | None:
        """The function, such as `gettext`, that every caption passes through."""
        return self.typesetter.translate

    @translate.setter
    def translate(self, function: Callable[[str], str | None] | None) -> None:
        self.typesetter.translate = function

    def _reload_theme(self) -> None:
        try:
            self.theme = self.theme.reloaded()
            if self.stylesheet.reload_derived():
                self.screen.use(self.stylesheet)
        except ValueError as error:
            warnings.warn(f"{error} The last good theme stays in use.", stacklevel=4)


def checked(name: str, check: checks.Check, value: Any) -> Any:
    """Return a checked setting, or raise an error that names it."""
    try:
        return check(value)
    except (TypeError, ValueError) as error:
        raise ValueError(f"The UI cannot take {name}={value!r:.80}. {error}") from None


def _positive_pair(value: Any) -> Size:
    width, height = map(checks.between(1, checks.LARGEST), checks.point(value))
    return width, height


def _visible_rect(value: Any) -> Rect:
    rect = Rect(value)
    if rect.w <= 0 or rect.h <= 0:
        raise ValueError("Pass a rectangle with a width and a height, or None.")
    return rect
