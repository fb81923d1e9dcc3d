"""Counts the bullets that fit in a frame, beside a sprite group: `python benchmarks/bullets.py`.

Each frame moves every bullet, replaces those that left, tests them all against the player and
draws them. It also times the arcade demo with every game running. The run fails if the two sides
disagree, or if a figure misses its target.
"""

import random
import sys
from statistics import median

import pygame

from timing import display, timed
from zui_demos.demo import drive
from zui_widgets.mechanics import BulletField, BulletKind

WIDTH, HEIGHT = FIELD = 544, 416
PLAYER_X, PLAYER_Y = PLAYER = 272, 316
RADIUS, SPEED, MARGIN = 8, 3, 50
FRAME_MS = 16.6
TARGET = 2.3


def picture(smooth):
    """A bullet 16 by 16, with anti-aliased or with hard edges."""
    image = pygame.Surface((16, 16), pygame.SRCALPHA)
    circle = pygame.draw.aacircle if smooth else pygame.draw.circle
    circle(image, "tomato", (8, 8), 7)
    circle(image, "white", (10, 8), 3)
    return image.convert_alpha()


def muzzles(chance, count):
    return [
        (chance.uniform(0, WIDTH), chance.uniform(0, HEIGHT), chance.randrange(0, 360, 5))
        for _ in range(count)
    ]


class SpriteBullet(pygame.sprite.Sprite):
    def __init__(self, group, images, x, y, heading):
        super().__init__(group)
        self.image = images[heading]
        self.rect = self.image.get_rect(center=(x, y))
        self.x, self.y = x, y
        self.vx, self.vy = pygame.Vector2(SPEED, 0).rotate(heading)

    def update(self, hits):
        x = self.x = self.x + self.vx
        y = self.y = self.y + self.vy
        self.rect.center = x, y
        if not (-MARGIN <= x <= WIDTH + MARGIN and -MARGIN <= y <= HEIGHT + MARGIN):
            self.kill()
        elif (x - PLAYER_X) ** 2 + (y - PLAYER_Y) ** 2 < RADIUS * RADIUS:
            hits.append(self)


def with_sprites(image, count, screen):
    images = {angle: pygame.transform.rotate(image, -angle) for angle in range(0, 360, 5)}
    group, chance = pygame.sprite.Group(), random.Random(0)

    def frame():
        for muzzle in muzzles(chance, count - len(group)):
            SpriteBullet(group, images, *muzzle)
        group.update(hits := [])
        screen.fill("black")
        group.draw(screen)
        return len(group), len(hits)

    return frame


def with_field(image, count, screen):
    kind, field, chance = BulletKind(image, RADIUS), BulletField(FIELD), random.Random(0)

    def frame():
        field.fire(kind, muzzles(chance, count - len(field)), SPEED)
        field.step()
        hits = field.hits(PLAYER)
        screen.fill("black")
        field.draw(screen)
        return len(field), hits

    return frame


def capacities(image, screen):
    """Return how many bullets each side fits in a frame, closing in on it over a few rounds."""
    sides, counts = (with_sprites, with_field), [5000, 5000]
    usual, ours = (side(image, 1000, screen) for side in sides)
    assert all(usual() == ours() for _ in range(60))
    for _ in range(3):
        frames = [side(image, count, screen) for side, count in zip(sides, counts, strict=True)]
        # The sides take turns. The first frames are dropped, as no bullet has left by then.
        times = [[timed(frame) for frame in frames] for _ in range(70)][30:]
        best = map(min, zip(*times, strict=True))
        counts = [round(n * FRAME_MS / time) for n, time in zip(counts, best, strict=True)]
    return counts


def arcade_frames():
    """Return the sorted times of 600 whole frames at 1280 by 720, with a boss in full attack."""
    demo, driver = drive("arcade", (1280, 720))
    demo.games["Shooter"].figures.invincible = True
    driver.send(pygame.Event(pygame.KEYDOWN, key=pygame.K_z))
    driver.frame(305)  # the windows take three frames to open
    assert len(demo.open) == 8 and all(game.steps >= 300 for game in demo.games.values())
    return sorted(timed(driver.frame) for _ in range(600))


def main():
    screen = display(FIELD)
    met = True
    print(f"{'Bullets in 16.6 ms':22}{'Group':>8}{'zui':>9}{'ratio':>7}{'target':>8}")
    for name, smooth in (("  pixel art", False), ("  anti-aliased", True)):
        usual, ours = capacities(picture(smooth), screen)
        print(f"{name:22}{usual:8,}{ours:9,}{ours / usual:7.2f}{TARGET:8}")
        met &= ours / usual >= TARGET
    times = arcade_frames()
    usual, slow = median(times), times[len(times) * 99 // 100]
    print(f"Arcade frame: median {usual:.2f} ms, 99th percentile {slow:.2f}, target {FRAME_MS / 2}")
    met &= usual <= FRAME_MS / 2
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
