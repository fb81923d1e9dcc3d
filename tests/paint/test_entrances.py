"""Widgets that enter, leave and glide."""

import pytest

import zui

from .test_poses import FLAT, RED, inked, pixels, stage

PAINT = FLAT | {"fill": "#ff0000", "gradient": "#ff0000"}
HOLDER = FLAT | {"fill": "#000000", "gradient": "#000000"}


def redness(driver, point):
    return driver.screen.get_at(point).r


@pytest.mark.parametrize("holder", ["column", "panel", "scroll"])
def test_any_widget_fades_in_and_out_and_takes_no_input_as_it_leaves(holder):
    shown, clicks = True, []

    def build(ui):
        with getattr(ui, holder)(pos=(0, 0), size=(300, 200), style=HOLDER):
            if shown and ui.button(size=40, style=PAINT, transition="fade"):
                clicks.append(1)

    driver, levels = stage(build), []
    for _ in range(20):
        levels.append(redness(driver, (20, 20)))
        driver.frame()
    assert levels == sorted(levels)
    assert 0 < levels[1] < levels[5] < levels[-1] == 255
    assert not driver.ui.needs_redraw
    shown = False
    driver.frame(4)
    driver.check_cache()
    driver.click((20, 20))
    assert 0 < redness(driver, (20, 20)) < 255
    assert clicks == []
    driver.wait(0.3)
    assert set(pixels(driver)) == {0}
    assert not driver.ui.needs_redraw


def test_a_leaving_widget_stays_behind_what_was_in_front_of_it():
    driver = stage()
    leaver = driver.ui.root.add(zui.Button(pos=(0, 0), size=40, style=PAINT, transition="fade"))
    driver.ui.root.add(zui.Panel(pos=(20, 0), size=40, style=HOLDER))
    driver.wait(0.5)
    leaver.visible = False
    driver.frame(3)
    assert redness(driver, (10, 20)) > 100
    assert redness(driver, (30, 20)) == 0


def test_children_enter_one_after_another():
    driver = stage()
    column = driver.ui.root.add(zui.Column(pos=(0, 0), gap=0, stagger=0.25))
    for _ in range(3):
        column.add(zui.Button(size=40, style=PAINT))
    for entered in (1, 2, 3):
        driver.frame(13)
        levels = [redness(driver, (20, 20 + 40 * row)) for row in range(3)]
        assert levels == [255] * entered + [0] * (3 - entered)
        driver.check_cache()
        driver.frame(2)
    driver.frame(2)
    assert not driver.ui.needs_redraw


def test_a_stagger_that_is_set_later_leaves_alone_what_shows_already():
    driver = stage()
    column = driver.ui.root.add(zui.Column(pos=(0, 0)))
    column.add(zui.Button(size=40, style=PAINT))
    driver.frame()
    column.stagger = 0.1
    driver.frame()
    driver.check_cache()
    assert redness(driver, (20, 20)) == 255


def piles(hand, discards):
    def card(ui, name, **options):
        style = PAINT if name == "red" else HOLDER
        ui.button(key=name, size=40, style=style, glide=True, **options)

    def build(ui):
        with ui.row(pos=(0, 200), gap=0):
            for name in hand:
                card(ui, name)
        with ui.panel(pos=(300, 0), size=(60, 60), style=HOLDER):
            for name in discards:
                card(ui, name, scale=0.5)

    driver = stage(build)
    driver.frame(2)
    return driver


def path(driver, frames=24):
    places = []
    for _ in range(frames):
        driver.frame()
        places.append(inked(driver, RED))
        driver.check_cache()
    return places


def test_a_sorted_widget_glides_and_is_hit_on_its_way():
    hand = ["a", "b", "c", "red"]
    driver = piles(hand, [])
    hand.reverse()
    driver.frame(2)
    red = driver.ui.find("red")
    assert red.rect.x == 0
    assert 0 < red.drawn_rect.x < 120
    for name in "abc":
        driver.ui.find(name).depth = 1
    driver.hover(red)
    assert red.hovered
    lefts = [place.x for place in path(driver)]
    assert lefts == sorted(lefts, reverse=True)
    assert len(set(lefts)) > 8
    assert lefts[-1] == 0
    assert not driver.ui.needs_redraw


@pytest.mark.parametrize("between", ["nothing", "neither", "both"])
def test_it_glides_into_another_container_in_plain_sight(between):
    hand, discards = ["red"], []
    driver = piles(hand, discards)
    if between != "both":
        hand.clear()
    if between != "neither":
        discards.append("red")
    if between != "nothing":
        driver.frame()
    hand[:], discards[:] = [], ["red"]
    places = path(driver)
    assert places[0].x < 120
    assert 30 < places[0].w <= 41
    assert [place.x for place in places] == sorted(place.x for place in places)
    assert places[-1] == (300, 0, 20, 20)
    assert not driver.ui.needs_redraw


def test_reduced_motion_stills_everything():
    hand, discards = ["a", "red"], []
    driver = piles(hand, discards)
    driver.ui.reduced_motion = True
    column = driver.ui.root.add(zui.Column(pos=(100, 0), stagger=1, transition="slide"))
    for _ in range(2):
        column.add(zui.Label("Here"))
    discards.append(hand.pop())
    for change in (lambda: None, lambda: setattr(column, "zoom", 2), column.destroy):
        change()
        driver.frame()
        at_once = pixels(driver)
        driver.wait(2)
        assert pixels(driver) == at_once


@pytest.mark.parametrize("transition", ["fade", "scale", "slide"])
def test_a_widget_too_large_for_a_picture_still_enters_and_leaves(transition):
    driver = stage()
    column = driver.ui.root.add(zui.Column(pos=(0, 0), stagger=0.1))
    column.add(zui.Label("First", pos=(0, 0)))
    wall = column.add(zui.Panel(size=(1000, 200_000), style=PAINT, transition=transition))
    levels = []
    for change in (lambda: None, wall.destroy):
        change()
        for _ in range(20):
            driver.frame()
            levels.append(redness(driver, (200, 150)))
    assert levels[2] == levels[-1] == 0
    assert 0 < levels[10] < levels[19] == 255 > levels[25] > 0
