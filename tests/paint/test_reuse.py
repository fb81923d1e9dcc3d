"""Pictures are moved, faded and cut to size, in place of being painted again."""

import pygame
import pytest

import zui
from zui.base.blits import extent, merged
from zui.paint.display_list import EVERYWHERE
from zui.paint.skin_pieces import skin_pieces
from zui.testing import Driver

from .test_poses import FLAT, pixels, stage
from .test_scrolling import Counted


def test_a_widget_that_only_moves_is_not_painted_again():
    driver = stage()
    driver.ui.scale = 1.1
    window = driver.ui.root.add(zui.Window("Bag", pos=(10, 10)))
    above, label = window.add(zui.Column(size=(100, 10))), window.add(Counted("Rope"))
    driver.frame(2)
    Counted.paints, top = 0, label.rect.y
    for above.size in ((130, 17), (200, 41), (90, 30)):
        driver.frame()
    assert (Counted.paints, label.rect.y) == (0, top + 20)
    driver.check_cache()


def test_a_widget_that_moves_out_from_under_an_edge_shows_whole():
    driver = stage()
    window = driver.ui.root.add(zui.Window("Bag", pos=(10, 10), size=(200, 120)))
    button = window.add(zui.Button("Rope", pos=(60, 50)))
    for button.pos in ((170, 50), (160, 50), (60, 50), (170, 100), (-20, 50)):
        driver.frame()
        driver.check_cache()


def test_a_container_fades_as_one_picture_and_paints_nothing_again():
    driver = stage()
    window = driver.ui.root.add(zui.Window(style=FLAT | {"fill": "#000000"}, pos=(0, 0), size=250))
    group = window.add(zui.Column(pos=(50, 50), size=100, opacity=0.9))
    for color in ("#ff0000", "#0000ff"):
        group.add(zui.Panel(pos=(0, 0), size=40, style=FLAT | {"fill": color, "gradient": color}))
    label = group.add(Counted("Rope", pos=(0, 60)))
    driver.frame(2)
    Counted.paints = 0
    for group.opacity in (0.8, 0.2, 0.4):
        driver.frame()
    assert Counted.paints == 0
    assert driver.screen.get_at((70, 70))[:3] == (0, 0, 102)
    label.caption = "Lamp"
    driver.frame()
    driver.check_cache()


def test_a_faded_container_that_gains_its_first_children_equals_a_repaint():
    driver = stage()
    group = driver.ui.root.add(zui.Column(pos=(50, 50), size=100, opacity=0.5))
    driver.frame()
    group.add(zui.Button("Rope"))
    driver.frame()
    driver.check_cache()


@pytest.mark.parametrize("theme", zui.theme.BUILT_IN)
@pytest.mark.parametrize("scale", [1, 1.5, 2.3])
def test_the_pieces_of_a_skin_make_its_whole_picture(theme, scale):
    root = Driver(theme=theme).ui.root
    button, hovered = root.styled("button"), root.styled("button", "hover")
    styles = [button, button.blend(hovered, 0.5), root.styled("window"), root.styled("card")]
    styles += [root.styled("progress").part("bar"), root.styled("scroll").part("thumb")]
    for skin in filter(None, (style.skin for style in styles)):
        for size in ((20, 20), (45, 24), (50, 90), (191, 33), (1000, 48), (13, 700), (701, 555)):
            pieces, reach = skin_pieces(skin, size, scale, EVERYWHERE, root.stylesheet.pictures)
            whole, left, top = skin.stamp(*size, scale)
            assert extent(pieces) == reach == ((-left, -top), whole.size)
            assert merged(pieces)[0].get_buffer().raw == whole.get_buffer().raw


def test_one_more_letter_repaints_only_its_word():
    driver = stage()
    label = driver.ui.root.add(zui.Label("word " * 60, size=(380, "fit"), reveal=101))
    driver.frame()
    label.reveal = 102
    driver.ui.update(1 / 60)
    (area,) = driver.ui.draw(driver.screen)
    assert area.w < 60
    assert area.h < 30


@pytest.mark.parametrize("left", [1, 3, 16, 22])
def test_a_subsurface_gets_the_same_pixels_at_any_offset(left):
    def build(ui):
        ui.progress(0.4, pos=(5, 270), size=(200, 20))
        for index in range(4):
            with ui.window(f"W{index}", pos=(index * 37, index * 20), size=(201, 140)):
                ui.button("Go")

    driver, whole = stage(build), pygame.Surface((440, 300), 0, 32)
    driver.frame(30)
    part = whole.subsurface(left, 0, 400, 300)
    for _ in range(30):  # long enough for the windows to be merged
        whole.fill("black")
        driver.ui.draw(part)
        assert pygame.image.tobytes(part, "RGB") == pixels(driver)


@pytest.mark.parametrize("timing", [{"fps": 7}, {"durations": [0.1, 0.25, 0.05]}])
def test_a_playing_sprite_is_painted_only_when_its_frame_changes(timing):
    driver, frames = stage(), [pygame.Surface((8, 8)) for _ in range(3)]
    for frame, color in zip(frames, ("red", "green", "blue"), strict=True):
        frame.fill(color)
    driver.ui.sprites.add("lamp", frames, **timing)
    driver.ui.root.add(zui.Image("lamp", playing=True, pos=(0, 0)))
    driver.frame()
    painted, art = 0, driver.ui.sprites.art("lamp")
    for _ in range(60):
        driver.frame()
        painted += driver.ui.runtime.renderer.painted
        assert driver.screen.get_at((4, 4)) == frames[art.frame_at(driver.ui.time)].get_at((0, 0))
        assert driver.ui.needs_redraw
    assert 7 <= painted <= 16


def test_drawing_on_surfaces_of_different_kinds_in_turn_paints_nothing_again():
    driver, whole = stage(), pygame.Surface((440, 300), 0, 32)
    for index in range(4):
        driver.ui.root.add(zui.Window("Bag", pos=(index * 37, 9), size=150)).add(Counted("Rope"))
    driver.frame(30)
    expected, Counted.paints = pixels(driver), 0
    for left in (3, 21, 8):
        driver.ui.draw(whole.subsurface(left, 0, 400, 300))
        driver.ui.render((400, 300))
        driver.frame(left)
        assert pixels(driver) == expected
    assert Counted.paints == 0


@pytest.mark.parametrize("scale", [1, 1.5, 2, 0.7])
@pytest.mark.parametrize("holder", [zui.Column, zui.Window])
def test_a_canvas_may_turn_from_opaque_to_see_through_and_back(scale, holder):
    driver = Driver(size=(1200, 900), background=lambda on: on.fill("black"))
    driver.ui.scale = scale
    options = {"style": {"fill": "#000000"}} if holder is zui.Window else {}
    canvas = driver.ui.root.add(holder(**options)).add(zui.Canvas((500, 350)))
    for color, seen in (((0, 0, 255), 255), ((0, 0, 200, 128), 100), ((0, 0, 90), 90), (0, 0)):
        canvas.surface.fill(color)
        driver.frame()
        middle = [round(each * scale) for each in canvas.rect.center]
        assert driver.screen.get_at(middle).b == pytest.approx(seen, abs=3)
        driver.check_cache()


def test_a_surface_that_a_widget_redraws_shows_after_a_repaint(driver):
    picture = pygame.Surface((40, 40), pygame.SRCALPHA)

    class Minimap(zui.Node):
        def paint(self, painter, style):
            painter.blit(picture, *painter.box.topleft)

    node = driver.ui.root.add(zui.Window("Map")).add(Minimap(size=40))
    for color in ("red", "blue"):
        picture.fill(color)
        node.repaint()
        driver.frame()
        assert driver.screen.get_at(node.rect.center) == pygame.Color(color)


def test_a_switch_that_is_on_appears_at_rest(driver):
    driver.build = lambda ui: ui.switch("Rumble", True)
    driver.frame()
    first = pygame.image.tobytes(driver.screen, "RGB")
    driver.wait(1)
    assert pygame.image.tobytes(driver.screen, "RGB") == first
