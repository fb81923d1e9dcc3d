"""What the hero has and has done, which is all that a save holds."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Self

from zui_widgets import Inventory, Trade

from .items import ITEMS, SLOTS

FULL_HEALTH = 8  # in half hearts
ROOMS = ("village", "ruins", "shrine")


@dataclass
class Progress:
    """The state of one adventure. `done` names what stays done, such as "puzzle" and "king"."""

    room: str = "village"
    health: int = FULL_HEALTH
    steps: int = 0
    purse: dict[str, int] = field(default_factory=lambda: {"coin": 0})
    bag: Inventory = field(default_factory=lambda: Inventory(ITEMS, 18, {"apple": 2}))
    worn: Inventory = field(default_factory=lambda: Inventory(ITEMS, SLOTS, ["sword"]))
    done: list[str] = field(default_factory=list)

    @property
    def coins(self) -> int:
        """What is in the purse."""
        return self.purse["coin"]

    @coins.setter
    def coins(self, coins: int) -> None:
        self.purse["coin"] = coins

    @property
    def attack(self) -> int:
        """The damage of one blow."""
        return max(self._worn("Attack"), 1)

    @property
    def defense(self) -> int:
        """How much is taken off each heavy blow that the hero suffers."""
        return self._worn("Defence")

    @property
    def speed(self) -> float:
        """The hero's pace, in pixels a step."""
        return 1.25 + 0.2 * self._worn("Speed")

    @property
    def quest(self) -> str:
        """What to do next: "welcome", "lantern", "puzzle", "king", "star", and at last "won"."""
        if "lantern" not in self.bag:
            return "lantern" if "welcome" in self.done else "welcome"
        return next((task for task in ("puzzle", "king", "star") if task not in self.done), "won")

    def heal(self, amount: int) -> None:
        """Give back some half hearts."""
        self.health = min(FULL_HEALTH, self.health + amount)

    def objection(self, trade: Trade) -> str | None:
        """Why the shopkeeper will not make a trade, if he will not."""
        id, single = trade.item.id, trade.item.stack == 1
        if trade.selling:
            return "You will need that" if id == "lantern" else None
        spare = trade.amount > 1 or id in self.bag or id in self.worn
        return "One is enough" if single and spare else None

    def to_data(self) -> dict[str, Any]:
        """A copy as plain data, ready for JSON."""
        plain = {name: getattr(self, name) for name in ("room", "health", "steps", "coins")}
        return plain | {
            "bag": self.bag.to_data(),
            "worn": self.worn.to_data(),
            "done": self.done[:],
        }

    @classmethod
    def from_data(cls, data: Any, version: int = 1) -> Self:
        """The reverse of `to_data`. Damaged data raises a ValueError that names the field."""
        if not isinstance(data, dict):
            raise ValueError(f"its progress must be a dict, not {type(data).__name__}")
        checks: dict[str, Callable[[Any], bool]] = {
            "room": lambda value: value in ROOMS,
            "health": lambda value: _is_count(value) and value <= FULL_HEALTH,
            "coins": _is_count,
            "steps": _is_count,
            "bag": lambda value: isinstance(value, dict),
            "worn": lambda value: isinstance(value, dict),
            "done": lambda value: type(value) is list and all(type(v) is str for v in value),
        }
        for name, check in checks.items():
            if not check(data.get(name)):
                raise ValueError(f"its progress has a bad {name!r}: {data.get(name)!r:.60}")
        bag, worn = (Inventory.from_data(ITEMS, data[name]) for name in ("bag", "worn"))
        purse = {"coin": data["coins"]}
        return cls(data["room"], data["health"], data["steps"], purse, bag, worn, data["done"][:])

    def _worn(self, stat: str) -> int:
        return int(sum(ITEMS[id].stats.get(stat, 0) for id in self.worn.totals() if id in ITEMS))


def _is_count(value: Any) -> bool:
    return type(value) is int and 0 <= value < 10**9
