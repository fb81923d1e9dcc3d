"""A cached frame equals a repaint from scratch, whatever came before it."""

import random
from collections import deque

import pygame
import pytest

import zui
from zui.testing import Driver, events

WORDS = ("Axe", "Gold 12", "한국어", "A rather long caption that wraps", "", "\x01 7", "Two\nlines")


class Busy:
    """Every control in overlapping windows, with options that `mutate` changes at random."""

    def __init__(self, rng):
        self.rng, self.values, self.lines = rng, {}, deque(maxlen=40)
        self.extras = [{} for _ in range(12)]
        self.words = [rng.choice(WORDS) for _ in range(6)]
        self.rows, self.shown, self.level = 50, [True] * 4, 0.3

    def mutate(self):
        rng = self.rng
        name, values = rng.choice([
            ("visible", (True, True, False)),
            ("enabled", (True, True, False)),
            ("scale", (1, 1, 0.5, 1.3)),
            ("depth", (0, 1, -1)),
            ("opacity", (1, 1, 0.5)),
            ("pos", (None, (5, 7), (-20, 30.5), (150, 90))),
            ("size", (("fit", "fit"), ("grow", "fit"), (170, 120), (60, 20))),
            ("rotation", (0, 0, 12, 90, -135.5)),
            ("zoom", (1, 1, 1.25, 0.5, (-1, 1), (0.7, 1.2), 0)),
            ("offset", ((0, 0), (9, -4), (-30.5, 12.25))),
            ("modulate", (None, "red", (255, 255, 255, 100))),
            ("transition", (None, "fade", "scale", "slide")),
            ("glide", (True, False)),
            ("stagger", (0, 0.03)),
        ])  # fmt: skip
        rng.choice(self.extras)[name] = rng.choice(values)
        self.words[rng.randrange(6)] = rng.choice(WORDS)
        self.shown[rng.randrange(4)] = rng.random() < 0.8
        self.rows, self.level = rng.choice((0, 3, 50, 50, 50)), rng.random()

    def keep(self, call, name, start, *rest, **options):
        self.values[name] = call(name, self.values.get(name, start), *rest, **options)

    def __call__(self, ui):
        extra, words = self.extras, self.words
        ui.label(words[0], caption_ext="SPR,tall", **extra[0])
        ui.progress(self.level, **extra[1])
        if self.shown[0]:
            with ui.window("Form", key="form", autofocus=True, resizable=True, **extra[2]):
                ui.button(words[1], caption_ext="SPR,tall", tooltip="A tip", **extra[3])
                ui.context_menu(["Use", "Drop"])
                self.keep(ui.checkbox, "Check", True, **extra[4])
                self.keep(ui.slider, "Slide", 3, 0, 10)
                self.keep(ui.dropdown, "Drop", 2, range(20))
                self.keep(ui.switch, "Switch", False)
                self.keep(ui.stepper, "Step", "a", ["a", "b"])
                with ui.section("More"):
                    self.keep(ui.radio, "Radio", 1, [1, 2])
        with ui.window(words[2], pos=(300, 20), size=(260, 330), transition="scale"):
            self.values["tab"] = ui.tabs(self.values.get("tab", 0), [0, 1])
            with ui.list_view(self.rows, **extra[5]) as view:
                for index in view:
                    ui.label(f"{index} {words[3]}")
            ui.log(self.lines)
        if self.shown[1]:
            with ui.panel(key="panel", **{"pos": (60, 240), "size": (330, 150), **extra[6]}):
                with ui.scroll(horizontal=True), ui.grid(3, **extra[7]):
                    for index in range(12):
                        ui.button(words[4], key=index, **(extra[8] if index == 4 else {}))
                    with ui.panel(**extra[9]):
                        ui.image("tall", **extra[10])
                    with ui.scroll(size=(90, 60)):
                        ui.label(words[5] * 4)
        if not (self.shown[2] or self.shown[3]):
            with ui.modal("Sure?", transition="fade"):
                ui.button("Yes", **extra[11])


def random_events(rng):
    pos = rng.randrange(600), rng.randrange(400)
    return rng.choice([
        [events.motion(pos)],
        [events.mouse(pos, True, rng.choice((1, 1, 3)))],
        [events.mouse(pos, False, rng.choice((1, 1, 3)))],
        [events.mouse(pos, True), events.mouse(pos, False)],
        [events.motion(pos), *events.wheel(pos, rng.choice((-1, -1, 1)))],
        events.finger(rng.choice((pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)), pos),
        [
            events.key(name, down)
            for name in [rng.choice(("tab", "down", "right", "up", "return", "escape", "f6"))]
            for down in (True, False)
        ],
    ])  # fmt: skip


@pytest.mark.parametrize("seed", range(12))
def test_cached_frame_equals_a_repaint(seed):
    rng = random.Random(seed)
    ui = zui.UI((500, 333) if seed % 3 == 0 else None, theme=("dark", "flat")[seed % 2])
    tall = pygame.Surface((14, 40), pygame.SRCALPHA)
    tall.fill((250, 200, 0, 180))
    ui.sprites["tall"] = tall
    screen = Busy(rng)
    driver = Driver(screen, ui=ui, size=(600, 400))
    for _ in range(25):
        for _ in range(rng.randint(1, 8)):
            while rng.random() < 0.35:
                screen.mutate()
            screen.lines.extend(rng.choices(WORDS, k=rng.randrange(3)))
            driver.send(random_events(rng))
            driver.frame()
        driver.check_cache()


@pytest.mark.parametrize("seed", range(4))
def test_draw_reports_every_pixel_that_changed(seed):
    rng = random.Random(seed)
    ui = zui.UI()
    ui.sprites["tall"] = pygame.Surface((14, 40))
    screen = Busy(rng)
    driver = Driver(screen, ui=ui, size=(600, 400))
    patched = driver.screen.copy()
    for _ in range(80):
        while rng.random() < 0.35:
            screen.mutate()
        driver.send(random_events(rng))
        with ui.frame(1 / 60):
            screen(ui)
        driver.screen.fill(ui.stylesheet.color("background"))
        for area in ui.draw(driver.screen):
            patched.blit(driver.screen, area, area)
        assert pygame.image.tobytes(patched, "RGB") == pygame.image.tobytes(driver.screen, "RGB")


def test_an_idle_screen_repaints_nothing():
    ui = zui.UI()
    ui.sprites["tall"] = pygame.Surface((14, 40))
    driver = Driver(Busy(random.Random(1)), ui=ui)
    driver.wait(1)
    with ui.frame(1 / 60):
        driver.build(ui)
    assert not ui.needs_redraw
    assert ui.draw(driver.screen) == []
    assert ui.runtime.renderer.painted == 0


@pytest.mark.parametrize("theme", ["dark", "flat", "fantasy"])
@pytest.mark.parametrize("seed", range(3))
def test_a_pile_of_still_windows_equals_a_repaint_over_any_background(seed, theme):
    rng = random.Random(seed)
    places = [(rng.randrange(-40, 420), rng.randrange(300)) for _ in range(8)]
    counts, noise = [0] * 8, pygame.image.frombytes(rng.randbytes(600 * 400 * 3), (600, 400), "RGB")

    def build(ui):
        for index, place in enumerate(places):
            with ui.window(f"W{index}", key=index, pos=place, size=(201, 140)):
                ui.button(str(counts[index]))

    ui = zui.UI((560, 400) if seed == 1 else None, theme)
    driver = Driver(build, ui=ui, size=(600, 400), background=lambda surface: surface.blit(noise))
    for _ in range(4):
        driver.frame(30)  # long enough for them to be merged
        for _ in range(rng.randint(1, 6)):
            counts[rng.randrange(8)] += 1
            if rng.random() < 0.15:
                places[rng.randrange(8)] = rng.randrange(400), rng.randrange(300)
            driver.play(events.motion((rng.randrange(600), rng.randrange(400))))
        driver.check_cache()


def test_a_transition_that_reduced_motion_cut_short_stays_over(driver):
    driver.ui.root.add(zui.Window("Hello", pos=(50, 50), transition="slide"))
    for reduced in (False, True, False):
        driver.ui.reduced_motion = reduced
        driver.frame()
    driver.check_cache()


@pytest.mark.parametrize("theme", ["dark", "flat", "fantasy"])
def test_a_window_leaves_nothing_behind_as_it_grows_and_shrinks(theme):
    driver = Driver(ui=zui.UI(theme=theme), size=(600, 400))
    window = driver.ui.root.add(zui.Window("Map", pos=(21, 10), size=(300, 200)))
    window.add(zui.Button("Travel", size="grow"))
    for change in (4, 9, 30, -7, -20, -120, 5):
        window.size = window.size[0] + change, window.size[1] + change
        driver.frame()
        resized = pygame.image.tobytes(driver.screen, "RGB")
        fresh = Driver(ui=zui.UI(theme=theme), size=(600, 400))
        twin = fresh.ui.root.add(zui.Window("Map", pos=(21, 10), size=window.size))
        twin.add(zui.Button("Travel", size="grow"))
        fresh.frame()
        assert resized == pygame.image.tobytes(fresh.screen, "RGB")


@pytest.mark.parametrize("theme", ["dark", "flat", "fantasy", "pixel"])
@pytest.mark.parametrize("opacity", [1, 0.5])
def test_a_bare_bar_looks_the_same_wherever_it_stands(theme, opacity):
    driver = Driver(ui=zui.UI(theme=theme), size=(260, 40))
    bar = driver.ui.root.add(zui.Progress(0.4, caption="HP", size=(200, 24), opacity=opacity))
    pictures = set()
    for x in range(10, 27):
        bar.pos = x, 8
        driver.frame()
        pictures.add(pygame.image.tobytes(driver.screen.subsurface(x - 8, 0, 216, 40), "RGB"))
    assert len(pictures) == 1


def test_a_bare_bar_reports_a_change_in_its_middle():
    driver = Driver(size=(260, 40))
    bar = driver.ui.root.add(zui.Progress(0.4, pos=(10, 8), size=(200, 24)))
    driver.frame()
    before, bar.value = driver.screen.get_at((110, 20)), 0.6
    driver.ui.update(1 / 60)
    assert driver.ui.draw(driver.screen) == [pygame.Rect(10, 8, 200, 24)]
    assert driver.screen.get_at((110, 20)) != before
