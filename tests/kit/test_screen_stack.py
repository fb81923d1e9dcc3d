"""What the screen stack does for windows, scenes and conversations that know nothing of it."""

import pytest

import zui_widgets as kit
from zui.scene import Stage
from zui.testing import DEVICES, Driver


@pytest.fixture
def stack():
    driver = Driver()
    screens = kit.Screens(driver.ui)
    driver.ui.actions.bind("bag", "key:i", "pad:y")
    driver.build = lambda _: screens.show()
    return screens, driver


def window_of(ui, fill):
    def build():
        with ui.window("Bag", closable=True):
            fill()

    return build


@pytest.mark.parametrize("key", ["escape", "i"])
def test_a_plain_window_closes_its_screen_and_dims_the_game(stack, key):
    screens, driver = stack
    driver.background = lambda surface: surface.fill("white")
    screens.push(window_of(driver.ui, lambda: driver.ui.button("Sort")), dim=True, close_on="bag")
    driver.wait(0.3)
    assert driver.screen.get_at((1, 1)).r < 200
    driver.pad("y")  # which menus use
    assert screens
    driver.key(key)
    assert not screens


def test_a_closing_action_leaves_typing_alone_but_outranks_a_scene(stack):
    screens, driver = stack
    ui, stage = driver.ui, Stage((64, 64))
    screens.push(window_of(ui, lambda: ui.text_input("Name", "")), close_on="bag")
    driver.frame()
    driver.key("i")
    assert screens
    screens.clear()

    def cabinet():
        with kit.screen(ui):
            ui.scene(stage)

    screens.opener(cabinet, close_on="back")()
    driver.frame()
    driver.pad("b")
    assert not screens
    with pytest.raises(ValueError, match="bag"):
        screens.push(print, close_on="bga")


@pytest.mark.parametrize("device", DEVICES)
def test_a_conversation_is_a_screen_until_it_ends(stack, fired, device):
    screens, driver = stack
    screens.talk(kit.Conversation(["One", "Two"]), lambda: fired.append(len(screens)), speed=0)
    driver.wait(0.3)
    driver.activate("speech", device)
    assert (len(screens), fired) == (1, [])
    driver.activate("speech", device)
    assert fired == [0]


def test_an_inventory_says_whether_it_holds_an_item():
    bag = kit.Inventory([kit.Item("axe", "Axe"), kit.Item("bow", "Bow")], 2, ["axe"])
    assert ("axe" in bag, "bow" in bag, None in bag) == (True, False, True)


def test_after_one_screen_replaces_another_the_keys_go_back_to_the_game(stack):
    screens, driver = stack
    ui = driver.ui

    def play():
        screens.clear()
        screens.talk(kit.Conversation(["Hello"]), speed=0)

    driver.build = lambda _: (screens or ui.button("Pause"), screens.show())
    screens.push(lambda: kit.title_screen(ui, "Game", {"Play": play}))
    driver.frame()
    driver.key("return", "return", seconds=0.3)
    assert (len(screens), ui.focused) == (0, None)


def bare_page(ui, name):
    return lambda: ui.button(name, size=(200, 60))


@pytest.mark.parametrize(("transition", "way"), [("auto", (1, 0)), ("slide_down", (0, -1))])
def test_a_screen_comes_from_one_side_and_the_one_beneath_from_the_other(stack, transition, way):
    screens, driver = stack

    def side(name):
        driver.frame()
        node = driver.find(name)
        away = (a - b for a, b in zip(node.drawn_rect.center, node.rect.center, strict=True))
        return tuple((each > 0) - (each < 0) for each in away)

    screens.push(bare_page(driver.ui, "Under"))
    assert side("Under") == (0, 0)
    screens.push(bare_page(driver.ui, "Over"), transition=transition)
    assert side("Over") == way
    driver.wait(0.3)
    screens.pop()
    assert side("Under") == (-way[0], -way[1])


@pytest.mark.parametrize("transition", ["fade", None])
def test_a_leaving_screen_lingers_by_its_transition_and_takes_no_input(stack, transition):
    screens, driver = stack
    screens.push(bare_page(driver.ui, "Only"), transition=transition)
    driver.wait(0.3)
    spot = driver.find("Only").rect.move(10, 10).topleft
    screens.pop()
    driver.frame(2)
    assert (driver.screen.get_at(spot) != driver.screen.get_at((1, 1))) == bool(transition)
    driver.click(spot)
    assert driver.leftovers
    driver.wait(0.3)
    assert not driver.ui.needs_redraw


def test_a_misspelt_transition_is_refused_at_the_push(stack):
    screens, driver = stack
    with pytest.raises(ValueError, match="fade"):
        screens.push(bare_page(driver.ui, "Only"), transition="faed")
    assert not screens


@pytest.mark.parametrize("reduced", [False, True])
def test_the_title_screen_plays_its_entrance_on_each_visit(stack, reduced):
    screens, driver = stack
    driver.ui.reduced_motion = reduced
    for _ in range(2):
        screens.push(lambda: kit.title_screen(driver.ui, "My Game", ["Play", "Quit"]))
        driver.frame(4)
        title, first, last = map(driver.find, ("My Game", "Play", "Quit"))
        assert (title.drawn_rect.y < title.rect.y) == (last.opacity < first.opacity) != reduced
        driver.wait(0.8)
        assert title.drawn_rect == title.rect and last.opacity == 1 and not driver.ui.needs_redraw
        screens.clear()
        driver.frame()
