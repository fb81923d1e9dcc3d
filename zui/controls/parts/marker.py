"""The marker: the theme's picture, such as a hand, beside the widget that has focus."""

from collections.abc import Iterable, Iterator

from zui.input.focus import FocusManager
from zui.paint.painter import Painter
from zui.theme import Style
from zui.tree import lifecycle
from zui.tree.node import Node


class Marker(Node):
    """Floats over everything, so that no panel cuts it off. It takes no input and no room."""

    floating = watches_late = True
    findable = False
    defaults = {"depth": -0.5, "pos": (0, 0), "size": (0, 0)}

    def __init__(self, subject: Node, picture: Style) -> None:
        super().__init__()
        self.subject, self.picture = subject, picture

    def attached(self) -> None:
        self.keep_watching()

    def watch(self) -> bool:
        picture, subject = self.picture, self.subject
        if subject.tree is None or picture.skin is None:
            return True
        rect, zoom = subject.rect, subject.transform()[2]
        width, height = picture.skin.size or (0, 0)
        width, height = (picture.width or width) * zoom, (picture.height or height) * zoom
        views = (each.rect for each in _holders(subject) if each.clips)
        in_view = all(view.top <= rect.centery < view.bottom for view in views)
        self.size = (width, height) if in_view else (0, 0)
        self.pos = max(rect.x - picture.gap * zoom - width, 0) // 1, rect.centery - height // 2
        return True

    def paint(self, painter: Painter, style: Style) -> None:
        painter.skin(self.picture.skin)


class Markers:
    """Keeps a marker beside each focus that shows, if the theme has a picture for it."""

    def __init__(self) -> None:
        self._markers: list[Marker] = []

    def update(self, managers: Iterable[FocusManager]) -> None:
        """Catch up after focus has settled."""
        wanted = [
            (node, picture)
            for focus in managers
            if (node := focus.usable) is not None and focus.shows and _takes_marker(node)
            if (picture := focus.ring(node).part("marker")).skin is not None
        ]
        while len(self._markers) > len(wanted):
            lifecycle.orphan(self._markers.pop())
        for index, (node, picture) in enumerate(wanted):
            if index == len(self._markers):
                assert node.tree is not None
                self._markers.append(Marker(node, picture))
                lifecycle.inherit(self._markers[index], node.tree.screen)
            marker = self._markers[index]
            if marker.picture is not picture:
                marker.repaint()
            marker.subject, marker.picture = node, picture
            marker.watch()


def _takes_marker(node: Node) -> bool:
    """A window has focus only while nothing in it can, and a game is no line of a menu."""
    return not (node.is_window or node.sense.all_buttons)


def _holders(node: Node) -> Iterator[Node]:
    for each in node.lineage():
        yield each
        if each.floating:
            break
