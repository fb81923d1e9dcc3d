"""Draws single pieces in one style, and remembers the results."""

from functools import cached_property
from math import ceil, isfinite

import pygame
from pygame import Surface

from zui.base.blits import Blit, merged
from zui.base.cache import surface_bytes
from zui.base.pixels import RGBA, faded, resized, silhouette
from zui.text.characters import graphemes
from zui.text.memo import Budget, Memo
from zui.text.metrics import FontMetrics
from zui.text.pieces import Icon, Piece, RunStyle, text_of, with_text
from zui.text.style import TextStyle

WIDEST_OUTLINE = 32  # pixels
FARTHEST_SHADOW = 128

# A piece's picture, its offset from the pen on the baseline, and how far it moves the pen. The
# last field is None for a picture that keeps to its own room, and otherwise holds what goes
# beneath the whole line: an outline and a shadow, if any.
PieceImage = tuple[Surface, int, int, int, tuple[Blit, ...] | None]


class ImageCache:
    """The images of one font's pieces at one scale, and the metrics that place them."""

    def __init__(self, font: "StyledFont", scale: float, budget: Budget) -> None:
        metrics, self._font, self.scale = font.metrics, font, scale
        pixels = metrics.pixels_at(scale)
        self.half_cap = metrics.chain.first.cap_height(pixels, font.style.bold) / 2
        # How far ordinary glyphs reach from the baseline.
        self.above, self.below = ceil(pixels * 0.87), ceil(pixels * 0.25)
        self.images = Memo(budget, self._render)
        self.find = self.images.__getitem__
        self.letters = Memo(budget, self._spell)  # each grapheme of a piece, from the piece's start

    def _render(self, piece: Piece) -> tuple[PieceImage, int]:
        font = self._font if isinstance(piece, str) else piece.look.font
        (surface, (x, y)), advance, beneath = font.render(piece, self.scale)
        width, height = surface.size
        fits = 0 <= x <= advance - width and -self.above <= y <= self.below - height
        size = 4 * width * height + (surface_bytes(beneath[0][0]) if beneath else 0)
        return (surface, x, y, advance, None if fits and not beneath else beneath), size + 256

    def _spell(self, piece: Piece) -> tuple[list[PieceImage], int]:
        advances, prefix = self._font.metrics.advances[self.scale], ""
        letters = []
        for letter in graphemes(text_of(piece)):
            prefix += letter
            image = self.images[with_text(piece, letter)]
            letters.append(shifted(image, advances[with_text(piece, prefix)] - image[3], 0, 0))
        return letters, 128 * len(letters)


def shifted(image: PieceImage, dx: int, dy: int, advance: int) -> PieceImage:
    """Return an image that is moved out of its own room, and has another advance."""
    surface, x, y, _, beneath = image
    if beneath:
        beneath = tuple([(part, (left + dx, top + dy)) for part, (left, top) in beneath])
    return surface, x + dx, y + dy, advance, beneath or ()


class StyledFont:
    """Renders pieces in one `TextStyle`. Its lengths are in UI units."""

    def __init__(self, style: TextStyle, metrics: FontMetrics, budget: Budget) -> None:
        self.style, self.metrics, self.widths = style, metrics, metrics.widths
        self.look = RunStyle(self)
        pixels = metrics.pixels
        self.line_height = max(1, round(pixels * style.line_height))
        self.baseline = (self.line_height + metrics.cap) // 2
        outline = ceil(min(max(style.outline[1], 0), WIDEST_OUTLINE)) if style.outline else 0
        spare = max(0, self.line_height - self.baseline - ceil(pixels * 0.25))  # under the tails
        self.margin = outline, max(0, outline - spare)  # the room that its outline needs
        self.caches = Memo(budget, self._make_cache)  # for each scale
        self._budget = budget

    @cached_property
    def palette(self) -> dict[str, RGBA]:
        """The colours that markup can name."""
        return {name.lower(): color for name, color in self.style.colors}

    def sprite_top(self, height: int) -> int:
        """Return the offset from the baseline to the top of a sprite of that height."""
        if height > self.line_height and self.style.sprite_align == "top":
            return -self.baseline
        return ceil(-(self.metrics.cap + height) / 2)

    def render(self, piece: Piece, scale: float) -> tuple[Blit, int, tuple[Blit, ...]]:
        """Return a piece's picture, how far it moves the pen, and its outline and shadow."""
        if isinstance(piece, Icon):
            return self._sprite(piece, scale), self.metrics.advance(piece, scale), ()
        text, _, level, rest = (piece, None, 0, "") if isinstance(piece, str) else piece
        kerned = self.metrics.advance(piece, scale) if rest else None
        (surface, (x, y)), advance = self._glyphs(text, level % 2 == 1, scale, kerned)
        style = self.style
        beneath: tuple[Blit, ...] = ()
        if (style.outline or style.shadow) and surface.width:
            beneath = (self._outline_and_shadow(surface, x, y, scale),)
        return (faded(surface, style.opacity * style.color[3] / 255), (x, y)), advance, beneath

    def _make_cache(self, scale: float) -> tuple[ImageCache, int]:
        if not (isfinite(scale) and scale >= 0):
            raise ValueError(f"Text cannot be drawn at scale {scale}. Give a number above zero.")
        return ImageCache(self, scale, self._budget), 1024

    def _sprite(self, icon: Icon, scale: float) -> Blit:
        art = icon.art
        frame = art.frames[icon.frame or 0]
        width, height = frame.width / art.density, frame.height / art.density
        surface = resized(frame, round(width * scale), round(height * scale))
        # Frames of unequal size share a centre, so that an animation does not wander.
        x = (art.width - width) // 2
        y = self.sprite_top(art.height) - icon.lift + (art.height - height) // 2
        return faded(surface, self.style.opacity), (round(x * scale), round(y * scale))

    def _glyphs(self, text: str, rtl: bool, scale: float, kerned: int | None) -> tuple[Blit, int]:
        style = self.style
        color = (*style.color[:3], 255)
        parts: list[Blit] = []
        x = 0
        for face, part, options in self.metrics.segments(text, rtl, scale)[:: -1 if rtl else 1]:
            picture, (dx, dy) = face.render(part, options, color)
            parts.append((picture, (x + dx, dy)))
            x += face.advance(part, options)
        x = x if kerned is None else kerned
        if (style.underline or style.strikethrough) and x:
            pixels = self.metrics.chain.first.pixels(style.size, scale)
            bar = Surface((x, max(1, round(pixels / 16))), pygame.SRCALPHA, 32)
            bar.fill(color)
            if style.underline:
                parts.append((bar, (0, max(1, round(pixels / 8)))))
            if style.strikethrough:  # through the middle of the small letters
                rise = self.metrics.chain.first.cap_height(pixels, style.bold) * 0.4
                parts.append((bar, (0, -round(rise + bar.height / 2))))
        return parts[0] if len(parts) == 1 else merged(parts), x

    def _outline_and_shadow(self, glyphs: Surface, x: int, y: int, scale: float) -> Blit:
        """Return the shadow and outline of some glyphs as one picture."""
        style = self.style
        is_pixel_art = self.metrics.chain.first.native is not None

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
