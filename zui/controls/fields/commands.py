"""What each editing command does to a field, and the menu that offers some of them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from zui.base import platform
from zui.base.geometry import Point
from zui.controls.context_menu import ContextMenu
from zui.input import clipboard
from zui.input.editing_keys import MOTIONS, Command
from zui.text import boundaries

if TYPE_CHECKING:
    from zui.controls.fields.field import Field

VERTICAL = {"up": -1, "down": 1, "page_up": -1, "page_down": 1}
_STEPS = {
    "left": boundaries.before,
    "right": boundaries.after,
    "word_left": boundaries.word_before,
    "word_right": boundaries.word_after,
    "next_word": boundaries.next_word,
}


def carry_out(field: Field, command: Command) -> None:
    """Do any command but those that submit."""
    editor, (name, extend) = field.editor, command
    if name in ("left", "right") and editor.selected and not extend:
        editor.move(editor.span[name == "right"])
    elif name in MOTIONS:
        editor.move(_destination(field, name), extend)
    elif name == "erase left" and platform.erases_code_points():
        editor.erase(max(editor.caret - 1, 0))
    elif name.startswith("erase "):
        editor.erase(_destination(field, name.removeprefix("erase ")))
    elif name == "enter":
        field.insert("\n")
    elif name == "paste":
        field.insert(clipboard.read(), typed=False)
    elif name in ("copy", "cut"):
        copied = editor.selected and not field.secret and clipboard.write(editor.selected)
        if copied and name == "cut":
            editor.insert("")
    elif name == "select_all":
        field.select()
    elif name == "undo":
        editor.undo()
    elif name == "redo":
        editor.redo()


def _destination(field: Field, motion: str) -> int:
    view, text, caret = field.fitted_view(), field.editor.text, field.editor.caret
    row = view.row_at(caret)
    if motion in VERTICAL:
        page = max(int(view.height // view.pen.line_height), 1)
        goal = view.step(row, VERTICAL[motion] * (page if "page" in motion else 1))
        if goal != row:
            return view.index_in_column(goal, caret)
    view.clings = None
    if motion in _STEPS:
        # The view has a password's dots, in which no words show.
        return _STEPS[motion](view.text if "word" in motion else text, caret)
    if motion.startswith("row_") and field.multiline:
        return view.settle_on(row, row[motion == "row_end"])
    return 0 if motion in ("start", "row_start", "up", "page_up") else len(text)


class EditMenu(ContextMenu):
    """The clipboard, for a player with no keyboard."""

    sense = ContextMenu.sense.but(keeps_focus=True)

    def __init__(self, field: Field) -> None:
        super().__init__(callback=self._choose)
        self.field = field

    def open_at(self, pos: Point | None) -> None:
        field = self.field
        copies = bool(field.editor.selected) and not field.secret
        self.options = ["Cut", "Copy"] * copies + ["Paste", "Select all", "Undo"]
        if field.read_only:
            self.options = ["Copy"] * copies + ["Select all"]
        super().open_at(pos)

    def _choose(self, _: Any, option: str) -> None:
        self.field.perform(Command(option.lower().replace(" ", "_")))
