"""Button prompts: pictures of keys and pad buttons inside text, which follow the bindings."""

from __future__ import annotations

import math
import re

import pygame

import zui
from zui import pixels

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
_PLACEHOLDER = re.compile(r"\{(\w+)\}")


def input_label(name: str) -> str:
    """Return what a player calls an input such as "key:return"."""
    name = zui.input_name(name)
    device, _, word = name.partition(":")
    code = getattr(pygame, f"K_{word.upper()}", 0) if device == "key" else 0
    if 32 < code < 127:  # punctuation shows as itself
        return chr(code).upper()
    return LABELS.get(name) or re.sub("^kp_", "num ", word).replace("_", " ").title()


def action_label(action: str) -> str:
    """Return an action's name as a caption: "Move up" for "move_up"."""
    return action.replace("_", " ").capitalize()


def prompt(
    ui: zui.UI, template: str, bindings: zui.Bindings | None = None, /, **values: object
) -> zui.Markup:
    """Return markup in which `{jump}` is the key or button for the action "jump".

    Call it every frame, and it follows the bindings and the device in use. A vector's name, such as
    `{move}`, gives its four keys or its stick. Other placeholders take `values`, as in `markup`.
    """
    known = ui.actions.bindings if bindings is None else bindings
    for name in _PLACEHOLDER.findall(template):
        if name not in values and (name in known or f"{name}_up" in known):
            values[name] = keycap(ui, name, known)
    return zui.markup(template, **values)


def keycap(ui: zui.UI, action: str, bindings: zui.Bindings | None = None) -> zui.Markup:
    """Return the picture of an action's input on the device in use, as markup.

    A sprite with the input's name, such as "pad:a" or "screen:jump", replaces the built-in picture.
    """
    bindings = ui.actions.bindings if bindings is None else bindings
    vector = action not in bindings and f"{action}_up" in bindings
    found = [
        _input(ui, bindings, each)
        for each in ([f"{action}_{way}" for way in WAYS] * vector or [action])
    ]
    if ui.device == "touch":
        sprites = [_sprite(ui, f"screen:{action}", action_label(action))]
    elif vector and ui.device == "gamepad" and len(groups := set(map(_cluster, found))) == 1:
        sprites = [_sprite(ui, "pad:cluster", groups.pop())]
    else:
        sprites = [_sprite(ui, name, input_label(name) if name else "?") for name in found]
    values = {f"s{index}": sprite for index, sprite in enumerate(sprites)}
    return zui.markup("".join(f"[sprite={{{name}}}]" for name in values), **values)


def _input(ui: zui.UI, bindings: zui.Bindings, action: str) -> str:
    # Keys and mouse count as one device, or a prompt would flicker as the player uses both.
    wanted = ("pad:",) if ui.device == "gamepad" else ("key:", "mouse:")
    return next((name for name in bindings.inputs(action) if name.startswith(wanted)), "")


def _cluster(name: str) -> str:
    return input_label(name).rstrip("↑←↓→ ") if name else "?"


def _sprite(ui: zui.UI, name: str, label: str) -> str:
    """Return the name of a keycap's sprite, which is drawn and added on first use."""
    if name in ui.sprites:
        return name
    device, _, word = name.partition(":")
    variant = f"round {word}" if device == "pad" and word in _FACES else None
    if variant is None and device in ("pad", "screen"):
        variant = "round"
    style, scale = ui.stylesheet.style("keycap", variant, (), _LOOK), ui.view.scale
    text = ui.translate(label) if ui.translate else label
    family = f"keycap {hash((ui.typesetter.style, scale)):x} "
    sprite = f"{family}{hash((text, variant)):x}"
    if sprite not in ui.sprites:
        for old in list(ui.sprites):
            if old.startswith("keycap ") and not old.startswith(family):
                del ui.sprites[old]
        ui.sprites.add(sprite, _drawn(ui, style, text, scale), density=scale)
    return sprite


def _drawn(ui: zui.UI, style: zui.Style, text: str, scale: float) -> pygame.Surface:
    block = style.pen.layout(zui.verbatim(text))
    high = ui.typesetter.pen(ui.typesetter.style).line_height
    wide = high if len(text) == 1 else max(block.width + style.padding[0] + style.padding[2], high)
    box = pygame.Rect(0, 0, math.floor(wide * scale), math.floor(high * scale))
    blits: list[pixels.Blit] = [(pygame.Surface(box.size, pygame.SRCALPHA), (0, 0))]
    if style.skin is not None:
        left, top, _, _ = style.skin.margin(scale)
        blits.append((style.skin.image(box.w, box.h, scale), (-left, -top)))
    block.draw(blits, box, scale, 0.5, 0.5)
    picture, (x, y) = pixels.merged(blits)
    return pixels.straight(picture.subsurface(box.move(-x, -y)))
