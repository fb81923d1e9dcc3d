"""Fonts, inline sprites, markup and wrapping."""

from zui.base.blits import Blit
from zui.text.block import Block
from zui.text.characters import graphemes
from zui.text.composer import Overflow
from zui.text.pen import Pen
from zui.text.rich import Markup, Text, markup, ngettext, npgettext, pgettext, verbatim
from zui.text.sprites import SpriteBank
from zui.text.style import BitmapFont, FontFile, SystemFont, TextStyle
from zui.text.typesetter import Typesetter

__all__ = [
    "BitmapFont",
    "Blit",
    "Block",
    "FontFile",
    "Markup",
    "Overflow",
    "Pen",
    "SpriteBank",
    "SystemFont",
    "Text",
    "TextStyle",
    "Typesetter",
    "graphemes",
    "markup",
    "ngettext",
    "npgettext",
    "pgettext",
    "verbatim",
]
