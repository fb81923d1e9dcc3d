"""BMFont files, and sheets that are parted by columns, keyed or coloured."""

import random
import struct

import pygame
import pytest

import zui
from zui.testing import Driver
from zui.text import BitmapFont, FontFile, markup

GREEN = (0, 255, 0, 255)
CHAR = ("id", "x", "y", "width", "height", "xoffset", "yoffset", "xadvance", "page", "chnl")
# A is a 4 by 6 block on the baseline, and V a 3 by 8 block that hangs 2 below it.
CHARS = [(65, 0, 0, 4, 6, 0, 2, 5, 0, 15), (86, 4, 0, 3, 8, 1, 2, 6, 0, 15)]


def bmfont(form="text", chars=CHARS, page="my page.png", packed=0):
    if form == "binary":
        blocks = [
            struct.pack("<h12x", -10) + b"Test\0",
            struct.pack("<5HB4x", 12, 8, 8, 8, 1, packed << 7),
            page.encode() + b"\0",
            b"".join(struct.pack("<I4H3h2B", *char) for char in chars),
            struct.pack("<2Ih", 65, 86, -1),
        ]
        numbered = enumerate(blocks, 1)
        return b"BMF\3" + b"".join(struct.pack("<BI", n, len(each)) + each for n, each in numbered)
    records = [
        ("info", {"face": "Test size=3", "size": -10}),
        ("common", {"lineHeight": 12, "base": 8, "packed": packed}),
        ("page", {"id": 0, "file": page}),
        *(("char", dict(zip(CHAR, char, strict=True))) for char in chars),
        ("kerning", {"first": 65, "second": 86, "amount": -1}),
    ]
    lines = [
        " ".join(
            [
                kind,
                *(
                    f'{k}="{v}"' if form == "xml" or isinstance(v, str) else f"{k}={v}"
                    for k, v in fields.items()
                ),
            ]
        )
        for kind, fields in records
    ]
    if form == "xml":
        lines = ['<?xml version="1.0"?>', "<font>", *(f"<{line}/>" for line in lines), "</font>"]
    return "\n".join(lines).encode()


@pytest.fixture
def save(tmp_path):
    def write(data, ink="white", ground=(0, 0, 0, 0)):
        page = pygame.Surface((8, 8), pygame.SRCALPHA)
        page.fill(ground)
        page.fill(ink, (0, 0, 4, 6))
        page.fill(ink, (4, 0, 3, 8))
        pygame.image.save(page, tmp_path / "my page.png")
        (tmp_path / "font.fnt").write_bytes(data)
        return tmp_path / "font.fnt"

    return write


def shapes(studio, font, text="AV", size=10, color="green", **style):
    """Return the width of some green text, and its blobs of one colour from the first's corner."""
    block = studio.layout(text, fonts=(font,), size=size, color=GREEN, **style)
    mask = pygame.mask.from_threshold(studio.picture(block), color, (1, 1, 1, 255))
    areas = sorted(map(tuple, mask.get_bounding_rects()))
    return block.width, [(x, y - areas[0][1], w, h) for x, y, w, h in areas]


AV = 10, [(0, 0, 4, 6), (5, 0, 3, 8)]


@pytest.mark.parametrize("form", ["text", "xml", "binary"])
def test_a_bmfont_has_its_offsets_advances_and_kerning(studio, save, form):
    path = save(bmfont(form))
    assert shapes(studio, path) == AV
    assert shapes(studio, path, "VA")[0] == 11
    assert shapes(studio, path, size=20) == (20, [(0, 0, 8, 12), (10, 0, 6, 16)])
    assert shapes(studio, path, size=13) == AV


@pytest.mark.parametrize("form", ["text", "xml"])
def test_a_bmfont_as_windows_saves_it_reads_the_same(studio, save, form):
    data = bmfont(form, page="C:\\art\\MY PAGE.PNG").replace(b"\n", b"\r\n\r\n")
    assert shapes(studio, save(b"\xef\xbb\xbf" + data)) == AV


@pytest.mark.parametrize(("ink", "ground"), [("black", (0, 0, 0, 0)), ("white", "black")])
def test_black_glyphs_and_pages_with_no_alpha_take_the_text_colour(studio, save, ink, ground):
    assert shapes(studio, save(bmfont(), ink, ground)) == AV


@pytest.mark.parametrize("form", ["text", "binary"])
def test_a_packed_page_has_glyphs_in_each_channel(studio, save, form):
    chars = [(*CHARS[0][:-1], 4), (*CHARS[1][:-1], 1)]  # red, and blue
    path = save(bmfont(form, chars, packed=1), (255, 0, 0, 0))
    assert shapes(studio, path) == (10, [(0, 0, 4, 6)])


def test_coloured_glyphs_keep_their_colour_unless_tinted(studio, save):
    path = save(bmfont(), "gold")
    assert shapes(studio, path, color="gold") == shapes(studio, FontFile(path, tint=True)) == AV
    assert shapes(studio, FontFile(save(bmfont()), tint=False), color="white") == AV


def test_a_smooth_bmfont_takes_any_size(studio, save):
    assert shapes(studio, FontFile(save(bmfont()), smooth=True), size=15)[0] == 15


def test_a_bmfonts_bold_comes_from_its_own_file(studio, save, tmp_path):
    (bold := tmp_path / "bold.fnt").write_bytes(bmfont(chars=[(65, 4, 0, 3, 8, 0, 0, 9, 0, 15)]))
    font = FontFile(save(bmfont()), bold)
    assert shapes(studio, font, "A", bold=True) == (9, [(0, 0, 3, 8)])


def test_a_theme_names_a_bmfont_and_follows_its_page(save, tmp_path):
    save(bmfont(), "gold")
    (tmp_path / "theme.toml").write_text('[label]\nfont = "font.fnt"\nfont_size = 10')
    driver = Driver(lambda ui: ui.label("AV"), ui=zui.UI(theme=tmp_path / "theme.toml"))
    assert pygame.mask.from_threshold(driver.screen, "gold", (1, 1, 1)).count() == 48
    save(bmfont(), "red")
    driver.ui.theme = driver.ui.theme.reloaded()
    driver.frame(2)
    assert pygame.mask.from_threshold(driver.screen, "red", (1, 1, 1)).count() == 48


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", 'no "common" line'),
        (bmfont(chars=[]), 'no "char" line'),
        (bmfont(page="my paeg.png"), "no file .*my paeg.png. Did you mean 'my page.png'"),
        (bmfont(chars=[(65, 6, 0, 4, 6, 0, 0, 5, 0, 15)]), "65 .* outside its page of 8 by 8"),
        (bmfont(chars=[(65, 0, 0, 4, 6, 0, 0, 5, 1, 15)]), "on page 1"),
        (bmfont(chars=[(65, 0, 0, 4, 6, 0, 0, 10**9, 0, 15)]), '"xadvance" must be .* id=65'),
        (bmfont().replace(b"base=8", b"base=eight"), '"base" must be a number'),
        (bmfont() + b"\ndistanceField fieldType=msdf", "distance field"),
        (bmfont("xml")[:-3], "not valid XML"),
        (bmfont("binary")[:-3], "cut short"),
        (b"BMF\2", "version 3"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_bmfont_names_the_file_and_the_cause(save, data, cause):
    with pytest.raises(zui.ThemeError, match=rf"font\.fnt: .*{cause}"):
        zui.Theme({"default": {"font": save(data)}})


@pytest.mark.filterwarnings("ignore:No font has")
@pytest.mark.parametrize("form", ["text", "xml", "binary"])
def test_no_damage_to_a_bmfont_gives_any_other_error(save, form):
    dice, path, drawn = random.Random(0), save(b""), 0
    for _ in range(200):
        data = bytearray(bmfont(form))
        for _ in range(2):
            at = dice.randrange(len(data))
            junk = dice.choice([b"", b"-", b"0", b"999", b"nan", b'"', b"\0", b"\xff", b"\n"])
            data[at : at + 1] = junk
        path.write_bytes(data)
        try:
            zui.text.Typesetter().draw(
                pygame.Surface((9, 9)), markup("[b]AV A[/b]"), (0, 0), fonts=(path,)
            )
            drawn += 1
        except ValueError as error:
            assert "font.fnt" in str(error)
    assert 0 < drawn < 200


def sheet(*rows, **colors):
    colors = {"|": "#7f7f7f", "#": "white", ".": (0, 0, 0, 0), **colors}
    picture = pygame.Surface((len(rows[0]), len(rows)), pygame.SRCALPHA)
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            picture.set_at((x, y), colors[mark])
    return picture


@pytest.mark.parametrize(
    ("rows", "key"),
    [
        (["#|###|", "#|#..|"], None),
        (["||#||###", "..#..#.."], None),
        (["r|rrr|", "r|rkk|"], None),  # red on black, to be recoloured
        (["k|kkk|", "k|kmm|"], "magenta"),
    ],
)
def test_columns_part_a_sheet(studio, rows, key):
    picture = sheet(*rows, r="red", k="black", m="magenta")
    font = BitmapFont(picture, "IF", separator="#7f7f7f", color_key=key)
    assert shapes(studio, font, "FI", 2) == (6, [(0, 0, 3, 2), (4, 0, 1, 2)])
    drawn = studio.picture(studio.layout("F", fonts=(font,), size=2, color=GREEN))
    assert pygame.mask.from_threshold(drawn, "green", (1, 1, 1)).count() == 4


def test_a_keyed_sheet_shows_in_its_own_colours():
    picture = sheet("mrbm", "mrbm", r="red", b="blue", m="magenta")
    font = {"image": picture, "characters": "A", "cell": [4, 2], "color_key": "#f0f"}
    ui = zui.UI(theme=zui.Theme({"label": {"font": font, "font_size": 2, "text": "green"}}))
    screen = Driver(lambda ui: ui.label("A"), ui=ui).screen
    counts = [
        pygame.mask.from_threshold(screen, c, (1, 1, 1)).count() for c in ("red", "blue", "magenta")
    ]
    assert counts == [2, 2, 0]


def test_bold_thickens_a_sheet_only_if_no_gap_closes(studio):
    narrow = BitmapFont(sheet("###", "#.#", "###"), "O", (3, 3))
    wide = BitmapFont(sheet("####", "#..#", "####"), "O", (4, 3))
    assert shapes(studio, narrow, "O", 3, bold=True) == (4, [(0, 0, 3, 3)])
    picture = studio.picture(studio.layout("O", fonts=(wide,), size=3, bold=True))
    assert pygame.mask.from_threshold(picture, "white", (1, 1, 1)).count() == 5 * 3 - 1


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"separator": "red"}, "#ff0000 part the picture into 1 glyphs, for 2 characters"),
        ({"separator": "gery"}, "separator is wrong"),
        ({}, "is written like"),
        ({"cell": [8]}, "a width and a height"),
        ({"cell": [3, 1]}, "does not fit its 3 by 1 picture"),
        ({"seperator": "red"}, "Did you mean 'separator'"),
    ],
)
def test_a_bad_sheet_names_the_cause(options, cause):
    with pytest.raises(zui.ThemeError, match=cause):
        zui.Theme({"default": {"font": {"image": sheet("#|#"), "characters": "AB", **options}}})
