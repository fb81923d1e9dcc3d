"""Pixel art for the demos, drawn from text in one shared palette."""

from collections.abc import MutableMapping
from pathlib import Path
from typing import Any

from .palette import PALETTE
from .pictures import centered, flipped, outlined, pixels, scaled, silhouette, split, strip
from .sheets import sheet

__all__ = [
    "PALETTE",
    "centered",
    "flipped",
    "load",
    "outlined",
    "pixels",
    "scaled",
    "sheet",
    "silhouette",
    "split",
    "strip",
]


def load(sprites: MutableMapping[str, Any]) -> None:
    """Put the shared icons and portraits in a mapping such as `ui.sprites`.

    Each is a Surface or a list of frames, and comes at twice the size as NAME + "_large".
    """
    for path in sorted(Path(__file__).parent.glob("*.txt")):
        for name, frames in sheet(path).items():
            large = [scaled(frame) for frame in frames]
            sprites[name] = frames if len(frames) > 1 else frames[0]
            sprites[f"{name}_large"] = large if len(large) > 1 else large[0]
