"""The screens of the arcade, the shooter, the brawler and the fan, with each device alone."""

import pytest

from zui.testing import DEVICES
from zui_demos.demo import drive

DESKTOP, LANDSCAPE, PHONE = SIZES = (1280, 720), (480, 320), (360, 720)
PLAYERS = "keyboard", "gamepad", "touch"


def go_left(driver, device):
    if device == "touch":
        driver.swipe("stick:move", (-50, 0))
    else:
        driver.key("left", seconds=0.1) if device == "keyboard" else driver.stick("leftx", -1, 0.1)


def press(driver, device, key, button, caption):
    if device == "touch":
        driver.tap(caption)
    else:
        driver.key(key) if device == "keyboard" else driver.pad(button)


def leave_game(driver, device):
    if device in ("keyboard", "gamepad"):
        press(driver, device, "f6", "back", None)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("device", PLAYERS)
@pytest.mark.parametrize("name", ["shooter", "arcade"])
def test_the_shooter_is_playable(name, device, size):
    demo, driver = drive(name, size, touch=device == "touch")
    game = demo.games["Shooter"] if name == "arcade" else demo.game
    go_left(driver, device)
    press(driver, device, "z", "a", "Fire")
    assert game.ship.x < 272 and len(game.shots) == 1
    driver.check_cache()


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("device", PLAYERS)
def test_the_brawler_is_playable(device, size):
    demo, driver = drive("brawler", size, touch=device == "touch")
    player, start = demo.game.player, demo.game.player.x
    go_left(driver, device)
    press(driver, device, "c", "a", "Jump")
    press(driver, device, "x", "b", "Kick")
    assert player.x < start and player.z > 0 and player.pose == "kick"


@pytest.mark.parametrize("size", [DESKTOP, PHONE])
@pytest.mark.parametrize("device", DEVICES)
def test_the_fan_and_the_flow_are_worked_by_buttons(device, size):
    demo, driver = drive("fan", size, touch=device == "touch")
    leave_game(driver, device)
    driver.activate("wind button", device)
    assert demo.game.parts["wind"].state == "medium"
    driver.activate("Game flow", device)
    for event, state in (("menu", "menu"), ("start", "play"), ("die", "game over")):
        driver.activate(f"{event} event", device)
        assert demo.game.machine.state == state


def test_a_figure_takes_effect_during_play():
    demo, driver = drive("shooter")
    driver.slide("Bullet count ×", 2)
    for _ in range(180 - demo.game.steps):
        demo.game.step()
    assert len(demo.game.bullets) == 2 * (18 + 15)


def test_all_games_run_and_only_the_focused_one_gets_keys():
    demo, driver = drive("arcade")
    start = demo.games["Brawler"].player.x
    driver.click("Brawler game")
    driver.key("left", seconds=0.1)
    assert len(demo.games) == 8 and all(game.steps > 6 for game in demo.games.values())
    assert demo.games["Brawler"].player.x < start and demo.games["Shooter"].ship.x == 272


def test_a_window_drags_closes_and_rests_while_closed():
    demo, driver = drive("arcade")
    window = driver.find("Patrol window")
    before = window.rect.copy()
    driver.drag(window, by=(-100, 60))
    assert window.rect == before.move(-100, 60)
    driver.click((window.rect.right - 18, window.bar.rect.centery))
    steps = demo.games["Patrol"].steps
    driver.frame(3)
    assert "Patrol" not in demo.open and demo.games["Patrol"].steps == steps


@pytest.mark.parametrize("device", DEVICES)
def test_each_device_opens_a_game_from_the_dock(device):
    demo, driver = drive("arcade", PHONE, touch=device == "touch")
    leave_game(driver, device)
    driver.activate("Brawler", device)
    assert demo.open == ["Shooter", "Brawler"]
    assert driver.ui.focused is driver.find("Brawler game")


def test_the_arcade_survives_a_tiny_screen():
    _, driver = drive("arcade", (100, 100))
    assert driver.find("Shooter window").rect.height > 0
