"""Font files, collections, a game's own Font objects, and the system's fonts."""

import shutil
import struct
import sys
from pathlib import Path

import pygame
import pygame.freetype
import pytest

import zui
import zui_fonts
from zui.testing import Driver

REGULAR = zui_fonts.FOLDER / "Philosopher-Regular.ttf"
BOLD = zui_fonts.FOLDER / "Philosopher-Bold.ttf"
TINY = zui_fonts.FOLDER / "Tiny5-Regular.ttf"
GALMURI = zui_fonts.FOLDER / "Galmuri7.ttf"


def picture(font, text="Quick fox", **style):
    style = {"font": font, "font_size": 20, "text": "white", **style}
    driver = Driver(lambda ui: ui.label(text, pos=(4, 4), style=style), size=(200, 40))
    ink = pygame.mask.from_threshold(driver.screen, "white", (99, 99, 99)).get_bounding_rects()
    return pygame.image.tobytes(driver.screen.subsurface(ink[0].unionall(ink)), "RGB")


def collection(path, *fonts):
    """Write a TTC: a list of faces, whose tables count their offsets from the start of the file."""
    data = bytearray(struct.pack(">4sII", b"ttcf", 1 << 16, len(fonts)) + bytes(4 * len(fonts)))
    for index, font in enumerate(fonts):
        start = len(data)
        struct.pack_into(">I", data, 12 + 4 * index, start)
        data += font.read_bytes()
        for table in range(struct.unpack_from(">H", data, start + 4)[0]):
            at = start + 20 + 16 * table
            struct.pack_into(">I", data, at, struct.unpack_from(">I", data, at)[0] + start)
    path.write_bytes(data)
    return path


@pytest.fixture(autouse=True)
def cache(monkeypatch, tmp_path):
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path)


@pytest.fixture
def install(monkeypatch):
    """Have pygame list these files, by family, as the regular ones."""

    def list_fonts(files):
        monkeypatch.setattr(pygame.font, "get_fonts", lambda: list(files))
        monkeypatch.setattr(pygame.font, "match_font", lambda name, *_: files.get(name))

    return list_fonts


@pytest.mark.parametrize("bundled", [REGULAR, zui_fonts.REGULAR])
def test_a_copy_of_a_bundled_font_draws_the_same(bundled, tmp_path):
    assert picture(shutil.copy(bundled, tmp_path)) == picture(bundled)


def test_fonts_are_opened_by_path_as_a_browser_needs(monkeypatch, tmp_path):
    sources = []

    class Spy(pygame.font.Font):
        def __init__(self, source, size):
            sources.append(source)
            super().__init__(source, size)

    monkeypatch.setattr(pygame.font, "Font", Spy)
    picture(shutil.copy(REGULAR, tmp_path), "Fox 한")
    assert {Path(source).name for source in sources} >= {REGULAR.name, zui_fonts.REGULAR.name}


@pytest.mark.skipif(sys.platform == "win32", reason="Windows locks a font file that is open.")
def test_a_font_that_is_being_saved_over_is_named_and_then_works_again(studio, tmp_path):
    path = Path(shutil.copy(REGULAR, tmp_path))
    studio.layout("Quick fox", fonts=(path,))
    path.write_bytes(b"")
    with pytest.raises(ValueError, match=REGULAR.name):
        studio.layout("Lazy dog", fonts=(path,), size=24)
    shutil.copy(REGULAR, path)
    blocks = (studio.layout("Lazy dog", fonts=(each,), size=24) for each in (path, REGULAR))
    assert len(set(map(studio.pixels, blocks))) == 1


@pytest.mark.parametrize("contents", [None, b"", b"no font at all" * 99])
def test_a_file_that_is_no_font_is_named(studio, contents, tmp_path):
    path = tmp_path / "body.ttf"
    if contents is not None:
        path.write_bytes(contents)
    with pytest.raises(ValueError, match=r"Cannot open the font .*body\.ttf"):
        studio.layout("a", fonts=(path,))
    with pytest.raises(zui.ThemeError, match=r"body\.ttf"):
        zui.Theme({"default": {"font": path}})


def test_each_style_comes_from_its_own_file():
    family = {"file": REGULAR, "bold": BOLD, "italic": TINY, "bold_italic": GALMURI}
    assert picture(family, italic=True) == picture(TINY)
    assert picture(family, zui.markup("[b][i]Quick fox[/i][/b]")) == picture(GALMURI)
    del family["bold_italic"]
    assert picture(family, bold=True, italic=True) == picture(BOLD, italic=True)


def test_a_face_of_a_collection(tmp_path):
    path = collection(tmp_path / "both.ttc", REGULAR, GALMURI)
    assert picture(path, "Fox 한") == picture(REGULAR, "Fox 한")
    assert picture({"file": path, "face": 1}, "Fox 한") == picture(GALMURI, "Fox 한")
    with pytest.raises(ValueError, match=r"both\.ttc has no face 2. Its faces are 0 to 1"):
        picture({"file": path, "face": 2})


def test_without_antialiasing_there_is_no_grey(studio):
    fonts = (zui.FontFile(REGULAR, antialias=False),)
    for size in (15, 23):
        assert set(studio.pixels(studio.layout("Fox", fonts=fonts, size=size))) == {0, 255}
    assert picture({"file": REGULAR, "antialias": False}) != picture(REGULAR)


def test_a_pixel_font_is_not_thickened():
    font = {"file": TINY, "pixel_size": 8}
    assert picture(font, bold=True) == picture(font)


def test_an_option_for_another_kind_of_file_is_refused():
    with pytest.raises(zui.ThemeError, match="smooth means nothing for Tiny5"):
        zui.Theme({"default": {"font": {"file": TINY, "smooth": True}}})


def test_a_games_own_font_draws_like_its_file_and_is_left_as_it_was():
    font, text = pygame.Font(REGULAR, 33), zui.markup("Fox [i]é[/i] 한")
    before = font.size("Fox")
    assert picture(font, text) == picture(pygame.freetype.Font(REGULAR), text)
    assert picture([font, "pixel"], text) == picture([REGULAR, "pixel"], text)
    assert (font.size("Fox"), font.point_size, font.italic) == (before, 33, False)


def test_a_font_from_before_pygame_quit_says_so(studio):
    font = pygame.Font(REGULAR, 20)
    pygame.quit()
    pygame.init()
    with pytest.raises(ValueError, match="when pygame quits"):
        studio.layout("a", fonts=(font,))


def test_a_system_font_by_name(install):
    install({"tiny5": TINY})
    assert picture({"system": "Tiny 5"}) == picture(TINY)
    assert picture([{"system": "Absent"}, {"system": "tiny5"}]) == picture(TINY)
    with pytest.warns(UserWarning, match="'Tinny5' is not installed.*Did you mean 'tiny5'"):
        assert picture({"system": "Tinny5"}) == picture("default")


def test_a_file_that_took_the_place_of_the_regular_weight_is_passed_over(install, tmp_path):
    # As on Windows, where pygame lists Segoe UI Light as Segoe UI.
    shutil.copy(REGULAR, tmp_path / "philo.ttf")
    (tmp_path / "philo-empty.ttf").touch()
    install({"philosopher": shutil.copy(TINY, tmp_path / "philol.ttf")})
    assert picture({"system": "Philosopher"}) == picture(REGULAR)


def test_a_system_font_is_found_by_its_real_name_in_a_collection(install, tmp_path):
    # As on macOS, where pygame knows only the names of files.
    install({"philo": collection(tmp_path / "Philo.ttc", TINY, BOLD, REGULAR)})
    assert picture({"system": "Philosopher"}) == picture(REGULAR)
    assert picture({"system": "Philosopher"}, bold=True) == picture(BOLD)


@pytest.mark.parametrize(
    "files",
    [
        {"yugothic": REGULAR, "yugothicregular": GALMURI},
        {"pingfang": GALMURI},
        {"arialunicode": GALMURI},
        {"ヒラキノ角コシックw3": GALMURI},
    ],
)
def test_fallback_fonts_are_found_as_pygame_lists_them_on_windows_and_macos(install, files):
    install(files)
    assert picture("default", "日") == picture(["default", zui_fonts.REGULAR, GALMURI], "日")
