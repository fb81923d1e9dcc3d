"""The order that sorting gives to stacks."""

from collections.abc import Hashable, Iterable, Mapping
from typing import Any

from zui_widgets.inventory.items import RARITIES, Item, Stack, describe


def sorted_stacks(items: Mapping[str, Item], stacks: Iterable[Stack]) -> list[Stack]:
    """Return stacks merged, and ordered by category, rarity and name."""

    def order(stack: Stack) -> tuple[Any, ...]:
        item = describe(items, stack.item)
        rank = -RARITIES.index(item.rarity)
        return not item.category, str(item.category), rank, str(item.name).casefold(), item.id

    merged: list[Stack] = []
    unfilled: dict[Hashable, list[int]] = {}  # those of `merged` that have room
    for stack in sorted(stacks, key=order):
        most, left = describe(items, stack.item).stack, stack.amount
        alike = unfilled.setdefault(stack.merge_key(), [])
        for at in [at for at in alike if merged[at].matches(stack)]:
            moved = min(most - merged[at].amount, left)
            merged[at] = merged[at]._replace(amount=merged[at].amount + moved)
            left -= moved
            if merged[at].amount == most:
                alike.remove(at)
        if 0 < left < most:
            alike.append(len(merged))
        if left:
            merged.append(stack if left == stack.amount else stack._replace(amount=left))
    return merged
