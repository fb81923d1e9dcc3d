"""The shortest way from each demo's start to every screen that a player can open in it.

A step is the key or caption of something to click, or a function of the player. Nothing is
imported here, so that a timed process loads only what its demo does.
"""

PAGES = (
    "Buttons",
    "Values",
    "Text entry",
    "Data",
    "Text",
    "Pictures",
    "Layout",
    "Windows",
    "Motion",
)
GAMES = ("Shooter", "Brawler", "Patrol", "Rooms", "Blocks", "Depth", "Fan", "Collide")
SCREENS = ("shop", "game", "inventory", "dialogue", "hud", "controls", "gallery", "arcade")
DEMOS = (*SCREENS, *sorted(["classic", "settings", *map(str.lower, GAMES)]))


def wait(seconds):
    return lambda player: player.wait(seconds)


def key(*names):
    return lambda player: player.key(*names)


def rest_on(target):
    return lambda player: (player.hover(player.reach(target, "mouse")), player.wait(0.5))


def right_click(target):
    return lambda player: player.click(player.reach(target, "mouse"), 3)


def scroll_down(player):
    for _ in range(60):
        player.wheel((1260, 360), -1)


def last_dropdown(player):
    player.activate([each for each in player.ui.root.walk() if each.role == "dropdown"][-1])


def use(kind):
    """Put the hero in front of a fixture of the village, and press the key that uses it."""

    def step(player):
        world = player.demo.world
        fixture = next(each for each in world.room.all() if type(each).__name__ == kind)
        world.hero.pos, world.progress.coins = (fixture.x, fixture.y + 12), 34
        player.frame(2)
        player.key("e")

    return step


def enter(room):
    return lambda player: (player.demo.world.goto(room), player.wait(1))


def fall(player):
    player.demo.progress.health = 0
    player.wait(1.5)


VILLAGE = ["New game", "Skip"]
STALL = [*VILLAGE, use("Stall"), "Skip", wait(2), "Show me your wares"]
BARNABY = ["Skip", wait(1)]

FURTHER = {
    "shop": {
        **{tab: [tab] for tab in ("Arms", "Armour", "Goods", "Sell")},
        "tooltip": [rest_on("helmet")],
        "purchase": ["potion", "trade", "confirm"],
    },
    "game": {
        "settings": ["Settings"],
        "Korean": ["Settings", key("right"), key("escape", "up", "up", "return"), wait(2)],
        "Korean shop": ["Settings", key("right"), key("escape"), *STALL],
        "controls": ["Settings", "Controls"],
        "load": ["Load game"],
        "dialogue": ["New game", wait(2)],
        "village": VILLAGE,
        "shop": [*STALL, "gold_sword"],
        "arcade": [*VILLAGE, use("Arcade"), wait(3)],
        "bag": [*VILLAGE, "bag", ("bag", 0)],
        "pause": [*VILLAGE, "pause", "Title screen"],
        "save": [*VILLAGE, "pause", "Save game", "slot 1", "Save game"],
        "ruins": [*VILLAGE, enter("ruins")],
        "shrine": [*VILLAGE, enter("shrine")],
        "fallen": [*VILLAGE, fall, "Try again"],
        "ending": [*VILLAGE, lambda player: player.demo.menus.to_ending()],
    },
    "inventory": {
        "tooltip": [rest_on(("bag", 0))],
        "item menu": [("bag", 1)],
        "drag": [lambda player: player.drag(("bag", 0), ("worn", 0))],
        "150 openings": [key("escape"), "Open the bag"] * 150,
        "hotbar": [key("escape"), key("1"), "Open the bag"],
    },
    "dialogue": {
        "choices": [*BARNABY, "Tell me about the star", wait(3)],
        "history": ["History"],
        "toast": [*BARNABY, "I could use a light", wait(1)],
        "riddle": [*BARNABY, "Goodbye", "Talk to Orin", *BARNABY],
    },
    "hud": {"fight": ["Strike", "Bomb", *["Strike"] * 6, "Heal"]},
    "controls": {
        "rebinding": ["attack key 1", key("e")],
        "title": ["Back", "Quit"],
        "game": ["Back", "New game", "Pause", "Save game", "slot 1"],
    },
    "gallery": {
        **{page: [page, scroll_down] for page in PAGES},
        "180 openings": [*PAGES] * 20,
        "dropdown": ["Theme"],
        "another theme": ["Theme", "fantasy"],
        "another language": ["Language", "한국어"],
        "another scale": ["scale", "125%"],
        "colour mixer": ["Values", "Cloak"],
        "comfort": ["Motion", last_dropdown, "125%"],
        "modal": ["Windows", "Drop", "Yes"],
        "tooltip": ["Windows", rest_on("Map"), rest_on("Sword")],
        "context menu": ["Windows", right_click("Apple")],
        "inspector": ["Data", "Inspector"],
    },
    "arcade": {"playing": [wait(4)], "reopening": ["all", *GAMES, "all", "all"]},
    "blocks": {"another level": ["Overtime"]},
    "brawler": {"playing": [key("z", "x", "c"), wait(3)]},
    "classic": {"popup": ["Show a popup"]},
    "fan": {"running": ["power button", "swing button", wait(2)], "flow": ["Game flow", "Start"]},
    "rooms": {"another room": ["Desert", wait(1), "Snowfield", wait(1)], "dropdown": ["Easing"]},
    "settings": {
        "Audio": ["Audio"],
        "Profile": ["Profile"],
        "dropdown": ["Resolution"],
        "keyboard": ["Profile", lambda player: player.enter("Name", "Ada", "gamepad")],
    },
    "shooter": {"playing": [key("z"), wait(4)]},
    "launcher": {
        "every card": [scroll_down],
        "dropdown": ["theme"],
        **{name: [name] for name in DEMOS},
        "coming back": ["shop", "demos"],
        "another theme": ["theme", "Fantasy"],
        "touch mode": ["Touch"],
    },
}


def routes(name):
    return {"first screen": [], **FURTHER.get(name, {})}
