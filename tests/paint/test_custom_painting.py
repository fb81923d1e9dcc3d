"""What a widget of one's own gets from the painter, the theme and a drag."""

import pygame
import pytest

import zui
from zui.testing import Driver


@pytest.mark.parametrize("color", ["red", "#f00", (255, 0, 0)])
@pytest.mark.parametrize("call", ["fill", "circle"])
def test_fills_and_shapes_take_any_colour_and_fade_when_disabled(color, call):
    class Spot(zui.Control):
        role, look = "spot", {"disabled": {"opacity": 0.5}}

        def measure(self, style):
            return 40, 40

        def paint(self, painter, style):
            painter.fill(color) if call == "fill" else painter.circle(color, (20, 20), 12)

    ui = zui.UI()
    spots = [ui.root.add(Spot(enabled=enabled)) for enabled in (True, False)]
    picture, _ = ui.render((200, 200))
    assert picture.get_at(spots[0].rect.center) == (255, 0, 0, 255)
    assert picture.get_at(spots[1].rect.center).a == pytest.approx(128, abs=2)


def test_the_steps_of_a_drag_add_up_to_the_whole_move():
    steps = []

    class Pad(zui.Control):
        def measure(self, style):
            return 200, 200

        def on_drag(self, press):
            steps.append(press.previous[1] - press.pos[1])

    driver = Driver(lambda ui: ui.declare(Pad, "", {"key": "pad"}))
    driver.swipe("pad", (0, -30), fling=False)
    assert sum(steps) == pytest.approx(30)


def test_a_tooltip_on_pale_art_has_dark_text():
    art = pygame.Surface((16, 16))
    art.fill("wheat")
    theme = zui.Theme({"tooltip": {"image": art}})
    driver = Driver(lambda ui: ui.button("Rest", tooltip="Sleep a while"), theme=theme)
    driver.hover("Rest")
    driver.wait(1)
    words = driver.screen.subsurface(driver.find("Sleep a while").rect)
    assert pygame.mask.from_threshold(words, "black", (130, 130, 130)).count() > 30
