"""One specimen of each widget, whose options depend on a number so that it can change."""

import re
from contextlib import nullcontext
from functools import cache

import pygame

import zui
import zui_widgets as kit
from zui.scene import Room, Stage
from zui_demos.wares import ITEMS

LEVELS = ["Story", "Easy", "Normal", "Hard", "Nightmare"]
FOES = [(f"Goblin {n}", n * 37 % 99, n * 7919 % 5000) for n in range(10_000)]
LANDS = {f"Land {n}": [f"Town {n}.{m}" for m in range(20)] for n in range(200)}
LINES = [f"You deal {n * 7} damage to the goblin." for n in range(2000)]
PROSE = "The well was dry, but something glinted at the bottom of it. " * 8
BOX = {"size": ("grow", 240)}
WIDE = {"size": ("grow", "fit")}


def choice(n):
    return {"value": LEVELS[n % len(LEVELS)], "options": LEVELS}


@cache
def stage():
    return Stage((320, 180), Room())


# Each class's options at frame n, under the names that the class gives them.
CONTROLS = {
    zui.Button: lambda n: {"caption": f"Buy for {n}"},
    zui.Canvas: lambda n: {"size": (320, 240)},
    zui.Checkbox: lambda n: {"caption": "Music", "value": n % 2 == 0},
    zui.ColorPicker: lambda n: {"caption": "Cloak", "value": (n * 5 % 256, 90, 40)},
    zui.Dropdown: lambda n: {"caption": "Level", **choice(n)},
    zui.Image: lambda n: {"sprite": ("sword", "bow", "key")[n % 3], "size": 96},
    zui.Label: lambda n: {"caption": zui.markup(PROSE + "[b]{n}[/b]", n=n), **WIDE},
    zui.Log: lambda n: {"lines": LINES[: 1000 + n], **BOX},
    zui.NumberInput: lambda n: {"caption": "Age", "value": n},
    zui.PasswordInput: lambda n: {"caption": "Password", "value": "x" * (n % 20)},
    zui.Progress: lambda n: {"value": n % 50 / 50, **WIDE},
    zui.Radio: lambda n: {"caption": "Level", **choice(n)},
    zui.Scene: lambda n: {"game": stage(), **BOX},
    zui.Separator: lambda n: {},
    zui.Slider: lambda n: {"caption": "Volume", "value": n % 100, "minimum": 0, "maximum": 100},
    zui.Stepper: lambda n: {"caption": "Level", **choice(n)},
    zui.Switch: lambda n: {"caption": "Rumble", "value": n % 2 == 0},
    zui.Table: lambda n: {"value": None, "items": FOES, "columns": ["Foe", "Level", "Gold"], **BOX},
    zui.Tabs: choice,
    zui.TextArea: lambda n: {"caption": "Notes", "value": f"{PROSE}{n}"},
    zui.TextInput: lambda n: {"caption": "Name", "value": f"Hero {n}"},
    zui.TreeView: lambda n: {"value": None, "items": LANDS, **BOX},
    kit.Gauge: lambda n: {"value": n % 50 / 50},
    kit.HealthBar: lambda n: {"value": n % 50 / 50},
    kit.Hearts: lambda n: {"value": n % 12, "maximum": 12},
    kit.MenuButton: lambda n: {"caption": f"Continue from day {n}"},
    kit.TouchButton: lambda n: {"action": "jump", "caption": str(n % 9)},
    kit.TouchStick: lambda n: {},
}
# These hold a dozen buttons, of which the first changes.
CONTAINERS = {
    zui.Column: {},
    zui.Grid: {"columns": 3},
    zui.Panel: {},
    zui.Row: {},
    zui.Scroll: BOX,
    zui.Section: {"caption": "Sound", "open": True},
    zui.WrapRow: WIDE,
}
SCROLLED = (zui.Table, zui.TreeView)
CALLS = {
    zui.Progress: lambda ui, value, **options: ui.progress(value, **options),
    kit.Gauge: lambda ui, value: kit.gauge(ui, value),
    kit.HealthBar: lambda ui, value: kit.health_bar(ui, value, 1),
}


def call_of(kind):
    name = re.sub("(?<=.)([A-Z])", r"_\1", kind.__name__).lower()
    return CALLS.get(kind) or getattr(zui.UI, name, None) or getattr(kit, name)


def stir(node, n):
    """Change what options cannot."""
    if isinstance(node, SCROLLED):
        node.scroll = n * 9
    elif isinstance(node, zui.Canvas):
        pygame.draw.circle(node.surface, (n % 256, 120, 60), (160, 120), 90)


def immediate(kind):
    """Return a function of the UI and the window, which gives the function for frame n."""
    call = call_of(kind)

    def control(ui, n):
        call(ui, **CONTROLS[kind](n))
        stir(ui.last, n)

    def container(ui, n):
        with call(ui, **CONTAINERS[kind]):
            for index in range(12):
                ui.button(f"Item {index or n}")

    return calls(control if kind in CONTROLS else container)


def calls(build):
    return lambda ui, window: (lambda n: build(ui, n), ui.inside(window))


def retained(kind):
    def start(ui, window):
        if kind in CONTROLS:
            node, options = window.add(kind(**CONTROLS[kind](0))), CONTROLS[kind]
        else:
            box = window.add(kind(**CONTAINERS[kind]))
            node, *_ = [box.add(zui.Button(f"Item {index}")) for index in range(12)]
            options = lambda n: {"caption": f"Item {n}"}  # noqa: E731
        shown = 0

        def change(n):
            nonlocal shown
            if n != shown:
                before, shown = options(shown), n
                for name, value in options(n).items():
                    if value != before[name]:
                        setattr(node, name, value)
                stir(node, n)

        return change, nullcontext()

    return start


def list_view(ui, n):
    with ui.list_view(1_000_000, **BOX) as view:
        view.scroll = n * 9
        for index in view:
            ui.label(f"Chest {index}")


def grid_view(ui, n):
    with ui.grid_view(10_000, columns=4, row_height=42, **BOX) as view:
        view.scroll = n * 9
        for index in view:
            ui.button(index)


BAG = kit.Inventory(ITEMS, 24, list(ITEMS)[:20])
CALLS_ALONE = {
    "ListView": list_view,
    "GridView": grid_view,
    "Counter": lambda ui, n: kit.counter(ui, n * 13, "coin"),
    "SlotGrid": lambda ui, n: kit.slot_grid(ui, BAG, 6),
    "prompt": lambda ui, n: kit.prompt(ui, "Press {confirm} to pay {n}", n=n),
}

SPECIMENS = {
    (kind.__name__, style.__name__): style(kind)
    for kind in (*CONTROLS, *CONTAINERS)
    for style in (immediate, retained)
} | {(name, "immediate"): calls(build) for name, build in CALLS_ALONE.items()}
