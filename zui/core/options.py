"""The options that widgets take: how one is declared, and how its values are checked."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from math import isfinite
from typing import TYPE_CHECKING, Any, Generic, Literal, Self, TypedDict, TypeVar, overload

from zui.core.limits import LARGEST_SIDE
from zui.core.spelling import hint

if TYPE_CHECKING:
    from zui.core.node import Node
    from zui.text import Text

T = TypeVar("T")
Check = Callable[[Any], Any]
Point = tuple[float, float]
"""An x and a y."""
Size = tuple[float, float]
"""A width and a height."""
Box = tuple[float, float, float, float]
"""An x, a y, a width and a height, or the four sides from the left, clockwise."""
Length = float | Literal["fit", "grow"]

LARGEST = 100_000_000  # keeps every scaled coordinate within a pygame Rect

_ONE_LENGTH = (str, int, float)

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


class Options(TypedDict, total=False):
    """The options that every widget takes."""

    key: Hashable
    pos: Iterable[float] | None
    size: Sequence[float | str] | float | str
    anchor: Sequence[float] | str | None
    align: str | None
    depth: float
    scale: float
    opacity: float
    visible: bool
    enabled: bool
    style: str | Mapping[str, Any] | None
    theme: Any
    padding: Sequence[float] | float | None
    tooltip: Any
    autofocus: bool
    caption_ext: str
    sprite_align: str | None
    overflow: str
    payload: Any
    accepts: Callable[[Any], object] | None
    on_drop: Callable[..., object] | None


class Option(Generic[T]):
    """An attribute that is also a keyword argument, and takes effect when it is set.

    `effect` names the node's method that runs after a change, if any. `check` returns the value
    to store, or raises ValueError with what it expects.
    """

    def __init__(
        self, default: T, effect: str | None = "repaint", check: Check | None = None
    ) -> None:
        self.default = default
        self.effect = effect
        self.check = check
        self.trusted = check if isinstance(check, type) else str if check is text else None

    def __set_name__(self, owner: Any, name: str) -> None:
        self.name = name
        owner._declared = vars(owner).get("_declared", {}) | {name: self}

    def clean(self, kind: type, value: Any) -> Any:
        """Return the value to store, or raise an error that names the widget and the option."""
        try:
            return value if self.check is None else self.check(value)
        except (TypeError, ValueError) as error:
            raise self._refusal(kind, value, error) from None

    def _refusal(self, kind: type, value: Any, error: Exception) -> ValueError:
        return ValueError(f"{kind.__name__} cannot take {self.name}={value!r:.80}. {error}")

    def __set__(self, node: "Node", value: Any) -> None:
        if value.__class__ is not self.trusted and self.check and value is not self.default:
            try:
                value = self.check(value)
            except (TypeError, ValueError) as error:
                raise self._refusal(type(node), value, error) from None
        values, name, effect = node.__dict__, self.name, self.effect
        if node.tree is None or effect is None:
            values[name] = value
            return
        before, values[name] = values[name], value
        if before != value:
            try:
                getattr(node, effect)()
            except ValueError:
                self.__set__(node, before)
                raise

    if TYPE_CHECKING:  # with no __get__ at run time, reading is a plain dictionary lookup

        @overload
        def __get__(self, node: None, owner: type) -> Self: ...
        @overload
        def __get__(self, node: object, owner: type) -> T: ...
        def __get__(self, node: object, owner: type) -> Self | T: ...


def text(value: Any) -> "Text":
    """Keep strings and `Markup` as they are, and show any other value as `str` does."""
    return value if value.__class__ is str or hasattr(value, "template") else str(value)


def number(value: Any) -> float:
    """Check for a finite number."""
    kind = type(value)
    if (kind is int or kind is float or _is_real(value)) and isfinite(value):
        return value  # type: ignore[no-any-return]
    raise ValueError("Pass a finite number, not NaN, infinity or text.")


def _is_real(value: Any) -> bool:
    import numbers  # only numpy's and other libraries' numbers need it

    return isinstance(value, numbers.Real)


def between(low: float, high: float) -> Check:
    """Return a check for a number within these bounds."""

    def check(value: Any) -> float:
        if not low <= (value if value.__class__ is int else number(value)) <= high:
            raise ValueError(f"Pass a number from {low:,} to {high:,}.")
        return value  # type: ignore[no-any-return]

    return check


coordinate = between(-LARGEST, LARGEST)
distance = between(0, LARGEST)


def whole(low: int, high: int = LARGEST) -> Check:
    """Return a check for a whole number within these bounds."""
    within = between(low, high)

    def check(value: Any) -> int:
        if within(value) != int(value):
            raise ValueError("Pass a whole number.")
        return int(value)

    return check


def fraction(value: Any) -> float:
    """Check for a number, and clamp it to between 0 and 1."""
    if type(value) is float and 0.0 <= value <= 1.0:
        return value
    return min(max(float(number(value)), 0.0), 1.0)


def one_of(*names: str) -> Check:
    """Return a check for one of these words."""

    def check(value: Any) -> str:
        if value not in names:
            raise ValueError(hint(value, names))
        return str(value)

    return check


def function(value: Any) -> Any:
    """Check for something to call."""
    if not callable(value):
        raise ValueError("Pass the function itself, without calling it.")
    return value


def collection(value: Any) -> Any:
    """Check for something that can be read again and again. An iterator becomes a list."""
    if isinstance(value, str | bytes) or not isinstance(value, Iterable):
        raise ValueError("Pass a list.")
    return value if hasattr(value, "__len__") else list(value)


def hashable(value: Any) -> Any:
    """Check for a value that can serve as a key."""
    try:
        hash(value)
    except TypeError:
        raise ValueError("Pass a string, a number or a tuple, such as the item's id.") from None
    if value != value:
        raise ValueError("NaN equals nothing; pass a string, a number or a tuple.")
    return value


def point(value: Any) -> Point:
    """Check for a pair of coordinates."""
    try:
        x, y = value
    except (TypeError, ValueError):
        raise ValueError("Pass a pair of numbers, such as (10, 20).") from None
    if x.__class__ is y.__class__ is int and abs(x) + abs(y) <= LARGEST:
        return x, y
    return coordinate(x), coordinate(y)


def pixel_size(least: int) -> Check:
    """Return a check for a picture's width and height, in whole pixels."""
    side = whole(least, LARGEST_SIDE)
    return lambda value: tuple(map(side, point(value)))


def anchor(value: Any) -> Point:
    """Check for a pair of fractions, or one of a Rect's words for a point."""
    return ALIGNMENTS[one_of(*ALIGNMENTS)(value)] if isinstance(value, str) else point(value)


def lengths(value: Any) -> tuple[Length, Length]:
    """Check for a width and a height. A single length stands for both."""
    try:
        width, height = (value, value) if isinstance(value, _ONE_LENGTH) else value
        return _length(width), _length(height)
    except (TypeError, ValueError):
        raise ValueError(
            'Pass (width, height), each "fit", "grow" or a finite number of pixels from 0.'
        ) from None


def _length(value: Any) -> Length:
    whole_pixels = value.__class__ is int and 0 <= value <= LARGEST
    return value if whole_pixels or value == "fit" or value == "grow" else distance(value)  # type: ignore[no-any-return]


def edges(value: Any) -> Box:
    """Check for one distance, (horizontal, vertical) or (left, top, right, bottom)."""
    sides = [value] if isinstance(value, int | float) else list(value)
    if len(sides) not in (1, 2, 4):
        raise ValueError("Pass one number, (horizontal, vertical) or (left, top, right, bottom).")
    left, top, right, bottom = map(distance, sides * (4 // len(sides)))
    return left, top, right, bottom
