"""For widgets that make pictures of their own. All surfaces here are premultiplied."""

from zui.base.blits import Blit, merged
from zui.base.cache import Cache, surface_bytes
from zui.base.limits import picture_size
from zui.base.pixels import faded
from zui.theme.shapes import svg_mask

__all__ = ["Blit", "Cache", "faded", "merged", "picture_size", "surface_bytes", "svg_mask"]
