"""Pixel art for the demos, drawn from text in one shared palette."""

from collections.abc import MutableMapping
from pathlib import Path
from typing import Any

from pygame import Surface

from zui_demos.art.palette import PALETTE
from zui_demos.art.pictures import centered, flipped, outlined, pixels, scaled, silhouette, strip
from zui_demos.art.sheets import sheet, sheets

__all__ = [
    "PALETTE",
    "centered",
    "flipped",
    "load",
    "outlined",
    "pixels",
    "scaled",
    "shared",
    "sheet",
    "sheets",
    "silhouette",
    "strip",
]


def shared() -> dict[str, list[Surface]]:
    """The frames of the icons and portraits that all the demos share, by name."""
    return sheets(Path(__file__).parent)


def load(sprites: MutableMapping[str, Any]) -> None:
    """Put the shared icons and portraits in a mapping such as `ui.sprites`.

    Each is a Surface or a list of frames, and comes at twice the size as NAME + "_large".
    """
    for name, frames in shared().items():
        large = [scaled(frame) for frame in frames]
        sprites[name] = frames if len(frames) > 1 else frames[0]
        sprites[f"{name}_large"] = large if len(large) > 1 else large[0]
