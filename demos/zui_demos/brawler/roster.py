"""The fighters whom a player can choose."""

from typing import NamedTuple

from zui_demos.brawler import art


class Character(NamedTuple):
    """A fighter's looks and strengths. `pace` and `reach` multiply the game's figures."""

    name: str
    look: art.Look
    health: int = 12
    pace: float = 1
    reach: float = 1

    def in_other_clothes(self) -> "Character":
        """Return the same fighter, dressed so as not to be mistaken for the first."""
        return self._replace(look=self.look._replace(cloth="321"))


PUPIL = Character("Kai", art.HERO)
SENSEI = Character("Sensei", art.PARTNER, pace=0.9, reach=1.3)
ROSTER = (
    PUPIL,
    Character("Fox", art.FOX, health=9, pace=1.3),
    Character("Ox", art.OX, health=16, pace=0.7),
    SENSEI,
)
