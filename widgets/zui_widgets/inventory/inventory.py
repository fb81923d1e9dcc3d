"""Inventories as data. A change happens whole or not at all, and a move loses no item."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate, zip_longest
from typing import Any, NamedTuple, Self

import zui
from zui_widgets.inventory import stored
from zui_widgets.inventory.items import (
    MOST_SLOTS,
    Item,
    Items,
    Kinds,
    Stack,
    catalog,
    copied,
    describe,
    known,
    whole,
)
from zui_widgets.inventory.slots import Slots
from zui_widgets.inventory.sorting import sorted_stacks

SWAP = 0  # in place of an amount to move


class Inventory:
    """Slots, each with a `Stack` or None: a bag, a chest, a hotbar or what is worn.

    `slots` is a number, or a kind for each, such as ["head", "ring", "ring"]. A slot of a kind
    takes only the items whose `slot` is that kind.
    """

    def __init__(
        self,
        items: Items,
        slots: int | Iterable[zui.Text | None],
        contents: Mapping[str, int] | Iterable[str] = (),
    ) -> None:
        self.catalog = catalog(items)
        listed = isinstance(slots, Iterable) and not isinstance(slots, str)
        kinds: Any = tuple(slots) if listed else None  # type: ignore[arg-type]
        size = len(kinds) if listed else whole(slots, "The number of slots")
        if size > MOST_SLOTS:
            raise ValueError(f"An inventory has at most {MOST_SLOTS:,} slots, not {size:,}.")
        self.kinds: Kinds = kinds or (None,) * size
        self.cooldowns: dict[str, float] = {}
        """The seconds until each item can be used again."""
        self.chosen = 0
        """The slot that the player has chosen on a hotbar."""
        self.cooled_at: float | None = None  # the UI's time when `cooldowns` were counted down
        self.last_run: tuple[float, int] | None = None  # when a hotbar read its keys, and which
        self._slots = Slots(self.catalog, self.kinds)
        self._stacks = self._slots.stacks
        self._places: dict[int, Place] = {}
        for id, amount in Counter(contents).items():
            if not self.add(id, amount):
                raise ValueError(f"{amount} of {id!r} do not fit. Give the inventory more slots.")

    def __len__(self) -> int:
        return len(self._stacks)

    def __iter__(self) -> Iterator[Stack | None]:
        return map(self.__getitem__, range(len(self)))

    def __contains__(self, wanted: str | Stack | None) -> bool:
        return self.count(wanted) > 0 if isinstance(wanted, str) else wanted in self._stacks

    def __getitem__(self, index: int) -> Stack | None:
        stack = self._stacks[index]
        if isinstance(stack, Stack) and stack.extra is not None:  # the caller may edit it
            self._slots.stale.add(index % len(self))
        return stack

    def __setitem__(self, index: int, stack: Stack | None) -> None:
        held, same = self._stacks[index], False
        if stack is not None:
            if not isinstance(stack, Stack):
                raise TypeError(f"A slot holds a Stack('apple', 3) or None, not {stack!r:.60}.")
            whole(stack.amount, f"The amount of {stack.item!r}", 1)
            if held is not None and held.matches(stack):
                # A new amount is the same stack, unless amounts are what tell it from another.
                same = held.amount in (stack.amount, self.count(held.item))
                stack = held._replace(amount=stack.amount)
            else:
                stack = stack.of(stack.amount)
        self._slots.put(index, stack, same)

    def item(self, index: int) -> Item | None:
        """Return the item in a slot. An id that the game does not know gives a stand-in."""
        stack = self._stacks[index]
        return stack and describe(self.catalog, stack.item)

    def place(self, index: int) -> Place | None:
        """Return a `Place` for the stack in a slot, or None if the slot is empty."""
        if (stack := self[index]) is None:
            return None
        # The same one while its stack stands, as a new payload would change each slot's call.
        place, serial = self._places.get(index), self._slots.serials[index]
        if place is None or place.stack is not stack or place.serial != serial:
            place = self._places[index] = Place(self, index, stack, serial)
        return place

    def totals(self) -> Mapping[str, int]:
        """Return how many there are of each item."""
        return self._slots.totals()

    def count(self, id: str) -> int:
        """Return how many there are of an item."""
        return self._slots.counts[id]

    def room_for(self, id: str) -> int:
        """Return how many more of an item fit."""
        return self._slots.room_for(id)

    def takes_some(self, stack: Stack) -> bool:
        """Return whether at least one of a stack would fit."""
        return any(room for _, room in self._slots.spaces(stack))

    def fits(self, stacks: Iterable[Stack]) -> bool:
        """Return whether all of these stacks would fit together."""
        trial = Inventory(self.catalog, self.kinds)
        trial._stacks[:] = self._stacks
        return not any(map(trial._insert, stacks))

    def add(self, id: str, amount: int = 1, extra: Mapping[str, Any] | None = None) -> bool:
        """Add items if all fit, and return whether they did. Each stack gets a copy of `extra`."""
        stack = Stack(known(self.catalog, id).id, whole(amount, "The amount"), copied(extra))
        rooms = accumulate((room for _, room in self._slots.spaces(stack)), initial=0)
        if not any(room >= amount for room in rooms):
            return False
        self._insert(stack)
        return True

    def remove(self, id: str, amount: int = 1, slot: int | None = None) -> bool:
        """Remove items if there are that many, from `slot` first, and return whether there were."""
        return bool(self.take(id, amount, slot)) or not amount

    def take(self, id: str, amount: int = 1, slot: int | None = None) -> list[Stack]:
        """Like `remove`, but return what was removed, with its `extra`."""
        removed = []
        for place, part in self.to_take(id, amount, slot):
            self._slots.remove(place.slot, part)
            removed.append(Stack(id, part, copied(place.stack.extra)))
        return removed

    def to_take(
        self, id: str, amount: int = 1, slot: int | None = None, like: Stack | None = None
    ) -> list[tuple[Place, int]]:
        """Return the places that `take` would draw on, and how many from each. Nothing changes.

        With `like`, only the stacks that match that one count. With too few, the list is empty.
        """
        amount, parts = whole(amount, "The amount"), []
        first = None if slot is None else range(len(self))[slot]
        # The last stacks go first, and those with data of their own go last.
        order = [
            (index != first, bool(stack.extra), -index)
            for index, stack in enumerate(self._stacks)
            if stack and stack.item == id and (like is None or stack.matches(like))
        ]
        for *_, index in sorted(order):
            if amount and (place := self.place(-index)):
                parts.append((place, min(place.stack.amount, amount)))
                amount -= parts[-1][1]
        return [] if amount else parts

    def capacity(self, index: int, id: str) -> int:
        """Return how many of an item a slot can hold when empty."""
        return self._slots.capacity(index, id)

    def can_move(self, index: int, to: Inventory, to_index: int) -> bool:
        """Return whether `move` would do anything."""
        return self._plan(index, to, to_index, None) is not None

    def move(self, index: int, to: Inventory, to_index: int, amount: int | None = None) -> bool:
        """Move a stack, or part of it, to a slot: into it, merged with it or swapped with it."""
        moved = self._plan(index, to, to_index, amount)
        mine, theirs = self._stacks[index], to._stacks[to_index]
        if moved and mine:
            to._slots.add(to_index, mine, moved)
            self._slots.remove(index, moved)
        elif moved == SWAP:
            self._slots.put(index, theirs)
            to._slots.put(to_index, mine)
        return moved is not None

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
        moved = stack.amount - to._insert(stack)
        self._slots.remove(index, moved)
        return moved

    def slot_for(self, item: Item) -> int | None:
        """Return the slot of an item's kind, an empty one if there is a choice."""
        slots = [at for at, kind in enumerate(self.kinds) if kind and kind == item.slot]
        return min(slots, key=lambda at: self[at] is not None, default=None)

    def sort(self) -> None:
        """Merge the stacks, and order them by category, rarity and name. Typed slots stay."""
        slots = [at for at, kind in enumerate(self.kinds) if kind is None]
        merged = sorted_stacks(self.catalog, filter(None, (self._stacks[at] for at in slots)))
        for at, sorted_stack in zip_longest(slots, merged):
            if sorted_stack is not self._stacks[at]:
                self._slots.put(at, sorted_stack)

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

    def _insert(self, stack: Stack) -> int:
        """Put in as much as fits, and return how much is left."""
        left = stack.amount
        for index, room in self._slots.spaces(stack):
            if self._stacks[index] is None and stack.item not in self.catalog:
                room = self._holds(index, stack)
            if moved := min(room, left):
                self._slots.add(index, stack, moved)
                left -= moved
            if not left:
                break
        return left

    def _plan(self, index: int, to: Inventory, to_index: int, amount: int | None) -> int | None:
        """Return how many would move, or `SWAP`, or None if there is no move."""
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
            return moved
        if theirs is None or amount < mine.amount:
            return None
        fit = to._holds(to_index, mine) >= amount and self._holds(index, theirs) >= there
        return SWAP if fit else None


class Place(NamedTuple):
    """A slot, and the stack that it held at the time. It is the payload of a slot's drag."""

    inventory: Inventory
    slot: int
    stack: Stack
    serial: int | None = None  # tells the stack from a like one that takes its slot

    @property
    def item(self) -> Item:
        """What the stack is of."""
        return describe(self.inventory.catalog, self.stack.item)

    @property
    def current(self) -> bool:
        """Whether that stack is still in the slot. Its amount may have changed."""
        now = self.inventory.place(self.slot)
        return bool(now and self.serial in (None, now.serial) and now.stack.matches(self.stack))

    def consume(self, amount: int = 1) -> bool:
        """Use up some of the stack, and then of like ones, and return whether there were enough."""
        parts = self.inventory.to_take(self.stack.item, amount, self.slot, self.stack)
        for place, part in parts:
            self.inventory._slots.remove(place.slot, part)
        return bool(parts) or not amount
