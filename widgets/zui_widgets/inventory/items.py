"""Items, stacks of them, and the catalog of a game's items."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping
from copy import deepcopy
from dataclasses import KW_ONLY, dataclass, field
from types import MappingProxyType
from typing import Any, NamedTuple

import zui
from zui_widgets.currency import COIN, Money

RARITIES = ("common", "uncommon", "rare", "epic", "legendary")
MOST_SLOTS = 100_000

Kinds = tuple[zui.Text | None, ...]
"""The kind of each slot of an inventory. None takes any item."""


def whole(value: Any, what: str, least: int = 0) -> int:
    """Return a whole number from `least`, or raise a ValueError that names `what` it is."""
    if isinstance(value, bool) or not hasattr(value, "__index__") or value < least:
        raise ValueError(f"{what} must be a whole number from {least}, not {value!r:.60}.")
    return int(value)


@dataclass(frozen=True)
class Item:
    """One kind of thing. Its words are plain text, and pass through `ui.translate`.

    `price` is in coins, or a dict from currency to amount; a currency is a sprite's name, as is
    `icon`, which defaults to the id. `stack` is how many share a slot. `slot` is the kind of
    equipment slot that it fits. `use` is the verb for using it, such as "Drink".
    """

    id: str
    name: zui.Text
    price: int | Money | None = None
    category: zui.Text = ""
    _: KW_ONLY
    about: zui.Text = ""
    icon: str | None = None
    stack: int = 1
    rarity: str = "common"
    slot: zui.Text | None = None
    stats: Mapping[Any, float] = field(default_factory=dict)
    use: zui.Text | None = None
    cooldown: float = 0

    def __post_init__(self) -> None:
        if not isinstance(self.id, str) or not self.id:
            raise ValueError(f"An item's id must be a string, such as 'sword', not {self.id!r}.")
        whole(self.stack, f"The stack of {self.id!r}", 1)
        for amount in self.cost.values():
            whole(amount, f"The price of {self.id!r}")
        if self.rarity not in RARITIES:
            cure = zui.hint(self.rarity, RARITIES)
            raise ValueError(f"{self.id!r} has the unknown rarity {self.rarity!r}. {cure}")
        for name, value in {**self.stats, "cooldown": self.cooldown}.items():
            if not isinstance(value, int | float) or not abs(value) < float("inf"):
                raise ValueError(f"The {name} of {self.id!r} must be a number, not {value!r:.60}.")

    def __hash__(self) -> int:
        return hash(self.id)

    @property
    def cost(self) -> Money:
        """The price by currency. It is empty for an item that is not for sale."""
        if self.price is None:
            return {}
        return self.price if isinstance(self.price, Mapping) else {COIN: self.price}


class Stack(NamedTuple):
    """So many of one item. Stacks merge only if their `extra`, the game's own data, is equal."""

    item: str
    amount: int = 1
    extra: Mapping[str, Any] | None = None

    def matches(self, other: Stack) -> bool:
        """Return whether the two may share a slot."""
        return self.item == other.item and (self.extra or None) == (other.extra or None)

    def of(self, amount: int) -> Stack | None:
        """Return this many of the same, with their own copy of `extra`, or None for none."""
        return Stack(self.item, amount, copied(self.extra)) if amount else None

    def merge_key(self) -> Hashable:
        """Return a dict key that is equal for all stacks that match, and for few others."""
        return self.item, _frozen(self.extra) if self.extra else None


def copied(value: Any) -> Any:
    """Return a deep copy. An object that equals only itself, such as an actor, is not copied."""
    if type(value) is dict:
        return {name: copied(each) for name, each in value.items()}
    if type(value) in (list, tuple):
        return type(value)(map(copied, value))
    equals: object = type(value).__eq__
    if isinstance(value, str | int | float | zui.Markup) or equals is object.__eq__:
        return value
    return copied(dict(value)) if type(value) is MappingProxyType else deepcopy(value)


def _frozen(value: Any) -> Hashable:
    if isinstance(value, Mapping):
        return frozenset((name, _frozen(each)) for name, each in value.items())
    if isinstance(value, list | tuple):
        return tuple(map(_frozen, value))
    try:
        return hash(value)
    except TypeError:
        return hash(frozenset(value)) if isinstance(value, set) else None


Items = Mapping[str, Item] | Iterable[Item]


def catalog(items: Items) -> Mapping[str, Item]:
    """Return items by id. A mapping is kept as it is, so that several holders can share it."""
    if isinstance(items, Mapping):
        return items
    found: dict[str, Item] = {}
    for item in items:
        if not isinstance(item, Item):
            raise TypeError(f"Expected an Item such as Item('axe', 'Axe', 30), not {item!r:.60}.")
        if found.setdefault(item.id, item) is not item:
            raise ValueError(f"Two items have the id {item.id!r}. Give each its own.")
    return found


def known(items: Mapping[str, Item], id: str) -> Item:
    """Return the item with this id, or raise a ValueError that suggests the right one."""
    if id not in items:
        raise ValueError(f"There is no item {id!r:.60}. {zui.hint(id, items)}")
    return items[id]


def describe(items: Mapping[str, Item], id: str) -> Item:
    """Return the item with this id, or a stand-in for one that the game does not know."""
    return items.get(id) or Item(id, zui.verbatim(id), about="An unknown item.", icon="")
