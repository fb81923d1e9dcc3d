"""A theme's own art shows as it was drawn."""

import contextlib

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import Surface

from zui.testing import Driver
from zui.theme import BUILT_IN, Theme, ThemeError

RED, GREEN, BLUE = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255)
GREY, CLEAR = (90, 90, 90, 255), (0, 0, 0, 0)
PRESSED = ("hover", "pressed")


def solid(color, size=(30, 30)):
    picture = Surface(size, pygame.SRCALPHA)
    picture.fill(color)
    return picture


def pixel(style, at=(20, 20)):
    return tuple(style.skin.image(40, 40, 1).get_at(at))


@pytest.fixture
def atlas():
    picture = solid(RED, (30, 10))
    picture.fill(GREEN, (10, 0, 10, 10))
    picture.fill(BLUE, (20, 0, 10, 10))
    return picture


@pytest.mark.parametrize("theme", BUILT_IN)
@pytest.mark.parametrize("inline", [False, True])
def test_a_picture_for_a_state_is_neither_tinted_nor_dimmed(sheet_of, theme, inline):
    art = {"hover": GREEN, "pressed": BLUE, "disabled": GREY}
    table = {"image": solid(RED)} | {state: {"image": solid(art[state])} for state in art}
    sheet = sheet_of({"extends": theme} | ({} if inline else {"button": table}))
    states = [(), ("hover",), PRESSED, ("disabled",)]
    shown = [pixel(sheet.style("button", table if inline else None, state)) for state in states]
    assert shown == [RED, GREEN, BLUE, GREY]


def test_a_state_without_a_picture_still_shows(sheet_of):
    sheet = sheet_of({"button": {"image": solid(GREY), "hover": {"image": solid(GREEN)}}})
    assert pixel(sheet.style("button", None, PRESSED)) not in (GREY, GREEN)
    assert pixel(sheet.style("button", None, ("disabled",)))[3] < 255
    other = {"image": solid(GREY)}
    assert pixel(sheet.style("button", other, ("hover",))) not in (GREY, GREEN)


def test_a_tint_that_comes_with_a_state_picture_applies(sheet):
    table = {"hover": {"image": solid(RED), "tint": "blue"}}
    assert pixel(sheet.style("button", table, ("hover",))) == BLUE


def test_a_checked_picture_stays_under_the_pointer(sheet_of):
    box = {"image": solid(RED), "hover": {"image": solid(BLUE)}, "checked": {"image": solid(GREEN)}}
    sheet = sheet_of({"checkbox": {"box": box}})
    for state in ((), ("hover",), ("focus",)):
        assert pixel(sheet.style("checkbox", None, ("checked", *state)).part("box")) == GREEN
    dimmed = pixel(sheet.style("checkbox", None, ("checked", "disabled")).part("box"))
    assert dimmed == pytest.approx((0, 115, 0, 115), abs=3)


def test_states_are_regions_of_one_atlas(sheet_of, save, atlas):
    save(atlas, "ui.png")
    text = """[button]
        image = "ui.png"
        region = [0, 0, 10, 10]
        hover.region = [10, 0, 10, 10]
        styles.sea.region = [20, 0, 10, 10]"""
    sheet = sheet_of(save(text))
    assert pixel(sheet.style("button"), (39, 20)) == RED
    assert pixel(sheet.style("button", None, ("hover",)), (0, 20)) == GREEN
    assert pixel(sheet.style("button", "sea")) == BLUE
    assert pixel(sheet.style("button", {"region": [10, 0, 10, 10]})) == GREEN
    assert pixel(sheet.style("button", {"image": solid(GREY, (4, 4))})) == GREY


def test_a_colour_key_is_see_through(sheet, atlas):
    style = sheet.style("button", {"image": atlas, "color_key": "red"})
    assert (pixel(style, (0, 20)), pixel(style)) == (CLEAR, GREEN)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("region = [25, 0, 10, 10]", r"button\.region.*outside.*ui\.png.*30 by 10"),
        ("hover.region = [0, 5, 10, 10]", r"button\.hover\.region.*outside.*ui\.png"),
        ("region = [0, 0, 10]", r"button\.region.*\[x, y, width, height\]"),
        ("region = [0, 0, 0, 5]", r"button\.region.*area"),
        ("region = [0, 0, 10, 10]\nslice = 5", r"button\.slice.*10 by 10"),
        ('hover.image = "plain.9.png"', r"plain\.9\.png has no black marks"),
        ('[cursors]\nhand = { image = "ui.png", hotpot = 1 }', r"cursors\.hand.*'hotspot'"),
    ],
)
def test_bad_art_names_the_file_and_the_cause(save, atlas, text, said):
    save(atlas, "ui.png"), save(atlas, "plain.9.png")
    with pytest.raises(ThemeError, match=r"game\.toml: .*" + said):
        Theme.load(save(f'[button]\nimage = "ui.png"\n{text}'))


def test_a_nine_patch_brings_its_slices_and_its_frame(sheet_of, save):
    patch = Surface((42, 42), pygame.SRCALPHA)
    patch.fill(RED, (1, 1, 40, 40))
    patch.fill(GREEN, (4, 6, 30, 30))
    for marks in ((4, 0, 30, 1), (0, 6, 1, 30), (16, 41, 9, 1), (41, 19, 1, 3)):
        patch.fill("black", marks)
    save(patch, "frame.9.png")
    style = sheet_of(save('extends = "fantasy"\npanel.image = "frame.9.png"')).style("panel")
    image = style.skin.image(100, 80, 1)
    assert pygame.mask.from_threshold(image, GREEN, (1, 1, 1)).get_bounding_rects() == [
        (3, 5, 90, 70)
    ]
    assert image.get_at((0, 0)) == image.get_at((99, 79)) == RED
    assert style.padding == (15, 18, 16, 19)


@given(st.integers(1, 5), st.integers(1, 5), st.randoms())
def test_any_nine_patch_is_refused_or_paints(sheet_of, tmp_path_factory, width, height, random):
    patch, path = Surface((width, height)), tmp_path_factory.getbasetemp() / "any.9.png"
    for index in range(width * height):
        patch.set_at(divmod(index, height), random.choice(["black", "red"]))
    pygame.image.save(patch, path)
    with contextlib.suppress(ThemeError):
        assert sheet_of({"panel": {"image": path}}).style("panel").skin.image(9, 9, 1).width == 9


def test_a_theme_follows_the_sprite_that_it_names():
    driver = Driver(theme={"button": {"image": "plank"}})
    driver.ui.sprites["plank"] = solid(RED)
    driver.build = lambda ui: ui.button("", pos=(0, 0), size=40)
    driver.frame()
    assert driver.screen.get_at((20, 20)) == RED
    driver.ui.sprites["plank"] = solid(BLUE)
    driver.wait(0.5)
    assert driver.screen.get_at((20, 20)) == BLUE


def test_a_missing_sprite_warns_with_the_nearest_name():
    driver = Driver(theme={"button": {"image": "plnak"}})
    driver.ui.sprites["plank"] = solid(RED)
    driver.build = lambda ui: ui.button("Go")
    with pytest.warns(UserWarning, match="'plnak'.*'plank'"):
        driver.frame()


@pytest.mark.parametrize(
    ("table", "padding"),
    [
        ({"slice": 30}, 30),
        ({"slice": 3}, 14),
        ({"slice": 15, "image_scale": 2, "overhang": 4}, 26),
        ({"slice": 30, "padding": 20}, 20),
        ({"slice": 30, "frame_width": 18}, 18),
        ({}, 20),  # the plain middle ends there
        ({"image": "none", "border_width": 25}, 25 + 8),
    ],
)
def test_padding_keeps_clear_of_the_frame(sheet_of, table, padding):
    frame = solid(RED, (90, 90))
    frame.fill(BLUE, (20, 20, 50, 50))
    sheet = sheet_of({"window": {"image": frame, **table}})
    assert sheet.style("window").padding == (padding,) * 4
    assert sheet.style("window", {"padding": 1}).padding == (1,) * 4


def test_a_part_takes_the_size_of_its_art_unless_it_is_given_one(sheet_of):
    handle = {
        "image": solid(RED, (10, 20)),
        "image_scale": 2,
        "hover": {"image": solid(BLUE, (12, 22))},
    }
    sheet = sheet_of({"slider": {"handle": handle}})
    hover = sheet.style("slider", None, ("hover",)).part("handle")
    assert (hover.width, hover.height, hover.skin.margin(1)) == (20, 40, (2, 2, 2, 2))
    sized = sheet.style("slider", {"handle": {"width": 7, "height": 9}}).part("handle")
    assert (sized.width, sized.height) == (7, 9)


def test_a_custom_widget_may_have_parts_named_like_properties(sheet):
    look = {"cursor": {"fill": "red"}, "region": {"fill": "blue"}}
    style = sheet.style("map", None, (), look)
    assert (pixel(style.part("cursor")), pixel(style.part("region"))) == (RED, BLUE)


def test_text_can_suit_a_large_picture(sheet):
    look = {"image": solid("wheat", (1500, 900)), "note": {"text": "opposite(behind)"}}
    assert sheet.style("card", None, (), look).part("note").color == (0, 0, 0, 255)


def test_a_panel_picture_is_not_dyed_by_the_inherited_styles(sheet_of):
    sheet = sheet_of({"panel": {"image": solid(GREEN)}})
    assert pixel(sheet.style("panel", "card")) == pixel(sheet.style("panel", "inset")) == GREEN
