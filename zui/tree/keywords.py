"""The options that every widget takes, and their words, as type checkers see them."""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from typing import Any, Literal, TypedDict

from pygame.mixer import Sound
from pygame.typing import ColorLike

from zui.base.geometry import Alignment, Length, Percentage, TextAlign
from zui.base.pose import TransitionName
from zui.text.composer import Overflow
from zui.theme.cursors import CursorSource

# The tuple has mypy read a pair's words as literals. With Sequence beside it, it would not.
SizeLike = Length | tuple[Length, Length] | Collection[Length]
Bound = float | Percentage | None
Bounds = Bound | tuple[Bound, Bound] | Collection[Bound]
Padding = float | Iterable[float] | None
Anchor = Alignment | Iterable[float] | None
Direction = Literal["left", "right", "up", "down"]
Neighbors = Mapping[Direction, Hashable]
SpriteAlign = Literal["top", "center"]


class UnsizedOptions(TypedDict, total=False):
    """`Options` without `size`, for a call that takes that as a parameter."""

    key: Hashable
    pos: Iterable[float] | None
    anchor: Anchor
    align: Alignment | None
    depth: float
    scale: float
    opacity: float
    offset: Iterable[float]
    rotation: float
    zoom: Iterable[float] | float
    pivot: Anchor
    modulate: ColorLike | None
    transition: TransitionName | None
    stagger: float
    glide: bool
    visible: bool
    enabled: bool
    style: str | Mapping[str, Any] | None
    theme: Any
    padding: Padding
    min_size: Bounds
    max_size: Bounds
    weight: float | None
    tooltip: Any
    link_tooltips: Mapping[str, Any] | None
    autofocus: bool
    neighbors: Neighbors | None
    caption_ext: str
    sprite_align: SpriteAlign | None
    overflow: Overflow
    text_align: TextAlign | None
    cursor: CursorSource | None
    sound: str | Sound | None
    payload: Any
    accepts: Callable[[Any], object] | None
    on_drop: Callable[[Any, Any], object] | None


class Options(UnsizedOptions, total=False):
    """The options that every widget takes."""

    size: SizeLike
