"""Inventories as data. Every change happens whole or not at all, and moving conserves items."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate
from typing import Any, NamedTuple, Self

from zui_widgets.inventory import stored
from zui_widgets.inventory.items import (
    MOST_SLOTS,
    RARITIES,
    Item,
    Items,
    Stack,
    catalog,
    describe,
    known,
    whole,
)


class Inventory:
    """Slots, each with a `Stack` or None: a bag, a chest, a hotbar or what is worn.

    `slots` is a number, or a kind for each, such as ["head", "ring", "ring"]. A slot of a kind
    takes only the items whose `slot` is that kind.
    """

    def __init__(
        self,
        items: Items,
        slots: int | Iterable[str | None],
        contents: Mapping[str, int] | Iterable[str] = (),
    ) -> None:
        self.catalog = catalog(items)
        listed = isinstance(slots, Iterable) and not isinstance(slots, str)
        kinds: Any = tuple(slots) if listed else None  # type: ignore[arg-type]
        size = len(kinds) if listed else whole(slots, "The number of slots")
        if size > MOST_SLOTS:
            raise ValueError(f"An inventory has at most {MOST_SLOTS:,} slots, not {size:,}.")
        self.kinds: tuple[str | None, ...] = kinds or (None,) * size
        self.cooldowns: dict[str, float] = {}
        """The seconds until each item on a hotbar can be used again."""
        self.chosen = 0
        """The slot that the player has chosen on a hotbar."""
        self.last_run: tuple[float, int] | None = None  # when a hotbar ran it, and which
        self._stacks: list[Stack | None] = [None] * size
        self._totals: dict[str, int] | None = None
        self._room: dict[str, int] = {}
        for id, amount in Counter(contents).items():
            if not self.add(id, amount):
                raise ValueError(f"{amount} of {id!r} do not fit. Give the inventory more slots.")

    def __len__(self) -> int:
        return len(self._stacks)

    def __iter__(self) -> Iterator[Stack | None]:
        return iter(self._stacks)

    def __contains__(self, wanted: str | Stack | None) -> bool:
        return wanted in (self.totals() if isinstance(wanted, str) else self._stacks)

    def __getitem__(self, index: int) -> Stack | None:
        return self._stacks[index]

    def __setitem__(self, index: int, stack: Stack | None) -> None:
        if stack is not None:
            if not isinstance(stack, Stack):
                raise TypeError(f"A slot holds a Stack('apple', 3) or None, not {stack!r:.60}.")
            whole(stack.amount, f"The amount of {stack.item!r}", 1)
        self._stacks[index], self._totals = stack, None
        self._room.clear()

    def item(self, index: int) -> Item | None:
        """Return the item in a slot. An id that the game does not know gives a stand-in."""
        stack = self[index]
        return stack and describe(self.catalog, stack.item)

    def totals(self) -> Mapping[str, int]:
        """Return how many there are of each item."""
        if self._totals is None:
            self._totals = {}
            for id, amount, _ in filter(None, self):
                self._totals[id] = self._totals.get(id, 0) + amount
        return self._totals

    def count(self, id: str) -> int:
        """Return how many there are of an item."""
        return self.totals().get(id, 0)

    def room_for(self, id: str) -> int:
        """Return how many more of an item fit."""
        if id not in self._room:
            self._room[id] = sum(room for _, room in self._spaces(Stack(id)))
        return self._room[id]

    def takes_some(self, stack: Stack) -> bool:
        """Return whether at least one of a stack would fit."""
        return (
            any(room for _, room in self._spaces(stack))
            if stack.extra
            else self.room_for(stack.item) > 0
        )

    def fits(self, stacks: Iterable[Stack]) -> bool:
        """Return whether all of these stacks would fit together."""
        trial = Inventory(self.catalog, self.kinds)
        trial._stacks[:] = self._stacks
        return not any(map(trial._pour, stacks))

    def add(self, id: str, amount: int = 1, extra: Mapping[str, Any] | None = None) -> bool:
        """Add items if all of them fit, and return whether they did."""
        stack = Stack(known(self.catalog, id).id, whole(amount, "The amount"), extra)
        rooms = accumulate((room for _, room in self._spaces(stack)), initial=0)
        if not any(room >= amount for room in rooms):
            return False
        self._pour(stack)
        return True

    def remove(self, id: str, amount: int = 1, slot: int | None = None) -> bool:
        """Remove items if there are that many, from `slot` first, and return whether there were."""
        return bool(self.take(id, amount, slot)) or not amount

    def take(self, id: str, amount: int = 1, slot: int | None = None) -> list[Stack]:
        """Like `remove`, but return what was removed, with its `extra`."""
        removed: list[Stack] = []
        if self.count(id) < whole(amount, "The amount"):
            return removed
        order = [] if slot is None else [slot]
        # The last stacks go first, and one that has data of its own goes last.
        order += sorted(
            range(len(self) - 1, -1, -1), key=lambda at: bool((s := self[at]) and s.extra)
        )
        for index in order:
            if amount and (stack := self[index]) and stack.item == id:
                taken = min(stack.amount, amount)
                self[index], amount = stack.of(stack.amount - taken), amount - taken
                removed.append(stack._replace(amount=taken))
        return removed

    def capacity(self, index: int, id: str) -> int:
        """Return how many of an item a slot can hold when empty."""
        item, kind = self.catalog.get(id), self.kinds[index]
        if item is None:
            return int(kind is None)
        return item.stack if kind in (None, item.slot) else 0

    def can_move(self, index: int, to: Inventory, to_index: int) -> bool:
        """Return whether `move` would do anything."""
        return self._plan(index, to, to_index, None) is not None

    def move(self, index: int, to: Inventory, to_index: int, amount: int | None = None) -> bool:
        """Move a stack, or part of it, to a slot: into it, merged with it or swapped with it."""
        if (plan := self._plan(index, to, to_index, amount)) is not None:
            self[index], to[to_index] = plan
        return plan is not None

    def split(self, index: int, amount: int | None = None) -> bool:
        """Move part of a stack, by default half, to the nearest empty slot after it."""
        if (stack := self[index]) is None:
            return False
        amount = stack.amount // 2 if amount is None else amount
        after = (at % len(self) for at in range(index + 1, index + len(self)))
        return 0 < amount < stack.amount and any(
            self[at] is None and self.move(index, self, at, amount) for at in after
        )

    def transfer(self, index: int, to: Inventory) -> int:
        """Move as much of a stack as fits into another inventory, and return how much that was."""
        if (stack := self[index]) is None or to is self:
            return 0
        left = to._pour(stack)
        self[index] = stack.of(left)
        return stack.amount - left

    def slot_for(self, item: Item) -> int | None:
        """Return the slot of an item's kind, an empty one if there is a choice."""
        slots = [at for at, kind in enumerate(self.kinds) if kind and kind == item.slot]
        return min(slots, key=lambda at: self[at] is not None, default=None)

    def sort(self) -> None:
        """Merge the stacks, and order them by category, rarity and name. Typed slots stay."""

        def order(stack: Stack) -> tuple[Any, ...]:
            item = describe(self.catalog, stack.item)
            rank = -RARITIES.index(item.rarity)
            return not item.category, item.category, rank, str(item.name).casefold(), item.id

        slots = [at for at, kind in enumerate(self.kinds) if kind is None]
        merged: list[Stack] = []
        unfilled: list[int] = []  # the stacks of the present item that have room
        for stack in sorted(filter(None, (self[at] for at in slots)), key=order):
            most, left = describe(self.catalog, stack.item).stack, stack.amount
            unfilled = [
                at for at in unfilled if merged[at].item == stack.item and merged[at].amount < most
            ]
            for at in unfilled:
                if merged[at].matches(stack):
                    moved = min(most - merged[at].amount, left)
                    merged[at], left = (
                        stack._replace(amount=merged[at].amount + moved),
                        left - moved,
                    )
            if left:
                unfilled.append(len(merged))
                merged.append(stack._replace(amount=left))
        for place, at in enumerate(slots):
            self[at] = merged[place] if place < len(merged) else None

    def to_data(self) -> dict[str, Any]:
        """Return a copy as versioned plain data, ready for JSON."""
        return stored.write(self.kinds, self)

    @classmethod
    def from_data(cls, items: Items, data: object) -> Self:
        """Rebuild an inventory, unknown items included. Damaged data raises a StorageError."""
        kinds, stacks = stored.read(data)
        inventory = cls(items, kinds)
        for index, stack in stacks.items():
            inventory[index] = stack
        return inventory

    def _holds(self, index: int, stack: Stack) -> int:
        """An overfull stack, or one of an unknown item, may still go anywhere as it is."""
        capacity = self.capacity(index, stack.item)
        return max(capacity, stack.amount) if capacity and self.kinds[index] is None else capacity

    def _spaces(self, stack: Stack) -> Iterator[tuple[int, int]]:
        """Yield the slots that a stack could go in, and their room: begun stacks, then empty."""
        id, stacks = stack.item, self._stacks
        for index, held in [each for each in enumerate(stacks) if each[1] and each[1].item == id]:
            if held is not None and held.matches(stack):
                yield index, max(self.capacity(index, id) - held.amount, 0)
        for index, held in enumerate(stacks):
            if held is None:
                yield index, self.capacity(index, id)

    def _pour(self, stack: Stack) -> int:
        """Put in as much as fits, and return how much is left."""
        left = stack.amount
        for index, room in self._spaces(stack):
            held = self[index]
            if held is None and stack.item not in self.catalog:
                room = self._holds(index, stack)
            if moved := min(room, left):
                self[index], left = stack.of(moved + (held.amount if held else 0)), left - moved
            if not left:
                break
        return left

    def _plan(
        self, index: int, to: Inventory, to_index: int, amount: int | None
    ) -> tuple[Stack | None, Stack | None] | None:
        """Return what the two slots would hold after a move, or None if there is no move."""
        mine, theirs = self[index], to[to_index]
        if mine is None or (to is self and index % len(self) == to_index % len(self)):
            return None
        amount = mine.amount if amount is None else min(whole(amount, "The amount"), mine.amount)
        there = theirs.amount if theirs else 0
        if theirs is None:
            moved = min(amount, to._holds(to_index, mine))
        else:
            moved = min(amount, to.capacity(to_index, mine.item) - there) * theirs.matches(mine)
        if moved > 0:
            return mine.of(mine.amount - moved), mine.of(there + moved)
        if theirs is None or amount < mine.amount:
            return None
        fit = to._holds(to_index, mine) >= amount and self._holds(index, theirs) >= there
        return (theirs, mine) if fit else None


class Place(NamedTuple):
    """A slot, and the stack that it held at the time. It is the payload of a slot's drag."""

    inventory: Inventory
    slot: int
    stack: Stack

    @property
    def item(self) -> Item:
        """What the stack is of."""
        return describe(self.inventory.catalog, self.stack.item)

    @property
    def current(self) -> bool:
        """Whether the slot still holds that stack, or more or fewer of the same."""
        held = self.inventory[self.slot]
        return held is not None and held.matches(self.stack)

    def consume(self, amount: int = 1) -> bool:
        """Use up some of the item, from this slot first, and return whether there were enough."""
        return self.inventory.remove(self.stack.item, amount, self.slot)
