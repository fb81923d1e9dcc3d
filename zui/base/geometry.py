"""Points, sizes and boxes, and the words that name a place in a box."""

from typing import Literal

Point = tuple[float, float]
"""An x and a y."""
Size = tuple[float, float]
"""A width and a height."""
Box = tuple[float, float, float, float]
"""An x, a y, a width and a height, or the four sides from the left, clockwise."""
Length = float | Literal["fit", "grow"]
Alignment = Literal[
    "topleft", "midtop", "topright",
    "midleft", "center", "midright",
    "bottomleft", "midbottom", "bottomright",
]  # fmt: skip
TextAlign = Literal["left", "center", "right"]

ALIGNMENTS: dict[str, Point] = {
    "topleft": (0, 0),
    "midtop": (0.5, 0),
    "topright": (1, 0),
    "midleft": (0, 0.5),
    "center": (0.5, 0.5),
    "midright": (1, 0.5),
    "bottomleft": (0, 1),
    "midbottom": (0.5, 1),
    "bottomright": (1, 1),
}
TEXT_ALIGN = {"left": 0.0, "center": 0.5, "right": 1.0}
