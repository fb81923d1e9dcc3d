"""The editing model that every field shares: a text, a selection and their history."""

import re
from collections.abc import Callable
from typing import NamedTuple

from zui.text import boundaries
from zui.text.characters import NEWLINES

Filter = Callable[[str], object] | str | None

UNDO_STEPS = 200
UNDO_CHARACTERS = 2_000_000

_BREAKS = re.compile(f"\r\n|[{NEWLINES[1:]}]")
# Controls, direction overrides, lone surrogates, the byte order mark and the object mark.
_UNWANTED = re.compile(
    "[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff\ufffc]"
)


def clean(text: str, room: int, multiline: bool = False, filter: Filter = None) -> str:
    """Return what a field takes of some text: at most `room` characters, in whole graphemes."""
    text = _UNWANTED.sub("", _BREAKS.sub("\n", text))
    if not multiline:
        text = text.strip("\n\t").replace("\n", " ").replace("\t", " ")
    if filter is not None:
        allows = filter.__contains__ if isinstance(filter, str) else filter
        refused = (each for each in set(text) if each != "\n" and not allows(each))
        text = text.translate(dict.fromkeys(map(ord, refused)))
    return text[: boundaries.floor(text, room)]


class Snapshot(NamedTuple):
    """A state that undo can go back to."""

    text: str
    anchor: int
    caret: int


class Editor:
    """A text whose selection runs from `anchor` to `caret`. Both lie between graphemes."""

    def __init__(self) -> None:
        self.text = ""
        self.anchor = self.caret = 0
        self._past: list[Snapshot] = []
        self._future: list[Snapshot] = []
        self._run: str | None = None  # the kind of edit that the next may join in one undo step
        self._earlier = ""

    @property
    def span(self) -> tuple[int, int]:
        """The selection's start and end."""
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    @property
    def selected(self) -> str:
        """The selected text."""
        return self.text[slice(*self.span)]

    def select(self, anchor: int, caret: int) -> None:
        """Select between two indexes, or place the caret if they are equal."""
        self.anchor, self.caret = (boundaries.floor(self.text, each) for each in (anchor, caret))
        self._run = None

    def move(self, index: int, extend: bool = False) -> None:
        """Move the caret. With `extend`, the selection's other end stays."""
        self.select(self.anchor if extend else index, index)

    def insert(self, text: str, typed: bool = False) -> None:
        """Put clean text in place of the selection. Typing is undone a word at a time."""
        start, end = self.span
        if start != end or (self.text[start - 1 : start].isspace() and not text.isspace()):
            self._run = None
        self.replace(start, end, text, "typing" if typed else None)

    def erase(self, to: int) -> None:
        """Remove the selection or, without one, the text between the caret and an index."""
        if self.anchor != self.caret:
            self.replace(*self.span, "")
        else:
            self.replace(min(to, self.caret), max(to, self.caret), "", "erasing")

    def replace(self, start: int, end: int, text: str, run: str | None = None) -> None:
        """Replace a stretch, and put the caret after it. Edits of one `run` are undone together."""
        if start == end and not text:
            return
        if run is None or run != self._run:
            past = self._past
            past.append(self._snapshot())
            del past[:-UNDO_STEPS]
            while len(past) > 1 and sum([len(each.text) for each in past]) > UNDO_CHARACTERS:
                del past[0]
        self._future.clear()
        self._run, self._earlier = run, self.text
        self.text = "".join((self.text[:start], text, self.text[end:]))
        self.anchor = self.caret = boundaries.ceiling(self.text, start + len(text))

    def forget(self) -> None:
        """Drop the history."""
        self._past, self._future, self._run = [], [], None

    def assign(self, text: str, answers: bool = False) -> None:
        """Take the program's text. The history stays if that `answers` an edit by mending it."""
        if not (answers and text.casefold() in (self._earlier.casefold(), self.text.casefold())):
            self.forget()
        # Counted from the end, the caret stays put when the text just before it is corrected.
        caret = boundaries.floor(text, self.caret + len(text) - len(self.text))
        self.text, self.anchor, self.caret = text, caret, caret

    def undo(self) -> None:
        """Go back one step, if there is one."""
        self._travel(self._past, self._future)

    def redo(self) -> None:
        """Take back the last undo."""
        self._travel(self._future, self._past)

    def _travel(self, source: list[Snapshot], sink: list[Snapshot]) -> None:
        if source:
            sink.append(self._snapshot())
            self.text, self.anchor, self.caret = source.pop()
            self._run = None

    def _snapshot(self) -> Snapshot:
        return Snapshot(self.text, self.anchor, self.caret)
