"""Keeps a tree of painters in step with the tree of nodes."""

from collections.abc import Sequence

from pygame import Rect

from zui.paint.culling import far_children
from zui.paint.display_list import DisplayList, Frame, ScrollList
from zui.paint.frames import flight_frame, frames_of, place, scroll, sighting, wants_layer
from zui.paint.ghosts import Ghost
from zui.paint.kept import KeptPainter
from zui.paint.layer import Layer
from zui.paint.lifting import LiftingLayer
from zui.paint.motions import Motions, glide_key, record
from zui.paint.top import Top
from zui.tree.node import Node
from zui.tree.tree import Tree


class Mirror:
    """Makes, places and drops painters, and notes the display lists whose items have changed."""

    def __init__(self, tree: Tree, motions: Motions) -> None:
        self.tree, self.motions, self.top = tree, motions, Top()
        self.unlisted: dict[DisplayList, None] = {}
        self.ghosts: dict[Ghost, Node] = {}  # and the parent that each stands in
        self._frame: Frame = self.top, 0, 0, 1, None, 1
        self._area = Rect(0, 0, 0, 0)
        self._culling: set[KeptPainter] = set()  # those that have left children unpainted
        self._exits: dict[object, Ghost] = {}  # of this frame's gliders, which may yet turn up

    def clear(self) -> None:
        """Drop every painter."""
        tree, top = self.tree, self.top
        if top.owner is not None:
            self._drop(top.owner)
        for node in (tree.screen, *tree.root.walk()):  # an error may have left some unlisted
            node.paint_state = None
        top.clear()
        self.unlisted.clear()
        self._culling.clear()

    def start(self, area: Rect, scale: float) -> None:
        """Make the painters anew, for an area of the target."""
        if self.top.owner is not None:
            self._drop_all_leavers()
            self.clear()
        self._area, self._frame = area, (self.top, area.x, area.y, scale, None, 1)
        self.top.near = area
        self.top.owner = self._create(self.tree.screen, self._frame, False)
        self.top.damage(area)
        self.tree.reordered.clear()
        self.tree.moved.clear()

    def follow(self) -> None:
        """Catch up with the nodes that came, went, moved or scrolled."""
        tree = self.tree
        if tree.reordered:
            self._drop_all_leavers()  # first, as a node may have moved to another parent
            tree.moved.update({node: None for node in tree.reordered if node.opacity != 1})
        if (moved := tree.moved) or self.motions.moving:
            moved.update(self.motions.moving)
            self.motions.moving = {}
            for node in [node for node in moved if node.paint_state or self._culling]:
                if (painter := node.paint_state) is None:
                    self._doubt(node)
                elif node in moved:
                    self._sync(painter, self._frame_of(node))
            moved.clear()
        while tree.scrolled:
            if (painter := tree.scrolled.popitem()[0].paint_state) is not None:
                scroll(painter, painter.scroller.extent)
        if tree.reordered:
            for node in list(tree.reordered):
                if (painter := node.paint_state) is not None:
                    self._list_children(painter, False)
            tree.reordered.clear()
            self._exits.clear()
        if self.motions.departed:
            self.motions.forget_departed()
        if self.ghosts:
            self._move_ghosts()

    def _doubt(self, node: Node) -> None:
        """Look again at the unpainted branch that holds a node, which may now reach into view."""
        branch, host = node, node.layout_state.host
        while host is not None and host.paint_state is None:
            branch, host = host, host.layout_state.host
        if host is not None and branch in (far := host.paint_state.far):
            far[branch] = False
            self.tree.reordered[host] = None

    def _frame_of(self, node: Node) -> Frame:
        host = node.layout_state.host
        return frames_of(host.paint_state)[node.pinned] if host else self._frame

    def _create(self, node: Node, frame: Frame, unseen: bool) -> KeptPainter:
        """Make a branch's painters. One that came `unseen`, out of view, makes no entrance."""
        if node.motion is not None or node.appearance.pose is not None:
            self.motions.enter(node, unseen)
            frame = self._posed(node, frame)
            if self._exits and node.glide and (ghost := self._exits.pop(glide_key(node), None)):
                ghost.ends = self.tree.time
        painter = node.paint_state = KeptPainter(node, frame[0])
        self.unlisted[frame[0]] = None
        may_keep = node.cached or node.motion is not None or node.opacity != 1
        if may_keep and wants_layer(node, frame, self._area):
            lifts = self.top.for_gpu and node.clips and frame[0] is self.top
            layer = (LiftingLayer if lifts else Layer)(painter)
            painter.layer = painter.display_list = layer
            painter.omits_ground = node.cached
            self.unlisted[layer] = None
            if frame[0] is self.top:
                self.top.layers[layer] = None
        if node.shift is not None:
            painter.scroller = ScrollList(painter)
        place(painter, frame)
        if node.layout_state.order:
            self._list_children(painter, unseen)
        return painter

    def _posed(self, node: Node, frame: Frame) -> Frame:
        return flight_frame(node, self._frame) if self.motions.update(node).flying else frame

    def _sync(self, painter: KeptPainter, frame: Frame) -> None:
        """Work out a node's device pixels. If they changed, its children follow."""
        node, layer, own, before = painter.node, painter.layer, frame, painter.frames
        self.tree.moved.pop(node, None)
        if layer is not None and (node.motion or layer.scale != node.layout_state.zoom):
            motion = record(node)
            if motion.size is None:  # its first motion starts from its picture
                motion.size = motion.painted_at = layer.scale or 1
        if node.motion is not None or node.appearance.pose is not None:
            own = self._posed(node, frame)
            if node.stagger:  # which may be newer than the children
                self.motions.settle(child.node for child in painter.children)
        if node.cached or layer is not None or node.motion is not None or node.opacity != 1:
            kept = layer and (layer.outer, layer.flying)
            flying = node.motion is not None and node.motion.flying
            if kept != ((own[0], flying) if wants_layer(node, own, self._area) else None):
                assert node.layout_state.host is not None
                siblings = node.layout_state.host.paint_state.children
                self._drop(painter)
                siblings[siblings.index(painter)] = self._create(node, frame, False)
                return
        box = painter.box
        place(painter, own)
        if not (painter.children or painter.far):
            return
        # At a scale that is not whole, the children's sizes depend on its edges.
        has_new_edges = painter.scale % 1 and (box != painter.box or painter.scroller)
        if before != (frames := frames_of(painter)) or has_new_edges:
            if painter.far:
                self.tree.reordered[node] = None
            for child in painter.children:
                self._sync(child, frames[child.node.pinned])

    def _list_children(self, painter: KeptPainter, unseen: bool) -> None:
        node, frames, was_far = painter.node, frames_of(painter), painter.far
        order = node.layout_state.order
        if (far := far_children(painter)) or was_far:
            self._cull(painter, far)
            order = [child for child in order if child not in far]
        if node.stagger:
            self.motions.settle(child for child in order if unseen or child in was_far)
            self.motions.line_up(node, _in_turn(node, order))
        before = painter.children
        painter.children = children = [
            child.paint_state
            or self._create(child, frames[child.pinned], unseen or child in was_far)
            for child in order
        ]
        if before:
            old = set(before)
            for was, now in zip(before, (child for child in children if child in old), strict=True):
                if was is not now:
                    self._restack(now)

    def _cull(self, painter: KeptPainter, far: dict[Node, bool]) -> None:
        painter.far = far
        if far:
            self._culling.add(painter)
            frames_of(painter)[0][0].cropped[painter] = None
        for child in painter.children:
            if child.node in far:
                self._drop(child)
        painter.children = [child for child in painter.children if child.node not in far]

    def _restack(self, painter: KeptPainter) -> None:
        if (layer := painter.layer) is not None:
            self.unlisted[layer.outer] = None
            layer.outer.expose(layer.extent.copy())
            return
        self.unlisted[painter.display_list] = None
        painter.display_list.damage(painter.extent.copy())
        if painter.scroller is not None:
            painter.display_list.damage(painter.scroller.extent.copy())
        for child in painter.children:
            self._restack(child)

    def _drop_all_leavers(self) -> None:
        for node in self.tree.reordered:
            if (painter := node.paint_state) is not None:
                self._drop_leavers(painter)
                if painter.far and self.tree.moved:  # or they would be moved, only to be dropped
                    self._cull(painter, far_children(painter) | painter.far)

    def _drop_leavers(self, painter: KeptPainter) -> None:
        staying = set(painter.node.layout_state.order)
        kept: list[KeptPainter] = []
        for child in painter.children:
            if child.node in staying and child.node.paint_state is child:
                kept.append(child)
            else:
                self._see_off(child, painter, len(kept), True)
                self._drop(child)
        painter.children = kept

    def _see_off(
        self, painter: KeptPainter, parent: KeptPainter, index: int, with_exit: bool
    ) -> None:
        """Leave a ghost in a parent for the outermost nodes of a branch that have a transition."""
        node, layer = painter.node, painter.layer
        if node.motion is not None:
            seen = sighting(painter, self._frame, self.tree.frames) if node.glide else None
            frame = frames_of(parent)[node.pinned]
            in_frame = (layer.outer if layer else painter.display_list) is frame[0]
            if (leaving := self.motions.leave(node, seen)) and with_exit and in_frame:
                view, seconds = frame[0].view(self._area), self.motions.seconds(node)
                ghost = Ghost(painter, frame, view, *leaving, seconds)
                ghost.index, self.ghosts[ghost], with_exit = index, parent.node, False
                if node.glide:
                    self._exits[glide_key(node)] = ghost
        for child in painter.children:
            if child.children or child.node.motion is not None:
                self._see_off(child, parent, index, with_exit)

    def _drop(self, painter: KeptPainter) -> None:
        node, layer = painter.node, painter.layer
        for child in painter.children:
            self._drop(child)
        painter.display_list.damage(painter.extent)
        if painter.scroller is not None:
            painter.display_list.damage(painter.scroller.extent)
        self.unlisted[painter.display_list] = None
        painter.display_list.cropped.pop(painter, None)
        self._culling.discard(painter)
        if painter.ghosts:
            self._show_ghosts(painter, ())
        if layer is not None:
            self.top.layers.pop(layer, None)
            self.unlisted[layer.outer] = None
            layer.outer.expose(layer.extent)
        for display_list in (layer, painter.scroller):
            if display_list is not None:  # frees the pictures with no garbage collection
                self.unlisted.pop(display_list, None)
                self.top.unflushed.pop(display_list, None)
                display_list.owner, display_list.items = None, []
                display_list.cropped.clear()
        if node.paint_state is painter:
            node.paint_state = None

    def _move_ghosts(self) -> None:
        tree, staying = self.tree, dict[KeptPainter, list[Ghost]]()
        for ghost, parent in list(self.ghosts.items()):
            painter = parent.paint_state
            ghosts = [] if painter is None else staying.setdefault(painter, [])
            if painter is None or ghost.ends <= tree.time or tree.reduced_motion:
                del self.ghosts[ghost]
            else:
                ghosts.append(ghost)
                ghost.show(frames_of(painter)[0], tree.time)
        for painter, ghosts in staying.items():
            self._show_ghosts(painter, ghosts)

    def _show_ghosts(self, painter: KeptPainter, ghosts: Sequence[Ghost]) -> None:
        pieces = [(ghost.index, piece) for ghost in ghosts for piece in ghost.pieces]
        if pieces != list(painter.ghosts):
            for _, piece in (*painter.ghosts, *pieces):
                piece.outer.expose(piece.extent.copy())
                self.unlisted[piece.outer] = None
            painter.ghosts = pieces


def _in_turn(parent: Node, order: Sequence[Node]) -> list[Node]:
    """Return the children that a `stagger` applies to: not its title bar or its scroll bars."""
    shown = set(order)
    return [node for node in parent.children if node in shown and not (node.pinned or node.docked)]
