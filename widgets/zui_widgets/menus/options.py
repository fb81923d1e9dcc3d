"""The options screen."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import pygame

import zui
from zui_widgets.layout import THUMB, WIDE, is_short
from zui_widgets.menus.autosave import Autosave
from zui_widgets.menus.controls import controls_screen
from zui_widgets.menus.overlay import menu_button, screen
from zui_widgets.menus.preferences import FILE, VOLUMES, Preferences
from zui_widgets.menus.screens import confirm

Rows = Callable[[], object]

TRIAL_SECONDS = 10
WIDTH, TAB_HEIGHT = 520, 300
PAGES = {
    "Video": ("display", "resolution", "scale"),
    "Audio": VOLUMES,
    "General": ("language", "reduced_motion"),
}
CAPTIONS = {
    **{"language": "Language", "reduced_motion": "Less motion", "scale": "Interface size"},
    **{"volume": "Volume", "music": "Music", "effects": "Effects"},
    **{"display": "Display", "resolution": "Resolution"},
}
MODE_NAMES = {"windowed": "Window", "borderless": "Borderless", "fullscreen": "Full screen"}


class OptionsState(zui.Node):
    """An invisible node that remembers what the screen is in the middle of."""

    defaults = {"pos": (0, 0), "size": (0, 0)}

    autosave: Autosave | None = None
    preferences: Preferences
    tab: Any = None
    rebinding = returning = False  # to and from the controls screen
    trial_ends: float | None = None
    display_error = ""
    refused: object = None  # the changes that could not be written

    def tick(self, dt: float) -> bool:
        return self.trial_ends is not None  # a loop that sleeps must still count down

    def detached(self) -> None:
        """However the screen goes, an unconfirmed display goes with it, and the rest is stored."""
        if self.trial_ends is not None:
            self.preferences.end_trial(keep=False)
        self.save()

    def save(self) -> None:
        """Store the changes, unless these have been tried already."""
        if self.autosave is None or self.ui.preloading:
            return
        if self.preferences.unsaved not in ({}, self.refused):
            self.autosave.save()
            self.refused = self.preferences.unsaved


def options_screen(
    ui: zui.UI,
    preferences: Preferences,
    rows: Rows | Mapping[Any, Rows] | None = None,
    *,
    actions: Iterable[str] | Mapping[str, Any] | None = None,
    title: Any = "Options",
) -> bool:
    """Let the player set the options, and return True once they leave.

    Each change takes effect and is stored at once, but a new display goes back unless the player
    confirms it. `rows` is a function that shows the game's own rows. A dict of such functions
    gives the screen tabs: "Video", "Audio", "General" and any others that it names. `actions` is
    for `controls_screen`; with `()` there is no Controls button.
    """
    with screen(ui, title, width=WIDTH) as overlay:
        state = ui.declare(OptionsState, "", {"key": id(preferences)})
        autosave = state.autosave or _open(ui, state, preferences)
        was_rebinding = state.rebinding
        if was_rebinding:
            state.rebinding = not controls_screen(ui, actions, path=preferences.controls_path)
        else:
            _pages(ui, state, rows)
            has_controls = actions is None or bool(actions)
            with ui.grid(1 + has_controls + bool(autosave.error), size=WIDE):
                if has_controls and menu_button(ui, "Controls", autofocus=state.returning):
                    state.rebinding = True
                autosave.button(ui)
                if menu_button(ui, "Back", style="primary"):
                    overlay.close()
            _ask(ui, state, autosave)
        state.returning = was_rebinding
        if preferences.unsaved and not any(node.held for node in overlay.walk()):
            state.save()  # but not at each step of a drag
    return overlay.close_requested


def _open(ui: zui.UI, state: OptionsState, preferences: Preferences) -> Autosave:
    state.preferences, state.autosave = preferences, Autosave(preferences.save)
    try:
        FILE.read(preferences.path)
    except zui.StorageError as error:
        state.autosave.report(error)
    return state.autosave


def _pages(ui: zui.UI, state: OptionsState, rows: Rows | Mapping[Any, Rows] | None) -> None:
    choices = state.preferences.choices
    pages = {tab: [name for name in PAGES[tab] if len(choices[name]) > 1] for tab in PAGES}
    layout: dict[str, Any] = {"gap": 2} if is_short(ui) else {}
    if isinstance(rows, Mapping):
        tabs = dict.fromkeys([*(tab for tab in pages if pages[tab] or tab in rows), *rows])
        state.tab = ui.tabs(state.tab if state.tab in tabs else next(iter(tabs), None), tabs)
        names, own = pages.get(state.tab, []), rows.get(state.tab)
        height = max(min(TAB_HEIGHT, ui.root.height - 190), THUMB)  # the same for every tab
        layout["size"] = "grow", height
    else:
        names, own = [*pages["General"], *pages["Audio"], *pages["Video"]], rows
    with ui.scroll(key=("page", state.tab), **layout):
        for name in names:
            _row(ui, state, name)
        if own is not None:
            own()


def _row(ui: zui.UI, state: OptionsState, name: str) -> None:
    preferences, caption = state.preferences, CAPTIONS[name]
    value, choices = preferences[name], preferences.choices[name]
    if name in VOLUMES and choices == range(101):
        preferences[name] = ui.slider(caption, value, 0, 100, 5, format="{}%".format)
    elif name in VOLUMES:
        preferences[name] = ui.stepper(caption, value, choices, "{}%".format)
    elif name == "reduced_motion":
        preferences[name] = ui.switch(caption, value)
    elif name == "language":
        preferences[name] = ui.stepper(caption, value, choices, zui.verbatim, wrap=True)
    elif name == "scale":  # in a list, since a stepper would move from under the pointer
        preferences[name] = ui.dropdown(caption, value, choices, _percent)
    elif name == "display":
        if (mode := ui.dropdown(caption, value, choices, MODE_NAMES.get)) != value:
            _try_display(ui, state, mode, preferences["resolution"])
    else:
        mode = preferences["display"]
        picked = ui.dropdown(caption, value, choices, _size, enabled=mode != "borderless")
        if picked != value:
            _try_display(ui, state, mode, picked)


def _percent(scale: float) -> zui.Text:
    return zui.verbatim(f"{scale:.0%}")


def _size(size: tuple[int, int]) -> zui.Text:
    return zui.verbatim(f"{size[0]} × {size[1]}")


def _try_display(ui: zui.UI, state: OptionsState, mode: str, resolution: tuple[int, int]) -> None:
    try:
        state.preferences.try_display(mode, resolution)
    except pygame.error as error:
        state.display_error = str(error) or "?"
    else:
        state.trial_ends = ui.time + TRIAL_SECONDS
        state.keep_ticking()


def _ask(ui: zui.UI, state: OptionsState, autosave: Autosave) -> None:
    if state.trial_ends is not None:
        left = math.ceil(state.trial_ends - ui.time)
        question = zui.markup(
            "Keep this display? It goes back in {seconds} s.", seconds=max(left, 0)
        )
        # Focus starts on Revert, as the player may be pressing keys at a black screen.
        answer = confirm(ui, question, yes="Keep", no="Revert", cautious=True, key="display")
        if answer is not None or left <= 0:
            state.trial_ends = None
            state.preferences.end_trial(keep=bool(answer))
    elif state.display_error:
        cause, title = zui.verbatim(state.display_error), "That display cannot be used"
        if confirm(ui, cause, title=title, yes="OK", no=None) is not None:
            state.display_error = ""
    else:
        autosave.explain(ui)
