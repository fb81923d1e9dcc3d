"""Rows, columns, grids and panels."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Literal, Unpack, get_args

from zui.base import checks
from zui.base.geometry import Point
from zui.build.calls import call_site
from zui.controls.bases.keywords import AlignItems, ContainerOptions, Justify, PanelOptions
from zui.input.players import MOST_PLAYERS
from zui.layout.flow import GRID, ROW, SIDES
from zui.tree import lifecycle
from zui.tree.context import Context
from zui.tree.node import Node
from zui.tree.options import ConvertingOption, Option
from zui.tree.sense import Sense

Columns = int | Literal["auto"]


def _gap(value: Any) -> float | Point:
    return checks.point(value) if isinstance(value, Iterable) else checks.coordinate(value)


def _flag(value: Any) -> bool:
    if not isinstance(value, bool):
        raise ValueError("Pass True or False.")
    return value


class Column(Node):
    """Stacks its children. It draws nothing, and lets clicks through to the game.

    `align_items` places children across the flow, and `justify` along it. With `menu` it is a
    console menu: it takes focus, shows it, follows the mouse and wraps round. Among several
    players, only `player` works inside it.
    """

    gap = ConvertingOption[float | Point | None, Iterable[float]](None, "reorder", _gap)
    menu = Option(False, lifecycle.ask_for_focus, _flag)
    player = Option[int | None](None, lifecycle.change_player, checks.whole(0, MOST_PLAYERS - 1))
    align_items = Option[AlignItems]("start", "reorder", checks.one_of(*SIDES))
    justify = Option[Justify]("start", "reorder", checks.one_of(*get_args(Justify)))

    interchangeable = True

    if TYPE_CHECKING:

        def __init__(self, caption: Any = "", **options: Unpack[ContainerOptions]) -> None: ...


class Row(Column):
    """Puts its children side by side, centred on one line."""

    flow = ROW
    interchangeable = True
    defaults = {"align_items": "center"}


def _column_count(value: Any) -> Any:
    return value if value == "auto" else checks.whole(1, 10_000)(value)


class Grid(Column):
    """Puts its children in `columns` columns. With "auto", as many as fit."""

    columns = Option[Columns](2, "reorder", _column_count)

    flow = GRID
    interchangeable = True
    positional = "columns"
    defaults = {"align_items": "stretch"}

    if TYPE_CHECKING:

        def __init__(self, columns: Columns = 2, **options: Unpack[ContainerOptions]) -> None: ...


class Panel(Column):
    """A column on a background, which keeps clicks from the game and clips its children."""

    role = "panel"
    sense = Sense(pointer=True)
    clips = cached = interchangeable = True

    if TYPE_CHECKING:

        def __init__(self, caption: Any = "", **options: Unpack[PanelOptions]) -> None: ...


def column(ui: Context, /, **options: Unpack[ContainerOptions]) -> Column:
    """Use with `with` to stack widgets."""
    return ui.declare(Column, "", options, call_site())


def row(ui: Context, /, **options: Unpack[ContainerOptions]) -> Row:
    """Use with `with` to put widgets side by side."""
    return ui.declare(Row, "", options, call_site())


def grid(ui: Context, /, columns: Columns = 2, **options: Unpack[ContainerOptions]) -> Grid:
    """Use with `with` to put widgets in this many columns, or with "auto" as many as fit."""
    return ui.declare(Grid, "", {**options, "columns": columns}, call_site())


def panel(ui: Context, /, **options: Unpack[PanelOptions]) -> Panel:
    """Use with `with` to stack widgets on a background."""
    return ui.declare(Panel, "", options, call_site())
