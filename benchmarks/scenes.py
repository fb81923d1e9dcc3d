"""What each workload shows. Every rect is in screen coordinates."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from random import Random

import pygame
from pygame import Rect

SCREEN_SIZE = (1280, 720)
FONT_PATH = str(Path(pygame.__file__).with_name("freesansbold.ttf"))
FONT_SIZE = 16
TITLE_HEIGHT = 28
INSET = 14  # between a window's edge and its list or log
SEE_THROUGH = (10, 12, 20, 170)  # the body of a see-through window
DT = 1 / 60  # seconds of game time per frame
DWELL = 5  # frames the pointer spends on one widget
WORDS = ("Axe", "Bow", "Cap", "Gem", "Key", "Map", "Orb", "Pie", "Ring", "Rod")


@dataclass(frozen=True)
class Frame:
    index: int
    events: list[pygame.Event]  # one MOUSEMOTION; mouse.get_pos() agrees with it
    gold: str = ""  # shop: the gold label's text
    texts: tuple[str, ...] = ()  # hud: one per label
    values: tuple[float, ...] = ()  # hud: one per bar, 0 to 1
    scroll: int = 0  # list: pixels hidden above the view
    position: tuple[int, int] = (0, 0)  # windows: top left of the last window
    line: str = ""  # log: the line to append


Step = Callable[[Frame], None]


@dataclass(frozen=True)
class Widget:
    rect: Rect
    text: str = ""
    value: float = 0.0  # checkbox: 0 or 1; slider and bar: 0 to 1
    sprite: int = 0  # shop item: index into sprites()


@dataclass(frozen=True)
class Window:
    rect: Rect  # includes the title bar
    title: str

    @property
    def body(self) -> Rect:
        x, y, w, h = self.rect
        return Rect(x, y + TITLE_HEIGHT, w, h - TITLE_HEIGHT)


@dataclass(frozen=True)
class Dialog(Window):
    label: Widget
    buttons: tuple[Widget, ...]


@dataclass(frozen=True, kw_only=True)
class Scene:
    """The fields here are for the harness; adapters need only the subclasses'."""

    hover: tuple[Rect, ...]  # the pointer visits these in turn
    drawn: tuple[Rect, ...]  # none of these may be blank
    live: tuple[Rect, ...]  # each of these must change ...
    period: int = 1  # ... at least once in this many frames

    def pointer(self, index: int) -> tuple[int, int]:
        x, y = self.hover[index // DWELL % len(self.hover)].center
        return x + 2 * (index % DWELL) - DWELL, y

    def changes(self, index: int) -> dict:
        return {}

    def frame(self, index: int) -> Frame:
        (x, y), (x0, y0) = self.pointer(index), self.pointer(index - 1)
        motion = {"pos": (x, y), "rel": (x - x0, y - y0), "buttons": (0, 0, 0)}
        event = pygame.Event(pygame.MOUSEMOTION, motion, touch=False, window=None)
        return Frame(index, [event], **self.changes(index))


@dataclass(frozen=True)
class MenuScene(Scene):
    window: Window
    buttons: tuple[Widget, ...]
    checkboxes: tuple[Widget, ...]  # a box and its text
    sliders: tuple[Widget, ...]  # no text


@dataclass(frozen=True)
class ShopScene(Scene):
    window: Window
    gold: Widget
    items: tuple[Widget, ...]

    def changes(self, index: int) -> dict:
        return {"gold": f"Gold: {1000 + index // self.period * 7}"}


@dataclass(frozen=True)
class HudScene(Scene):
    labels: tuple[Widget, ...]
    bars: tuple[Widget, ...]  # no text

    def changes(self, index: int) -> dict:
        first = index * len(self.labels)  # no text is ever shown twice
        texts = (f"{w.text} {n}" for n, w in enumerate(self.labels, first))
        values = (0.05 + (w.value + index * 0.013) % 0.9 for w in self.bars)
        return {"texts": tuple(texts), "values": tuple(values)}


@dataclass(frozen=True)
class ListScene(Scene):
    window: Window
    rows: tuple[str, ...]
    row_height: int
    start: int  # scroll of frame 0, pixels
    speed: int  # pixels per frame
    view: Rect  # each row is a button, as wide as this
    see_through: bool  # the window's body is SEE_THROUGH

    def changes(self, index: int) -> dict:
        return {"scroll": self.start + index * self.speed}

    def visible(self, scroll: int) -> range:
        """The rows that are at least partly in view."""
        bottom = scroll + self.view.h
        return range(scroll // self.row_height, math.ceil(bottom / self.row_height))


@dataclass(frozen=True)
class WindowsScene(Scene):
    windows: tuple[Dialog, ...]  # back to front; the last one moves

    def changes(self, index: int) -> dict:
        x, y = self.windows[-1].rect.topleft
        dx, dy = 60 * math.sin(index / 15), 60 * (1 - math.cos(index / 15))
        return {"position": (x + round(dx), y + round(dy))}


@dataclass(frozen=True)
class LogScene(Scene):
    window: Window
    lines: tuple[str, ...]  # oldest first; none is long enough to wrap
    line_height: int

    def changes(self, index: int) -> dict:
        message = self.lines[index % len(self.lines)].partition(" ")[2]
        return {"line": f"[{len(self.lines) + index}] {message}"}

    @property
    def view(self) -> Rect:
        return self.window.body.inflate(-2 * INSET, -2 * INSET)

    def slots(self) -> list[Rect]:
        """Where the newest lines go, top to bottom."""
        body, height = self.view.inflate(-12, -12), self.line_height
        tops = range(body.y, body.bottom - height + 1, height)
        return [Rect(body.x, y, body.w, height) for y in tops]


@cache
def sprites() -> tuple[pygame.Surface, ...]:
    """The shop's 16 px item sprites, with per-pixel alpha."""
    images = tuple(pygame.Surface((16, 16), pygame.SRCALPHA) for _ in range(12))
    for i, image in enumerate(images):
        color = pygame.Color.from_hsva(i * 30, 80, 95, 100)
        pygame.draw.aacircle(image, color, (8, 8), 7)
        image.fill("white", (4 + i % 3 * 2, 4 + i % 4 * 2, 3, 3))
    return images


class Dice(Random):
    """Seed 0 keeps the nominal counts and positions."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.spread = 1 if seed else 0

    def about(self, count: int) -> int:
        return round(count * (1 + self.spread * self.uniform(-0.2, 0.2)))

    def centred(self, width: int, height: int) -> Rect:
        x, y = (SCREEN_SIZE[0] - width) // 2, (SCREEN_SIZE[1] - height) // 2
        return Rect(self.about(x), self.about(y), width, height)

    def words(self, count: int) -> str:
        return " ".join(self.choices(WORDS, k=count))

    def tour(self, rects: Iterable[Rect]) -> tuple[Rect, ...]:
        stops = list(rects)
        self.shuffle(stops)
        return tuple(stops)


def rects(widgets: Iterable[Widget | Window]) -> tuple[Rect, ...]:
    return tuple(widget.rect for widget in widgets)


def bands(area: Rect) -> tuple[Rect, ...]:
    height = area.h // 6
    return tuple(Rect(area.x, area.y + i * height, area.w, height) for i in range(6))


def make_menu(dice: Dice) -> MenuScene:
    window = Window(dice.centred(400, 400), "Options")
    x, y = window.body.move(40, 10).topleft
    slots = [Rect(x, y + i * 32, 320, 28) for i in range(dice.about(6) + 4)]
    return MenuScene(
        window,
        tuple(Widget(r, dice.words(2)) for r in slots[:-4]),
        tuple(Widget(r, dice.words(2), i) for i, r in enumerate(slots[-4:-2])),
        tuple(Widget(r, value=dice.uniform(0.2, 0.8)) for r in slots[-2:]),
        hover=dice.tour(slots),
        drawn=tuple(slots),
        live=(window.rect,),
        period=30,
    )


def make_shop(dice: Dice) -> ShopScene:
    count = dice.about(200)
    window = Window(dice.centred(1216, 70 + math.ceil(count / 10) * 26), "Shop")
    x, y = window.body.move(10, 6).topleft
    gold = Widget(Rect(x, y, 160, 24), "Gold: 1000")
    items = tuple(
        Widget(
            Rect(x + i % 10 * 120, y + 28 + i // 10 * 26, 116, 24),
            f"{dice.words(1)} {i + 1}",
            sprite=dice.randrange(len(sprites())),
        )
        for i in range(count)
    )
    slots = rects(items)
    return ShopScene(
        window,
        gold,
        items,
        hover=dice.tour(slots),
        drawn=(gold.rect, *slots),
        live=(gold.rect, slots[0].unionall(slots)),
        period=30,
    )


def make_hud(dice: Dice) -> HudScene:
    count = dice.about(30)
    x, y = dice.centred(1140, math.ceil(count / 3) * 32).topleft
    spots = [(x + i % 3 * 380, y + i // 3 * 32) for i in range(count)]
    labels = tuple(Widget(Rect(p, (160, 24)), dice.words(1)) for p in spots)
    bars = tuple(Widget(Rect(x + 164, y, 200, 24), "", dice.random()) for x, y in spots)
    slots = rects(labels + bars)
    return HudScene(labels, bars, hover=dice.tour(slots), drawn=slots, live=slots)


def make_list(dice: Dice, inset: int = INSET, see_through: bool = False) -> ListScene:
    window = Window(dice.centred(400, 600), "Inventory")
    rows = tuple(f"{i}: {dice.words(3)}" for i in range(dice.about(10_000)))
    start = len(rows) // 2 * 24  # halfway down, so neither end is ever reached
    view = window.body.inflate(-2 * inset, -2 * inset)
    area = bands(view)
    return ListScene(
        window, rows, 24, start, 3, view, see_through, hover=dice.tour(area), drawn=area, live=area
    )


def make_windows(dice: Dice) -> WindowsScene:
    def dialog(number: int) -> Dialog:
        x, y = dice.randrange(80, 940), dice.randrange(20, 420)
        label = Widget(Rect(x + 10, y + 44, 240, 24), dice.words(3))
        slots = (Rect(x + dx, y + 116, 115, 28) for dx in (10, 135))
        buttons = tuple(Widget(r, dice.words(1)) for r in slots)
        return Dialog(Rect(x, y, 260, 160), f"Window {number}", label, buttons)

    windows = tuple(dialog(i + 1) for i in range(dice.about(20)))
    return WindowsScene(
        windows,
        hover=dice.tour(b.rect for w in windows for b in w.buttons),
        drawn=rects(windows[:-1]),
        live=(windows[-1].rect.move(0, 60).inflate(120, 120),),
    )


def make_log(dice: Dice) -> LogScene:
    window = Window(dice.centred(600, 400), "Log")
    count = dice.about(1000)
    lines = tuple(f"[{i}] {dice.words(dice.randint(4, 9))}" for i in range(count))
    area = bands(window.body)
    return LogScene(window, lines, 20, hover=dice.tour(area), drawn=area, live=area)


WORKLOADS: dict[str, Callable[[Dice], Scene]] = {
    "menu": make_menu,
    "shop": make_shop,
    "hud": make_hud,
    "list": make_list,
    "list_flush": partial(make_list, inset=0),
    "list_translucent": partial(make_list, see_through=True),
    "windows": make_windows,
    "log": make_log,
    "open": make_shop,
}
