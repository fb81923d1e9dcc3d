"""The keyword arguments that many immediate calls share, as type checkers see them."""

from collections.abc import Callable

from zui.tree.keywords import Options


class ControlOptions(Options, total=False):
    """The options of every widget, and a function to call when the player acts."""

    callback: Callable[..., object] | None


class ContainerOptions(Options, total=False):
    """The options of every widget, and how the children are spaced."""

    gap: float | None
    align_items: str
    justify: str


class PanelOptions(ContainerOptions, total=False):
    """The options of a container, and how it comes and goes."""

    transition: str | None


class WindowOptions(PanelOptions, total=False):
    """The options of a panel, and what the player may do to the window."""

    closable: bool
    draggable: bool
    resizable: bool
