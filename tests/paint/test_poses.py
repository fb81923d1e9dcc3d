"""Offset, rotation, zoom, pivot and modulate change what is drawn and hit, and never the layout."""

import math

import pygame
import pytest

import zui
from zui.testing import Driver, Monkey, events

RED, BLUE, BLACK = (255, 0, 0, 255), (0, 0, 255, 255), (0, 0, 0, 255)
FLAT = {"radius": 0, "border_width": 0, "shadow_size": 0, "padding": 0}


def stage(build=None, **options):
    return Driver(build, size=(400, 300), background=lambda on: on.fill("black"), **options)


def flag(driver, parent=None, **options):
    """An 80 by 40 box whose middle is at (200, 150): red on the left and blue on the right."""
    row = (parent or driver.ui.root).add(zui.Row(pos=(160, 130), gap=0, **options))
    for color in ("#ff0000", "#0000ff"):
        row.add(zui.Panel(size=40, style=FLAT | {"fill": color, "gradient": color}))
    driver.frame(2)
    return row


def inked(driver, color):
    mask = pygame.mask.from_threshold(driver.screen, color, (60, 60, 60))
    parts = mask.get_bounding_rects()
    return parts[0].unionall(parts) if parts else None


def pixels(driver):
    return pygame.image.tobytes(driver.screen, "RGB")


@pytest.mark.parametrize("inside", [None, zui.Panel, zui.Scroll])
@pytest.mark.parametrize(
    ("pose", "red", "blue"),
    [
        ({"offset": (7, -9)}, (167, 121, 40, 40), (207, 121, 40, 40)),
        ({"rotation": 90}, (180, 150, 40, 40), (180, 110, 40, 40)),
        ({"zoom": 2}, (120, 110, 80, 80), (200, 110, 80, 80)),
        ({"zoom": (-1, 1)}, (200, 130, 40, 40), (160, 130, 40, 40)),
        ({"zoom": 0.5, "pivot": "topleft"}, (160, 130, 20, 20), (180, 130, 20, 20)),
        ({"rotation": 180, "pivot": (1, 1)}, (280, 170, 40, 40), (240, 170, 40, 40)),
    ],
)
def test_it_is_drawn_and_hit_in_its_pose_and_laid_out_without(pose, red, blue, inside):
    driver = stage()
    style = FLAT | {"fill": "#000000", "gradient": "#000000"}
    row = flag(
        driver, inside and driver.ui.root.add(inside(pos=(0, 0), size=(400, 300), style=style))
    )
    row.configure(pose)
    driver.frame(2)
    assert row.rect == (160, 130, 80, 40)
    for child, color, expected in zip(row.children, (RED, BLUE), (red, blue), strict=True):
        assert inked(driver, color) == child.drawn_rect == expected
        driver.hover(pygame.Rect(expected).center)
        assert driver.ui.hovered is child
    assert not driver.ui.needs_redraw
    driver.check_cache()


@pytest.mark.parametrize("rotation", [7, 30, 45, 100, 200, -33.3])
def test_every_turned_pixel_is_hit_where_it_shows(rotation):
    driver = stage()
    row = flag(driver, rotation=rotation, zoom=1.5)
    across, up = math.cos(math.radians(rotation)), math.sin(math.radians(rotation))
    centroid = pygame.mask.from_threshold(driver.screen, BLUE, (128, 128, 128)).centroid()
    assert math.dist(centroid, (199 + 30 * across, 149 - 30 * up)) < 1.5
    for point in ((x, y) for x in range(130, 270, 9) for y in range(80, 220, 9)):
        around = driver.screen.subsurface(point[0] - 2, point[1] - 2, 5, 5)
        expected = {RED: row.children[0], BLUE: row.children[1], BLACK: None}
        if (color := (*pygame.transform.average_color(around)[:3], 255)) in expected:
            driver.send([events.motion(point)])
            assert driver.ui.hovered is expected[color], point


def test_modulate_multiplies_the_children_too():
    driver = stage()
    row = flag(driver, modulate=(128, 255, 64))
    assert driver.screen.get_at((170, 150))[:3] == pytest.approx((128, 0, 0), abs=1)
    assert driver.screen.get_at((230, 150))[:3] == pytest.approx((0, 0, 64), abs=1)
    row.modulate = "#ffffff80"
    driver.frame()
    assert driver.screen.get_at((170, 150))[:3] == pytest.approx((128, 0, 0), abs=1)


def test_a_parent_clips_what_is_drawn_and_hit():
    driver = stage()
    panel = driver.ui.root.add(zui.Panel(pos=(0, 0), size=(400, 175), padding=0))
    row = flag(driver, panel, rotation=90)
    assert inked(driver, RED) == (180, 150, 40, 25)
    driver.hover((200, 185))
    assert not row.holds(driver.ui.hovered)


def test_text_is_sharp_again_at_rest():
    zoomed, scaled = stage(), stage()
    label = zoomed.ui.root.add(zui.Label("Sharp", pos=(20, 20), pivot="topleft"))
    for step in range(11):
        label.zoom = 1 + step / 10
        zoomed.frame()
    assert zoomed.ui.needs_redraw or pixels(zoomed) == pixels(scaled)
    zoomed.frame()
    scaled.ui.root.add(zui.Label("Sharp", pos=(20, 20), scale=2))
    scaled.frame()
    assert pixels(zoomed) == pixels(scaled)
    assert not zoomed.ui.needs_redraw


@pytest.mark.parametrize(("theme", "pose"), [("dark", {"zoom": 3}), ("pixel", {"rotation": 25})])
def test_pixel_art_gains_no_colours(theme, pose):
    driver = stage(ui=zui.UI(theme=theme))
    driver.ui.sprites["checks"] = pygame.image.frombytes(
        bytes([*RED, *BLUE] * 8 + [*BLUE, *RED] * 8) * 8, (16, 16), "RGBA"
    )
    driver.ui.root.add(zui.Image("checks", pos=(100, 100), **pose))
    driver.frame(2)
    shown = {tuple(driver.screen.get_at((x, y))) for x in range(70, 150) for y in range(70, 150)}
    assert shown == {RED, BLUE, BLACK}


def test_a_picture_in_motion_is_not_painted_again():
    driver = stage()
    card = driver.ui.root.add(zui.Panel(pos=(100, 60), size=(120, 170)))
    card.add(zui.Label("Strike"))
    driver.frame()
    for step in range(1, 9):
        card.configure({"rotation": step * 3, "zoom": 1 + step / 80, "scale": 1 + step / 70})
        driver.frame()
        assert driver.ui.runtime.renderer.painted == 0
    driver.check_cache()
    driver.frame()
    driver.ui.update(1 / 60)
    assert driver.ui.draw(driver.screen) == []


def test_a_theme_poses_a_state_and_the_pointer_keeps_hold():
    style = {"hover": {"offset": [0, -20], "zoom": 1.5}}
    driver = stage()
    button = driver.ui.root.add(zui.Button("Play", pos=(100, 100), size=(80, 20), style=style))
    driver.frame()
    driver.hover((140, 118))
    widths = []
    for _ in range(20):
        driver.frame()
        widths.append(button.drawn_rect.w)
        assert button.hovered
    assert widths == sorted(widths)
    assert 80 < widths[0] < 120
    assert button.drawn_rect == (80, 75, 120, 30)
    assert not driver.ui.needs_redraw
    driver.hover((5, 5))
    driver.wait(0.5)
    assert button.drawn_rect == button.rect


def test_directions_and_tooltips_follow_what_is_drawn():
    driver = stage()
    first = driver.ui.root.add(zui.Button("A", pos=(100, 100), autofocus=True))
    second = driver.ui.root.add(zui.Button("B", pos=(200, 100), offset=(-180, 0), tooltip="Tip"))
    driver.frame()
    driver.key("tab")
    driver.ui.focus(first)
    driver.key("left")
    assert second.focused
    driver.wait(1)
    assert driver.find("Tip").parent.rect.centerx == pytest.approx(second.drawn_rect.centerx, abs=1)


def test_a_turned_slider_follows_the_pointer_along_its_track():
    driver = stage()
    slider = driver.ui.root.add(zui.Slider(value=50, minimum=0, maximum=100, pos=(100, 140)))
    slider.rotation = 90
    driver.frame()
    driver.drag(slider, by=(0, -140))
    assert slider.value == 100


def test_what_a_dragged_widget_holds_keeps_its_pose():
    driver = stage()
    card = driver.ui.root.add(zui.Column(pos=(0, 0), size=(400, 300), payload="card"))
    flag(driver, card, rotation=90)
    driver.play(
        events.mouse((200, 150), True), events.motion((260, 150)), events.motion((300, 150))
    )
    above, below = driver.screen.get_at((300, 120)), driver.screen.get_at((300, 180))
    assert above.b > 100 > above.r
    assert below.r > 100 > below.b


def test_a_zoom_of_nothing_draws_and_hits_nothing():
    driver = stage()
    flag(driver, zoom=0)
    driver.click((200, 150))
    assert set(pixels(driver)) == {0}
    assert driver.ui.hovered is None
    assert not driver.ui.needs_redraw


@pytest.mark.parametrize(
    "options",
    [
        {"offset": (math.nan, 0)},
        {"rotation": math.inf},
        {"zoom": math.nan},
        {"zoom": (1, 65)},
        {"pivot": "middle"},
        {"modulate": "no such colour"},
        {"stagger": -1},
    ],
)
def test_a_bad_value_is_refused_by_name(options):
    with pytest.raises(ValueError, match=f"Button cannot take {next(iter(options))}="):
        zui.Button("OK", **options)


def test_a_picture_past_the_limit_is_refused_and_the_next_frame_works():
    driver = stage()
    row = flag(driver)
    before = pixels(driver)
    row.configure({"size": 3000, "zoom": 60})
    with pytest.raises(ValueError, match="8,192"):
        driver.frame()
    row.configure({"size": "fit", "zoom": 1})
    driver.frame(2)
    assert pixels(driver) == before


@pytest.mark.filterwarnings("ignore:No font has")
@pytest.mark.parametrize("seed", range(3))
def test_the_monkey_works_controls_that_keep_moving(seed):
    values = {}

    def build(ui):
        sway = math.sin(ui.time * 3)
        pose = {"rotation": 25 * sway, "zoom": 1 + sway / 5, "offset": (9 * sway, 4)}
        with ui.window("All", pos=(40, 20), size=(300, 260), rotation=-8), ui.scroll(stagger=0.05):
            ui.button("Press", tooltip="A tip", payload="thing", **pose)
            for call, *arguments in (
                (ui.checkbox, True),
                (ui.switch, True),
                (ui.slider, 3, 0, 10),
                (ui.dropdown, 1, [1, 2, 3]),
                (ui.stepper, 1, [1, 2, 3]),
                (ui.radio, 1, [1, 2]),
                (ui.text_input, "text"),
                (ui.number_input, 4),
            ):
                name = call.__name__
                values[name] = call(name, values.get(name, arguments[0]), *arguments[1:], **pose)

    driver = stage(build)
    Monkey(driver, seed=seed).play(120)
    driver.check_cache()
