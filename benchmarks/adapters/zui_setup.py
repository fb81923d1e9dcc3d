"""What the zui adapters share."""

import scenes
import zui


def make_ui(theme: str) -> zui.UI:
    """Return a UI in a built-in theme, with the scenes' font size, title bars and list rows."""
    fitted = {
        "metrics": {"font_size": scenes.FONT_SIZE},
        "caption": {"styles": {"large": {"height": scenes.TITLE_HEIGHT}}},
        "item": {"padding": 0},  # a button fills its row
    }
    return zui.UI(theme=zui.Theme.load(theme).extend(fitted))


def list_window_options(scene: scenes.ListScene) -> dict:
    """Return the options that give a window the scene's inset and ground."""
    options: dict = {"padding": scene.view.x - scene.window.rect.x}
    if scene.see_through:
        options["style"] = {"fill": scenes.SEE_THROUGH}
    return options
