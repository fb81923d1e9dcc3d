"""The shop screen."""

from __future__ import annotations

from collections.abc import MutableMapping, Sequence
from typing import Any, Unpack

import zui
from zui_widgets.goods.counter import Counter, Deal
from zui_widgets.goods.facts import WIDE, ItemTip, resting_on, shared_tip
from zui_widgets.goods.frames import THUMB
from zui_widgets.goods.items import describe
from zui_widgets.goods.layout import Leave, Screen, fitted, is_small, open_screen
from zui_widgets.goods.offer import Offer
from zui_widgets.goods.stacks import Inventory
from zui_widgets.goods.store import Purse, Store, Trade, money

SIZE = (920, 600)
PANE, GAP = 272, 8
UPRIGHT, FLAT = (24, 124), (60, 60)  # what a card's width needs besides its words, and its height
A_NAME = zui.verbatim("Great sword")  # a card has room for a name as long as this
SELL = object()  # the tab after the categories


class ShopWindow(Screen):
    """What `shop` returns. `trade` is the purchase or sale made in this frame, or None."""

    trade: Trade | None = None

    def __init__(self, first: Any = None, /, **options: Any) -> None:
        super().__init__(first, **options)
        self.tab: Any = ""
        self.counter = Counter()
        self.shared_tip: ItemTip | None = None
        self._sellable: tuple[object, Sequence[str]] = None, ()

    def sellable(self, bag: Inventory) -> Sequence[str]:
        """Return the ids in the bag, listed anew only when it has changed."""
        if (totals := bag.totals()) is not self._sellable[0]:
            self._sellable = totals, list(totals)
        return self._sellable[1]


def shop(
    ui: zui.UI,
    title: zui.Text,
    store: Store,
    purse: Purse,
    bag: Inventory | None = None,
    *,
    worn: Inventory | None = None,
    keeper: str | None = None,
    greeting: zui.Text = "",
    confirm: bool = True,
    **options: Unpack[zui.WindowOptions],
) -> ShopWindow:
    """Show a shop, which trades between the store and the player's `purse` and `bag`.

    Equipment is compared with what is `worn`. `keeper` is a portrait's sprite, who says `greeting`.
    """
    if not isinstance(store, Store):
        raise TypeError(f"shop() takes Store(items) after its title, not {store!r:.60}.")
    if not isinstance(purse, MutableMapping):
        raise TypeError(f"shop() takes a purse such as {{'coin': 250}}, not {purse!r:.60}.")
    whole_screen = ui.root.width, ui.root.height
    size = fitted(ui, whole_screen if is_small(whole_screen) else SIZE, options)
    small = is_small(size)
    window: ShopWindow = open_screen(ui, ShopWindow, title, size, small, options)
    counter, room = window.counter, size[0] - window.rim
    with window:
        tabs = [*store.shelves(), *([SELL] if bag is not None and store.buyback else [])]
        _header(ui, window, title, keeper, greeting, purse, tabs, room if small else None)
        with ui.row(size="grow", align_items="stretch", gap=12):
            with ui.column(size="grow"):
                if not small:
                    _tabs(ui, window, tabs, room - PANE - 12)
                deal = Deal(store, purse, bag, worn, window.tab is SELL)
                ids = store.shelves().get(window.tab, ())
                if deal.selling and bag is not None:
                    ids = window.sellable(bag)
                counter.keep_to(window.tab, ids, deal)
                _shelf(ui, window, ids, deal, room if small else room - PANE - 12, small)
            window.trade = None if small else counter.pane(ui, deal, PANE, confirm)
        window.trade = counter.dialog(ui, deal, small) or window.trade
    ui.last = window
    return window


def _header(
    ui: zui.UI,
    window: ShopWindow,
    title: zui.Text,
    keeper: str | None,
    greeting: zui.Text,
    purse: Purse,
    tabs: list[Any],
    small_width: float | None,
) -> None:
    """On a low screen the tabs take the keeper's place, and on a narrow one they go below."""
    window.tab = window.tab if window.tab in tabs else ""
    small, low = small_width is not None, window.size[0] > window.size[1]  # type: ignore[operator]
    with ui.row(size=WIDE, gap=8 if small else 12):
        if small_width is not None and low:
            taken = window.styled("label", variant="bold").pen.layout(money(purse)).width + 32
            _tabs(ui, window, tabs, small_width - taken - (THUMB + 8) * window.leavable)
        else:
            if keeper is not None and not small:
                ui.image(keeper, size=64)
            with ui.column(size=WIDE, gap=0):
                if small:
                    ui.label(title, style="heading", overflow="ellipsis")
                ui.label(greeting, style="small muted" if small else None, size=WIDE)
        with ui.panel(style="inset", padding=(12, 0), size=("fit", THUMB), justify="center"):
            style = "bold" if small else "heading"
            ui.label(
                money(purse), style=style, key="purse", sprite_align="center", overflow="shrink"
            )
        if small and window.leavable:
            ui.declare(Leave, "", {})
    if small_width is not None and not low:
        _tabs(ui, window, tabs, small_width)


def _tab_name(tab: Any) -> str:
    return "Sell" if tab is SELL else tab or "All"


def _tabs(ui: zui.UI, window: ShopWindow, tabs: list[Any], room: float) -> None:
    """Tabs that would not fit become a dropdown."""
    look = window.styled("tab")
    margin = look.padding[0] + look.padding[2] - 2  # a tab gives up a little padding if it must
    for tab in tabs:
        if (room := room - look.pen.layout(_tab_name(tab)).width - margin) < 0:
            break
    chosen: dict[str, Any] = {"key": "category", "size": WIDE}
    if room >= 0:
        tab = ui.tabs(window.tab, tabs, _tab_name, **chosen)
    else:
        tab = ui.dropdown("", window.tab, tabs, _tab_name, **chosen)
    window.tab = tab


def _shelf(
    ui: zui.UI, window: ShopWindow, ids: Sequence[str], deal: Deal, room: float, small: bool
) -> None:
    counter, (least, height) = window.counter, FLAT if small else UPRIGHT
    if not ids:
        with ui.column(size="grow", justify="center", align_items="center"):
            ui.label("Nothing to sell" if deal.selling else "Nothing in stock", style="muted")
        return
    pitch = least + window.styled("label").pen.layout(A_NAME).width * 0.95 + GAP
    columns = max(int((room - 12 + GAP) // pitch), 1)
    resting, described, key = resting_on(ui), None, ("shelf", deal.selling or window.tab)
    # Focus follows the shelf when a shoulder button changes it.
    follows = isinstance(ui.focused, Offer) and window.holds(ui.focused)
    follows |= window.autofocus and not window.width
    with ui.grid_view(len(ids), columns, height + GAP, gap=GAP, key=key, autofocus=follows) as view:
        for index in view:
            item = describe(deal.store.catalog, ids[index])
            price = deal.price(item)
            looks = {
                "key": item.id,
                "size": "grow",
                "style": item.rarity,
                "item": item,
                "price": price,
                "left": deal.left(item.id),
                "too_dear": deal.too_dear(price),
                "selected": not small and item.id == counter.id,
            }
            card = ui.declare(Offer, item.name, looks)
            # Where the detail pane describes the item already, a tooltip would only be in the way.
            card.tip = None if card.selected else window.shared_tip
            if card is resting:
                described = card
                if card.focused and ui.keys_in_use:
                    counter.choose(item.id, card)
            if card.pending and card.deliver():
                counter.activate(ui, item.id, card, small)
    window.shared_tip = shared_tip(ui, described, described.item if described else None, deal.worn)
