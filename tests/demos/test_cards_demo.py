"""The deck-builder."""

from pathlib import Path

import pygame
import pytest

import zui_demos.cards
from zui.testing import DEVICES
from zui_demos.demo import drive


def settle(demo, driver):
    while demo.run.busy:
        driver.frame(1, 0.25)
    driver.frame(3, 0.4)


def fight(demo, driver, device):
    run = demo.run
    while settle(demo, driver) or run.stage == "fight":
        playable = sorted(
            filter(run.can_play, run.hand), key=lambda card: (card.cost > 0, -card.damage)
        )
        if playable:
            card = playable[0]
            driver.carry(card, run.living[-1] if card.damage else run.hero, device)
            assert card not in run.hand or card.draw
        else:
            driver.activate("end", device)
            assert run.busy


@pytest.mark.parametrize("device", DEVICES)
def test_one_device_wins_the_run(device):
    demo, driver = drive("cards", (380, 720) if device == "touch" else (800, 450))
    run = demo.run
    fight(demo, driver, device)
    assert (run.stage, run.gold) == ("reward", 65)
    for name in ("Cleave", "Lightning", "Mend", "Leave"):  # by then Mend costs too much
        driver.activate(name, device)
        settle(demo, driver)
    assert [card.name for card in run.deck[10:]] == ["Cleave", "Lightning"] and run.gold == 15
    fight(demo, driver, device)
    assert run.stage == "won"
    driver.activate("Play again", device)
    assert demo.run is not run and demo.ui.device == device


def test_a_player_who_does_nothing_loses():
    demo, driver = drive("cards", (480, 320))
    while settle(demo, driver) or demo.run.stage == "fight":
        driver.key("e")
    assert demo.run.hero.health == 0 and "Your fire goes out" in driver.texts()


def test_a_card_does_what_it_says():
    demo, driver = drive("cards", (800, 450))
    settle(demo, driver)
    run, slime = demo.run, demo.run.foes[0]
    driver.carry("Fireball", run.hero)
    assert run.energy == 3
    for name in ("Fireball", "Shield Bash"):
        settle(demo, driver)
        driver.carry(name, slime)
    assert (slime.health, slime.burn, run.hero.block, run.energy) == (20 - 8 - 4, 3, 4, 0)
    driver.click("end")
    settle(demo, driver)
    assert (slime.health, run.hero.health, len(run.hand)) == (8 - 3, 50 - 6 - 4 + 4, 5)


@pytest.mark.parametrize("reduced", [False, True])
def test_it_sleeps_at_rest_and_reduced_motion_stills_it(reduced):
    demo, driver = drive("cards", (800, 450))
    demo.ui.reduced_motion = reduced
    settle(demo, driver)
    driver.carry("Shield Bash", demo.run.foes[0])
    demo.numbers.clear()  # they stay for long enough to be read
    pictures = set()
    for _ in range(12):
        driver.frame(1, 0.1)
        pictures.add(pygame.image.tobytes(driver.screen, "RGB"))
    assert (len(pictures) == 1) == reduced
    driver.frame(2)
    assert not demo.ui.needs_redraw


def test_its_ui_takes_at_most_150_lines():
    page = Path(zui_demos.cards.__file__)
    assert len(page.read_text(encoding="utf-8").splitlines()) <= 150
    others = [path for path in page.parent.glob("*.py") if path != page]
    assert not [
        path for path in others if "ui.frame" in path.read_text() or "kit." in path.read_text()
    ]
