"""The mouse cursor over widgets, and the sounds that they make."""

from types import SimpleNamespace

import pygame
import pytest
from pygame import Cursor, Surface

import zui
from zui.testing import Driver, events

ARROW, HAND = Cursor(pygame.SYSTEM_CURSOR_ARROW), Cursor(pygame.SYSTEM_CURSOR_HAND)
IBEAM, CROSS = Cursor(pygame.SYSTEM_CURSOR_IBEAM), Cursor(pygame.SYSTEM_CURSOR_CROSSHAIR)
RESIZE, AWAY = Cursor(pygame.SYSTEM_CURSOR_SIZENWSE), (700, 500)


@pytest.fixture
def mouse(monkeypatch):
    """The dummy video driver has no cursors."""
    state = SimpleNamespace(cursor=ARROW)
    monkeypatch.setattr(pygame.mouse, "get_cursor", lambda: state.cursor)
    monkeypatch.setattr(
        pygame.mouse, "set_cursor", lambda cursor: vars(state).update(cursor=cursor)
    )
    return state


def form(ui):
    with ui.window("Form", pos=(0, 0), size=(300, 300), resizable=True):
        ui.text_input("", "", key="field")
        ui.text_input("", "", key="off", enabled=False)
        ui.label(zui.markup("[link=a]Help[/link]"))
        ui.button("Plain")
        ui.label("Aim", cursor="crosshair")


def over(driver, mouse, *targets):
    return [(driver.hover(target), mouse.cursor)[1] for target in targets]


def test_fields_links_and_grips_have_their_cursors(mouse):
    driver = Driver(form)
    link = next(node for node in driver.ui.root.walk() if node.role == "link")
    targets = "field", "off", link, "Plain", "Aim", (292, 292), AWAY
    assert over(driver, mouse, *targets) == [IBEAM, ARROW, HAND, ARROW, CROSS, RESIZE, ARROW]


def test_the_games_own_cursor_stays_unless_a_widget_names_one(mouse):
    driver = Driver(form)
    driver.hover("field")
    own = mouse.cursor = Cursor((0, 0), Surface((8, 8)))
    assert over(driver, mouse, "Plain", "field", "Aim", AWAY) == [own, own, CROSS, own]


def test_a_drag_keeps_its_cursor_and_a_removed_widget_does_not(mouse):
    driver = Driver(form)
    at = driver.find("field").rect.center
    driver.play(events.motion(at), events.mouse(at, True), events.motion(AWAY))
    assert mouse.cursor == IBEAM
    driver.play(events.mouse(AWAY, False))
    assert over(driver, mouse, AWAY, "field") == [ARROW, IBEAM]
    driver.build = lambda ui: None
    driver.frame()
    assert mouse.cursor == ARROW


def test_two_uis_share_the_cursor(mouse):
    first, second = Driver(form), Driver(form)
    first.hover("field")
    second.hover("Aim")
    first.hover(AWAY)
    assert mouse.cursor == CROSS
    second.hover(AWAY)
    assert mouse.cursor == ARROW


def test_themes_and_widgets_name_pictures_and_sprites(mouse):
    glove = {"image": Surface((10, 12)), "hotspot": [4, 2], "image_scale": 2}
    cursors = {"grab": glove, "arrow": Surface((5, 5))}
    driver = Driver(theme={"cursors": cursors, "button": {"cursor": "Grab"}})
    driver.ui.sprites["wand"] = Surface((7, 9))
    driver.build = lambda ui: (ui.button("Take"), ui.button("Cast", cursor="wand"))
    driver.frame()
    seen = [(each.data[0], each.data[1].size) for each in over(driver, mouse, "Take", "Cast", AWAY)]
    assert seen == [((8, 4), (20, 24)), ((0, 0), (7, 9)), ((0, 0), (5, 5))]


def test_a_driver_without_cursors_is_harmless():
    driver = Driver(form)
    driver.hover("field")
    assert driver.ui.hovered is driver.find("field")


@pytest.mark.parametrize("option", ["cursor", "sound"])
def test_a_wrong_kind_of_value_is_refused(option):
    with pytest.raises(ValueError, match=f"{option}=2.5"):
        zui.Button("Go", **{option: 2.5})


SOUNDS = {"confirm": {"length": 0.3}, "coin": {"length": 0.4}, "refuse": {"length": 0.5}}


def heard(build, target="it"):
    """Return the length of each sound that a click plays."""
    driver = Driver(build, theme={"sounds": SOUNDS})
    pygame.mixer.stop()
    driver.click(target)
    sounds = (pygame.Channel(index).get_sound() for index in range(8))
    return [round(sound.get_length(), 1) for sound in sounds if sound]


@pytest.mark.parametrize(
    ("options", "lengths"),
    [({}, [0.3]), ({"sound": "coin"}, [0.4]), ({"sound": "none"}, []), ({"enabled": False}, [0.5])],
)
def test_what_a_button_plays(options, lengths):
    assert heard(lambda ui: ui.button("Buy", key="it", **options)) == lengths


def test_any_widget_takes_a_sound():
    rate, size, channels = pygame.mixer.get_init()
    own = pygame.mixer.Sound(buffer=bytes(rate * abs(size) // 8 * channels))
    assert heard(lambda ui: ui.checkbox("On", True, key="it", sound=own)) == [1]
    assert heard(lambda ui: ui.slider("", 0.1, key="it", sound="coin")) == [0.4]
    assert heard(lambda ui: ui.radio("", "a", ["a", "b"], sound="coin"), "b") == [0.4]
