"""The dialogue, hud and controls demos, each played through by each device alone."""

import pytest

import zui
from zui_demos.demo import drive

PLAYERS = [
    *((device, (800, 600)) for device in ("mouse", "keyboard", "gamepad")),
    ("touch", (480, 320)),
    ("touch", (380, 720)),
]
played = pytest.mark.parametrize(("device", "size"), PLAYERS)


def start(name, device, size):
    demo, driver = drive(name, size, touch=device == "touch")
    driver.background = None

    def use(*targets):
        for target in targets:
            node = driver.reach(target, device)
            assert driver.ui.root.rect.contains(node.rect), node
            driver.activate(node, device)

    return demo, driver, use


@played
def test_dialogue(device, size):
    demo, driver, use = start("dialogue", device, size)

    def listen():
        while not (demo.talk.finished or demo.talk.choices):
            use("speech")
        driver.frame(3, 1)

    for answer in ("Tell me about the star", "I could use a light", "Talk to Orin", "A purse"):
        listen()
        use(answer)
    listen()
    use("A hole")
    listen()
    assert (demo.gifts, demo.gold) == (["lantern"], 20)
    if demo.ferry is not None:
        for answer in ("Talk to Edda", "Why the armour?", "Pay the fare"):
            use(answer)
            listen()
        assert (demo.gifts, demo.gold) == (["lantern", "key"], 10)


@played
def test_hud(device, size):
    demo, driver, use = start("hud", device, size)
    use("Bomb")
    for _ in range(15):
        if not demo.waves:
            use("Strike")
    use("Heal")
    assert (demo.waves, demo.gold, demo.health) == (1, 120 + 3 * 75, 12)
    driver.check_cache()


@played
def test_controls(device, size):
    demo, driver, use = start("controls", device, size)
    use("attack pad 1" if device == "gamepad" else "attack key 1")
    if device == "touch":
        use("Or choose", "Tab")
    elif device == "mouse":
        driver.click("listen", 2)
    else:
        driver.key("q") if device == "keyboard" else driver.pad("y")
    wanted = {"touch": "key:tab", "mouse": "mouse:middle", "keyboard": "key:q", "gamepad": "pad:y"}
    assert wanted[device] in demo.ui.actions.bindings.inputs("attack")
    use("Back", "New game")
    if device in ("mouse", "touch"):
        use("Pause")
    else:
        driver.key("escape") if device == "keyboard" else driver.pad("start")
    demo.world.progress.coins = 17
    use("Save game", "slot 2", "Title screen", "Yes")
    demo.world.progress.coins = 0
    use("Load game", "slot 2")
    assert demo.world.progress.coins == 17 and not demo.screens


@pytest.mark.parametrize("name", ["dialogue", "hud", "controls"])
@pytest.mark.parametrize("theme", ["light", "pixel", "fantasy", "contrast", "flat"])
def test_every_theme_draws_what_a_repaint_would(name, theme):
    _, driver = drive(name, (480, 320), zui.Theme.load(theme), touch=True)
    driver.background = None
    driver.frame(4, 0.2)
    driver.check_cache()
