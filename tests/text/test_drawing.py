"""Placing blocks, drawing anywhere, and the caches behind both."""

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from zui.text import TextStyle, Typesetter, markup

CAPTIONS = [
    "jiffy Åy",
    "two\nlines",
    "Ring 12345",
    markup("[i]of[/i] [wave]a[/wave] [size=40]g[/size]"),
]
TYPESETTER = Typesetter()


@pytest.mark.parametrize("scale", [1, 1.5, 2])
@pytest.mark.parametrize("size", [12, 14, 16, 21])
def test_centred_capitals_look_centred(studio, size, scale):
    picture = studio.picture(studio.layout("HUH", size=size), scale, align_x=0.5, align_y=0.5)
    area = studio.find(picture)
    assert abs(area.left - (400 - area.right)) <= 2 and abs(area.top - (200 - area.bottom)) <= 2


@given(
    st.sampled_from(CAPTIONS),
    st.tuples(st.integers(0, 150), st.integers(0, 80)),
    st.sampled_from([0.5, 1, 1.3, 2]),
    st.sampled_from([0, 0.5, 1]),
    st.sampled_from([None, ((0, 0, 0, 255), 2)]),
)
def test_draw_reports_exactly_when_it_leaves_its_box(caption, size, scale, align, outline):
    box, blits = pygame.Rect((7, 9), size), []
    block = TYPESETTER.pen(TextStyle(outline=outline)).layout(caption)
    spill = block.draw(blits, box, scale, align, align, align, time=0.2)
    areas = [surface.get_rect(topleft=position) for surface, position in blits if surface.width]
    assert all((spill or box).contains(area) for area in areas)
    assert (spill is None) == all(box.contains(area) for area in areas)


def test_an_outline_never_covers_the_next_digit(studio):
    def white(**style):
        picture = studio.picture(studio.layout("1818", size=40, **style))
        return pygame.mask.from_threshold(picture, "white", (1, 1, 1, 255)).count()

    assert white(outline=((255, 0, 0, 255), 5)) >= white() > 0


def test_pixels_do_not_depend_on_the_caches(studio):
    blocks = [studio.layout(caption) for caption in CAPTIONS]
    first = [studio.pixels(block, scale=1.5) for block in blocks]
    studio.typesetter.budget.limit = 0
    studio.layout("something new")
    assert [studio.pixels(block, scale=1.5) for block in blocks] == first


def test_changing_numbers_stop_filling_the_caches(studio):
    def spent_after(numbers):
        for number in numbers:
            studio.layout(f"Ring {number}").draw([], (0, 0, 99, 30), 1)
        return studio.typesetter.budget.spent

    assert spent_after(range(10_000, 12_000)) == spent_after(range(70_000, 72_000))


def test_new_words_keep_to_the_budget(studio):
    budget = studio.typesetter.budget
    budget.limit = 50_000
    for number in range(500):
        word = "".join(chr(97 + int(digit)) for digit in str(number))
        studio.layout(word).draw([], (0, 0, 99, 30), 1 + number / 500)
        assert budget.spent < 60_000


def test_a_typesetter_outlives_pygame(studio):
    block = studio.layout("before")
    expected = studio.pixels(Typesetter().pen(TextStyle()).layout("before"))
    pygame.quit()
    assert studio.pixels(block) == expected
    pygame.quit()
    pygame.init()
    assert studio.layout("after").width > 0


def drawn(studio, caption="\x01", **options):
    surface = pygame.Surface((400, 200))
    area = studio.typesetter.draw(surface, caption, (200, 100), caption_ext="SPR,red,0", **options)
    return surface, area


def test_drawing_anywhere_takes_alpha_and_two_scales(studio):
    surface, area = drawn(studio, scale=(3, 2), alpha=128)
    found = studio.find(surface)
    assert (area.topleft, area.width) == ((200, 100), 30)
    assert found.width == 30 and abs(found.height - 22) <= 1
    assert abs(surface.get_at(found.center).r - 128) <= 2


def test_anchors_and_mirrors(studio):
    assert drawn(studio, anchor="bottomright")[1].bottomright == (200, 100)
    assert drawn(studio, anchor=(0.5, 0))[1].midtop == (200, 100)
    surface, area = drawn(studio, "\x01 text", scale=(-1, 1))
    assert studio.find(surface, "red").right == area.right


def test_text_on_a_transparent_surface_has_no_dark_fringe(studio):
    surface = pygame.Surface((99, 30), pygame.SRCALPHA)
    studio.typesetter.draw(surface, "Soft", (0, 0))
    edges = [c for x in range(99) for y in range(30) if 0 < (c := surface.get_at((x, y))).a < 255]
    assert edges and all(color.r > 250 for color in edges)


@pytest.mark.parametrize("depth", [8, 16, 24, 32])
def test_any_surface_can_be_drawn_on(studio, depth):
    surface = pygame.Surface((99, 60), depth=depth)
    studio.typesetter.draw(surface, "H", (0, 0), size=40, color="red")
    assert studio.find(surface.convert(32), "red")


def test_bad_options_are_named(studio):
    with pytest.raises(TypeError, match="Did you mean 'size'"):
        drawn(studio, sise=3)
    with pytest.raises(TypeError, match="Did you mean 'color'"):
        drawn(studio, colour="red")
    with pytest.raises(ValueError, match="Did you mean 'center'"):
        drawn(studio, anchor="centre")
    with pytest.raises(ValueError, match="finite"):
        drawn(studio, scale=float("nan"))


def test_a_word_looks_the_same_whichever_colour_it_was_first_drawn_in(studio):
    gold = (250, 190, 40, 255)
    fresh = Typesetter().pen(TextStyle(color=gold)).layout("Amulet 12")
    studio.pixels(studio.layout("Amulet 12", color=(0, 0, 90, 255)), scale=1.5)
    later = studio.layout("Amulet 12", color=gold)
    assert studio.pixels(later, scale=1.5) == studio.pixels(fresh, scale=1.5)


def test_a_caption_that_recurs_follows_its_sprite_and_its_width(studio):
    for _ in range(3):
        before = studio.layout("\x01 on sale", "SPR,red,0").width
    studio.sprites["red"] = pygame.Surface((30, 11))
    assert studio.layout("\x01 on sale", "SPR,red,0").width == before + 20
    assert len(studio.layout("\x01 on sale", "SPR,red,0", before).lines) == 2
