"""The HUD: meters, toasts, and what follows actors."""

import gc
import weakref

import pygame
import pytest

import zui
import zui_widgets as kit
from zui.scene import Actor, Room, Stage
from zui.testing import Driver


def drawn(driver):
    """Return the rectangle round all that the UI draws."""
    background = driver.ui.stylesheet.color("background")
    mask = pygame.mask.from_threshold(driver.screen, background, (1, 1, 1, 255))
    mask.invert()
    rects = mask.get_bounding_rects()
    return rects[0].unionall(rects) if rects else None


def count(driver, color):
    return pygame.mask.from_threshold(driver.screen, color, (3, 3, 3, 255)).count()


def test_a_hit_leaves_a_trail_that_drains_and_healing_leaves_none():
    health = [100]
    driver = Driver(lambda ui: kit.health_bar(ui, health[0], 100, key="bar"))
    bar = driver.find("bar")
    health[0] = 40
    driver.wait(0.2)
    assert (bar.value, bar.trail, bar.caption) == (0.4, 1, "40 / 100")
    driver.wait(0.45)
    assert 0.4 < bar.trail < 1
    driver.wait(0.4)
    assert bar.trail == pytest.approx(0.4) and not driver.ui.needs_redraw
    health[0] = 250
    driver.frame()
    assert bar.value == bar.trail == 1


@pytest.mark.parametrize("theme", ["dark", "pixel"])
def test_hearts_fill_by_halves(theme):
    reds = [
        count(Driver(lambda ui, n=n: kit.hearts(ui, n, 4), theme=theme), "#f0384e")
        for n in (-1, 2, 3, 4, 9)
    ]
    none, one, and_a_half, two, too_many = reds
    assert none == 0 < one and two == 2 * one == too_many
    assert and_a_half == pytest.approx(1.5 * one, rel=0.1)


def test_a_gauge_fills_clockwise_from_the_top():
    driver = Driver(lambda ui: kit.gauge(ui, 0.3, style="success", pos=(0, 0), size=100))
    lit = [
        driver.screen.get_at(at) == pygame.Color("#5fd76f")
        for at in ((78, 22), (89, 50), (50, 89), (22, 22))
    ]
    assert lit == [True, True, False, False]


def test_a_counter_rolls_and_lands_exactly():
    gold = [5]
    driver = Driver(lambda ui: kit.counter(ui, gold[0]))
    assert driver.texts() == ["5"]
    gold[0] = 12345
    driver.wait(0.2)
    assert 5 < int(driver.texts()[0].replace(",", "")) < 12345
    driver.wait(0.6)
    assert driver.texts() == ["12,345"]


def test_a_hud_keeps_to_the_safe_area_and_lets_clicks_through():
    def build(ui):
        with kit.hud(ui, "bottomright"):
            kit.health_bar(ui, 0.5, key="bar")

    driver = Driver(build)
    assert driver.find("bar").rect.bottomright == (782, 582)
    driver.ui.safe_area = 0, 0, 44, 30
    driver.click("bar")
    assert driver.find("bar").rect.bottomright == (756, 570)
    assert pygame.MOUSEBUTTONDOWN in [event.type for event in driver.leftovers]


def test_toasts_queue_count_repeats_and_go():
    driver = Driver()
    for text in "abcda":
        kit.toast(driver.ui, text, seconds=1)
    driver.click("b")
    assert driver.texts() == ["a", "×2", "b", "c"] and len(driver.leftovers) == 3
    driver.wait(1.1)
    assert driver.texts() == ["d"]
    driver.wait(1.1)
    assert not driver.ui.root.children


def test_a_toast_keeps_clear_of_the_hud_and_on_the_screen():
    def build(ui):
        with kit.hud(ui):
            kit.health_bar(ui, 1, key="bar")

    driver, text = Driver(build, size=(380, 720)), "a long message " * 8
    driver.frame()
    kit.toast(driver.ui, text)
    driver.frame()
    rect = driver.find(text).rect
    assert rect.top > driver.find("bar").rect.bottom and driver.ui.root.rect.contains(rect)


@pytest.fixture
def field():
    stage = Stage((200, 150), {"a": Room(size=(1000, 1000)), "b": Room()})
    actor = stage.room.add(Actor(100, 100, pygame.Surface((10, 10)), anchor=(0.5, 1)))
    overhead = kit.Overhead(stage)
    return Driver(lambda ui: ui.mount(overhead)), overhead, stage, actor


def test_a_plate_follows_its_actor_through_the_camera_and_goes_with_it(field):
    driver, overhead, stage, actor = field
    overhead.plate(actor, "Bob", 0.5)
    driver.frame()
    before = drawn(driver)
    assert before.centerx == 400 and 350 < before.bottom <= 360
    actor.x += 10
    stage.camera.rect.y += 5
    driver.frame()
    assert drawn(driver) == before.move(40, -20)
    driver.check_cache()
    actor.visible = False
    driver.frame()
    assert drawn(driver) is None
    actor.kill()
    stage.update(1 / 60)
    driver.frame(2)
    assert not driver.ui.needs_redraw


def test_nothing_shows_over_the_letterbox(field):
    driver, overhead, _, actor = field
    driver.resize((1200, 600))
    actor.x = 0
    overhead.plate(actor, "A long name indeed")
    driver.frame()
    assert drawn(driver).left == 200


def test_it_follows_actors_in_an_embedded_game(field):
    driver, overhead, stage, actor = field

    def build(ui):
        with ui.scene(stage, size=(400, 300), pos=(100, 50), key="game"):
            ui.mount(overhead)

    driver.build = build
    overhead.plate(actor, health=1)
    driver.frame(2)
    (bar,) = pygame.mask.from_threshold(
        driver.screen, "#5fd76f", (2, 2, 2, 255)
    ).get_bounding_rects()
    assert bar.centerx == 300 and 220 < bar.bottom <= 230
    driver.check_cache()


def test_a_number_rises_and_goes_and_a_bubble_stays_in_sight(field):
    driver, overhead, _, actor = field
    overhead.number(actor, 12, "critical")
    driver.frame()
    first = drawn(driver)
    driver.wait(0.4)
    assert drawn(driver).y < first.y - 20
    driver.ui.theme = "pixel"
    driver.frame()
    assert drawn(driver) is not None
    driver.wait(0.5)
    assert drawn(driver) is None
    actor.x = 1
    overhead.say(actor, "Hello there", 1)
    driver.frame()
    assert drawn(driver).width > 80
    driver.frame(1, 1.1)
    assert drawn(driver) is None


def test_a_plain_sprite_is_followed_and_not_kept_once_killed():
    sprite, view = (
        pygame.sprite.Sprite(group := pygame.sprite.Group()),
        pygame.Rect(50, 0, 800, 600),
    )
    sprite.rect = pygame.Rect(0, 0, 20, 20)
    driver = Driver()
    driver.ui.root.add(kit.Overhead(view)).plate(sprite, health=1)
    sprite.rect = pygame.Rect(340, 200, 20, 20)
    driver.frame()
    assert drawn(driver).centerx == 300
    group.empty()
    kept, sprite = weakref.ref(sprite), None
    driver.frame()
    gc.collect()
    assert kept() is None


def test_bad_input_is_named_at_the_call(field):
    _, overhead, _, actor = field
    with pytest.raises(zui.ThemeError, match="critical"):
        overhead.number(actor, 1, "critcal")
    with pytest.raises(TypeError, match="rect"):
        overhead.plate("Bob")
    with pytest.raises(ValueError, match="finite"):
        Driver(lambda ui: kit.health_bar(ui, float("nan")))


def test_a_toast_follows_a_hud_that_comes_and_goes():
    shown = []

    def build(ui):
        if shown:
            with kit.hud(ui, "midtop"):
                ui.label("Boss")

    driver = Driver(build)
    kit.toast(driver.ui, "Hello")
    driver.frame(2)
    alone = driver.find("Hello").rect.top
    shown.append(True)
    driver.frame(2)
    assert driver.find("Hello").rect.top > driver.find("Boss").rect.bottom
    shown.clear()
    driver.frame(2)
    assert driver.find("Hello").rect.top == alone


def test_a_meter_that_comes_or_goes_gives_no_other_a_trail_or_a_roll():
    boss = False

    def build(ui):
        if boss:
            kit.health_bar(ui, 10, 100)
            kit.counter(ui, 5000)
        kit.health_bar(ui, 80, 100)
        kit.counter(ui, 7)

    driver = Driver(build)
    for boss in (True, False):
        driver.frame()
        nodes = list(driver.ui.root.walk())
        bars = [(node.value, node.trail) for node in nodes if isinstance(node, kit.HealthBar)]
        numbers = [node.caption for node in nodes if isinstance(node, kit.Counter)]
        assert bars == [(0.1, 0.1)] * boss + [(0.8, 0.8)]
        assert numbers == ["5,000"] * boss + ["7"]
