"""At a scale that is not whole, rounding cuts no border."""

import pytest

import zui
from zui.testing import Driver

RED = 255, 0, 0
FRAMED = {"fill": "black", "border": "#ff0000", "border_width": 1, "radius": 0, "shadow": "none"}


def borders_across(driver, node):
    """Return how many red lines a row of pixels through a node's middle crosses."""
    y = round(node.rect.centery * driver.ui.scale)
    red = "".join("r" if driver.screen.get_at((x, y))[:3] == RED else " " for x in range(800))
    return len(red.split())


@pytest.mark.parametrize("scale", [1.1, 1.2, 1.25, 1.5, 1.75])
@pytest.mark.parametrize("holder", ["grid_view", "scroll", "panel"])
def test_the_last_of_a_row_of_cells_keeps_its_border(holder, scale):
    def build(ui):
        place = {"pos": (10, 10), "size": (width, 100), "padding": 0}
        if holder == "grid_view":
            with ui.grid_view(30, 3, 40, **place) as view:
                for index in view:
                    ui.panel(key=index, style=FRAMED, size=("grow", 30))
            return
        with getattr(ui, holder)(**place), ui.row(size=("grow", 200), gap=7, align_items="start"):
            for index in range(3):
                ui.panel(key=index, style=FRAMED, size=("grow", 30))

    width, ui = 300, zui.UI()
    ui.scale = scale
    driver = Driver(build, ui=ui)
    for width in range(300, 312):
        driver.frame()
        assert borders_across(driver, driver.find(2)) == 6, width
        driver.check_cache()
