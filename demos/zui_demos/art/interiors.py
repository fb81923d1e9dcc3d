"""Rooms to stand behind a screen: a shop and a vault, drawn to fit any window."""

import random
from collections.abc import Callable, Mapping
from typing import Any

import pygame
from pygame import Color, Rect, Surface

from zui_demos.art.palette import PALETTE

ZOOM = 3
FLOOR = 34
SHELVES = (
    ("potion", "elixir", "mana_potion"),
    ("book", "scroll", "map"),
    ("cheese", "bread", "apple"),
    ("helmet", "wizard_hat", "crown"),
    ("gem", "amulet", "ruby"),
    ("shield", "sword", "wood_shield"),
)

Sprites = Mapping[str, Any]


class Backdrop:
    """Draws a room, and draws it anew only when the screen changes size."""

    def __init__(self, furnish: Callable[[Surface, Sprites], None], sprites: Sprites) -> None:
        self._furnish, self._sprites = furnish, sprites
        self._picture = Surface((0, 0))

    def draw(self, screen: Surface, pixel_ratio: float = 1) -> None:
        """Cover the screen."""
        if self._picture.size != screen.size:
            zoom = max(round(ZOOM * pixel_ratio), 1)
            room = Surface((screen.width // zoom + 1, screen.height // zoom + 1))
            self._furnish(room, self._sprites)
            self._picture = Surface(screen.size, 0, screen)
            self._picture.blit(pygame.transform.scale_by(room, zoom))
        screen.blit(self._picture)


def store(room: Surface, sprites: Sprites) -> None:
    """A timbered shop, with laden shelves under its lanterns."""
    width, height = room.size
    floor = height - FLOOR
    _courses(room, Rect(0, 0, width, floor), (14, 90), "N", "D", upright=True)
    _courses(room, Rect(0, floor, width, FLOOR), (56, 7), "n", "D")
    _timber(room, Rect(0, floor - 5, width, 6))
    _timber(room, Rect(0, 0, width, 9))
    for side, left in enumerate((4, width - 62)):
        for level, y in enumerate(range(78, floor - 24, 32)):
            for x in (left + 7, left + 47):
                _timber(room, Rect(x, y + 3, 4, 6))
            _timber(room, Rect(left, y, 58, 5))
            for place, name in enumerate(SHELVES[(level + 3 * side) % len(SHELVES)]):
                _stand(room, sprites, name, left + 11 + 18 * place, y + 1)
    _barrel(room, 6, floor + 14)
    _barrel(room, width - 30, floor + 12)
    for name, x, y in (("bag", 38, 16), ("wood", 52, 22), ("chest", -42, 16), ("bag", -58, 23)):
        _stand(room, sprites, name, x % width, floor + y)
    rug = Rect(width * 0.26, floor + 14, width * 0.48, 17)
    for inset, color in ((0, "M"), (2, "Y"), (4, "R"), (8, "M")):
        room.fill(PALETTE[color], rug.inflate(-inset, -inset))
    for x in range(rug.left + 13, rug.right - 10, 12):
        diamond = (
            (x - 3, rug.centery),
            (x, rug.centery - 3),
            (x + 3, rug.centery),
            (x, rug.centery + 3),
        )
        pygame.draw.polygon(room, PALETTE["Y"], diamond)
    _light(room, sprites, (33, width - 33), (112, 104, 132))


def vault(room: Surface, sprites: Sprites) -> None:
    """A stone cellar, with banners and a hoard."""
    width, height = room.size
    floor = height - FLOOR
    _courses(room, Rect(0, 0, width, floor), (24, 12), "2", "1")
    _courses(room, Rect(0, floor, width, FLOOR), (34, 9), "3", "1")
    room.fill(PALETTE["k"], (0, floor - 1, width, 2))
    for x in (30, width - 30) if floor > 150 else ():
        for inset, color in ((0, "k"), (1, "Y"), (3, "R")):
            half, tip = 14 - inset, 136 - inset * 1.5
            corners = (-half, 72), (half, 72), (half, tip - 12), (0, tip), (-half, tip - 12)
            pygame.draw.polygon(room, PALETTE[color], [(x + dx, y) for dx, y in corners])
        _timber(room, Rect(x - 18, 69, 37, 4))
        _stand(room, sprites, "crown", x, 106)
    _barrel(room, width - 34, floor + 10)
    hoard = ("gold_ore", 14, 8), ("chest", 32, 12), ("coin", 48, 20), ("bag", -46, 18)
    for name, x, y in hoard:
        _stand(room, sprites, name, x % width, floor + y)
    _light(room, sprites, (30, width - 30), (104, 104, 150))


def _courses(
    room: Surface, area: Rect, size: tuple[int, int], face: str, joint: str, upright: bool = False
) -> None:
    """Fill an area with staggered planks or stones, no two of quite the same shade."""
    dice, (wide, high), dark = random.Random(area.y), size, Color(PALETTE[joint])
    room.set_clip(area)
    room.fill(dark)
    for row in range(-1, area.h // high + 1):
        for column in range(-1, area.w // wide + 1):
            x, y = (0, column * 37 % high) if upright else (row % 2 * wide // 2, 0)
            block = Rect(column * wide + x, area.y + row * high + y, wide - 1, high - 1)
            color = Color(PALETTE[face]).lerp(dark, dice.uniform(0, 0.3))
            room.fill(color.lerp("white", 0.07), block.clip(area))
            room.fill(color, block.move(1, 1).clip(block).clip(area))
            for _ in range(wide * high // 110):
                spot = block.x + dice.randrange(1, wide - 2), block.y + dice.randrange(1, high - 2)
                grain = Rect(spot, (1, dice.randint(3, 12)) if upright else (dice.randint(2, 7), 1))
                room.fill(color.lerp(dark, 0.3), grain.clip(block).clip(area))
    room.set_clip(None)


def _timber(room: Surface, rect: Rect) -> None:
    room.fill((170, 160, 175), (rect.x, rect.bottom, rect.w, 3), pygame.BLEND_MULT)
    room.fill(PALETTE["D"], rect)
    room.fill(PALETTE["n"], rect.inflate(-2, -2))
    room.fill(PALETTE["T"], (rect.x + 1, rect.y + 1, rect.w - 2, 1))


def _barrel(room: Surface, x: int, bottom: int) -> None:
    body = Rect(x, bottom - 30, 24, 30)
    pygame.draw.rect(room, PALETTE["k"], body, border_radius=6)
    pygame.draw.rect(room, PALETTE["n"], body.inflate(-2, -2), border_radius=5)
    for offset, color in ((4, "T"), (7, "N"), (12, "N"), (17, "N"), (19, "N")):
        room.fill(PALETTE[color], (x + offset, body.y + 2, 1, 26))
    for y in (body.y + 6, body.bottom - 9):
        room.fill(PALETTE["2"], (x + 1, y, 22, 3))
        room.fill(PALETTE["3"], (x + 1, y, 22, 1))


def _stand(room: Surface, sprites: Sprites, name: str, x: int, bottom: int) -> None:
    picture = sprites[name][0] if isinstance(sprites[name], list) else sprites[name]
    drawn = picture.get_bounding_rect()
    room.blit(picture, (x - picture.width // 2, bottom - drawn.bottom))


def _light(room: Surface, sprites: Sprites, lamps: tuple[int, ...], dusk: tuple[int, ...]) -> None:
    """Dim the room, but for the pools of light round its hanging lanterns."""
    light, pool = Surface(room.size), Surface((361, 361))
    light.fill(dusk)
    for radius in range(180, 0, -12):
        warmth = (1 - radius / 192) ** 1.4
        pygame.draw.circle(pool, Color("black").lerp("#e6b060", warmth), (180, 180), radius)
    for x in lamps:
        light.blit(pool, (x - 180, 36 - 180), special_flags=pygame.BLEND_ADD)
    room.blit(light, special_flags=pygame.BLEND_MULT)
    for x in lamps:
        halo = Surface((61, 61))
        for radius, color in ((28, "#120a02"), (20, "#2a1806"), (13, "#4a2e0c")):
            pygame.draw.circle(halo, color, (30, 30), radius)
        room.blit(halo, (x - 30, 6), special_flags=pygame.BLEND_ADD)
        for y in range(0, 28, 3):
            room.fill(PALETTE["k"], (x - 1, y, 2, 3))
            room.fill(PALETTE["3"], (x - 1 + y % 2, y, 1, 2))
        _stand(room, sprites, "lantern", x, 43)
