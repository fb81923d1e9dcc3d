"""Money, which shops and inventories both show."""

from collections.abc import Mapping, MutableMapping
from functools import lru_cache

import zui

COIN = "coin"
"""The currency of a price that is a plain number."""

Money = Mapping[str, int]
Purse = MutableMapping[str, int]


def money(amounts: Money, *, tight: bool = False) -> zui.Markup:
    """Return amounts as a caption, each followed by its currency's sprite."""
    return _money(tuple(amounts), tight, *amounts.values())


@lru_cache(512, typed=True)  # a shop asks for the same prices in every frame
def _money(names: tuple[str, ...], tight: bool, *amounts: int) -> zui.Markup:
    template, values = [], dict[str, object]()
    space = "" if tight else "\N{NO-BREAK SPACE}"
    for index, (name, amount) in enumerate(zip(names, amounts, strict=True)):
        template.append(f"{{n{index}:,}}{space}[sprite={{c{index}}},0]")
        values |= {f"n{index}": amount, f"c{index}": name}
    return zui.markup((" " if tight else "  ").join(template), **values)


def shortfall(purse: Money, price: Money) -> Money:
    """Return how much more of each currency a purse needs to pay a price."""
    return {name: due - held for name, due in price.items() if (held := purse.get(name, 0)) < due}
