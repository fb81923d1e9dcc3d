"""Tags that choose a font or a place, kerning across tags, and room for outlines."""

import pygame
import pytest

import zui_fonts
from zui.testing import Driver
from zui.text import FontFile, markup, verbatim

RED = (255, 0, 0, 255)


def test_strikethrough_crosses_the_letters_and_their_spaces(studio):
    plain, struck = (
        studio.picture(studio.layout(markup(text), size=32)) for text in ("x x", "[s]x x[/s]")
    )
    letters = studio.find(plain)
    row = [struck.get_at((x, letters.centery)).r for x in range(letters.left, letters.right)]
    assert set(row) == {255} and studio.find(struck).height == letters.height


def test_a_font_tag_names_a_bundled_font_or_one_of_the_styles(studio, blocks):
    fantasy = (FontFile(zui_fonts.FOLDER / "Philosopher-Regular.ttf"),)
    tagged = studio.layout(markup("[font=Fantasy]Rune[/font]"))
    assert tagged.width == studio.layout("Rune", fonts=fantasy).width != studio.layout("Rune").width
    named = (("runes", (blocks({"a": "red"}),)),)
    block = studio.layout(markup("[font=runes]aa[/font]a"), named_fonts=named)
    assert studio.find(studio.picture(block), "red").size == (16, 16)
    with pytest.warns(UserWarning, match="no font 'pixle'. Did you mean 'pixel'"):
        assert studio.same(markup("[font=pixle]a[/font]"), "a")


@pytest.mark.parametrize(
    ("tag", "x"), [("left", 0), ("center", 195), ("right", 390), ("align=Right", 390)]
)
def test_an_alignment_tag_places_its_lines_in_the_box(studio, tag, x):
    block = studio.layout(markup(f"[{tag}][link=a][sprite=red][/link][/{tag.split('=')[0]}]"))
    assert studio.find(studio.picture(block, align_x=0.25, line_align=0.5), "red").x == x
    assert block.links((0, 0, 400, 200), 1)[0].rect.x == x


@pytest.mark.parametrize(
    ("template", "lines"),
    [
        ("[center]a[/center]\nb", ["a\n", "b"]),
        ("a[right]b[/right]c", ["a", "b", "c"]),
        ("a\n\n[right]b [b]c[/b]\n[/right]d", ["a\n", "\n", "b c\n", "d"]),
    ],
)
def test_each_alignment_has_lines_of_its_own(studio, template, lines):
    assert studio.lines(markup(template), 400) == lines


def test_a_wrapped_label_aligns_each_line():
    text = markup("[right]" + " ".join(["[sprite=dot]"] * 5) + "[/right]")
    driver = Driver()
    (dot := pygame.Surface((30, 8))).fill("red")
    driver.ui.sprites["dot"] = dot
    driver.build = lambda ui: ui.label(text, pos=(0, 0), size=(80, "fit"))
    driver.frame(2)
    areas = pygame.mask.from_threshold(driver.screen, "red", (1, 1, 1)).get_bounding_rects()
    assert len({area.y for area in areas if area.right == 80}) == 3


@pytest.mark.parametrize("scale", [1, 1.5])
@pytest.mark.parametrize("tag", ["color=#fffffe", "link=a", "u"])
def test_a_tag_that_changes_no_shape_moves_no_letter(studio, tag, scale):
    end = tag.split("=")[0]
    tagged = studio.layout(markup(f"A[{tag}]V[/{end}]A[{tag}]T[/{end}]AR To"), size=40)
    plain = studio.layout("AVATAR To", size=40)
    assert tagged.width == plain.width
    ends = [studio.find(studio.picture(block, scale)).right for block in (tagged, plain)]
    assert ends[0] == ends[1]


@pytest.mark.parametrize("scale", [1, 2])
@pytest.mark.parametrize("width", [float("inf"), 90])
@pytest.mark.parametrize("in_tag", [False, True])
def test_an_outline_lies_inside_its_block(studio, scale, width, in_tag):
    text = "Wavy jog W"
    caption = markup(f"[outline=red,4]{text}[/outline]") if in_tag else text
    block = studio.layout(caption, width=width, size=26, outline=None if in_tag else (RED, 4))
    box = pygame.Rect(20, 20, block.width * scale, block.height * scale)
    assert block.width <= width
    assert box.contains(studio.find(studio.picture(block, scale, box)))


def test_an_outline_is_whole_in_a_scroll_area():
    def red_pixels(container):
        def build(ui):
            with ui.window("Quest", pos=(40, 40), size=(260, 140)), getattr(ui, container)():
                ui.label("Wave", style={"text_outline": "red", "text_outline_width": 4})

        return pygame.mask.from_threshold(Driver(build).screen, "red", (30, 30, 30)).count()

    assert red_pixels("scroll") == red_pixels("column") > 0


def test_an_outline_that_comes_later_neither_breaks_nor_moves_text_that_fits(studio):
    plain = studio.layout("Two words")
    box = 9, 9, plain.width, plain.height
    for caption in ("Two words", markup("Two words")):
        outlined = studio.layout(caption, width=plain.width, outline=((0, 0, 0, 255), 3))
        assert studio.pixels(outlined, box=box) == studio.pixels(plain, box=box)


def test_the_caret_follows_outlined_text(studio, blocks):
    pen = studio.pen(fonts=(blocks({"a": "blue", "b": "yellow"}),), outline=(RED, 2))
    picture = studio.picture(pen.layout(verbatim("ab")))
    assert pen.offsets("ab")[1] == studio.find(picture, "yellow").x
