"""What the two zui adapters share."""

import scenes
import zui


def make_ui(theme: str) -> zui.UI:
    """Return a UI in a built-in theme, with the scenes' font size and title bar height."""
    fitted = {
        "metrics": {"font_size": scenes.FONT_SIZE},
        "caption": {"styles": {"large": {"height": scenes.TITLE_HEIGHT}}},
    }
    return zui.UI(theme=zui.Theme.load(theme).extend(fitted))
