"""A card, a hand of them, and the choice of one."""

from itertools import pairwise

import pygame
import pytest

import zui
import zui_widgets as kit
from zui.testing import DEVICES, Driver, Monkey, events

NAMES = ["Ace", "Two", "Three", "Four", "Five"]


class Table:
    """A hand above which stand a friend, who takes no card, and two foes."""

    def __init__(self, names=NAMES, aimed=True, keyed=True, size=(800, 600), mouse=True, **options):
        self.cards, self.played, self.unplayable = list(names), [], set()
        self.aimed, self.keyed, self.options = aimed, keyed, options
        self.driver = Driver(self.build, size=size)
        self.ui = self.driver.ui
        if mouse:  # until then the focused card is lifted
            self.driver.hover((5, 300))
        self.driver.wait(0.6)

    def build(self, ui):
        with ui.row(align="midtop", gap=40):
            for name in ("Friend", "Rat", "Bat"):
                ui.label(name, size=(120, 120), accepts=lambda _, name=name: name != "Friend")
                if ui.last.dropped is not None:
                    self.play(ui.last.dropped, name)
        with kit.card_hand(ui, align="midbottom", autofocus=True, **self.options) as self.hand:
            for name in self.cards.copy():
                more = {"key": name} if self.keyed else {}
                more |= {"payload": name} if self.aimed else {}
                if kit.card(ui, name, playable=name not in self.unplayable, **more):
                    self.play(name, None)
        ui.column(pos=(0, 0), size="grow")  # as a HUD lies over a game

    def play(self, name, target):
        self.cards.remove(name)
        self.played.append((name, target))

    def lifted(self):
        return self.hand.lifted and self.hand.lifted.caption

    def picture(self):
        return pygame.image.tobytes(self.driver.screen, "RGB")


def test_the_cards_fan_out_evenly_within_the_hand():
    table = Table()
    cards = [table.ui.find(name) for name in NAMES]
    assert [card.rotation for card in cards] == pytest.approx([10, 5, 0, -5, -10])
    steps = [b.rect.x - a.rect.x for a, b in pairwise(cards)]
    assert 0 < min(steps) >= max(steps) - 1 and max(steps) < cards[0].rect.w
    assert cards[0].rect.y == cards[4].rect.y > cards[2].rect.y
    assert all(table.hand.rect.inflate(4, 8).contains(card.drawn_rect) for card in cards)


@pytest.mark.parametrize("count", [0, 1, 2, 12, 40])
@pytest.mark.parametrize("width", [320, 1280])
def test_any_number_of_cards_fits_the_width(count, width):
    table = Table([f"Card {n}" for n in range(count)], size=(width, 600))
    for name in table.cards:
        drawn = table.ui.find(name).drawn_rect
        assert drawn.left >= -2 and drawn.right <= width + 2


@pytest.mark.parametrize("device", DEVICES)
def test_the_card_under_attention_stands_upright_and_the_layout_stays(device):
    table = Table()
    driver, card = table.driver, table.ui.find("Two")
    boxes = [table.ui.find(name).rect for name in NAMES]
    if device == "mouse":
        driver.hover(card)
    elif device == "touch":
        driver.send(events.finger(pygame.FINGERDOWN, driver.point(card)))
    else:
        driver.reach(card, device)
    driver.wait(0.45)
    assert table.lifted() == "Two"
    assert card.drawn_rect.size == pytest.approx((195, 273), abs=2)
    assert [table.ui.find(name).rect for name in NAMES] == boxes
    driver.check_cache()


@pytest.mark.parametrize("count", [5, 10])
@pytest.mark.parametrize("way", [1, -1])
def test_a_sweep_of_the_mouse_lifts_each_card_once(count, way):
    table = Table([f"Card {n}" for n in range(count)])
    table.ui.reduced_motion, seen = True, []
    for x in range(0, 800, 8)[::way]:
        table.driver.hover((x, 520))
        seen += [table.lifted()] if table.lifted() and [table.lifted()] != seen[-1:] else []
    assert seen == table.cards[::way]


@pytest.mark.parametrize("count", [5, 10, 16])
@pytest.mark.parametrize("width", [380, 800])
def test_a_lifted_card_pushes_no_other_out_of_the_hand(count, width):
    table = Table([f"Card {n}" for n in range(count)], size=(width, 600), mouse=False)
    table.ui.reduced_motion, box = True, table.hand.rect.inflate(4, 0)
    for name in table.cards:
        table.ui.focus(name)
        table.driver.frame(3)
        assert table.lifted() == name
        rects = [table.ui.find(each).drawn_rect for each in table.cards]
        assert all(box.left <= rect.left and rect.right <= box.right for rect in rects)


def test_a_lifted_card_never_slips_from_under_a_resting_pointer():
    table = Table(lift=1)
    table.ui.reduced_motion = True
    for name in NAMES[::2]:
        for corner in [(3, 3), (3, 207), (125, 207), (125, 3)]:
            table.driver.hover((1, 1))
            spot = table.ui.find(name).to_screen(corner)
            table.driver.send(events.motion(spot))
            first = table.ui.hovered
            for _ in range(4):
                table.driver.frame()
                assert table.hand.lifted is first is not None


@pytest.mark.parametrize("device", DEVICES)
def test_each_device_carries_a_card_to_a_target(device):
    table = Table()
    table.driver.carry("Three", "Friend", device)
    table.driver.wait(0.4)
    table.driver.carry("Three", "Bat", device)
    assert table.played == [("Three", "Bat")]


@pytest.mark.parametrize("device", DEVICES)
def test_each_device_picks_a_card_and_then_a_target(device):
    table = Table()
    for target in ("Two", "Four", "Bat")[device in ("keyboard", "gamepad") :]:
        table.driver.activate(target, device)
        table.driver.wait(0.3)
    assert table.played == [("Four", "Bat")]


def test_keys_go_to_the_first_willing_target_and_back_to_the_card():
    table = Table()
    table.driver.key("right", "return")
    assert (table.ui.focused.caption, table.lifted()) == ("Rat", "Two")
    table.driver.key("escape")
    assert table.ui.focused.caption == "Two" and table.ui.drag.payload is None
    table.driver.key("return", "return")
    assert table.played == [("Two", "Rat")] and table.hand.holds(table.ui.focused)


def test_a_second_click_puts_the_card_back():
    table = Table()
    table.driver.click("Two")
    assert table.ui.drag.payload == "Two"
    table.driver.click("Two")
    assert table.ui.drag.payload is None


def test_an_arrow_takes_the_ghosts_place_and_changes_colour_over_a_willing_target():
    table = Table()
    driver, between = table.driver, pygame.Rect(0, 130, 800, 190)

    def count(color):
        mask = pygame.mask.from_threshold(driver.screen.subsurface(between), color, (4, 4, 4))
        return mask.count()

    driver.press("Three")
    driver.hover((700, 220))
    assert count("#e6e1d6") > 500 and count("#ff6a4d") == 0
    assert driver.screen.get_at((740, 290)) == driver.screen.get_at((1, 290))
    driver.hover("Bat")
    driver.wait(0.2)
    assert count("#ff6a4d") > 500 and count("#e6e1d6") == 0
    driver.check_cache()
    driver.release((20, 200))
    assert count("#ff6a4d") == count("#e6e1d6") == 0 and not table.played


@pytest.mark.parametrize("aimed", [True, False])
@pytest.mark.parametrize("device", DEVICES)
def test_an_unplayable_card_can_only_be_read(device, aimed):
    table = Table(aimed=aimed)
    table.unplayable.add("Two")
    table.driver.activate("Two", device)
    assert table.ui.drag.payload is None and (device == "touch" or table.lifted() == "Two")
    if device in ("mouse", "touch"):
        table.driver.carry("Two", "Rat", device)
    else:
        table.driver.key("x")
    assert table.ui.drag.payload is None and not table.played


CHANGES = {
    "an earlier card goes": lambda cards: cards.remove("Ace"),
    "a card comes": lambda cards: cards.insert(0, "Six"),
    "they are sorted": list.sort,
    "it goes": lambda cards: cards.remove("Two"),
    "it is replaced": lambda cards: cards.__setitem__(1, "Six"),
}


@pytest.mark.parametrize("keyed", [True, False])
@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("device", ["mouse", "keyboard"])
def test_a_carried_card_is_the_one_that_lands_or_none_does(device, change, keyed):
    table = Table(keyed=keyed)
    driver = table.driver
    if device == "mouse":
        driver.press("Two")
        driver.hover("Rat")
    else:
        driver.key("right", "return")
    CHANGES[change](table.cards)
    expected = [("Two", "Rat")] if "Two" in table.cards else []
    driver.wait(0.4)
    driver.release("Rat") if device == "mouse" else driver.key("return")
    assert table.played == expected


@pytest.mark.parametrize("keyed", [True, False])
@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("seconds", [0, 0.6])
def test_a_press_never_plays_another_card(seconds, change, keyed):
    table = Table(aimed=False, keyed=keyed)
    spot = table.ui.find("Two").rect.center
    table.driver.press(spot)
    CHANGES[change](table.cards)
    table.driver.wait(seconds)
    table.driver.release(spot)
    assert table.played in ([], [("Two", None)])


def test_a_drag_ends_when_its_card_can_no_longer_be_played():
    table = Table()
    table.driver.press("Two")
    table.driver.hover("Rat")
    table.unplayable.add("Two")
    table.driver.frame()
    table.driver.release("Rat")
    assert not table.played


@pytest.mark.parametrize("reduced", [False, True])
@pytest.mark.parametrize("device", ["mouse", "keyboard"])
def test_a_double_press_plays_one_card(device, reduced):
    table = Table(aimed=False)
    table.ui.reduced_motion = reduced
    spot = table.ui.find("Three").rect.move(30, 0).center
    for _ in range(2):
        table.driver.click(spot) if device == "mouse" else table.driver.key("return")
    assert len(table.played) == 1
    table.driver.wait(0.4)
    table.driver.click(spot) if device == "mouse" else table.driver.key("return")
    assert len(table.played) == 2


def test_the_hand_eases_and_then_sleeps_and_paints_nothing():
    table = Table()
    driver, card = table.driver, table.ui.find("Ace")
    driver.hover(card)
    assert 1 < card.zoom < 1.3 and table.ui.needs_redraw
    driver.wait(0.6)
    driver.frame()
    assert not table.ui.needs_redraw and table.ui.draw(driver.screen) == []


def test_with_reduced_motion_each_change_is_whole_at_once():
    table = Table()
    table.ui.reduced_motion = True
    for step in (lambda: table.driver.hover("Ace"), table.cards.pop, table.cards.reverse):
        step()
        table.driver.frame(3)  # in which hover finds the card that has come under the pointer
        at_once = table.picture()
        table.driver.wait(0.5)
        assert table.picture() == at_once and not table.ui.needs_redraw


def test_a_retained_hand_holds_any_widget(driver, fired):
    hand = driver.ui.root.add(kit.CardHand(card_size=(90, 120), align="midbottom"))
    for name in NAMES:
        hand.add(zui.Button(name, callback=lambda button: fired.append(button.caption)))
    driver.frame(2)
    driver.click("Four")
    assert fired == ["Four"] and hand.lifted.caption == "Four"
    assert driver.find("Ace").rect.size == (90, 120)


def test_a_card_flips_through_its_edge_and_says_nothing_while_face_down(driver):
    card = driver.ui.root.add(kit.Card("Ace", text="Wins", face_down=True, pos=(100, 100)))
    driver.frame()
    assert "Ace" not in zui.describe(card) and "Wins" not in zui.describe(card)
    ground, card.face_down, covered = driver.screen.get_at((1, 1)), False, []
    for _ in range(3):
        driver.frame(1, 0.14)
        covered.append(driver.screen.get_at((130, 250)) != ground)
    assert covered == [False, True, True] and "Wins" in zui.describe(card)
    assert not driver.ui.needs_redraw


@pytest.mark.parametrize("option", [{"spread": float("nan")}, {"card_size": (0, 5)}, {"lift": 0}])
def test_a_bad_option_is_refused(option):
    with pytest.raises(ValueError, match=next(iter(option))):
        kit.CardHand(**option)


class Reward:
    def __init__(self, size=(800, 600), mouse=True, **options):
        self.options, self.answers = options, []
        self.driver = Driver(self.build, size=size)

    def build(self, ui):
        with kit.card_choice(ui, "Victory", note="Take one", **self.options) as screen:
            self.answers += [name for name in NAMES[:3] if kit.card(ui, name, key=name)]
        self.answers += ["skipped"] * screen.close_requested


@pytest.mark.parametrize("size", [(1280, 720), (380, 720), (480, 320)])
@pytest.mark.parametrize("device", DEVICES)
def test_each_device_takes_a_reward_or_skips_it(device, size):
    reward = Reward(size)
    driver = reward.driver
    driver.wait(1)
    for target in ("Three", "Skip"):
        assert driver.ui.root.rect.contains(driver.find(target).drawn_rect)
        driver.activate(target, device)
    assert reward.answers == ["Three", "skipped"]


@pytest.mark.parametrize("reduced", [False, True])
def test_a_press_left_over_from_the_fight_neither_takes_nor_skips_the_reward(reduced):
    reward = Reward()
    reward.driver.ui.reduced_motion = reduced
    reward.driver.key("return", "escape")
    reward.driver.click("Two")
    reward.driver.click("Skip")
    assert reward.answers == []


def test_a_choice_with_no_skip_ignores_back():
    reward = Reward(skip=None)
    reward.driver.wait(1)
    reward.driver.key("escape")
    assert reward.answers == [] and "Skip" not in reward.driver.texts()


@pytest.mark.parametrize("aimed", [True, False])
def test_a_hand_survives_the_monkey(aimed):
    Monkey(Table(aimed=aimed).driver, seed=2).play(300)


def test_each_player_lifts_a_card_of_their_own_hand():
    hands = {}

    def build(ui):
        ui.max_players = 2
        for player in range(2):
            with ui.panel(player=player, size="grow"):
                with kit.card_hand(ui, autofocus=True) as hands[player]:
                    for name in NAMES:
                        kit.card(ui, name, key=name)

    driver = Driver(build)
    for steps, player in enumerate([driver.join("gamepad"), driver.join("gamepad")], 1):
        with driver.playing(player):
            driver.pad(*["dpright"] * steps)
    assert [hand.lifted.caption for hand in hands.values()] == ["Two", "Three"]
