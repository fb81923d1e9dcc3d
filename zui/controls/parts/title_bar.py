"""Places a window's title bar and close box inside its frame."""

from math import ceil

from zui.base.geometry import Box
from zui.controls.caption import Caption
from zui.theme import Style
from zui.tree.node import Node

CLOSE_SIDE = 24
CORNER_LEEWAY = 4  # a bar's corners may be this much sharper than the window's, and not stick out
ROUNDEST = 80


def fit_title_bar(window: Node, bar: Caption, close_box: Node | None) -> None:
    """Give the bar and the close box their place and padding."""
    # Not `bar.appearance`: a new theme reaches a window before its children.
    look, padding = (
        window.styled(bar.role, variant=bar.style),
        window.padding or window.appearance.padding,
    )
    left, top, right, bottom = look.padding
    frame = [min(pair) for pair in zip(_clearance(window.appearance, look), padding, strict=True)]
    # Contents start right under a bar that has used up the window's padding.
    below = max(window.appearance.gap - padding[1] + frame[1], 0) if look.skin and frame[1] else 0
    if look.skin is not None:
        left, right = left + frame[0], right + frame[2]
    elif any(frame):  # the title lines up with the contents
        left, right = max(left, padding[0]), max(right, padding[2])
    bar.margin, bar.pos = (frame[0], 0, frame[2], below), (0, frame[1])
    taken = 0.0
    if close_box is not None:
        close_box.size = size = window.styled(close_box.role).art_size or (CLOSE_SIDE, CLOSE_SIDE)
        close_box.pos = -max(right - 8, 4, frame[2]), -(below // 2)
        taken = size[0]
    if bar.text_align == "center" or (bar.text_align is None and look.text_align == "center"):
        left += taken
    bar.padding = left, top, right + taken, bottom + below
    bar.repaint()


def _clearance(window: Style, bar: Style) -> Box:
    """Return how far the bar keeps from each side. Its own art spans the frame, as a cap."""
    if bar.has_art or window.skin is None:
        return 0, 0, 0, 0
    corner = 0
    if bar.skin is not None and window.skin.radius > bar.skin.radius + CORNER_LEEWAY:
        corner = ceil(min(window.skin.radius, ROUNDEST) * 0.3)  # where the arc meets the diagonal
    left, top, right, bottom = (max(side, corner) for side in window.frame)
    return left, top, right, bottom
