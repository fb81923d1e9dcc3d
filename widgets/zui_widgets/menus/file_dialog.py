"""The dialog in which the player picks a file or a folder."""

from __future__ import annotations

import os
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

import zui
from zui_widgets.layout import WIDE, is_short, is_small
from zui_widgets.menus.listing import Entry, Listing
from zui_widgets.menus.overlay import menu_button, screen
from zui_widgets.menus.screens import confirm

Mode = Literal["open", "save", "folder"]

VERBS = {"open": "Open", "save": "Save", "folder": "Choose"}
WIDTH, LIST_HEIGHT, CHROME = 640, 320, 290  # the last is the height of all but the list
ICON = 18
LONGEST_NAME = 255  # bytes, on common file systems
NOT_IN_NAMES = '\0<>:"|?*' if os.name == "nt" else "\0"


class FileBrowser(zui.Column):
    """Where the dialog has got to."""

    listing: Listing
    request: object = None
    mode: Mode = "open"
    extensions: tuple[str, ...] = ()
    address = name = problem = ""
    overwriting: Path | None = None

    def go_to(self, folder: Path) -> None:
        """Start to list a folder."""
        home = Path(os.path.expanduser("~"))
        in_home = home in folder.parents and home.parent != home
        self.address = str("~" / folder.relative_to(home) if in_home else folder)
        self.listing, self.problem = Listing(folder, self.suits), ""
        self.name = self.name if self.mode == "save" else ""
        self.listing.advance()
        self.keep_ticking()

    def suits(self, name: str) -> bool:
        """Return whether a file is of a kind that was asked for."""
        return self.mode != "folder" and name.lower().endswith(self.extensions or "")

    def tick(self, dt: float) -> bool:
        if was_reading := self.listing.is_reading:
            self.listing.advance()
        return was_reading

    def locate(self, typed: str) -> Path:
        """Return the path that typed text means. It may be in quotes, as a copied path often is."""
        if not os.path.lexists(self.listing.folder / typed):
            typed = os.path.expanduser(typed.strip().strip('"'))
        return Path(os.path.abspath(self.listing.folder / typed.replace("\0", "\ufffd")))

    def accept(self) -> Path | None:
        """Return the file that the name stands for, or else enter its folder, ask or object."""
        path = self.locate(self.name)
        if self.mode == "folder":
            self.problem = "" if os.path.isdir(path) else "There is no such folder."
            return None if self.problem else path
        if os.path.isdir(path):
            self.name = ""
            self.go_to(path)
        elif self.mode == "save":
            return self._accept_new(path)
        elif not os.path.isfile(path):
            self.go_to(self.listing.folder)  # it may have gone since the folder was read
            self.problem = "There is no such file."
        elif not self.suits(path.name):
            self.problem = "This kind of file cannot be opened."
        else:
            return path
        return None

    def _accept_new(self, path: Path) -> Path | None:
        if not self.suits(path.name):
            path = path.with_name(path.name + self.extensions[0])
        too_long = len(path.name.encode(errors="replace")) > LONGEST_NAME
        if too_long or os.path.isdir(path) or set(path.name) & set(NOT_IN_NAMES):
            self.problem = "That name cannot be used."
        elif not os.path.isdir(path.parent):
            self.problem = "There is no such folder."
        elif os.path.lexists(path):
            self.overwriting = path
        else:
            return path
        return None


class FileIcon(zui.Node):
    """A folder or a sheet of paper."""

    is_folder = zui.Option(False, "repaint", bool)

    stateless = True
    defaults = {"size": (ICON, ICON)}

    def paint(self, painter: zui.Painter, style: zui.Style) -> None:
        if self.is_folder:
            painter.polygon(
                "darken(warning, 0.25)", [(1, 3), (7, 3), (9, 5), (17, 5), (17, 8), (1, 8)]
            )
            painter.rect("warning", (1, 7, 16, 9))
        else:
            painter.polygon(
                "muted", [(3.5, 1.5), (10.5, 1.5), (14.5, 5.5), (14.5, 16.5), (3.5, 16.5)], 1.3
            )
            painter.lines("muted", [(10, 2), (10, 6), (14, 6)])


def file_dialog(
    ui: zui.UI,
    folder: str | os.PathLike[str] = ".",
    mode: Mode = "open",
    *,
    name: str = "",
    extensions: Iterable[str] = (),
    title: zui.Text = "",
) -> Path | None:
    """Let the player pick a file to "open" or to "save", or a "folder", and return its path once.

    Only files with one of the `extensions` show. In saving, the first is added to a name that has
    none of them, and the player must confirm replacing a file. The dialog itself writes nothing.
    """
    if mode not in VERBS:
        raise ValueError(f"file_dialog has no mode {mode!r}. {zui.hint(mode, VERBS)}")
    listed = [extensions] if isinstance(extensions, str) else extensions
    endings = tuple("." + each.lower().lstrip("*.") for each in listed)
    with screen(ui, title or VERBS[mode], width=WIDTH) as overlay:
        with ui.declare(FileBrowser, "", {"size": WIDE}) as browser:
            if browser.request != (request := (folder, mode, name, endings)):
                browser.request, browser.mode, browser.extensions = request, mode, endings
                browser.go_to(Path(os.path.abspath(os.path.expanduser(folder))))
                browser.name, browser.overwriting = name, None
            _address_bar(ui, browser)
            accepted = _entries(ui, browser)
            browser.name = ui.text_input("Name", browser.name, key="name", size=WIDE)
            accepted |= ui.last.committed
            browser.problem = "" if ui.last.changed else browser.problem
            with ui.row(size=WIDE):
                ui.label(browser.problem, style="danger small", size=WIDE, key="problem")
                if menu_button(ui, "Cancel", padding=(20, 4)):
                    overlay.close()
                ready = bool(browser.name.strip()) or mode == "folder"
                look = {"style": "primary", "padding": (28, 4), "key": "accept"}
                accepted |= menu_button(ui, VERBS[mode], enabled=ready, **look)
        chosen = browser.accept() if accepted and ready else None
        if (path := browser.overwriting) is not None:
            question = zui.markup(
                "{name} exists already. Overwrite it?", name=zui.verbatim(path.name)
            )
            answer = confirm(ui, question, yes="Overwrite", no="Cancel", danger=True)
            browser.overwriting, chosen = path if answer is None else None, path if answer else None
        if chosen is not None:
            overlay.close()
    return chosen


def _address_bar(ui: zui.UI, browser: FileBrowser) -> None:
    folder = browser.listing.folder
    with ui.row(size=WIDE):
        if ui.button("Up", enabled=folder.parent != folder):
            browser.go_to(folder.parent)
        if ui.button("Home"):
            browser.go_to(Path(os.path.expanduser("~")))
        browser.address = ui.text_input("", browser.address, key="address", size=WIDE)
        if ui.last.committed:
            browser.go_to(browser.locate(browser.address))


def _entries(ui: zui.UI, browser: FileBrowser) -> bool:
    """Show the list, and return whether the player has opened a file in it."""
    listing, opened = browser.listing, False
    height = max(min(ui.root.height - CHROME, LIST_HEIGHT), 72 if is_short(ui) else 120)
    with ui.panel(style="inset", size=("grow", height), padding=4, justify="center"):
        if not len(listing):
            note = "Reading…" if listing.is_reading else "Nothing here"
            note = "This folder cannot be read." if listing.is_unreadable else note
            ui.label(note, style="muted", size=WIDE, text_align="center")
            return False
        takes_focus = ui.focused is None or not ui.focused.sense.keys
        with ui.list_view(len(listing), key=listing, autofocus=takes_focus) as view:
            for index in view:
                _row(ui, listing, listing[index], index == view.selected)
    if view.changed and view.selected is not None:
        entry = listing[view.selected]
        if browser.mode != "save" or not entry.is_folder:
            browser.name, browser.problem = entry.name, ""
    # The first click only selects, so that a double click never lands in another folder.
    if view.activated is not None and (ui.keys_in_use or not view.changed):
        entry = listing[view.activated]
        if entry.is_folder:
            browser.go_to(listing.folder / entry.name)
        else:
            browser.name, opened = entry.name, True
    return opened


def _row(ui: zui.UI, listing: Listing, entry: Entry, is_selected: bool) -> None:
    ui.declare(FileIcon, "", {"is_folder": entry.is_folder})
    ui.label(zui.verbatim(entry.name), size=WIDE, overflow="ellipsis")
    stat = None if entry.is_folder else listing.stat(listing.folder / entry.name)
    details = [(_size(stat.st_size) if stat else "", 64)]
    if not is_small(ui):
        details.append((_date(stat.st_mtime) if stat else "", 122))
    style = "small" if is_selected else "muted small"  # muted is too faint on the selection
    for text, width in details:
        ui.label(zui.verbatim(text), style=style, size=(width, "fit"), text_align="right")


def _size(size: float) -> str:
    for unit in ("B", "kB", "MB", "GB", "TB"):  # noqa: B007 - the last one stays
        if size < 999.5:
            break
        size /= 1000
    return f"{size:.3g} {unit}"


def _date(seconds: float) -> str:
    try:
        return time.strftime("%Y-%m-%d  %H:%M", time.localtime(seconds))
    except (OSError, OverflowError):  # the file's date is nonsense
        return ""
