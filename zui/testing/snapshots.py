"""Compares pictures, and shows where they differ."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

if TYPE_CHECKING:
    from PIL.Image import Image

UPDATE = "ZUI_UPDATE_SNAPSHOTS"


def to_image(surface: pygame.Surface) -> "Image":
    """Return a surface's pixels as a pillow image."""
    from PIL.Image import frombytes

    return frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def differences(one: pygame.Surface, other: pygame.Surface) -> list[pygame.Rect]:
    """Return the areas in which two surfaces of one size and format differ in colour."""
    if one.get_buffer().raw == other.get_buffer().raw:
        return []
    same = pygame.mask.from_threshold(one, 0, (1, 1, 1, 255), other)
    same.invert()
    return same.get_bounding_rects()


def compare(surface: pygame.Surface, path: Path, tolerance: int) -> None:
    """Raise AssertionError, and save a diff picture, if a surface differs from a PNG file.

    A missing file is written, as is any while the environment has ZUI_UPDATE_SNAPSHOTS=1.
    """
    from PIL import Image, ImageChops

    actual, diff_path = to_image(surface), path.with_suffix(".diff.png")
    if not path.exists() or os.environ.get(UPDATE) == "1":
        path.parent.mkdir(parents=True, exist_ok=True)
        actual.save(path)
    with Image.open(path) as file:
        expected = file.convert("RGB")
    size = max(expected.width, actual.width), max(expected.height, actual.height)
    before, after = (image.crop((0, 0, *size)) for image in (expected, actual))
    red, green, blue = ImageChops.difference(before, after).split()
    most = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    wrong = most.point([255 * (level > tolerance) for level in range(256)])
    if expected.size == actual.size and wrong.getbbox() is None:
        diff_path.unlink(missing_ok=True)
        return
    marked = after.convert("L").convert("RGB")
    marked.paste((255, 0, 80), mask=wrong)
    sheet = Image.new("RGB", (size[0] * 3, size[1]))
    for column, image in enumerate((before, after, marked)):
        sheet.paste(image, (column * size[0], 0))
    sheet.save(diff_path)
    raise AssertionError(
        f"The picture ({actual.width} by {actual.height}) differs from {path} in "
        f"{wrong.histogram()[255]} pixels. {diff_path} shows the expected picture, the actual one "
        f"and the difference. If the change is meant, run again with {UPDATE}=1."
    )
