"""The system's clipboard, which may be missing."""

import pygame

from zui.base import browser, platform


def read() -> str:
    """Return the clipboard's text, or "" if there is none."""
    if platform.in_browser():
        return browser.read_clipboard()
    try:
        return pygame.scrap.get_text()
    except (pygame.error, NotImplementedError, UnicodeError):
        return ""


def write(text: str) -> bool:
    """Put text on the clipboard, and return whether that worked."""
    try:
        (browser.write_clipboard if platform.in_browser() else pygame.scrap.put_text)(text)
    except (pygame.error, NotImplementedError):
        return False
    return True
