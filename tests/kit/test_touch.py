"""The virtual stick and touch buttons, under real finger events."""

import pygame
import pytest
from pygame import FINGERDOWN, FINGERMOTION, FINGERUP

from zui.scene import Stage
from zui.testing import Driver, events
from zui_widgets.touch import touch_button, touch_controls

STICK = "stick:move"


def finger(driver, kind, target, by=(0, 0), number=0):
    x, y = driver.point(target)
    driver.send(events.finger(kind, (x + by[0], y + by[1]), number, emulated=number == 0))
    driver.frame()


def test_two_thumbs_work_at_once():
    driver = Driver(lambda ui: touch_controls(ui, ["jump", "fire"]))
    actions = driver.ui.actions
    assert not actions.held("jump")
    finger(driver, FINGERDOWN, STICK, (18, 0))
    assert tuple(actions.vector()) == pytest.approx((0.5, 0), abs=0.03)
    finger(driver, FINGERDOWN, "Jump", number=1)
    assert actions.pressed("jump") and not actions.held("fire")
    finger(driver, FINGERMOTION, STICK, (0, -300))
    assert tuple(actions.vector()) == pytest.approx((0, -1)) and actions.held("jump")
    driver.check_cache()
    finger(driver, FINGERUP, STICK, (0, -300))
    assert actions.vector() == (0, 0) and actions.held("jump")
    finger(driver, FINGERUP, "Jump", number=1)
    assert actions.released("jump") and not driver.leftovers


def test_a_tap_within_one_frame_is_a_press():
    driver = Driver(lambda ui: touch_button(ui, "jump"))
    pos = driver.point("Jump")
    driver.send(events.finger(FINGERDOWN, pos), events.finger(FINGERUP, pos))
    driver.frame()
    assert driver.ui.actions.pressed("jump")


@pytest.mark.parametrize("how", ["removed", "visible", "enabled", "modal", "focus lost"])
def test_nothing_stays_held_when_the_controls_go(how):
    gone = False

    def build(ui):
        options = {how: False} if gone and how in ("visible", "enabled") else {}
        with ui.column(size="grow", **options):
            if not (gone and how == "removed"):
                touch_controls(ui, ["jump"])
        if gone and how == "modal":
            with ui.modal("Paused"):
                ui.button("OK")

    driver = Driver(build)
    finger(driver, FINGERDOWN, STICK, (40, 0))
    finger(driver, FINGERDOWN, "Jump", number=1)
    assert driver.ui.actions.held("jump") and driver.ui.actions.held("move_right")
    gone = True
    if how == "focus lost":
        driver.send(pygame.Event(pygame.WINDOWFOCUSLOST))
    driver.frame(2)
    assert not driver.ui.actions.held("jump") and driver.ui.actions.vector() == (0, 0)


def test_a_stage_can_be_the_target():
    stage = Stage((320, 240))
    driver = Driver(lambda ui: touch_controls(ui, target=stage))
    finger(driver, FINGERDOWN, STICK, (-50, 0))
    assert stage.actions.held("move_left") and not driver.ui.actions.held("move_left")


def test_a_touch_gives_focus_to_the_target_scene():
    stage = Stage((320, 240))

    def build(ui):
        ui.button("Other", autofocus=True)
        touch_controls(ui, target=ui.scene(stage))

    driver = Driver(build)
    finger(driver, FINGERDOWN, STICK, (-50, 0))
    assert stage.actions.held("move_left")
    finger(driver, FINGERUP, STICK, (-50, 0))
    assert not stage.actions.held("move_left")
