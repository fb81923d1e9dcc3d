"""Tooltips that can be entered, and links wherever they show."""

from collections import deque

import pygame
import pytest

import zui
from zui.testing import DEVICES, Driver, events

GLOSSARY = {
    "ore": zui.markup("Dug by a [link=mine]mine[/link]."),
    "mine": zui.markup("It needs [link=power]power[/link]."),
    "power": "From the sun.",
}


def glossary(ui):
    with ui.panel(link_tooltips=GLOSSARY, autofocus=True):
        ui.button("Build", tooltip=zui.markup("Costs [link=ore]ore[/link]."))
        ui.button("Other", tooltip="Plain")


def open_tips(driver):
    return sum(isinstance(node, zui.Tooltip) and node.open for node in driver.ui.root.walk())


@pytest.mark.parametrize("device", DEVICES)
def test_each_device_reads_nested_tooltips(device):
    driver = Driver(glossary)
    for depth, name in enumerate(("Build", "ore", "mine", "power"), 1):
        if device == "mouse":
            driver.hover(name)
        elif device == "touch":
            driver.long_press(name) if depth == 1 else driver.tap(name)
        elif device == "keyboard":
            driver.key("menu" if depth > 1 else "up")
        else:
            driver.pad("y" if depth > 1 else "dpup")
        driver.wait(1)
        assert open_tips(driver) == depth
    assert "From the sun." in driver.texts()
    driver.check_cache()
    if device in DEVICES[:2]:
        (driver.hover if device == "mouse" else driver.tap)((700, 500))
        driver.wait(0.5)
        assert open_tips(driver) == 0
    else:
        for name in ("mine", "ore", "Build"):
            driver.key("escape") if device == "keyboard" else driver.pad("b")
            assert driver.ui.focused.caption == name
        assert open_tips(driver) == 1


def test_the_mouse_can_cross_the_gap_and_click_inside(fired):
    def build(ui):
        ui.button("Sword")
        with ui.tooltip():
            fired.extend(["Equip"] * ui.button("Equip"))

    driver = Driver(build)
    driver.hover("Sword")
    driver.wait(0.5)
    x, y = driver.find("Sword").rect.midbottom
    driver.play(*(events.motion((x, y + step)) for step in range(8)))
    driver.wait(1)
    driver.click("Equip")
    assert fired == ["Equip"]


def test_a_plain_tooltip_is_not_in_the_way():
    driver = Driver(lambda ui: [ui.button(name, tooltip=f"About {name}") for name in "AB"])
    driver.hover("A")
    driver.wait(0.5)
    assert driver.find("About A").rect.collidepoint(driver.find("B").rect.center)
    driver.hover("B")
    assert [text for text in driver.texts() if "About" in text] == ["About B"]


@pytest.mark.parametrize(
    ("side", "pos", "edge", "at"),
    [
        ("right", (300, 300), "midleft", (404, 320)),
        ("left", (300, 300), "midright", (296, 320)),
        ("top", (300, 300), "midbottom", (350, 296)),
        ("left", (0, 300), "midleft", (104, 320)),
    ],
)
def test_a_tooltip_has_a_side_and_a_delay(side, pos, edge, at):
    def build(ui):
        ui.button("Sword", pos=pos, size=(100, 40))
        with ui.tooltip(side=side, delay=1, size=(80, 40), key="tip"):
            ui.label("Sharp")

    driver = Driver(build)
    driver.hover("Sword")
    driver.wait(0.8)
    assert "Sharp" not in driver.texts()
    driver.wait(0.3)
    assert getattr(driver.find("tip").rect, edge) == at


def raids(count):
    return [zui.markup("[link={n}]Raid {n}[/link] began", n=n) for n in range(count)]


@pytest.mark.parametrize("device", DEVICES)
def test_each_device_follows_a_link_in_a_log(fired, device):
    lines = raids(50)
    driver = Driver(lambda ui: fired.append(ui.log(lines, size=(300, 100), autofocus=True)))
    driver.activate("Raid 47", device)
    assert list(filter(None, fired)) == ["47"]
    driver.check_cache()


def test_a_press_on_a_link_never_passes_to_the_line_that_takes_its_place(driver, fired):
    lines = deque(raids(50), 50)
    driver.ui.root.add(zui.Log(lines, size=(300, 100), callback=lambda _, to: fired.append(to)))
    driver.frame(2)
    point = driver.find("Raid 48").rect.center
    driver.press(point)
    lines.append(zui.markup("[link=new]Raid 99[/link] began"))
    driver.frame()
    driver.release(point)
    assert fired == []
    driver.click(point)
    assert fired == ["49"]


@pytest.mark.parametrize("most", [None, 100])
@pytest.mark.parametrize("notches", [10, 100])
def test_a_log_keeps_its_view_as_older_lines_arrive(most, notches):
    lines = deque((f"message {number}" for number in range(100)), most)
    driver = Driver(lambda ui: ui.log(lines, size=(300, 150), key="log"))
    driver.wheel("log", notches)
    area = driver.find("log").rect.inflate(-60, 0).move(-30, 0)
    before = pygame.image.tobytes(driver.screen.subsurface(area), "RGB")
    lines.extendleft(f"earlier {number}" for number in range(15))
    lines.extend(["newer"] * (most is None))
    driver.frame(2)
    assert pygame.image.tobytes(driver.screen.subsurface(area), "RGB") == before
    driver.wheel("log", 100)
    assert "earlier 14" in driver.texts()


def test_nested_tooltips_go_on_upwards_from_the_bottom_edge():
    tips = {"poison": zui.markup("Hurts until [link=cure]cure[/link]."), "cure": "Sold in town"}
    first = zui.markup("Gives [link=poison]poison[/link]")
    driver = Driver(
        lambda ui: ui.button("Tech", align="midbottom", tooltip=first, link_tooltips=tips)
    )
    for target in ("Tech", "poison", "cure"):
        driver.hover(target)
        driver.wait(1)
    tops = [node.rect.top for node in driver.ui.root.walk() if isinstance(node, zui.Tooltip)]
    assert len(tops) == 3 and tops == sorted(tops, reverse=True)


def test_a_finger_that_rests_on_a_widget_that_has_gone_opens_no_tooltip():
    driver = Driver()
    button = driver.ui.root.add(zui.Button("Sell", tooltip="For good"))
    driver.frame()
    driver.send(events.finger(pygame.FINGERDOWN, button.rect.center))
    driver.frame()
    button.destroy()
    driver.wait(1.5)
    assert "For good" not in driver.texts()
