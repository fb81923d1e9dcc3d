"""One player's focus, which gives way to the focus that all players share."""

from zui.input.focus import FocusManager
from zui.input.spatial import Spot
from zui.tree import lifecycle
from zui.tree.node import Node


class PlayerFocus(FocusManager):
    """Rests only on its player's nodes. While it rests on none, they steer the shared focus."""

    def __init__(self, shared: FocusManager, player: int) -> None:
        super().__init__(shared.tree, shared.settings)
        self.shared, self.player, self.enabled = shared, player, shared.enabled
        self._away: tuple[Spot, Node] | None = None  # where it was, and what called its player away

    @property
    def active(self) -> FocusManager:
        return self if self.node is not None else self.shared

    def start_over(self) -> None:
        """Also end what its player was doing, and have their containers offer focus anew."""
        super().start_over()
        self._away = None
        for node in [each for each in self.tree.root.walk() if each.player == self.player]:
            lifecycle.change_player(node)

    def step_to(self, node: Node) -> None:
        if self.owns(node):
            super().step_to(node)
        else:
            self.give_way(self.tree.root)
            self.shared.step_to(node)
        self.shared.refresh()

    def give_way(self, to: Node) -> None:
        if self._spot is not None and not (self.modal is not None and self.modal.usable):
            spot = self._spot
            self.set(None)
            self._away = spot, to

    def settle(self) -> None:
        super().settle()
        if self.node is not None:
            self._away = None
            if self.usable is None:  # under a modal of everybody's
                self.give_way(self.tree.modal or self.node)
        elif self._away is not None:
            spot, caller = self._away
            if not caller.shown or self.shared.usable is None:
                home = (self._unwound(spot) or spot).nearest(self.tree.root, self._can_stay)
                if home is None or not self.tree.covers(home):
                    self._away = None
                    self.set(home, stray=True)

    def _origin(self) -> Spot | None:
        return self._spot or (self._away[0] if self._away else None)

    def _keeps_focus(self) -> bool:
        return self._away is None and super()._keeps_focus()
