"""A window's layer on a GPU, which draws the posed widgets in it over its picture, not in it."""

from collections.abc import Iterator

from pygame import Rect, Surface

from zui.paint.cutout import Cutout, Placement
from zui.paint.kept import KeptPainter
from zui.paint.layer import Layer


class LiftingLayer(Layer):
    """Lifts out each cutout that nothing else of its own covers, so its motion uploads nothing."""

    def __init__(self, owner: KeptPainter) -> None:
        super().__init__(owner)
        self._cutouts: dict[Cutout, bool] = {}  # from back to front, and whether each is lifted
        self._exposed: list[Rect] = []

    def expose(self, area: Rect) -> None:
        self._exposed.append(area)
        self.unflushed[self] = None

    def move(self, placement: Placement) -> None:
        if self._cutouts and placement.is_plain != self.placement.is_plain:
            self.unflushed[self] = None
        super().move(placement)

    def flush(self) -> list[Rect]:
        if self._exposed or self._cutouts:
            self._lift()
        return super().flush()

    def replay(self, surface: Surface, area: Rect, dx: int, dy: int) -> None:
        for index in area.collidelistall(self.extents):
            item = self.items[index]
            if not (isinstance(item, Cutout) and self._cutouts.get(item)):
                item.draw(surface, area, dx, dy)

    def parts(self) -> Iterator[tuple[Cutout, Placement]]:
        yield self, self.placement
        x, y, _, _, _, outer_clip = self.placement
        for cutout, is_lifted in self._cutouts.items():
            if is_lifted:
                own = cutout.placement
                clip = (own.clip or self.area).move(x, y).clip(outer_clip or self.extent)
                yield cutout, own._replace(x=own.x + x, y=own.y + y, clip=clip)

    def flatten(self) -> None:
        for cutout, is_lifted in self._cutouts.items():
            if is_lifted:
                surface, origin = self._picture.surface, self._picture.origin
                surface.set_clip(self._picture.bounds.move(origin))
                cutout.draw(surface, cutout.extent, *origin)
                self.repainted = None
        self._cutouts = {}

    def _lift(self) -> None:
        before, now = self._cutouts, dict[Cutout, bool]()
        in_front: list[Rect] = []
        for item in reversed(self.items):
            if isinstance(item, Cutout):
                now[item] = self.placement.is_plain and item.extent.collidelist(in_front) < 0
                if now[item] != before.get(item, True):
                    self.damage(item.extent.copy())
                if now[item]:
                    continue
            in_front.append(item.extent)
        if not (all(before.values()) and all(now.values())):
            for area in self._exposed:
                self.damage(area)
        self._cutouts, self._exposed = dict(reversed(now.items())), []
