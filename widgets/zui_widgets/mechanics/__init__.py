"""Game mechanics, each a small part to put in a game of your own."""

from zui_widgets.mechanics.machine import Machine, Parallel, State, Transition
from zui_widgets.mechanics.patrol import Patroller, Shot
from zui_widgets.mechanics.platforms import Physics, Platformer, slope
from zui_widgets.mechanics.pushing import Block, Pusher, Solid, heading, push

__all__ = [
    "Block",
    "Machine",
    "Parallel",
    "Patroller",
    "Physics",
    "Platformer",
    "Pusher",
    "Shot",
    "Solid",
    "State",
    "Transition",
    "heading",
    "push",
    "slope",
]
