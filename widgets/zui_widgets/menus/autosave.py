"""Saves a screen's file after each change, and tells the player when that fails."""

from __future__ import annotations

from collections.abc import Callable

import zui
from zui_widgets.menus.overlay import menu_button
from zui_widgets.menus.screens import confirm
from zui_widgets.words import translated


class Autosave:
    """Calls `write(force)`, and keeps the StorageError that it raised as `error`."""

    def __init__(self, write: Callable[[bool], object]) -> None:
        self._write = write
        self.error: zui.StorageError | None = None
        self.explaining = False

    def save(self, force: bool = False) -> None:
        """Write the file."""
        try:
            self._write(force)
            self.error = None
        except zui.StorageError as error:
            self.report(error)

    def report(self, error: zui.StorageError) -> None:
        """Keep an error. The first of a run is explained at once."""
        self.explaining |= self.error is None
        self.error = error

    def button(self, ui: zui.UI) -> None:
        """After a failure, show the button that explains it."""
        if self.error is not None and menu_button(ui, "Not saved…", style="danger"):
            self.explaining = True

    def explain(self, ui: zui.UI) -> None:
        """Show the cause of the failure, and offer to try again or to replace a damaged file."""
        if not self.explaining or self.error is None:
            return
        replace, question = not self.error.unreadable, str(self.error)
        if replace:
            question += "\n\n" + translated(ui, "Replace the file? A backup will be kept.")
        yes = "Replace" if replace else "Retry"
        answer = confirm(ui, zui.verbatim(question), yes=yes, no="Cancel", danger=replace)
        self.explaining = answer is None
        if answer:
            self.error = None
            self.save(force=replace)
