"""The gallery: every control in every state, beside the code that makes it."""

from zui_demos.gallery.screen import Gallery

DEMO = Gallery
