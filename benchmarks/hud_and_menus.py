"""Times name plates beside their plain blits, and the kit's screens at 1280 by 720.

Run `python benchmarks/hud_and_menus.py`. It fails if a figure misses its target.
"""

import gc
import random
import sys
from statistics import median

import pygame

import zui
import zui_widgets as kit
from timing import display, play, timed
from zui.scene import Actor, Room, Stage
from zui_demos import demo as demos

SCREEN = (1280, 720)
DT = 1 / 60
MOST_RATIO, MOST_STEADY, MOST_OPENING = 2, 1.6, 8


def overhead(plates, numbers):
    """Actors that all move, under a moving camera, while numbers come and go.

    The plain side is one `fblits` of as many ready pictures, at places worked out beforehand.
    """
    screen, rng, ui = pygame.display.set_mode(SCREEN), random.Random(1), zui.UI()
    stage = Stage(SCREEN, {"field": Room(size=(1600, 900))})
    body, node = pygame.Surface((16, 16)), ui.root.add(kit.Overhead(stage))
    spots = [(rng.uniform(100, 1150), rng.uniform(100, 700)) for _ in range(500)]
    actors = [stage.room.add(Actor(x, y, body)) for x, y in spots]
    for index, actor in enumerate(actors[:plates]):
        node.plate(actor, f"Goblin {index}", rng.random(), style="enemy")
    ours, plain, owed = [], [], 0.0

    def build():
        nonlocal owed
        owed += numbers * DT / kit.Overhead.number_seconds
        while owed >= 1:
            owed -= 1
            node.number(rng.choice(actors), rng.randint(10, 99))

    for step in range(400):
        way = 1 if step // 40 % 2 else -1
        stage.camera.rect.x -= way
        for actor in actors:
            actor.x += way * 0.6
        ours.append(timed(lambda: play(ui, build)))
        blits = [(picture, (int(x), int(y))) for picture, (x, y) in node.paint_state.blits]
        plain.append(timed(lambda blits=blits: screen.fblits(blits)))
    ours, plain = median(ours[100:]), median(plain[100:])
    name = f"{plates} plates, {numbers} numbers ({len(blits)} drawn)"
    print(f"{name:44}{ours:6.2f} ms, plain {plain:.2f} ms, {ours / plain:.2f}x")
    return ours / plain <= MOST_RATIO


def screens(theme):
    """The first frame of each screen, at its first opening and at later ones, and a steady one."""
    passed = True
    for name in ("dialogue", "hud", "title", "pause", "controls", "save"):
        screen, ui = pygame.display.set_mode(SCREEN), zui.UI(theme=theme)
        demo = demos.load(name if name in ("dialogue", "hud") else "controls")(ui)
        play(ui, lambda: ui.label("Playing", style="hud"))  # noqa: B023
        demo.draw(screen)
        build = demo.build
        if hasattr(demo, "screens"):
            demo.screens.replace(getattr(demo, name))
            build = demo.screens.show
        gc.collect()  # the garbage of making the demo is not the screen's
        openings, moving = [], []
        for _ in range(7):
            for _ in range(20):
                play(ui, lambda: None)
            openings.append(timed(play, ui, build))
            times = [timed(play, ui, build) for _ in range(40)]
            moving.append(median(times[:10]))
        steady, opening = median(times[20:]), median(openings[1:])
        print(
            f"{theme:8}{name:9} first {openings[0]:5.1f}, opening {opening:5.2f}, "
            f"sliding in {min(moving):5.2f}, steady {steady:5.2f} ms"
        )
        passed &= steady <= MOST_STEADY and opening <= MOST_OPENING
    return passed


if __name__ == "__main__":
    display()
    results = [overhead(250, 250), overhead(500, 0), overhead(0, 500)]
    results += [screens(theme) for theme in sys.argv[1:] or ("dark", "pixel", "fantasy")]
    sys.exit(not all(results))
