"""The inspector."""

from types import SimpleNamespace

import pytest

import zui
from zui.testing import Driver


@pytest.fixture(params=[None, (400, 300)])
def game(request):
    game = SimpleNamespace(clicks=0, asking=False, shown=True)

    def build(ui):
        with ui.window("Shop", pos=(20, 20), autofocus=True):
            game.clicks += ui.button("Buy", size=(100, 30), padding=(7, 3))
            if game.shown:
                ui.label("Welcome")
        if game.asking:
            ui.modal("Sure?")

    game.driver = Driver(build, ui=zui.UI(request.param))
    game.inspector = game.driver.ui.open_inspector()
    game.driver.frame(2)
    return game


def click(game, name):
    where = game.inspector.ui.find(name).rect.center
    game.driver.click(game.driver.ui.view.to_ui(where))


def facts(game):
    nodes = game.inspector.ui.root.walk()
    return {node.caption: node.value for node in nodes if type(node).__name__ == "Readout"}


def test_picking_selects_without_pressing(game):
    click(game, "Pick")
    game.driver.click("Buy")
    rect = game.driver.find("Buy").rect
    assert game.clicks == 0
    assert facts(game)["Rectangle"] == f"{rect.x}, {rect.y}, 100, 30"
    assert facts(game)["Padding"] == "7, 3, 7, 3"
    click(game, "Style")
    assert (facts(game)["Role"], facts(game)["fill"]) == ("button", "#333b4f")
    game.driver.click("Buy")
    assert game.clicks == 1


def test_the_tree_is_live(game):
    click(game, "Label “Welcome”")
    assert game.inspector.selected is game.driver.find("Welcome")
    game.shown = False
    game.driver.frame()
    assert game.inspector.selected is None
    with pytest.raises(LookupError):
        game.inspector.ui.find("Label “Welcome”")


def test_it_names_the_owners_of_focus_and_gestures_and_takes_neither(game):
    click(game, "Input")
    game.driver.press("Buy")
    assert facts(game)["Focus"] == "Button “Buy”"
    assert facts(game)["Button 1"] == "presses Button “Buy”"


def test_costs_leave_out_its_own_painting(game):
    game.driver.frame(130)
    click(game, "Cost")
    assert facts(game)["Painted"] == "0.0 nodes, at most 0"
    assert " ms" in facts(game)["Frame"]


def test_repaints_glow_and_fade(game):
    def glowing():
        return bytes((200, 70, 255)) in game.driver.screen.get_buffer().raw

    click(game, "Show repaints")
    assert not glowing()
    game.driver.hover("Buy")
    assert glowing()
    game.driver.wait(0.7)
    assert not glowing()


def test_it_works_over_a_modal_and_by_keys(game):
    game.asking = True
    game.driver.frame()
    click(game, "Cost")
    assert game.inspector.tab == "Cost"
    game.driver.key("f12", "return")
    assert game.inspector.picking
    game.driver.key("escape")
    assert game.driver.ui.runtime.watchers == ()


def test_one_is_open_at_a_time_and_closing_leaves_no_trace(game):
    ui = game.driver.ui
    assert ui.open_inspector() is game.inspector
    game.inspector.close()
    assert ui.draw(game.driver.screen) == [game.driver.screen.get_rect()]
    game.driver.frame()
    assert not ui.needs_redraw
