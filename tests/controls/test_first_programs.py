"""What a first program does without a second thought."""

import pygame
import pytest

import zui
from zui.testing import Driver, events


def test_a_loop_over_children_may_destroy_or_move_them(driver):
    one, other = driver.ui.root.add(zui.Panel()), driver.ui.root.add(zui.Panel())
    for caption in "abcd":
        one.add(zui.Button(caption))
    for child in one.children:
        other.add(child)
    assert [child.caption for child in other.children] == list("abcd")
    for child in other.children:
        child.destroy()
    assert one.children == other.children == []


def test_the_player_may_close_a_retained_window_that_calls_are_filling():
    window = zui.Window("Map", closable=True, autofocus=True)
    driver = Driver()
    driver.ui.root.add(window)

    def build(ui):
        with ui.inside(window), ui.list_view(3) as view:
            for index in view:
                ui.button(f"Place {index}")

    driver.build = build
    driver.frame()
    assert "Place 1" in driver.texts()
    driver.key("escape")
    driver.frame(2)
    assert (driver.texts(), driver.ui.focused) == ([], None)


def test_a_key_in_the_frame_that_closes_a_list_reaches_the_window():
    def build(ui):
        with ui.window("Options", autofocus=True):
            ui.dropdown("Size", "S", ["S", "L"])
            ui.button("OK")

    driver = Driver(build)
    driver.key("return")
    for name in ("escape", "down"):
        assert driver.send(events.key(name, True), events.key(name, False))
    driver.frame()
    assert driver.ui.focused is driver.find("OK")


def test_mounting_a_class_says_what_to_pass():
    with pytest.raises(TypeError, match=r"takes a node such as zui.Button\('OK'\)"):
        Driver(lambda ui: ui.mount(zui.Label))


@pytest.mark.parametrize("container", ["panel", "column"])
@pytest.mark.parametrize("always", [False, True])
def test_the_hud_does_not_inherit_the_focus_of_a_pause_menu(container, always):
    paused = True

    def build(ui):
        nonlocal paused
        hud = always or not paused
        if paused:
            with getattr(ui, container)(align="center", autofocus=True):
                paused = not ui.button("Resume")
        if hud:
            with getattr(ui, container)(align="topleft"):
                ui.button("Map")

    driver = Driver(build)
    for _ in range(2):
        paused = True
        driver.frame()
        assert driver.ui.focused is driver.find("Resume")
        driver.pad("a")
        driver.frame()
        assert driver.ui.focused is None
        assert not driver.send(events.key("space", True), events.key("space", False))


def test_two_sliders_keep_up_with_two_fingers():
    values = [0, 0]

    def build(ui):
        for key in (0, 1):
            values[key] = ui.slider("", values[key], 0, 100, size=(300, 60), key=key)

    driver = Driver(build)
    rects = driver.find(0).rect, driver.find(1).rect

    def both(kind, x):
        return [e for key in (1, 0) for e in events.finger(kind, (x, rects[key].centery), key)]

    driver.play(both(pygame.FINGERDOWN, rects[0].x + 8))
    for x in range(rects[0].x + 30, rects[0].right + 20, 20):
        driver.play(both(pygame.FINGERMOTION, x) + both(pygame.FINGERMOTION, x + 10))
    assert values == [100, 100]
