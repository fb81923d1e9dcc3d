"""The theme that all others extend.

It is written in Python, so that a program that keeps to it needs no parser. The tables are in the
form that reading a theme file gives: names in their plain spelling, and tuples for lists.
"""

from zui.theme.dark_containers import CONTAINERS
from zui.theme.dark_controls import CONTROLS
from zui.theme.values import Table

# An entry may name only those above it.
PALETTE: Table = {
    "background": "#12151d",
    "surface": "#1f2431",
    "raised": "#333b4f",
    "sunken": "#151923",
    "line": "#414b63",
    "text": "#edf0f7",
    "muted": "#a6b0c6",
    "accent": "#62adff",
    "on_accent": "on(accent)",
    "danger": "#ff8084",
    "success": "#5fd793",
    "warning": "#ffc45c",
    "accent_text": "readable(accent, raised)",
    "selection": "readable(mix(surface, accent, 0.32), text, 6)",
    "edge": "readable(line, surface, 3)",  # outlines that a player must be able to find
    "focus": "opposite(surface)",
    "danger_fill": "readable(mix(danger, #e01030, 0.6), white, 5.2)",
    "title_bar": "mix(surface, raised, 0.5)",
    "hover": "alpha(mix(text, accent, 0.6), 0.12)",
    "pressed": "alpha(black, 0.2)",
    "sheen": "alpha(white, 0.09)",
    "shadow": "alpha(black, 0.55)",
    "backdrop": "#080a10a8",
}
METRICS: Table = {
    "font_size": 15,
    "font_small": "font_size * 0.87",
    "font_heading": "font_size * 1.2",
    "font_title": "font_size * 1.87",
    "control_height": 34,
    "gap": 8,
    "padding": 14,
    "radius": 6,
    "border": 1,
    "shadow": 6,
    "ease": 0.1,
    "disabled": 0.45,
    "pixel": 0,
}

TEXT: Table = {
    # What every role starts from.
    "default": {
        "text": "text",
        "link": "accent_text",
        "font": (),  # the bundled one
        "font_size": "font_size",
        "bold": False,
        "italic": False,
        "line_height": 1.3,
        "sprite_align": "top",
        "text_outline_width": 1,
        "text_shadow_offset": (0, 1),
        "disabled": {"opacity": "disabled"},
    },
    "label": {
        "styles": {
            "title": {"font_size": "font_title", "bold": True, "line_height": 1.2},
            "heading": {"font_size": "font_heading", "bold": True},
            "small": {"font_size": "font_small"},
            "bold": {"bold": True},
            "muted": {"text": "muted"},
            "accent": {"text": "accent_text"},
            "danger": {"text": "readable(danger, surface)"},
            "success": {"text": "readable(success, surface)"},
            "warning": {"text": "readable(warning, surface)"},
            "hud": {"text": "white", "bold": True, "text_outline": "#0b0d14"},
        }
    },
    # What lies over a link in markup.
    "link": {
        "radius": "radius * 0.5",
        "padding": (2, 0),
        "hover": {"fill": "alpha(accent_text, 0.16)"},
        "pressed": {"fill": "alpha(accent_text, 0.3)"},
    },
    "log": {"fill": "sunken", "radius": "radius", "padding": (10, 6)},
    "field": {
        "fill": "sunken",
        "border": "edge",
        "border_width": "border",
        "radius": "radius",
        "padding": (10, 2),
        "width": 160,
        "height": "control_height",
        "hover": {"border": "muted"},
        "focus": {
            "border": "accent_text",
            "border_width": "border * 2",
            "hover": {"border": "accent_text"},
        },
        "invalid": {"border": "danger", "border_width": "border * 2", "radius": "radius"},
        "caret": {"fill": "text", "width": 1.5},
        "selection": {"fill": "selection"},
        "placeholder": {"text": "muted"},
        "composition": {"border": "accent_text", "border_width": (0, 0, 0, 2)},
    },
    "tooltip": {"like": "popup", "padding": (10, 6), "radius": "radius"},
}

TABLES: Table = {
    "palette": PALETTE,
    "metrics": METRICS,
    "sounds": {},
    "styles": {},
    "custom": {},
    **TEXT,
    **CONTAINERS,
    **CONTROLS,
}
