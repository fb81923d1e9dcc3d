"""Game mechanics, each a small part to put in a game of your own."""

from zui_widgets.mechanics.machine import Machine, Parallel, State, Transition

__all__ = ["Machine", "Parallel", "State", "Transition"]
