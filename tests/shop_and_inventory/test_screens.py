"""The shop, the inventory and the hotbar, played through events."""

import random

import pygame
import pytest

import zui
import zui_widgets as kit
from zui.testing import DEVICES, events
from zui_widgets import WORDS, Inventory, Item, Stack, Store

LARGE, PHONE, LOW = (1280, 720), (380, 720), (480, 320)


def agree(driver, device="mouse"):
    if driver.ui.root.usable:
        driver.activate("trade", device)
    driver.activate("confirm", device)


def raise_quantity(driver, device, seconds=0):
    stepper = driver.reach("quantity", device)
    arrow = stepper.rect.right - 12, stepper.rect.centery
    if device == "mouse":
        driver.press(arrow)
        driver.wait(seconds)
        driver.release(arrow)
    elif device == "touch":
        driver.tap(arrow, seconds)
    else:
        (driver.key if device == "keyboard" else driver.pad)(
            "right" if device == "keyboard" else "dpright", seconds=seconds
        )


@pytest.mark.parametrize("size", [LARGE, LOW])
@pytest.mark.parametrize("device", DEVICES)
def test_each_device_buys_several_and_sells_one(game, play, device, size):
    driver = play(game.shop, size)
    driver.activate("apple", device)
    raise_quantity(driver, device)
    raise_quantity(driver, device)
    agree(driver, device)
    assert (game.purse["coin"], game.bag.count("apple"), game.store["apple"]) == (91, 9, 27)
    if isinstance(driver.find("category"), zui.Dropdown):
        driver.activate("category", device)
    driver.activate("Sell", device)
    driver.activate("sword", device)
    agree(driver, device)
    assert (game.purse["coin"], game.bag.count("sword"), game.store["sword"]) == (121, 0, 3)
    assert [(trade.item.id, trade.amount, trade.selling) for trade in game.trades] == [
        ("apple", 3, False),
        ("sword", 1, True),
    ]
    assert driver.ui.focused is not None
    driver.check_cache()


@pytest.mark.parametrize("device", DEVICES)
def test_holding_repeats_the_quantity_and_stops_at_what_the_purse_allows(game, play, device):
    game.purse["coin"] = 20
    driver = play(game.shop)
    driver.activate("apple", device)
    raise_quantity(driver, device, seconds=2)
    assert driver.find("quantity").value == 6


@pytest.mark.parametrize("size", [LARGE, PHONE])
@pytest.mark.parametrize(("id", "reason"), [("dagger", "Sold out"), ("crown", "You need 1")])
def test_what_cannot_be_bought_says_why(game, play, size, id, reason):
    driver = play(game.shop, size)
    driver.click(id)
    assert str(driver.find("refusal").caption).startswith(reason)
    driver.click("Buy")
    assert not driver.find("Buy").usable
    assert game.trades == []


def test_the_details_compare_with_what_is_worn(game, play):
    assert {"▲ 5", "▼ 3", "Compared with Dagger"} <= set(play(game.shop).texts())


def test_tabs_filter_and_the_shoulders_keep_focus_on_the_shelf(game, play):
    driver = play(game.shop)
    driver.pad("rightshoulder", "rightshoulder")
    assert driver.ui.focused.key == "crown"
    assert "Apple" not in driver.texts()


def test_back_steps_out_one_level_at_a_time_and_buys_nothing(game, play):
    driver = play(game.shop)
    driver.pad("a", "a", "b", "a", "b")
    assert (driver.ui.focused.key, game.closed, game.trades) == ("sword", False, [])
    driver.pad("b")
    assert game.closed


def test_the_terms_are_checked_again_on_confirming(game, play):
    driver = play(game.shop)
    driver.click("trade")
    point = driver.point("confirm")
    driver.send(events.mouse(point, True), events.mouse(point, False))
    game.purse["coin"] = 59
    driver.frame(3)
    assert (game.trades, game.purse["coin"]) == ([], 59)


@pytest.mark.parametrize(("tab", "coins"), [("All", 40), ("Sell", 130)])
def test_fast_clicks_trade_only_what_was_chosen_and_can_be_paid(game, play, tab, coins):
    game.options = {"confirm": False}
    driver = play(game.shop)
    driver.click(tab)
    driver.click("sword")
    point = driver.point("trade")
    driver.send([events.mouse(point, down) for down in (True, False) * 3])
    driver.frame(5)
    assert (len(game.trades), game.purse["coin"]) == (1, coins)


def test_a_shop_without_a_bag_leaves_delivery_to_the_game(items, play):
    store, purse, trades = Store(items), {"coin": 60}, []
    driver = play(lambda ui: trades.append(kit.shop_screen(ui, "Shop", store, purse).trade))
    agree(driver)
    assert [trade.item.id for trade in trades if trade] == ["sword"]
    assert (purse, "Sell" in driver.texts()) == ({"coin": 0}, False)


def test_huge_shops_and_bags_build_only_what_shows(play):
    items = kit.catalog(Item(f"i{n}", f"Item {n}", 1, icon="key") for n in range(10_000))
    store, bag = Store(items), Inventory(items, 2000, ["i0"])
    driver = play(lambda ui: kit.shop_screen(ui, "Shop", store, {"coin": 1}))
    driver.key("end")
    assert driver.ui.focused.key == "i9995"
    assert len(list(driver.ui.root.walk())) < 100
    driver = play(lambda ui: kit.inventory_screen(ui, "Bag", bag))
    driver.key("x", "end", "return")
    assert bag[1998] == Stack("i0")
    assert len(list(driver.ui.root.walk())) < 100


@pytest.mark.parametrize("device", DEVICES)
def test_each_device_swaps_merges_equips_and_is_refused(game, play, device):
    driver = play(game.inventory)
    driver.carry(("bag", 0), ("chest", 0), device)
    assert (game.bag[0], game.chest[0]) == (Stack("apple", 3), Stack("apple", 10))
    driver.carry(("bag", 1), ("worn", 1), device)
    assert game.worn[1] is None
    driver.carry(("bag", 1), ("worn", 0), device)
    assert (game.bag[1], game.worn[0]) == (Stack("dagger"), Stack("sword"))
    driver.check_cache()


@pytest.mark.parametrize("size", [LARGE, PHONE, LOW])
@pytest.mark.parametrize("device", DEVICES)
def test_each_device_works_the_menu_of_a_stack(game, play, device, size):
    driver = play(game.inventory, size)
    for target in (
        ("bag", 0),
        "Split",
        ("bag", 1),
        "Equip",
        ("bag", 3),
        "Store",
        ("bag", 2),
        "Move",
        ("bag", 5),
        ("bag", 0),
        "Eat",
    ):
        driver.activate(target, device)
    assert list(game.bag)[:6] == [
        Stack("apple", 3),
        Stack("dagger"),
        None,
        None,
        None,
        Stack("key"),
    ]
    assert (game.worn[0], game.chest.count("apple")) == (Stack("sword"), 10)
    assert [(place.inventory, place.slot) for place in game.used] == [(game.bag, 0)]
    driver.check_cache()


def test_quick_transfer_by_right_click_shift_click_and_pad(game, play):
    driver = play(game.inventory)
    driver.click(("bag", 1), 3)
    pygame.key.set_mods(pygame.KMOD_LSHIFT)
    driver.click(("chest", 1))
    pygame.key.set_mods(0)
    driver.reach(("bag", 2), "gamepad")
    driver.pad("y")
    assert game.bag.totals() == {"apple": 6, "crown": 1}
    driver.click("Take all")
    driver.click("Sort")
    assert [stack and stack.item for stack in game.bag][:6] == [
        "crown",
        "sword",
        "apple",
        "apple",
        "key",
        None,
    ]


def test_tooltips_show_on_hover_focus_and_a_long_press(game, play):
    driver = play(game.inventory)
    driver.hover(("bag", 1))
    driver.wait(0.5)
    assert "Compared with Dagger" in driver.texts()
    driver.hover(("bag", 7))
    assert "Sword" not in driver.texts()
    driver.key("right", "left")
    driver.wait(0.5)
    assert "Crisp." in driver.texts()
    driver.send(events.finger(pygame.FINGERDOWN, driver.point(("bag", 2))))
    driver.wait(0.7)
    assert "Key" in driver.texts()
    assert game.bag[2] == Stack("key")


@pytest.mark.parametrize(
    "use",
    [
        lambda driver: driver.key("1"),
        lambda driver: driver.click(("hotbar", 0)),
        lambda driver: driver.tap(("hotbar", 0)),
        lambda driver: (
            driver.pad("rightshoulder", "leftshoulder"),
            driver.stick("righttrigger", 1),
        ),
    ],
)
def test_the_hotbar_uses_once_for_each_cooldown_and_shows_the_sweep(game, play, use):
    driver = play(game.hotbar)
    slot = driver.find(("hotbar", 0)).rect
    use(driver)
    use(driver)
    assert game.belt.count("apple") == 1
    driver.wait(0.8)
    passed, to_come = (
        driver.screen.get_at((slot.centerx + x, slot.centery - 12)).r for x in (12, -12)
    )
    assert passed == 255 > 2 * to_come
    driver.wait(1.2)
    use(driver)
    assert (game.belt.count("apple"), len(game.used)) == (0, 2)


def test_a_belt_that_shows_twice_runs_once(game, play):
    driver = play(lambda ui: (game.hotbar(ui), game.inventory(ui)))
    driver.key("1")
    driver.wait(1)
    assert len(game.used) == 1
    assert game.belt.cooldowns["apple"] == pytest.approx(1, abs=0.1)


def test_grids_in_windows_of_the_games_own_exchange_stacks(game, play):
    def build(ui):
        for name, x in (("bag", 20), ("chest", 600)):
            with ui.window(name, pos=(x, 20)):
                kit.slot_grid(ui, getattr(game, name), name=name)

    play(build).drag(("bag", 2), ("chest", 3))
    assert (game.bag[2], game.chest[3]) == (None, Stack("key"))


def test_a_stack_that_the_game_took_away_meanwhile_is_not_dropped(game, play):
    driver = play(game.inventory)
    driver.key("x")
    game.bag[0] = Stack("crown")
    driver.key("down", "return")
    assert (game.bag[0], game.bag[6]) == (Stack("crown"), None)


@pytest.mark.parametrize("name", ["shop", "inventory"])
def test_a_screen_keeps_to_the_safe_area_and_survives_any_size(game, play, name):
    driver = play(getattr(game, name), PHONE)
    driver.ui.safe_area = 0, 40, 0, 20
    driver.frame()
    assert pygame.Rect(0, 40, 380, 660).contains(driver.ui.root.children[0].rect)
    driver.key("return")
    for size in ((100, 100), (900, 120), LARGE, LOW):
        driver.resize(size)
        driver.check_cache()
    assert driver.ui.focused.usable


def test_a_theme_restyles_the_slots(game, play):
    driver = play(game.inventory)
    driver.ui.theme = driver.ui.theme.extend({"custom": {"slot": {"fill": "#102030"}}})
    driver.frame()
    assert driver.screen.get_at(driver.find(("bag", 7)).rect.center) == pygame.Color("#102030")


def shown(driver):
    pen = driver.ui.root.styled("label").pen
    return [pen.layout(node.caption).text for node in driver.ui.root.walk() if node.shown]


def test_names_stay_plain_text_and_unknown_items_show(play):
    name = "[b]{item}[/b] [sprite=coin]"
    items = kit.catalog([Item("sword", name, 1, name, slot="hand", stats={name: 1}, about=name)])
    bag, worn, store = Inventory(items, 2), Inventory(items, ["hand"], ["sword"]), Store(items)
    driver = play(lambda ui: kit.shop_screen(ui, name, store, {"coin": 5}, bag, worn=worn))
    driver.click("trade")
    assert {name, f"Compared with {name}", f"Buy 1 × {name}?"} <= set(shown(driver))
    bag[0] = Stack("[i]mod[/i]", 3)
    driver = play(lambda ui: kit.inventory_screen(ui, "Bag", bag))
    driver.click(("bag", 0))
    assert "[i]mod[/i]" in shown(driver)


def test_the_kits_words_and_the_items_names_are_translated(game, play):
    korean = {"Buy {amount} × {item}?": "{item} {amount}개 구매?", "Sword": "검", "Cancel": "취소"}
    driver = play(game.shop)
    driver.ui.translate = lambda text: korean.get(text, text)
    driver.click("trade")
    assert {"검 1개 구매?", "검", "취소"} <= set(shown(driver))


def monkey(driver, dice):
    """Do one thing that a restless player might, with any device."""
    controls = [node for node in driver.ui.root.walk() if node.shown and node.sense.target]
    eager = [node for node in controls if node.usable and node.key in ("trade", "confirm")]
    filled = [node for node in controls if node.payload]
    one, two = (
        dice.choice(some or [driver.ui.root]).rect.center
        for some in (dice.choice([controls, eager or filled or controls]), controls)
    )
    dice.choice(
        [
            *[lambda: driver.click(one)] * 3,
            lambda: driver.click(one, 3),
            lambda: driver.drag(one, two),
            lambda: driver.press(one),
            lambda: driver.release(two),
            lambda: driver.tap(one),
            lambda: driver.swipe(one, to=two),
            lambda: driver.key(
                dice.choice(["x", "return", "escape", "down", "right", "tab", "up"])
            ),
            lambda: driver.pad(dice.choice(["a", "a", "b", "x", "y", "dpleft", "rightshoulder"])),
            lambda: driver.play(pygame.Event(pygame.WINDOWFOCUSLOST)),
        ]
    )()


@pytest.mark.parametrize("seed", range(9))
def test_no_play_creates_or_destroys_an_item_or_a_coin(game, play, items, seed):
    dice, before, asked = random.Random(seed), game.everything(), set()
    driver = play(game.inventory, (LARGE, PHONE, LOW)[seed % 3])
    driver.ui.translate = lambda text: asked.add(text) or text
    arrangements = set()
    for _ in range(150):
        if game.closed or dice.random() < 0.05:  # the window goes, perhaps in mid-drag
            game.closed, driver.build = False, dice.choice([game.shop, game.inventory])
            driver.frame()
        monkey(driver, dice)
        assert game.everything() == before
        assert min(*game.purse.values(), *game.store.till.values()) >= 0
        arrangements.add(repr(list(game.bag)))
    assert len(arrangements) > 3
    driver.check_cache()
    games = {"Shop", "Things", "Hand", "Head", "Eat", "Crisp.", "Attack", "Speed"}
    games |= {word for item in items.values() for word in (item.name, item.category)}
    phrases = {text for text in asked if any(map(str.isalpha, text)) and "[sprite" not in text}
    assert phrases - games <= set(WORDS)


def cards(driver):
    return [node.key for node in driver.ui.root.walk() if node.role == "offer"]


@pytest.mark.parametrize("size", [LARGE, PHONE, LOW, (240, 500)])
def test_the_shoulders_go_round_every_shelf_of_the_store_and_the_bag(play, game, size):
    driver = play(game.shop, size)
    if size[0] == 240:
        assert isinstance(driver.find("category"), zui.Dropdown)
    shelves = [
        ["sword", "dagger"],
        ["crown"],
        ["apple"],
        ["apple", "sword", "key"],
        ["sword"],
        ["apple"],
    ]
    for shelf in shelves:
        driver.pad("rightshoulder")
        assert cards(driver) == shelf
        assert driver.ui.focused.key == shelf[0]
    driver.pad("rightshoulder", "rightshoulder")
    assert cards(driver) == shelves[0]
    driver.pad("leftshoulder", "leftshoulder")
    assert cards(driver) == shelves[-1]


@pytest.mark.parametrize("device", DEVICES)
def test_selling_the_last_of_a_category_leaves_its_shelf_empty(play, game, device):
    driver = play(game.shop)
    driver.activate("Sell", device)
    driver.activate(driver.find("bag category").buttons[1], device)
    driver.activate("sword", device)
    agree(driver, device)
    assert (game.purse["coin"], cards(driver)) == (130, [])
    driver.activate(driver.find("bag category").buttons[0], device)
    assert cards(driver) == ["apple", "key"]


def test_a_purse_of_text_is_refused(play, game):
    game.purse["coin"] = "100"
    with pytest.raises(TypeError, match="takes a purse such as"):
        play(game.shop)


@pytest.mark.parametrize("size", [LARGE, PHONE, LOW])
def test_take_all_is_offered_on_every_screen(game, play, size):
    play(game.inventory, size).tap("Take all")
    assert game.chest.totals() == {}


def test_a_lone_button_takes_the_whole_width_of_an_items_menu(game, play):
    driver = play(lambda ui: kit.inventory_screen(ui, "Bag", game.bag))
    driver.click(("bag", list(game.bag).index(Stack("key"))))
    move = driver.find("Move")
    assert move.width == move.parent.width > 200


def eat(driver, slot):
    driver.click(slot, 3)


def test_a_cooldown_holds_with_no_hotbar_and_runs_on_while_the_bag_is_closed(game, play):
    driver = play(game.bag_only)
    for _ in range(3):
        eat(driver, ("bag", 0))
    assert len(game.used) == 1
    driver.click(("bag", 0))
    assert not driver.find("Eat").usable
    driver.build = None
    driver.wait(2)
    driver.build = game.bag_only
    driver.frame()
    eat(driver, ("bag", 0))
    assert len(game.used) == 2


@pytest.mark.parametrize("order", [("hotbar", "bag_only"), ("bag_only", "hotbar")])
def test_a_cooldown_holds_between_a_hotbar_and_a_screen_that_was_not_given_it(game, play, order):
    driver = play(None)
    for name in order:
        driver.build, slot = getattr(game, name), ("hotbar" if name == "hotbar" else "bag", 0)
        driver.frame(2)
        eat(driver, slot)
    assert len(game.used) == 1
    driver.wait(2)
    eat(driver, slot)
    assert len(game.used) == 2


def test_a_paused_hotbar_keeps_its_cooldowns_under_an_open_bag(game, play):
    game.belt.cooldowns["apple"] = 1
    play(lambda ui: (game.bag_only(ui), kit.hotbar(ui, game.belt, paused=True))).wait(2)
    assert game.belt.cooldowns == {"apple": 1}


@pytest.mark.parametrize("size", [LARGE, PHONE])
def test_a_buyer_is_told_what_is_second_hand(game, play, size):
    driver = play(game.shop, size)
    card = driver.find("sword").rect
    new = pygame.image.tobytes(driver.screen.subsurface(card), "RGB")
    game.store.second_hand.append(Stack("sword", 1, {"wear": 95}))
    driver.frame()
    assert pygame.image.tobytes(driver.screen.subsurface(card), "RGB") != new
    driver.click("sword")
    assert "Second-hand" in driver.texts()
    if size == LARGE:
        driver.click("trade")
        assert "1 second-hand" in driver.texts()


@pytest.mark.parametrize("size", [LARGE, PHONE])
def test_verbatim_words_are_never_translated(play, size):
    words = {name: zui.verbatim(f"Mine {name}") for name in ("about", "slot", "use")}
    name, stats = zui.verbatim("Mine"), {zui.verbatim("Mine stat"): 1, "Attack": 2}
    items = kit.catalog(
        [
            Item("sword", name, 1, zui.verbatim("Mine kind"), stats=stats, **words),
            Item("apple", "Apple", 2, "Food"),
        ]
    )
    bag, worn = Inventory(items, 4, items.keys()), Inventory(items, [words["slot"]] * 2, ["sword"])
    store, asked = Store(items), []
    driver = play(None, size)
    driver.ui.translate = lambda text: asked.append(text) or text
    driver.build = lambda ui: kit.inventory_screen(ui, name, bag, worn=worn)
    driver.frame()
    for target in ("Sort", ("bag", 1), "Mine use"):
        driver.click(target)
    driver.build = lambda ui: kit.shop_screen(ui, name, store, {"coin": 9}, bag, worn=worn)
    driver.frame()
    driver.pad(*["rightshoulder"] * 5)
    driver.click("sword")
    assert "Mine about" in driver.texts()
    assert "Attack" in asked
    assert [text for text in asked if "Mine" in str(text)] == []


def test_a_store_may_be_made_afresh_in_each_frame(items, play):
    purse, bag = {"coin": 60}, Inventory(items, 1)
    driver = play(lambda ui: kit.shop_screen(ui, "Shop", Store(items), purse, bag))
    driver.click("dagger")
    agree(driver)
    assert (purse, list(bag)) == ({"coin": 45}, [Stack("dagger")])


def test_a_title_whose_numbers_tick_ends_no_drag(game, play):
    weight = [3]
    driver = play(lambda ui: kit.inventory_screen(ui, f"Bag {weight[0]}/20", game.bag))
    driver.press(("bag", 0))
    driver.hover(("bag", 5))
    weight[0] = 4
    driver.frame()
    driver.release(("bag", 5))
    assert (game.bag[0], game.bag[5].item) == (None, "apple")
