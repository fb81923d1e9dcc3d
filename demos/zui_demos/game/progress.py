"""What the hero has and has done, which is all that a save holds."""

from collections.abc import Callable
from copy import copy
from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple, Self

FULL_HEALTH = 8  # in half hearts
ROOMS = ("village", "ruins", "shrine")


class Item(NamedTuple):
    """Something to carry. Its name in `ITEMS` is also that of its icon in `zui_demos.art`."""

    price: int
    slot: str | None = None
    heals: int = 0
    attack: int = 0
    defense: int = 0
    speed: float = 0


ITEMS = {
    "lantern": Item(25),
    "apple": Item(2, heals=2),
    "potion": Item(6, heals=FULL_HEALTH),
    "boots": Item(12, "boots", speed=0.4),
    "shield": Item(16, "shield", defense=1),
    "gold_sword": Item(30, "weapon", attack=1),
    "sword": Item(10, "weapon"),
}
STOCK = tuple(name for name in ITEMS if name != "sword")


@dataclass
class Progress:
    """The state of one adventure. `done` names what stays done, such as "puzzle" and "king"."""

    room: str = "village"
    health: int = FULL_HEALTH
    coins: int = 0
    steps: int = 0
    bag: list[str] = field(default_factory=list)
    worn: list[str] = field(default_factory=lambda: ["sword"])
    done: list[str] = field(default_factory=list)

    @property
    def attack(self) -> int:
        """The damage of one blow."""
        return 1 + sum(ITEMS[name].attack for name in self.worn)

    @property
    def defense(self) -> int:
        """How much is taken off each heavy blow that the hero suffers."""
        return sum(ITEMS[name].defense for name in self.worn)

    @property
    def speed(self) -> float:
        """The hero's pace, in pixels a step."""
        return 1.25 + sum(ITEMS[name].speed for name in self.worn)

    @property
    def quest(self) -> str:
        """What to do next: "lantern", "puzzle", "king", "star", and at last "won"."""
        if "lantern" not in self.bag:
            return "lantern"
        return next((task for task in ("puzzle", "king", "star") if task not in self.done), "won")

    def can_buy(self, name: str) -> bool:
        """Whether the hero has the coins. Only food and drink are sold more than once."""
        item = ITEMS[name]
        return self.coins >= item.price and (item.heals > 0 or name not in self.bag + self.worn)

    def buy(self, name: str) -> bool:
        """Buy an item if that is possible, and return whether it was."""
        if not self.can_buy(name):
            return False
        self.coins -= ITEMS[name].price
        self.bag.append(name)
        return True

    def use(self, name: str) -> bool:
        """Eat, drink or put on an item from the bag, and return whether that did anything."""
        item = ITEMS[name]
        if name not in self.bag or not (item.slot or (item.heals and self.health < FULL_HEALTH)):
            return False
        self.bag.remove(name)
        self.heal(item.heals)
        if item.slot:
            self.bag += [other for other in self.worn if ITEMS[other].slot == item.slot]
            self.worn = [other for other in self.worn if ITEMS[other].slot != item.slot] + [name]
        return True

    def heal(self, amount: int) -> None:
        """Give back some half hearts."""
        self.health = min(FULL_HEALTH, self.health + amount)

    def to_data(self) -> dict[str, Any]:
        """A copy as plain data, ready for JSON."""
        return asdict(self)

    @classmethod
    def from_data(cls, data: object) -> Self:
        """The reverse of `to_data`. Damaged data raises a ValueError that names the field."""
        if not isinstance(data, dict):
            raise ValueError(f"Saved progress must be a dict, not {type(data).__name__}.")
        checks: dict[str, Callable[[Any], bool]] = {
            "room": lambda value: value in ROOMS,
            "health": lambda value: _is_count(value) and value <= FULL_HEALTH,
            "coins": _is_count,
            "steps": _is_count,
            "bag": lambda value: _is_names(value) and set(value) <= ITEMS.keys(),
            "worn": lambda value: _is_names(value) and set(value) <= ITEMS.keys(),
            "done": _is_names,
        }
        for name, check in checks.items():
            if not check(data.get(name)):
                raise ValueError(f"Saved progress has a bad {name!r}: {data.get(name)!r:.60}.")
        return cls(**{name: copy(data[name]) for name in checks})


def _is_count(value: Any) -> bool:
    return type(value) is int and value >= 0


def _is_names(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(name, str) for name in value)
