"""Reads AngelCode's BMFont files, in their text, XML and binary forms."""

import re
import struct
import sys
from codecs import BOM_UTF8
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import pygame
from pygame import Rect, Surface

from zui.base.files import errors_in, find_page, load_picture, read_data
from zui.text.bitmap_face import Glyph, GlyphSet, prepare_tint
from zui.text.sprite_files import Allowance

SUFFIXES = (".fnt", ".xml")
LARGEST_METRIC = 1024  # pixels: a line's height, and a glyph's size, offset or advance
MOST_PAGES = 256

Record = tuple[str, Mapping[str, Any]]  # such as "char" and its fields

_FIELD = re.compile(r'(?<!\w)(\w+) *= *(?:"(.*?)"(?=\s|$)|"?(\S*))')
_CHANNELS = {4: 0, 2: 1, 1: 2, 8: 3}  # the place in RGBA of each of a packed page's channels
_BLOCKS = {  # the binary form's records, by the number of their block
    1: ("info", "<h", "size"),
    2: ("common", "<2H6xB", "lineHeight base packed"),
    4: ("char", "<I4H3h2B", "id x y width height xoffset yoffset xadvance page chnl"),
    5: ("kerning", "<2Ih", "first second amount"),
}


def read_bmfont(path: Path, tint: bool | None = None) -> GlyphSet:
    """Return the glyphs that a BMFont file describes, or raise ValueError."""
    with errors_in(path):
        records: dict[str, list[Mapping[str, Any]]] = {}
        for kind, fields in _records(read_data(path).removeprefix(BOM_UTF8)):
            records.setdefault(kind, []).append(fields)
        if "distanceField" in records:
            raise ValueError("It holds a distance field. Export it as a plain bitmap font.")
        for kind in ("common", "page", "char"):
            if kind not in records:
                raise ValueError(f'It has no "{kind}" line. Export it again as a BMFont.')
        return _glyph_set(path, records, tint)


def _glyph_set(
    path: Path, records: Mapping[str, list[Mapping[str, Any]]], tint: bool | None
) -> GlyphSet:
    common = records["common"][0]
    height, base = _number(common, "lineHeight", 1), _number(common, "base")
    is_packed = common.get("packed", "0") not in (0, "0")
    if len(records["page"]) > MOST_PAGES:
        raise ValueError(f"It is over the limit of {MOST_PAGES} pages. Export larger pages.")
    files = {_number(page, "id"): find_page(path, page.get("file", "")) for page in records["page"]}
    pages, allowance = {}, Allowance()
    for index, file in files.items():
        pages[index] = load_picture(file)
        allowance.spend(pages[index].size)
    if not is_packed:
        pages = {index: _with_transparency(page) for index, page in pages.items()}
    is_tinted = tint is not False if is_packed else prepare_tint(list(pages.values()), tint)

    glyphs = {}
    for char in records["char"]:
        if (code := _number(char, "id", -1, 1 << 32)) not in range(sys.maxunicode + 1):
            continue  # the picture for a missing character
        image = _cut(char, code, pages)
        if is_packed and (channel := _CHANNELS.get(_number(char, "chnl"))) is not None:
            allowance.spend(image.size)
            image = _channel_as_alpha(image, channel)
        x, y, advance = (_number(char, name) for name in ("xoffset", "yoffset", "xadvance"))
        glyphs[chr(code)] = Glyph(image, x, y - base, advance)
    kerning = {
        "".join(chr(_number(pair, name, 0, sys.maxunicode)) for name in ("first", "second")): (
            _number(pair, "amount")
        )
        for pair in records.get("kerning", [])
    }
    # Tools for pixel art often write a size that has nothing to do with the glyphs.
    size = abs(_number({"size": 0, **records.get("info", [{}])[0]}, "size", -(1 << 15), 1 << 15))
    size = size if height / 2 <= size <= height else height
    return GlyphSet(size, glyphs, is_tinted, kerning, files.values())


def _cut(char: Mapping[str, Any], code: int, pages: Mapping[int, Surface]) -> Surface:
    corner = _number(char, "x", 0, 1 << 16), _number(char, "y", 0, 1 << 16)
    area = Rect(corner, (_number(char, "width", 0), _number(char, "height", 0)))
    if not area:
        return Surface((0, 0))
    index = _number(char, "page") if "page" in char else min(pages)
    if index not in pages:
        raise ValueError(f"Character {code} is on page {index}, which it does not list.")
    page = pages[index]
    if not page.get_rect().contains(area):
        raise ValueError(
            f"Character {code} at {list(area)} lies outside its page of {page.width} by "
            f"{page.height}. Export the font and its pictures together."
        )
    return page.subsurface(area)


def _with_transparency(page: Surface) -> Surface:
    """An 8-bit page has no alpha: it is white on black."""
    pixels = pygame.image.tobytes(page, "RGBA")
    is_opaque = not pixels[3::4].strip(b"\xff")
    is_grey = is_opaque and pixels[0::4] == pixels[1::4] == pixels[2::4]
    return _channel_as_alpha(page, 0) if is_grey else page


def _channel_as_alpha(picture: Surface, channel: int) -> Surface:
    if not picture.width:
        return picture
    white = Surface(picture.size, pygame.SRCALPHA, 32)
    pixels = bytearray(b"\xff" * 4 * picture.width * picture.height)
    pixels[3::4] = pygame.image.tobytes(picture, "RGBA")[channel::4]
    white.blit(pygame.image.frombuffer(pixels, picture.size, "RGBA"), (0, 0))
    return white


def _number(
    fields: Mapping[str, Any], name: str, least: int = -LARGEST_METRIC, most: int = LARGEST_METRIC
) -> int:
    try:
        if least <= (value := float(fields[name])) <= most:
            return round(value)
    except (KeyError, ValueError):
        pass
    line = " ".join(f"{key}={value}" for key, value in fields.items())
    raise ValueError(f'"{name}" must be a number from {least:,} to {most:,} in: {line:.200}')


def _records(data: bytes) -> Iterator[Record]:
    if data.startswith(b"BMF"):
        yield from _binary_records(data)
    elif data.lstrip().startswith(b"<"):
        try:
            root = ElementTree.fromstring(data.lstrip())
        except (ElementTree.ParseError, LookupError) as error:
            raise ValueError(f"It is not valid XML ({error}). Export it again.") from None
        yield from ((element.tag, element.attrib) for element in root.iter())
    else:
        for line in data.decode(errors="replace").splitlines():
            if words := line.split(maxsplit=1):
                found = _FIELD.findall(line[:2000])
                yield words[0], {name: quoted or bare for name, quoted, bare in found}


def _binary_records(data: bytes) -> Iterator[Record]:
    if data[3:4] != b"\3":
        raise ValueError("It is not version 3 of the binary form. Export it as text.")
    start = 4
    try:
        while start < len(data):
            number, length = struct.unpack_from("<BI", data, start)
            (block,) = struct.unpack_from(f"{length}s", data, start + 5)
            start += 5 + length
            if number == 3:
                for index, name in enumerate(block.split(b"\0", MOST_PAGES + 1)[:-1]):
                    yield "page", {"id": index, "file": name.decode(errors="replace")}
            elif number in _BLOCKS:
                kind, layout, names = _BLOCKS[number]
                is_list = kind in ("char", "kerning")
                rows = struct.iter_unpack(
                    layout, block if is_list else block[: struct.calcsize(layout)]
                )
                yield from ((kind, dict(zip(names.split(), row, strict=True))) for row in rows)
    except struct.error:
        raise ValueError("It is cut short or damaged. Export it again.") from None
