"""Sliding from room to room."""

from dataclasses import replace

import pygame

import zui
from zui.scene import DIRECTIONS
from zui_demos.demo import WIDE
from zui_demos.rooms.game import Firefly, Rooms
from zui_demos.workbench import Workbench

PLOT = (236, 96)


class RoomsDemo(Workbench[Rooms]):
    """Three rooms with sliding transitions: pick the direction, easing and length."""

    title = "Rooms"
    hint = "Follow the path off the edge, and catch all nine fireflies."
    game_class = Rooms

    def figures(self) -> None:
        ui, game, now = self.ui, self.game, self.game.transition
        style = ui.stepper("Style", now.style, ("slide", "fade", "cut"), str.capitalize)
        game.direction = ui.dropdown(
            "Direction",
            game.direction,
            (None, *DIRECTIONS),
            _direction,
            enabled=style == "slide",
        )
        easing = ui.dropdown("Easing", now.easing, zui.EASINGS, _easing, enabled=style != "cut")
        steps = ui.slider("Steps", now.steps, 1, 120, enabled=style != "cut")
        game.transition = replace(now, style=style, easing=easing, steps=steps)
        self.tune("Speed", game, "speed", 1, 12, 1)

    def state(self) -> None:
        ui, game, passage = self.ui, self.game, self.game.passage
        with ui.grid(3, size=WIDE, gap=4):
            for name in game.rooms:
                if ui.button(name.title(), selected=name == game.room.name, padding=(2, 6)):
                    game.visit(name)
        with ui.row(size=WIDE, justify="center"):
            self._plot(ui.canvas(PLOT))
        self.fact("Step", f"{passage.age} of {passage.transition.steps}" if passage else "At rest")
        self.fact("Offset", f"{passage.offset if passage else 0:.1f} px")
        self.fact("Fox", f"{game.fox.x:.0f}, {game.fox.y:.0f}, facing {game.fox.facing}")
        self.fact("Fireflies here", len(game.room.all(Firefly)))

    def _plot(self, canvas: pygame.Surface) -> None:
        """Draw the easing curve, with a dot where the transition has got to."""
        color, passage = self.ui.stylesheet.color, self.game.passage
        curve = zui.easing((passage or self.game).transition.easing)
        area = canvas.get_rect().inflate(-16, -44)

        def point(time: float) -> tuple[float, float]:
            return area.x + time * area.w, area.bottom - curve(time) * area.h

        canvas.fill((*color("accent")[:3], 0))
        pygame.draw.rect(canvas, color("line"), area.inflate(2, 2), 1)
        pygame.draw.aalines(canvas, color("accent"), False, [point(n / 72) for n in range(73)])
        time = passage.age / passage.transition.steps if passage else 0
        pygame.draw.aacircle(canvas, color("accent"), point(time), 5)


def _direction(way: str | None) -> str:
    return (way or "as walked").capitalize()


def _easing(name: object) -> str:
    return str(name).replace("_", " ").capitalize()


DEMO = RoomsDemo
