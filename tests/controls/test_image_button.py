"""Picture buttons, and the ways in which any button can be pressed."""

import pygame
import pytest
from pygame import Surface

import zui
from zui.testing import Driver, events

COLORS = {
    "image": (120, 0, 0),
    "hover": (0, 120, 0),
    "pressed": (0, 0, 120),
    "disabled": (90, 90, 90),
    "selected": (120, 120, 0),
}
MIDDLE = (20, 15)


def solid(color):
    picture = Surface((40, 30))
    picture.fill(color)
    return picture


def tour(driver, button):
    """Return the button's colour in each state."""

    def color():
        driver.wait(0.3)
        driver.check_cache()
        return tuple(driver.screen.get_at(MIDDLE))[:3]

    seen = {"image": color()}
    driver.hover(MIDDLE)
    seen["hover"] = color()
    driver.play(events.mouse(MIDDLE, True))
    seen["pressed"] = color()
    driver.play(events.mouse(MIDDLE, False), events.motion((300, 300)))
    button.checked = True
    seen["selected"] = color()
    button.checked, button.enabled = False, False
    return seen | {"disabled": color()}


@pytest.mark.parametrize("named", [False, True])
def test_each_state_shows_its_picture_as_drawn(driver, named):
    pictures = {state: solid(color) for state, color in COLORS.items()}
    driver.ui.sprites.update(pictures)
    options = {state: state for state in COLORS} if named else pictures
    button = driver.ui.root.add(zui.ImageButton(pos=(0, 0), **options))
    assert tour(driver, button) == COLORS
    assert button.rect == (0, 0, 40, 30)


def test_a_state_without_a_picture_gets_a_gentle_default(driver):
    seen = tour(driver, driver.ui.root.add(zui.ImageButton(solid(COLORS["image"]), pos=(0, 0))))
    assert len(set(seen.values())) == 5
    assert seen["pressed"][0] < seen["image"][0] == 120 < seen["hover"][0] < 160


def test_keys_show_the_selected_picture_of_a_button_that_is_no_toggle(fired):
    plain, chosen = solid(COLORS["image"]), solid(COLORS["selected"])
    driver = Driver(
        lambda ui: (
            ui.image_button(plain, selected=chosen, pos=(0, 0), autofocus=True)
            and fired.append("go")
        )
    )
    driver.key("return")
    driver.wait(0.3)
    assert (fired, driver.screen.get_at(MIDDLE)[:3]) == (["go"], COLORS["selected"])


@pytest.mark.parametrize("keyed", [False, True])
@pytest.mark.parametrize(("hit", "corner"), [("alpha", "under"), ("box", "disc")])
def test_see_through_pixels_pass_input_on(fired, keyed, hit, corner):
    disc = Surface((40, 40), 0 if keyed else pygame.SRCALPHA)
    disc.set_colorkey("black" if keyed else None)
    pygame.draw.circle(disc, "red", (20, 20), 20)

    def build(ui):
        if ui.button("Under", pos=(0, 0), size=100):
            fired.append("under")
        if ui.image_button(disc, pos=(0, 0), size=80, hit=hit):
            fired.append("disc")

    driver = Driver(build)
    driver.click((76, 76))
    driver.click((60, 60))
    driver.tap((76, 76))
    assert fired == [corner, "disc", corner]


def test_a_caption_lies_over_the_picture_and_names_the_button(fired):
    picture = solid("black")
    driver = Driver(lambda ui: ui.image_button(picture, "Go", pos=(0, 0)) and fired.append("go"))
    assert pygame.transform.average_color(driver.screen, (0, 0, 40, 30))[0] > 10
    driver.click("Go")
    assert fired == ["go"]


def test_a_press_ends_when_its_picture_goes(fired):
    names = ["sword", "shield", "bow"]
    driver = Driver()
    driver.ui.sprites.update({name: solid("red") for name in names})
    driver.build = lambda ui: [fired.append(name) for name in names if ui.image_button(name)]
    driver.frame()
    at = driver.ui.root.children[0].rect.center
    driver.play(events.motion(at), events.mouse(at, True))
    del names[0]
    driver.frame()
    driver.play(events.mouse(at, False))
    driver.wait(0.1)
    assert fired == []


def test_selected_is_a_picture_and_says_so():
    with pytest.raises(ValueError, match="checked=True"):
        zui.ImageButton("sword", selected=True)


def test_a_button_can_act_on_the_press(fired):
    driver = Driver(lambda ui: ui.button("Fire", pos=(0, 0), act_on="press") and fired.append(1))
    driver.play(events.motion(MIDDLE), events.mouse(MIDDLE, True))
    assert fired == [1]
    driver.play(events.mouse(MIDDLE, False))
    driver.wait(0.1)
    assert fired == [1]


def test_a_swipe_does_not_fire_a_button_that_acts_on_the_press(fired):
    def build(ui):
        with ui.scroll(size=(200, 200)):
            for number in range(20):
                if ui.button(f"Row {number}", act_on="press"):
                    fired.append(number)

    driver = Driver(build)
    driver.tap("Row 1")
    driver.swipe("Row 3", by=(0, -100))
    assert fired == [1]


@pytest.mark.parametrize("retained", [False, True])
def test_a_button_tells_a_double_click(driver, fired, retained):
    if retained:
        button = zui.Button("Open", callback=lambda node: fired.append(node.double_clicked))
        driver.ui.root.add(button)
    else:
        driver.build = lambda ui: ui.button("Open") and fired.append(ui.last.double_clicked)
    driver.frame()
    driver.click("Open")
    driver.wait(1)
    for _ in range(3):
        driver.click("Open")
    driver.wait(1)
    at = driver.find("Open").rect.center
    driver.play([events.mouse(at, down) for down in (True, False, True, False)])
    driver.wait(0.1)
    assert fired == [False, False, True, False, False, True]


def test_clicks_on_two_items_are_no_double_click(fired):
    names = ["Ada", "Bob", "Cyd"]

    def build(ui):
        for name in names:
            with ui.row():
                ui.label(name, size=(60, 20))
                if ui.button("Open"):
                    fired.append((name, ui.last.double_clicked))

    driver = Driver(build)
    at = driver.ui.root.children[0].children[1].rect.center
    driver.click(at)
    del names[0]
    driver.frame()
    driver.click(at)
    driver.frame()
    assert fired == [("Ada", False), ("Bob", False)]
