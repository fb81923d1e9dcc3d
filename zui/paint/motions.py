"""Works out each widget's pose from its options, its theme, its entrance and its glide."""

from collections.abc import Hashable, Iterable
from math import atan2, degrees, hypot, inf
from typing import NamedTuple
from weakref import WeakValueDictionary, ref

from zui.base.geometry import Point
from zui.base.pose import AT_REST, CENTER, UNDRAWN, UNTINTED, Motion, Pose, TransitionName, tint_of
from zui.layout.state import invalidate_hits, spill, to_local, to_screen, transform
from zui.paint.picture import LONGEST_LAYER
from zui.paint.transitions import pose_at
from zui.tree.node import Node
from zui.tree.tree import Tree

TRANSITION_EASES, GLIDE_EASES = 2, 3  # how long they take, in the theme's `ease`
MOST_ENLARGED = 1.4  # a picture in motion that would be blown up further is painted again
GRACE_FRAMES = 2  # a glider may be in neither container for a frame


class Sighting(NamedTuple):
    """How a widget that glides was last drawn, on the screen and in UI units."""

    middle: Point
    width: float
    rotation: float
    frame: int


def record(node: Node) -> Motion:
    """Return a node's record, which is made when it is first needed."""
    if node.motion is None or node.motion is UNDRAWN:
        node.motion = Motion()
    return node.motion


def glide_key(node: Node) -> Hashable:
    """Return what a widget that glides is known by, in whichever container."""
    return ref(node) if node.key is None else node.key


class Motions:
    """Poses depend on the time and the records alone, so a repaint gives the same frame."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.moving: dict[Node, None] = {}  # their next frame differs even if nothing changes
        self._gliders = WeakValueDictionary[Hashable, Node]()  # the newest with each key
        self.departed: dict[Hashable, Sighting] = {}

    def seconds(self, node: Node, eases: float = TRANSITION_EASES) -> float:
        """Return how long a node's motion takes."""
        return 0 if self.tree.reduced_motion else node.stylesheet.ease * eases

    def line_up(self, parent: Node, children: Iterable[Node]) -> None:
        """Have the children that are new enter one after another."""
        start = max(self.tree.time, record(parent).entered or 0)
        new = (motion for motion in map(record, children) if motion.entered is None)
        for turn, motion in enumerate(new):
            motion.entered = start + turn * parent.stagger
            motion.transition = parent.transition or "fade"

    def settle(self, nodes: Iterable[Node]) -> None:
        """Have those of these nodes that have yet to enter count as having always been there."""
        for motion in map(record, nodes):
            if motion.entered is None:
                motion.entered = -inf

    def enter(self, node: Node, unseen: bool) -> None:
        """Start the entrance of a node that is about to be drawn, unless it came `unseen`."""
        motion = record(node)
        if motion.entered is None:
            motion.entered = -inf if unseen else self.tree.time
        if node.glide and motion.place is None:
            self._take_over(node, motion)

    def leave(self, node: Node, sighting: Sighting | None) -> tuple[TransitionName, float] | None:
        """Forget a node that is no longer drawn. Return its exit and when that ends, if any."""
        motion, key, time = record(node), glide_key(node), self.tree.time
        self.moving.pop(node, None)
        node.motion = UNDRAWN
        if (newest := self._gliders.get(key)) is node:
            del self._gliders[key]
            if sighting is not None:
                self.departed[key] = sighting
        elif newest is not None and node.glide:
            return None  # it lives on elsewhere
        transition, since = node.transition or motion.transition, motion.entered
        seconds = min(self.seconds(node), time - (-inf if since is None else since))
        return (transition, time + seconds) if transition and seconds > 0 else None

    def forget_departed(self) -> None:
        """Stop waiting for gliders that have not turned up again."""
        oldest = self.tree.frames - GRACE_FRAMES
        self.departed = {key: seen for key, seen in self.departed.items() if seen.frame > oldest}

    def update(self, node: Node) -> Motion:
        """Bring a node's pose up to date."""
        motion = record(node)
        self.moving.pop(node, None)
        zoom, color = node.zoom, node.modulate
        own = Pose(
            node.offset,
            node.rotation,
            zoom if isinstance(zoom, tuple) else (zoom, zoom),
            UNTINTED if color is None else tint_of(color),
            node.pivot or CENTER,
        )
        themed, goal = self._themed(node)
        steady = own.plus(self._entrance(node, motion))
        if node.glide:
            steady = steady.plus(self._glide(node, motion))
        size = max(map(abs, own.plus(goal).zoom)) * node.layout_state.zoom
        self._resize(node, motion, size * max(motion.away.zoom[0], 1))  # sharp all the way
        pose = steady.plus(themed)
        shown = None if pose.is_neutral else pose, None if themed is AT_REST else steady
        if shown != (motion.pose, motion.steady):
            motion.pose, motion.steady = shown
            node.layout_state.hit_entry = None
            spill(node.layout_state.host)
            invalidate_hits(node.layout_state.host or node)
            self.tree.wake = True  # something else may now lie under the pointer
        return motion

    def _themed(self, node: Node) -> tuple[Pose, Pose]:
        """Return the theme's pose for a node now, and the one that it is easing to."""
        if (easing := self.tree.easing.get(node)) is None:
            pose = node.appearance.pose or AT_REST
            return pose, pose
        start, goal = easing[0].pose or AT_REST, easing[1].pose or AT_REST
        if start == goal:
            return goal, goal
        self.moving[node] = None
        part = self._progress(easing[2], self.seconds(node, 1))
        return start.towards(goal, 1 - (1 - min(part, 1)) ** 2), goal

    def _resize(self, node: Node, motion: Motion, size: float) -> None:
        """While its size changes a node's picture is scaled, and at rest it is painted sharp."""
        if motion.size is not None and size != motion.size:
            motion.resized = self.tree.frames
        motion.size = size
        if motion.resized != self.tree.frames or self.tree.reduced_motion:
            motion.painted_at = size or motion.painted_at
        elif size > motion.painted_at * MOST_ENLARGED:
            motion.painted_at = max(size, 1)
        if size and size != motion.painted_at:
            self.moving[node] = None

    def _entrance(self, node: Node, motion: Motion) -> Pose:
        transition = node.transition or motion.transition
        if transition is not None and motion.entered is not None:
            presence = self._progress(motion.entered, self.seconds(node))
            if presence < 1:
                self.moving[node] = None
                fades = transition == "scale" and _is_huge(node)
                return pose_at("fade" if fades else transition, presence)
        motion.entered = -inf  # so that no change of theme or option starts it again
        return AT_REST

    def _glide(self, node: Node, motion: Motion) -> Pose:
        state, seconds = node.layout_state, self.seconds(node, GLIDE_EASES)
        if motion.place is None:
            self._gliders[glide_key(node)], motion.first_frame = node, self.tree.frames
        elif motion.place != (state.x, state.y):
            # It sets off from where the last frame drew it.
            part = (self.tree.time - motion.glided) / seconds if seconds else 1
            jump = Pose((motion.place[0] - state.x, motion.place[1] - state.y))
            motion.away = motion.away.towards(AT_REST, _eased(part)).plus(jump)
            motion.glided = self.tree.time
        motion.place = state.x, state.y
        if (part := self._progress(motion.glided, seconds)) >= 1:
            motion.away, motion.glided, motion.flying = AT_REST, -inf, False
            return AT_REST
        self.moving[node] = None
        return motion.away.towards(AT_REST, _eased(part))

    def _take_over(self, node: Node, motion: Motion) -> None:
        """Have a new node set off from where the one with its key was, in another container."""
        key, state = glide_key(node), node.layout_state
        seen = self.departed.pop(key, None)
        twin = self._gliders.get(key, node)
        if twin is not node and twin.paint_state and record(twin).first_frame < self.tree.frames:
            seen = seen or self.sighting(twin)
        if seen is None or state.host is None or _is_huge(node):
            return
        self.update(node)
        motion.entered, motion.glided, motion.flying = -inf, self.tree.time, True
        self.update(node)
        goal = self.sighting(node)
        zoom = seen.width / goal.width if goal.width else 1
        turn = (seen.rotation - goal.rotation + 180) % 360 - 180
        change, own = Pose((0, 0), turn, (zoom, zoom)), motion.pose or AT_REST
        # Zoom and rotation about another pivot move the middle too.
        half, size = (state.width / 2, state.height / 2), (state.width, state.height)
        was, now = (pose.apply(*half, size, state.zoom) for pose in (own, own.plus(change)))
        start, end = to_local(state.host, seen.middle), to_local(state.host, goal.middle)
        offset = start[0] - end[0] + was[0] - now[0], start[1] - end[1] + was[1] - now[1]
        motion.away, motion.size = change._replace(offset=offset), None

    def sighting(self, node: Node) -> Sighting:
        """Return how a node that is in the tree is drawn."""
        y = node.height / 2
        return sighted(to_screen(node, (0, y)), to_screen(node, (node.width, y)), self.tree.frames)

    def _progress(self, since: float, seconds: float) -> float:
        """It starts a frame in, so that the first picture differs from what went before."""
        return (self.tree.time - since + 1 / 60) / seconds if seconds else 1


def sighted(left: Point, right: Point, frame: int) -> Sighting:
    """Return the sighting of a widget from the middles of its left and right sides."""
    across, down = right[0] - left[0], right[1] - left[1]
    middle = left[0] + across / 2, left[1] + down / 2
    return Sighting(middle, hypot(across, down), degrees(atan2(-down, across)), frame)


def _is_huge(node: Node) -> bool:
    """An entrance or a flight must not need a picture that could be refused."""
    return max(node.width, node.height) * transform(node)[2] * node.ui.view.scale > LONGEST_LAYER


def _eased(part: float) -> float:
    return 1 - (1 - min(part, 1)) ** 3
