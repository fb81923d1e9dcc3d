"""Shapes, and the drawing that shows them."""

from math import inf, nan, pi

import numpy as np
import pygame
import pytest

import zui
from zui.testing import DEVICES, Driver, events

RED, BLACK = (255, 0, 0, 255), (0, 0, 0, 255)


def drawn(draw, size=(200, 200), **options):
    def build(ui):
        draw(ui.drawing(size, key="drawing", **{"pos": (0, 0)} | options))

    return Driver(build, background=lambda screen: screen.fill("black"))


def ink(driver):
    return pygame.surfarray.array_red(driver.screen).sum() / 255


@pytest.mark.parametrize("scale", [1, 2.5])
@pytest.mark.parametrize(
    ("call", "arguments", "area"),
    [
        ("circle", ((100, 100), 50), pi * 50**2),
        ("circle", ((100, 100), 50, 4), 2 * pi * 50 * 4),
        ("arc", ((100, 100), 80, 0, 90, 0), pi * 80**2 / 4),
        ("polygon", ([(10, 10), (190, 30), (10, 190)],), 180 * 180 / 2),
        ("line", ((10, 20), (170, 140), 4), 200 * 4 + pi * 4),
        ("curve", ([(10, 20), (90, 80), (170, 140)], 4), 200 * 4 + pi * 4),
        ("bezier", ([(10, 20), (90, 80), (170, 140)], 4), 200 * 4 + pi * 4),
        ("rect", ((150, 150, -100, -100), 2), 100**2 - 96**2),
    ],
)
def test_each_shape_covers_its_area_at_any_scale(call, arguments, area, scale):
    driver = drawn(lambda shapes: getattr(shapes, call)(RED, *arguments), scale=scale)
    assert ink(driver) == pytest.approx(area * scale**2, rel=0.015)
    driver.check_cache()


def test_slanted_edges_are_blended_and_level_ones_are_sharp():
    def reds(start, end):
        driver = drawn(lambda shapes: shapes.line(RED, start, end), scale=1.5)
        return {driver.screen.get_at((x, y)).r for x in range(50, 90) for y in range(150)}

    assert len(reds((0, 10), (200, 83))) > 8
    assert reds((0, 33), (200, 33)) == {0, 255}


def test_an_arc_runs_anticlockwise_from_the_right():
    screen = drawn(lambda shapes: shapes.arc(RED, (100, 100), 80, 0, 90, 0)).screen
    assert (screen.get_at((130, 70)), screen.get_at((130, 130))) == (RED, BLACK)


def test_units_stretch_with_the_layout_and_may_run_upwards():
    driver = drawn(lambda s: s.rect(RED, (5, 0, 5, 1)), ("grow", 100), units=(0, 4, 10, 0))
    assert ink(driver) == 400 * 25
    assert driver.screen.get_at((799, 99)) == RED
    driver.resize((400, 300))
    assert ink(driver) == 200 * 25


def test_only_a_change_repaints():
    points = [pygame.Vector2(10, 10), pygame.Vector2(90, 50)]
    driver = drawn(lambda shapes: [shapes.circle(RED, point, 5) for point in points])
    driver.frame(2)
    assert not driver.ui.needs_redraw
    assert driver.ui.runtime.renderer.painted == 0
    points[1].x = 150
    driver.frame()
    assert driver.screen.get_at((150, 50)) == RED
    points.pop()
    driver.frame()
    assert driver.screen.get_at((150, 50)) == BLACK


@pytest.mark.parametrize("call", ["lines", "curve", "bezier", "polygon"])
@pytest.mark.parametrize(
    "points", [[], [(5, 5)], [(nan, nan)], [(0, 0), (inf, 5), (9, 9)], [(-1e300, 0), (1e300, 9)]]
)
def test_odd_points_give_a_sane_picture(call, points):
    driver = drawn(lambda shapes: getattr(shapes, call)(RED, points))
    assert ink(driver) < 250


def test_points_may_be_an_array_that_changes_in_place():
    points = np.array([[0, 50], [200, 50]], "f4")
    driver = drawn(lambda shapes: shapes.lines(pygame.Color("red"), points, 2))
    driver.frame()
    assert driver.ui.runtime.renderer.painted == 0
    points[:, 1] = 80
    driver.frame()
    assert [driver.screen.get_at((100, y)) for y in (50, 80)] == [BLACK, RED]


@pytest.mark.parametrize("side", [601, 2500, 4_000_000])
def test_a_large_picture_is_stretched_without_seams(side):
    picture = pygame.Surface((700, 900))
    picture.fill(RED, (0, 0, 350, 900))
    box = 300 - side // 2, -side // 7, side, side * 2
    driver = drawn(lambda shapes: shapes.sprite(picture, box), (600, 600))
    assert ink(driver) == pytest.approx(300 * 600, rel=0.015)
    assert pygame.surfarray.array_red(driver.screen)[:298].min() > 250


def test_more_of_a_large_drawing_shows_in_the_draw_that_enlarges_its_view(driver):
    view = driver.ui.root.add(zui.PanZoom(pos=(0, 0)))
    view.add(zui.Drawing(3000)).shapes.rect(RED, (0, 0, 3000, 3000))
    driver.frame(2)
    driver.ui.draw(larger := pygame.Surface((1400, 600)))
    assert larger.get_at((1390, 300)) == RED


def test_nan_makes_a_gap_in_a_line():
    points = [(0, 50), (50, 50), (100, nan), (150, 50), (200, 50)]
    screen = drawn(lambda shapes: shapes.lines(RED, points, 2)).screen
    assert [screen.get_at((x, 50)) for x in (25, 100, 175)] == [RED, BLACK, RED]


@pytest.mark.parametrize(
    ("draw", "message"),
    [
        (lambda shapes: shapes.lines(RED, [(1, 2, 3)]), "pairs of numbers"),
        (lambda shapes: shapes.line(RED, (0, 0), (1, 1), -1), "width=-1"),
        (lambda shapes: shapes.circle(RED, (0, 0), -1), "radius=-1"),
        (lambda shapes: shapes.circle("acent", (0, 0), 1), "accent"),
    ],
)
def test_a_bad_shape_is_refused_at_its_call(draw, message):
    with pytest.raises(ValueError, match=message):
        drawn(draw)


@pytest.mark.parametrize("device", DEVICES)
def test_a_drag_is_reported_in_its_own_units(device):
    boxes = []

    def watch(shapes):
        if shapes.released:
            boxes.append(shapes.dragged)

    driver = drawn(watch, units=(100, 50), autofocus=True)
    if device == "keyboard":
        driver.key("return", *["left"] * 3, *["down"] * 2, "return")
    elif device == "gamepad":
        driver.pad("a", *["dpleft"] * 3, *["dpdown"] * 2, "a")
    else:
        (driver.drag if device == "mouse" else driver.swipe)((100, 100), by=(-24, 16))
    assert [tuple(box) for box in boxes] == [pytest.approx((38, 25, 12, 4))]


def test_a_click_within_one_frame_is_held_for_that_frame():
    seen = []
    driver = drawn(lambda shapes: seen.append(shapes.held), units=(10, 10))
    driver.play([events.mouse((40, 60), True), events.mouse((40, 60), False)])
    assert [point for point in seen if point] == [(2, 3)]


def test_it_takes_only_the_input_that_the_program_asks_about():
    seen = []
    driver = drawn(lambda shapes: seen.append(shapes.hover), units=(10, 10))
    driver.click((40, 60))
    assert seen[-1] == (2, 3)
    assert driver.ui.pointer == (40, 60)
    assert pygame.MOUSEBUTTONDOWN in [event.type for event in driver.leftovers]
    driver = drawn(lambda shapes: seen.append(shapes.wheel))
    driver.wheel((40, 60), -2)
    assert -2 in seen


def test_a_retained_drawing_keeps_its_shapes(driver):
    drawing = driver.ui.root.add(zui.Drawing((50, 50), pos=(0, 0)))
    drawing.shapes.rect(RED, (0, 0, 500, 500))
    driver.frame(3)
    assert driver.screen.get_at((49, 49)) == RED != driver.screen.get_at((50, 50))
    drawing.shapes.clear()
    driver.frame()
    assert driver.screen.get_at((49, 49)) != RED


def test_a_custom_widget_paints_shapes(driver):
    class Dot(zui.Node):
        def paint(self, painter, style):
            painter.circle("red", (10, 10), 8)

    driver.ui.root.add(Dot(pos=(100, 100), size=(20, 20), scale=2))
    driver.frame()
    assert driver.screen.get_at((133, 120)) == RED != driver.screen.get_at((137, 120))
