"""The collapsing section."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, Self, Unpack

from zui.base import checks
from zui.base.geometry import Size
from zui.controls.bases.control import ARROW
from zui.controls.bases.keywords import ContainerOptions, N
from zui.controls.button import Button
from zui.controls.containers import Column
from zui.paint.painter import Painter
from zui.theme import Style
from zui.tree.context import Context
from zui.tree.lifecycle import show
from zui.tree.node import Node
from zui.tree.options import Option


class SectionOptions(ContainerOptions, Generic[N], total=False):
    """The options of a container, and whether it starts open."""

    open: bool
    callback: Callable[[N, bool], object] | None


class SectionHeader(Button):
    """The line by which a section opens and closes."""

    role = "section"
    stretches = True

    def spoken_value(self) -> Any:
        return "open" if self.selected else "closed"

    def measure(self, style: Style) -> Size:
        width, height = super().measure(style)
        return ARROW + style.gap + width, height

    def paint(self, painter: Painter, style: Style) -> None:
        (x, y, width, height), indent = self.content, ARROW + style.gap
        room = max(width - indent, 0)
        painter.skin(style.skin)
        arrow = "chevron_down" if self.selected else "chevron_right"
        painter.icon(style, arrow, (x, 0, ARROW, self.height))
        painter.text(self.typeset(style, room), (x + indent, y, room, height))


class Section(Column):
    """A header, and children that show while `open`. A click calls `callback(section, open)`."""

    open = Option(False, "_fold", bool)
    callback: Option[Callable[[Self, bool], object] | None] = Option(None, None, checks.function)

    stretches = True
    remembered = ("open",)

    if TYPE_CHECKING:

        def __init__(self, caption: Any = "", **options: Unpack[SectionOptions[Self]]) -> None: ...

    def __init__(self, first: Any = None, /, **options: Any) -> None:  # type: ignore[no-redef]
        super().__init__(first, **options)
        self.header = SectionHeader(callback=self._toggle)
        self.add(self.header)

    def hides(self, child: Node) -> bool:
        return not self.open and child is not self.header

    def attached(self) -> None:
        self.relayout()

    def relayout(self) -> None:
        self.header.configure(
            {"caption": self.caption, "caption_ext": self.caption_ext, "selected": self.open}
        )
        super().relayout()

    def _fold(self) -> None:
        self.header.selected = self.open
        self.header.repaint()
        for child in list(self.children):
            if child is not self.header:
                show(child)

    def _toggle(self: Self, header: SectionHeader) -> None:
        self.open = not self.open
        self.flash("changed")
        if self.callback is not None:
            self.callback(self, self.open)


def section(ui: Context, /, caption: Any, **options: Unpack[SectionOptions[Section]]) -> Section:
    """Use with `with` for widgets that the player can fold away. Its `open` says if they show."""
    return ui.declare(Section, caption, options)
