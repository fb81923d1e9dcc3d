"""Measures and draws single pieces in one style, and remembers the results."""

from functools import cached_property, partial
from math import ceil, isfinite

import pygame
from pygame import Surface

from zui.base.blits import Blit, merged
from zui.base.cache import surface_bytes
from zui.base.pixels import RGBA, faded, resized, silhouette
from zui.text.chain import FontChain
from zui.text.characters import drawable, shaped_script
from zui.text.faces import Face, FaceOptions
from zui.text.library import FontLibrary
from zui.text.memo import Budget, Memo
from zui.text.pieces import Icon, Piece, Run, RunStyle
from zui.text.style import TextStyle

WIDEST_OUTLINE = 32  # pixels
FARTHEST_SHADOW = 128
SAMPLE = "this line is a fair sample of the letters that one meets in a short caption"
MOST_DRIFT = 1.002

# A piece's picture, its offset from the pen on the baseline, and how far it moves the pen. The
# last field is None for a picture that keeps to its own room, and otherwise holds what goes
# beneath the whole line: an outline and a shadow, if any.
PieceImage = tuple[Surface, int, int, int, tuple[Blit, ...] | None]


class ImageCache:
    """The images of one font's pieces at one scale, and the metrics that place them."""

    def __init__(
        self,
        images: Memo[Piece, PieceImage],
        advances: Memo[Piece, int],
        cap: int,
        reach: tuple[int, int],
    ) -> None:
        self.images, self.advances, self.find = images, advances, images.__getitem__
        self.half_cap = cap / 2
        self.above, self.below = reach  # of ordinary glyphs, from the baseline


class StyledFont:
    """Measures and renders pieces in one `TextStyle`. Its metrics are in UI units."""

    def __init__(self, style: TextStyle, library: FontLibrary, budget: Budget) -> None:
        for name in ("size", "line_height"):
            value = getattr(style, name)
            if not (isfinite(value) and value > 0):
                raise ValueError(f"The text's {name} is {value}. Give a number above zero.")
        self.style = style
        self.look = RunStyle(self)
        self.chain = FontChain(library, style.fonts)
        first = self.chain.first
        pixels = first.pixels(style.size, 1)
        self.cap = first.cap_height(pixels, style.bold)
        self.line_height = max(1, round(pixels * style.line_height))
        self.baseline = (self.line_height + self.cap) // 2
        outline = ceil(min(max(style.outline[1], 0), WIDEST_OUTLINE)) if style.outline else 0
        spare = max(0, self.line_height - self.baseline - ceil(pixels * 0.25))  # under the tails
        self.margin = outline, max(0, outline - spare)  # the room that its outline needs
        self.metrics = style.fonts, style.size, style.bold, style.italic  # all that moves a glyph
        self.widths: Memo[Piece, int] = Memo(budget, partial(self._width, 1))
        self.caches: Memo[float, ImageCache] = Memo(budget, self._make_cache)
        self._zooms: Memo[float, float] = Memo(budget, self._zoom)
        self._options = Memo(budget, self._make_options)
        self._budget = budget

    @cached_property
    def palette(self) -> dict[str, RGBA]:
        """The colours that markup can name."""
        return {name.lower(): color for name, color in self.style.colors}

    def advance(self, piece: Piece, scale: float = 1) -> int:
        """Return how many pixels a piece moves the pen, and keep no record of it."""
        if isinstance(piece, str):
            return self._advance(piece, False, scale)
        if isinstance(piece, Run):
            text, look, level, rest = piece
            whole = look.font._advance(text + rest, level % 2 == 1, scale)
            return max(0, whole - look.font._advance(rest, False, scale)) if rest else whole
        return round(piece.art.width * scale)

    def sprite_top(self, height: int) -> int:
        """Return the offset from the baseline to the top of a sprite of that height."""
        if height > self.line_height and self.style.sprite_align == "top":
            return -self.baseline
        return ceil(-(self.cap + height) / 2)

    def _width(self, scale: float, piece: Piece) -> tuple[int, int]:
        return self.advance(piece, scale), piece.art.bytes if isinstance(piece, Icon) else 0

    def _advance(self, text: str, rtl: bool, scale: float) -> int:
        total = 0
        for face, part, options in self._segments(text, rtl, scale):
            total += face.advance(part, options)
        return total

    def _segments(self, text: str, rtl: bool, scale: float) -> list[tuple[Face, str, FaceOptions]]:
        return [
            (face, part, self._options[face, scale, rtl, shaped_script(part)])
            for face, part in self.chain.segments(drawable(text))
        ]

    def _make_options(self, use: tuple[Face, float, bool, str]) -> tuple[FaceOptions, int]:
        (face, scale, rtl, script), style = use, self.style
        pixels = face.pixels(style.size, self._zooms[scale])
        return FaceOptions(pixels, style.bold, style.italic, rtl, script), 0

    def _zoom(self, scale: float) -> tuple[float, int]:
        """Return the scale for glyphs, which is a pixel less where hinting would widen lines."""
        face, size = self.chain.first, self.style.size
        pixels = face.pixels(size, scale)
        if scale == 1 or face.native or pixels < 12:
            return scale, 0
        laid_out = face.advance(SAMPLE, FaceOptions(face.pixels(size, 1), self.style.bold))
        drawn = face.advance(SAMPLE, FaceOptions(pixels, self.style.bold))
        return (pixels - 1) / size if drawn > laid_out * scale * MOST_DRIFT else scale, 0

    def _make_cache(self, scale: float) -> tuple[ImageCache, int]:
        if not (isfinite(scale) and scale >= 0):
            raise ValueError(f"Text cannot be drawn at scale {scale}. Give a number above zero.")
        first = self.chain.first
        pixels = first.pixels(self.style.size, self._zooms[scale])
        cap = self.cap if scale == 1 else first.cap_height(pixels, self.style.bold)
        above, below = ceil(pixels * 0.87), ceil(pixels * 0.25)
        images: Memo[Piece, PieceImage] = Memo(
            self._budget, partial(self._render, scale, above, below)
        )
        advances: Memo[Piece, int] = Memo(self._budget, partial(self._width, scale))
        return ImageCache(images, advances, cap, (above, below)), 1024

    def _render(self, scale: float, above: int, below: int, piece: Piece) -> tuple[PieceImage, int]:
        beneath: tuple[Blit, ...] = ()
        if isinstance(piece, Icon):
            (surface, (x, y)), advance = piece.look.font._sprite(piece, scale)
        else:
            text, look, level, rest = (piece, self.look, 0, "") if isinstance(piece, str) else piece
            kerned = self.advance(piece, scale) if rest else None
            (surface, (x, y)), advance = look.font._glyphs(text, level % 2 == 1, scale, kerned)
            style = look.font.style
            if surface.width and (style.outline or style.shadow):
                beneath = (look.font._outline_and_shadow(surface, x, y, scale),)
            surface = faded(surface, style.opacity * style.color[3] / 255)
        width, height = surface.size
        is_inside = not beneath and 0 <= x <= advance - width and -above <= y <= below - height
        size = 4 * width * height + (surface_bytes(beneath[0][0]) if beneath else 0)
        return (surface, x, y, advance, None if is_inside else beneath), size + 256

    def _sprite(self, icon: Icon, scale: float) -> tuple[Blit, int]:
        art = icon.art
        frame = art.frames[icon.frame or 0]
        width, height = frame.width / art.density, frame.height / art.density
        surface = resized(frame, round(width * scale), round(height * scale))
        # Frames of unequal size share a centre, so that an animation does not wander.
        x = (art.width - width) // 2
        y = self.sprite_top(art.height) - icon.lift + (art.height - height) // 2
        blit = faded(surface, self.style.opacity), (round(x * scale), round(y * scale))
        return blit, self.advance(icon, scale)

    def _glyphs(self, text: str, rtl: bool, scale: float, kerned: int | None) -> tuple[Blit, int]:
        style = self.style
        color = (*style.color[:3], 255)
        parts: list[Blit] = []
        x = 0
        for face, part, options in self._segments(text, rtl, scale)[:: -1 if rtl else 1]:
            picture, (dx, dy) = face.render(part, options, color)
            parts.append((picture, (x + dx, dy)))
            x += face.advance(part, options)
        x = x if kerned is None else kerned
        if (style.underline or style.strikethrough) and x:
            pixels = self.chain.first.pixels(style.size, scale)
            bar = Surface((x, max(1, round(pixels / 16))), pygame.SRCALPHA, 32)
            bar.fill(color)
            if style.underline:
                parts.append((bar, (0, max(1, round(pixels / 8)))))
            if style.strikethrough:  # through the middle of the small letters
                rise = self.chain.first.cap_height(pixels, style.bold) * 0.4
                parts.append((bar, (0, -round(rise + bar.height / 2))))
        return parts[0] if len(parts) == 1 else merged(parts), x

    def _outline_and_shadow(self, glyphs: Surface, x: int, y: int, scale: float) -> Blit:
        """Return the shadow and outline of some glyphs as one picture."""
        style = self.style
        is_pixel_art = self.chain.first.native is not None

        def pixels(length: float, most: int) -> int:
            whole = max(1, min(most, round(abs(length) * scale)))
            return whole if length > 0 else -whole if length else 0

        radius = max(0, pixels(style.outline[1], WIDEST_OUTLINE)) if style.outline else 0
        layers: list[Blit] = []
        if style.shadow:
            dx, dy = (pixels(length, FARTHEST_SHADOW) for length in style.shadow[1:])
            shadow = silhouette(glyphs, style.shadow[0], radius, is_pixel_art)
            layers.append((shadow, (x - radius + dx, y - radius + dy)))
        if style.outline:
            outline = silhouette(glyphs, style.outline[0], radius, is_pixel_art)
            layers.append((outline, (x - radius, y - radius)))
        backing, (left, top) = merged(layers)
        if style.opacity < 1 or style.color[3] < 255:  # or it would show through the glyphs
            hole = silhouette(glyphs, (255, 255, 255, 255))
            backing.blit(hole, (x - left, y - top), special_flags=pygame.BLEND_RGBA_SUB)
        return faded(backing, style.opacity), (left, top)
