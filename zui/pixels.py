"""For widgets that make pictures of their own. All surfaces here are premultiplied."""

from zui.core.blits import Blit, merged
from zui.core.cache import Cache, surface_bytes
from zui.core.limits import picture_size
from zui.core.pixels import faded
from zui.theme.shapes import svg_mask

__all__ = ["Blit", "Cache", "faded", "merged", "picture_size", "surface_bytes", "svg_mask"]
