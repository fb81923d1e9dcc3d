"""What the player did, waiting in order until the program is ready to hear of it."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from zui.core.node import Node


class Letter:
    """One thing that the player did to a node."""

    def __init__(self, node: Node, action: Callable[[], object], alone: bool) -> None:
        self.node, self.action, self.alone = node, action, alone
        self.confirmed = False


class Inbox:
    """Retained nodes get their letters on entering a frame, and immediate ones when declared."""

    def __init__(self) -> None:
        self.on_entry: deque[Letter] = deque()
        self.on_call: deque[Letter] = deque()
        self._unclaimed: Letter | None = None

    def post(self, letter: Letter, on_call: bool) -> None:
        """Add a letter to the end of its queue."""
        if on_call:
            self.on_call.append(letter)
            letter.node.pending = True
        else:
            self.on_entry.append(letter)

    def enter_frame(self) -> None:
        """Run what does not wait for a call. If one raises, the rest wait for the next frame."""
        while self.on_entry:
            letter = self.on_entry.popleft()
            if letter.node.usable:
                letter.action()
        # A letter that stood first for a whole frame has no call that asks for it.
        if self.on_call and self.on_call[0] is self._unclaimed:
            self.discard(self.on_call[0].node)
        self._unclaimed = self.on_call[0] if self.on_call else None

    def deliver(self, node: Node, in_doubt: bool) -> bool:
        """Run the node's letters that are next in line, and return whether there were any.

        `in_doubt` says that the call may be another widget's, which only the frame's end can tell.
        """
        queue, delivered = self.on_call, False
        while queue and not queue[0].node.usable:
            self.discard(queue[0].node)
        while letter := self._next_for(node):
            if in_doubt and not letter.confirmed:
                letter.confirmed, self._unclaimed = True, None
                for later in queue:  # a drag posts many in a frame, which wait together
                    later.confirmed |= later.node is node and not later.alone
                return delivered
            if letter.alone and delivered:
                return True
            queue.remove(letter)
            letter.action()
            delivered = True
            if letter.alone:
                break
        if not queue:
            node.pending = False
        return delivered

    def _next_for(self, node: Node) -> Letter | None:
        """Letters keep their order, but those of drags under way at once pass each other."""
        for place, letter in enumerate(self.on_call):
            if letter.node is node:
                return None if place and letter.alone else letter
            if letter.alone or not letter.node.held:
                break
        return None

    def discard(self, node: Node) -> None:
        """Drop every letter to this node."""
        node.pending = False
        kept = [letter for letter in self.on_call if letter.node is not node]
        self.on_call.clear()
        self.on_call.extend(kept)
