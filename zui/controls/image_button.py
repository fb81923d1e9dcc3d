"""The button that is a picture."""

from typing import TYPE_CHECKING, Any, Literal, Self, Unpack, get_args

from pygame import Surface

from zui.base import checks
from zui.base.geometry import Box, Point, Size
from zui.base.limits import picture_size
from zui.base.pixels import faded, overlaid
from zui.controls.bases.control import Control
from zui.controls.bases.keywords import N
from zui.controls.button import Button, PushOptions
from zui.paint.painter import Painter
from zui.theme import Style
from zui.tree.context import Context
from zui.tree.options import Option

Picture = str | Surface
Hit = Literal["box", "alpha"]

LEAST_ALPHA = 16  # a fainter pixel, as at the rim of a shadow, counts as see-through


class ImageButtonOptions(PushOptions[N], total=False):
    """The options of a button, and the pictures for its states."""

    hover: Picture | None
    pressed: Picture | None
    disabled: Picture | None
    selected: Picture | None
    checked: bool | None
    hit: Hit
    playing: bool


def _picture(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("This option is a picture. Turn a toggle on with checked=True.")
    if not isinstance(value, str | Surface):
        raise ValueError("Pass a Surface, or the name of a sprite in ui.sprites.")
    return value


class ImageButton(Button):
    """A button that is a picture, with another for each state and its caption on top.

    The `selected` picture shows while `checked` is true or, if that is not given, while keys or a
    pad have the button in focus. With `hit="alpha"`, see-through pixels of `image` take no input.
    """

    image: Option[Picture | None] = Option(None, "relayout", _picture)
    hover: Option[Picture | None] = Option(None, "repaint", _picture)
    pressed: Option[Picture | None] = Option(None, "repaint", _picture)
    disabled: Option[Picture | None] = Option(None, "repaint", _picture)
    selected: Option[Picture | None] = Option(None, "repaint", _picture)  # type: ignore[assignment]
    checked = Option[bool | None](None, "_recheck", bool)
    hit = Option[Hit]("box", None, checks.one_of(*get_args(Hit)))
    playing = Option(False, "repaint", bool)

    role = "image_button"
    spoken_role = "button"
    positional = "image"
    named_by = (*Button.named_by, "image")

    if TYPE_CHECKING:

        def __init__(
            self,
            image: Picture | None = None,
            *,
            caption: Any = "",
            **options: Unpack[ImageButtonOptions[Self]],
        ) -> None: ...

    def state(self) -> tuple[str, ...]:
        state = Control.state(self)
        return ("selected", *state) if self.checked else state

    def spoken_name(self) -> Any:
        unnamed = not (self.caption or self.tooltip) and isinstance(self.image, str)
        return str(self.image).replace("_", " ") if unnamed else None

    def spoken_value(self) -> Any:
        return "selected" if self.checked else None

    def measure(self, style: Style) -> Size:
        (wide, high), (width, height) = self._size_of(self.image), self.size
        left, top, right, bottom = self.insets
        if high and not isinstance(height, str):
            return wide * max(height - top - bottom, 0) / high, height - top - bottom
        if wide and not isinstance(width, str):
            return width - left - right, high * max(width - left - right, 0) / wide
        return wide, high

    def height_for(self, style: Style, width: float) -> float:
        wide, high = self._size_of(self.image)
        return high * (min(width, wide) if self.size[0] == "fit" else width) / (wide or 1)

    def hit_test(self, point: Point) -> bool:
        if self.hit == "box" or (image := self.image) is None:
            return True
        x, y, width, height = self._box_of(image)
        if not (0 <= point[0] - x < width and 0 <= point[1] - y < height):
            return False
        pixels = image if isinstance(image, Surface) else self.ui.sprites.art(image).frames[0]
        across, down = (point[0] - x) / width, (point[1] - y) / height
        color = pixels.get_at((int(across * pixels.width), int(down * pixels.height)))
        key = pixels.get_colorkey()
        return color.a >= LEAST_ALPHA and (key is None or color[:3] != key[:3])

    def paint(self, painter: Painter, style: Style) -> None:
        picture, is_own = self._picture_for(style.state)
        if "selected" in style.state and self.selected is None and self.pressed is None:
            painter.skin(style.part("plate").skin)
        if picture is not None and (area := painter.pixels(self._box_of(picture))):
            frame, sprites = 0, self.ui.sprites
            if self.playing and isinstance(picture, str) and not self.ui.reduced_motion:
                frame = sprites.art(picture).frame_at(self.ui.time)
                self.repaint_next_frame()
            image = sprites.image(picture, frame, picture_size(area.size, self), style.smooth)
            if not is_own:
                image = faded(overlaid(image, style.tint), style.opacity)
            painter.blit(image, area.x, area.y)
        self.paint_caption(painter, style)

    def _picture_for(self, state: tuple[str, ...]) -> tuple[Picture | None, bool]:
        """Return the picture for a state, and whether it is to show just as it was drawn."""
        is_chosen = "selected" in state or (self.checked is None and "focus" in state)
        chosen = self.selected if is_chosen else None
        lit = self.hover if "hover" in state or "focus" in state else None
        if "disabled" in state:
            return self.disabled or chosen or self.image, self.disabled is not None
        if "pressed" in state:
            return self.pressed or chosen or lit or self.image, self.pressed is not None
        if "selected" in state and chosen is None:
            return self.pressed or self.image, self.pressed is not None
        return chosen or lit or self.image, bool(chosen or lit)

    def _size_of(self, picture: Picture | None) -> Size:
        return (0, 0) if picture is None else self.ui.sprites.size(picture)

    def _box_of(self, picture: Picture) -> Box:
        """All the pictures share the centre and the zoom of `image`."""
        (x, y, width, height), (wide, high) = self.content, self._size_of(self.image)
        zoom = min(width / wide, height / high) if wide and high else 0
        if self.size == ("fit", "fit"):  # a grid's cell may be larger than the picture
            zoom = min(zoom, 1)
        wide, high = (side * zoom for side in self._size_of(picture))
        return x + (width - wide) // 2, y + (height - high) // 2, wide, high

    def _recheck(self) -> None:
        self.restyle()
        self.repaint()


def image_button(
    ui: Context,
    /,
    image: Picture,
    caption: Any = "",
    **options: Unpack[ImageButtonOptions[ImageButton]],
) -> bool:
    """Show a picture as a button, and return True once for each time that it is activated."""
    options["image"] = image  # type: ignore[typeddict-unknown-key]
    node = ui.declare(ImageButton, caption, options)
    return node.pending and node.deliver()
