"""A cache with a byte budget."""

from typing import TypeVar

from pygame import Surface

K = TypeVar("K")
V = TypeVar("V")

ENTRY_BYTES = 256  # about what a key and its bookkeeping take


class Cache(dict[K, V]):
    """A dict that drops its oldest entries once they outweigh `budget` bytes.

    Read it with `get` and write it with `put`. Reads keep no record, so they cost a plain lookup.
    """

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.weight = 0
        self._weights: dict[K, int] = {}

    def put(self, key: K, value: V, size: int = 0) -> V:
        """Store and return `value`, which takes `size` bytes."""
        size += ENTRY_BYTES
        self.weight += size - self._weights.get(key, 0)
        self._weights[key] = size
        self[key] = value
        if self.weight > self.budget:
            self._shrink()
        return value

    def clear(self) -> None:
        """Drop everything."""
        super().clear()
        self._weights.clear()
        self.weight = 0

    def _shrink(self) -> None:
        # Going well under the budget keeps this walk rare.
        for key in list(self._weights):
            if self.weight <= self.budget * 0.75:
                break
            self.weight -= self._weights.pop(key)
            self.pop(key, None)


def surface_bytes(surface: Surface) -> int:
    """Return the memory that a surface's pixels take."""
    return surface.width * surface.height * surface.get_bytesize()
