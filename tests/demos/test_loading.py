"""The demos load before their first frame, or behind a sign."""

import pygame
import pytest

from zui.testing import Driver, Monkey, events
from zui_demos.demo import drive, load, names
from zui_demos.launcher import Launcher


def launched(kind, size=(1280, 720), touch=False):
    driver = Driver(size=size, theme=kind.theme)
    demo = kind.launch(driver.ui, touch)
    driver.build, driver.background = lambda _: demo.build(), demo.draw
    driver.on_event = demo.handle_event
    driver.frame()
    return demo, driver


def click_without_waiting(driver, target):
    place = driver.point(target)
    driver.send(events.motion(place), events.mouse(place, True), events.mouse(place, False))
    driver.frame()


@pytest.mark.parametrize(("size", "touch"), [((1280, 720), False), ((380, 720), True)])
@pytest.mark.parametrize("kind", [*map(load, names()), Launcher])
def test_loading_changes_nothing_that_a_player_sees(kind, size, touch):
    def seen(demo, driver):
        driver.wait(0.3)
        return driver.texts(), repr(driver.ui.focused), pygame.image.tobytes(driver.screen, "RGB")

    plain = seen(*drive(kind, size, touch=touch))
    loaded = seen(*launched(kind, size, touch))
    assert loaded[:2] == plain[:2]
    assert loaded[2] == plain[2], "The pictures differ."


def test_the_launcher_shows_a_sign_before_it_loads_a_demo():
    launcher, driver = launched(Launcher)
    click_without_waiting(driver, "hud")
    assert launcher.running is None and "Loading…" in driver.texts()
    driver.frame()
    assert type(launcher.running) is load("hud") and "Loading…" not in driver.texts()


def test_a_gallery_page_opens_as_it_will_stay():
    _, driver = launched(load("gallery"))
    driver.ui.reduced_motion = True
    driver.frame(2)
    click_without_waiting(driver, "Layout")
    driver.frame()
    first = pygame.image.tobytes(driver.screen, "RGB")
    assert "Section" not in driver.texts()
    driver.frame(5)
    assert "Section" in driver.texts()
    assert first == pygame.image.tobytes(driver.screen, "RGB"), "The page has changed."


@pytest.mark.parametrize("name", ["shop", "inventory", "settings", "hud"])
def test_preloading_in_mid_play_changes_nothing(name):
    def played(preloads):
        demo, driver = drive(name, (800, 600))
        monkey, seen = Monkey(driver, seed=3), []
        for _ in range(5):
            monkey.play(15)
            if preloads:
                demo.ui.preload(demo.build)
            seen.append((driver.texts(), repr(driver.ui.focused)))
        return seen, pygame.image.tobytes(driver.screen, "RGB")

    assert played(True) == played(False), "The two plays differ."
