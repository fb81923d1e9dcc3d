"""Button prompts: pictures of keys and pad buttons inside text, which follow the bindings."""

from __future__ import annotations

import math
import re
from itertools import pairwise
from typing import Any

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
    **{"mouse:wheelup": "Wheel ↑", "mouse:wheeldown": "Wheel ↓"},
    **{"pad:leftshoulder": "LB", "pad:rightshoulder": "RB", "pad:leftstick": "L3"},
    **{"pad:lefttrigger": "LT", "pad:righttrigger": "RT", "pad:rightstick": "R3"},
}
PAD_LABELS: dict[str, dict[str, str]] = {  # where they differ from LABELS
    "xbox": {},
    "playstation": {
        **{"a": "Cross", "b": "Circle", "x": "Square", "y": "Triangle", "guide": "PS"},
        **{"leftshoulder": "L1", "rightshoulder": "R1", "lefttrigger": "L2", "righttrigger": "R2"},
        **{"back": "Share", "start": "Options"},
    },
    "nintendo": {  # SDL names its face buttons by their letters
        **{"leftshoulder": "L", "rightshoulder": "R", "lefttrigger": "ZL", "righttrigger": "ZR"},
        **{"back": "Minus", "start": "Plus", "guide": "Home", "misc1": "Capture"},
        **{"leftstick": "L stick", "rightstick": "R stick"},
    },
}
_FACES = {"a": "#3fae4a", "b": "#d9403a", "x": "#3577e0", "y": "#e8b422"}
_DARK_FACES = {"cross": "#8fb4ff", "circle": "#ff7d7d", "square": "#f79ae0", "triangle": "#55dbb4"}
# Signs are drawn as lines through points on a square from -1 to 1, so that they need no font.
_RING = [(math.cos(step * math.tau / 32), math.sin(step * math.tau / 32)) for step in range(33)]
_SIGNS: dict[str, list[list[tuple[float, float]]]] = {
    "Cross": [[(-0.8, -0.8), (0.8, 0.8)], [(-0.8, 0.8), (0.8, -0.8)]],
    "Circle": [_RING],
    "Square": [[(-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8), (-0.8, -0.8)]],
    "Triangle": [[(0, -1.05), (1, 0.65), (-1, 0.65), (0, -1.05)]],
    "Plus": [[(-1, 0), (1, 0)], [(0, -1), (0, 1)]],
    "Minus": [[(-1, 0), (1, 0)]],
}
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
        "dark": {"fill": "#2a2e3a", "text": "#f1f2f6", "border": "#8b92a6", "lowlight": "none"},
        **{name: {"text": color} for name, color in _DARK_FACES.items()},
    },
}
_PLACEHOLDER = re.compile(r"\{(\w+)")


class _Keycap(pygame.Surface):
    look: object  # what it was drawn for


def input_label(name: str, pad_kind: str = "xbox") -> str:
    """Return what a player calls an input such as "key:return", or a button of their pad."""
    if not name:
        return "–"
    name = zui.input_name(name)
    name = zui.Bindings().key_at(name) if name.startswith("scan:") else name
    device, _, word = name.partition(":")
    if device == "pad" and word in PAD_LABELS[pad_kind]:
        return PAD_LABELS[pad_kind][word]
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
    One such as "playstation:a" does so for that kind of pad.
    """
    bindings = ui.actions.bindings if bindings is None else bindings
    kind = ui.player.pad_kind
    if ":" in action:
        name = bindings.key_at(zui.input_name(action))
        caps = {name: input_label(name, kind)}
    elif ui.device == "touch":
        caps = {f"screen:{action}": action_label(action)}
    else:
        vector = action not in bindings and f"{action}_up" in bindings
        actions = [f"{action}_{way}" for way in WAYS] if vector else [action]
        found = [_input(ui, bindings, each) for each in actions]
        caps = {name: input_label(name, kind) if name else "?" for name in found}
        clusters = {label.rstrip("↑←↓→ ") for label in caps.values()}
        if vector and ui.device == "gamepad" and len(clusters) == 1:
            caps = {"pad:": clusters.pop()}
    values = {f"s{index}": _sprite(ui, *cap) for index, cap in enumerate(caps.items())}
    return zui.markup("".join(f"[sprite={{{name}}}]" for name in values), **values)


def _input(ui: zui.UI, bindings: zui.Bindings, action: str) -> str:
    # Keys and mouse count as one device, or a prompt would flicker as the player uses both.
    wanted = ("pad:",) if ui.device == "gamepad" else ("key:", "mouse:")
    names = map(bindings.key_at, bindings.inputs(action))
    return next((name for name in names if name.startswith(wanted)), "")


def _sprite(ui: zui.UI, name: str, label: str) -> str:
    """Return the name of a keycap's sprite, drawn anew when the theme or the scale has changed."""
    device, _, word = name.partition(":")
    kind = ui.player.pad_kind if device == "pad" else ""
    for own in (f"{kind}:{word}", name):
        if own in ui.sprites:
            return own
    is_button = device in ("pad", "screen")
    variant = "round" if is_button else None
    if kind and (word in _FACES or label in _SIGNS):
        sign = label.lower() if label.lower() in _DARK_FACES else ""
        variant = f"round {word}" if kind == "xbox" else f"round dark {sign}"
    style = ui.stylesheet.style("keycap", variant, (), _LOOK)
    text = "" if kind and label in _SIGNS else translated(ui, label)
    look = style, text, ui.view.scale
    # The name is what a voice reads out.
    sprite = f"{label.replace(',', 'Comma')} {'button' if is_button else 'key'}"
    if kind == "nintendo" and word in _FACES:  # another player may have an Xbox's A meanwhile
        sprite = f"Nintendo {sprite}"
    if sprite not in ui.sprites or getattr(ui.sprites[sprite], "look", look) != look:
        picture = _drawn(ui, *look)
        cap = _Keycap(picture.size, pygame.SRCALPHA, 32)
        cap.blit(picture, special_flags=pygame.BLEND_PREMULTIPLIED)
        if not text:
            _draw_sign(cap, _SIGNS.get(label, []), style.color)
        cap.look = look
        ui.sprites.add(sprite, cap, density=ui.view.scale, premultiplied=True)
    return sprite


def _drawn(ui: zui.UI, style: zui.Style, text: str, scale: float) -> pygame.Surface:
    block = style.pen.layout(zui.verbatim(text))
    high = ui.typesetter.pen(ui.typesetter.style).line_height
    margins = 4 if len(text) <= 1 else style.padding[0] + style.padding[2]
    wide = max(block.width + margins, high)
    box = pygame.Rect(0, 0, math.floor(wide * scale), math.floor(high * scale))
    blits: list[pixels.Blit] = [(pygame.Surface(box.size, pygame.SRCALPHA, 32), (0, 0))]
    if style.skin is not None:
        left, top, _, _ = style.skin.margin(scale)
        blits.append((style.skin.image(box.w, box.h, scale), (-left, -top)))
    block.draw(blits, box, scale, 0.5, 0.5)
    picture, (x, y) = pixels.merged(blits)
    return picture.subsurface(box.move(-x, -y))


def _draw_sign(cap: pygame.Surface, lines: list[list[tuple[float, float]]], color: Any) -> None:
    side = cap.height * 4  # and then shrunk, for smooth edges
    large = pygame.Surface((side, side), pygame.SRCALPHA)
    for line in lines:
        points = [pygame.Vector2(point) * side * 0.25 + (side / 2, side / 2) for point in line]
        for start, end in pairwise(points):
            for step in range(length := math.ceil(start.distance_to(end)) + 1):
                pygame.draw.circle(large, color, start.lerp(end, step / length), side * 0.045)
    sign = pygame.transform.smoothscale(large, (cap.height, cap.height))
    cap.blit(sign, ((cap.width - cap.height) // 2, 0), special_flags=pygame.BLEND_PREMULTIPLIED)
