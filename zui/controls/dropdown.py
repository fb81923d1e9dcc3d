"""The dropdown."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, Self, Unpack

from pygame import Rect

from zui.base.geometry import Size
from zui.controls.bases.choice import Choice, ChoiceOptions, choice_options
from zui.controls.bases.control import ARROW
from zui.controls.bases.form import FormControl
from zui.controls.bases.keywords import T, ValueOptions
from zui.controls.bases.popup import Popup
from zui.controls.label import Label
from zui.controls.list_view import ListView
from zui.controls.lists.row import ListRow
from zui.paint.painter import Painter
from zui.theme import Style
from zui.tree.context import Context


class Dropdown(Choice, FormControl):
    """Shows its value, and a list of the options when activated."""

    role = "dropdown"
    _list: _OptionList | None = None

    if TYPE_CHECKING:

        def __init__(
            self,
            caption: Any = "",
            *,
            options: Iterable[T] = (),
            **common: Unpack[ChoiceOptions[Self, T]],
        ) -> None: ...

    @property
    def open(self) -> bool:
        """Whether the list shows."""
        return self._list is not None

    def trigger(self) -> None:
        self.play("confirm")
        self.notify(self.activate, opens=True)

    def activate(self) -> None:
        if self._list is None:
            self._list = self.add(_OptionList(self))
            self._list.open()
            self.restyle()

    def rebuild(self) -> None:
        super().rebuild()
        if self._list is not None:
            self._list.rows.count = len(self.options)
            self._list.rows.refresh()

    def state(self) -> tuple[str, ...]:
        return ("open", *super().state()) if self.open else super().state()

    def measure_body(self, style: Style) -> Size:
        width, height = self.measure_options(style)
        return width + style.gap + ARROW, height

    def paint_body(self, painter: Painter, style: Style) -> None:
        x, y, width, height = self.inner
        room = max(width - ARROW - style.gap, 0)
        block = style.pen.layout(self.text_of(self.value), self.caption_ext, room, "ellipsis")
        painter.skin(style.skin, self.body)
        painter.text(block, (x, y, room, height))
        arrow = "chevron_up" if self.open else "chevron_down"
        painter.icon(style, arrow, (x + width - ARROW, 0, ARROW, self.height))


class _OptionList(Popup):
    def __init__(self, dropdown: Dropdown) -> None:
        super().__init__(size=(dropdown.body[2], "fit"), visible=False)
        self.dropdown = dropdown
        self.rows = self.add(
            ListView(
                len(dropdown.options),
                selected=dropdown.index(),
                build=self._fill_row,
                on_activate=self._pick,
            )
        )

    def open(self) -> None:
        super().open()
        self.rows.scroll = ((self.rows.selected or 0) - 3) * self.rows.pitch

    def target(self) -> Rect:
        return self.dropdown.body_rect

    def dismiss(self) -> None:
        self.destroy()

    def watch(self) -> bool:
        for index, row in self.rows.rows.items():  # an option may be renamed in place
            for label in row.children:
                label.caption = self.dropdown.text_of(self.dropdown.options[index])
        return super().watch()

    def detached(self) -> None:
        super().detached()
        self.dropdown._list = None
        self.dropdown.restyle()

    def _fill_row(self, row: ListRow, index: int) -> None:
        owner = self.dropdown
        if index < len(owner.options):
            text = owner.text_of(owner.options[index])
            row.add(Label(text, caption_ext=owner.caption_ext, overflow="ellipsis"))

    def _pick(self, rows: ListView, index: int) -> None:
        self.dropdown.choose(index)
        self.dismiss()


def dropdown(
    ui: Context,
    caption: Any,
    value: T,
    options: Iterable[T],
    format: Callable[[T], Any] = str,
    **common: Unpack[ValueOptions[Dropdown, T]],
) -> T:
    """Show a dropdown and return its value after the player's input."""
    return ui.declare(Dropdown, caption, choice_options(common, options, format)).exchange(value)
