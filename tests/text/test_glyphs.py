"""Fonts, fallback, direction, and strings that break other toolkits."""

import subprocess
import sys
import unicodedata
from pathlib import Path

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

import zui_fonts
from zui.text import (
    BitmapFont,
    FontFile,
    TextStyle,
    Typesetter,
    graphemes,
    markup,
    system,
    verbatim,
)

BOX = pygame.Rect(0, 0, 400, 200)
PEN = Typesetter().pen(TextStyle())
AWKWARD = [*"\0\t\r\x01\ud800\u200b\u200d\ufeff\u0301\u202e\u2067\ufe0fאم(1 ", "😀", "\U0010ffff"]
quiet = pytest.mark.filterwarnings("ignore:No font has")


@quiet
@given(st.lists(st.sampled_from(AWKWARD) | st.characters()).map("".join), st.integers(0, 300))
def test_no_string_makes_measuring_or_drawing_raise(text, width):
    blits = []
    PEN.layout(text, width=width).draw(blits, BOX, 1.25, reveal=width // 20)
    pygame.Surface((9, 9)).fblits(blits, pygame.BLEND_PREMULTIPLIED)
    assert len(PEN.offsets(text)) == len(text) + 1


@quiet
@pytest.mark.parametrize("unit", ["a", "\u0301", "\U0001f1f0"])
@pytest.mark.parametrize("overflow", ["wrap", "visible"])
def test_a_million_characters_draw_only_what_is_near(unit, overflow):
    block = PEN.layout(unit * 1_000_000, width=400, overflow=overflow)
    blits = []
    block.draw(blits, BOX, 1)
    assert len(block.text) == 100_001 and block.text.endswith("…")
    assert len(blits) < 5000 and max(max(surface.size) for surface, _ in blits) < 3000


@pytest.mark.parametrize(
    ("text", "twin"),
    [
        (unicodedata.normalize("NFD", "한글 café"), "한글 café"),
        ("\ufeffa\0", "a"),
        ("\u200b", ""),
        ("a\tb", "a    b"),
    ],
)
def test_text_draws_like_its_clean_twin(studio, text, twin):
    assert studio.same(text, twin)


@pytest.mark.parametrize(
    "parts",
    [
        ["e\u0301", "\r\n", "a"],
        ["\u1112\u1161\u11ab", "글"],
        ["🇰🇷", "🇯🇵", "\U0001f1fa"],
        ["👨\u200d👩\u200d👧", "👍🏽", "1\ufe0f\u20e3"],
    ],
)
def test_graphemes(parts):
    assert graphemes("".join(parts)) == parts


def test_korean_greek_and_cyrillic_need_no_other_font(studio):
    assert len({studio.pixels(studio.layout(letter)) for letter in "한글αβЖї"}) == 6


def test_words_keep_their_kerning(studio):
    font = pygame.font.Font(zui_fonts.REGULAR, 16)
    assert abs(studio.layout("AVATAR").width - font.size("AVATAR")[0]) <= 1


def test_a_glyph_that_no_font_has_warns_once(studio):
    with pytest.warns(UserWarning, match="U\\+732B.*Add a font") as caught:
        studio.picture(studio.layout("a猫"))
        studio.picture(studio.layout("猫 again", size=30))
    assert len(caught) == 1


def test_each_grapheme_takes_the_first_font_that_has_it(studio, blocks):
    fonts = blocks({"a": "red"}), blocks({"a": "blue", "猫": "green"})
    picture = studio.picture(studio.layout("a猫Ж", fonts=fonts))
    assert (studio.find(picture, "red").x, studio.find(picture, "green").x) == (0, 8)
    assert not studio.find(picture, "blue")
    assert studio.find(picture).right > 24


def test_a_font_file_falls_back_for_what_it_lacks(studio):
    latin = Path(pygame.__file__).with_name(pygame.font.get_default_font())
    assert studio.layout("mmmm", fonts=(latin,)).width != studio.layout("mmmm").width
    assert studio.layout("한글", fonts=(latin,)).width == studio.layout("한글").width


def test_missing_glyphs_are_found_after_pygame_has_quit(studio):
    fonts = (zui_fonts.FOLDER / "Philosopher-Regular.ttf",)
    studio.layout("é", fonts=fonts)
    pygame.quit()
    assert studio.layout("한", fonts=fonts).width == studio.layout("한").width


def test_the_system_is_asked_last(studio, monkeypatch):
    asked = []
    monkeypatch.setattr(system.InstalledFonts, "fallback", lambda _, name: asked.append(name))
    studio.layout("Latin 한글")
    assert not asked
    with pytest.warns(UserWarning):
        studio.layout("ก😀")
    assert {"notosansthai", "notocoloremoji"} <= set(asked)


def test_pixel_fonts_come_in_whole_multiples_without_grey(studio):
    fonts = (FontFile(zui_fonts.REGULAR, pixel_size=12),)
    block = studio.layout("Hog", fonts=fonts, size=12)
    one, two, between = (studio.picture(block, scale) for scale in (1, 2, 2.7))
    assert set(pygame.image.tobytes(between, "RGB")) == {0, 255}
    assert studio.find(two).size == studio.find(between).size
    assert studio.find(two).width == 2 * studio.find(one).width


def test_a_bitmap_font_is_proportional_and_tinted(studio):
    sheet = pygame.Surface((16, 8), pygame.SRCALPHA)
    sheet.fill("white", (3, 0, 2, 7))
    sheet.fill("white", (8, 0, 6, 7))
    font = BitmapFont(sheet, "IH", (8, 8))
    block = studio.layout("hi", fonts=(font,), size=16, color=(0, 255, 0, 255))
    assert block.width == 2 * (6 + 1 + 2 + 1)
    assert studio.find(studio.picture(block), "green").size == (18, 14)
    assert studio.layout("HI", fonts=(font._replace(proportional=False),), size=8).width == 16


def test_bad_fonts_are_named(studio, tmp_path):
    (tmp_path / "junk.ttf").write_text("not a font")
    for name in ("junk.ttf", "absent.ttf"):
        with pytest.raises(ValueError, match=name):
            studio.pen(fonts=(tmp_path / name,))
    with pytest.raises(ValueError, match="cell size"):
        studio.pen(fonts=(BitmapFont(pygame.Surface((8, 8)), "ab", (8, 8)),))


COLORS = {"א": "red", "ב": "green", "a": "blue", "b": "yellow", "1": "cyan", "2": "magenta"}


@pytest.mark.parametrize(
    ("text", "seen"),
    [("אב", "בא"), ("א ab ב", "בabא"), ("א 12 ב", "ב12א"), ("a אב b", "aבאb"), ("a א 12", "a12א")],
)
def test_mixed_directions_are_seen_in_the_right_order(studio, blocks, text, seen):
    picture = studio.picture(studio.layout(text, fonts=(blocks(COLORS),)))
    assert "".join(sorted(seen, key=lambda c: studio.find(picture, COLORS[c]).x)) == seen


@pytest.mark.parametrize(
    ("template", "name", "seen"), [("{name} 1 a", "אב", "בא1a"), ("{name} א ב", "ab", "באab")]
)
def test_a_value_does_not_turn_its_template_around(studio, blocks, template, name, seen):
    picture = studio.picture(studio.layout(markup(template, name=name), fonts=(blocks(COLORS),)))
    assert "".join(sorted(seen, key=lambda c: studio.find(picture, COLORS[c]).x)) == seen


def test_right_to_left_text_wraps_and_types_from_the_right(studio, blocks):
    block = studio.layout("אאאא ב", width=35, fonts=(blocks(COLORS),))
    assert studio.find(studio.picture(block), "green").right == 32
    assert studio.find(studio.picture(block, reveal=1)).left == 24


def test_without_the_extra_right_to_left_text_says_how_to_get_it(studio, blocks, monkeypatch):
    monkeypatch.setitem(sys.modules, "bidi", None)
    with pytest.warns(UserWarning, match=r"pygame-zui\[rtl\]"):
        picture = studio.picture(studio.layout("א ב", fonts=(blocks(COLORS),)))
    assert studio.find(picture, "green").x < studio.find(picture, "red").x


@pytest.mark.parametrize("scale", [1, 2])
def test_caret_offsets_match_what_is_drawn(studio, blocks, scale):
    pen = studio.pen(fonts=(blocks(COLORS),))
    line = "Wave 34567 한 Tb."
    picture = studio.picture(pen.layout(verbatim(line)), scale)
    assert pen.offsets(line, scale)[line.index("b")] == studio.find(picture, "yellow").x
    assert pen.offsets("אב") == [16, 8, 0]
    assert PEN.offsets("e\u0301")[:2] == [0, 0]


def test_latin_text_imports_nothing_heavy():
    program = (
        "import sys; from zui.text import *; pen = Typesetter().pen(TextStyle());"
        "pen.layout('Two words, 12', width=40).draw([], (0, 0, 99, 99), 1);"
        "assert not {'bidi', 'PIL'} & set(sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
