"""The input queue, and collisions that report their side."""

import pygame
from pygame import Event

from zui_demos.collide.game import STRIDE, Collide
from zui_demos.workbench import Workbench

SHOWN = 8


class CollideDemo(Workbench[Collide]):
    """An animated character pushes a box from four sides, with the input queue shown."""

    title = "Collide"
    hint = "Push the present onto the star. Clicks and taps join the queue too."
    game_class = Collide

    def figures(self) -> None:
        self.tune("Speed", self.game, "speed", 0.5, 8, 0.5)
        self.tune("Push ratio", self.game, "push_ratio", 0.25, 1, 0.25)

    def state(self) -> None:
        ui, clown, present = self.ui, self.game.clown, self.game.present
        self.fact("Side pushed", (present.side or "none").capitalize())
        self.fact("Present", f"{present.x:.0f}, {present.y:.0f}")
        frame = clown.animation_age // STRIDE.steps % len(STRIDE.frames)
        self.fact("Frame", f"{frame + 1:.0f} of {len(STRIDE.frames)}")
        ui.label("Input queue, by step", style="bold")
        lines = [f"{step}   {describe(event)}" for step, event in clown.inputs]
        ui.log(lines or ["No events yet"], key="queue", size=("grow", 22 * SHOWN))


def describe(event: Event) -> str:
    """Return an event's kind, with its own key, position or value."""
    fields = event.dict
    if "key" in fields:
        return f"{pygame.event.event_name(event.type)}  {pygame.key.name(event.key)}"
    if "name" in fields:
        return f"Screen  {event.name} {event.value:.1f}"
    details = [fields[name] for name in ("button", "axis", "value", "pos") if name in fields]
    words = (f"{each:.2f}" if isinstance(each, float) else str(each) for each in details)
    return f"{pygame.event.event_name(event.type)}  {' '.join(words)}"


DEMO = CollideDemo
