"""A table's column, and the header by which the player sorts it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from operator import attrgetter, itemgetter
from typing import Any

from zui.base import checks
from zui.base.geometry import TEXT_ALIGN, Size, TextAlign
from zui.base.spelling import hint
from zui.controls.button import Button
from zui.paint.painter import Painter
from zui.text import Text
from zui.theme import Style
from zui.tree.options import Option

ARROW = 12


@dataclass(slots=True)
class TableColumn:
    """One column. `field` is a row's attribute, key or index, or a function of the row.

    Without it, the field is the one that the caption names, or a tuple's item in this column's
    place. Rows sort by the field's value, and show `format(value)`. Numbers line up on the right.
    """

    caption: Text
    field: str | int | Callable[[Any], Any] | None = None
    _: KW_ONLY
    width: float | None = None
    text_align: TextAlign | None = None
    format: Callable[[Any], Any] | None = None
    sortable: bool = True

    def __post_init__(self) -> None:
        for name, check in _CHECKS:
            if (value := getattr(self, name)) is not None:
                try:
                    check(value)
                except ValueError as error:
                    raise ValueError(f"TableColumn cannot take {name}={value!r}. {error}") from None

    def reader(self, row: Any, place: int) -> Callable[[Any], Any]:
        """Return the function that gets this column's value from rows like this one."""
        field = self.field
        if callable(field):
            return field
        if isinstance(field, int):
            return itemgetter(field)
        name = str(self.caption) if field is None else field
        for each in (name, name.lower().replace(" ", "_")):
            if isinstance(row, Mapping):
                if each in row:
                    return lambda row: row.get(each)
            elif hasattr(row, each) and not callable(getattr(row, each)):
                return attrgetter(each)
        if field is None and isinstance(row, Sequence) and not isinstance(row, str):
            return lambda row: row[place] if place < len(row) else None
        known = row if isinstance(row, Mapping) else [each for each in dir(row) if each[0] != "_"]
        raise ValueError(
            f"A table's rows have no field {name!r}. {hint(name, known)} Or give the column one: "
            f"zui.TableColumn({str(self.caption)!r}, lambda row: ...)."
        )

    def text_of(self, value: Any) -> Text:
        """Return what a cell shows for a value."""
        if value is None:
            return ""
        if self.format is not None:
            value = self.format(value)
        elif isinstance(value, float):
            return f"{value:.10g}"  # hides the noise of 0.1 + 0.2
        return checks.text(value)  # type: ignore[no-any-return]


_CHECKS = (
    ("width", checks.distance),
    ("text_align", checks.one_of(*TEXT_ALIGN)),
    ("format", checks.function),
)


class Header(Button):
    """A column's caption, with an arrow while the table is sorted by it."""

    descending = Option(False, "repaint", bool)
    across = Option(0.0)

    role = "header"
    spoken_role = "column"
    pinned = True
    recycled = True
    defaults = {"depth": -1, "size": (0, 0)}

    def is_first_choice(self) -> bool:
        return False

    def spoken_value(self) -> Any:
        return ("descending" if self.descending else "ascending") if self.selected else None

    def state(self) -> tuple[str, ...]:
        state = super().state()
        return state if self.sense.focus else tuple({*state} - {"hover", "pressed"})

    def restyle(self) -> None:
        super().restyle()
        self.repaint()

    def measure(self, style: Style) -> Size:
        return self.typeset(style).width + (ARROW + style.gap) * self.sense.focus, style.height

    def paint(self, painter: Painter, style: Style) -> None:
        painter.skin(style.skin)
        x, _, width, _ = self.content
        arrow = (ARROW + style.gap) * self.selected
        block = self.typeset(style, max(width - arrow, 0))
        x += round(max(width - arrow - block.width, 0) * self.across)
        leads = self.across == 1  # so that the caption stays over its numbers
        painter.text(block, (x + arrow * leads, 0, block.width, self.height))
        if self.selected:
            box = x if leads else x + block.width + style.gap, 0, ARROW, self.height
            painter.icon(style, "chevron_down" if self.descending else "chevron_up", box)
