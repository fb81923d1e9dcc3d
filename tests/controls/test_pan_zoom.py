"""The world that pans and zooms, and the split."""

from math import nan

import pygame
import pytest

import zui
from zui.testing import DEVICES, Driver


def world(fired, **options):
    def build(ui):
        with ui.pan_zoom(key="view", pos=(50, 50), size=(400, 300), autofocus=True, **options):
            shapes = ui.drawing(("grow", "grow"))
            shapes.line("red", (0, 40), (2000, 40), 4)
            for column in range(12):
                for row in range(6):
                    if ui.button(f"{column},{row}", pos=(column * 150, row * 100), size=(80, 30)):
                        fired.append((column, row))

    driver = Driver(build)
    return driver, driver.find("view")


def finger(kind, pos, number):
    x, y = pos[0] / 800, pos[1] / 600
    return pygame.Event(kind, x=x, y=y, dx=0, dy=0, touch_id=1, finger_id=number)


def test_pan_and_magnification_say_where_the_world_shows(fired):
    driver, view = world(fired)
    view.pan, view.magnification = (280, 190), 2
    driver.frame()
    assert driver.find("2,2").rect == (50 + 40, 50 + 20, 160, 60)
    driver.click("2,2")
    assert fired == [(2, 2)]
    driver.check_cache()


def test_a_drag_that_starts_on_a_button_pans_and_does_not_click(fired):
    driver, view = world(fired, magnification=2)
    driver.drag("1,1", by=(-100, -60))
    assert (view.pan, fired) == (pytest.approx((50, 30)), [])
    driver.check_cache()


def test_the_middle_button_pans_too(fired):
    driver, view = world(fired)
    driver.press("1,1", 2)
    driver.release((200, 165), 2)
    assert view.pan == (40, 0)


@pytest.mark.parametrize("notches", [3, -2])
def test_the_wheel_keeps_the_world_still_under_the_pointer(fired, notches):
    driver, view = world(fired)
    view.pan = 100, 100
    driver.wheel((350, 250), notches)
    assert (view.magnification > 1) == (notches > 0)
    assert view.to_world((350, 250)) == pytest.approx((400, 300))


def test_two_fingers_pinch_even_on_buttons(fired):
    driver, view = world(fired)
    driver.play(finger(pygame.FINGERDOWN, (210, 160), 1), finger(pygame.FINGERDOWN, (360, 160), 2))
    driver.play(finger(pygame.FINGERMOTION, (135, 160), 1))
    driver.play(finger(pygame.FINGERMOTION, (435, 160), 2))
    driver.play(finger(pygame.FINGERUP, (135, 160), 1), finger(pygame.FINGERUP, (435, 160), 2))
    driver.wait(0.5)
    assert view.magnification == pytest.approx(2)
    assert view.to_world((135, 160)) == pytest.approx((160, 110))
    assert not fired


def test_a_second_finger_joins_a_drag(fired):
    driver, view = world(fired)
    driver.play(
        finger(pygame.FINGERDOWN, (320, 220), 1), finger(pygame.FINGERMOTION, (300, 220), 1)
    )
    driver.play(
        finger(pygame.FINGERDOWN, (400, 220), 2), finger(pygame.FINGERMOTION, (350, 220), 2)
    )
    assert view.magnification == pytest.approx(0.5)


def test_the_stick_pans_and_the_triggers_and_keys_zoom(fired):
    driver, view = world(fired)
    driver.stick("rightx", 0.4, 0.3)
    assert view.pan[0] > 10
    assert (view.pan[1], view.magnification) == (0, 1)
    driver.stick("righttrigger", 1)
    assert view.magnification > 1
    driver.key("minus", "minus")
    assert view.magnification < 1


@pytest.mark.parametrize("device", DEVICES)
def test_each_device_reaches_a_far_button(fired, device):
    driver, view = world(fired)
    driver.activate("9,5", device)
    assert fired == [(9, 5)]
    assert view.rect.collidepoint(driver.find("9,5").rect.center)
    assert driver.screen.get_at((60, 90)) != pygame.Color("red")
    view.pan = 1200, 0
    driver.frame()
    assert driver.screen.get_at((440, 90)) == pygame.Color("red")
    driver.check_cache()


def test_the_world_cannot_be_lost(fired):
    driver, view = world(fired)
    for _ in range(4):
        driver.drag((60, 120), by=(300, 200))
    assert view.rect.colliderect(driver.find("0,0").rect)


def test_with_a_world_size_the_view_keeps_inside(fired):
    _, view = world(fired, world_size=(1000, 1000))
    view.center_on((5000, -5000))
    assert view.pan == (600, 0)


def test_a_new_view_can_be_centred_before_it_has_a_size(driver):
    view = driver.ui.root.add(zui.PanZoom(size=(400, 300), magnification=2))
    view.center_on((1000, 1000))
    driver.frame()
    assert view.pan == (900, 925)


def test_a_thicker_border_narrows_the_view(fired):
    driver, view = world(fired)
    view.padding = 6
    driver.frame()
    driver.check_cache()


@pytest.mark.parametrize("style", [None, {"fill": "none"}])
@pytest.mark.parametrize("factor", [1.05, 0.97])
def test_a_smooth_zoom_stretches_one_picture_and_ends_sharp(fired, style, factor):
    driver, view = world(fired, style=style)
    for _ in range(8):
        view.magnification *= factor
        driver.frame()
    assert driver.ui.runtime.renderer.painted <= 2
    assert driver.screen.get_at((250, 50 + round(40 * factor**8))) == pygame.Color("red")
    driver.check_cache()
    driver.click("1,1")
    assert fired == [(1, 1)]
    driver.hover((700, 500))
    driver.wait(0.3)
    assert not driver.ui.needs_redraw
    sharp = pygame.image.tobytes(driver.screen, "RGB")
    other, _ = world(fired, style=style, magnification=view.magnification)
    other.hover((700, 500))
    other.wait(0.3)
    assert pygame.image.tobytes(other.screen, "RGB") == sharp


def test_a_zoom_past_its_limits_stops_at_them(fired):
    driver, view = world(fired, limits=(0.5, 2), magnification=0)
    assert view.magnification == 0.5
    driver.wheel((200, 200), 10_000)
    assert view.magnification == 2
    with pytest.raises(ValueError, match="finite"):
        view.magnification = nan
    with pytest.raises(ValueError, match="least magnification first"):
        zui.PanZoom(limits=(2, 1))


def panes(**options):
    def build(ui):
        with ui.split(0.25, key="split", pos=(0, 0), size=(410, 410), autofocus=True, **options):
            for name in ("First", "Second"):
                with ui.panel(key=name.lower()):
                    ui.button(name)

    driver = Driver(build)
    return driver, driver.find("split")


@pytest.mark.parametrize("vertical", [False, True])
def test_a_split_shares_its_room_and_follows_a_drag(vertical):
    driver, split = panes(vertical=vertical)
    assert [driver.find(key).rect.size[vertical] for key in ("first", "second")] == [100, 300]
    driver.drag(split.handle, by=(100, 100))
    assert split.fraction == 0.5
    assert [driver.find(key).rect.size[vertical] for key in ("first", "second")] == [200, 200]
    driver.drag(split.handle, by=(380, 380))
    assert driver.find("second").rect.size[vertical] >= 24


def test_a_pad_crosses_the_handle_unless_it_takes_hold():
    driver, split = panes()
    driver.pad("dpright", "dpright")
    assert (driver.ui.focused.caption, split.fraction) == ("Second", 0.25)
    driver.pad("dpleft", "a", "dpright", "a", "dpleft")
    assert (driver.ui.focused.caption, split.fraction) == ("First", pytest.approx(0.27))


def test_a_third_pane_is_refused(driver):
    split = driver.ui.root.add(zui.Split())
    for _ in range(3):
        split.add(zui.Panel())
    with pytest.raises(ValueError, match="two children, and has 3"):
        driver.frame()
