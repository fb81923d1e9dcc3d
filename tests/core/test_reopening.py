"""A screen that comes back is as a new one would be, though it may have the old one's nodes."""

import gc
from random import Random

import pygame
import pytest

import zui
from zui.testing import Driver

WORDS = "Axe", "Elven longbow", "Ring", "A rather long scroll of town portal", "Helm"


def shelf(ui, state):
    if not state["open"]:
        return
    place = ui.scroll if state["scrolls"] else ui.column
    with ui.window("Shelf", size=(state["width"], 400), enabled=state["enabled"]), place():
        for number, word in state["items"]:
            keyed = {"key": number} if state["keyed"] else {}
            with (ui.row if state["across"] else ui.column)(size=("grow", "fit"), **keyed):
                ui.label(word, **{"size": ("40%", "fit")} if number % 4 == 0 else {})
                ui.spacer()
                if number % 3 == state["ticked"]:
                    ui.checkbox("Keep", True)
                ui.separator()
                with ui.panel(size=(90, 50), visible=number % 5 != state["ticked"]):
                    ui.button(f"Use {state['price']}")


def picture(driver):
    target = pygame.Surface((800, 600))
    driver.ui.draw(target)
    boxes = [(node.caption, node.rect) for node in driver.ui.root.walk() if node.shown]
    return boxes, pygame.image.tobytes(target, "RGB")


@pytest.mark.parametrize("seed", range(6))
def test_whatever_came_before_a_screen_is_laid_out_and_drawn_as_a_new_one(seed):
    dice = Random(seed)
    choices = {
        "open": (True, True, False),
        "scrolls": (True, False),
        "width": (300, 520),
        "enabled": (True, True, False),
        "keyed": (True, False),
        "across": (True, True, False),
        "ticked": (0, 1, 9),
        "price": (5, 1200),
        "items": [[(n, dice.choice(WORDS)) for n in dice.sample(range(14), 9)] for _ in range(3)],
    }
    state = {name: values[0] for name, values in choices.items()}
    driver = Driver(lambda ui: shelf(ui, state))
    driver.ui.reduced_motion = True
    for _ in range(25):
        for name in ("open", *dice.sample(sorted(choices), 2)):
            state[name] = dice.choice(choices[name])
        if dice.random() < 0.1:
            driver.ui.translate = dice.choice((None, str.upper))
        driver.frame()
        new = Driver(lambda ui: shelf(ui, state))
        new.ui.translate = driver.ui.translate
        new.frame()
        assert picture(driver) == picture(new)


def reopened(declare, meanwhile=lambda driver: None):
    """Return a driver whose window has been open, closed and opened again."""
    shows = [True]

    def build(ui):
        if shows[0]:
            with ui.window("Bag"), ui.row():
                declare(ui)

    driver = Driver(build)
    driver.frame()
    for shows[0] in (False, True):
        meanwhile(driver)
        driver.frame(2)
    return driver


@pytest.mark.parametrize("preloaded", [False, True])
def test_a_screen_that_was_open_or_preloaded_measures_nothing_again(preloaded):
    measured = []

    class Badge(zui.Node):
        interchangeable = True

        def measure(self, style):
            measured.append(self)
            return 20, 20

    def declare(ui):
        ui.declare(Badge, "New", {})

    driver = Driver() if preloaded else reopened(declare)
    if preloaded:
        driver.ui.preload(declare)
        driver.build = declare
        driver.frame()
    assert len(measured) == 1 and driver.find("New").rect.size == (20, 20)


def test_a_subclass_is_made_anew():
    class Counter(zui.Button):
        def attached(self):
            joined.append(self)

    joined = []
    reopened(lambda ui: ui.declare(Counter, "Go", {}))
    assert len(set(joined)) == 2


@pytest.mark.parametrize("when", ["open", "closed"])
@pytest.mark.parametrize(
    "edit",
    [
        lambda node: setattr(node, "enabled", False),
        lambda node: setattr(node, "caption", "Sold"),
        lambda node: node.add(zui.Label("Sold")),
        lambda node: node.destroy(),
    ],
)
def test_what_the_program_did_to_a_node_is_gone_when_its_screen_reopens(edit, when):
    held, turns = [], iter(("open", "closed"))

    def declare(ui):
        ui.button("Buy")
        held.append(ui.last)

    driver = reopened(declare, lambda _: next(turns) == when and edit(held[0]))
    assert driver.texts() == ["Bag", "Buy"] and driver.find("Buy").usable


def test_autofocus_and_shortcuts_work_on_each_opening(fired):
    def declare(ui):
        ui.button("Stay")
        ui.button("Go", autofocus=True)
        if ui.button("Map", shortcut="m"):
            fired.append("map")

    driver = reopened(declare)
    driver.key("m")
    assert driver.find("Go").focused and fired == ["map"]


def test_a_press_does_not_outlast_its_screen(fired):
    steps = iter((lambda driver: driver.press("Buy"), lambda driver: None))
    driver = reopened(lambda ui: ui.button("Buy") and fired.append(1), lambda d: next(steps)(d))
    driver.release("Buy")
    assert fired == []
    driver.click("Buy")
    assert fired == [1]


def test_only_so_many_nodes_are_kept_and_the_rest_need_no_collection():
    def build(ui):
        with ui.column(key=next(turns)):
            for number in range(500):
                ui.label("", key=number)

    def labels():
        return sum(type(each) is zui.Label for each in gc.get_objects())

    turns, ui = iter(range(30)), zui.UI()
    gc.collect()
    before = labels()
    gc.disable()
    try:
        for _ in range(30):
            with ui.frame(0.01):
                build(ui)
        assert labels() - before <= 5000 + 500  # as docs/limits.md says, and those on screen
    finally:
        gc.enable()


@pytest.mark.parametrize("how", [{"pos": (300, 200)}, {"offset": (300, 200)}])
def test_a_child_that_comes_to_lie_outside_its_holders_is_hit_there(driver, fired, how):
    outer = driver.ui.root.add(zui.Column(pos=(0, 0), size=(120, 60)))
    button = outer.add(zui.Row(size=(100, 50))).add(zui.Button("Go", callback=fired.append))
    driver.frame()
    driver.hover((700, 500))
    button.configure(how)
    driver.frame()
    driver.click((310, 210))
    assert fired == [button]


CHANGES = {
    "language": lambda ui, panel: setattr(ui, "translate", str.upper),
    "sprite": lambda ui, panel: ui.sprites.add("coin", pygame.Surface((40, 40))),
    "theme": lambda ui, panel: setattr(ui, "theme", "light"),
    "panel's theme": lambda ui, panel: setattr(panel, "theme", "light"),
    "panel's state": lambda ui, panel: setattr(panel, "enabled", False),
}


@pytest.mark.parametrize("when", ["before the frame", "before the block", "after the block"])
@pytest.mark.parametrize("change", CHANGES)
def test_a_change_in_the_frame_that_closes_a_screen_shows_when_it_reopens(change, when):
    def started(shows, due):
        def build(ui):
            ui.panel(key="panel", size=(300, 200))
            if due == ["before the block"]:
                CHANGES[change](ui, ui.last)
            with ui.last as panel:
                if shows:
                    with ui.row():
                        ui.image("coin")
                        ui.button("Buy")
            if due == ["after the block"]:
                CHANGES[change](ui, panel)

        ui = zui.UI()
        ui.sprites.add("coin", pygame.Surface((16, 16)))
        return Driver(build, ui=ui)

    used, new = started(shows := [True], due := []), started([True], [])
    shows.clear()
    due.append(when)
    if when == "before the frame":
        CHANGES[change](used.ui, used.find("panel"))
    used.frame()
    due.clear()
    used.frame()
    shows.append(True)
    used.wait(0.3)
    CHANGES[change](new.ui, new.find("panel"))
    new.wait(0.3)
    assert picture(used) == picture(new)


@pytest.mark.parametrize("flow", ["column", "row", "wrap_row", "grid"])
@pytest.mark.parametrize("rule", [{"min_size": (150, None)}, {"weight": 2}, {"size": ("40%", 30)}])
def test_a_size_rule_that_has_gone_leaves_no_trace(flow, rule):
    def build(ui):
        with ui.window("Options"), getattr(ui, flow)():
            ui.switch("Rumble", True, scale=0.8, **options)

    options = dict(rule)
    used = Driver(build)
    options.clear()
    used.frame()
    assert picture(used) == picture(Driver(build))
