"""Opens each screen of the game in turn, for tests."""

from collections.abc import Iterator

from zui.testing import Driver

from .adventure import Adventure
from .fixtures import Arcade, Stall
from .progress import Progress


def tour(game: Adventure, driver: Driver, device: str = "mouse") -> Iterator[str]:
    """Work the menus with one device, and yield the name of each screen while it shows."""

    def press(*targets: object) -> None:
        for target in targets:
            if target in ("bag", "pause") and device in ("keyboard", "gamepad"):
                key, button = {"bag": ("i", "y"), "pause": ("escape", "start")}[str(target)]
                driver.key(key) if device == "keyboard" else driver.pad(button)
            else:
                driver.activate(target, device)
            driver.frame(4, 0.1)

    def use(kind: type[Stall | Arcade]) -> None:
        game.screens.clear()
        fixture = game.world.room.all(kind)[0]
        game.world.hero.pos = fixture.x, fixture.y + 12
        fixture.use()
        driver.frame(4, 0.1)

    yield "title"
    press("Settings")
    yield "settings"
    press("Controls")
    yield "controls"
    press("Back", "Back", "New game")
    yield "dialogue"
    press("Skip")
    yield "village"
    game.progress.coins = 34
    use(Stall)
    press("Skip")
    driver.frame(20, 0.1)
    yield "choices"
    press("Show me your wares")
    yield "shop"
    press("gold_sword", *["trade"] * ("Quantity" in driver.texts()))
    yield "purchase"
    press("confirm")
    use(Arcade)
    yield "arcade"
    press("Leave", "bag")
    yield "bag"
    press(("bag", 1))
    yield "item"
    game.screens.clear()
    driver.frame()
    press("pause")
    yield "pause"
    press("Save game", "slot 1", "Save game")
    yield "save"
    press("Back", "Title screen")
    yield "confirm"
    press("Cancel", "Load game")
    yield "load"
    for room in ("ruins", "shrine"):
        game.start(Progress(room, health=7, steps=9000, done=["welcome"]))
        if room == "shrine":
            game.progress.bag.add("lantern")
            game.progress.done.append("puzzle")
        driver.frame(4, 0.1)
        yield room
    game.progress.health = 0
    driver.frame(18, 0.1)
    yield "fallen"
    game.menus.to_ending()
    driver.frame(4, 0.1)
    yield "ending"
