"""Preloading: screens are played once, unseen, for the sake of the caches that this fills.

A screen's function knows its UI by name, so it has to be the same object. For the while, that
object gets a new tree, input and renderer, and keeps only its fonts, sprites and styles.
"""

from __future__ import annotations

import gc
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from inspect import signature
from math import inf
from typing import Any

import pygame

from zui.base.checks import pixel_size
from zui.base.pixels import load_resampler
from zui.core.identity import Scope
from zui.core.inbox import Inbox
from zui.core.node import Node
from zui.deferred import load_modules
from zui.input.actions import Actions
from zui.input.focus import Focus
from zui.settings import checked
from zui.theme.values import SOUNDS
from zui.ui import UI

Screen = Callable[[], object] | Callable[[UI], object] | Node

STATE = [name for kind in UI.__mro__[:-1] for name in vars(kind)["__slots__"] if name[:2] != "__"]
SETTINGS = ("device", "keep_focus", "keep_text_input", "reduced_motion", "safe_area", "volume")


class NoFocus(Focus):
    """Gives focus to nothing, since a text field with focus would start the system's input."""

    def set(self, node: Node | None, *, stepping: bool = False, reveal: bool = True) -> None:
        pass


class Keeper(UI):
    """The UI of the nodes that the player sees, while theirs is rehearsing."""

    def __init__(self, ui: UI) -> None:
        self._rehearsing = ui
        _hand_over(ui, self)

    def __getattr__(self, name: str) -> Any:  # what the program has added to its UI
        return getattr(self._rehearsing, name)

    def _enter(self, node: Node) -> None:
        """Such a node keeps its children, and those that are declared in it go elsewhere."""
        ui = self._rehearsing
        node._scope = node._scope or Scope(ui, node)  # by which its block finds the way out
        ui._enter(ui.declare(Node, "", {}))


def preload(ui: UI, screens: Sequence[Screen], size: Sequence[float] | None) -> None:
    """Rehearse each screen, and load what any screen may need."""
    for screen in screens:
        if isinstance(screen, type) or not (isinstance(screen, Node) or callable(screen)):
            raise TypeError(
                "preload() takes functions that make immediate calls, passed without calling "
                f"them, and nodes, not {screen!r:.80}."
            )
        if isinstance(screen, Node) and (screen.parent or screen.tree):
            raise ValueError(f"{screen!r} has a place already. Preload a node before adding it.")
    pixels = None if size is None else checked("size", pixel_size(1), size)
    if screens and ui.view.logical and not (pixels or ui._target or pygame.display.get_surface()):
        raise RuntimeError(
            "preload() cannot tell how large the UI will be drawn, as there is no display surface. "
            "Pass the size of what you draw it on, as in ui.preload(pause, size=window.size)."
        )
    load_modules()
    load_resampler()
    for sound in SOUNDS:
        ui.stylesheet.play(sound, 0)
    for screen in screens:
        with _off_stage(ui):
            if pixels is not None:
                ui._paint((pixels, (0, 0)))
            _show(ui, screen) if isinstance(screen, Node) else _play(ui, screen)
    gc.collect()  # or the rehearsals' nodes would be collected in some frame of the game


def _play(ui: UI, build: Callable[..., object]) -> None:
    with ui.frame(0):
        build(ui) if _takes_ui(build) else build()
    ui._paint((ui.view.target.size, ui.view.target.topleft))


def _takes_ui(build: Callable[..., object]) -> bool:
    """Return whether a screen needs an argument, as one for `zui.run` does."""
    try:
        signature(build).bind()
    except TypeError:
        return True
    return False


def _show(ui: UI, node: Node) -> None:
    visible, node.visible = node.visible, True
    try:
        _play(ui, lambda: ui.mount(node))
    finally:
        node.visible = visible


@contextmanager
def _off_stage(ui: UI) -> Iterator[None]:
    """Have a UI be an empty one with the same settings, while a keeper holds all the rest."""
    bindings, translate, live = ui.actions.bindings, ui.translate, Keeper(ui)
    try:
        UI.__init__(ui, None, live.stylesheet)  # type: ignore[arg-type]
        ui.actions = Actions(bindings)
        _dress(ui, live)
        try:
            yield
        finally:
            _release_nodes(ui)
    finally:
        _hand_over(live, ui)
        ui.translate = translate  # which is the shared typesetter's


def _hand_over(giver: UI, taker: UI) -> None:
    for name in STATE:
        setattr(taker, name, getattr(giver, name))
    taker.tree.ui = taker


def _dress(ui: UI, live: UI) -> None:
    ui.preloading, ui.focuser = True, NoFocus(ui)
    ui.view, ui._target = copy(live.view), live._target
    ui.tree.time, ui._next_reload = live.time, inf
    ui.screen.resize(*ui.view.size)
    ui.root.theme = live.root.theme
    for name in SETTINGS:
        setattr(ui, name, getattr(live, name))
    ui._settle()


def _release_nodes(ui: UI) -> None:
    """Leave the program's retained nodes as they came, with no callback run."""
    ui.tree.inbox = Inbox()
    ui.tree.ticking.clear()
    ui.renderer.reset()
    ui.update(0)
    ui.root.destroy()
