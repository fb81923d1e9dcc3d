"""Game mechanics, each a small part to put in a game of your own."""

from importlib import import_module
from typing import TYPE_CHECKING

from zui_widgets.mechanics.fighting import KICK, PUNCH, Blow, Fighter
from zui_widgets.mechanics.machine import Machine, Parallel, Rule, State
from zui_widgets.mechanics.patrol import Patroller, Shot
from zui_widgets.mechanics.patterns import Muzzle, aim, fan, random_phase, ring
from zui_widgets.mechanics.platforms import Physics, Platformer, slope
from zui_widgets.mechanics.pushing import PushBlock, Pusher, Solid, heading, push

Block = PushBlock
"""The name that `PushBlock` had in 0.1.0."""

if TYPE_CHECKING:
    from zui_widgets.mechanics.bullets import BulletField, BulletKind, Bullets
else:

    def __getattr__(name: str) -> object:
        # Only a game that fires bullets waits for numpy to load.
        if name in __all__:
            return getattr(import_module(f"{__name__}.bullets"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


__all__ = [
    "KICK",
    "PUNCH",
    "Block",
    "Blow",
    "BulletField",
    "BulletKind",
    "Bullets",
    "Fighter",
    "Machine",
    "Muzzle",
    "Parallel",
    "Patroller",
    "Physics",
    "Platformer",
    "PushBlock",
    "Pusher",
    "Rule",
    "Shot",
    "Solid",
    "State",
    "aim",
    "fan",
    "heading",
    "push",
    "random_phase",
    "ring",
    "slope",
]
