"""Controls draw a theme's art at its own size, and put text where the designer says."""

import pygame
import pytest
from pygame import Rect, Surface

import zui
from zui.testing import Driver

RED, GREEN, BLUE, PINK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 0, 255)


def solid(color, size):
    picture = Surface(size)
    picture.fill(color)
    return picture


def area(driver, color, within=1):
    """Return the rectangle round all the pixels of a colour, or None."""
    mask = pygame.mask.from_threshold(driver.screen, color, (within,) * 3)
    rects = mask.get_bounding_rects()
    return rects[0].unionall(rects) if rects else None


def count(driver, color):
    return pygame.mask.from_threshold(driver.screen, color, (1, 1, 1)).count()


def shown(build, **theme):
    driver = Driver(build, theme=theme)
    driver.wait(0.5)
    return driver


def window(ui):
    with ui.window("Title", key="window", closable=True, pos=(10, 10), size=(300, 200)):
        ui.label("Body")


@pytest.mark.parametrize("caption", [{}, {"fill": "blue"}])
def test_title_close_box_and_contents_lie_inside_a_thick_frame(caption):
    frame = solid(RED, (90, 90))
    frame.fill("black", (30, 30, 30, 30))
    driver = shown(window, window={"image": frame, "slice": 30}, caption=caption)
    assert count(driver, RED) == 300 * 200 - 240 * 140
    (box,) = (node for node in driver.find("window").walk() if isinstance(node, zui.CloseBox))
    assert Rect(40, 40, 240, 140).contains(box.rect)
    assert driver.find("Body").rect.top >= box.rect.bottom
    driver.drag((150, 55), by=(50, 0))
    assert driver.find("window").rect.left == 60


def test_a_title_bar_does_not_square_off_round_corners():
    bare = shown(lambda ui: ui.window(pos=(10, 10), size=(300, 200)), window={"radius": 40})
    titled = shown(window, window={"radius": 40})
    assert all(bare.screen.get_at((i, i)) == titled.screen.get_at((i, i)) for i in range(10, 22))


def test_a_close_box_is_its_art():
    driver = shown(window, closebox={"image": solid(RED, (40, 44))})
    assert count(driver, RED) == 40 * 44
    assert driver.find("window").rect.contains(area(driver, RED))


@pytest.mark.parametrize("caption", ["", "Music"])
def test_no_tick_is_drawn_over_a_checked_picture(caption):
    box = {"image": solid(RED, (30, 22)), "checked": {"image": solid(GREEN, (30, 22))}}
    driver = Driver(theme={"checkbox": {"box": box}})
    driver.ui.root.add(zui.Checkbox(caption, key="it"))
    driver.frame()
    assert count(driver, RED) == 30 * 22
    driver.click("it")
    driver.wait(0.5)
    assert count(driver, GREEN) == 30 * 22


def test_a_tick_may_be_a_picture_over_the_box():
    art = {"box": {"image": solid(RED, (30, 30))}, "tick": {"image": solid(GREEN, (12, 10))}}
    driver = shown(lambda ui: ui.checkbox("Music", True), checkbox=art)
    assert (count(driver, GREEN), count(driver, RED)) == (120, 900 - 120)
    assert area(driver, GREEN).center == area(driver, RED).center


def test_handles_take_the_size_of_their_art():
    def build(ui):
        ui.slider("", 0.5)
        ui.switch("", True)

    switch = {
        "track": {"image": solid(BLUE, (70, 30))},
        "handle": {"image": solid(GREEN, (22, 22))},
    }
    driver = shown(build, slider={"handle": {"image": solid(RED, (14, 44))}}, switch=switch)
    assert [area(driver, each).size for each in (RED, GREEN, BLUE)] == [
        (14, 44),
        (22, 22),
        (70, 30),
    ]
    assert area(driver, BLUE).right - area(driver, GREEN).right == 4


def two_tone(size):
    picture = solid(GREEN, size)
    picture.fill(RED, (size[0] // 2, 0, *size))
    return picture


@pytest.mark.parametrize("track", [{}, {"image": solid(BLUE, (110, 20))}])
@pytest.mark.parametrize(("value", "green", "red"), [(0, 0, 0), (0.4, 40, 0), (0.75, 50, 25)])
def test_a_bars_art_is_cropped(track, value, green, red):
    theme = {**track, "bar": {"image": two_tone((100, 12))}}
    driver = shown(lambda ui: ui.progress(value, pos=(0, 0)), progress=theme)
    assert (count(driver, GREEN), count(driver, RED)) == (green * 12, red * 12)
    if track and value:
        assert (area(driver, BLUE), area(driver, GREEN).topleft) == ((0, 0, 110, 20), (5, 4))


def test_a_sliders_bar_is_cropped():
    bar = {"image": two_tone((160, 10))}
    driver = shown(lambda ui: ui.slider("", 0.4, pos=(0, 0)), slider={"bar": bar})
    assert (area(driver, GREEN).height, count(driver, RED)) == (10, 0)


def test_a_scroll_thumb_is_a_knob_unless_it_is_sliced():
    def build(ui):
        with ui.scroll(size=(200, 200), horizontal=True, key="area"):
            ui.panel(size=(400, 400))

    knob = shown(build, scroll={"thumb": {"image": solid(RED, (18, 26))}})
    mask = pygame.mask.from_threshold(knob.screen, RED, (1, 1, 1))
    assert sorted(rect.size for rect in mask.get_bounding_rects()) == [(18, 26), (26, 18)]
    sliced = shown(build, scroll={"thumb": {"image": solid(RED, (18, 26)), "slice": 4}})
    assert count(sliced, RED) > 2 * 18 * 70


def test_a_photo_is_smoothed_when_asked():
    def greens(**style):
        driver = shown(lambda ui: ui.image(two_tone((10, 10)), pos=(0, 0), size=90, style=style))
        return {driver.screen.get_at((x, 9)).g for x in range(90)}

    assert len(greens()) == 2 < len(greens(smooth=True))


INK = {"text": PINK, "text_outline": "none", "placeholder": {"text": PINK}}
TEXTS = {
    "button": lambda ui, **more: ui.button("HHH", **more),
    "progress": lambda ui, **more: ui.progress(0, "HHH", **more),
    "field": lambda ui, **more: ui.text_input("", "HHH", **more),
    "placeholder": lambda ui, **more: ui.text_input("", "", placeholder="HHH", **more),
    "area": lambda ui, **more: ui.text_area("", "HHH\nH", **more),
    "dropdown": lambda ui, **more: ui.dropdown("", "HHH", ["HHH"], **more),
}


@pytest.mark.parametrize("name", ["button", "progress", "field", "placeholder", "area"])
def test_text_align(name):
    def ink(**more):
        more = {"pos": (0, 0), "size": (300, 60), "style": INK, **more}
        return area(shown(lambda ui: TEXTS[name](ui, **more)), PINK, 120)

    assert 4 <= ink(text_align="left").left <= 18
    assert ink(text_align="center").centerx == pytest.approx(150, abs=8)
    assert 260 <= ink(text_align="right").right <= 296  # a text area keeps room for its bar
    assert ink(style=INK | {"text_align": "right"}) == ink(text_align="right")


@pytest.mark.parametrize("name", TEXTS)
@pytest.mark.parametrize("padding", [(150, 2, 4, 50), (4, 50, 150, 2)])
def test_text_lies_within_uneven_padding(name, padding):
    options = {"pos": (0, 0), "size": (240, 94), "padding": padding, "style": INK}
    ink = area(shown(lambda ui: TEXTS[name](ui, **options)), PINK, 120)
    assert Rect(padding[:2], (86, 42)).contains(ink)


def test_a_click_puts_the_caret_in_aligned_text():
    driver = Driver()
    field = zui.TextInput(value="abc", text_align="right", pos=(0, 0), size=(300, 34))
    driver.ui.root.add(field)
    driver.frame()
    driver.click((150, 17))
    driver.type("<")
    driver.click((296, 17))
    driver.type(">")
    assert field.value == "<abc>"


@pytest.mark.parametrize("call", ["button", "label", "window"])
def test_a_surface_is_no_caption(call):
    with pytest.raises(ValueError, match=r"ui\.image_button"):
        Driver(lambda ui: getattr(ui, call)(Surface((8, 8))))
