"""A scroll area paints only what is near its view, and moves pixels where that is right."""

import random

import pygame
import pytest

import zui
from zui.testing import Driver

from .test_entrances import PAINT
from .test_poses import RED, inked, stage


class Counted(zui.Label):
    paints = 0

    def paint(self, painter, style):
        Counted.paints += 1
        super().paint(painter, style)


@pytest.mark.parametrize("columns", [1, 3])
def test_rows_far_out_of_view_are_not_painted_until_they_come_near(columns):
    driver, Counted.paints = stage(), 0
    area = driver.ui.root.add(zui.Scroll(pos=(0, 0), size=(380, 200)))
    grid = area.add(zui.Grid(columns, gap=0))
    for index in range(500 * columns):
        grid.add(Counted(f"Row {index}", size=(100, 20)))
    driver.frame()
    assert Counted.paints <= 16 * columns
    for area.scroll in (30, 200, 5000, 4990, 10**6, 0):
        driver.frame()
        row = grid.children[int(area.scroll // 20 + 2) * columns]
        assert pygame.transform.average_color(driver.screen, row.rect)[:3] != (0, 0, 0)
    assert Counted.paints <= 100 * columns


@pytest.mark.parametrize("late", [False, True])
@pytest.mark.parametrize("how", [{"offset": (0, -3980)}, {"pos": (0, -3980)}])
def test_what_reaches_into_view_from_a_far_row_shows(how, late):
    driver = stage()
    area = driver.ui.root.add(zui.Scroll(pos=(0, 0), size=(380, 200), gap=0, padding=0))
    rows = [area.add(zui.Column(size=(100, 20))) for _ in range(300)]
    stray = rows[200].add(zui.Column(size=20)).add(zui.Button(size=20, style=PAINT))
    driver.frame(late)
    stray.configure(how)
    driver.frame()
    assert inked(driver, RED) == (0, 20, 20, 20)


def test_a_row_that_came_out_of_view_makes_no_entrance_when_scrolled_to():
    driver = stage()
    area = driver.ui.root.add(
        zui.Scroll(pos=(0, 0), size=(380, 200), gap=0, padding=0, stagger=0.02)
    )
    for _ in range(300):
        area.add(zui.Button(size=20, style=PAINT))
    driver.wait(0.7)
    assert not driver.ui.needs_redraw
    area.scroll = 3000
    driver.frame()
    assert inked(driver, RED) == (0, 0, 20, 200)


GROUNDS = {
    "inset": lambda: zui.Window("List", size=(300, 260)),
    "flush": lambda: zui.Window("List", size=(300, 260), padding=0, resizable=True),
    "see-through": lambda: zui.Window("List", size=(300, 260), style={"fill": (10, 12, 90, 170)}),
    "graded": lambda: zui.Panel(size=(300, 260), padding=0, style={"gradient": "red"}),
    "none": lambda: zui.Column(size=(300, 260)),
}


@pytest.mark.parametrize("theme", ["dark", "flat", "fantasy", "pixel"])
@pytest.mark.parametrize("ground", GROUNDS)
def test_scrolling_over_any_ground_equals_a_repaint(ground, theme):
    rng = random.Random(ground + theme)
    noise = pygame.image.frombytes(rng.randbytes(400 * 300 * 3), (400, 300), "RGB")
    ui = zui.UI((360, 280), theme)
    driver = Driver(ui=ui, size=(400, 300), background=lambda surface: surface.blit(noise))
    holder = ui.root.add(GROUNDS[ground]())
    area = holder.add(zui.Scroll(horizontal=True))
    holder.add(zui.Label("In front", pos=(60, 120)))
    rows = [area.add(zui.Button(f"Row {n}", size=(340, 24))) for n in range(90)]
    for _ in range(6):
        for _ in range(5):
            area.scroll += rng.choice((0, 3, 3, -7, 40, 300))
            area.scroll_x += rng.choice((0, 0, 5, -4))
            rng.choice(rows).caption = str(rng.random())
            if rng.random() < 0.2:
                rows.pop(rng.randrange(len(rows))).destroy()
            driver.frame()
        driver.check_cache()


def test_a_background_of_any_length_shows_wherever_it_is_scrolled_to():
    driver = stage()
    area = driver.ui.root.add(zui.Scroll(pos=(0, 0), size=(380, 200), padding=0))
    area.add(zui.Button(size=(100, 10**7), style=PAINT))
    for area.scroll in (0, 90, 5000, 9 * 10**6):
        driver.frame()
        assert inked(driver, RED) == (0, 0, 100, 200)


def test_a_list_that_jumps_under_the_pointer_makes_no_new_rows():
    state, rows = {"scroll": 0}, set()

    def build(ui):
        with ui.list_view(5000, 20, pos=(0, 0), size=(380, 200)) as view:
            view.scroll = state["scroll"]
            for index in view:
                ui.button(str(index), size="grow")
        rows.update(view.rows.values())

    driver = stage(build)
    driver.hover((100, 100))
    counts = []
    for state["scroll"] in range(900, 9000, 900):
        driver.frame()
        counts.append(len(rows))
        assert abs(int(driver.ui.hovered.caption) - state["scroll"] // 20 - 5) <= 1
    assert counts[-1] == counts[2]
