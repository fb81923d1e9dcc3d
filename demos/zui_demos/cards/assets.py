"""The game's pictures, sounds and theme."""

from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Surface

import zui
import zui.scene
from zui_demos.sounds import Tone, sources, tune

FOLDER = Path(__file__).parent
THEME = FOLDER / "theme.toml"
DENSITY = 2  # sharp when a card is lifted, or the UI is scaled
BACKDROP = "ruins"
HORIZON = 0.46  # how far down the backdrop it lies, and so too down the screen
EFFECTS = {
    "draw": [Tone(5200, 0.06, "noise", to=2600, volume=0.12)],
    "discard": [Tone(4200, 0.18, "noise", to=900, volume=0.14)],
    "shuffle": [Tone(3600 + 300 * step, 0.045, "noise", volume=0.12) for step in range(6)],
    "guard": tune([7, 14], 0.05, "triangle"),
    "clang": [Tone(1500, 0.03, "noise"), Tone(1245, 0.25, "pluck")],
    "burn": [Tone(700, 0.3, "noise", to=2400, volume=0.25)],
    "buy": tune([12, 19, 24], 0.07, "pluck"),
    "win": tune([0, 7, 12, 16, 19, 24], 0.1, "pluck"),
}


def load_sprites(sprites: zui.SpriteBank) -> None:
    """Add a sprite for each picture, named after its file."""
    for path in (FOLDER / "pictures").glob("*.svg"):
        if path.stem != BACKDROP:
            width, height = pygame.image.load(path).size
            picture = pygame.image.load_sized_svg(path, (width * DENSITY, height * DENSITY))
            sprites.add(path.stem, picture, density=DENSITY)


def make_sounds() -> zui.scene.Sounds:
    """Return the game's sounds, by the names that its rules report."""
    return zui.scene.Sounds(sources(EFFECTS))


def draw_backdrop(screen: Surface) -> None:
    """Cover the screen with the ruins."""
    screen.blit(_backdrop(screen.size))


@lru_cache(1)
def _backdrop(size: tuple[int, int]) -> Surface:
    whole, (width, height) = _ruins(), size
    zoom = max(width / whole.width, height / whole.height)
    part = pygame.Rect(0, 0, max(width / zoom, 1), max(height / zoom, 1))
    part.topleft = (whole.width - part.w) // 2, round((whole.height - part.h) * HORIZON)
    return pygame.transform.smoothscale(whole.subsurface(part.clip(whole.get_rect())), size)


@lru_cache(1)
def _ruins() -> Surface:
    picture = Surface((1920, 1080), depth=32)
    picture.blit(pygame.image.load_sized_svg(FOLDER / "pictures" / f"{BACKDROP}.svg", picture.size))
    return picture
