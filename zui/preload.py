"""Preloading: screens, letters and skins are drawn once, unseen, for the caches that this fills."""

from collections.abc import Callable, Sequence
from inspect import signature
from typing import Any

from zui.controls.bases.control import ARROW
from zui.paint.grounds import ground_of
from zui.runtime import Runtime
from zui.text import verbatim
from zui.theme import Stylesheet
from zui.tree.node import Node

Screen = Callable[[], object] | Callable[[Any], object] | Node

# SDL keeps 256 glyphs, and some share a place, so the commonest come last.
LETTERS = "0123456789 ABCDEFGHIJKLMNOPRSTUVWY ybcdfghklmpuvw aeinorst …"
COMMON_TEXT = {None: LETTERS, "bold": LETTERS, "heading": "A"}  # by the style of a label
COMMON_SKINS = (  # each a role, its variant and its state
    *((role, None, ()) for role in ("window", "panel", "focus", "button", "dropdown", "slider")),
    ("caption", "large", ()),
    ("button", "primary", ()),
    ("button", None, ("hover",)),
    ("switch", None, ()),
    ("switch", None, ("checked",)),
)
PARTS = {"switch": ("track", "handle"), "slider": ("track", "bar", "handle")}


def preload_common(sheet: Stylesheet, scale: float) -> None:
    """Load the fonts, letters, styles and skins that most screens use."""
    for variant, text in COMMON_TEXT.items():
        block = sheet.style("label", variant).pen.layout(verbatim(text))
        block.draw([], (0, 0, block.width * scale, block.height * scale), scale)
    for role, variant, state in COMMON_SKINS:
        style = sheet.style(role, variant, state)
        for each in (style, *map(style.part, PARTS.get(role, ()))):
            if each.skin is not None and each.skin.radius:  # art may name a sprite yet to come
                width, height = (round((side or 64) * scale) for side in (each.width, each.height))
                each.skin.stamp(width, height, scale)
    if (window := sheet.style("window").skin) is not None and window.radius:
        ground_of(window, (1000, 1000), scale, sheet.pictures)  # all large ones share its pieces
    sheet.style("dropdown").icon("chevron_down", round(ARROW * scale))


def check_screens(screens: Sequence[Screen]) -> None:
    """Refuse what cannot be preloaded."""
    for screen in screens:
        if isinstance(screen, type) or not (isinstance(screen, Node) or callable(screen)):
            raise TypeError(
                "preload() takes functions that make immediate calls, passed without calling "
                f"them, and nodes, not {screen!r:.80}."
            )
        if isinstance(screen, Node) and (screen.parent or screen.tree):
            raise ValueError(f"{screen!r} has a place already. Preload a node before adding it.")


def preload_screen(runtime: Runtime, screen: Screen, size: tuple[int, int] | None) -> None:
    """Build and paint a screen on a runtime that nobody sees."""
    for seat in runtime.input.seats.all:
        seat.focus.enabled = False  # a text field with focus would start the system's input
    if size is not None:
        runtime.paint((size, (0, 0)))
    if not isinstance(screen, Node):
        build: Callable[..., object] = screen
        return _show(runtime, lambda: build(runtime.tree.ui) if _takes_ui(build) else build())
    visible, screen.visible = screen.visible, True
    try:
        _show(runtime, lambda: runtime.builder.mount(screen))
    finally:
        screen.visible = visible


def _show(runtime: Runtime, build: Callable[[], object]) -> None:
    with runtime:
        build()
    runtime.paint((runtime.view.target.size, runtime.view.target.topleft))


def _takes_ui(build: Callable[..., object]) -> bool:
    """Return whether a screen needs an argument, as one for `zui.run` does."""
    try:
        signature(build).bind()
    except TypeError:
        return True
    return False
