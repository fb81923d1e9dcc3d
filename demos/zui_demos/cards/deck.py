"""The cards."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

import zui


@dataclass(frozen=True, eq=False)
class Card:
    """One card. Copies are unequal, so that each can be its own widget's key."""

    name: str
    cost: int
    damage: int = 0
    hits: int = 1
    sweeps: bool = False
    burn: int = 0
    block: int = 0
    heal: int = 0
    draw: int = 0
    energy: int = 0
    price: int = 0

    @property
    def picture(self) -> str:
        """The name of its sprite."""
        return self.name.lower().replace(" ", "_")

    @property
    def suit(self) -> str:
        """The colour of its frame."""
        suits = {"red": self.damage, "blue": self.block, "green": self.heal}
        return next((suit for suit, amount in suits.items() if amount), "purple")

    @cached_property
    def text(self) -> zui.Markup:
        """What it does, in words."""
        times = " twice" * (self.hits == 2) + " to every foe" * self.sweeps
        lines = {
            f"Deal [b]{self.damage}[/b] damage{times}.": self.damage,
            f"Apply [b]{self.burn}[/b] [color=#a3300b][b]Burn[/b][/color].": self.burn,
            f"Gain [b]{self.block}[/b] [color=#1f4a9e][b]Block[/b][/color].": self.block,
            f"Heal [b]{self.heal}[/b] health.": self.heal,
            f"Gain [b]{self.energy}[/b] energy.": self.energy,
            f"Draw [b]{self.draw}[/b] card{'s' * (self.draw > 1)}.": self.draw,
        }
        return zui.markup("\n".join(line for line, amount in lines.items() if amount))


STRIKE, GUARD = Card("Strike", 1, damage=6), Card("Guard", 1, block=5)
STARTERS = (
    *[STRIKE] * 4,
    *[GUARD] * 3,
    Card("Fireball", 2, damage=8, burn=3),
    Card("Shield Bash", 1, damage=4, block=4),
    Card("Insight", 0, draw=2),
)
REWARDS = (
    Card("Cleave", 1, damage=7, sweeps=True),
    Card("Kindle", 0, energy=1, draw=1),
    Card("Iron Skin", 2, block=13),
)
WARES = (
    Card("Twin Blades", 1, damage=5, hits=2, price=35),
    Card("Lightning", 2, damage=18, price=50),
    Card("Mend", 1, heal=7, price=25),
)


def copies(cards: tuple[Card, ...]) -> list[Card]:
    """Return a new card for each of these."""
    return [replace(card) for card in cards]
