"""Things that the hero can walk up to and use."""

import math

from .assets import FRAMES
from .things import Prop, Thing, drop


class Fixture(Prop):
    """Scenery that answers the "interact" action."""

    usable = True
    verb = "Read"  # what the HUD calls using it
    headroom = 19  # how high its prompt floats

    def use(self) -> None:
        """Hook: the hero has used it."""


class Sign(Fixture):
    """Gives a hint. The host has the words, so that they can be in any language."""

    def __init__(self, x: float, y: float) -> None:
        super().__init__(x, y, "sign")

    def use(self) -> None:
        self.world.report("talk", f"{self.room.name}_sign", sound="blip")


class Stall(Fixture):
    """The shopkeeper's counter. He tells his tale once, and trades every time."""

    verb = "Talk"
    headroom = 32

    def __init__(self, x: float, y: float) -> None:
        super().__init__(x, y, "counter", (48, 24))

    def enter(self) -> None:
        self.room.add(Thing(self.x, self.y - 13, FRAMES["awning"][0]))
        self.room.add(Thing(self.x, self.y - 11)).show("shopkeeper", steps=40)

    def use(self) -> None:
        if "welcome" not in self.world.progress.done:
            self.world.progress.done.append("welcome")
            self.world.report("talk", "welcome")
        self.world.report("trade", sound="blip")


class Arcade(Fixture):
    """A cabinet with a game inside the game."""

    verb = "Play"
    headroom = 29

    def __init__(self, x: float, y: float) -> None:
        super().__init__(x, y, "arcade", (16, 12))
        self.show("arcade", steps=24)

    def use(self) -> None:
        self.world.report("arcade", sound="coin")


class Chest(Fixture):
    """Holds coins, once."""

    COINS = 15
    verb = "Open"

    def __init__(self, x: float, y: float) -> None:
        super().__init__(x, y, "chest")

    def enter(self) -> None:
        self.usable = "chest" not in self.world.progress.done
        self.show("chest" if self.usable else "open_chest")

    def use(self) -> None:
        self.world.progress.done.append("chest")
        self.world.progress.coins += self.COINS
        self.world.report("picked_up", "chest", sound="open")
        drop(self)
        self.enter()


class Altar(Fixture):
    """Where the star lies. Taking it ends the game, but its keeper must fall first."""

    verb = "Take"
    headroom = 33

    def __init__(self, x: float, y: float) -> None:
        super().__init__(x, y, "altar", (24, 16), glow=40)
        self.star = Thing(x, y + 1, FRAMES["star"][0])
        self.star.z = 14

    def enter(self) -> None:
        if "star" not in self.world.progress.done:
            self.room.add(self.star)

    def step(self) -> None:
        self.usable = self.star.alive() and "king" in self.world.progress.done
        self.star.z = 14 + 2 * math.sin(self.stage.steps / 16)

    def use(self) -> None:
        self.star.kill()
        self.world.progress.done.append("star")
        self.world.report("won", sound="win")
