"""The keyword arguments that every widget takes, as type checkers see them."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Any, TypedDict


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
