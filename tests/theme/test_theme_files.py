"""Loading, extending and reloading theme files, and what is said about bad ones."""

import contextlib
import warnings
from pathlib import Path

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import zui_fonts
from zui.theme import BUILT_IN, Theme, ThemeError
from zui.theme.values import PROPERTIES, STATES

CLEAN = """extends = "light"
[palette]
accent = "#ff8800"
on_accent = "on(accent)"
[metrics]
font_size = 18
[button.styles.big]
height = "control_height * 2"
fill = "dark green"
bold = true
"""


def square(color, size=12):
    picture = pygame.Surface((size, size))
    picture.fill(color)
    return picture


def test_a_file_changes_only_what_it_names(save):
    theme, light = Theme.load(save(CLEAN)), Theme.load("light")
    assert theme.name == "game"
    assert theme.palette["accent"] == (255, 136, 0, 255) != light.palette["accent"]
    assert theme.palette["surface"] == light.palette["surface"]
    assert theme.metrics["font_heading"] == pytest.approx(18 * 1.2)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.upper().replace("TRUE", "true"),
        CLEAN.title().replace("True", "true"),
        CLEAN.replace("_", "-"),
        CLEAN.replace("18", '"18"').replace("true", '"True"'),
        CLEAN.replace("\n", " \t\n\n  "),
    ],
)
def test_a_file_from_any_editor_reads_like_a_clean_one(save, sheet_of, text):
    sheet = sheet_of(str(save(text)))
    style = sheet.style("button", "big")
    assert sheet.color("accent") == (255, 136, 0, 255)
    assert (style.height, style.pen.size, style.pen.bold) == (68, 18, True)
    assert sheet.theme.palette == Theme.load(save(CLEAN, "clean.toml")).palette


@pytest.mark.parametrize(
    ("written", "color"),
    [
        ("#f80", (255, 136, 0, 255)),
        ("#F808", (255, 136, 0, 136)),
        ("#11223344", (17, 34, 51, 68)),
        ("0x112233", (17, 34, 51, 255)),
        ("Sky Blue", (135, 206, 235, 255)),
        ([1, 2, 3], (1, 2, 3, 255)),
        ((1, 2, 3, 4), (1, 2, 3, 4)),
        (0x11223344, (17, 34, 51, 68)),
        (pygame.Color(5, 6, 7), (5, 6, 7, 255)),
        ("none", (0, 0, 0, 0)),
        ("mix(black, #c86400, 25%)", (50, 25, 0, 255)),
        ("alpha(lighten(black, 0.2), .2)", (51, 51, 51, 51)),
        ("darken(white, 0.8)", (51, 51, 51, 255)),
        ("brighten(#331100, 0.5)", (153, 51, 0, 255)),
        ("on(navy)", (255, 255, 255, 255)),
    ],
)
def test_ways_to_write_a_colour(written, color):
    assert Theme({"palette": {"accent": written}}).palette["accent"] == color


@pytest.mark.parametrize(
    ("section", "name", "value"),
    [
        ("palette", "accent", "accent"),
        ("palette", "accent", "lighten(accent, 0.2)"),
        ("metrics", "font_size", "font_size * 2"),
    ],
)
def test_an_entry_that_names_itself_is_told_so(section, name, value):
    with pytest.raises(ThemeError, match=f"{section}.{name}.*'{name}' is defined by itself"):
        Theme({section: {name: value}})


def test_a_palette_name_may_shadow_a_pygame_colour():
    theme = Theme({"palette": {"gold": "darken(gold, 0.2)", "accent": "gold"}})
    assert theme.palette["accent"] == (204, 172, 0, 255)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("[buton]", ["buton", "Did you mean 'button'"]),
        ('[button]\nfil = "red"', ["button.fil", "Did you mean 'fill'"]),
        ('[button.hovr]\nfill = "red"', ["button.hovr", "Did you mean 'hover'"]),
        ('[button.primary]\nfill = "red"', ["[button.styles.primary]"]),
        ('[slider.handel]\nfill = "red"', ["slider.handel", "Did you mean 'handle'"]),
        ('[button]\nfill = "acent"', ["button.fill", "Did you mean 'accent'"]),
        ('[button]\nfill = "crimsen"', ["button.fill", "Did you mean 'crimson'"]),
        ('[button]\nfill = "mx(red, blue)"', ["Did you mean 'mix'"]),
        ('[button]\nfill = "alpha(red)"', ["button.fill", "alpha(black, 0.5)"]),
        ('[palette]\nacent = "red"', ["palette.acent", "Did you mean 'accent'"]),
        ("[metrics]\nraduis = 3", ["metrics.raduis", "Did you mean 'radius'"]),
        ('accent = "red"', ["accent", "[palette]"]),
        ('[palette]\nextends = "light"', ["palette.extends", "top of the file"]),
        ("[palette]\naccent = [300, 0, 0]", ["palette.accent", "0 to 255"]),
        ("[palette]\naccent = #ff0000", ["line 2", "quotes"]),
        ('[palette]\naccent = "on_accent"', ["accent -> on_accent -> accent"]),
        ('[palette]\naccent = "red"\nAccent = "blue"', ["'accent' is given twice"]),
        ('extends = "ligth"', ["extends", "Did you mean 'light'"]),
        ('extends = "game.toml"', ["extends", "game.toml -> game.toml"]),
        ("[metrics]\ngap = nan", ["metrics.gap"]),
        ("[metrics]\nfont_size = 0", ["metrics.font_size", "from 1"]),
        ("[button]\npadding = [1, 2, 3]", ["button.padding", "[left, top, right, bottom]"]),
        ('[button]\ngap = "-3"', ["button.gap", "out of range"]),
        ("[button.hover]\npadding = 3", ["button.hover.padding", "cannot change sizes"]),
        ('[button]\nlike = "key"', ["button.like", "back to itself"]),
        ('[custom.card]\nlike = "pannel"', ["custom.card.like", "Did you mean 'panel'"]),
        ('[button]\nimage = "wod.png"', ["button.image", "Did you mean 'wood.png'"]),
        ('[button]\nimage = "game.toml"', ["button.image", "PNG"]),
        ('[button]\nimage = "wood.png"\nslice = 6', ["button.slice", "12 by 12"]),
        ('[default]\nfont = "wood.png"', ["default.font", "not a font"]),
        ('[default]\nfont = "pixle"', ["default.font", "Did you mean 'pixel'"]),
        ('[default]\nfont = { fiel = "a.ttf" }', ["default.font", "Did you mean 'file'"]),
        ('[sounds]\nconfrm = "a.wav"', ["sounds.confrm", "Did you mean 'confirm'"]),
        ('[sounds.back]\nwave = "sqare"', ["sounds.back.wave", "Did you mean 'square'"]),
        ("[button" + ".hover" * 40 + "]", ["at most"]),
        pytest.param("a = " + "[" * 5000, ["nests too deeply"], id="deep"),
        pytest.param("#" * 2_000_000, ["over 1 MB"], id="huge"),
        pytest.param(CLEAN.encode("utf-16"), ["Save it again as UTF-8"], id="utf-16"),
    ],
)
def test_an_error_names_the_file_the_key_and_the_cure(save, text, said):
    save(square("red"), "wood.png")
    with pytest.raises(ThemeError) as error:
        Theme.load(save(text))
    for words in ["game.toml", *said]:
        assert words in str(error.value)


def test_an_error_in_an_extended_file_names_that_file(save):
    save("[button]\nfil = 1", "base.toml")
    with pytest.raises(ThemeError, match=r"base\.toml: button\.fil"):
        Theme.load(save('extends = "base.toml"'))


def test_a_cycle_through_several_files_is_refused(save):
    save('extends = "../game.toml"', "sub/other.toml")
    with pytest.raises(ThemeError, match=r"game.toml -> other.toml -> game.toml"):
        Theme.load(save('extends = "sub/other.toml"'))


@pytest.mark.parametrize("source", ["drak", "missing.toml", "", ".", "a\0b", "x" * 5000, 7])
def test_a_theme_that_is_not_there(source):
    with pytest.raises(ThemeError):
        Theme.load(source)


def test_paths_are_relative_to_the_file_that_holds_them(save, sheet_of):
    save(square("red"), "art/wood.png")
    font = save(Path(zui_fonts.FOLDER, "Tiny5-Regular.ttf").read_bytes(), "art/Body.ttf")
    save('button.image = "wood.png"\ndefault.font = "Body.ttf"', "art/base.toml")
    style = sheet_of(save("extends = 'art\\base.toml'")).style("button")
    assert style.skin.image(40, 20, 1).get_at((20, 10)) == (255, 0, 0, 255)
    assert [file.path for file in style.pen.fonts] == [font]


def test_a_bitmap_font(save, sheet_of):
    save(square("white", 16), "font.png")
    text = 'label.font = { image = "font.png", characters = "abAB", cell = [8, 8] }'
    (font,) = sheet_of(save(text)).style("label").pen.fonts
    assert (font.characters, font.cell, font.image.size) == ("abAB", (8, 8), (16, 16))


def test_a_theme_does_not_follow_the_mapping_that_made_it(sheet_of):
    data = {"button": {"padding": [1, 2]}}
    theme = Theme(data)
    data["button"]["padding"][0] = 50
    assert sheet_of(theme).style("button").padding == (1, 2, 1, 2)


def test_reloading_follows_every_file_of_the_chain(save, sheet_of):
    save(square("red"), "wood.png")
    save('palette.accent = "red"\nbutton.image = "wood.png"', "base.toml")
    theme = Theme.load(save('extends = "base.toml"')).extend({"metrics": {"gap": 3}})
    assert theme.reloaded() is theme
    save('palette.accent = "blue"\nbutton.image = "wood.png"', "base.toml")
    theme = theme.reloaded()
    assert (theme.palette["accent"], theme.metrics["gap"]) == ((0, 0, 255, 255), 3)
    save(square("green", 30), "wood.png")
    theme = theme.reloaded()
    assert sheet_of(theme).style("button").skin.image(9, 9, 1).get_at((4, 4)) == (0, 255, 0, 255)
    assert theme.reloaded() is theme


def test_a_bad_edit_warns_once_and_keeps_the_last_good_theme(save):
    path = save('palette.accent = "red"')
    theme = Theme.load(path)
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        save('palette.accent = "bleu"')
        assert theme.reloaded() is theme.reloaded() is theme
        path.unlink()
        assert theme.reloaded() is theme.reloaded() is theme
    assert len(caught) == 2
    assert "palette.accent" in str(caught[0].message)
    save('palette.accent = "blue"')
    assert theme.reloaded().palette["accent"] == (0, 0, 255, 255)


def test_reloading_survives_a_change_of_directory(save, tmp_path, monkeypatch):
    save('palette.accent = "red"')
    monkeypatch.chdir(tmp_path)
    theme = Theme({"extends": "game.toml"})
    monkeypatch.chdir(tmp_path.parent)
    save('palette.accent = "blue"')
    assert theme.reloaded().palette["accent"] == (0, 0, 255, 255)


WORDS = ["accent", "fill", "gap", "gap * 900", "mix(fill, red, 9)", "none", "slider", "pixel", "#1"]
VALUES = st.one_of(
    st.sampled_from([*WORDS, *BUILT_IN, square("red", 3), None, 10**400]),
    st.integers(-2, 70),
    st.floats(),
    st.booleans(),
    st.text(max_size=6),
    st.dates(),
    st.lists(st.integers(0, 40) | st.sampled_from(WORDS), max_size=4),
)
KEYS = st.sampled_from(
    [*PROPERTIES, *STATES, "handle", "styles", "accent", "pixel", "notes", "back"]
)
TABLES = st.recursive(VALUES, lambda inner: st.dictionaries(KEYS, inner, max_size=2), max_leaves=4)
SECTIONS = ["palette", "metrics", "sounds", "styles", "custom", "default", "slider", "extends"]


@settings(max_examples=300)
@given(
    st.sampled_from(BUILT_IN), st.sampled_from(SECTIONS), st.dictionaries(KEYS, TABLES, max_size=1)
)
def test_any_table_is_refused_on_loading_or_else_paints(sheet_of, base, section, table):
    try:
        sheet = sheet_of({"extends": base, section: table})
    except ThemeError:
        return
    style = sheet.style("slider").blend(sheet.style("slider", None, STATES), 0.5)
    for skin in (style.skin, style.part("handle").skin, sheet.style("button").skin):
        if skin:
            assert skin.image(30, 20, 1.5).width >= 30


@given(st.integers(0, len(CLEAN)), st.integers(0, 8), st.binary(max_size=4))
def test_a_damaged_file_raises_nothing_but_theme_error(tmp_path_factory, start, length, junk):
    path = tmp_path_factory.getbasetemp() / "damaged.toml"
    path.write_bytes(CLEAN.encode()[:start] + junk + CLEAN.encode()[start + length :])
    with contextlib.suppress(ThemeError):
        assert "accent" in Theme.load(path).palette


def test_a_subtree_follows_its_own_file(save, sheet):
    path = save('palette.text = "red"')
    inner = sheet.derive("light").derive(path)
    assert not sheet.reload_derived()
    save('palette.text = "blue"')
    assert sheet.reload_derived()
    assert inner.color("text") == (255, 0, 0, 255)
    assert sheet.derive("light").derive(path).color("text") == (0, 0, 255, 255)
