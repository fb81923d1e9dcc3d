"""The options that many controls share, as type checkers see them.

An immediate call takes one of these as `**options: Unpack[...]`. So does its class, in an
`__init__` that only type checkers see. `N` is the node that callbacks get, and `T` its value.
"""

from collections.abc import Callable, Collection, Iterable
from typing import Any, Generic, Literal, TypedDict, TypeVar

from zui.tree.keywords import Options

N = TypeVar("N")
T = TypeVar("T")
Many = TypeVar("Many", bound=Collection[Any])
Number = TypeVar("Number", int, float)
Justify = Literal["start", "center", "end"]
AlignItems = Literal[Justify, "stretch"]


class ControlOptions(Options, total=False):
    """The options of every widget, and a `callback` with any arguments."""

    callback: Callable[..., object] | None


class ValueOptions(Options, Generic[N, T], total=False):
    """The options of every widget, and `callback(node, value)`."""

    callback: Callable[[N, T], object] | None


class FocusOptions(TypedDict, total=False):
    """Whether a container is a console menu, and the player whom it is for."""

    menu: bool
    player: int | None


class ContainerOptions(Options, FocusOptions, total=False):
    """The options of every widget, and how the children are spaced."""

    gap: float | Iterable[float] | None
    align_items: AlignItems
    justify: Justify


class PanelOptions(ContainerOptions, total=False):
    """The options of a panel, which are those of any container."""


class WindowOptions(PanelOptions, total=False):
    """The options of a panel, and what the player may do to the window."""

    closable: bool
    draggable: bool
    resizable: bool
