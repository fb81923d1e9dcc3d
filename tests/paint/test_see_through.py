"""The UI on surfaces with alpha, and as a picture for a texture."""

import pygame
import pytest
from PIL import ImageChops

import zui
from zui.scene import Room, Stage
from zui.testing import Driver, events
from zui.testing.snapshots import to_image

SIZE, SKY = (400, 300), (90, 160, 220)


def on_sky(draw):
    surface = pygame.Surface(SIZE, 0, 32)
    surface.fill(SKY)
    draw(surface)
    return surface


def difference(one, other):
    extremes = ImageChops.difference(to_image(one), to_image(other)).getextrema()
    return max(most for _, most in extremes)


def hud(ui):
    ui.label("Pale text on nothing", pos=(200, 10))
    with ui.panel(opacity=0.6, pos=(10, 10)):
        ui.button("Half there", style="primary")
    with ui.window("Window", pos=(150, 100)):
        ui.button("Go")


@pytest.mark.parametrize("theme", ["dark", "light", "fantasy"])
def test_a_see_through_surface_blits_like_a_direct_draw(theme):
    driver = Driver(hud, size=SIZE, theme=theme)
    driver.wait(0.5)
    layer = pygame.Surface(SIZE, pygame.SRCALPHA)
    driver.ui.draw(layer)
    assert layer.get_at((399, 299)).a == 0
    assert difference(on_sky(lambda sky: sky.blit(layer)), on_sky(driver.ui.draw)) <= 3


@pytest.mark.parametrize(
    ("flags", "depth", "tolerance"), [(pygame.SRCALPHA, 32, 3), (0, 24, 3), (0, 16, 16)]
)
def test_what_lies_under_the_ui_stays_in_any_format(flags, depth, tolerance):
    driver = Driver(hud, size=SIZE)
    canvas = pygame.Surface(SIZE, flags, depth)
    canvas.fill(SKY)
    driver.ui.draw(canvas)
    assert difference(canvas, on_sky(driver.ui.draw)) <= tolerance


def test_uploading_only_what_changed_keeps_a_texture_right():
    state = {"modal": False, "size": 1.0}

    def build(ui):
        hud(ui)
        if state["modal"]:
            with ui.modal("Sure?"):
                ui.button("Yes")

    ui, twin = zui.UI(), zui.UI()
    texture = pygame.Surface(SIZE, pygame.SRCALPHA)
    texture.fill("magenta")
    script = {
        15: [events.motion((200, 112)), events.mouse((200, 112), True)],
        17: [events.motion((230, 150))],
        19: [events.mouse((230, 150), False)],
    }
    for frame in range(70):
        state["modal"] = 25 < frame < 45
        for each in (ui, twin):
            each.scale = 1.25 if frame > 62 else 1
            for event in script.get(frame, ()):
                each.handle_event(event)
            with each.frame(1 / 60):
                build(each)
        picture, changed = ui.render(SIZE)
        for rect in changed:
            texture.fill(0, rect)
            texture.blit(picture, rect, rect)
        assert difference(on_sky(lambda sky: sky.blit(texture)), on_sky(twin.draw)) <= 4, frame


def test_a_still_ui_uploads_nothing_and_a_hover_only_its_button():
    driver = Driver(hud, size=SIZE)
    driver.wait(0.5)
    ui = driver.ui
    assert ui.render(SIZE)[1] == [pygame.Rect((0, 0), SIZE)]
    assert ui.render(SIZE)[1] == []
    driver.send(events.motion(driver.point("Go")))
    with ui.frame(0.05):
        hud(ui)
    (rect,) = ui.render(SIZE)[1]
    assert ui.find("Go").rect.inflate(16, 16).contains(rect)


def test_the_inspector_leaves_no_trace_in_the_picture():
    driver = Driver(hud, size=SIZE)
    driver.wait(0.5)
    ui = driver.ui
    clean = ui.render(SIZE)[0].copy()
    ui.open_inspector()
    with ui.frame(0.5):
        hud(ui)
    assert difference(ui.render(SIZE)[0], clean) > 50
    ui.runtime.watchers = ()
    assert difference(ui.render(SIZE)[0], clean) == 0


@pytest.mark.parametrize("theme", zui.theme.BUILT_IN)
def test_no_display_is_needed(theme):
    pygame.display.quit()
    pygame.display.init()
    ui, stage = zui.UI(theme=theme), Stage((32, 32), {"room": Room(background="red")})
    with ui.frame(1):
        hud(ui)
        ui.scene(stage, size=(32, 32), align="bottomleft", opacity=0.5)
    red, _, _, alpha = ui.render(SIZE)[0].get_at((16, 284))
    assert red > 200
    assert 100 < alpha < 200


@pytest.mark.parametrize("size", [(100_000, 100_000), (-1, 5), (1.5, 2), "big"])
def test_a_bad_size_is_refused(size):
    with pytest.raises(ValueError, match="cannot take size"):
        zui.UI().render(size)
