"""What every drawer does: keep one texture for each of the UI's pictures."""

from collections.abc import Hashable, Sequence
from typing import Generic, TypeVar

from pygame import Rect

from zui.base.geometry import Box
from zui.paint.quads import Quad
from zui.ui import UI

T = TypeVar("T")


class Drawer(Generic[T]):
    """Draws one UI with textures of type `T`. For another graphics library, extend it."""

    def __init__(self) -> None:
        self.uploaded = 0
        """How many pixels the last draw uploaded."""
        self._textures: dict[Hashable, T] = {}
        self._viewport: Rect | None = None  # the one that it last gave the UI

    def draw(self, ui: UI, size: Sequence[float] | None = None) -> None:
        """Draw the whole UI over the game, on a target of `size` pixels, or on all of it."""
        quads = ui.quads(self.size() if size is None else size)
        before, self._textures, self.uploaded = self._textures, {}, 0
        for quad in quads:
            texture, changed = before.pop(quad.key, None), quad.changed
            if texture is None:
                texture, changed = self.create(quad), [quad.picture.get_rect()]
            self._textures[quad.key] = texture
            for area in changed:
                self.upload(texture, quad, area)
                self.uploaded += area.w * area.h
        for texture in before.values():
            self.destroy(texture)
        self.show([(self._textures[quad.key], quad) for quad in quads], ui.view.target.size)
        self._align_pointer(ui)

    def release(self) -> None:
        """Free the textures. The next draw makes them anew, as it must after a lost device."""
        while self._textures:
            self.destroy(self._textures.popitem()[1])

    def size(self) -> tuple[int, int]:
        """Return the size of the target in pixels."""
        raise NotImplementedError

    def place(self, ui: UI) -> Box | None:
        """Return where the target shows in the window's pixels, or None if it matches the mouse."""
        return None

    def create(self, quad: Quad) -> T:
        """Return an empty texture of the size of a quad's picture."""
        raise NotImplementedError

    def upload(self, texture: T, quad: Quad, area: Rect) -> None:
        """Copy an area of a quad's picture to the same place in its texture."""
        raise NotImplementedError

    def show(self, quads: list[tuple[T, Quad]], size: tuple[int, int]) -> None:
        """Draw these textures in order, on a target of this size."""
        raise NotImplementedError

    def destroy(self, texture: T) -> None:
        """Free a texture, if the garbage collector would not."""

    def _align_pointer(self, ui: UI) -> None:
        """Tell the UI where it shows, unless the game has set `ui.viewport` itself."""
        if ui.view.shown_at is None or ui.view.shown_at == self._viewport:
            box, density = self.place(ui), ui.view.density
            factor = density.mouse / density.pixels
            viewport = None if box is None else Rect([round(side * factor) for side in box])
            if viewport != ui.view.shown_at:
                ui.viewport = self._viewport = viewport
