"""Wrapping, ellipsis and shrinking."""

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from zui.text import TextStyle, Typesetter, graphemes, markup

pytestmark = pytest.mark.filterwarnings("ignore:No font has")

PROSE = "The quick brown fox jumps over 12345 illicit lilies, and then goes home."
PEN = Typesetter().pen(TextStyle())


@pytest.mark.parametrize(
    "expected",
    [
        ["one two ", "three"],
        ["a well-", "known"],
        ["a well\u2010", "known"],
        ["it is ", "e\u2011mail"],
        ["cost is ", "-12345"],
        ["it is a ", "1,234.56"],
        ["say it ", "(now)"],
        ["oh, ", "quoi ?"],
        ["it is ", "10\xa0km"],
        ["abc\u200b", "def"],
        ["새로운 ", "게임을"],
        ["ひらがなとカ", "ナ"],
        ["これはね", "こ。"],
        ["これは", "「ね」"],
        ["これは", "キャー"],
    ],
)
def test_where_a_line_breaks_when_the_last_character_does_not_fit(studio, expected):
    text = "".join(expected)
    lines = studio.lines(text, studio.layout(text).width - 2)
    assert lines == expected


@pytest.mark.parametrize(
    "text", ["猫だ。犬も、「鳥」も！いる？（はい）", "가나다라.마바사!아자차,카타"]
)
def test_no_line_starts_with_closing_punctuation(studio, text):
    for width in range(50, 200, 3):
        for line in studio.lines(text, width):
            assert line[0] not in "。、」！？）.!," and line[-1] not in "「（"


def test_a_soft_hyphen_shows_only_at_a_break(studio):
    assert studio.same("Zauber\xadtrank", "Zaubertrank")
    assert studio.lines("Zauber\xadtrank", 70) == ["Zauber-", "trank"]


def test_an_overlong_word_splits_and_fills_its_lines(studio):
    lines = studio.layout("m" * 100, width=100).lines
    letter = studio.layout("m").width
    assert all(100 - letter <= line.width <= 100 for line in lines[:-1])


def test_a_change_of_look_inside_a_word_is_no_place_to_break(studio):
    caption = markup("an un[b]break[/b]able")
    assert studio.lines(caption, studio.layout(caption).width - 2) == ["an ", "unbreakable"]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\u2028"])
def test_every_kind_of_newline_breaks_once(studio, ending):
    assert studio.lines(f"a{ending}{ending}b", 99) == ["a" + ending, ending, "b"]


WORDS = st.lists(
    st.sampled_from([*"ab -.,(1 \n\t猫。「한", "word ", "e\u0301", "👨\u200d👧", "🇰🇷", "W" * 30]),
    max_size=40,
).map("".join)


@given(WORDS, st.integers(0, 200))
def test_wrapping_loses_nothing_and_keeps_to_the_width(text, width):
    block = PEN.layout(text, width=width)
    assert [g for line in block.lines for g in graphemes(line.text)] == graphemes(text)
    assert block.length == len(graphemes(text))
    for line in block.lines:
        assert line.width <= width or len(graphemes(line.text.rstrip())) == 1


@given(WORDS)
def test_text_fits_the_width_that_it_measured(text):
    free = PEN.layout(text)
    assert PEN.layout(text, width=free.width).height == free.height


@given(WORDS, st.integers(0, 200), st.sampled_from(["ellipsis", "shrink"]))
def test_shortened_text_keeps_its_lines_and_the_width(text, width, overflow):
    block = PEN.layout(text, width=width, overflow=overflow)
    assert block.width <= width
    assert block.height == PEN.layout(text).height


def test_an_ellipsis_replaces_only_what_does_not_fit(studio):
    block = studio.layout(PROSE, width=120, overflow="ellipsis")
    assert block.text.endswith("…") and PROSE.startswith(block.text[:-1])
    assert 100 < block.width <= 120
    assert studio.layout("Play", width=120, overflow="ellipsis").text == "Play"


def test_shrinking_keeps_every_letter_until_it_would_be_too_small(studio):
    text = "Einstellungen speichern"
    width = studio.layout(text).width
    assert studio.layout(text, width=width * 0.75, overflow="shrink").text == text
    assert studio.layout(text, width=width * 0.4, overflow="shrink").text.endswith("…")


def test_a_pixel_font_is_cut_short_rather_than_halved(studio, blocks):
    fonts = (blocks({"a": "red", ".": "blue"}, cell=(4, 8)),)
    block = studio.layout("a" * 10, width=70, overflow="shrink", fonts=fonts, size=16)
    assert block.text == "aaaaa..."


@pytest.mark.parametrize("scale", [0.75, 1, 1.25, 1.5, 2, 2.25, 3])
def test_wrapped_text_keeps_to_its_box_at_any_scale(studio, scale):
    block = studio.layout(PROSE, width=200)
    box = pygame.Rect(0, 0, round(block.width * scale), round(block.height * scale))
    assert box.inflate(2, 2).contains(block.draw([], box, scale) or box)


@pytest.mark.parametrize(("line_align", "side"), [(0, "left"), (0.5, "centerx"), (1, "right")])
def test_lines_align_within_the_block(studio, line_align, side):
    block = studio.layout("a rather long line\n\x01", "SPR,red,0")
    area = studio.find(studio.picture(block, line_align=line_align), "red")
    assert abs(getattr(area, side) - block.width * line_align) <= 1


def test_pages_hold_whole_lines(studio):
    block = studio.layout(PROSE, width=100)
    pages = block.pages(2.5 * studio.pen().line_height)
    assert "".join(page.text for page in pages) == PROSE
    assert {len(page.lines) for page in pages[:-1]} == {2}


def test_bad_arguments_are_named(studio):
    with pytest.raises(ValueError, match="Did you mean 'ellipsis'"):
        studio.layout("a", overflow="elipsis")
    with pytest.raises(ValueError, match="NaN"):
        studio.layout("a", width=float("nan"))
    with pytest.raises(ValueError, match="size is nan"):
        studio.pen(size=float("nan"))


@pytest.mark.parametrize("mark", ["\u3099", "\u0301", "\u302a", "\U000e0100", "\uff9e"])
@pytest.mark.parametrize("template", ["{}", "[u]{}[/u]"])
@pytest.mark.parametrize("width", [66, 82, 98, 114])
def test_a_mark_breaks_as_its_letter_does(mark, template, width):
    marked = template.format(mark)
    text = markup(f"かかか{marked}かか{marked}かかか「{marked}かかか{marked}。かか")
    lines = [line.text for line in PEN.layout(text, width=width).lines]
    assert "".join(lines) == str(text)
    assert not any(line.startswith((mark, "。")) or line.endswith(f"「{mark}") for line in lines)


def test_no_line_ends_in_a_joiner():
    width = PEN.layout("かかか").width + 1
    lines = PEN.layout("かかか\u200dかか", width=width).lines
    assert [line.text for line in lines] == ["かか", "か\u200dかか"]
