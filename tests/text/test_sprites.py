"""Inline sprites, and the bank that they come from."""

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from zui.text import SpriteBank, TextStyle, Typesetter


def test_markers_take_entries_in_order_and_add_their_width(studio):
    block = studio.layout("\x01\x01", "SPR,lamp,1|SPR,red,0")
    picture = studio.picture(block)
    assert block.width == 18
    assert (studio.find(picture, "green").x, studio.find(picture, "red").x) == (0, 8)


@pytest.mark.filterwarnings("error")
def test_surplus_entries_and_markers_draw_nothing(studio):
    plain = studio.pixels(studio.layout("1/10 \x01", "SPR,red,0"))
    assert studio.pixels(studio.layout("1/10 \x01", "SPR,red,0|SPR,unheard_of,0")) == plain
    assert studio.pixels(studio.layout("1/10 \x01\x01", "SPR,red,0")) == plain
    assert studio.layout("\x01").width == 0


@pytest.mark.parametrize(("frame", "color"), [(0, "red"), (4, "green"), (-1, "blue")])
def test_the_frame_number_wraps(studio, frame, color):
    assert studio.find(studio.picture(studio.layout("\x01", f"SPR,lamp,{frame}")), color)


@pytest.mark.parametrize(
    "ext", [" spr , red , 0 ", "Spr,red", "SPR,red,0|", "SPR,red,", "SPR,red| "]
)
def test_entries_may_be_written_loosely(studio, ext):
    assert studio.find(studio.picture(studio.layout("\x01", ext)), "red").size == (10, 11)


@pytest.mark.parametrize("entry", ["red", "IMG,red,0", "SPR", "SPR,,0", "SPR,red,x", "SPR,red,0,1"])
@pytest.mark.parametrize("caption", ["\x01", "two\nlines \x01"])
def test_a_malformed_entry_is_quoted(studio, caption, entry):
    with pytest.raises(ValueError, match=f"'{entry}'"):
        studio.layout(caption, f"SPR,red,0|{entry}")


@pytest.mark.filterwarnings("ignore:There is no sprite")
@given(
    st.lists(
        st.sampled_from(["SPR", "spr", ",", ",", "|", " ", "a", "7", "-"]) | st.text(max_size=2)
    )
)
def test_any_caption_ext_works_or_is_refused_clearly(parts):
    pen = Typesetter().pen(TextStyle())
    try:
        assert pen.layout("\x01", "".join(parts)).width in (0, 16)
    except ValueError as error:
        assert "SPR,name,frame" in str(error)


def test_an_unknown_name_warns_once_and_draws_a_placeholder(studio):
    with pytest.warns(UserWarning, match="'lump'.*Did you mean 'lamp'") as caught:
        block = studio.layout("\x01", "SPR,lump,0")
        studio.layout("again\n\x01", "SPR,lump,0")
        studio.sprites.image("lump")
    assert len(caught) == 1
    assert studio.find(studio.picture(block), "magenta")


def test_a_short_sprite_is_centred_on_its_line(studio):
    block = studio.layout("a\x01", "SPR,red,0")
    area = studio.find(studio.picture(block), "red")
    assert abs(area.top - (block.height - area.bottom)) <= 1


def test_a_tall_sprite_hangs_from_the_top_of_its_line(studio):
    line = studio.pen().line_height
    block = studio.layout("a\nb\x01\nc", "SPR,tall,0")
    assert (block.height, block.full_height) == (3 * line, line + 60)
    assert studio.find(studio.picture(block), "blue").top == line


@pytest.mark.parametrize("caption", ["a\x01", "a\x01\nb"])
def test_a_box_of_the_full_height_contains_a_hanging_sprite(studio, caption):
    block = studio.layout(caption, "SPR,tall,0")
    assert block.draw([], pygame.Rect(0, 0, 99, block.full_height), 1) is None


def test_a_centred_sprite_grows_its_line(studio):
    block = studio.layout("H\x01", "SPR,tall,0", sprite_align="center")
    assert block.height == block.full_height == 60
    assert abs(studio.find(studio.picture(block), "white").centery - 30) <= 1


def test_lines_share_a_left_edge_in_a_centred_block(studio):
    block = studio.layout("\x01 # a long line\n\x01", "SPR,red,0|SPR,lamp,1")
    picture = studio.picture(block, align_x=0.5)
    assert len(block.lines) == 2
    left = (400 - block.width) // 2
    assert studio.find(picture, "red").x == studio.find(picture, "green").x == left


def test_opacity_dims_sprites(studio):
    picture = studio.picture(studio.layout("\x01", "SPR,red,0", opacity=0.5))
    assert studio.find(picture, (128, 0, 0)).size == (10, 11)


def test_replacing_a_sprite_outdates_blocks(studio):
    studio.layout("\x01", "SPR,red,0")
    before = studio.typesetter.version
    studio.sprites["red"] = pygame.Surface((30, 4))
    assert studio.typesetter.version > before
    assert studio.layout("\x01", "SPR,red,0").width == 30


@pytest.mark.parametrize("depth", [8, 16, 24, 32])
def test_colour_keys_are_transparent_at_any_depth(depth):
    surface = pygame.Surface((2, 1), depth=depth)
    surface.set_at((1, 0), "white")
    surface.set_colorkey("black")
    image = SpriteBank().image(surface)
    assert image.get_at((0, 0)) == (0, 0, 0, 0)
    assert image.get_at((1, 0)) == (255, 255, 255, 255)


def test_a_surfaces_own_alpha_counts():
    surface = pygame.Surface((1, 1))
    surface.fill("white")
    surface.set_alpha(100)
    assert SpriteBank().image(surface).get_at((0, 0)) == (100, 100, 100, 100)


def test_pixel_art_stays_crisp():
    bank = SpriteBank()
    dot = pygame.Surface((2, 1))
    dot.set_at((1, 0), "white")
    bank["dot"] = dot
    assert [bank.image("dot", 0, (6, 3)).get_at((x, 1)).r for x in range(6)] == [0] * 3 + [255] * 3
    row = [bank.image("dot", 0, (21, 5)).get_at((x, 1)).r for x in range(21)]
    assert sum(8 < value < 247 for value in row) <= 1


def test_strips_and_sheets_are_cut_in_reading_order():
    sheet = pygame.Surface((8, 8))
    for index in range(4):
        sheet.fill((index, 0, 0), (index % 2 * 4, index // 2 * 4, 4, 4))
    bank = SpriteBank()
    bank.add_strip("strip", sheet, 2)
    bank.add_sheet("walk", sheet, (4, 4), count=3)
    bank.add_sheet(["a", None, "c"], sheet, (4, 4))
    assert list(bank) == ["strip", "walk", "a", "c"]
    assert bank.size("strip") == (4, 8)
    assert [frame.get_at((0, 0)).r for frame in bank["walk"]] == [0, 1, 2]
    assert bank["c"].get_at((0, 0)).r == 2


def test_bad_sprites_are_refused_and_lose_nothing(studio):
    with pytest.raises(TypeError, match=r"pygame\.image\.load"):
        studio.sprites["red"] = "red.png"
    with pytest.raises(TypeError, match="Surface"):
        studio.sprites["red"] = []
    with pytest.raises(ValueError, match="3 equal frames"):
        studio.sprites.add_strip("red", pygame.Surface((8, 8)), 3)
    with pytest.raises(ValueError, match="cell size"):
        studio.sprites.add_sheet("red", pygame.Surface((8, 8)), (9, 9))
    assert studio.sprites.size("red") == (10, 11)


def test_a_height_makes_an_icon_of_a_picture_of_any_size():
    bank = SpriteBank()
    for side in range(1, 200):
        bank.add("icon", pygame.Surface((side * 2, side)), height=23)
        width, height = bank.size("icon")
        assert (width in (46, 47), height) == (True, 23)
    with pytest.raises(ValueError, match="height=0"):
        bank.add("icon", pygame.Surface((8, 8)), height=0)


def test_a_name_that_was_looked_for_outdates_text_once_it_is_added(studio):
    version = studio.typesetter.version
    assert studio.sprites.find("late") is None
    studio.sprites["other"] = pygame.Surface((2, 2))
    assert studio.typesetter.version == version
    studio.sprites["late"] = pygame.Surface((3, 2))
    assert studio.typesetter.version > version and studio.sprites.find("late").width == 3


@pytest.mark.parametrize("size", [(24, 24), (7, 40), (15, 3), (1, 1)])
def test_a_sprite_scaled_by_a_fraction_keeps_its_exact_colour(size):
    bank = SpriteBank()
    block = pygame.Surface((16, 400))
    block.fill((200, 100, 50))
    bank["block"] = block
    pixels = pygame.image.tobytes(bank.image("block", size=size), "RGBA")
    assert pixels == bytes((200, 100, 50, 255)) * size[0] * size[1]
