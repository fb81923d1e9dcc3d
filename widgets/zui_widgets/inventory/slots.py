"""The storage behind an inventory: what each slot holds, and where there is room."""

from __future__ import annotations

from bisect import bisect_left, insort
from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from heapq import merge
from operator import neg

from zui_widgets.inventory.items import Item, Kinds, Stack


class Slots:
    """Stacks by slot, indexed so that finding room does not search every slot."""

    def __init__(self, items: Mapping[str, Item], kinds: Kinds) -> None:
        self.items, self.kinds = items, kinds
        self.stacks: list[Stack | None] = [None] * len(kinds)
        self.serials = [0] * len(kinds)
        """For each slot, a number that changes when its stack leaves, but not with its amount."""
        self.counts: Counter[str] = Counter()
        self.stale = set(range(len(kinds)))
        """The slots to index anew before the next search."""
        self._totals: dict[str, int] | None = None
        self._limits: dict[str, int] = {}  # each item's `stack` when it was indexed
        self._groups: dict[int, Hashable] = {}
        # Empty slots by kind, and part-filled ones by `merge_key`. The first slot of each list is
        # at its end, where taking it out is cheap.
        self._open: dict[Hashable, list[int]] = {}

    def put(self, index: int, stack: Stack | None, same: bool = False) -> None:
        """Fill or empty a slot. `same` says that its stack has only changed in amount."""
        if (held := self.stacks[index]) is not None:
            self.counts[held.item] -= held.amount
        if stack is not None:
            self.counts[stack.item] += stack.amount
        self.stacks[index], self._totals = stack, None
        self.serials[index] += not (same and held and stack)
        self.stale.add(index % len(self.stacks))

    def add(self, index: int, stack: Stack, amount: int) -> None:
        """Add so many of a stack's items to a slot that is empty or holds the like."""
        if (held := self.stacks[index]) is None:
            self.put(index, stack if amount == stack.amount else stack.of(amount))
        else:
            self.put(index, held._replace(amount=held.amount + amount), same=True)

    def remove(self, index: int, amount: int) -> None:
        """Take so many out of a slot."""
        if amount and (held := self.stacks[index]):
            left = held.amount - amount
            self.put(index, held._replace(amount=left) if left else None, same=True)

    def totals(self) -> Mapping[str, int]:
        """Return the counts in the order of the slots. It is the same dict until they change."""
        if self._totals is None:
            self._totals = {each.item: self.counts[each.item] for each in self.stacks if each}
        return self._totals

    def capacity(self, index: int, id: str) -> int:
        """Return how many of an item a slot can hold when empty."""
        item, kind = self.items.get(id), self.kinds[index]
        if item is None:
            return int(kind is None)
        return item.stack if kind in (None, item.slot) else 0

    def spaces(self, stack: Stack) -> Iterator[tuple[int, int]]:
        """Yield each slot that has room for a stack, and how much: part-filled ones first."""
        self._refresh(stack.item)
        for index in reversed(self._open.get(stack.merge_key(), ())):
            if (held := self.stacks[index]) and held.matches(stack):
                yield index, max(self.capacity(index, stack.item) - held.amount, 0)
        for index in merge(*map(reversed, self._empty_for(stack.item))):
            yield index, self.capacity(index, stack.item)

    def room_for(self, id: str) -> int:
        """Return how many more of an item fit, with no `extra`."""
        self._refresh(id)
        begun = ((at, self.stacks[at]) for at in self._open.get(Stack(id).merge_key(), ()))
        room = sum(max(self.capacity(at, id) - held.amount, 0) for at, held in begun if held)
        return room + sum(len(each) * self.capacity(each[0], id) for each in self._empty_for(id))

    def _empty_for(self, id: str) -> list[list[int]]:
        kinds = {None, self.items[id].slot if id in self.items else None}
        return [self._open[kind] for kind in kinds if kind in self._open]

    def _refresh(self, id: str) -> None:
        limit = self.items[id].stack if id in self.items else 1
        if self._limits.get(id, limit) != limit:
            self._limits.clear()
            self.stale.update(range(len(self.stacks)))
        stale, self.stale = self.stale, set()
        for index in sorted(stale, reverse=True):
            if index in self._groups:
                slots = self._open[group := self._groups.pop(index)]
                del slots[bisect_left(slots, -index, key=neg)]
                if not slots:
                    del self._open[group]
            if (held := self.stacks[index]) is not None:
                self._limits.setdefault(held.item, getattr(self.items.get(held.item), "stack", 1))
            if held is None or held.amount < self.capacity(index, held.item):
                group = self._groups[index] = held.merge_key() if held else self.kinds[index]
                insort(self._open.setdefault(group, []), index, key=neg)
