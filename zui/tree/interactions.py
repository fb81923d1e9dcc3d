"""What the player has going on each node: a press, a drag, a caret, an open list or question."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

N = TypeVar("N", bound=Hashable)


class Interactions(dict[N, list[Callable[[], object]]], Generic[N]):
    """Each interaction is listed under its node, as the function that cancels it.

    That function runs when the node is hidden, disabled or removed, or comes to show another item.
    """

    def begin(self, node: N, cancel: Callable[[], object]) -> None:
        """List an interaction, unless it is listed already."""
        if cancel not in (listed := self.setdefault(node, [])):
            listed.append(cancel)

    def end(self, node: N, cancel: Callable[[], object]) -> None:
        """Take off the list an interaction that is over."""
        if cancel in (listed := self.get(node, [])):
            listed.remove(cancel)
            if not listed:
                del self[node]

    def cancel(self, node: N) -> None:
        """Cancel all of a node's interactions."""
        for cancel in self.pop(node, ()):
            cancel()
