"""The whole UI as one see-through picture, for textures and for surfaces with alpha."""

from pygame import Rect, Surface

from zui.base.pixels import CLEAR, blank, straight, wipe
from zui.base.rects import separate, without
from zui.paint.renderer import Renderer

MOST_PATCHES = 16  # each costs the program an upload, so more than this become one


class AlphaTarget:
    """Keeps `picture` in ordinary, straight alpha, and redoes it only where the UI changed."""

    def __init__(self, size: tuple[int, int], renderer: Renderer, is_whole: bool) -> None:
        """Unless it `is_whole`, it leaves out the solid parts, which `blend_onto` draws itself."""
        self.picture, self.is_whole = blank(*size), is_whole
        self._renderer, self._blank = renderer, True
        self._made: list[tuple[bytes, Surface]] = []  # from premultiplied pixels, in this update
        self._made_before = self._made

    def update(self, changed: list[Rect], view: Rect) -> list[Rect]:
        """Redo what `changed` in the UI's area, and return the rectangles that were redone."""
        patches = separate([self.picture.get_rect()] if self._blank else changed, MOST_PATCHES)
        if patches:
            top, self._made_before, self._made = self._renderer.top, self._made, []
            detailed = [
                item.extent
                for item in top.items
                if not (item.is_even and item.extent.contains(view))
            ]
            detailed, solid = separate(detailed, 4 * MOST_PATCHES), top.solid()
            for patch in filter(None, map(view.clip, patches)):
                self._redo(patch, detailed, solid)
        self._blank = False
        return patches

    def blend_onto(self, surface: Surface, view: Rect) -> None:
        """Put the solid parts on a surface, and blend the others in which there is anything."""
        top = self._renderer.top
        solid = [*filter(None, map(view.clip, top.solid()))]
        for area in without(map(view.clip, separate(top.extents, 4 * MOST_PATCHES)), solid):
            surface.blit(self.picture, area, area)
        for area in solid:
            if self.is_whole:
                _copy(self.picture.subsurface(area), surface, area)
            else:
                self._renderer.draw(surface, area)

    def _redo(self, patch: Rect, detailed: list[Rect], solid: list[Rect]) -> None:
        """Undoing premultiplication is slow. Solid parts need none, and a backdrop one pixel."""
        picture, even = self.picture, without([patch], detailed)
        if parts := [*filter(None, map(patch.clip, detailed))]:
            see_through = without(parts, solid)
            self._draw([parts[0].unionall(parts)] if self.is_whole else see_through, see_through)
        if even:
            self._draw([dot := Rect(even[0].topleft, (1, 1))], [dot])
            color = picture.get_at(dot.topleft)
            for area in even:
                picture.fill(color, area)

    def _draw(self, areas: list[Rect], see_through: list[Rect]) -> None:
        for part in see_through:
            wipe(self.picture, CLEAR, part)
        self.picture.set_clip(None)
        for area in areas:
            self._renderer.draw(self.picture, area)
        for part in see_through:
            _copy(self._straight(self.picture.subsurface(part)), self.picture, part)

    def _straight(self, piece: Surface) -> Surface:
        """The shadow of a window that moves is the same as in the last frame."""
        pixels = piece.copy().get_buffer().raw
        known = (
            made for was, made in self._made_before if made.size == piece.size and was == pixels
        )
        self._made.append((pixels, next(known, None) or straight(piece)))
        return self._made[-1][1]


def _copy(piece: Surface, surface: Surface, area: Rect) -> None:
    piece.set_alpha(None)  # so that the blit does not blend
    surface.blit(piece, area)
