"""Random screens, gestures and changes of data: input goes to the item that it was aimed at.

The model knows each item by an id that the UI never sees. No widget has a key.
"""

import os
import random
from contextlib import nullcontext
from dataclasses import dataclass, field
from itertools import count

import pygame
import pytest

from zui.testing import DEVICES, Driver, events

TRIALS = int(os.environ.get("ZUI_IDENTITY_TRIALS", "200"))
NAMES = ["Ada", "Bob", "Cyd", "Dee", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jon", "Kim", "Lou"]
NEWS = ["All quiet", "A storm is coming", "Saved"]

LAYOUTS = ("rows", "cards", "grid", "flat", "sections", "windows", "modal", "list")
NAMINGS = ("word", "number", "picture", "surface")
GESTURES = (
    "click",
    "quick click",
    "two clicks",
    "question",
    "menu",
    "typing",
    "slider",
    "list",
    "drop",
)
MOVES = ("insert", "remove another", "remove it", "replace it", "shuffle", "rotate")
HARMLESS = ("tick", "news", "banner", "append")


@dataclass(eq=False)
class Item:
    id: int
    seconds: int
    text: str = ""
    amount: int = 0
    choice: str = "Low"
    surface: pygame.Surface = field(default_factory=lambda: pygame.Surface((16, 16)))


class World:
    """A list of items, each with one control, and what has been done to each."""

    def __init__(self, dice, gesture):
        self.dice, self.gesture, self.ids = dice, gesture, count()
        self.layout, self.naming = dice.choice(LAYOUTS), dice.choice(NAMINGS)
        self.timed, self.name_first = dice.random() < 0.5, dice.random() < 0.7
        # With no container and no look-alike, nothing says which label is a control's name.
        least = 3 if self.layout == "flat" or self.naming == "number" else 1
        self.items = [self.make() for _ in range(dice.randint(least, 4))]
        if self.layout in ("cards", "sections", "windows") and len(self.items) == 1:
            self.name_first = True
        if gesture in ("typing", "slider", "list") and len(self.items) == 1:
            self.name_first = True  # what follows a lone control is its readout
        self.news, self.banner, self.acted, self.controls = NEWS[0], False, [], {}

    def make(self):
        return Item(next(self.ids), self.dice.randint(10, 14))

    def __repr__(self):
        kind = self.layout, self.naming, self.gesture, self.timed, self.name_first
        return f"{kind} {[item.id for item in self.items]}"

    def change(self, how, target):
        items, dice = self.items, self.dice
        others = [item for item in items if item is not target]
        if how == "tick":
            for item in items:
                item.seconds += dice.choice([-1, 1, 1, 100])
        elif how == "news":
            self.news = dice.choice([each for each in NEWS if each != self.news])
        elif how == "banner":
            self.banner = not self.banner
        elif how in ("insert", "append"):
            items.insert(len(items) if how == "append" else 0, self.make())
        elif how == "remove another" and others:
            items.remove(dice.choice(others))
        elif how == "remove it" and target in items:
            items.remove(target)
        elif how == "replace it" and target in items:
            items[items.index(target)] = self.make()
        elif how == "shuffle":
            dice.shuffle(items)
        elif how == "rotate" and items:
            items[:] = [*items[1:], self.make()]

    def build(self, ui):
        for id in range(len(NAMES)):
            if f"{NAMES[id]}_face" not in ui.sprites:
                ui.sprites[f"{NAMES[id]}_face"] = pygame.Surface((16, 16))
        self.controls.clear()
        if self.banner:
            with ui.panel(pos=(1000, 0)):
                ui.label("Connected")
        if self.layout == "windows":
            for place, item in enumerate(list(self.items)):
                with ui.window(self.title(item), pos=(0, 120 * place), autofocus=not place):
                    with ui.row():
                        self.fill(ui, item)
            ui.label(self.news, pos=(1000, 100))
            return
        frame = ui.modal if self.layout == "modal" else ui.window
        with frame("Things", pos=(0, 0), size=(800, 880), autofocus=True):
            with ui.row(size=(400, 30)):
                ui.button("Help", payload="coin")
                ui.label(self.news)
            self.show_items(ui)

    def show_items(self, ui):
        items, layout = list(self.items), self.layout
        if layout == "list":
            with ui.list_view(len(items), 44) as view:
                for index in view:
                    self.fill(ui, items[index])
            return
        whole = {"grid": lambda: ui.grid(2 + self.timed), "flat": ui.column}.get(
            layout, nullcontext
        )
        with whole():
            for item in items:
                if layout in ("grid", "flat"):
                    self.fill(ui, item)
                elif layout == "cards":
                    with ui.panel(style="card", padding=2):
                        self.fill(ui, item)
                elif layout == "sections":
                    with ui.section(self.title(item), open=True), ui.row():
                        self.fill(ui, item)
                else:
                    with ui.row():
                        self.fill(ui, item)

    def title(self, item):
        return NAMES[item.id] if self.naming == "word" else "Details"

    def fill(self, ui, item):
        if not self.name_first:
            self.control(ui, item)
        if self.timed:
            ui.label(f"{item.seconds} s", size=(60, 20))
        if self.naming in ("word", "number"):
            ui.label(NAMES[item.id] if self.naming == "word" else f"Save {item.id}", size=(80, 20))
        else:
            ui.image(item.surface if self.naming == "surface" else f"{NAMES[item.id]}_face")
        if self.name_first:
            self.control(ui, item)

    def control(self, ui, item):
        gesture, before = self.gesture, (item.text, item.amount, item.choice)
        acted = False
        if gesture == "typing":
            item.text = ui.text_input("", item.text, size=(160, "fit"))
        elif gesture == "slider":
            item.amount = ui.slider("", item.amount, 0, 100, size=(160, "fit"))
        elif gesture == "list":
            item.choice = ui.dropdown("", item.choice, ["Low", "High"], size=(160, "fit"))
        elif gesture == "drop":
            ui.button("Give", accepts=str)
            acted = ui.last.dropped is not None
        elif gesture == "menu":
            ui.button("More")
            acted = ui.context_menu(["Kick"]) is not None
        else:
            acted = ui.button("Delete", confirm="Sure?" if gesture == "question" else None)
        self.controls[item] = ui.last
        if acted or before != (item.text, item.amount, item.choice):
            self.acted.append(item)
            if gesture == "two clicks":
                self.items.remove(item)


def press_and_release(driver, node, device):
    """Return the two halves of one activation."""
    if device in ("keyboard", "gamepad"):
        driver.ui.focus(node)
        driver.frame()
        make, name = (events.key, "return") if device == "keyboard" else (events.pad, "a")
        return make(name, True), make(name, False)
    at = driver.point(node)
    if device == "touch":
        return [
            events.finger(kind, at, emulated=True) for kind in (pygame.FINGERDOWN, pygame.FINGERUP)
        ]
    return [events.motion(at), events.mouse(at, True)], events.mouse(at, False)


def finish(driver, caption, device):
    """Answer what has opened, if it is still there."""
    if caption in driver.texts():
        control = next(each for each in driver.find(caption).lineage() if each.can_focus())
        driver.play(*press_and_release(driver, control, device))


def play(driver, world, node, device, change):
    """Make the world's gesture on a control, with `change(frames)` in the middle of it."""
    gesture, frames = world.gesture, world.dice.randint(1, 3)
    down, up = press_and_release(driver, node, device)
    if gesture == "click":
        driver.play(down)
        change(frames)
        driver.play(up)
    elif gesture == "quick click":
        driver.send(down, up)
        change(frames)
    elif gesture == "two clicks":
        driver.send(down, up, down, up)
        change(frames)
    elif gesture in ("question", "list"):
        driver.play(down, up)
        change(frames)
        finish(driver, "OK" if gesture == "question" else "High", device)
    elif gesture == "menu":
        opens = {"mouse": lambda: driver.click(node, 3), "touch": lambda: driver.long_press(node)}
        opens.get(device, lambda: driver.pad("y"))()
        change(frames)
        finish(driver, "Kick", device)
    elif gesture == "typing":
        driver.click(node)
        driver.type(world.dice.choice(["", "he"]))
        world.acted.clear()
        driver.send(*[events.text("l")] * world.dice.randint(0, 1))
        change(frames)
        driver.type("lo")
    elif gesture == "slider":
        x, y = driver.point(node)
        driver.press((x, y))
        world.acted.clear()
        change(frames)
        driver.release((x + 30, y))
    else:
        driver.press("Help")
        driver.hover(node)
        driver.send(events.mouse(driver.point(node), False))
        change(frames)
    driver.frame(4)


def trial(seed, changes):
    """Return the world after one gesture, the item that it was for, and how the data changed."""
    dice = random.Random(seed)
    world = World(dice, dice.choice(GESTURES))
    if world.gesture == "drop" and world.layout == "windows":
        world.layout = "rows"
    driver, device = Driver(world.build, size=(1200, 900)), dice.choice(DEVICES)
    target, hows = dice.choice(world.items), dice.sample(changes, dice.randint(1, 2))

    def change(frames):
        for how in hows:
            world.change(how, target)
        driver.frame(frames)

    play(driver, world, world.controls[target], device, change)
    return world, target, f"seed {seed}: {device}, {hows}, item {target.id} of {world}"


@pytest.mark.parametrize("first", range(0, TRIALS, 100))
def test_no_action_lands_on_another_item(first):
    wrong = []
    for seed in range(first, first + 100):
        world, target, story = trial(seed, MOVES + HARMLESS[:1])
        wrong += [story] * any(item is not target for item in world.acted)
    assert wrong == []


@pytest.mark.parametrize("first", range(0, TRIALS, 100))
def test_no_action_is_lost_where_numbers_tick_or_something_else_changes(first):
    lost = []
    for seed in range(first, first + 100):
        world, target, story = trial(seed, HARMLESS)
        lost += [story] * (set(world.acted) != {target})
    assert lost == []
