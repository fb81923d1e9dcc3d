"""What a demo is, and how one is found."""

from __future__ import annotations

import importlib
import pkgutil
import shutil
import tempfile
import weakref
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Self

import pygame

import zui
import zui_demos
from zui_demos import art
from zui_demos.loading import Loading
from zui_widgets import THUMB_THEME

if TYPE_CHECKING:
    from zui.testing import Driver

Screen = Callable[[], object] | zui.Node

WIDE: tuple[zui.Length, zui.Length] = ("grow", "fit")
NARROW, SHORT = 640, 480
FIRST = (
    *("shop", "game", "cards", "colony", "inventory"),
    *("dialogue", "hud", "controls", "gallery", "arcade"),
)


class Demo:
    """One screen or game. A module offers it as `DEMO`, and its docstring's first line sells it."""

    theme: str | None = None
    """The theme that it is made for, if any."""

    def __init__(self, ui: zui.UI) -> None:
        self.ui = ui
        self.finished = False
        self.loading = Loading(ui)
        if "coin" not in ui.sprites:
            art.load(ui.sprites)

    @classmethod
    def launch(cls, ui: zui.UI, touch: bool = False) -> Self:
        """Make the demo, and load all that its frames will need."""
        demo = cls(ui)
        demo.touch = touch
        demo.load()
        demo.preload()
        return demo

    @property
    def touch(self) -> bool:
        """Whether it is in touch mode, with controls that are sized for thumbs."""
        return self.ui.root.theme is not None

    @touch.setter
    def touch(self, touch: bool) -> None:
        self.ui.root.theme = THUMB_THEME if touch else None
        self.ui.device = "touch" if touch else "mouse"

    @property
    def still(self) -> bool:
        """Whether what `draw` draws never moves, so that an idle frame need not be drawn."""
        return type(self).draw is Demo.draw

    @property
    def narrow(self) -> bool:
        """Whether the screen is as narrow as a phone's."""
        return self.ui.root.width < NARROW

    @property
    def short(self) -> bool:
        """Whether the screen is as low as a phone's on its side."""
        return self.ui.root.height < SHORT

    def scratch_folder(self) -> Path:
        """Return a new folder that goes when the demo does. A page gets the same at each load."""
        if zui.in_browser():
            return Path(type(self).__name__).absolute()
        folder = tempfile.mkdtemp(prefix="zui-demo-")
        weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)
        return Path(folder)

    def load(self) -> None:
        """Make the art and sounds that would otherwise be made in mid-play."""
        self.ui.dt = 0  # by which a backdrop moves as it is drawn
        self.draw(pygame.Surface(self.ui.view.target.size))

    def preload(self) -> None:
        """Ready the slow screens for the present theme, scale and language."""
        self.ui.preload(*self.slow_screens())

    def slow_screens(self) -> Iterable[Screen]:
        """Return the screens that open in mid-play, and whose first frame would be dropped."""
        return []

    def posed(self, **attributes: object) -> Screen:
        """Return a screen that builds the demo as it would be with these attributes."""

        def build() -> None:
            before = {name: getattr(self, name) for name in attributes}
            vars(self).update(attributes)
            try:
                self.build()
            finally:
                vars(self).update(before)

        return build

    def build(self) -> None:
        """Make this frame's immediate calls."""

    def handle_event(self, event: pygame.Event) -> None:
        """Take an event that the UI left for the game."""

    def draw(self, screen: pygame.Surface) -> None:
        """Draw what lies under the UI. The screen has the theme's background already."""

    @classmethod
    def summary(cls) -> str:
        """Return the line that describes the demo."""
        return (cls.__doc__ or "").partition("\n")[0]


def names() -> list[str]:
    """Return the name of every demo, the shop first."""
    modules = (module.name for module in pkgutil.iter_modules(zui_demos.__path__))
    found = [name for name in modules if name[0] != "_" and _offered(name)]
    return [name for name in FIRST if name in found] + sorted(set(found) - set(FIRST))


def load(name: str) -> type[Demo]:
    """Return the demo with this name."""
    known = any(module.name == name for module in pkgutil.iter_modules(zui_demos.__path__))
    if not (known and (demo := _offered(name))):
        raise LookupError(f"There is no demo {name!r}. {zui.hint(name, names())}")
    return demo


def drive(
    name: str | type[Demo],
    size: tuple[int, int] = (1280, 720),
    theme: str | None = None,
    touch: bool = False,
) -> tuple[Demo, Driver]:
    """Start a demo headless, and return it with a driver that plays it."""
    from zui.testing import Driver

    kind = load(name) if isinstance(name, str) else name
    driver = Driver(size=size, theme=theme or kind.theme)
    demo = kind(driver.ui)
    demo.touch = touch
    driver.build = lambda _: demo.build()
    driver.on_event, driver.background = demo.handle_event, demo.draw
    driver.frame()
    return demo, driver


def headless() -> bool:
    """Return whether nobody can see the display."""
    return pygame.display.get_driver() in ("dummy", "offscreen")


def _offered(name: str) -> type[Demo] | None:
    return getattr(importlib.import_module(f"zui_demos.{name}"), "DEMO", None)
