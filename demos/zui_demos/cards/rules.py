"""The game, which knows nothing of the screen: two fights, with a reward and a shop between."""

from __future__ import annotations

import random
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal

from zui_demos.cards.deck import REWARDS, STARTERS, WARES, Card, copies

Stage = Literal["fight", "reward", "shop", "won", "lost"]
Script = Iterator[float]  # does a step, and yields the seconds to wait before the next

ENERGY, DRAWS, LARGEST_HAND, BOUNTY = 3, 5, 10, 45


@dataclass(eq=False)
class Fighter:
    """The hero or a foe. A foe goes round its `moves`: damage, or if negative, block."""

    sprite: str
    most: int
    moves: tuple[int, ...] = ()
    block: int = 0
    burn: int = 0
    turns: int = 0
    attacks: int = 0
    wounds: int = 0

    def __post_init__(self) -> None:
        self.health = self.most

    @property
    def intent(self) -> int:
        """Its next move, or 0 for the hero."""
        return self.moves[self.turns % len(self.moves)] if self.moves else 0


FIGHTS = (
    ("The Ruined Gate", (("slime", 20, (6, -5, 8)), ("bat", 14, (4, 5)))),
    ("The Cinder Warden", (("golem", 58, (9, -8, 14)),)),
)


class Run:
    """One attempt. `report(sound, fighter, number)` hears of all that happens."""

    stage: Stage
    pile: list[Card]
    hand: list[Card]
    discards: list[Card]

    def __init__(self, report: Callable[[str, Fighter | None, int], object], seed: int) -> None:
        self.report, self._dice = report, random.Random(seed)
        self.hero, self.gold, self.deck = Fighter("knight", 50), 20, copies(STARTERS)
        self.offers: list[Card] = []
        self._scripts: deque[Script] = deque()
        self._wait, self._fights = 0.0, 0
        self._begin_fight()

    @property
    def busy(self) -> bool:
        """Whether cards are being dealt, or the foes are acting."""
        return bool(self._scripts)

    @property
    def living(self) -> list[Fighter]:
        """The foes that still stand."""
        return [foe for foe in self.foes if foe.health]

    def update(self, dt: float) -> None:
        """Let time pass."""
        self._wait = max(self._wait - dt, 0)
        while self._scripts and not self._wait:
            if (wait := next(self._scripts[0], None)) is None:
                self._scripts.popleft()
            self._wait = wait or 0

    def can_play(self, card: Card) -> bool:
        """Return whether a card may be played now."""
        return card in self.hand and card.cost <= self.energy and bool(self.living)

    def can_aim(self, target: Fighter, card: Card) -> bool:
        """Return whether a card may be played on a fighter. Only attacks go to foes."""
        return self.can_play(card) and target in (self.living if card.damage else [self.hero])

    def play(self, card: Card, target: Fighter) -> None:
        """Play a card that `can_aim` allows."""
        hero = self.hero
        self.hand.remove(card)
        self.discards.append(card)
        self.energy += card.energy - card.cost
        hero.attacks += bool(card.damage)
        for foe in (self.living if card.sweeps else [target]) * card.hits * bool(card.damage):
            self._hurt(foe, card.damage)
        target.burn += card.burn
        self._guard(hero, card.block)
        if card.heal:
            hero.health = min(hero.health + card.heal, hero.most)
            self.report("heal", hero, card.heal)
        if card.draw:
            self._scripts.append(self._draw(card.draw))
        if not self.living:
            self._scripts.append(self._win())

    def end_turn(self) -> None:
        """Discard the hand, and let the foes act."""
        if not self.busy:
            self.discards += self.hand
            self.hand = []
            self.report("discard", None, 0)
            self._scripts.append(self._foes_turn())

    def price(self, card: Card) -> int:
        """Return what a card on offer costs."""
        return card.price if self.stage == "shop" else 0

    def take(self, card: Card) -> None:
        """Add a card on offer to the deck."""
        self.gold -= self.price(card)
        self.offers = [each for each in self.offers if each is not card]
        self.deck.append(card)
        self.report("buy", None, 0)
        if self.stage == "reward" or not self.offers:
            self.move_on()

    def move_on(self) -> None:
        """Leave the reward for the shop, or the shop for the next fight."""
        if self.stage == "reward":
            self.stage, self.offers = "shop", copies(WARES)
        else:
            self._begin_fight()

    def _begin_fight(self) -> None:
        self.place, foes = FIGHTS[self._fights]
        self.stage = "fight"
        self.foes = [Fighter(*foe) for foe in foes]
        self.pile = self._dice.sample(self.deck, len(self.deck))
        self.hand, self.discards = [], []
        self.energy, self.hero.block, self._wait = ENERGY, 0, 0.2
        self._scripts.append(self._draw(DRAWS))

    def _draw(self, count: int) -> Script:
        for _ in range(count):
            if not self.pile and self.discards:
                self.pile, self.discards = self._dice.sample(self.discards, len(self.discards)), []
                self.report("shuffle", None, 0)
                yield 0.35
            if self.pile and len(self.hand) < LARGEST_HAND:
                self.hand.append(self.pile.pop())
                self.report("draw", None, 0)
                yield 0.11

    def _foes_turn(self) -> Script:
        yield 0.45
        for foe in self.living:
            foe.block = 0
            if foe.burn:
                self._hurt(foe, foe.burn, "burn")
                foe.burn -= 1
                yield 0.4
            if foe.health and self.hero.health:
                move = foe.intent
                foe.attacks += move > 0
                yield 0.1
                self._hurt(self.hero, move, "hurt") if move > 0 else self._guard(foe, -move)
                yield 0.45
                foe.turns += 1
        if not self.hero.health:
            self.stage = "lost"
            self.report("lose", None, 0)
        elif self.living:
            self.energy, self.hero.block = ENERGY, 0
            yield from self._draw(DRAWS)
        else:
            yield from self._win()

    def _win(self) -> Script:
        self.discards += self.hand
        self.hand = []
        yield 0.8
        self._fights += 1
        self.gold += BOUNTY
        self.stage = "won" if self._fights == len(FIGHTS) else "reward"
        self.offers = copies(REWARDS)
        self.report("win", None, 0)

    def _hurt(self, fighter: Fighter, damage: int, sound: str = "hit") -> None:
        blocked = min(fighter.block, damage)
        fighter.block -= blocked
        fighter.health = max(fighter.health - damage + blocked, 0)
        fighter.wounds += damage > blocked
        self.report(sound if damage > blocked else "clang", fighter, damage - blocked)

    def _guard(self, fighter: Fighter, block: int) -> None:
        if block:
            fighter.block += block
            self.report("guard", fighter, block)
