"""Brings the kept pictures up to date, and puts them on the target."""

from pygame import Rect, Surface

from zui.paint.mirror import Mirror
from zui.paint.motions import Motions
from zui.paint.picture import Medium
from zui.tree.tree import Tree


class Renderer:
    """Paints a node only when it has changed, and a layer only where such a node lies."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.painted = 0
        """How many nodes the last draw had to paint."""
        self._motions = Motions(tree)
        self._mirror = Mirror(tree, self._motions)
        self.top = self._mirror.top
        self._view: object = None

    @property
    def busy(self) -> bool:
        """Whether the next draw would differ even if no node changed."""
        return bool(self._motions.moving or self._mirror.ghosts) or self.top.owner is None

    def reset(self) -> None:
        """Forget every kept picture, so that the next draw starts from nothing."""
        self._mirror.clear()

    def update(self, area: Rect, scale: float, medium: Medium, for_gpu: bool) -> list[Rect]:
        """Get ready to draw into an area of the target, and return the rectangles that changed."""
        tree, top, mirror = self.tree, self.top, self._mirror
        try:
            if medium != top.medium:
                top.suit(medium)
            if top.owner is None or self._view != (area, scale, for_gpu):
                self._view, top.for_gpu = (area, scale, for_gpu), for_gpu
                mirror.start(area, scale)
            mirror.follow()
            self.painted = len(tree.stale)
            if tree.stale:
                stale, tree.stale = tree.stale, {}
                for node, look_alone in stale.items():
                    if (painter := node.paint_state) is not None:
                        painter.record(look_alone)
            while mirror.unlisted:
                mirror.unlisted.popitem()[0].collect()
            top.refresh(area)
        except BaseException:
            self.reset()  # nobody can tell how far it got
            raise
        changed = top.damaged + top.exposed
        top.inked, top.damaged, top.exposed = top.damaged, [], []
        return [*filter(None, map(area.clip, changed))]

    def draw(self, surface: Surface, area: Rect) -> None:
        """Blit what the last `update` made ready."""
        clip = surface.get_clip()
        surface.set_clip(area := area.clip(clip))
        self.top.replay(surface, area, 0, 0)
        surface.set_clip(clip)
