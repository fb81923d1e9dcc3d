"""The title, pause and confirm screens."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Any

from pygame import Surface

import zui
from zui_widgets.layout import SHORT, WIDE, fit_screen, is_short, is_small
from zui_widgets.menus.overlay import Overlay, menu_button, screen, spare_inputs

Entries = Iterable[Any] | Mapping[Any, Callable[[], object] | None]
"""Captions, or captions with the function that each calls. None in its place disables one."""

MENU_WIDTHS = {1: 300, 2: 420}  # by the number of columns
DROP, RISE = 48, 12  # how far the title falls into place, and each entry rises
STAGGER = 0.05


class GameTitle(zui.Label):
    """A game's name, which must stand out on any picture."""

    role = "game_title"
    look = {
        "like": "label hud",
        "font_size": "font_title * 2",
        "line_height": 1.15,
        "text_outline_width": 2,
        "text_shadow": "alpha(black, 0.45)",
        "text_shadow_offset": [0, 4],
        "styles": {"compact": {"font_size": "font_title"}},
    }


def title_screen(
    ui: zui.UI,
    title: Any,
    entries: Entries,
    *,
    subtitle: Any = "",
    logo: str | Surface | None = None,
    footer: Any = "",
    dim: bool = False,
) -> Any:
    """Show a game's name over its menu, and return the caption that the player chose, or None."""
    short = is_short(ui)
    table = _table(entries)
    width, padding = fit_screen(ui, MENU_WIDTHS[_columns(ui, table)])
    look = {"dim": dim, "padding": padding, "gap": 6 if short else 12}
    with ui.declare(_TitleOverlay, "", look) as overlay:
        drop = ui.animate((overlay, "title"), 0.0, 0.7, "spring", start=1.0)
        landing: dict[str, Any] = {"offset": (0, -DROP * drop), "opacity": 1 - max(drop, 0)}
        if logo is not None:
            height = min(ui.sprites.size(logo)[1], ui.root.height // 6)
            ui.image(logo, size=("grow", height), **landing)
        words: dict[str, Any] = {"size": WIDE, "text_align": "center"}
        style = "compact" if is_small(ui) else None
        ui.declare(GameTitle, title, {"style": style, **words, **landing})
        if subtitle:
            shown = ui.animate((overlay, "subtitle"), 1.0, 0.4, start=0.0, delay=0.2)
            ui.label(subtitle, style="hud", opacity=shown, **words)
        with ui.column(padding=(0, 4 if short else 20, 0, 0)):
            with ui.panel(size=(width, "fit"), transition="slide"):
                chosen = _menu(ui, table, entrance=overlay)
        if footer:
            ui.label(footer, style="hud small", **words)
    return _call(table, chosen)


def pause_screen(ui: zui.UI, entries: Entries = (), *, title: Any = "Paused") -> Any:
    """Show "Resume" and then these entries, and return the caption chosen, or None.

    Back chooses "Resume". So does the action "pause" or, if the game has none, the pad's Start.
    """
    table = {"Resume": _nothing} | _table(entries)
    keys = spare_inputs(ui, "pause") if "pause" in ui.actions.bindings else ("pad:start",)
    with screen(ui, title, width=MENU_WIDTHS[_columns(ui, table)]) as overlay:
        chosen = _menu(ui, table, keys)
        if chosen == "Resume":
            overlay.close()
    return _call(table, "Resume" if overlay.close_requested else chosen)


def confirm(
    ui: zui.UI,
    question: Any,
    *,
    title: Any = "",
    yes: Any = "Yes",
    no: Any = "No",
    danger: bool = False,
    cautious: bool = False,
    key: Hashable = None,
) -> bool | None:
    """Ask, and return True or False once the player answers. Back is False.

    With `danger`, `yes` is red. With that or `cautious`, focus starts on `no`. With `no=None` it is
    a message with one button. Other words make it another question, unless it has a `key`.
    """
    agreed, cautious = False, cautious or danger
    key = (title, question) if key is None else key
    with screen(ui, title, width=380, key=("confirm", key)) as overlay:
        with ui.scroll(padding=(0, 6)):
            ui.label(question, size=WIDE, text_align="center")
        with ui.grid(1 if no is None else 2, size=WIDE):
            if no is not None and menu_button(ui, no, autofocus=cautious, key="no"):
                overlay.close()
            style = "danger" if danger else "primary"
            if agreed := menu_button(ui, yes, style=style, autofocus=not cautious, key="yes"):
                overlay.close()
    return agreed if overlay.close_requested else None


class _TitleOverlay(Overlay):
    def close(self) -> None:
        """Nothing lies behind a title screen, so Back stays there."""


def _nothing() -> None:
    pass


def _table(entries: Entries) -> dict[Any, Callable[[], object] | None]:
    if isinstance(entries, str):
        raise TypeError(f"A menu takes a list of captions. Write [{entries!r:.80}].")
    table: dict[Any, Any]
    table = dict(entries) if isinstance(entries, Mapping) else dict.fromkeys(entries, _nothing)
    for caption, action in table.items():
        if action is not None and not callable(action):
            raise TypeError(f"The entry {caption!r} needs a function, or None to disable it.")
    return table


def _columns(ui: zui.UI, table: Mapping[Any, object]) -> int:
    return 2 if len(table) > 2 and ui.room[1] < SHORT <= ui.room[0] else 1


def _menu(
    ui: zui.UI, table: Mapping[Any, object], shortcut: tuple[str, ...] = (), entrance: object = None
) -> Any:
    """With a key for their `entrance`, the entries rise into sight one after another.

    Unlike with `stagger`, a player who knows the menu can click an entry that has yet to show.
    """
    chosen = None
    first = next((caption for caption, action in table.items() if action is not None), None)
    with ui.scroll(key="menu"), ui.grid(_columns(ui, table), size=WIDE, menu=True):
        for place, (caption, action) in enumerate(table.items()):
            main: dict[str, Any] = {"style": "primary", "shortcut": shortcut}
            main = main if caption is first else {}
            delay = STAGGER * min(place, 8)
            if entrance and (away := ui.animate((entrance, place), 0.0, start=1.0, delay=delay)):
                main |= {"offset": (0, RISE * away), "opacity": 1 - away}
            if menu_button(ui, caption, enabled=action is not None, **main):
                chosen = caption
    return chosen


def _call(table: Mapping[Any, Callable[[], object] | None], chosen: Any) -> Any:
    if (action := table.get(chosen)) is not None:
        action()
    return chosen
