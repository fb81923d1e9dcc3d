"""Fonts, inline sprites, markup and wrapping."""

from zui.text.style import BitmapFont, FontFile, TextStyle

__all__ = ["BitmapFont", "FontFile", "TextStyle"]
