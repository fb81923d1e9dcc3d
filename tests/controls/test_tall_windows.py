"""Everything in a window can be reached, however short the screen."""

import pytest

from zui.testing import Driver


@pytest.fixture(params=["modal", "window"])
def tall(request, fired):
    """A window with more in it than the screen has room for."""

    def build(ui):
        with getattr(ui, request.param)("Options", autofocus=True):
            for number in range(20):
                ui.checkbox(f"Option {number}", False)
            if ui.button("OK"):
                fired.append("OK")

    driver = Driver(build, size=(480, 320))
    assert driver.find("OK").rect.top > 320
    return driver


SCROLLS = {
    "wheel": lambda driver, spot, way: driver.wheel(spot, -3 * way),
    "finger": lambda driver, spot, way: driver.swipe(spot, by=(0, -140 * way)),
    "pages": lambda driver, spot, way: driver.key("pagedown" if way > 0 else "pageup"),
    "stick": lambda driver, spot, way: driver.stick("righty", way, seconds=0.2),
}


@pytest.mark.parametrize("means", SCROLLS)
def test_a_window_taller_than_the_screen_scrolls_to_both_ends(tall, means):
    window = tall.find("Options")
    start = window.rect
    for way in (1, -1):
        for _ in range(5):
            SCROLLS[means](tall, (start.centerx, 160), way)
        assert window.rect.bottom == 320 if way > 0 else window.rect == start
        tall.check_cache()


def test_focus_stays_in_view_in_a_window_taller_than_the_screen(tall, fired):
    for _ in range(20):
        tall.pad("dpdown")
        assert tall.ui.root.rect.contains(tall.ui.focused.rect)
    tall.pad("a")
    assert fired == ["OK"]


def test_a_scrolled_window_returns_to_its_place_when_the_screen_grows(tall):
    tall.wheel((tall.find("Options").rect.centerx, 160), -9)
    tall.resize((800, 1000))
    assert tall.ui.root.rect.contains(tall.find("Options").rect)
