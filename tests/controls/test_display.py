"""Windows, images, canvases, progress bars and motion."""

import pygame
import pytest

import zui
from zui.testing import DEVICES, Driver

RED = pygame.Color("red")


def red_area(surface):
    return pygame.mask.from_threshold(surface, RED, (1, 1, 1)).get_bounding_rects()


def red(size):
    surface = pygame.Surface(size)
    surface.fill(RED)
    return surface


def test_the_close_box_asks_for_one_frame_and_the_caller_decides(fired):
    def build(ui):
        with ui.window("W", closable=True, size=(200, 100)) as window:
            fired.append(window.close_requested)

    driver = Driver(build)
    driver.tap(next(node for node in driver.ui.root.walk() if isinstance(node, zui.CloseBox)))
    assert (sum(fired), driver.texts()) == (1, ["W"])


@pytest.mark.parametrize("place", [{"pos": (100, 100)}, {"align": "center"}, {}])
def test_the_grip_resizes_from_the_top_left_down_to_a_least_size(place):
    driver = Driver(lambda ui: ui.window("W", size=(200, 150), resizable=True, **place))
    window = driver.find("W")
    before = window.rect
    driver.drag((before.right - 5, before.bottom - 5), by=(60, 40))
    assert window.rect == (*before.topleft, 260, 190)
    driver.drag((before.right + 55, before.bottom + 35), by=(-900, -900))
    assert window.rect == (*before.topleft, 120, 72)


@pytest.mark.parametrize("device", DEVICES)
def test_a_popup_dims_the_screen_until_it_is_dismissed(driver, fired, device):
    driver.background = lambda surface: surface.fill("white")
    driver.ui.popup("Saved", callback=fired.append)
    driver.frame()
    assert driver.screen.get_at((5, 5)).r < 128
    driver.activate("OK", device)
    assert (len(fired), driver.ui.root.children) == (1, [])


@pytest.mark.parametrize(
    ("size", "area"),
    [
        (("fit", "fit"), (0, 0, 20, 10)),
        ((80, "fit"), (0, 0, 80, 40)),
        (("fit", 30), (0, 0, 60, 30)),
        ((40, 40), (0, 10, 40, 20)),
    ],
)
def test_an_image_keeps_its_shape(size, area):
    sprite = red((20, 10))
    assert red_area(Driver(lambda ui: ui.image(sprite, pos=(0, 0), size=size)).screen) == [area]


def test_a_disabled_button_dims_its_sprite_and_an_auto_sized_one_contains_it():
    options, ui = {}, zui.UI()
    ui.sprites["big"] = red((30, 70))
    driver = Driver(lambda ui: ui.button("Buy \x01", caption_ext="SPR,big,0", **options), ui=ui)
    (area,) = red_area(driver.screen)
    assert area.size == (30, 70) and driver.find("Buy").rect.contains(area)
    options["enabled"] = False
    driver.frame()
    assert driver.screen.get_at(area.center).r < 160


@pytest.mark.parametrize(
    "call", ["label", "button", "checkbox", "slider", "window", "switch", "section"]
)
def test_every_caption_takes_sprites(call):
    ui = zui.UI()
    ui.sprites["dot"] = red((9, 9))
    values = {"checkbox": [True], "slider": [1], "switch": [True]}.get(call, [])
    driver = Driver(lambda ui: getattr(ui, call)("A \x01", *values, caption_ext="SPR,dot"), ui=ui)
    assert [area.size for area in red_area(driver.screen)] == [(9, 9)]


@pytest.mark.parametrize(
    "text", ["\0", "a\tb", "\ud800", "\u200b", "x" * 1_000_000, "\n" * 5000], ids=len
)
def test_no_caption_makes_a_frame_raise(text):
    def build(ui):
        with ui.window(text, size=(300, 200)):
            ui.button(text)
            ui.label(text)

        with ui.panel(pos=(300, 0)):
            ui.label(text)

    Driver(build).check_cache()


def test_a_panel_may_grow_far_beyond_the_screen_and_back():
    height = [100]
    driver = Driver(
        lambda ui: ui.panel(align="midbottom", size=(200, height[0]), style={"fill": "red"})
    )
    for height[0] in (1_000_000, 100):
        driver.frame()
        assert red_area(driver.screen)[0].height == pytest.approx(min(height[0], 600), abs=2)
        driver.check_cache()


def test_a_canvas_shows_what_is_drawn_on_it_in_the_same_frame(driver):
    node = driver.ui.root.add(zui.Canvas((40, 30), pos=(10, 10)))
    kept = node.surface
    driver.frame()
    kept.fill(RED, (0, 0, 5, 6))
    driver.frame()
    assert red_area(driver.screen) == [(10, 10, 5, 6)]
    driver = Driver(lambda ui: ui.canvas((40, 30), pos=(10, 10), scale=2).fill(RED))
    assert red_area(driver.screen) == [(10, 10, 80, 60)]


@pytest.mark.parametrize(("fraction", "width"), [(0.25, 50), (1, 200), (7, 200), (-1, None)])
def test_a_progress_bar_fills_to_its_clamped_fraction(fraction, width):
    style = {"padding": 0, "bar": {"fill": "red"}}
    driver = Driver(lambda ui: ui.progress(fraction, size=(200, 20), style=style), theme="flat")
    assert [area.width for area in red_area(driver.screen)] == ([width] if width else [])


@pytest.mark.parametrize("transition", ["fade", "scale", "slide"])
def test_an_immediate_window_eases_in_and_out(transition):
    shown = [True]
    style = {"fill": "white"}
    driver = Driver(
        lambda ui: shown and ui.window(size=(200, 200), style=style, transition=transition)
    )

    def levels():
        found = []
        for _ in range(15):
            driver.frame()
            found.append(driver.screen.get_at((100, 120)).r)
        return found

    coming = levels()
    shown.clear()
    going = levels()
    assert coming == sorted(coming) and coming[0] < 128 and coming[-1] == 255
    assert going == sorted(going, reverse=True) and len(set(going)) > 5 and going[-1] < 30
    driver.ui.reduced_motion = True
    shown.append(True)
    assert set(levels()) == {255}


def test_animate_eases_to_each_new_target(fired):
    target = [0]
    driver = Driver(lambda ui: fired.append(ui.animate("x", target[0], 1, "linear")))
    target[0] = 60
    driver.frame(31)
    assert fired[-1] == pytest.approx(30) and driver.ui.needs_redraw
    target[0] = 0
    driver.frame(70)
    assert fired[-1] == 0 and max(fired) < 32


def test_a_snapshot_fails_with_a_diff_picture(tmp_path):
    caption = ["One"]
    driver = Driver(lambda ui: ui.button(caption[0]), size=(120, 80))
    driver.snapshot(tmp_path / "menu.png")
    driver.snapshot(tmp_path / "menu.png")
    caption[0] = "Two"
    driver.frame()
    with pytest.raises(AssertionError, match=r"menu\.diff\.png"):
        driver.snapshot(tmp_path / "menu.png")
    assert pygame.image.load(tmp_path / "menu.diff.png").size == (360, 80)
