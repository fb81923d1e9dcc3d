"""The adventure, played through its screens."""

import json
import re
import shutil
from pathlib import Path

import pygame
import pytest

from zui.scene import DIRECTIONS
from zui.testing import DEVICES, Driver, events
from zui_demos.demo import drive
from zui_demos.game import FULL_HEALTH, ITEMS, Adventure, Progress, story
from zui_demos.game.fixtures import Arcade, Stall
from zui_demos.game.settings import phrases
from zui_demos.game.tour import tour
from zui_demos.game.walkthrough import walkthrough
from zui_widgets import WORDS

KEYS = {"attack": "space", "interact": "e"}
BUTTONS = {"attack": "x", "interact": "a"}
SIZES = {"mouse": (800, 450), "touch": (480, 320), "keyboard": (800, 600), "gamepad": (640, 360)}


class Player:
    """Holds the walkthrough's actions with one device, as a person would."""

    def __init__(self, game, driver, device):
        self.game, self.driver, self.device = game, driver, device
        self.held = self.pos = None

    def hold(self, action):
        if action != self.held:
            for name, down in ((self.held, False), (action, True)):
                if name:
                    self.driver.send(getattr(self, self.device)(name, down))
            self.held = action
        elif self.device == "mouse" and action and action.startswith("move_"):
            self.driver.send(events.motion(self._beside_hero(action)))

    def keyboard(self, action, down):
        return events.key(KEYS.get(action) or action.removeprefix("move_"), down)

    def gamepad(self, action, down):
        return events.pad(BUTTONS.get(action) or action.replace("move_", "dp"), down)

    def touch(self, action, down):
        if down and action.startswith("move_"):
            push = pygame.Vector2(DIRECTIONS[action.removeprefix("move_")]) * 50
            self.pos = tuple(push + self.driver.point("stick:move"))
        elif down:
            caption = "Attack" if action == "attack" else self.game.world.hero.nearby.verb
            self.pos = self.driver.point(caption)
        return events.finger(
            pygame.FINGERDOWN if down else pygame.FINGERUP, self.pos, emulated=True
        )

    def mouse(self, action, down):
        if down:
            self.pos = (
                self.driver.point("use") if action == "interact" else self._beside_hero(action)
            )
        return events.motion(self.pos), events.mouse(self.pos, down, 3 if action == "attack" else 1)

    def _beside_hero(self, action):
        view, world = self.game.view, self.game.world
        way = pygame.Vector2(DIRECTIONS.get(action.removeprefix("move_"), (0, 0)))
        spot = way * 6 + world.camera.to_screen(world.hero.rect.center)
        return tuple(spot * view.zoom + view.area.topleft)

    def answer(self):
        """Deal with whatever screen is up."""
        game, driver, device = self.game, self.driver, self.device
        driver.frame(3, 0.1)
        texts = driver.texts()
        if "Show me your wares" in texts:
            driver.activate("Show me your wares", device)
        elif "Skip" in texts:
            driver.activate("speech", device)
        elif "Try again" in texts:
            driver.activate("Try again", device)
        elif game.screens.top == game.shop:
            driver.activate("lantern", device)
            if "Quantity" in driver.texts():
                driver.activate("trade", device)
            driver.activate("confirm", device)
            self.leave()

    def leave(self):
        if self.device in ("mouse", "touch"):
            return self.driver.activate("close", self.device)
        return self.driver.key("escape") if self.device == "keyboard" else self.driver.pad("b")


def launch(folder, size=(640, 360)):
    driver = Driver(size=size, theme=Adventure.theme)
    game = Adventure(driver.ui, folder)
    driver.build, driver.on_event = lambda _: game.build(), game.handle_event
    driver.background = game.draw
    driver.frame(2)
    return game, driver


def resume(game, driver, **progress):
    game.start(Progress(steps=60, done=["welcome"], **progress))
    driver.frame(2)


def visit(game, driver, kind):
    fixture = game.world.room.first(kind)
    game.world.hero.pos = fixture.x, fixture.y + 12
    driver.key("e")


@pytest.mark.parametrize("device", DEVICES)
def test_one_device_plays_from_title_to_ending(device):
    game, driver = drive("game", SIZES[device], touch=device == "touch")
    player, quests = Player(game, driver, device), []
    driver.activate("New game", device)
    route = walkthrough(game.world)
    for step in range(5 * 60 * 60):
        if not game.playing:
            break
        if game.screens:
            player.hold(None)
            player.answer()
            continue
        player.hold(None if game.world.over else next(route, None))
        if step % 60:  # drawing every frame would only take time
            with game.ui.frame(1 / 60):
                game.build()
        else:
            driver.frame()
        if game.progress.quest not in quests:
            quests.append(game.progress.quest)
    driver.frame(2)
    assert quests[0] == "welcome"
    assert quests[-3:] == ["king", "star", "won"]
    assert "The End" in driver.texts()
    assert game.ui.device == device
    driver.activate("Title screen", device)
    assert "New game" in driver.texts()


@pytest.mark.parametrize("device", DEVICES)
def test_one_device_reaches_every_screen_and_all_of_it_is_in_korean(device):
    game, driver = drive("game", SIZES[device], touch=device == "touch")
    asked = set()
    game.ui.translate = lambda text: asked.add(text) or phrases().get(text, text)
    for _ in tour(game, driver, device):
        driver.check_cache()
    assert game.progress.bag.count("lantern") == 1
    key_names = {"Space", "Enter", "Esc", "Start", "Delete", "Select"}
    words = {text for text in asked if re.search("[a-z]{2}", re.sub(r"\{.*?}|\[.*?]", "", text))}
    assert words - phrases().keys() - key_names == set()


def test_the_story_and_the_items_are_in_korean_with_the_same_tags():
    lines = {*story.QUESTS.values(), *story.PLACES.values(), *WORDS}
    lines |= {text for item in ITEMS.values() for text in (item.name, item.about, *item.stats)}
    for part in story.SCRIPT:
        talk = story.conversation(part)
        talk.skip()
        lines |= {*talk.choices, *(text for _, text in talk.history)}
    assert lines <= phrases().keys()
    for english, korean in phrases().items():
        tags = [sorted(re.findall(r"\{.*?}|\[.*?]", text)) for text in (english, korean)]
        assert tags[0] == tags[1], english


def test_a_save_settings_and_controls_outlive_the_game(tmp_path):
    game, driver = launch(tmp_path)
    resume(game, driver, room="ruins", health=5, purse={"coin": 17})
    driver.key("escape")
    for target in ("Save game", "slot 2", "Settings"):
        driver.activate(target, "keyboard")
    driver.key("right")
    driver.slide("Volume", 20, "keyboard")
    game.ui.actions.bindings.rebind("bag", "key:b")
    game.ui.actions.bindings.save(game.menus.settings.controls_path)

    game, driver = launch(tmp_path)
    assert (game.ui.translate("New game"), game.ui.volume) == ("새 게임", 0.2)
    driver.activate("Continue", "keyboard")
    assert (game.world.room.name, game.progress.health, game.progress.coins) == ("ruins", 5, 17)
    driver.key("b")
    assert game.screens.top == game.bag


@pytest.mark.parametrize(
    ("spoil", "shown"),
    [
        (lambda text: text[:200], "Damaged save"),
        (lambda text: text.replace('"village"', '"moon"'), "Damaged save"),
        (lambda text: text.replace('"amount": 2', '"amount": -2'), "Damaged save"),
        (lambda text: json.dumps(json.loads(text) | {"version": 2}), "Saved by a newer version"),
    ],
)
def test_a_bad_save_shows_in_its_slot_and_is_never_overwritten_silently(tmp_path, spoil, shown):
    game, _ = launch(tmp_path)
    game.saves.save(1, Progress().to_data())
    path = game.saves.path(1)
    path.write_text(bad := spoil(path.read_text()))
    game, driver = launch(tmp_path)
    assert "Continue" not in driver.texts()
    resume(game, driver)
    for target in ("pause", "Save game"):
        driver.activate(target)
    assert shown in driver.texts()
    for target in ("slot 1", "Cancel"):
        driver.activate(target)
    assert path.read_text() == bad
    for target in ("slot 1", "Overwrite"):
        driver.activate(target)
    assert game.saves.load(1).steps >= 60
    assert [backup.read_text() for backup in tmp_path.glob("*.bak")] == [bad]


def test_damaged_settings_are_reported_and_kept(tmp_path):
    (tmp_path / "options.json").write_text("{")
    _, driver = launch(tmp_path)
    assert "The saved settings cannot be read" in driver.texts()
    driver.activate("Settings")
    driver.activate("Replace")
    assert [backup.read_text() for backup in tmp_path.glob("*.bak")] == ["{"]


def test_the_settings_of_the_first_release_carry_over(tmp_path):
    shutil.copy(Path(__file__).parents[1] / "kit/released/settings.json", tmp_path)
    for _ in range(2):
        game, driver = launch(tmp_path)
        ui, speed = game.ui, game.menus.settings["text_speed"]
        assert (ui.translate("Quit"), ui.volume, speed, ui.reduced_motion) == (
            "끝내기",
            0.2,
            "Fast",
            True,
        )
        driver.activate("Settings")
    assert (tmp_path / "options.json").exists()


def test_only_a_game_that_somebody_sees_uses_the_players_folder(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_data_path", lambda name, **_: tmp_path / name)
    assert tmp_path not in drive("game")[0].saves.folder.parents
    monkeypatch.setattr("pygame.display.get_driver", lambda: "x11")
    assert drive("game")[0].saves.folder == tmp_path / "The Fallen Star"


def test_gear_is_sold_once_and_works_when_worn_and_food_heals(tmp_path):
    game, driver = launch(tmp_path)
    resume(game, driver, health=FULL_HEALTH - 1, purse={"coin": 70})
    visit(game, driver, Stall)
    for target in ("gold_sword", "confirm", "gold_sword"):
        driver.activate(target)
    assert "One is enough" in driver.texts()
    driver.key("escape", "escape", "i")
    for target in (("bag", 1), "Equip", ("bag", 0), "Eat", ("bag", 0), "Eat"):
        driver.activate(target)
    hero = game.progress
    assert (hero.coins, hero.attack, hero.health) == (40, 2, FULL_HEALTH)
    assert hero.bag.totals() == {"apple": 1, "sword": 1}
    driver.key("i")
    assert not game.screens


def test_the_cabinet_takes_the_keys_pays_once_and_gives_them_back(tmp_path):
    game, driver = launch(tmp_path)
    resume(game, driver)
    for _ in range(2):
        visit(game, driver, Arcade)
        shooter, stood = driver.find("shooter").game, game.world.hero.x
        start = shooter.ship.x
        driver.key("left", seconds=0.1)
        assert (shooter.ship.x < start, game.world.hero.x) == (True, stood)
        shooter.beaten = 1
        driver.key("escape")
        driver.key("left", seconds=0.1)
        assert (game.progress.coins, game.world.hero.x < stood) == (5, True)


def test_the_shop_shows_all_about_an_item_that_is_too_dear(tmp_path):
    game, driver = launch(tmp_path, (1280, 720))
    resume(game, driver)
    visit(game, driver, Stall)
    driver.click("gold_sword")
    assert driver.find("Compared with Old sword").rect.bottom <= driver.find("In your bag").rect.top
