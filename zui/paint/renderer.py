"""Keeps the painters in step with the tree, and puts the layers on the target."""

from math import floor, inf

from pygame import BLEND_PREMULTIPLIED, Rect, Surface

from zui.base.blits import Blit
from zui.paint.display_list import DisplayList, ScrollList
from zui.paint.layer import Layer
from zui.paint.painter import Painter
from zui.paint.top import Top
from zui.paint.transitions import Ghost, pose_at
from zui.tree.node import Node
from zui.tree.tree import Tree

LONGEST_LAYER = 4096  # pixels


# Where a node's children are drawn: the display list, their origin in it, scale, clip and opacity.
Frame = tuple[DisplayList, int, int, float, Rect | None, float]


def _scroll(painter: Painter, view: Rect) -> None:
    assert painter.scroller is not None and painter.node.shift is not None
    (across, down), box, scale = painter.node.shift, painter.box, painter.scale
    painter.scroller.show(view, box.x - round(across * scale), box.y - round(down * scale))


class Renderer:
    """Paints a node only when it has changed, and a layer only where such a node lies."""

    def __init__(self, tree: Tree) -> None:
        self.tree, self.screen = tree, tree.screen
        self.top = Top()
        self.arriving: dict[Node, None] = {}
        self.ghosts: list[Ghost] = []
        self.painted = 0
        """How many nodes the last draw had to paint."""
        self._view: object = None
        self._outgrown = False
        self._ghost_blits: list[Blit] = []
        self._frame: Frame = self.top, 0, 0, 1, None, 1
        self._unlisted: dict[DisplayList, None] = {}

    @property
    def busy(self) -> bool:
        """Whether the next draw would differ even if no node changed."""
        return bool(self.arriving or self.ghosts) or self.top.owner is None

    def reset(self) -> None:
        """Forget every kept picture, so that the next draw starts from nothing."""
        if self.top.owner is not None:
            self._drop(self.top.owner, False)
        self.top.owner, self._outgrown = None, False

    def update(self, area: Rect, scale: float) -> list[Rect]:
        """Get ready to draw into an area of the target, and return the rectangles that changed."""
        tree, top = self.tree, self.top
        if top.owner is not None and (tree.reordered or tree.moved or self.arriving):
            self._follow_tree()
        if top.owner is None or self._outgrown or self._view != (area, scale):
            self.reset()
            self._view = area, scale
            self._frame = top, area.x, area.y, scale, None, 1
            top.owner = self._create(self.screen, self._frame)
            tree.reordered.clear()
            tree.moved.clear()
        while tree.scrolled:
            if (painter := tree.scrolled.popitem()[0].paint_state) is not None:
                _scroll(painter, painter.scroller.extent)
        self.painted = len(tree.stale)
        if tree.stale:
            self._record()
        while self._unlisted:
            self._unlisted.popitem()[0].collect()
        top.flush(area)
        if self.ghosts or self._ghost_blits:
            self._move_ghosts()
        changed, top.damaged = top.damaged, []
        return [*filter(None, map(area.clip, changed))]

    def draw(self, surface: Surface, area: Rect) -> None:
        """Blit what the last `update` made ready."""
        clip = surface.get_clip()
        surface.set_clip(area := area.clip(clip))
        self.top.replay(surface, area, 0, 0)
        if self._ghost_blits:
            surface.fblits(self._ghost_blits, BLEND_PREMULTIPLIED)
        surface.set_clip(clip)

    def _record(self) -> None:
        stale, self.tree.stale = self.tree.stale, {}
        try:
            for node, look_alone in stale.items():
                if (painter := node.paint_state) is not None:
                    painter.record(look_alone)
        except Exception:
            self.tree.stale.update(dict.fromkeys(stale))
            raise

    def _follow_tree(self) -> None:
        tree = self.tree
        # All that left goes first, as a node may have moved from one parent to another.
        for node in tree.reordered:
            if (painter := node.paint_state) is not None:
                self._drop_leavers(painter)
        for node in (*tree.moved, *self.arriving):
            if (painter := node.paint_state) is not None:
                host = node.layout_state.host
                frame = self._frames(host.paint_state)[node.pinned] if host else self._frame
                self._sync(painter, frame)
        for node in tree.reordered:
            if (painter := node.paint_state) is not None:
                self._list_children(painter)
        tree.reordered.clear()
        tree.moved.clear()

    def _create(self, node: Node, frame: Frame) -> Painter:
        painter = node.paint_state = Painter(node, frame[0])
        self._unlisted[painter.display_list] = None
        if node.cached and self._deserves_layer(node, frame):
            layer = painter.layer = painter.display_list = Layer(self.top, self.top.unflushed)
            layer.owner = painter
            self.top.layers[layer] = self._unlisted[layer] = None
        if node.shift is not None:
            painter.scroller = ScrollList(painter)
        self._sync(painter, frame)
        if node.layout_state.order:
            self._list_children(painter)
        return painter

    def _deserves_layer(self, node: Node, frame: Frame) -> bool:
        """Only the outermost cached node gets one, and not if its picture would be huge."""
        display_list, _, _, scale, clip, _ = frame
        outermost = display_list is self.top and clip is None
        return (
            outermost
            and max(node.width, node.height) * node.layout_state.zoom * scale <= LONGEST_LAYER
        )

    def _drop_leavers(self, painter: Painter) -> None:
        staying = set(painter.node.layout_state.order)
        kept = []
        for child in painter.children:
            if child.node in staying and child.node.paint_state is child:
                kept.append(child)
            else:
                self._drop(child, True)
        painter.children = kept

    def _list_children(self, painter: Painter) -> None:
        before, frames = painter.children, self._frames(painter)
        painter.children = children = [
            node.paint_state or self._create(node, frames[node.pinned])
            for node in painter.node.layout_state.order
        ]
        if before:
            old = set(before)
            for was, now in zip(before, (child for child in children if child in old), strict=True):
                if was is not now:
                    self._restack(now)

    def _restack(self, painter: Painter) -> None:
        if painter.layer is not None:
            self._unlisted[self.top] = None
            self.top.damage(painter.layer.extent.copy())
            return
        self._unlisted[painter.display_list] = None
        painter.display_list.damage(painter.extent.copy())
        for child in painter.children:
            self._restack(child)

    def _drop(self, painter: Painter, with_ghost: bool) -> None:
        node, layer = painter.node, painter.layer
        for child in painter.children:
            self._drop(child, with_ghost)
        painter.display_list.damage(painter.extent)
        self._unlisted[painter.display_list] = None
        if layer is not None:
            del self.top.layers[layer]
            self.top.unflushed.pop(layer, None)
            self.arriving.pop(node, None)
            self._unlisted[self.top] = None
            self.top.damage(layer.extent)
            transition, seconds = self._transition(node)
            if with_ghost and transition is not None:
                ends = self.tree.time + min(seconds, self.tree.time - layer.since)
                self.ghosts.append(Ghost(layer.live(), transition, painter.scale, ends, seconds))
        for display_list in (layer, painter.scroller):
            if display_list is not None:  # frees the pictures with no garbage collection
                self._unlisted.pop(display_list, None)
                display_list.owner, display_list.items = None, []
        if node.paint_state is painter:
            node.paint_state = None

    def _sync(self, painter: Painter, frame: Frame) -> None:
        """Work out a node's device pixels. If they changed, it repaints and its children follow."""
        node = painter.node
        state = node.layout_state
        if node.cached and self._deserves_layer(node, frame) != (painter.layer is not None):
            self._outgrown = True  # rare enough to start afresh
            return
        _, x, y, scale, clip, opacity = frame
        # Rounding each offset alone keeps a picture the same wherever its parent goes.
        x, y = x + floor(state.x * scale + 0.5), y + floor(state.y * scale + 0.5)
        scale, opacity = scale * state.zoom, opacity * node.opacity
        if painter.layer is not None:
            self._pose(painter.layer, node, x, y, scale, opacity)
            x, y, clip, opacity = 0, 0, None, 1
        box = Rect(x, y, state.width * scale + 0.5, state.height * scale + 0.5)
        placement = box, scale, clip, opacity
        if changed := placement != painter.placement:
            painter.box, painter.scale, painter.clip, painter.opacity = placement
            painter.placement, painter.frames = placement, None
            self.tree.stale[node] = None
        if painter.scroller is not None:
            view, inner = painter.pixels(node.view), self._frames(painter)[1][4]
            _scroll(painter, view if inner is None else view.clip(inner))
        if changed:
            for child in painter.children:
                self._sync(child, self._frames(painter)[child.node.pinned])

    def _frames(self, painter: Painter) -> tuple[Frame, Frame]:
        """Return where a node's children are drawn: those that scroll, and the pinned ones."""
        if painter.frames is None:
            box, scale, clip, opacity = painter.box, painter.scale, painter.clip, painter.opacity
            if painter.node.clips and painter.node is not self.screen:
                clip = box if clip is None else box.clip(clip)
            fixed = painter.display_list, box.x, box.y, scale, clip, opacity
            scrolled = painter.scroller and (painter.scroller, 0, 0, scale, None, opacity)
            painter.frames = scrolled or fixed, fixed
        return painter.frames

    def _pose(self, layer: Layer, node: Node, x: int, y: int, scale: float, opacity: float) -> None:
        transition, seconds = self._transition(node)
        layer.since, presence = self.tree.appeared.get(node, -inf), 1.0
        if transition is not None:  # it starts a frame in, so that the first picture is not blank
            presence = (self.tree.time - layer.since + 1 / 60) / seconds
        if presence < 1:
            self.arriving[node] = None
        elif node in self.arriving:
            del self.arriving[node]
            self.tree.appeared.pop(node, None)  # so that no change of theme starts it again
            layer.since = -inf
        layer.move(x, y, pose_at(transition, presence, scale, opacity))

    def _transition(self, node: Node) -> tuple[str | None, float]:
        seconds = 0 if self.tree.reduced_motion else node.stylesheet.ease * 2
        return node.transition if seconds else None, seconds

    def _move_ghosts(self) -> None:
        time = self.tree.time
        self.ghosts = [ghost for ghost in self.ghosts if ghost.ends > time]
        before, self._ghost_blits = self._ghost_blits, [ghost.at(time) for ghost in self.ghosts]
        self.top.damaged += (Rect(at, image.size) for image, at in before + self._ghost_blits)
