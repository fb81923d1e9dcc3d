"""Themes in a running UI."""

import pygame
import pytest

import zui
from zui.testing import Driver
from zui.theme import BUILT_IN, Theme

RED, BLUE = (255, 0, 0, 255), (0, 0, 255, 255)


def box(color):
    return f'[button]\nfill = "{color}"\ngradient = "fill"'


def color_of(driver, key):
    return driver.screen.get_at(driver.find(key).rect.center)


def test_a_saved_edit_shows_and_a_bad_one_does_not(save):
    driver = Driver(lambda ui: ui.button("", key="go", size=(60, 30)), theme=save(box("red")))
    assert color_of(driver, "go") == RED
    save(box("blue"))
    driver.wait(1)
    assert color_of(driver, "go") == BLUE
    save(box("gren!"))
    with pytest.warns(UserWarning, match=r"button\.fill") as caught:
        driver.wait(2)
    assert len(caught) == 1
    assert color_of(driver, "go") == BLUE


def test_a_subtree_has_its_own_live_theme(save):
    path = save(box("red"))

    def build(ui):
        with ui.row(theme=path):
            ui.button("", key="inside", size=(60, 30))
        ui.button("", key="outside", size=(60, 30))

    driver = Driver(build)
    outside = color_of(driver, "outside")
    assert color_of(driver, "inside") == RED != outside
    save(box("blue"))
    driver.wait(1)
    assert (color_of(driver, "inside"), color_of(driver, "outside")) == (BLUE, outside)


@pytest.mark.parametrize("theme", BUILT_IN)
def test_switching_theme_live_paints_what_a_fresh_ui_would(theme):
    def build(ui):
        with ui.window("Options 설정 Опции", closable=True):
            ui.slider("Volume", 60, 0, 100)
            ui.checkbox("Hints", True)
            ui.button("Apply", style="primary")

    fresh = Driver(build, theme=theme)
    fresh.wait(0.5)
    expected = pygame.image.tobytes(fresh.screen, "RGB")
    driver = Driver(build, theme="fantasy" if theme == "pixel" else "pixel")
    driver.ui.theme = theme
    driver.wait(0.5)
    assert pygame.image.tobytes(driver.screen, "RGB") == expected
    driver.hover("Apply")
    driver.check_cache()


def test_a_nearly_empty_bar_keeps_inside_its_round_track():
    style = {"fill": "blue", "border": "none", "bar": {"fill": "red"}, "radius": 6}
    driver = Driver(lambda ui: ui.progress(0.03, key="bar", size=(100, 12), style=style))
    rect = driver.find("bar").rect
    assert driver.screen.get_at((rect.x + 1, rect.centery)).r > 200
    assert driver.screen.get_at((rect.x + 1, rect.y)).r < 60
    assert driver.screen.get_at((rect.x + 4, rect.centery)) == BLUE


def test_padding_spaces_a_separator_and_does_not_thicken_it():
    driver = Driver(lambda ui: ui.separator(key="rule", padding=(0, 6), style={"fill": "red"}))
    rect = driver.find("rule").rect
    column = [driver.screen.get_at((rect.centerx, y)) == RED for y in range(rect.top, rect.bottom)]
    assert column == [False] * 6 + [True] + [False] * 6


@pytest.mark.parametrize("volume", [0, 0.5])
def test_the_player_sets_how_loud_the_theme_is(volume):
    driver = Driver(lambda ui: ui.button("Go"), theme="pixel")
    driver.ui.volume = volume
    pygame.mixer.stop()
    driver.click("Go")
    playing = [channel for channel in map(pygame.Channel, range(8)) if channel.get_sound()]
    assert {channel.get_volume() for channel in playing} == ({volume} if volume else set())


def titled(ui):
    with ui.window("Bag", key="bag", size=(300, 200), pos=(50, 50)):
        pass


@pytest.mark.parametrize("base", BUILT_IN)
@pytest.mark.parametrize(("caption", "top"), [("", RED), ('image = "Art/blue.png"', BLUE)])
def test_a_window_picture_is_not_hidden_by_an_inherited_title_bar(save, base, caption, top):
    for color in ("red", "blue"):
        picture = pygame.Surface((24, 24))
        picture.fill(color)
        save(picture, f"Art/{color}.png")
    # The letter case of a path does not matter where many themes are written.
    theme = save(f'extends = "{base}"\n[window]\nimage = "art/RED.png"\n[caption]\n{caption}')
    driver = Driver(titled, theme=theme)
    driver.wait(1)
    assert driver.screen.get_at((250, 60)) == top


@pytest.mark.parametrize(
    ("paper", "first_line", "base"),
    [("wheat", "", "light"), ("navy", "", "dark"), ("wheat", 'extends = "dark"', "dark")],
)
def test_text_suits_the_window_picture_unless_a_base_is_named(save, paper, first_line, base):
    picture = pygame.Surface((24, 24))
    picture.fill(paper)
    save(picture, "frame.png")
    theme = Theme.load(save(f'{first_line}\n[window]\nimage = "frame.png"'))
    assert theme.palette["text"] == Theme.load(base).palette["text"]


@pytest.mark.parametrize(
    "change", [{"fill": "red"}, {"padding": 30}, {"bold": True}, {"handle": {"height": 50}}]
)
def test_a_new_style_gives_the_size_and_picture_that_a_new_widget_gets(change):
    def shown(*styles):
        ui, screen = zui.UI(), pygame.Surface((400, 200))
        for style in styles:
            with ui.frame(1.0), ui.row():
                ui.button("Strike", style=style)
                ui.slider("", 0.5, style=style)
                ui.label("After")
            screen.fill("black")
            ui.draw(screen)
        return pygame.image.tobytes(screen, "RGB")

    assert shown({"fill": "blue"}, change) == shown(change)
