"""What skins promise to the renderer."""

import numpy as np
import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pygame import Rect, Surface

import zui
from zui.base.rects import shrunk
from zui.theme import BUILT_IN
from zui.theme.shapes import draw_box

COLORS = st.sampled_from(["none", "red", "#20a0ff", "#ffffff60"])
LENGTHS = st.integers(0, 12) | st.lists(st.integers(0, 14), min_size=4, max_size=4)
BOXES = st.fixed_dictionaries(
    {"fill": COLORS, "radius": LENGTHS | st.just(60)},
    optional={
        **dict.fromkeys(["gradient", "border", "rim", "highlight", "lowlight", "shadow"], COLORS),
        "gradient_direction": st.just("right"),
        "border_width": LENGTHS,
        "shadow_size": st.integers(0, 9),
        "shadow_offset": st.lists(st.integers(-6, 6), min_size=2, max_size=2),
        "inset": st.integers(0, 3),
        "opacity": st.just(0.5),
    },
)
ROLES = st.sampled_from(["window", "button", "panel", "caption", "popup", "focus", "backdrop"])
SIZES = st.tuples(st.integers(0, 200), st.integers(0, 120))
SCALES = st.sampled_from([0.5, 1, 1.25, 1.5, 2, 3])
CLIPS = st.builds(Rect, *[st.integers(0, 90)] * 4)


def pixels(surface):
    data = pygame.image.tobytes(surface, "RGBA") if surface.width and surface.height else b""
    return np.frombuffer(data, np.uint8).reshape(surface.height, surface.width, 4)


def check_promises(skin, size, scale, clip):
    left, top, right, bottom = skin.margin(scale)
    image = skin.image(*size, scale)
    assert image.size == (left + size[0] + right, top + size[1] + bottom)
    assert (pixels(image)[..., :3].max(axis=2, initial=0) <= pixels(image)[..., 3]).all()

    drawn, expected = Surface((260, 180), pygame.SRCALPHA), Surface((260, 180), pygame.SRCALPHA)
    drawn.set_clip(clip)
    expected.set_clip(clip)
    skin.draw(drawn, Rect((7, 5), size), scale)
    expected.blit(image, (7 - left, 5 - top), None, pygame.BLEND_RGBA_ADD)
    assert (pixels(drawn) == pixels(expected)).all()

    if area := skin.solid_band(*size, scale):
        assert (pixels(image.subsurface(area.move(left, top)))[..., 3] == 255).all()
    if plain := skin.plain(*size, scale):
        assert (pixels(image.subsurface(plain[0].move(left, top))) == plain[1]).all()


@settings(max_examples=200)
@given(st.sampled_from(["dark", "pixel"]), BOXES, SIZES, SCALES, CLIPS)
def test_any_box_keeps_its_promises(sheet_of, theme, look, size, scale, clip):
    if skin := sheet_of(theme).style("tile", look).skin:
        check_promises(skin, size, scale, clip)


@settings(max_examples=150)
@given(st.sampled_from(BUILT_IN), ROLES, st.sampled_from([0, 0.25]), SIZES, SCALES, CLIPS)
def test_built_in_skins_keep_their_promises(sheet_of, theme, role, t, size, scale, clip):
    sheet = sheet_of(theme)
    style = sheet.style(role).blend(sheet.style(role, None, ("hover",)), t)
    check_promises(style.skin, size, scale, clip)


@settings(max_examples=150)
@given(BOXES, SIZES, SCALES)
def test_a_sliced_box_matches_one_drawn_whole(sheet_of, look, size, scale):
    skin = sheet_of().style("tile", {**look, "inset": 0}).skin
    if skin and all(size):
        whole = draw_box(size, skin._paint, skin._fit(Rect((0, 0), size), scale)[1].outline, True)
        assert (pixels(skin.image(*size, scale)) == pixels(whole)).all()


def test_corners_are_smooth_and_scale_with_the_ui(sheet):
    skin = sheet.style("tile", {"fill": "white", "radius": 10}).skin
    for scale in (1, 2.5):
        alpha = pixels(skin.image(100, 80, scale))[..., 3]
        cut_away = (255 - alpha.astype(int)).sum() / 255
        assert cut_away == pytest.approx((4 - np.pi) * (10 * scale) ** 2, rel=0.06)
        assert len(np.unique(alpha)) > 6


def test_a_border_on_one_side_leaves_the_far_corners_clean(sheet):
    look = {"border": "red", "border_width": [0, 0, 0, 3], "radius": 8}
    image = pixels(sheet.style("tile", look).skin.image(60, 30, 1))
    assert not image[:20].any()
    assert (image[27:, 10:50] == (255, 0, 0, 255)).all()


def test_a_window_reports_nearly_all_of_itself_as_plain(sheet_of):
    for theme, band in (("dark", 10), ("flat", 0)):
        sheet = sheet_of(theme)
        skin = sheet.style("window").skin
        assert skin.solid_band(400, 300, 1) == (0, band, 400, 300 - 2 * band)
        area, color = skin.plain(400, 300, 1)
        assert area.contains(1, 10, 398, 280)
        assert color == sheet.color("surface")
        assert max(skin.margin(1)) <= band


def test_a_gradient_runs_from_end_to_end(sheet):
    look = {"fill": "red", "gradient": "blue"}
    down = sheet.style("tile", look).skin.image(50, 301, 1)
    right = sheet.style("tile", {**look, "gradient_direction": "right"}).skin.image(301, 50, 1)
    for step, color in ((0, (255, 0, 0, 255)), (150, (128, 0, 128, 255)), (300, (0, 0, 255, 255))):
        assert down.get_at((9, step)) == right.get_at((step, 9)) == color


@pytest.mark.parametrize("scale", [1, 2, 3])
def test_pixel_skins_are_made_of_whole_dots(sheet_of, scale):
    dot = 2 * scale
    for role in ("button", "window", "panel"):
        art = pixels(sheet_of("pixel").style(role).skin.image(30 * dot, 17 * dot, scale))
        assert (art == art[::dot, ::dot].repeat(dot, 0).repeat(dot, 1)).all()


@pytest.fixture
def frame():
    """A red frame 2 wide, round a middle that is green on the left and blue on the right."""
    picture = Surface((8, 8))
    picture.fill("red")
    picture.fill("green", (2, 2, 2, 4))
    picture.fill("blue", (4, 2, 2, 4))
    return picture


def row(style, width, scale=1):
    image = style.skin.image(width, 30, scale)
    names = {(255, 0, 0, 255): "r", (0, 255, 0, 255): "g", (0, 0, 255, 255): "b"}
    return "".join(names.get(tuple(image.get_at((x, 15))), "?") for x in range(image.width))


@pytest.mark.parametrize(
    ("options", "scale", "expected"),
    [
        ({}, 1, "rrgggggbbbbbrr"),
        ({"tile": True}, 1, "rrggbbggbbggrr"),
        ({"tile": True}, 2, "rrrrggggbbrrrr"),
        ({"tile": True, "image_scale": 0.5}, 2, "rrggbbggbbggrr"),
        ({"overhang": 2}, 1, "rrgggggggbbbbbbbrr"),
    ],
)
@pytest.mark.parametrize("theme", ["dark", "fantasy"])
def test_nine_slices(sheet_of, frame, theme, options, scale, expected):
    table = {"image": frame, "slice": 2, "smooth": False, **options}
    assert row(sheet_of(theme).style("button", table), 14, scale) == expected
    assert row(sheet_of({"extends": theme, "window": table}).style("window"), 14, scale) == expected


def test_a_state_picture_is_cut_like_the_one_it_replaces(sheet_of, frame):
    hover = {"image": pygame.transform.flip(frame, True, False), "tint": "none"}
    sheet = sheet_of({"button": {"image": frame, "slice": 2, "tile": True, "hover": hover}})
    assert row(sheet.style("button", None, ("hover",)), 12) == "rrbbggbbggrr"


def test_a_picture_with_a_middle_of_one_colour_says_so(sheet, frame):
    assert sheet.style("tile", {"image": frame, "slice": 2}).skin.plain(50, 40, 1) is None
    even = frame.copy()
    even.fill("blue", (2, 2, 4, 4))
    skin = sheet.style("tile", {"image": even, "slice": 2}).skin
    assert skin.plain(50, 40, 2) == ((4, 4, 42, 32), (0, 0, 255, 255))


def test_a_fill_dyes_a_picture(sheet_of):
    image = sheet_of("fantasy").style("button", {"fill": "#3060c0"}).skin.image(120, 34, 1)
    average = pygame.transform.average_color(image, shrunk(image.get_rect(), (7, 7, 7, 7)))
    assert average == pytest.approx((0x30, 0x60, 0xC0, 255), abs=5)


def test_a_picture_keeps_its_transparency(sheet, save):
    picture = Surface((9, 9), pygame.SRCALPHA)
    picture.fill((200, 100, 0, 128))
    skin = sheet.style("tile", {"image": save(picture, "glass.png"), "tile": True}).skin
    assert tuple(skin.image(50, 50, 1).get_at((25, 25))) == pytest.approx((100, 50, 0, 128), abs=1)
    assert skin.solid_band(50, 50, 1) is None


@pytest.mark.parametrize("size", [(700, 500), (250, 250), (900, 90), (193, 385)])
@pytest.mark.parametrize("scale", [1, 1.5])
@pytest.mark.parametrize("theme", ["dark", "pixel"])
def test_a_large_panel_in_a_window_looks_like_its_whole_skin(theme, scale, size):
    ui, screen = zui.UI(theme=theme), pygame.Surface((1500, 900))
    ui.scale = scale
    with ui.frame(0), ui.panel(size="grow", style={"fill": "teal", "border_width": 0}):
        panel = ui.panel(pos=(10, 10), size=size, style="card")
    ui.draw(screen)
    box = pygame.Rect([int(length * scale + 0.5) for length in panel.rect])
    expected = pygame.Surface(box.size)
    expected.fill("teal")
    whole = panel.appearance.skin.image(box.w, box.h, scale)
    expected.blit(whole, special_flags=pygame.BLEND_PREMULTIPLIED)
    drawn = screen.subsurface(box)
    assert pygame.image.tobytes(drawn, "RGB") == pygame.image.tobytes(expected, "RGB")
