"""The timer behind everything that repeats while it is held."""

from collections.abc import Callable

from zui.input.events import held_step
from zui.input.gestures import Press

DELAY = 0.4
INTERVAL = 0.08


class Repeater:
    """Says when a held input is due again. It follows the frames' time since the press."""

    def __init__(self) -> None:
        self.count = 0
        self._held, self._wait = 0.0, DELAY

    def due(self, dt: float) -> bool:
        """Let `dt` seconds pass, and return whether to act again."""
        dt = held_step(dt, self._held)
        self._held += dt
        self._wait -= dt
        if self._wait > 1e-9:
            return False
        self._wait = max(self._wait + INTERVAL, 0) or INTERVAL
        self.count += 1
        return True


class PressRepeater:
    """Acts for a press at once and then again while it is held. Call `tick` from the node's."""

    def __init__(self, press: Press, act: Callable[[Press], None]) -> None:
        self._press, self._node, self._act, self._timer = press, press.node, act, Repeater()
        press.node.keep_ticking()
        if not (press.touch or press.spent):  # a finger may yet turn out to be scrolling
            self._fire()

    def tick(self, dt: float) -> bool:
        """Let time pass, and return whether the press goes on."""
        going = self._press.live and self._press.node is self._node
        if going and self._node.held and self._timer.due(dt):
            self._fire()
        return going

    def _fire(self) -> None:
        self._press.spent = True
        self._act(self._press)
