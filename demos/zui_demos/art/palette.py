"""The colours that all the demos share, one character each. A capital is the darker shade."""

PALETTE = {
    # ink, stone and steel, dark to light
    "k": "#1b1429",
    "1": "#2f2c4a",
    "2": "#4a4e73",
    "3": "#7480a3",
    "4": "#aebbd3",
    "w": "#f7f8ff",
    # reds
    "M": "#64203f",
    "R": "#a82a43",
    "r": "#e8454f",
    "p": "#ff9a94",
    # fire and gold
    "O": "#b8562b",
    "o": "#f0862f",
    "Y": "#e8a631",
    "y": "#ffd950",
    "l": "#fff4c2",
    # wood, leather and sand
    "D": "#45283a",
    "N": "#75433c",
    "n": "#a96a48",
    "T": "#cf9a64",
    "t": "#ebc88e",
    # skin
    "S": "#e39b78",
    "s": "#ffd2ab",
    # greens
    "F": "#1c4448",
    "G": "#2a6e4b",
    "e": "#469750",
    "g": "#68b655",
    "h": "#b0df6e",
    # blues
    "U": "#23346e",
    "B": "#2c5fb3",
    "b": "#409be6",
    "c": "#8ee6f5",
    # purples
    "V": "#4f2d7f",
    "v": "#8a4dc4",
    "m": "#d48cf0",
    # a shadow that lets the ground show through
    "_": "#1b142950",
}
