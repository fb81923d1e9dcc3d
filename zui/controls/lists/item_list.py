"""What the tree and the table share: a virtual list that shows the caller's data by itself."""

from __future__ import annotations

from typing import Any, Self

from zui.controls.bases.keywords import N, T
from zui.controls.list_view import ListOptions, ListView
from zui.controls.lists.picks import Finder, Picks, like
from zui.controls.lists.row import ListRow, shift_is_down
from zui.tree.options import Option


class ItemListOptions(ListOptions[N, T], total=False):
    """The options of a list, and the height of its rows."""

    row_height: float | None


class ItemRow(ListRow):
    """A row whose click goes to the item that the player saw, even if that has moved since."""

    owner: ItemList
    item: Any = None
    recycled = False  # it knows its item

    def show(self, item: Any) -> None:
        """Show an item. If it is a different one, cancel any press on the row."""
        if item is not self.item:
            in_use = self.tree is not None and self in self.tree.interactions
            if in_use and self.owner.index_of(self.item, self.index) != self.index:
                self.cancel_input()
            self.item = item

    def trigger(self) -> None:
        owner, item, index, extends = self.owner, self.item, self.index, shift_is_down()
        self.play("confirm")
        owner.notify(lambda: owner.choose(item, index, extends))


class ItemList(ListView):
    """A list whose `value` is the selected item. It follows changes to its data in every frame.

    With `multiple`, the value is a collection of items.
    """

    value: Option[Any] = Option(None, "show_value")

    marked: Any = None
    """The item that shows as selected: the value, or the new object that replaced it."""
    tracks_rows = False
    _unrevealed = False

    def __init__(self, first: Any = None, /, **options: Any) -> None:
        super().__init__(first, **options)
        self._picks = Picks(self.item_at, self.finder)
        self.build = self.show_row

    def show_row(self, row: Any, index: int) -> None:
        """Give a row what it shows. This runs in every frame, so it repaints only on a change."""
        raise NotImplementedError

    def follow_data(self) -> None:
        """Catch up with the data, and set `count`."""
        raise NotImplementedError

    def index_of(self, value: Any, likely: int | None = None) -> int | None:
        """Return the row that shows an item, which is the `likely` one if that does."""
        raise NotImplementedError

    def finder(self) -> Finder:
        """Return `index_of` for a round of searches, during which the data does not change."""
        return self.index_of

    def find_value(self, likely: int | None) -> None:
        """Mark the row that shows the value."""
        self.selected = None if self.marked is None else self.index_of(self.marked, likely)
        if self.selected is not None:
            self.marked = self.item_at(self.selected)
        if self.multiple:
            self.selection = self._picks.find(self.count)

    def show_value(self) -> None:
        """Mark a value that the program has set, and scroll to it."""
        if self.multiple:
            self._picks.take(self.value)
        else:
            self.selected, self.marked = None, self.value
        self.follow_data()
        self.find_value(self.selected if self.multiple else None)
        self._unrevealed = not self.multiple
        self.reorder()

    def choose(self, item: Any, likely: int | None = None, extends: bool = False) -> None:
        """Act as a click on an item does."""
        self.follow_data()
        if (index := self.index_of(item, likely)) is not None:
            self.activate(index, extends)

    def arranged(self) -> None:
        super().arranged()
        if self._unrevealed and self.selected is not None:
            self.reveal(self.selected)
        self._unrevealed = False

    def exchange(self, value: T) -> T:
        """In an immediate call, show the caller's value and return it after the player's input."""
        self.watch()
        if self.changed:
            return self.value  # type: ignore[no-any-return]
        if value is not self.value:
            self.value = value
        return value

    def select(self, index: int) -> None:
        self.follow_data()
        if self.multiple and index < self.count:
            self.marked = self.item_at(index)
        elif self.selectable and index < self.count:
            if index == self.selected:
                if self.value is self.item_at(index) or self.value == self.item_at(index):
                    return
                self.selected = None  # its row shows a successor, which the player now chooses
            # Setting the option would search, and could find an equal twin.
            self.__dict__["value"] = self.marked = self.item_at(index)
        super().select(index)

    def pick(self: Self, indexes: range, is_on: bool) -> None:
        self.follow_data()
        self._picks.find(self.count)
        if self.selectable and self._picks.change(indexes, is_on, self.count):
            self.__dict__["value"] = like(self.value, self._picks.given)
            self.selection = self._picks.find(self.count)
            self.flash("changed")
            if self.callback is not None:
                self.callback(self, self.value)

    def attached(self) -> None:
        super().attached()
        self.show_value()
        self.keep_watching()

    def watch(self) -> bool:
        self.follow_data()
        if self.multiple and self._picks.differs_from(self.value):  # it was changed in place
            self.show_value()
        elif self.multiple and self._picks.have_moved(self.rows):
            self.find_value(self.selected)
        for index, row in self.rows.items():
            self.show_row(row, index)
        return not self.immediate
