"""The calls that describe shapes, which the painter and a drawing share."""

from collections.abc import Iterable, Sequence
from typing import Literal

from pygame import Vector2
from pygame.typing import ColorLike

Color = ColorLike
Place = Sequence[float] | Vector2
Kind = Literal["lines", "polygon", "curve", "bezier", "arc", "rect"]
Shape = tuple[Kind, Color, tuple[Place, ...], float, tuple[float, ...]]
"""Its kind, colour, points and width of line, and for an arc its radius and angles."""

FULL_TURN = 360


class ShapeCalls:
    """Anti-aliased shapes, with their arguments in the order of `pygame.draw`.

    A colour is one of the theme's names, or any that pygame takes. A `width` of 0 fills a closed
    shape. A point that is not finite is left out, and makes a gap in `lines`.
    """

    __slots__ = ()

    def add_shape(self, shape: Shape) -> None:
        """Take a shape from one of the other calls. Its colour and points are the caller's own."""
        raise NotImplementedError

    def line(self, color: Color, start: Place, end: Place, width: float = 1) -> None:
        """Draw a straight line."""
        self.add_shape(("lines", color, (start, end), width, ()))

    def lines(self, color: Color, points: Iterable[Place], width: float = 1) -> None:
        """Draw straight lines from each point to the next."""
        self.add_shape(("lines", color, tuple(points), width, ()))

    def curve(self, color: Color, points: Iterable[Place], width: float = 1) -> None:
        """Draw a smooth line through the points."""
        self.add_shape(("curve", color, tuple(points), width, ()))

    def bezier(self, color: Color, points: Iterable[Place], width: float = 1) -> None:
        """Draw a curve from the first point to the last, pulled towards those between."""
        self.add_shape(("bezier", color, tuple(points), width, ()))

    def polygon(self, color: Color, points: Iterable[Place], width: float = 0) -> None:
        """Draw the closed shape that has these corners."""
        self.add_shape(("polygon", color, tuple(points), width, ()))

    def rect(self, color: Color, box: Iterable[float], width: float = 0) -> None:
        """Draw (x, y, width, height) on whole pixels. An outline lies inside the box."""
        x, y, wide, high = box
        self.add_shape(("rect", color, ((x, y), (x + wide, y + high)), width, ()))

    def circle(self, color: Color, center: Place, radius: float, width: float = 0) -> None:
        """Draw a disc or, with a width, a ring."""
        self.add_shape(("arc", color, (center,), width, (radius, 0, FULL_TURN)))

    def arc(
        self, color: Color, center: Place, radius: float, start: float, end: float, width: float = 1
    ) -> None:
        """Draw part of a circle, in degrees anticlockwise from the right. Filled, it is a slice."""
        self.add_shape(("arc", color, (center,), width, (radius, start, end)))
