"""The log."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import inf
from typing import TYPE_CHECKING, Any, Self, Unpack

from zui.base.checks import function
from zui.base.checks import text as as_text
from zui.base.geometry import Point, Size
from zui.controls.bases.keywords import N, ValueOptions
from zui.controls.label import Label
from zui.controls.scroll import Scroll
from zui.paint.painter import Painter
from zui.text import Block, Text
from zui.text.rich import untranslated
from zui.theme import Style
from zui.tree.context import Context
from zui.tree.node import Node
from zui.tree.options import Option

NATURAL_WIDTH, NATURAL_LINES = 320, 8
OVERHANG = 2  # room for a last glyph that leans out
MOST_NEW = 1000  # lines in one frame, beyond which a log that was scrolled back loses its place
FARTHEST = 10_000_000  # positions start from 0 again past this


class LogOptions(ValueOptions[N, str], total=False):
    """The options of every widget, `callback(log, target)`, and the player whom it is for."""

    player: int | None


def _no_menu(value: object) -> None:
    raise ValueError("A log has no lines to choose from. Use a list_view.")


class _LogLine(Node):
    defaults = {"size": (0, 0)}  # its log sizes it
    block: Block

    def spoken_name(self) -> Text:
        return untranslated(self.caption)

    def paint(self, painter: Painter, style: Style) -> None:
        painter.text(self.block, None, 0, 0)


class _LinkedLine(Label):
    """A line with links. It is never reused, so a press stays with the words that it began on."""

    block: Block

    def typeset(self, style: Style, width: float = inf) -> Block:
        return self.block


@dataclass(slots=True)
class _Entry:
    """A line that is laid out, and the node that shows it."""

    text: Any
    block: Block
    height: float
    y: float = 0
    node: _LogLine | _LinkedLine | None = None


class Log(Scroll):
    """Shows `lines`, a list or deque that it watches, and follows its end until scrolled back.

    Only the lines in view are laid out. The others count as one row each, however they wrap.
    A line is translated only if it is markup, whose links call `callback(log, target)`.
    """

    callback: Option[Callable[[Self, str], object] | None] = Option(None, None, function)
    menu = Option(False, None, _no_menu)

    role = "log"
    places_children = True
    remembered = ()
    holds_targets = False
    following = True
    """Whether the view stays at the end."""

    if TYPE_CHECKING:

        def __init__(
            self, lines: Sequence[Any] = (), **options: Unpack[LogOptions[Self]]
        ) -> None: ...

    def __init__(self, lines: Sequence[Any] = (), /, **options: Any) -> None:  # type: ignore[no-redef]
        lines = options.pop("lines", lines)
        super().__init__(**options)
        self.lines = lines
        self._entries: deque[_Entry] = deque()  # a run of lines that covers the view
        self._first = 0  # the index in `lines` of the first entry
        self._count = 0  # of the lines, when last seen
        self._tail: tuple[Any, ...] = ()  # the last two of them
        self._spare: list[_LogLine] = []  # nodes that left the view, for the lines that enter it
        self._laid_out_for: object = None
        self._is_whole = True  # False while a line that raised an error has left a gap
        self._translating = False
        self._line_width = 0.0
        self._content_height = 0.0

    @property
    def followed(self) -> str | None:
        """The target of the link that the player followed in this frame, or None."""
        return self.tree.announced(self, "link") if self.tree else None

    def attached(self) -> None:
        self.keep_watching()

    def watch(self) -> bool:
        if not self.immediate:
            self.show(self.lines)
        return not self.immediate

    def show(self, lines: Sequence[Any]) -> None:
        """Catch up with the lines as they are now."""
        if isinstance(lines, str):
            raise TypeError("A log takes a list or deque of strings. Try text.splitlines().")
        self.lines, count = lines, len(lines)
        tail = (lines[-2], lines[-1]) if count > 1 else ()
        dropped = self._dropped() if (count, tail) != (self._count, self._tail) else 0
        if count > self._count or not self.following:
            dropped -= self._added_above(self._first - dropped)
        same = count == self._count and not dropped and self._is_whole
        self._count, self._tail, entries = count, tail, self._entries
        self._first -= dropped
        self.origin += dropped * self.appearance.pen.line_height if dropped else 0
        while entries and self._first < 0:
            self._free(entries.popleft())
            self._first += 1
        shown = range(self._first, min(self._first + len(entries), count))
        if [lines[index] for index in shown] != [entry.text for entry in entries]:
            self._drop_edited(shown)
            same = False
        if not same and self._laid_out_for is not None:
            self._cover(self.shift[1])

    def measure(self, style: Style) -> Size:
        return NATURAL_WIDTH, NATURAL_LINES * style.pen.line_height

    def extent(self) -> Point:
        # Always more than fits, so that the bar's room is kept.
        return 0, max(self._content_height, self.height + 1)

    def arranged(self) -> None:
        wanted = self.width, self.height, self.insets, self.appearance, self.ui.typesetter.version
        if wanted != self._laid_out_for:
            self._laid_out_for, following = wanted, self.following
            self._translating = self.ui.translate is not None
            self._line_width = max(self.content[2] - self.gutter, 1)
            while self._entries:
                self._free(self._entries.pop())
            top, self._count = self.shift[1], len(self.lines)
            super().arranged()
            self.following = following
            self._cover(top)

    def scroll_to(self, x: float, y: float) -> None:
        self.following = y >= self.limit[1] - 0.5
        if self._laid_out_for is not None:
            self._cover(y + self.origin)

    def _dropped(self) -> int:
        """Return how many lines have left the front, judging by where the old tail now is."""
        lines, tail, end = self.lines, self._tail, min(len(self.lines), self._count)
        earliest = end - MOST_NEW
        while tail and end > 1 and end > earliest:
            if lines[end - 1] == tail[1] and lines[end - 2] == tail[0]:
                return self._count - end
            end -= 1
        return 0

    def _added_above(self, first: int) -> int:
        """Return how far past `first` the lines in view have moved, as older ones came in front."""
        lines, entries = self.lines, self._entries
        if not entries or not 0 <= first < len(lines) or as_text(lines[first]) == entries[0].text:
            return 0
        room = len(lines) - first - len(entries)
        for by in (len(lines) - self._count, *range(1, min(room, MOST_NEW) + 1)):
            places = enumerate(entries, first + by)
            if 0 < by <= room and all(as_text(lines[at]) == entry.text for at, entry in places):
                return by
        return 0

    def _drop_edited(self, shown: range) -> None:
        """Forget the entries from the first one whose line has changed or gone."""
        entries, lines = self._entries, self.lines
        pairs = zip(shown, entries, strict=False)
        edited = next(
            (index for index, entry in pairs if as_text(lines[index]) != entry.text), shown.stop
        )
        while entries and self._first + len(entries) > edited:
            self._free(entries.pop())

    def _cover(self, top: float) -> None:
        """Lay out the lines that show from `top`, or those at the end, and scroll there."""
        entries, count, height = self._entries, self._count, self.height
        pitch, (left, above, _, below) = self.appearance.pen.line_height, self.insets
        self._is_whole = False
        if count:
            self._seed(top, pitch)
            # Grow the run down to the bottom of the view, and then up to its top.
            while self._first + len(entries) < count and (
                self.following or self._end() < top + height
            ):
                entry = self._entry(self._first + len(entries))
                entry.y = self._end()
                entries.append(entry)
            if self._first + len(entries) == count:
                last = self._end() + below - height
                top = last if self.following else min(top, last)
            while self._first and entries[0].y > top:
                self._first -= 1
                entry = self._entry(self._first)
                entry.y = entries[0].y - entry.height
                entries.appendleft(entry)
            # Trim both ends to the view.
            while len(entries) > 1 and entries[1].y <= top:
                self._free(entries.popleft())
                self._first += 1
            while len(entries) > 1 and entries[-1].y >= max(top, entries[0].y) + height:
                self._free(entries.pop())
            # Each line outside the run counts as one row.
            self.origin = entries[0].y - self._first * pitch - above
            unseen = count - self._first - len(entries)
            self._content_height = self._end() + unseen * pitch + below - self.origin
        else:
            self._content_height = 0
        self._show_entries(left)
        self._is_whole = True
        self.limit = 0, max(self._content_height - height, 0)
        Scroll.scroll_to(self, 0, min(top - self.origin, self.limit[1]))

    def _show_entries(self, left: float) -> None:
        """Give each entry a node, and remove the nodes that are left over."""
        for entry in self._entries:
            if entry.node is None:
                line = entry.node = self._line_for(entry)
                line.block, line.caption = entry.block, entry.text
                line.repaint()
                self.place_child(line, left, entry.y, entry.block.width + OVERHANG, entry.height)
        while self._spare:
            self._spare.pop().destroy()

    def _line_for(self, entry: _Entry) -> _LogLine | _LinkedLine:
        if not entry.block.has_links:
            return self._spare.pop() if self._spare else self.add(_LogLine())
        self.holds_targets = True
        line = self.add(_LinkedLine(size=(0, 0), padding=0, callback=self._follow))
        line.block, line.caption = entry.block, entry.text
        later = (each.node for each in self._entries if each.y > entry.y)
        if below := next((node for node in later if isinstance(node, _LinkedLine)), None):
            self.children.insert(self.children.index(below), self.children.pop())  # for Tab
        return line

    def _follow(self: Self, line: Label, target: str) -> None:
        assert self.tree is not None
        self.tree.announce(self, "link", target)
        if self.callback is not None:
            self.callback(self, target)

    def _seed(self, top: float, pitch: float) -> None:
        """Start a new run of entries if the present one is nowhere near what must show."""
        entries, count, above = self._entries, self._count, self.insets[1]
        index = count - 1
        if not self.following:
            index = min(max(int((top - self.origin - above) // pitch), 0), index)
        reach = self.height / pitch
        near = entries and self._first - reach <= index <= self._first + len(entries) + reach
        if near and (entries[0].y < FARTHEST + count * pitch or not self.following):
            return
        while entries:
            self._free(entries.pop())
        if self.following:
            self.origin = 0
        self._first = index
        entries.append(self._entry(index))
        entries[0].y = self.origin + above + index * pitch

    def _entry(self, index: int) -> _Entry:
        text, pen = as_text(self.lines[index]), self.appearance.pen
        shown = untranslated(text) if self._translating else text
        block = pen.layout(shown, self.caption_ext, self._line_width, "wrap")
        return _Entry(text, block, max(block.full_height, pen.line_height))

    def _end(self) -> float:
        return self._entries[-1].y + self._entries[-1].height

    def _free(self, entry: _Entry) -> None:
        if isinstance(entry.node, _LogLine):
            self._spare.append(entry.node)
        elif entry.node is not None:
            entry.node.destroy()


def log(ui: Context, /, lines: Sequence[Any], **options: Unpack[LogOptions[Log]]) -> str | None:
    """Show a list or deque of strings, newest at the bottom. Only visible ones cost anything.

    It returns the target of a link that the player has followed, or None.
    """
    node = ui.declare(Log, "", options)
    node.show(lines)
    return node.followed
