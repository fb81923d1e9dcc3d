"""The dropdown."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from typing import TYPE_CHECKING, Any, Literal, Self, Unpack, overload

from pygame import Rect

from zui.base import checks
from zui.base.geometry import Size
from zui.controls.bases.choice import MOST_MEASURED, Choice, choice_options
from zui.controls.bases.control import ARROW
from zui.controls.bases.form import FormControl
from zui.controls.bases.keywords import Many, N, T, ValueOptions
from zui.controls.bases.popup import Popup
from zui.controls.label import Label
from zui.controls.list_view import NATURAL_ROWS, ListView
from zui.controls.lists.picks import like, members
from zui.controls.lists.row import ListRow
from zui.paint.painter import Painter
from zui.text import Text, markup
from zui.theme import Style
from zui.tree.context import Context
from zui.tree.node import Node
from zui.tree.options import Option


class DropdownOptions(ValueOptions[N, T], total=False):
    """The options of a control, and what shows while nothing is chosen."""

    placeholder: Any


MOST_NAMED = 20  # of a multiple selection, in the closed dropdown


class Dropdown(Choice, FormControl):
    """Shows its value, and a list of the options when activated.

    With `multiple` the value is a collection of options, and the list stays open while they are
    ticked. The `placeholder` shows while the value is None or empty.
    """

    multiple = Option(False, "rebuild", bool)
    placeholder: Option[Any] = Option(None, "relayout", checks.text)

    role = "dropdown"
    _list: _OptionList | None = None

    if TYPE_CHECKING:

        def __init__(
            self,
            caption: Any = "",
            *,
            options: Iterable[T] = (),
            value: T | Collection[T] | None = None,
            format: Callable[[T], Any] = str,
            multiple: bool = False,
            **common: Unpack[DropdownOptions[Self, T]],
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

    def text_of(self, option: Any) -> Text:
        if not (self.multiple and option is self.value):
            return super().text_of(option)
        texts = map(super().text_of, members(option)[:MOST_NAMED])
        translate = self.ui.translate or str
        named = {
            f"t{place}": translate(text) or text if isinstance(text, str) else text
            for place, text in enumerate(texts)
        }
        return markup(", ".join(f"{{{name}}}" for name in named), **named) if named else ""

    def value_after(self, option: Any) -> Any:
        if not self.multiple:
            return option
        before = members(self.value)
        others = [each for each in before if each != option]
        return like(self.value, others if option in before else [*before, option])

    def spoken_value(self) -> Any:
        return super().spoken_value() or self.placeholder

    def state(self) -> tuple[str, ...]:
        return ("open", *super().state()) if self.open else super().state()

    def measure_body(self, style: Style) -> Size:
        width, height = self.measure_options(style, with_value=not self.multiple)
        if self.placeholder:
            hint = style.part("placeholder").pen.layout(self.placeholder)
            width, height = max(width, hint.width), max(height, hint.full_height)
        return width + style.gap + ARROW, height

    def paint_body(self, painter: Painter, style: Style) -> None:
        x, y, width, height = self.inner
        room = max(width - ARROW - style.gap, 0)
        text, pen = self.text_of(self.value), style.pen
        if self.placeholder and not text:
            text, pen = self.placeholder, style.part("placeholder").pen
        block = pen.layout(text, self.caption_ext, room, "ellipsis")
        painter.skin(style.skin, self.body)
        painter.text(block, (x, y, room, height), self.text_fraction(style))
        arrow = "chevron_up" if self.open else "chevron_down"
        painter.icon(style, arrow, (x + width - ARROW, y, ARROW, height))


class _Tick(Node):
    is_on = Option(False)
    defaults = {"size": (ARROW, ARROW)}

    def paint(self, painter: Painter, style: Style) -> None:
        if self.is_on:
            painter.icon(self.styled("item"), "check")


class _OptionList(Popup):
    def __init__(self, dropdown: Dropdown) -> None:
        super().__init__(size=(dropdown.body[2], "fit"), visible=False)
        self.dropdown, self._need = dropdown, 0.0
        self.rows = self.add(
            ListView(
                len(dropdown.options),
                selected=dropdown.index(),
                multiple=dropdown.multiple,
                build=self._fill_row,
                on_activate=self._pick,
            )
        )

    def open(self) -> None:
        super().open()
        self._widen(self.dropdown.options[:MOST_MEASURED])
        self._follow()
        self.rows.scroll = ((self.rows.selected or 0) - 3) * self.rows.pitch

    def target(self) -> Rect:
        return self.dropdown.body_rect

    def dismiss(self) -> None:
        self.destroy()

    def watch(self) -> bool:
        self._follow()
        return super().watch()

    def detached(self) -> None:
        super().detached()
        self.dropdown._list = None
        self.dropdown.restyle()

    def _fill_row(self, row: ListRow, index: int) -> None:
        owner = self.dropdown
        if index < len(owner.options):
            text = owner.text_of(owner.options[index])
            if owner.multiple:
                row.add(_Tick(is_on=owner.options[index] in members(owner.value)))
            row.add(Label(text, caption_ext=owner.caption_ext, overflow="ellipsis"))

    def _follow(self) -> None:
        """Catch up with the value, and with options that are renamed in place or scrolled to."""
        owner, rows = self.dropdown, self.rows.rows
        shown = {index: owner.options[index] for index in rows if index < len(owner.options)}
        if owner.multiple:
            chosen = members(owner.value)
            self.rows.selection = [index for index, option in shown.items() if option in chosen]
        for index, option in shown.items():
            for child in rows[index].children:
                if isinstance(child, _Tick):
                    child.is_on = self.rows.is_selected(index)
                else:
                    child.caption = owner.text_of(option)
        self._widen(shown.values())

    def _widen(self, options: Iterable[Any]) -> None:
        """Make room for these options, as far as the screen allows."""
        owner, item, rows = self.dropdown, self.styled("item"), self.rows
        pen, margins = self.styled("label").pen, self.appearance.padding[::2] + item.padding[::2]
        blocks = (pen.layout(owner.text_of(option), owner.caption_ext) for option in options)
        need = max((block.width for block in blocks), default=0) + sum(margins)
        need += (ARROW + item.gap) * owner.multiple + rows.gutter * (rows.count > NATURAL_ROWS)
        self._need = max(self._need, need)
        self.size = (
            max(owner.body[2], min(self._need, self.ui.root.width / (self.scale or 1))),
            "fit",
        )

    def _pick(self, rows: ListView, index: int) -> None:
        self.dropdown.choose(index)
        if not self.dropdown.multiple:
            self.dismiss()


@overload
def dropdown(
    ui: Context,
    caption: Any,
    value: T,
    options: Iterable[T],
    format: Callable[[T], Any] = str,
    *,
    multiple: Literal[False] = False,
    **common: Unpack[DropdownOptions[Dropdown, T]],
) -> T: ...
@overload
def dropdown(
    ui: Context,
    caption: Any,
    value: Many,
    options: Iterable[T],
    format: Callable[[T], Any] = str,
    *,
    multiple: Literal[True],
    **common: Unpack[DropdownOptions[Dropdown, Many]],
) -> Many: ...
def dropdown(
    ui: Context, caption: Any, value: Any, options: Any, format: Any = str, **common: Any
) -> Any:
    """Show a dropdown and return its value after the player's input."""
    return ui.declare(Dropdown, caption, choice_options(common, options, format)).exchange(value)
