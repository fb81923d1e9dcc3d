"""The launcher and the `zui-demo` command."""

import pygame
import pytest

from zui.testing import DEVICES, events
from zui_demos import cli
from zui_demos.demo import drive, load, names
from zui_demos.launcher import Launcher
from zui_demos.launcher.cards import PICTURES


def go_back(driver, device):
    if device == "keyboard":
        driver.key("f1")
    elif device == "gamepad":
        driver.play(
            *(events.pad(name, down) for down in (True, False) for name in ("back", "start"))
        )
    else:
        driver.activate("demos", device)


def test_every_demo_has_a_picture_and_a_line_and_the_shop_is_one_press_away():
    launcher, driver = drive(Launcher)
    assert {load(name).summary() for name in names()} <= set(driver.texts())
    missing = set(names()) - {path.stem for path in PICTURES.iterdir()}
    assert not missing, "Run tools/photograph_demos.py."
    assert driver.find("shop").rect.topleft < driver.find("game").rect.topleft
    driver.key("return")
    assert type(launcher.running) is load("shop")


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize(
    ("name", "size"), [("game", (380, 720)), ("blocks", (480, 320)), ("controls", (900, 600))]
)
def test_one_device_opens_a_demo_and_comes_back_to_its_card(name, size, device):
    launcher, driver = drive(Launcher, size, touch=device == "touch")
    driver.activate(name, device)
    assert type(launcher.running) is load(name)
    go_back(driver, device)
    assert launcher.running is None
    assert driver.ui.focused is driver.find(name)
    assert driver.ui.root.rect.collidepoint(driver.find(name).rect.center)


def test_a_demo_gets_the_pointer_and_the_keys_and_its_own_escape():
    launcher, driver = drive(Launcher)
    driver.click("game")
    game = launcher.running
    driver.click(game.ui.view.to_window(game.ui.find("Settings").rect.center))
    assert game.screens.top == game.menus.options
    driver.key("escape", "escape")
    assert (launcher.running, game.screens.top) == (game, game.menus.title)
    driver.click(game.ui.view.to_window(game.ui.find("Quit").rect.center))
    assert (launcher.running, launcher.finished) == (None, False)
    driver.click("shop")
    driver.key("escape")
    assert launcher.running is None


def test_theme_and_touch_switch_while_a_demo_runs():
    launcher, driver = drive(Launcher)
    driver.click("shop")
    shop = launcher.running
    driver.click("theme")
    driver.click("Fantasy")
    driver.click("Touch")
    assert launcher.running is shop
    assert (shop.ui.theme.name, shop.ui.device, launcher.touch) == ("fantasy", "touch", True)
    assert driver.ui.focused is None


def test_a_demo_opens_and_closes_in_a_window_of_any_size():
    launcher, driver = drive(Launcher, (480, 320))
    for size in [(1, 1), (900, 1), (50, 300)]:
        driver.resize(size)
        driver.key("return")
        assert launcher.running is not None
        driver.key("f1")
        assert launcher.running is None


def test_with_no_display_the_shop_plays_a_purchase_and_is_saved(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert cli.main([]) == 0
    assert "purchase" in capsys.readouterr().out
    assert pygame.image.load(tmp_path / "zui-shop.png").size == (1280, 720)


def test_the_list_starts_with_the_shop_and_a_wrong_name_is_explained(capsys):
    assert cli.main(["--list"]) == 0
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()][:2] == [
        "shop",
        "game",
    ]
    with pytest.raises(SystemExit):
        cli.main(["gmae"])
    assert "Did you mean 'game'" in capsys.readouterr().err
