"""The context menu."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, Self, Unpack

from pygame import Rect

from zui.base.geometry import Point, Size
from zui.controls.bases.choice import Choice, choice_options, few_options
from zui.controls.bases.keywords import FocusOptions, N, T, ValueOptions
from zui.controls.bases.popup import Popup
from zui.controls.button import Button
from zui.controls.scroll import Scroll
from zui.theme import Style
from zui.tree.context import Context
from zui.tree.options import ConvertingOption

NARROWEST = 100


class ContextMenuOptions(ValueOptions[N, T], FocusOptions, total=False):
    """The options of every widget, `callback(menu, option)`, `menu` and `player`."""


class MenuItem(Button):
    """One line of a menu."""

    role = "item"
    spoken_role = "menu item"
    defaults = {"text_align": "left"}
    recycled = True

    def measure(self, style: Style) -> Size:
        width, height = super().measure(style)
        return max(width, NARROWEST), height


class ContextMenu(Choice, Popup):
    """Add it to a widget. It opens on a right click, a long press or the "context" action.

    It calls `callback(menu, option)` with the player's choice.
    """

    options = ConvertingOption[Sequence[Any], Iterable[Any]]((), "watch", few_options)

    positional = "options"
    findable = False
    defaults = {"visible": False}

    _at: Point | None = None
    _items: Scroll | None = None
    _buttons: list[MenuItem]

    if TYPE_CHECKING:

        def __init__(
            self,
            options: Iterable[T] = (),
            *,
            value: T | None = None,
            format: Callable[[T], Any] = str,
            **common: Unpack[ContextMenuOptions[Self, T]],
        ) -> None: ...

    def attached(self) -> None:
        if not self.immediate and self.parent is not None:
            self.parent.context_menu = self

    def make_button(self) -> MenuItem:
        return MenuItem()

    def rebuild(self) -> None:
        if self.visible and self._items is not None:
            self.show_buttons(self._items, self._buttons, self.options)

    def watch(self) -> bool:
        if self.visible:
            Choice.watch(self)
        return self.visible and Popup.watch(self)

    def open_at(self, pos: Point | None) -> None:
        """Open at a point in UI units, or with None below the owner."""
        owner = self.owner or self.parent
        if owner is None or not (owner.usable and self.enabled and self.options):
            return
        if self._items is not None:
            self._items.destroy()
        self._at, self.value = pos, None
        self._items, self._buttons = self.add(Scroll(gap=0, align_items="stretch")), []
        self.open()
        self.rebuild()

    def target(self) -> Rect:
        return super().target() if self._at is None else Rect(self._at, (0, 0))

    def change(self: Self, value: Any) -> None:
        self.dismiss()
        self.value = value
        self.flash("changed")
        if self.callback is not None:
            self.callback(self, value)


def context_menu(
    ui: Context,
    options: Iterable[T],
    format: Callable[[T], Any] = str,
    **common: Unpack[ContextMenuOptions[ContextMenu, T]],
) -> T | None:
    """Give the widget just declared a menu, and return the option chosen in this frame, or None."""
    owner = ui.last
    if (player := owner.focus_manager.player) is not None:  # even after their block has closed
        common.setdefault("player", player)
    menu = ui.declare(ContextMenu, "", choice_options(common, options, format), owner)
    ui.last, menu.owner, owner.context_menu = owner, owner, menu
    return menu.value if menu.pending and menu.deliver() and menu.changed else None
