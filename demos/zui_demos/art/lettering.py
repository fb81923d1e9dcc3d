"""Capitals and digits in pixels, for words inside a game's own picture."""

from functools import lru_cache
from itertools import product

from pygame import SRCALPHA, Surface

from zui_demos.art.palette import PALETTE
from zui_demos.art.pictures import pixels, scaled, silhouette

WON, LOST = "lyyYo", "wpprR"  # the colours of a banner's rows

_CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!?.:- "
_ROWS = (
    """
.xx. xxx. .xxx xxx. xxxx xxxx .xxx x..x xxx ...x x..x x... x...x x..x .xx. xxx. .xx. xxx. .xxx
x..x x..x x... x..x x... x... x... x..x .x. ...x x.x. x... xx.xx xx.x x..x x..x x..x x..x x...
xxxx xxx. x... x..x xxx. xxx. x.xx xxxx .x. ...x xx.. x... x.x.x x.xx x..x xxx. x..x xxx. .xx.
x..x x..x x... x..x x... x... x..x x..x .x. x..x x.x. x... x...x x..x x..x x... x.x. x.x. ...x
x..x xxx. .xxx xxx. xxxx x... .xxx x..x xxx .xx. x..x xxxx x...x x..x .xx. x... .x.x x..x xxx.
""",
    """
xxxxx x..x x...x x...x x...x x...x xxxx
..x.. x..x x...x x...x .x.x. .x.x. ...x
..x.. x..x x...x x.x.x ..x.. ..x.. .xx.
..x.. x..x .x.x. xx.xx .x.x. ..x.. x...
..x.. .xx. ..x.. x...x x...x ..x.. xxxx
""",
    """
.xx. .x. xxx. xxx. x..x xxxx .xx. xxxx .xx. .xx. x xxx. . . ... ..
x..x xx. ...x ...x x..x x... x... ...x x..x x..x x ...x . x ... ..
x..x .x. .xx. .xx. xxxx xxx. xxx. ..x. .xx. .xxx x .xx. . . xxx ..
x..x .x. x... ...x ...x ...x x..x .x.. x..x ...x . .... . x ... ..
.xx. xxx xxxx xxx. ...x xxx. .xx. .x.. .xx. .xx. x .x.. x . ... ..
""",
)
_GLYPHS = dict(
    zip(
        _CHARACTERS,
        (
            glyph
            for block in _ROWS
            for glyph in zip(*map(str.split, block.strip().splitlines()), strict=True)
        ),
        strict=True,
    )
)


@lru_cache(maxsize=64)
def lettering(text: str, colors: str = "w", scale: int = 2) -> Surface:
    """Outlined words. `colors` is one palette character, or five for the rows from the top."""
    glyphs = [_GLYPHS.get(character, _GLYPHS["?"]) for character in text.upper()]
    rows = [
        ".".join(glyph[row] for glyph in glyphs).replace("x", colors[row % len(colors)])
        for row in range(5)
    ]
    letters = pixels(rows)
    ink = silhouette(letters, PALETTE["k"])
    words = Surface((letters.width + 2, letters.height + 2), SRCALPHA)
    # The diagonals too, without which an outline this tight looks frayed.
    words.fblits([(ink, place) for place in product(range(3), repeat=2)])
    words.blit(letters, (1, 1))
    return scaled(words, scale)


def banner(surface: Surface, title: str, line: str = "", colors: str = WON, scale: int = 2) -> None:
    """Draw a title across the middle of a picture, with a smaller line under it."""
    x, y = surface.get_rect().center
    words = lettering(title, colors, 3 * scale)
    surface.blit(words, words.get_rect(midbottom=(x, y)))
    if line:
        words = lettering(line, "w", scale)
        surface.blit(words, words.get_rect(midtop=(x, y + 5 * scale)))
