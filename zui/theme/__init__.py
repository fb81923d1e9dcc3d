"""Themes: their files, the styles that they give to widgets, and skins, icons and sounds."""

from zui.base.pixels import RGBA
from zui.theme.colors import contrast
from zui.theme.icons import ICONS
from zui.theme.skin import Skin
from zui.theme.style import Style
from zui.theme.stylesheet import Stylesheet, Variant
from zui.theme.theme import BUILT_IN, Theme, ThemeSource
from zui.theme.values import ThemeError

__all__ = [
    "BUILT_IN",
    "ICONS",
    "RGBA",
    "Skin",
    "Style",
    "Stylesheet",
    "Theme",
    "ThemeError",
    "ThemeSource",
    "Variant",
    "contrast",
]
