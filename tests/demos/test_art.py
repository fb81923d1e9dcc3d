"""Pictures drawn from text."""

import pygame
import pytest

from zui.scene import Animation
from zui_demos import art

RED, BLUE, INK = (pygame.Color(art.PALETTE[character]) for character in "rbk")


def colours(picture):
    """Rows of colours, with None where the picture is clear."""
    return [
        [(colour if (colour := picture.get_at((x, y))).a else None) for x in range(picture.width)]
        for y in range(picture.height)
    ]


def test_rows_become_pixels_and_short_rows_end_clear():
    assert colours(art.pixels(".r b")) == [[None, RED], [BLUE, None]]
    assert colours(art.pixels(["x"], {"x": RED})) == [[RED]]


def test_outline_and_mirror():
    edge = [None, INK, INK, None]
    assert colours(art.pixels("r", mirror=True, outline=True)) == [edge, [INK, RED, RED, INK], edge]


def test_a_strip_splits_into_its_frames():
    picture = art.pixels("rb")
    frames = Animation.strip(art.strip([picture, art.flipped(picture)]), 2).frames
    assert [colours(frame) for frame in frames] == [[[RED, BLUE]], [[BLUE, RED]]]


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n")])
def test_a_sheet_has_frames_and_recoloured_copies(tmp_path, encoding, newline):
    path = tmp_path / "sheet.txt"
    text = "# two frames\n@dot\nr.\t.r \n\n@cold from=dot swap=rb size=4x1\n"
    path.write_text(text, encoding, newline=newline)
    pictures = art.sheet(path)
    assert [colours(frame) for frame in pictures["dot"]] == [[[RED, None]], [[None, RED]]]
    assert colours(pictures["cold"][0]) == [[None, BLUE, None, None]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("rr", "line 1: put a heading"),
        ("\n@a\nr\nr?", r"line 2, @a: '\?' in row 2 is no colour"),
        ("@a\nr r\nr", "same number of frames"),
        ("@a", "needs rows"),
        ("@a outlien\nr", "'outlien' is no option"),
        ("@a from=b", "earlier picture"),
        ("@a\nr\n@a\nr", "name is taken"),
        ("@a size=2 outline\nr", "does not fit"),
    ],
)
def test_a_faulty_sheet_names_the_cause(tmp_path, text, message):
    path = tmp_path / "sheet.txt"
    path.write_text(text)
    with pytest.raises(ValueError, match=message):
        art.sheet(path)


def test_every_shared_sprite_comes_in_two_sizes():
    sprites = {}
    art.load(sprites)
    assert len(sprites["coin"]) > 1
    assert len(sprites["heart"]) == 3
    for name in [name for name in sprites if not name.endswith("_large")]:
        side = 32 if name.startswith("portrait_") else 16
        for key, size in ((name, side), (name + "_large", side * 2)):
            frames = sprites[key] if isinstance(sprites[key], list) else [sprites[key]]
            assert {frame.size for frame in frames} == {(size, size)}
