"""The built-in themes: legible, complete, and silent or not as they should be."""

import itertools

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from zui.theme import BUILT_IN, contrast

TOUCHES = [(), ("focus",), ("hover",), ("hover", "pressed")]
STATES = [own + touch for own in [(), ("selected",), ("checked",), ("open",)] for touch in TOUCHES]
TEXT_ROLES = {
    "label": [None, "title", "heading", "small", "muted", "accent", "danger", "success", "warning"],
    "button": [None, "primary", "danger", "ghost"],
    "panel": [None, "inset", "card"],
    "item": [None, "danger"],
    **{role: [None] for role in ("window", "caption", "log", "popup", "tooltip", "dropdown")},
    **{role: [None] for role in ("stepper", "tab", "section", "field", "header", "key")},
}


def least_contrast(style, ground):
    """Return the contrast of a style's text with the worst row of its skin behind that text."""
    surface = pygame.Surface((120, 40))
    surface.fill(ground)
    if style.skin:
        left, top, _, _ = style.skin.margin(1)
        surface.blit(style.skin.image(120, 40, 1), (-left, -top), None, pygame.BLEND_PREMULTIPLIED)
    rows = [pygame.transform.average_color(surface, (30, y, 60, 1)) for y in (14, 20, 26)]
    return min(contrast(style.color, row) for row in rows)


def test_contrast_is_the_wcag_ratio():
    white = (255, 255, 255, 255)
    assert contrast((0, 0, 0, 255), white) == pytest.approx(21)
    assert contrast(white, (0x76, 0x76, 0x76, 255)) == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("theme", BUILT_IN)
def test_all_text_is_legible_in_every_state(sheet_of, theme):
    sheet, least = sheet_of(theme), 7 if theme == "contrast" else 4.5
    faint = {
        (role, variant, state): round(ratio, 2)
        for role, variants in TEXT_ROLES.items()
        for variant, state in itertools.product(variants, STATES)
        if (ratio := least_contrast(sheet.style(role, variant, state), sheet.color("surface")))
        < least
    }
    assert not faint
    field = sheet.style("field")
    behind = field.skin.image(40, 40, 1).get_at((20, 20))
    assert contrast(field.part("placeholder").color, behind) >= least
    assert least_contrast(field.part("selection"), behind) >= least


@pytest.mark.parametrize("theme", BUILT_IN)
def test_palette_text_is_legible_on_palette_grounds(sheet_of, theme):
    color = sheet_of(theme).color
    inks = ["text", "muted", "accent", "accent_text", "danger", "success", "warning"]
    pairs = [*itertools.product(inks, ["background", "surface", "raised", "sunken"])]
    pairs += [("on_accent", "accent"), ("text", "selection")]
    ratios = {(ink, ground): contrast(color(ink), color(ground)) for ink, ground in pairs}
    assert not {pair: round(ratio, 2) for pair, ratio in ratios.items() if ratio < 4.5}


@given(st.sampled_from(BUILT_IN), st.tuples(*[st.integers(0, 255)] * 3))
def test_any_accent_keeps_text_legible(sheet_of, theme, accent):
    sheet = sheet_of({"extends": theme, "palette": {"accent": accent}})
    surface = sheet.color("surface")
    for role, variant in [("button", "primary"), ("button", "ghost"), ("label", "accent")]:
        for state in TOUCHES:
            assert least_contrast(sheet.style(role, variant, state), surface) >= 4.5, state
    assert least_contrast(sheet.style("item", None, ("selected", "hover")), surface) >= 4.5


@pytest.mark.parametrize("theme", BUILT_IN)
def test_one_accent_restyles_everything(sheet_of, theme):
    sheet = sheet_of({"extends": theme, "palette": {"accent": "#e020c0"}})
    for style in (
        sheet.style("button", "primary"),
        sheet.style("checkbox", None, ("checked",)).part("box"),
        sheet.style("switch", None, ("checked",)).part("track"),
        sheet.style("slider").part("bar"),
        sheet.style("progress").part("bar"),
    ):
        red, green, blue, _ = style.skin.image(40, 40, 1).get_at((20, 20))
        assert min(red, blue) > green + 50


@pytest.mark.parametrize("theme", BUILT_IN)
def test_states_show_and_move_nothing(sheet_of, theme):
    sheet = sheet_of(theme)
    for variant in TEXT_ROLES["button"]:
        states = [(), ("hover",), ("hover", "pressed"), ("disabled",)]
        styles = [sheet.style("button", variant, state) for state in states]
        assert len({(s.padding, s.gap, s.width, s.height, s.pen.size) for s in styles}) == 1
        looks = {s.skin and pygame.image.tobytes(s.skin.image(60, 30, 1), "RGBA") for s in styles}
        assert len(looks) == (3 if variant == "ghost" else 4)


@pytest.mark.parametrize("theme", BUILT_IN)
def test_the_focus_ring_stands_out_on_every_button(sheet_of, theme):
    sheet = sheet_of(theme)
    ring = sheet.style("focus").skin.image(60, 34, 1)
    assert ring.get_at((30, 17)).a == 0
    for variant in ("", "primary", "danger"):
        button = sheet.style("button", variant).skin.image(60, 34, 1)
        focused = button.copy()
        focused.blit(ring, (0, 0), None, pygame.BLEND_PREMULTIPLIED)
        assert max(contrast(focused.get_at((30, y)), button.get_at((30, y))) for y in range(5)) >= 3


def test_flat_is_square_opaque_and_still(sheet_of):
    sheet = sheet_of("flat")
    assert sheet.ease == 0
    for role in ("window", "popup", "tooltip", "panel", "button", "caption", "field", "progress"):
        skin = sheet.style(role).skin
        assert skin.margin(1) == (0, 0, 0, 0)
        assert skin.solid_band(90, 40, 1) == (0, 0, 90, 40)
    assert 0 < sheet.style("backdrop").skin.image(9, 9, 1).get_at((4, 4)).a < 255


@pytest.mark.parametrize("theme", BUILT_IN)
def test_only_the_game_themes_make_sound(sheet_of, theme):
    sheet = sheet_of(theme)
    for sound in ("hover", "confirm", "back"):
        pygame.mixer.stop()
        sheet.play(sound)
        played = pygame.mixer.Channel(0).get_sound()
        assert bool(played and any(played.get_raw())) == (theme in ("pixel", "fantasy"))


def test_sound_is_harmless_without_a_mixer_and_follows_a_new_one(sheet_of):
    sheet = sheet_of({"sounds": {"confirm": {"notes": [440, 880], "length": 0.2}}})
    sheet.play("confirm")
    pygame.mixer.quit()
    sheet.play("confirm")
    pygame.mixer.init(11025, channels=1)
    sheet.play("confirm")
    assert pygame.mixer.Channel(0).get_sound().get_length() == pytest.approx(0.4, abs=0.01)
    pygame.mixer.quit()


def test_a_sound_that_cannot_be_played_warns_once(sheet_of, save):
    save("not sound", "click.wav")
    sheet = sheet_of(save('sounds.confirm = "click.wav"'))
    with pytest.warns(UserWarning, match="click.wav") as caught:
        sheet.play("confirm")
        sheet.play("confirm")
    assert len(caught) == 1


def test_a_theme_takes_sounds_of_any_name(sheet_of):
    sheet = sheet_of({"sounds": {"Coin": {"notes": [988], "length": 0.3}}})
    pygame.mixer.stop()
    sheet.play("coin")
    assert pygame.Channel(0).get_sound().get_length() == pytest.approx(0.3, abs=0.01)
    with pytest.warns(UserWarning, match="'coinn'.*'coin'") as caught:
        sheet.play("coinn"), sheet.play("coinn")
    assert len(caught) == 1
