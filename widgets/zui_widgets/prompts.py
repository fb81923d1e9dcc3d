"""Button prompts: pictures of keys and pad buttons inside text, which follow the bindings."""

from __future__ import annotations

import math
import re

import pygame

import zui
from zui import pixels
from zui_widgets.words import action_label, translated

WAYS = ("up", "left", "down", "right")
_ARROWS = dict(zip(WAYS, "↑←↓→", strict=True))
_STICK_WAYS = {"y-": "↑", "x-": "←", "y+": "↓", "x+": "→"}

LABELS = {
    **{f"key:{way}": arrow for way, arrow in _ARROWS.items()},
    **{f"pad:dp{way}": f"D-pad {arrow}" for way, arrow in _ARROWS.items()},
    **{f"pad:left{way}": f"L stick {arrow}" for way, arrow in _STICK_WAYS.items()},
    **{f"pad:right{way}": f"R stick {arrow}" for way, arrow in _STICK_WAYS.items()},
    **{f"key:{side}{key}": f"{side} {key}".title() for side in "lr" for key in ("shift", "ctrl")},
    **{"key:lalt": "L Alt", "key:ralt": "R Alt", "key:lgui": "L Meta", "key:rgui": "R Meta"},
    **{"key:return": "Enter", "key:escape": "Esc", "key:capslock": "Caps Lock"},
    **{"key:pageup": "Page Up", "key:pagedown": "Page Down", "key:application": "App Menu"},
    **{"mouse:left": "Left click", "mouse:right": "Right click", "mouse:middle": "Middle click"},
    **{"mouse:back": "Mouse 4", "mouse:forward": "Mouse 5", "pad:back": "Select"},
    **{"pad:leftshoulder": "LB", "pad:rightshoulder": "RB", "pad:leftstick": "L3"},
    **{"pad:lefttrigger": "LT", "pad:righttrigger": "RT", "pad:rightstick": "R3"},
}
_FACES = {"a": "#3fae4a", "b": "#d9403a", "x": "#3577e0", "y": "#e8b422"}
_LOOK = {
    "fill": "#f1f2f6",
    "text": "#1a1d26",
    "border": "#1a1d26",
    "border_width": "border",
    "lowlight": "#1a1d2640",
    "radius": "radius * 0.8",
    "font_size": "font_small",
    "bold": True,
    "padding": [6, 0],
    "styles": {
        "round": {"radius": "radius * 10"},
        **{name: {"fill": f"readable({color}, #1a1d26, 6)"} for name, color in _FACES.items()},
    },
}
_PLACEHOLDER = re.compile(r"\{(\w+)")


class _Keycap(pygame.Surface):
    look: object  # what it was drawn for


def input_label(name: str) -> str:
    """Return what a player calls an input such as "key:return"."""
    if not name:
        return "–"
    name = zui.input_name(name)
    device, _, word = name.partition(":")
    code = getattr(pygame, f"K_{word.upper()}", 0) if device == "key" else 0
    if 32 < code < 127:  # punctuation shows as itself
        return chr(code).upper()
    return LABELS.get(name) or re.sub("^kp_", "num ", word).replace("_", " ").title()


def prompt(
    ui: zui.UI, template: str, bindings: zui.Bindings | None = None, /, **values: object
) -> zui.Markup:
    """Return markup in which `{jump}` is the key or button for the action "jump".

    Call it every frame, and it follows the bindings and the device in use. A vector's name, such as
    `{move}`, gives its four keys or its stick. Other placeholders take `values`, as in `markup`.
    """
    known = ui.actions.bindings if bindings is None else bindings
    for name in placeholders(ui, template):
        if name not in values and (name in known or f"{name}_up" in known):
            values[name] = keycap(ui, name, known)
    return zui.markup(template, **values)


def placeholders(ui: zui.UI, template: str) -> list[str]:
    """Return the names in braces in a template, and in its translation, which may have others."""
    return _PLACEHOLDER.findall(f"{template} {translated(ui, template)}")


def keycap(ui: zui.UI, action: str, bindings: zui.Bindings | None = None) -> zui.Markup:
    """Return the picture of an input, or of an action's on the device in use, as markup.

    A sprite with the input's name, such as "pad:a" or "screen:jump", replaces the built-in picture.
    """
    bindings = ui.actions.bindings if bindings is None else bindings
    if ":" in action:
        caps = {zui.input_name(action): input_label(action)}
    elif ui.device == "touch":
        caps = {f"screen:{action}": action_label(action)}
    else:
        vector = action not in bindings and f"{action}_up" in bindings
        actions = [f"{action}_{way}" for way in WAYS] if vector else [action]
        found = [_input(ui, bindings, each) for each in actions]
        caps = {name: input_label(name) if name else "?" for name in found}
        clusters = {label.rstrip("↑←↓→ ") for label in caps.values()}
        if vector and ui.device == "gamepad" and len(clusters) == 1:
            caps = {"pad:": clusters.pop()}
    values = {f"s{index}": _sprite(ui, *cap) for index, cap in enumerate(caps.items())}
    return zui.markup("".join(f"[sprite={{{name}}}]" for name in values), **values)


def _input(ui: zui.UI, bindings: zui.Bindings, action: str) -> str:
    # Keys and mouse count as one device, or a prompt would flicker as the player uses both.
    wanted = ("pad:",) if ui.device == "gamepad" else ("key:", "mouse:")
    return next((name for name in bindings.inputs(action) if name.startswith(wanted)), "")


def _sprite(ui: zui.UI, name: str, label: str) -> str:
    """Return the name of a keycap's sprite, drawn anew when the theme or the scale has changed."""
    if name in ui.sprites:
        return name
    device, _, word = name.partition(":")
    is_button = device in ("pad", "screen")
    variant = (
        f"round {word}" if device == "pad" and word in _FACES else "round" if is_button else None
    )
    style = ui.stylesheet.style("keycap", variant, (), _LOOK)
    look = style, translated(ui, label), ui.view.scale
    # The name is what a voice reads out.
    sprite = f"{label.replace(',', 'Comma')} {'button' if is_button else 'key'}"
    if sprite not in ui.sprites or getattr(ui.sprites[sprite], "look", look) != look:
        picture = _drawn(ui, *look)
        cap = _Keycap(picture.size, pygame.SRCALPHA)
        cap.blit(picture, special_flags=pygame.BLEND_PREMULTIPLIED)
        cap.look = look
        ui.sprites.add(sprite, cap, density=ui.view.scale, premultiplied=True)
    return sprite


def _drawn(ui: zui.UI, style: zui.Style, text: str, scale: float) -> pygame.Surface:
    block = style.pen.layout(zui.verbatim(text))
    high = ui.typesetter.pen(ui.typesetter.style).line_height
    margins = 4 if len(text) == 1 else style.padding[0] + style.padding[2]
    wide = max(block.width + margins, high)
    box = pygame.Rect(0, 0, math.floor(wide * scale), math.floor(high * scale))
    blits: list[pixels.Blit] = [(pygame.Surface(box.size, pygame.SRCALPHA), (0, 0))]
    if style.skin is not None:
        left, top, _, _ = style.skin.margin(scale)
        blits.append((style.skin.image(box.w, box.h, scale), (-left, -top)))
    block.draw(blits, box, scale, 0.5, 0.5)
    picture, (x, y) = pixels.merged(blits)
    return picture.subsurface(box.move(-x, -y))
