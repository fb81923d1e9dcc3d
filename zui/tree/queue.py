"""The action queue: what the player did, waiting in order until the program can hear of it."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from operator import attrgetter
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from zui.tree.node import Node


class Judge(Protocol):
    """Knows whether a node still shows the item that the player aimed at."""

    def is_same(self, node: Node) -> bool:
        """Return whether it does, as far as this frame's calls have shown."""

    def is_certain(self, node: Node) -> bool:
        """Return whether no later call of this frame can change that answer."""


@dataclass(eq=False)
class QueuedAction:
    """One thing that the player did to a node."""

    node: Node
    run: Callable[[], object]
    alone: bool
    confirmed: bool = False  # it has waited through a frame in which its item stayed


class ActionQueue:
    """Actions run on entering a frame, or, for an immediate node, when its call asks for them."""

    judge: Judge

    def __init__(self) -> None:
        self.on_entry: deque[QueuedAction] = deque()
        self.on_call: deque[QueuedAction] = deque()
        self.activated: Node | None = None  # whose click ran in this frame
        self.answered: Node | None = None  # the same for the last frame
        self._unclaimed: QueuedAction | None = None

    def __bool__(self) -> bool:
        return bool(self.on_entry or self.on_call)

    def nodes(self) -> list[Node]:
        """Return each node that has an action waiting, once."""
        return [*dict.fromkeys(map(attrgetter("node"), (*self.on_entry, *self.on_call)))]

    @property
    def opening(self) -> bool:
        """Whether an action waits that will open something, so that later keys must wait too."""
        return any(action.alone for action in self.on_entry)

    def post(self, action: QueuedAction, on_call: bool) -> None:
        """Add an action to the end of its queue."""
        if on_call:
            self.on_call.append(action)
            action.node.pending = True
        else:
            self.on_entry.append(action)

    def enter_frame(self) -> None:
        """Run what does not wait for a call. If one raises, the rest wait for the next frame."""
        while self.on_entry and self._is_due(self.on_entry[0], self.on_entry):
            action = self.on_entry.popleft()
            if action.node.usable:
                action.run()
        # An action that stood first for a whole frame has no call that asks for it.
        if self.on_call and self.on_call[0] is self._unclaimed:
            self.discard(self.on_call[0].node)
        self._unclaimed = self.on_call[0] if self.on_call else None

    def deliver(self, node: Node) -> bool:
        """Run the node's actions that are next in line, and return whether there were any."""
        queue, delivered = self.on_call, False
        while queue and not queue[0].node.usable:
            self.discard(queue[0].node)
        while action := self._next_for(node):
            if action.alone and delivered:
                return True
            if not ((delivered or self.judge.is_same(node)) and self._is_due(action, queue)):
                self.keep_waiting()
                return delivered
            queue.remove(action)
            action.run()
            delivered = True
            if action.alone:
                self.activated = node
                break
        if not queue:
            node.pending = False
        return delivered

    def keep_waiting(self) -> None:
        """Give the first action another frame in which to be asked for."""
        self._unclaimed = None

    def discard(self, node: Node) -> None:
        """Drop every action of this node."""
        node.pending = False
        for queue in (self.on_entry, self.on_call):
            for action in [action for action in queue if action.node is node]:
                queue.remove(action)

    def _is_due(self, action: QueuedAction, queue: deque[QueuedAction]) -> bool:
        """An item that later calls help to name is acted on only after one more whole frame."""
        if action.confirmed or self.judge.is_certain(action.node):
            return True
        for later in queue:  # a drag posts many in a frame, which wait together
            later.confirmed |= later is action or (later.node is action.node and not later.alone)
        return False

    def _next_for(self, node: Node) -> QueuedAction | None:
        """Actions keep their order, but those of drags under way at once pass each other."""
        for place, action in enumerate(self.on_call):
            if action.node is node:
                return None if place and action.alone else action
            if action.alone or not action.node.held:
                break
        return None
