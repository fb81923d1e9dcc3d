"""Which tables apply to a widget, and how states blend."""

import pygame
import pytest

from zui.theme import BUILT_IN, ICONS, ThemeError

RED, GREEN, BLUE = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255)


def middle(style):
    return tuple(style.skin.image(41, 41, 1).get_at((20, 20)))


def test_equal_arguments_give_the_same_style(sheet):
    assert sheet.style("button", "primary", ("hover",)) is sheet.style(
        "button", "primary", ("hover",)
    )
    assert sheet.style("label", {"text": [1, 2, 3]}) is sheet.style("label", {"text": [1, 2, 3]})
    assert sheet.style("slider").part("handle") is sheet.style("slider").part("handle")


def test_a_mapping_that_was_edited_gives_a_new_style(sheet):
    own = {"text": "red"}
    sheet.style("label", own)
    own["text"] = pygame.Color("blue")
    assert sheet.style("label", own).color == BLUE


def test_named_styles_combine(sheet):
    pen = sheet.style("label", "Title  muted").pen
    assert pen.size == sheet.metric("font_title")
    assert pen.color == sheet.color("muted")


def test_a_general_style_serves_every_role(sheet_of):
    sheet = sheet_of({"styles": {"loud": {"text": "red"}}})
    assert sheet.style("label", "loud").color == sheet.style("button", "loud").color == RED


@pytest.mark.parametrize(
    ("variant", "said"),
    [
        ("primray", "Did you mean 'primary'"),
        ({"fil": "red"}, "Did you mean 'fill'"),
        ({"font_size": float("nan")}, "font_size"),
        ({"like": "buton"}, "Did you mean 'button'"),
        (3, "style= takes"),
    ],
)
def test_a_bad_style_says_how_to_fix_it(sheet, variant, said):
    with pytest.raises(ThemeError, match=said):
        sheet.style("button", variant)


def test_later_states_win_and_nested_ones_win_over_both(sheet):
    look = {
        "text": "white",
        "selected": {"text": "red", "hover": {"text": "blue"}},
        "hover": {"text": "green"},
        "wet": {"text": "black"},
    }

    def color(*state):
        return sheet.style("tile", None, state, look).color

    assert [color("selected"), color("hover"), color("selected", "hover")] == [RED, GREEN, BLUE]
    assert color("hover", "wet") == (0, 0, 0, 255)


def test_a_look_inherits_a_role_and_a_theme_overrides_it(sheet, sheet_of):
    look = {"like": "button", "text": "red", "badge": {"width": "gap * 2"}}
    style = sheet.style("slot", None, (), look)
    assert style.skin is sheet.style("button").skin
    assert (style.color, style.part("badge").color, style.part("badge").width) == (RED, RED, 16)
    assert sheet.style("slot", "primary", (), look).skin is sheet.style("button", "primary").skin
    themed = sheet_of({"custom": {"slot": {"text": "blue"}}})
    assert themed.style("slot", None, (), look).color == BLUE


@pytest.mark.parametrize("theme", BUILT_IN)
def test_a_button_with_its_own_fill_still_answers_the_pointer(sheet_of, theme):
    sheet = sheet_of(theme)
    states = [(), ("hover",), ("hover", "pressed")]
    colors = [middle(sheet.style("button", {"fill": "#209020"}, state)) for state in states]
    assert len(set(colors)) == 3
    assert all(green > red + 40 for red, green, _, _ in colors)


def test_a_subtree_theme_leaves_the_rest_alone(sheet):
    inner = sheet.derive({"palette": {"text": "red"}})
    assert inner is sheet.derive({"palette": {"text": "red"}})
    assert inner.style("label").color == RED != sheet.style("label").color
    assert sheet.derive("flat").ease == 0 < sheet.ease


def test_disabled_dims_skin_pen_parts_and_icons(sheet):
    style = sheet.style("button", None, ("disabled",))
    assert style.opacity == style.pen.opacity == style.part("any").opacity == 0.45
    assert middle(style)[3] == pytest.approx(0.45 * 255, abs=2)
    assert style.icon("dot", 16).get_at((8, 8)).a == pytest.approx(0.45 * 255, abs=2)


def test_blending_crosses_skins_and_parts_and_keeps_the_pen(sheet):
    look = {"fill": "red", "hover": {"fill": "blue"}, "knob": {"hover": {"fill": "green"}}}
    idle, hover = (sheet.style("tile", None, state, look) for state in ((), ("hover",)))
    quarter = idle.blend(hover, 0.25)
    assert quarter is idle.blend(hover, 0.25)
    assert middle(quarter) == (191, 0, 64, 255)
    assert middle(quarter.part("knob")) == (0, 64, 0, 64)
    assert quarter.pen is idle.pen
    assert (idle.blend(hover, 0), idle.blend(hover, 1)) == (idle, hover)


def test_blending_styles_that_look_alike_gives_an_end(sheet):
    idle, hover = sheet.style("label"), sheet.style("label", None, ("hover",))
    assert idle.blend(hover, 0.5) in (idle, hover)
    off, on = sheet.style("checkbox"), sheet.style("checkbox", None, ("checked",))
    assert off.blend(on, 0.5) not in (off, on)


@pytest.mark.parametrize("theme", ["dark", "pixel"])
def test_icons_are_distinct_and_premultiplied(sheet_of, theme):
    style = sheet_of(theme).style("label", {"text": "red"})
    pictures = {pygame.image.tobytes(style.icon(name, 24), "RGBA") for name in ICONS}
    assert len(pictures) == len(ICONS)
    for pixels in pictures:
        assert pixels[0::4] == pixels[3::4]
        assert (set(pixels) == {0, 255}) == (theme == "pixel")
    assert style.icon("check", 0).size == (0, 0)
    with pytest.raises(ValueError, match="Did you mean 'check'"):
        style.icon("chek", 16)


def test_caches_stay_within_their_budgets(sheet):
    sheet.pictures.budget, sheet.styles.budget = 200_000, 50_000
    for step in range(300):
        sheet.style("button", {"fill": (step % 256, 0, step // 2)}).skin.image(100 + step, 30, 1)
    assert (
        sum(len(p.get_buffer().raw) for p in sheet.pictures.values() if type(p) is pygame.Surface)
        <= 200_000
    )
    assert len(sheet.styles) <= 25


@pytest.mark.parametrize("kind", [list, pygame.Color, pygame.Vector3, bytearray])
def test_a_colour_that_changes_in_place_shows_as_it_is_now(sheet, sheet_of, kind):
    color = kind((255, 0, 0))
    own = {"hover": {"text": color}}
    themed = sheet_of({"palette": {"text": color}})
    sheet.style("label", own)
    color[0], color[2] = 0, 255
    assert sheet.style("label", own, ("hover",)).color == BLUE
    assert themed.derive({}).color("text") == RED  # a theme never changes
    # What was cached for the first colour has not changed with it.
    assert sheet.style("label", {"hover": {"text": kind((255, 0, 0))}}, ("hover",)).color == RED


@pytest.mark.parametrize("table", ["default", "label", "metrics"])
def test_titles_follow_the_size_of_body_text(sheet_of, table):
    sheet = sheet_of({table: {"font_size": 30}})
    sizes = [sheet.style("label", name).pen.size for name in ("small", None, "heading", "title")]
    assert sizes == pytest.approx([30 * 0.87, 30, 30 * 1.2, 30 * 1.87])


def test_like_works_in_named_styles(sheet_of):
    styles = {"banner": {"like": "label title", "italic": True}}
    sheet = sheet_of({"label": {"styles": styles}, "styles": {"cta": {"like": "button primary"}}})
    pen = sheet.style("label", "muted banner").pen
    assert (pen.size, pen.italic, pen.color) == (
        sheet.metric("font_title"),
        True,
        sheet.color("muted"),
    )
    assert sheet.style("label", "cta").skin is sheet.style("button", "primary").skin
    with pytest.raises(ThemeError, match="back to itself"):
        sheet_of({"styles": {"loop": {"like": "label loop"}}})


def test_named_fonts_serve_roles_styles_and_markup(sheet_of):
    base = sheet_of({"fonts": {"Runes": "pixel"}}).theme
    sheet = sheet_of({"extends": base, "button": {"font": "runes"}})
    pixel = sheet.style("label", {"font": "pixel"}).pen.fonts
    assert (
        sheet.style("button").pen.fonts
        == sheet.style("label", {"font": "runes"}).pen.fonts
        == pixel
    )
    assert sheet.style("label").pen.named_fonts == (("runes", pixel),)
