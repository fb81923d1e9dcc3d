"""Points, sizes and boxes, and the words that name a place in a box."""

from typing import Literal

Point = tuple[float, float]
"""An x and a y."""
Size = tuple[float, float]
"""A width and a height."""
Box = tuple[float, float, float, float]
"""An x, a y, a width and a height, or the four sides from the left, clockwise."""
Percentage = Literal[
    "0%", "1%", "2%", "3%", "4%", "5%", "6%", "7%", "8%", "9%", "10%", "11%", "12%",
    "13%", "14%", "15%", "16%", "17%", "18%", "19%", "20%", "21%", "22%", "23%", "24%", "25%",
    "26%", "27%", "28%", "29%", "30%", "31%", "32%", "33%", "34%", "35%", "36%", "37%", "38%",
    "39%", "40%", "41%", "42%", "43%", "44%", "45%", "46%", "47%", "48%", "49%", "50%", "51%",
    "52%", "53%", "54%", "55%", "56%", "57%", "58%", "59%", "60%", "61%", "62%", "63%", "64%",
    "65%", "66%", "67%", "68%", "69%", "70%", "71%", "72%", "73%", "74%", "75%", "76%", "77%",
    "78%", "79%", "80%", "81%", "82%", "83%", "84%", "85%", "86%", "87%", "88%", "89%", "90%",
    "91%", "92%", "93%", "94%", "95%", "96%", "97%", "98%", "99%", "100%",
]  # fmt: skip
Length = float | Literal["fit", "grow"] | Percentage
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
