"""Drawers for games that draw with a GPU: `drawer.draw(ui)` takes the place of `ui.draw`."""

from zui.gpu.drawer import Drawer
from zui.gpu.opengl import GLDrawer
from zui.gpu.sdl import SDLDrawer
from zui.paint.quads import Quad

__all__ = ["Drawer", "GLDrawer", "Quad", "SDLDrawer"]
