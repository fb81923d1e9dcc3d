"""The shop screen."""

from __future__ import annotations

from collections.abc import MutableMapping, Sequence
from functools import partial
from numbers import Number
from typing import Any, Unpack

import zui
from zui_widgets.currency import Purse, money
from zui_widgets.inventory.details import ItemTip, shared_tip, tooltip_target
from zui_widgets.inventory.inventory import Inventory
from zui_widgets.inventory.items import describe
from zui_widgets.inventory.window import CloseButton, ItemWindow, fitted, is_compact, open_window
from zui_widgets.layout import THUMB, WIDE
from zui_widgets.shop.checkout import Checkout
from zui_widgets.shop.deal import Deal
from zui_widgets.shop.offer import Offer
from zui_widgets.shop.store import Store, Trade
from zui_widgets.shop.tabs import SHOULDERS, ShopTabs

SIZE = (920, 600)
PANE, GAP = 272, 8
UPRIGHT, FLAT = (24, 124), (60, 60)  # what a card's width needs besides its words, and its height
SAMPLE_NAME = zui.verbatim("Great sword")  # a card has room for a name as long as this


class ShopScreen(ItemWindow):
    """What `shop_screen` returns. `trade` is the purchase or sale made in this frame, or None."""

    trade: Trade | None = None

    def __init__(self, first: Any = None, /, **options: Any) -> None:
        super().__init__(first, **options)
        self.tabs = ShopTabs()
        self.checkout = Checkout()
        self.shared_tip: ItemTip | None = None
        self.traded: tuple[str, float] | None = None  # the last item and when, while that shows
        self.bounce = 0.0  # by which the purse, the keeper and that item answer, from 1 to 0

    def on_action(self, action: str) -> bool:
        if action not in SHOULDERS:
            return super().on_action(action)
        self.play("confirm")
        self.notify(lambda: self.tabs.turn(SHOULDERS[action]))
        return True


def shop_screen(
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
) -> ShopScreen:
    """Show a shop, which trades between the store and the player's `purse` and `bag`.

    Equipment is compared with what is `worn`. `keeper` is a portrait's sprite, who says `greeting`.
    """
    if not isinstance(store, Store):
        raise TypeError(f"shop_screen() takes Store(items) after its title, not {store!r:.60}.")
    if not isinstance(purse, MutableMapping) or not all(
        isinstance(amount, Number) for amount in purse.values()
    ):
        raise TypeError(f"shop_screen() takes a purse such as {{'coin': 250}}, not {purse!r:.60}.")
    whole_screen = ui.root.width, ui.root.height
    size = fitted(ui, whole_screen if is_compact(whole_screen) else SIZE, options)
    small = is_compact(size)
    window: ShopScreen = open_window(ui, ShopScreen, title, store, size, small, options)
    checkout, tabs, room = window.checkout, window.tabs, size[0] - window.total_padding
    shelf_room = room if small else room - PANE - 12
    with window:
        tabs.update(store, bag)
        if window.traded is not None:
            window.bounce = ui.animate((window, window.traded), 0.0, 0.6, "spring", start=1.0)
            window.traded = window.traded if window.bounce else None
        header = partial(_header, ui, window, title, keeper, greeting, purse, room, small)
        # In a low window the detail pane takes the whole height, beside the keeper.
        low = not small and size[1] < SIZE[1]
        has_tabs = not low and header()
        with ui.row(size="grow", align_items="stretch", gap=12):
            with ui.column(size="grow"):
                if low:
                    header()
                if not has_tabs:
                    tabs.show(ui, window, shelf_room)
                tabs.show_bag_tabs(ui, window, shelf_room)
                deal = Deal(store, purse, bag, worn, tabs.selling)
                checkout.update(ui, tabs.place, tabs.ids, deal)
                _shelf(ui, window, tabs.ids, deal, shelf_room, small)
            window.trade = None if small else checkout.pane(ui, deal, PANE, confirm, low)
        window.trade = checkout.dialog(ui, deal, small) or window.trade
    if window.trade is not None:
        window.traded = window.trade.item.id, ui.time
    ui.last = window
    return window


def _header(
    ui: zui.UI,
    window: ShopScreen,
    title: zui.Text,
    keeper: str | None,
    greeting: zui.Text,
    purse: Purse,
    room: float,
    small: bool,
) -> bool:
    """Return whether the tabs took the keeper's place, as they do if it is low or empty."""
    low = window.size[0] > window.size[1]  # type: ignore[operator]
    has_tabs = low if small else keeper is None and not greeting
    with ui.row(size=WIDE, gap=8 if small else 12):
        if has_tabs:
            look = window.styled("label", variant="bold" if small else "heading")
            taken = look.pen.layout(money(purse)).width + (32 if small else 36)
            window.tabs.show(ui, window, room - taken - (THUMB + 8) * (small and window.can_close))
        else:
            if keeper is not None and not small:
                ui.image(keeper, size=64, **_swell(window, 0.12))
            with ui.column(size=WIDE, gap=0):
                if small:
                    ui.label(title, style="heading", overflow="ellipsis")
                ui.label(greeting, style="small muted" if small else None, size=WIDE)
        box: dict[str, Any] = {"padding": (12, 0), "size": ("fit", THUMB), "justify": "center"}
        with ui.panel(style="inset", **box, **_swell(window, 0.15)):
            style = "bold" if small else "heading"
            ui.label(
                money(purse), style=style, key="purse", sprite_align="center", overflow="shrink"
            )
        if small and window.can_close:
            ui.declare(CloseButton, "", {})
    return has_tabs


def _swell(window: ShopScreen, by: float) -> dict[str, Any]:
    """Return the options by which a widget answers a trade. At rest there are none."""
    return {"zoom": 1 + by * window.bounce} if window.bounce else {}


def _shelf(
    ui: zui.UI, window: ShopScreen, ids: Sequence[str], deal: Deal, room: float, small: bool
) -> None:
    checkout, (least, height) = window.checkout, FLAT if small else UPRIGHT
    if not ids:
        with ui.column(size="grow", justify="center", align_items="center"):
            ui.label("Nothing to sell" if deal.selling else "Nothing in stock", style="muted")
        return
    pitch = least + window.styled("label").pen.layout(SAMPLE_NAME).width * 0.95 + GAP
    columns = max(int((room - 12 + GAP) // pitch), 1)
    pointed_at, described, key = tooltip_target(ui), None, ("shelf", window.tabs.place)
    # Focus follows the shelf when a shoulder button changes it.
    follows = isinstance(ui.focused, Offer) and window.holds(ui.focused)
    follows |= window.autofocus and not window.width
    second_hand = () if deal.selling else {stack.item for stack in deal.store.second_hand}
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
                "unaffordable": deal.unaffordable(price),
                "second_hand": item.id in second_hand,
                "selected": not small and item.id == checkout.id,
            }
            if window.traded and window.traded[0] == item.id:
                looks |= _swell(window, -0.15)
            card = ui.declare(Offer, item.name, looks)
            # Where the detail pane describes the item already, a tooltip would only be in the way.
            card.tip = None if card.selected else window.shared_tip
            if card is pointed_at:
                described = card
                if card.focused and ui.keys_in_use:
                    checkout.choose(item.id, card)
            card.bind((deal.selling, item.id))
            if card.pending and card.was_activated():
                checkout.activate(ui, item.id, card, small)
    window.shared_tip = shared_tip(ui, described, described.item if described else None, deal.worn)
