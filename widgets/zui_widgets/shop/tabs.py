"""A shop's tabs: its categories, then Sell, which has the categories of the bag."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import zui
from zui_widgets.inventory.inventory import Inventory
from zui_widgets.layout import WIDE
from zui_widgets.shop.store import Store, by_category

SELL = object()  # the tab after the categories
SHOULDERS = {"previous_tab": -1, "next_tab": 1}


class TabBar(zui.Tabs):
    """Tabs that leave the shoulder buttons to the shop, which steps through both rows."""

    def on_action(self, action: str) -> bool:
        return False


class ShopTabs:
    """The shop's two rows of tabs, and which of them are chosen."""

    def __init__(self) -> None:
        self.tab: Any = ""
        self.bag_tab: zui.Text = ""
        self._shelves: Mapping[zui.Text, Sequence[str]] = {}
        self._bag_shelves: Mapping[zui.Text, Sequence[str]] = {}
        self._totals: object = None

    @property
    def selling(self) -> bool:
        """Whether the Sell tab is chosen."""
        return self.tab is SELL

    @property
    def place(self) -> tuple[Any, zui.Text]:
        """The chosen tab of each bar."""
        return self.tab, self.bag_tab if self.selling else ""

    @property
    def ids(self) -> Sequence[str]:
        """The ids of the items under the chosen tab."""
        if self.selling:
            return self._bag_shelves.get(self.bag_tab, ())
        return self._shelves.get(self.tab, ())

    def update(self, store: Store, bag: Inventory | None) -> None:
        """List the store's items, and the bag's if they have changed."""
        self._shelves = store.shelves()
        totals = bag.totals() if bag is not None and store.buyback else None
        if totals is not self._totals:
            self._totals = totals
            self._bag_shelves = {} if totals is None else by_category(store.catalog, totals)
        if not (self._bag_shelves if self.selling else self.tab in self._shelves):
            self.tab = ""

    def turn(self, by: int) -> None:
        """Go to the next or the previous tab, wrapping at the ends."""
        places: list[tuple[Any, zui.Text]] = [(tab, "") for tab in self._shelves]
        places += [(SELL, tab) for tab in self._bag_tabs()]
        if self.place in places:
            self.tab, self.bag_tab = places[(places.index(self.place) + by) % len(places)]

    def show(self, ui: zui.UI, window: zui.Node, room: float) -> None:
        """Show the shop's categories, and Sell."""
        tabs = [*self._shelves, *([SELL] if self._bag_shelves else [])]
        self.tab = _choose(ui, window, "category", self.tab, tabs, room)
        if not self.selling:
            self.bag_tab = ""

    def show_bag_tabs(self, ui: zui.UI, window: zui.Node, room: float) -> None:
        """While the player sells, show the bag's categories if there is a choice."""
        if self.selling and len(tabs := self._bag_tabs()) > 1:
            self.bag_tab = _choose(ui, window, "bag category", self.bag_tab, tabs, room)

    def _bag_tabs(self) -> list[zui.Text]:
        """The chosen category stays when its last item is sold."""
        shelves = self._bag_shelves
        if self.bag_tab:
            return sorted({*shelves, self.bag_tab}, key=str)
        narrows = any(len(ids) < len(shelves[""]) for ids in shelves.values())
        return sorted(shelves, key=str) if narrows else list(shelves)[:1]


def _name(tab: Any) -> zui.Text:
    return "Sell" if tab is SELL else tab or "All"


def _choose(ui: zui.UI, window: zui.Node, key: str, tab: Any, tabs: list[Any], room: float) -> Any:
    """Tabs that would not fit become a dropdown."""
    look = window.styled("tab")
    margin = look.padding[0] + look.padding[2] - 2  # a tab gives up a little padding if it must
    for each in tabs:
        if (room := room - look.pen.layout(_name(each)).width - margin) < 0:
            break
    options = {"key": key, "size": WIDE, "options": tabs, "format": _name}
    return ui.declare(TabBar if room >= 0 else zui.Dropdown, "", options).exchange(tab)
