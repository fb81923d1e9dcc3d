"""Drag and drop, with each device and in both styles."""

import pygame
import pytest

import zui
from zui.testing import DEVICES, Driver, events

SWORD = {"name": "sword"}


class Desk:
    """A source of each kind in one window, and targets in another."""

    def __init__(self, **options):
        self.drops, self.clicks, self.open, self.asking = [], 0, True, False
        self.driver = Driver(self.build, **options)
        self.ui = self.driver.ui

    def build(self, ui):
        if self.open:
            with ui.window("Bag", pos=(20, 20), autofocus=True, closable=True) as window:
                ui.label("Sword", payload=SWORD)
                self.clicks += ui.button("Coins", payload=0)
                with ui.row(key="card", payload="card"):
                    ui.label("Ace")
            self.open = not window.close_requested
        with ui.window("Chest", pos=(400, 20)):
            for key, accepts in (("any", object), ("numbers", int)):
                with ui.panel(key=key, size=(120, 60), accepts=accepts) as panel:
                    ui.label(key.title())
                if panel.dropped is not None:
                    self.drops.append((key, panel.dropped))
        if self.asking:
            with ui.modal("Sure?"):
                ui.button("Yes")

    def hold_over(self, source, target):
        self.driver.press(source)
        self.driver.hover(target)


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize(("source", "payload"), [("Sword", SWORD), ("Coins", 0), ("card", "card")])
def test_any_widget_is_carried_across_windows_by_any_device(device, source, payload):
    desk = Desk()
    desk.driver.carry(source, "any", device)
    assert desk.drops == [("any", payload)]
    assert desk.drops[0][1] is payload
    assert desk.clicks == 0
    assert desk.ui.drag.payload is None
    assert desk.ui.focused.can_focus()
    desk.driver.check_cache()


@pytest.mark.parametrize("device", DEVICES)
def test_a_target_takes_only_what_it_accepts(device):
    desk = Desk()
    desk.driver.carry("Sword", "numbers", device)
    desk.driver.carry("Coins", "numbers", device)
    assert desk.drops == [("numbers", 0)]


@pytest.mark.parametrize("device", DEVICES)
def test_retained_nodes_hear_of_a_drop_inside_a_frame(device):
    driver, heard = Driver(), []
    window = driver.ui.root.add(zui.Window("Both", autofocus=True))
    window.add(zui.Label("Key", payload="key"))
    lock = window.add(zui.Button("Lock", accepts=str, on_drop=lambda *told: heard.append(told)))
    driver.frame()
    driver.carry("Key", "Lock", device)
    assert heard == [(lock, "key")]
    assert driver.ui.root.children == [window]


def test_a_source_still_clicks_and_confirm_lifts_one_that_does_not():
    desk = Desk()
    for device in DEVICES:
        desk.driver.activate("Coins", device)
    assert (desk.clicks, desk.ui.drag.payload) == (4, None)
    desk.driver.activate("Sword", "gamepad")
    assert desk.ui.drag.payload is SWORD


def test_the_ghost_follows_and_the_target_says_yes_or_no():
    desk = Desk()
    driver, spot = desk.driver, pygame.Rect(260, 380, 80, 40)
    empty = pygame.transform.average_color(driver.screen, spot)
    desk.hold_over("Coins", spot.center)
    assert pygame.transform.average_color(driver.screen, spot) != empty
    driver.release(spot.center)
    assert pygame.transform.average_color(driver.screen, spot) == empty
    for target, greener in (("any", True), ("numbers", False)):
        desk.hold_over("Sword", target)
        red, green, *_ = driver.screen.get_at(driver.find(target).rect.move(-6, -6).bottomright)
        assert (green > red) == greener
        driver.check_cache()
        driver.release(spot.center)
    assert desk.drops == []


CANCELS = {
    "escape": lambda desk: desk.driver.key("escape"),
    "pad": lambda desk: desk.driver.pad("b"),
    "right click": lambda desk: desk.driver.click("any", 3),
    "lost focus": lambda desk: desk.driver.play(pygame.Event(pygame.WINDOWFOCUSLOST)),
    "closed": lambda desk: setattr(desk, "open", False),
    "modal": lambda desk: setattr(desk, "asking", True),
}


@pytest.mark.parametrize("how", CANCELS)
@pytest.mark.parametrize("held", [True, False])
def test_a_cancelled_drag_drops_nothing(how, held):
    desk = Desk()
    desk.hold_over("Sword", "any") if held else desk.driver.key("x")
    assert desk.ui.drag.payload is SWORD
    CANCELS[how](desk)
    desk.driver.frame(2)
    assert desk.ui.drag.payload is None
    desk.driver.release("any")
    assert desk.drops == []
    assert desk.open == (how != "closed")
    desk.driver.check_cache()


@pytest.mark.parametrize("device", ["mouse", "touch"])
def test_what_the_program_picks_up_is_placed_by_a_click(device):
    desk = Desk()
    desk.ui.drag.pick_up(desk.ui.find("Sword"))
    desk.driver.activate("any", device)
    desk.ui.drag.pick_up(desk.ui.find("card"))
    desk.driver.activate("Coins", device)
    assert (desk.drops, desk.clicks, desk.ui.drag.payload) == ([("any", SWORD)], 0, None)


def test_the_root_takes_drops_on_the_game_but_not_on_a_window():
    desk, thrown = Desk(), []
    desk.ui.root.configure({"accepts": object, "on_drop": lambda _, what: thrown.append(what)})
    desk.driver.drag("Sword", "Chest")
    desk.driver.drag("card", (300, 500))
    desk.ui.drag.pick_up(desk.ui.find("Coins"))
    desk.driver.click((300, 500))
    assert thrown == ["card", 0]
    assert not [event for event in desk.driver.leftovers if event.type != pygame.MOUSEMOTION]


def test_two_drops_in_one_frame_both_arrive():
    desk = Desk()
    point = desk.driver.point
    for source in ("Sword", "Coins"):
        start, end = point(source), point("any")
        desk.driver.send(events.mouse(start, True), events.motion(end), events.mouse(end, False))
    desk.driver.frame(2)
    assert desk.drops == [("any", SWORD), ("any", 0)]


def long_grid(drops):
    def build(ui):
        with ui.grid_view(3000, 3, 50, size=(300, 200), key="grid", autofocus=True) as view:
            for index in view:
                ui.button(str(index), payload=index, accepts=int)
                if ui.last.dropped is not None:
                    drops.append((ui.last.dropped, index))

    return Driver(build)


def test_resting_at_an_edge_scrolls_and_the_drag_outlives_its_row():
    drops = []
    driver = long_grid(drops)
    view = driver.find("grid")
    driver.ui.focus(None)
    driver.press("1")
    driver.hover((view.rect.centerx, view.rect.bottom - 3))
    driver.wait(1)
    assert "1" not in driver.texts()
    driver.hover(view.rect.center)
    resting = view.scroll
    driver.wait(0.3)
    assert view.scroll == resting > 300
    driver.wheel(view.rect.center, -1)
    assert view.scroll > resting
    row = int(view.scroll // 50) + 2
    driver.release(str(row * 3))
    assert drops == [(1, row * 3)]


def test_a_swipe_scrolls_but_a_rested_or_sideways_finger_drags():
    drops = []
    driver = long_grid(drops)
    driver.swipe("0", to="2")
    driver.swipe("6", to="0", rest=0.3)
    assert (drops, driver.find("grid").scroll) == ([(0, 2), (6, 0)], 0)
    driver.swipe("6", to="0", fling=False)
    assert len(drops) == 2
    assert driver.find("grid").scroll > 50


def test_keys_carry_through_rows_that_are_not_built_yet():
    drops = []
    driver = long_grid(drops)
    driver.key("right", "x", *["down"] * 20, "return")
    assert drops == [(1, 61)]
    assert len(driver.texts()) <= 3 * 8


def test_a_retained_grid_builds_only_the_cells_in_view():
    driver = Driver()
    view = zui.GridView(1001, columns=4, row_height=40, size=(300, 120))
    view.build = lambda row, index: row.add(zui.Button(str(index)))
    driver.ui.root.add(view)
    view.focus_cell(1000)
    driver.frame(2)
    view.focus_cell(1000)
    driver.frame()
    assert driver.ui.focused.caption == "1000"
    assert driver.find("1000").rect.width == driver.find("996").rect.width
    assert len(driver.texts()) <= 4 * 6


@pytest.mark.parametrize("scale", [1, 2])
@pytest.mark.parametrize(
    "kind", [zui.Button, zui.Canvas, zui.Panel, zui.Scroll, zui.Slider, zui.TextInput, zui.Window]
)
def test_the_ghost_is_a_picture_of_any_widget_and_its_children(kind, scale):
    driver = Driver()
    driver.ui.scale = scale
    source = driver.ui.root.add(kind(pos=(10, 10), size=(120, 60), payload=1))
    red = pygame.Surface((20, 20))
    red.fill("red")
    source.add(zui.Image(red, align="center"))
    driver.frame()
    driver.ui.drag.pick_up(source)
    driver.hover((300, 200))
    color = driver.screen.get_at((300 * scale, 200 * scale))
    assert color.r > 200 > 50 > color.g
    driver.check_cache()


def test_a_wrong_option_says_how_to_fix_it():
    with pytest.raises(ValueError, match="class such as object"):
        zui.Panel(accepts=True)
