"""Examples of the widgets that show many things."""

import types

import zui
from zui_demos.gallery.source import Frames


def list_view(ui: zui.UI) -> Frames:
    """A million rows."""
    icons = ["sword", "shield", "potion", "key"]
    while True:
        with ui.list_view(1_000_000, size=("grow", 150)) as view:
            for index in view:
                ui.image(icons[index % 4])
                ui.label(zui.markup("Chest {number}", number=index + 1))
        yield


def grid_view(ui: zui.UI) -> Frames:
    """Ten thousand cells."""
    while True:
        with ui.grid_view(10_000, columns=4, row_height=50, size=("grow", 126)) as view:
            for index in view:
                ui.button(index + 1)
        yield


def table(ui: zui.UI) -> Frames:
    """Ten thousand rows to sort."""
    names = ["Slime", "Bat", "Wolf", "Ghost", "Dragon"]
    foes = [(names[n % 5], n * 37 % 99 + 1, n * 7919 % 5000) for n in range(10_000)]
    gold = zui.TableColumn("Gold", format="{:,}".format)
    foe = None
    while True:
        foe = ui.table(foe, foes, ["Name", "Level", gold], size=("grow", 180))
        yield


def tree_view(ui: zui.UI) -> Frames:
    """Nested dicts and lists."""
    bag = {"Weapons": {"Swords": ["Dagger", "Sabre"], "Bow": None}, "Food": ["Apple"]}
    path = ("Weapons", "Swords", "Sabre")
    while True:
        path = ui.tree_view(path, bag, size=("grow", 190))
        yield


def log(ui: zui.UI) -> Frames:
    """A log that grows."""
    lines = [zui.markup("The gate creaks open."), zui.markup("A wolf appears!")]
    while True:
        ui.log(lines, size=("grow", 96))
        if ui.button("Attack"):
            lines.append(zui.markup("You deal [b]{n}[/b] damage.", n=len(lines)))
        yield


def inspect(ui: zui.UI) -> Frames:
    """A tuning panel, and the inspector."""
    hero = types.SimpleNamespace(speed=3.5, jumps=2, flying=False, tint=(255, 190, 60))
    while True:
        ui.inspect(hero, "Hero", ranges={"jumps": (1, 5)}, size=("grow", "fit"))
        if ui.button("Inspector"):
            ui.open_inspector()
        yield


def multiple(ui: zui.UI) -> Frames:
    """Several choices at once."""
    foes = [("Slime", 1), ("Bat", 3), ("Wolf", 8)]
    hunted, arms = foes[::2], ["Sword", "Bow"]
    while True:
        arms = ui.dropdown("Weapons", arms, ["Sword", "Axe", "Bow"], multiple=True)
        hunted = ui.table(hunted, foes, ["Name", "Level"], multiple=True, size=("grow", 132))
        yield
