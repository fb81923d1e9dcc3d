"""Font files are read from memory, which must change nothing that is drawn."""

import shutil

import pygame
import pytest

import zui
import zui_fonts
from zui.text import FontFile

SMALL = zui_fonts.FOLDER / "Philosopher-Regular.ttf"


def picture(ui, path, text="Quick fox", size=20):
    surface = pygame.Surface((200, 40))
    ui.draw_text(surface, text, (4, 4), fonts=(FontFile(path),), size=size)
    assert surface.get_buffer().raw.strip(b"\0\xff")
    return surface.get_buffer().raw


@pytest.mark.parametrize("bundled", [SMALL, zui_fonts.REGULAR])
def test_a_copy_of_a_bundled_font_draws_the_same(bundled, tmp_path):
    ui = zui.UI()
    assert picture(ui, shutil.copy(bundled, tmp_path)) == picture(ui, bundled)


def test_a_font_that_is_being_saved_over_goes_on_working(tmp_path):
    ui, path = zui.UI(), tmp_path / "body.ttf"
    shutil.copy(SMALL, path)
    picture(ui, path)
    path.write_bytes(b"")
    assert picture(ui, path, "Lazy dog", 24) == picture(ui, SMALL, "Lazy dog", 24)


@pytest.mark.parametrize("contents", [None, b"", b"no font at all" * 99])
def test_a_file_that_is_no_font_is_named(contents, tmp_path):
    path = tmp_path / "body.ttf"
    if contents is not None:
        path.write_bytes(contents)
    with pytest.raises(ValueError, match=r"Cannot open the font .*body\.ttf"):
        picture(zui.UI(), path)
