"""What every workload is given: a UI, its target, seeded content and a player."""

import math
from random import Random

import pygame

import zui

LOGICAL = (1280, 720)
ADJECTIVES = ("Rusty", "Iron", "Elven", "Cursed", "Royal", "Ancient", "Swift", "Heavy", "Arcane")
NOUNS = ("Sword", "Axe", "Bow", "Staff", "Ring", "Potion", "Shield", "Helm", "Amulet", "Scroll")
ICONS = tuple(noun.lower() for noun in NOUNS)
WORKLOADS = {}


def workload(warm=12, frames=48):
    """Register a function that takes a `Bench` and returns `build(frame_number)`."""

    def register(function):
        WORKLOADS[function.__name__] = function, warm, frames
        return function

    return register


class Bench:
    """One UI, its target, and seeded content."""

    def __init__(self, screen, theme, seed):
        self.screen = self.target = screen
        self.theme, self.dice, self.spread = theme, Random(seed), 0.2 if seed else 0
        self.ui = zui.UI(size=LOGICAL, theme=theme)
        self.zoom = screen.height / LOGICAL[1]
        self.events = lambda n: [self.motion(5, 5)]
        self.before = lambda n: None  # timed, outside the frame
        self.draw = lambda: self.ui.draw(self.target)
        for index, name in enumerate((*ICONS, "coin")):
            self.ui.sprites.add(name, [icon(index, frame) for frame in range(4)], fps=8)

    def about(self, count):
        return round(count * (1 + self.dice.uniform(-self.spread, self.spread)))

    def names(self, count):
        pick = self.dice.choice
        return [f"{pick(ADJECTIVES)} {pick(NOUNS)} {n}" for n in range(self.about(count))]

    def sentence(self, words):
        return " ".join(self.dice.choices(ADJECTIVES + NOUNS, k=self.about(words))).capitalize()

    def at(self, x, y):
        return round(x * self.zoom), round(y * self.zoom)

    def motion(self, x, y, held=False):
        pos, buttons = self.at(x, y), (int(held), 0, 0)
        return pygame.Event(pygame.MOUSEMOTION, pos=pos, rel=(1, 1), buttons=buttons, touch=False)

    def drag(self, start, reach):
        """Press at `start()` in frame 8, and go round in a loop from then on."""
        origin = []

        def events(n):
            if n < 8:
                return []
            if n == 8:
                origin[:] = start()
                down = {"pos": self.at(*origin), "button": 1, "touch": False}
                return [self.motion(*origin), pygame.Event(pygame.MOUSEBUTTONDOWN, down)]
            turn = (n - 8) / 12
            x, y = reach * math.sin(turn), reach * 0.3 * (1 - math.cos(turn))
            return [self.motion(origin[0] + x, origin[1] + y, True)]

        self.events = events


def icon(index, frame):
    image = pygame.Surface((16, 16), pygame.SRCALPHA)
    pygame.draw.circle(image, pygame.Color.from_hsva(index * 31, 80, 95, 100), (8, 8), 7)
    image.fill("white", (3 + frame * 2, 6, 3, 3))
    return image


def icon_of(name):
    return name.split()[1].lower()


def key(code):
    down = {"key": code, "mod": 0, "unicode": "", "scancode": 0}
    return [pygame.Event(pygame.KEYDOWN, down), pygame.Event(pygame.KEYUP, down)]
