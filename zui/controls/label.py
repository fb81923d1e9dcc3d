"""The label."""

from collections.abc import Callable, Sequence
from math import inf
from typing import TYPE_CHECKING, Any, Self, Unpack

from zui.base import checks
from zui.base.geometry import TEXT_ALIGN, Box, Size, TextAlign
from zui.controls.bases.control import Captioned
from zui.controls.bases.keywords import N, ValueOptions
from zui.controls.parts.link import Link
from zui.layout.state import NO_INSETS, invalidate
from zui.paint.painter import Painter
from zui.text import Block
from zui.theme import Style
from zui.tree.context import Context
from zui.tree.options import Option


class LabelOptions(ValueOptions[N, str], total=False):
    """The options of every widget, and those of `Label`."""

    reveal: float | None


COMFORTABLE_LINES = 18  # a growing label asks for at most this many line heights of width


class Label(Captioned):
    """Text, with inline sprites. It wraps when its width is too small.

    `reveal` shows only that many graphemes. The label takes no input, except on the links in its
    markup, which call `callback(label, target)`.
    """

    text_align = Option[TextAlign | None](None, "_rearrange", checks.one_of(*TEXT_ALIGN))
    reveal: Option[float | None] = Option(None, "_rearrange", checks.number)
    callback: Option[Callable[[Self, str], object] | None] = Option(None, None, checks.function)

    links: Sequence[Link] = ()
    followed: str | None = None
    """The target of the link that the player last followed."""

    role = "label"
    stateless = interchangeable = True
    defaults = {"overflow": "wrap"}

    # What the links were last found for, and their boxes, which each of them asks for.
    _link_boxes: tuple[object, list[tuple[str, str, Box]]] = None, []

    if TYPE_CHECKING:

        def __init__(self, caption: Any = "", **options: Unpack[LabelOptions[Self]]) -> None: ...

    def measure(self, style: Style) -> Size:
        block = self.typeset(style)
        if self.size[0] == "grow" and self.overflow == "wrap":
            comfortable = style.pen.line_height * COMFORTABLE_LINES
            if block.width > comfortable:
                return comfortable, self.height_for(style, comfortable)
        return block.width, block.full_height

    def height_for(self, style: Style, width: float) -> float:
        return self.typeset(style, width).full_height

    def paint(self, painter: Painter, style: Style) -> None:
        if style.skin is not None:
            painter.skin(style.skin)
        block, box, across, down = self._setting(style)
        reveal = None if self.reveal is None else int(self.reveal)
        painter.text(block, box, across, down, across, reveal)

    @property
    def typing(self) -> bool:
        """Whether `reveal`, or a typewriter tag, still hides some of the text."""
        block = self._setting(self.appearance)[0]
        if self.reveal is not None:
            return self.reveal < block.length
        return block.duration > 0 and self.caption_age() < block.duration

    def skip(self) -> None:
        """Show at once what a typewriter tag has yet to type."""
        if self.tree is not None:
            self.tree.typing[self] = self.caption, -inf
        self._rearrange()

    def follow(self: Self, target: str) -> None:
        """Queue the following of a link, as if the player had clicked it."""

        def arrive() -> None:
            # An immediate call with other text may have taken this label over since the click.
            links = self._setting(self.appearance)[0].links((0, 0, self.width, self.height), 1)
            self.followed = target if any(link.target == target for link in links) else None
            if self.followed is not None and self.callback is not None:
                self.callback(self, target)

        self.post(arrive, alone=True)

    def link_boxes(self, scale: float) -> list[tuple[str, str, Box]]:
        """Return the target, text and box of each link, as they are drawn at a scale."""
        block, _, across, down = self._setting(self.appearance)
        if self._link_boxes[0] != (setting := (block, self.content, across, down, scale)):
            x, y, width, height = (length * scale for length in self.content)
            areas = block.links((x, y, width, height), scale, across, down, across)
            boxes = [
                (target, text, (area.x / scale, area.y / scale, area.w / scale, area.h / scale))
                for target, text, area in areas
            ]
            self._link_boxes = setting, boxes
        return self._link_boxes[1]

    def relayout(self) -> None:
        Captioned.relayout(self)
        if self.links or self.caption.__class__ is not str:
            invalidate(self, False)  # even at a fixed size, its links have to be placed

    def arranged(self) -> None:
        if self.links or self.caption.__class__ is not str:
            self._place_links()

    def tick(self, dt: float) -> bool:
        if not (is_typing := self.typing):
            self._rearrange()
        return is_typing

    def _rearrange(self) -> None:
        self.repaint()
        if self.links or self.caption.__class__ is not str:
            invalidate(self, False)

    def _setting(self, style: Style) -> tuple[Block, Box | None, float, float]:
        """Return the caption's block, its box if that is not the whole label, and its alignment."""
        box, width, height = None, self.width, self.height
        if self.insets != NO_INSETS:
            _, _, width, height = box = self.content
        block = self.typeset(style, width)
        # Text that is too tall for its box shows its beginning.
        down = 0.5 if block.full_height <= height or block.height <= style.pen.line_height else 0
        return block, box, self.text_fraction(self.appearance), down

    def _place_links(self) -> None:
        boxes = []
        if self._setting(self.appearance)[0].has_links:
            if not self.typing:
                boxes = self.link_boxes(self.ui.view.scale * self.transform()[2] or 1)
            elif self.reveal is None:
                self.keep_ticking()
        for surplus in self.links[len(boxes) :]:
            surplus.destroy()
        missing = range(len(self.links), len(boxes))
        self.links = [*self.links[: len(boxes)], *(self.add(Link(self)) for _ in missing)]
        before = None
        for link, (target, text, box) in zip(self.links, boxes, strict=True):
            link.aim(
                target, text, before is not None and before[0] == target and box[1] > before[1]
            )
            self.place_child(link, *box)
            link.repaint()
            before = target, box[1]


def label(ui: Context, /, caption: Any, **options: Unpack[LabelOptions[Label]]) -> str | None:
    """Show text, and return the target of a link in it that the player has followed, or None.

    Each \\x01 in the caption takes the next sprite of `caption_ext`.
    """
    node = ui.declare(Label, caption, options)
    return node.followed if node.pending and node.deliver() else None
