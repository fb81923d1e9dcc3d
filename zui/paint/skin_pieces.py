"""A skin at any size, as pieces of one picture that many sizes share."""

from pygame import Rect, Surface

from zui.base.blits import Blit
from zui.theme import Skin
from zui.theme.skin import Pictures

LONGEST_SKIN = 2048  # pixels; a longer one repeats its middle, to bound the memory
WIDEST_END = 256
STEP = 64  # pictures come in multiples of this width
LEAST_MIDDLE = 16
MIDDLE_WIDTH, MIDDLE_HEIGHT = 384, 128  # the most that a picture has between its ends

Run = tuple[int, int, int]  # where it starts in the picture and in the whole, and its length


def skin_pieces(
    skin: Skin, size: tuple[int, int], scale: float, within: Rect, kept: Pictures
) -> tuple[list[Blit], Rect]:
    """Return the blits for a box at (0, 0), and their reach. Repeats end outside `within`."""
    width, height = size
    rounded = width + -width % STEP
    key = Skin.ends, skin, rounded, height, scale
    across, down = kept.get(key) or kept.put(key, skin.ends(rounded, height, scale))
    wide, high = min(width, LONGEST_SKIN), min(height, LONGEST_SKIN)
    side = end = LONGEST_SKIN // 4
    if across <= WIDEST_END and width > 2 * across + LEAST_MIDDLE:
        side = int(across)
        wide = min(rounded, 2 * side + MIDDLE_WIDTH)
    if down <= WIDEST_END and height > 2 * down + MIDDLE_HEIGHT:
        end = int(down)
        high = 2 * end + MIDDLE_HEIGHT
    image, left, top = skin.stamp(wide, high, scale)
    reach = Rect(-left, -top, image.width + width - wide, image.height + height - high)
    if wide == width and high == height:
        return [(image, (-left, -top))], reach
    within = within.move(left, top)
    columns = _runs(image.width, width - wide, side, within.left, within.right)
    pieces: dict[tuple[int, ...], Surface] = {}  # so that fading them makes one copy of each
    blits = []
    for row, y, tall in _runs(image.height, height - high, end, within.top, within.bottom):
        for column, x, long in columns:
            if (part := (column, row, long, tall)) not in pieces:
                pieces[part] = image.subsurface(part)
            blits.append((pieces[part], (x - left, y - top)))
    return blits, reach


def _runs(length: int, more: int, end: int, low: int, high: int) -> list[Run]:
    """Make a length longer or shorter, by repeating or cutting what lies between its ends."""
    if not more:
        return [(0, 0, length)]
    middle, last = length - 2 * end, length + more - end
    head = min(length - end, last)
    first = head + max(low - head, 0) // middle * middle
    repeats = [(end, at, min(middle, last - at)) for at in range(first, min(last, high), middle)]
    return [(0, 0, head), *repeats, (length - end, last, end)]
