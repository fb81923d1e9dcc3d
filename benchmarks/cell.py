"""One round of one adapter on one workload. Started by run.py; prints JSON."""

import gc
import json
import math
import runpy
import sys
from collections.abc import Callable
from dataclasses import replace
from itertools import count
from time import perf_counter

import pygame

from scenes import SCREEN_SIZE, WORKLOADS, Dice, Scene, Step, sprites

BACKGROUND = (80, 130, 105)
WARM_UP_FRAMES = 60
MAX_FRAMES = 600
MIN_FRAMES = 3  # timed even when they overrun the time cap


def play(screen: pygame.Surface, scene: Scene, step: Step, index: int) -> float:
    """Run one frame and return the milliseconds spent in `step`."""
    frame = scene.frame(index)
    pygame.mouse.set_pos(frame.events[0].pos)  # some libraries poll the pointer
    pygame.event.clear()
    screen.set_clip(None)
    screen.fill(BACKGROUND)
    start = perf_counter()
    step(frame)
    return (perf_counter() - start) * 1000


def sample(advance: Callable[[], float], frames: int, seconds: float) -> list[float]:
    times: list[float] = []
    deadline = perf_counter() + seconds
    while len(times) < MIN_FRAMES or (len(times) < frames and perf_counter() < deadline):
        times.append(advance())
    return times


def pixels(screen: pygame.Surface, rect: pygame.Rect) -> bytes:
    return pygame.image.tobytes(screen.subsurface(rect), "RGB")


def find_blank(screen: pygame.Surface, scene: Scene) -> str | None:
    for rect in scene.drawn:
        data = pixels(screen, rect)
        if data == data[:3] * (rect.w * rect.h):
            return f"{rect} is blank"
    return None


def find_fault(screen: pygame.Surface, scene: Scene, advance: Callable[[], float]) -> str | None:
    """Play a few untimed frames and look for blank or frozen areas."""
    history: list[list[int]] = []
    for _ in range(scene.period + 6):
        advance()
        if blank := find_blank(screen, scene):
            return blank
        history.append([hash(pixels(screen, rect)) for rect in scene.live])
        if len(history) > scene.period:
            for rect, *recent in zip(scene.live, *history[-scene.period - 1 :], strict=False):
                if len(set(recent)) == 1:
                    return f"{rect} did not change in {scene.period} frame(s)"
    return None


def measure(
    path: str, workload: str, seed: int, seconds: float, check: bool, png: str | None, options: dict
) -> dict:
    pygame.init()
    screen = pygame.display.set_mode(SCREEN_SIZE)
    pygame.mouse.set_cursor = lambda *_, **__: None  # raises on the dummy driver
    scene = WORKLOADS[workload](Dice(seed))
    sprites()  # drawing them is no library's work
    make_adapter = runpy.run_path(path)["Adapter"]
    start = perf_counter()
    adapter = make_adapter(screen, **options)
    setup_ms = (perf_counter() - start) * 1000
    kind = type(scene).__name__.removesuffix("Scene").lower()
    build = getattr(adapter, f"build_{kind}")
    if getattr(adapter, "frozen", False):  # it shows one finished frame for ever
        if workload == "open":
            return {"status": "n/a"}
        scene = replace(scene, live=())

    gc.collect()
    start = perf_counter()
    try:
        step = build(scene)
    except NotImplementedError:
        return {"status": "n/a"}
    build_ms = (perf_counter() - start) * 1000
    indices = count()

    def advance() -> float:
        return play(screen, scene, step, next(indices))

    if workload == "open":
        times = [build_ms + advance()]
        fault = find_blank(screen, scene)
    else:
        gc.collect()
        sample(advance, WARM_UP_FRAMES, seconds / 3)
        times = sample(advance, MAX_FRAMES, seconds)
        fault = find_fault(screen, scene, advance) if check else None
    if png:
        pygame.image.save(screen, png)
    if fault:
        return {"status": "failed", "error": fault}
    return {
        "status": "ok",
        "mean_ms": round(sum(times) / len(times), 4),
        "p99_ms": round(sorted(times)[math.ceil(len(times) * 0.99) - 1], 4),
        "frames": len(times),
        "setup_ms": round(setup_ms, 4),
        "visible_only": kind in getattr(adapter, "visible_only", ()),
    }


if __name__ == "__main__":
    print("\n" + json.dumps(measure(**json.loads(sys.argv[1]))))
