"""The image."""

from typing import TYPE_CHECKING, Any, Unpack

from pygame import Surface

from zui.base import checks
from zui.base.geometry import Size
from zui.base.pixels import PixelWatch
from zui.paint.painter import Painter
from zui.theme import Style
from zui.tree.context import Context
from zui.tree.keywords import Options
from zui.tree.node import Node
from zui.tree.options import Option


class ImageOptions(Options, total=False):
    """The options of every widget, and which frame to show."""

    frame: int
    playing: bool


def _sprite(value: Any) -> Any:
    if not isinstance(value, str | Surface):
        raise ValueError("Pass a Surface, or the name of a sprite in ui.sprites.")
    return value


class Image(Node):
    """A sprite of the bank, or a Surface, as large as fits its box with its shape kept.

    With `playing`, it runs through the sprite's frames.
    """

    sprite: Option[Any] = Option(None, "_show_sprite", _sprite)
    frame = Option(0, "repaint", checks.whole(-checks.LARGEST))
    playing = Option(False, "repaint", bool)

    role = "image"
    positional = "sprite"
    named_by = ("sprite", "frame")
    stateless = interchangeable = watches_late = True

    _pixels: PixelWatch | None = None
    _copy: Surface | None = None  # pictures are cached by their surface, which must not change

    if TYPE_CHECKING:

        def __init__(
            self, sprite: str | Surface = ..., **options: Unpack[ImageOptions]
        ) -> None: ...

    def attached(self) -> None:
        if isinstance(self.sprite, Surface):
            self._pixels, self._copy = PixelWatch(), None
            self.keep_watching()
        elif self._pixels is not None:
            self._pixels = self._copy = None

    def _show_sprite(self) -> None:
        self.attached()
        self.relayout()

    def watch(self) -> bool:
        if self._pixels is not None and self._pixels.changed(self.sprite):
            self._copy = self.sprite.copy()
            self.repaint()
        return self._pixels is not None

    def measure(self, style: Style) -> Size:
        width, height = self._sprite_size()
        high = self.size[1]
        if isinstance(high, str) or not height:
            return width, height
        high -= self.insets[1] + self.insets[3]
        return width * high / height, high

    def height_for(self, style: Style, width: float) -> float:
        wide, high = self._sprite_size()
        return high * (min(width, wide) if self.size[0] == "fit" else width) / (wide or 1)

    def paint(self, painter: Painter, style: Style) -> None:
        painter.skin(style.skin)
        (x, y, width, height), (wide, high) = self.content, self._sprite_size()
        if not (wide and high):
            return
        frame = self.frame
        if self.playing and isinstance(self.sprite, str) and not self.ui.reduced_motion:
            art, time = self.ui.sprites.art(self.sprite), self.ui.time
            frame += art.frame_at(time)
            self.repaint_next_frame(art.shows_until(time))
        zoom = min(width / wide, height / high)
        if self.size == ("fit", "fit"):  # a grid's cell may be larger than the picture
            zoom = min(zoom, 1)
        wide, high = wide * zoom, high * zoom
        box = x + (width - wide) // 2, y + (height - high) // 2, wide, high
        painter.sprite(self._copy or self.sprite, box, frame, style.opacity, style.smooth)

    def _sprite_size(self) -> Size:
        return (0, 0) if self.sprite is None else self.ui.sprites.size(self.sprite)


def image(ui: Context, /, sprite: str | Surface, **options: Unpack[ImageOptions]) -> None:
    """Show a sprite, or a Surface. A name costs less, as its pixels are not watched."""
    ui.declare(Image, "", {**options, "sprite": sprite})
