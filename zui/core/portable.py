"""The part of a node that can be dragged, or dropped on."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from zui.base import checks
from zui.core.options import Option

if TYPE_CHECKING:
    from zui.core.node import Node
    from zui.paint.painter import Painter
    from zui.theme import Style


class _Payload(Option[Any]):
    """Even a label takes presses and focus for as long as it has something to carry."""

    def __set__(self, node: Node, value: Any) -> None:
        if (value is None) != (node.payload is None):
            for name in ("shields", "focusable", "touch_target"):
                setattr(node, name, value is not None or getattr(type(node), name))
            if node._host is not None:
                node._host._forget_reaches()
        if value is not node.payload:  # a widget may show it, and `==` may raise for it
            node.repaint()
        super().__set__(node, value)


def _test(value: Any) -> Any:
    if not callable(value):
        raise ValueError("Pass a class such as object, or a function of the payload.")
    return value


class Portable:
    """Any widget is a source once it has a `payload`, and a target once it `accepts` some."""

    payload = _Payload(None, None)
    accepts: Option[Callable[[Any], object] | None] = Option(None, None, _test)
    on_drop: Option[Callable[..., object] | None] = Option(None, None, checks.function)

    drag_mark: str | None = None
    """During a drag, "source", "accept" or "refuse": the theme's part to draw over this node."""
    _has_drop = False
    _dropped: Any = None

    @property
    def dropped(self) -> Any:
        """The payload that was dropped here in this frame, or None."""
        return self._dropped if self._has_drop else None

    def paint_ghost(self: Any, painter: Painter, style: Style) -> None:
        """Draw this node as it looks while it is carried."""
        self.paint(painter, style)
