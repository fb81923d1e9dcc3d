"""The owner of one UI's fonts and text caches."""

from math import ceil, floor, inf, isfinite
from typing import Any

import pygame
from pygame import Rect, Surface
from pygame.typing import ColorLike, Point

from zui.base.blits import Blit, extent, merged, moved
from zui.base.cache import Cache
from zui.base.geometry import ALIGNMENTS, TEXT_ALIGN, Alignment, TextAlign
from zui.base.pixels import RGBA, faded, resized, straight
from zui.base.spelling import hint
from zui.text.composer import Composer, Overflow
from zui.text.pen import Pen
from zui.text.rich import Text
from zui.text.sprites import SpriteBank
from zui.text.style import TextStyle
from zui.text.translation import TranslateFunction, Translator

PEN_BYTES = 4096
STYLE_FIELDS = frozenset(TextStyle._fields)


class Typesetter:
    """Makes a pen for each text style, and draws text on any surface."""

    def __init__(self, sprites: SpriteBank | None = None) -> None:
        self.sprites = SpriteBank() if sprites is None else sprites
        self.style = TextStyle()  # what `draw` starts from
        self._composer = Composer(self.sprites)
        self.budget = self._composer.budget
        self._pens: Cache[TextStyle, Pen] = Cache(512 * PEN_BYTES)
        self._translate: TranslateFunction | None = None

    @property
    def version(self) -> int:
        """A number that grows whenever text that was laid out earlier has become outdated."""
        return self._composer.version

    @property
    def hook(self) -> Translator | None:
        """Like `translate`, but it returns the text itself where there is no translation."""
        return self._composer.translate

    @property
    def translate(self) -> TranslateFunction | None:
        """The function that every caption and template passes through, such as `gettext`."""
        return self._translate

    @translate.setter
    def translate(self, hook: TranslateFunction | None) -> None:
        hook = getattr(hook, "gettext", hook)  # a whole catalogue will do
        if hook is not None and not callable(hook):
            raise TypeError(f"translate must be a function such as gettext, not {hook!r:.80}.")
        if hook != self._translate:
            self._translate = hook
            self._composer.translate = None if hook is None else Translator(hook)
            self.refresh()

    def refresh(self) -> None:
        """Have every caption laid out again, as after a change of language."""
        self._composer.refresh()

    def pen(self, style: TextStyle) -> Pen:
        """Return the pen for a style."""
        return self._pens.get(style) or self._pens.put(style, Pen(self._composer, style), PEN_BYTES)

    def draw(
        self,
        surface: Surface,
        caption: Text,
        pos: Point,
        *,
        caption_ext: str = "",
        style: TextStyle | None = None,
        color: ColorLike | None = None,
        outline: tuple[ColorLike, float] | None = None,
        shadow: tuple[ColorLike, float, float] | None = None,
        alpha: float = 255,
        scale: float | Point = 1,
        anchor: Alignment | Point = (0, 0),
        width: float = inf,
        overflow: Overflow = "wrap",
        text_align: TextAlign = "left",
        time: float = 0,
        reveal: float | None = None,
        **changes: Any,
    ) -> Rect:
        """Draw a caption on any surface, and return the rectangle of its lines and sprites.

        `alpha` runs from 0 to 255. `scale` is one factor or an (x, y) pair, and a negative one
        mirrors. `anchor` is the point of the text that lands on `pos`: fractions of its size, or a
        Rect word such as "center". Other keywords, such as `size`, are fields of `TextStyle`.
        """
        for name in changes.keys() - STYLE_FIELDS:
            raise TypeError(f"Text has no option {name!r}. {hint(name, TextStyle._fields)}")
        if text_align not in TEXT_ALIGN:
            raise ValueError(
                f"There is no text_align {text_align!r}. {hint(text_align, TEXT_ALIGN)}"
            )
        if color is not None:
            changes["color"] = _rgba(color)
        if outline:
            changes["outline"] = _rgba(outline[0]), outline[1]
        if shadow:
            changes["shadow"] = _rgba(shadow[0]), *shadow[1:]
        scale_x, scale_y = (
            (scale, scale) if isinstance(scale, int | float) else (scale[0], scale[1])
        )
        if not isfinite(scale_x + scale_y + alpha + pos[0] + pos[1]):
            raise ValueError(f"Text needs finite numbers, not {pos=}, {scale=} and {alpha=}.")
        pen = self.pen((style or self.style)._replace(**changes))
        block = pen.layout(caption, caption_ext, width, overflow).bare
        size = round(block.width * abs(scale_x)), round(block.full_height * abs(scale_y))
        across, down = _fractions(anchor)
        place = Rect((floor(pos[0] - size[0] * across), floor(pos[1] - size[1] * down)), size)
        if not (scale_x and scale_y and alpha > 0):
            return place

        # Glyphs are drawn at the larger scale and then squeezed, which keeps them sharp.
        zoom = max(abs(scale_x), abs(scale_y))
        blits: list[Blit] = []
        box = 0, 0, round(block.width * zoom), ceil(block.full_height * zoom)
        shown = None if reveal is None else int(max(0, min(reveal, block.length)))
        block.draw(blits, box, zoom, across, 0, TEXT_ALIGN[text_align], time, shown)
        _show(surface, blits, place, scale_x / zoom, scale_y / zoom, alpha / 255)
        return place


def _show(
    target: Surface, blits: list[Blit], place: Rect, scale_x: float, scale_y: float, opacity: float
) -> None:
    """Put blits on a target, squeezed, mirrored and faded as one picture."""
    left, top = place.right if scale_x < 0 else place.x, place.bottom if scale_y < 0 else place.y

    def placed(blit: Blit) -> Rect:
        surface, (x, y) = blit
        area = Rect(
            left + round(x * scale_x),
            top + round(y * scale_y),
            round(surface.width * scale_x),
            round(surface.height * scale_y),
        )
        area.normalize()
        return area

    clip = target.get_clip()
    blits = [blit for blit in blits if clip.colliderect(placed(blit))]
    if (scale_x, scale_y) != (1, 1) or opacity < 1:
        whole = merged(blits)
        area = placed(whole)
        picture = pygame.transform.flip(resized(whole[0], *area.size), scale_x < 0, scale_y < 0)
        blits = [(faded(picture, opacity), area.topleft)]
    else:
        blits = moved(blits, left, top)
    if target.get_bitsize() == 32 and not target.get_masks()[3]:
        target.fblits(blits, pygame.BLEND_PREMULTIPLIED)
    elif extent(blits):  # premultiplied blits go wrong on a target with alpha or few colours
        picture, position = merged(blits)
        target.blit(straight(picture), position)


def _rgba(color: ColorLike) -> RGBA:
    red, green, blue, alpha = pygame.Color(color)
    return red, green, blue, alpha


def _fractions(anchor: str | Point) -> tuple[float, float]:
    if not isinstance(anchor, str):
        return anchor[0], anchor[1]
    if anchor not in ALIGNMENTS:
        raise ValueError(f"There is no anchor {anchor!r}. {hint(anchor, ALIGNMENTS)}")
    return ALIGNMENTS[anchor]
