"""Times the scene host beside the usual `pygame.sprite` code: `python benchmarks/actors.py`.

Both sides get the same world and take turns, and each keeps its best frame. The run fails if they
end up with different results, or if a ratio is under its target.
"""

import random
import sys

import pygame

from timing import display, timed
from zui.scene import Actor, Room, Stage

SCREEN = (1280, 720)
FRAMES = 60


class Wall(Actor):
    pass


def race(usual, ours, between=lambda: None):
    """Return the best time of each function, in milliseconds."""
    best = [float("inf")] * 2
    for _ in range(FRAMES):
        between()
        for side, frame in enumerate((usual, ours)):
            best[side] = min(best[side], timed(frame))
    return best


def plain_sprite(group, image, rect):
    sprite = pygame.sprite.Sprite(group)
    sprite.image, sprite.rect = image, rect
    return sprite


def sorted_drawing(*, scrolled=False, with_motion=False):
    """10,000 actors of 16 by 16 that each move a pixel a frame."""
    chance = random.Random(0)
    images = [pygame.Surface((16, 16)).convert_alpha() for _ in range(8)]
    for index, image in enumerate(images):
        image.fill((0, 0, 0, 0))
        pygame.draw.circle(image, (30 * index, 200, 255 - 30 * index), (8, 8), 7)
    stage = Stage(SCREEN, Room(size=(1400, 800)))
    dx, dy = stage.camera.rect.topleft = (40, 40) if scrolled else (0, 0)
    group, movers = pygame.sprite.Group(), []
    for _ in range(10_000):
        pos, image = (chance.randrange(1280), chance.randrange(720)), chance.choice(images)
        actor = stage.room.add(Actor(*pos, image))
        actor.vx, actor.vy = chance.choice((-1, 1)), chance.choice((-1, 1))
        movers.append((plain_sprite(group, image, image.get_rect(topleft=pos)), actor.vx, actor.vy))
    theirs, mine = (pygame.Surface(SCREEN).convert() for _ in "ab")

    def move_sprites():
        for sprite, vx, vy in movers:
            sprite.rect.move_ip(vx, vy)

    def usual():
        if with_motion:
            move_sprites()
        theirs.fill("black")
        for sprite in sorted(group, key=lambda sprite: sprite.rect.y):
            theirs.blit(sprite.image, sprite.rect.move(-dx, -dy) if scrolled else sprite.rect)

    def ours():
        if with_motion:
            stage.step()
        stage.draw(mine)

    times = race(usual, ours, lambda: with_motion or (move_sprites(), stage.step()))
    assert pygame.image.tobytes(theirs, "RGB") == pygame.image.tobytes(mine, "RGB")
    return times


def movers_against_solids():
    """1,000 movers that go on if the next place is free of 5,000 solids, and else turn back."""
    chance = random.Random(0)
    room = Stage(SCREEN).room
    cells = chance.sample([(x * 32, y * 32) for x in range(200) for y in range(200)], 6000)
    solids = [pygame.Rect(cell, (32, 32)) for cell in cells[1000:]]
    for solid in solids:
        room.add(Wall(*solid.topleft, size=solid.size))
    ways = [(chance.choice((-3, 3)), chance.choice((-3, 3))) for _ in range(1000)]
    group = pygame.sprite.Group()
    image = pygame.Surface((16, 16))
    sprites = [plain_sprite(group, image, pygame.Rect(cell, (16, 16))) for cell in cells[:1000]]
    actors = [room.add(Actor(*cell, image)) for cell in cells[:1000]]
    for sprite, actor, way in zip(sprites, actors, ways, strict=True):
        sprite.vx, sprite.vy = actor.vx, actor.vy = way

    def usual():
        for sprite in sprites:
            ahead = sprite.rect.move(sprite.vx, sprite.vy)
            if ahead.collidelist(solids) >= 0:
                sprite.vx, sprite.vy = -sprite.vx, -sprite.vy
            else:
                sprite.rect = ahead

    def ours():
        for actor in actors:
            x, y = actor.x + actor.vx, actor.y + actor.vy
            if actor.place_meeting(x, y, Wall):
                actor.vx, actor.vy = -actor.vx, -actor.vy
            else:
                actor.pos = x, y

    times = race(usual, ours)
    assert [sprite.rect.topleft for sprite in sprites] == [actor.pos for actor in actors]
    return times


def main():
    display(SCREEN)
    met = True
    print(f"{'':46}{'usual, ms':>10}{'zui, ms':>9}{'ratio':>7}{'target':>8}")
    for name, (usual, ours), target in (
        ("Sort and draw 10,000 moving actors", sorted_drawing(), 1.3),
        ("  with a scrolled camera", sorted_drawing(scrolled=True), 1.3),
        ("  with the step that moves them", sorted_drawing(with_motion=True), 1.2),
        ("Move 1,000 actors against 5,000 solids", movers_against_solids(), 10),
    ):
        print(f"{name:46}{usual:10.2f}{ours:9.2f}{usual / ours:7.2f}{target:>8}")
        met &= usual / ours >= target
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
