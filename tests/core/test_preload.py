"""`ui.preload` readies screens, and changes nothing that a player or a program could notice."""

import subprocess
import sys

import pygame
import pytest

import zui
import zui_widgets as kit
from zui.scene import Sounds
from zui.testing import Driver, events


def pixels(driver):
    return pygame.image.tobytes(driver.screen, "RGB")


def form(ui):
    with ui.modal("Name your hero", autofocus=True):
        ui.text_input("Name", "Ada")
        ui.slider("Age", 27, 1, 120)
        ui.label(zui.markup("[b]Brave[/b] and [i]bold[/i]"), style="heading")


@pytest.mark.parametrize("scale", [1, 1.5])
def test_a_preloaded_screen_needs_no_font_and_looks_the_same(scale, monkeypatch):
    calls = []

    class Font(pygame.font.Font):
        def render(self, text, *rest):
            calls.append(text)
            return super().render(text, *rest)

    def opened(preloaded):
        driver = Driver()
        driver.ui.scale = scale
        if preloaded:
            driver.ui.preload(lambda: form(driver.ui))
        calls.clear()
        driver.build = form
        driver.frame()
        driver.wait(0.3)
        return pixels(driver), "Brave" in "".join(calls)

    monkeypatch.setattr(pygame.font, "Font", Font)
    picture, rendered = opened(False)
    assert rendered
    assert opened(True) == (picture, False)


def test_a_preloaded_screen_imports_nothing():
    program = """
import sys, pygame, zui
ui, screen = zui.UI(), pygame.Surface((400, 300))
ui.sprites["dot"] = pygame.Surface((3, 3))
build = lambda: (ui.image("dot", size=10), ui.dropdown("Way", 1, [1, 2]), ui.text_area("", "a"))
ui.preload(build)
before = set(sys.modules)
with ui.frame(0.1):
    build()
ui.draw(screen)
assert set(sys.modules) == before, set(sys.modules) - before
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_what_the_player_sees_and_does_carries_on(fired):
    def build(ui):
        with ui.window("Shop", autofocus=True):
            ui.button("Sell")
            fired.extend(["buy"] * ui.button("Buy"))

    driver = Driver(build)
    ui = driver.ui
    driver.click("Buy")
    driver.wait(0.5)
    before, time, focused, place = pixels(driver), ui.time, ui.focused, driver.point("Buy")
    ui.preload(lambda: form(ui), lambda: build(ui), lambda: kit.toast(ui, "Saved"))
    assert (ui.time, ui.focused, ui.needs_redraw) == (time, focused, False)
    driver.frame()
    assert pixels(driver) == before
    driver.send(events.mouse(place, True), events.mouse(place, False), events.mouse(place, True))
    ui.preload(lambda: build(ui))
    assert fired == ["buy"]
    driver.play(events.mouse(place, False))
    assert fired == ["buy"] * 3
    driver.check_cache()


def test_a_preload_has_the_settings_but_no_input_or_time(driver, fired):
    ui = driver.ui
    ui.actions.bind("jump", "key:j")
    ui.scale, ui.volume = 2, 0.5
    driver.play(events.key("j", True))

    def look():
        fired.append((ui.preloading, ui.dt, ui.root.width, ui.volume, ui.device))
        fired.append((ui.actions.held("jump"), ui.actions.bindings.inputs("jump")))
        ui.scale, ui.volume, ui.theme = 3, 0, "light"

    ui.preload(look)
    assert fired == [(True, 0, 400, 0.5, "keyboard"), (False, ("key:j",))]
    assert (ui.preloading, ui.scale, ui.volume, ui.theme.name) == (False, 2, 0.5, "dark")
    assert ui.actions.held("jump")


def test_it_starts_no_text_input_and_says_nothing(driver, fired, monkeypatch):
    for name in ("start_text_input", "stop_text_input"):
        monkeypatch.setattr(pygame.key, name, lambda name=name: fired.append(name))
    driver.ui.voice = fired.append
    driver.ui.preload(lambda: form(driver.ui), lambda: kit.toast(driver.ui, "Saved"))
    assert fired == []


def test_a_scene_is_drawn_and_not_updated(driver, fired):
    class Game:
        handle_event = update = fired.append

        def draw(self, surface):
            fired.append("draw")

    driver.ui.preload(lambda: driver.ui.scene(Game()), zui.Scene(Game()))
    assert fired == ["draw", "draw"]


def test_a_retained_node_comes_back_as_it_was(driver, fired):
    window = zui.Window("Quest", visible=False, autofocus=True)
    button = window.add(zui.Button("Accept", callback=fired.append))
    driver.ui.preload(window)
    assert (window.parent, window.visible, driver.ui.root.children) == (None, False, [])
    driver.ui.root.add(window).visible = True
    driver.frame()
    assert driver.ui.focused is button
    driver.click("Accept")
    assert fired == [button]
    driver.check_cache()


def test_nodes_that_show_keep_their_place_and_children():
    mounted, panel, words = zui.Panel(), zui.Panel(), ["Real"]

    def build(ui):
        with ui.mount(mounted):
            ui.label(words[0])
        with ui.inside(panel):
            ui.button(words[0])

    driver = Driver()
    driver.ui.root.add(panel)
    driver.build = build
    driver.frame()
    children, words[0] = mounted.children + panel.children, "Rehearsed"
    driver.ui.preload(lambda: build(driver.ui))
    assert mounted.children + panel.children == children
    assert driver.texts() == ["Real", "Real"]
    driver.frame()
    assert driver.texts() == ["Rehearsed", "Rehearsed"]


def test_it_works_in_the_middle_of_a_frame():
    def build(ui):
        with ui.panel():
            before = ui.label("Loading") or ui.last
            ui.preload(lambda: form(ui))
            assert ui.last is before
            ui.label("Done")

    driver = Driver(build)
    assert driver.texts() == ["Loading", "Done"]


def test_a_stack_of_screens_keeps_its_focus(driver):
    ui = driver.ui
    screens = kit.Screens(ui)
    screens.push(lambda: kit.pause_screen(ui, {"Save": print, "Load": print}))
    driver.build = lambda _: screens.show()
    driver.frame()
    driver.reach("Load", "keyboard")
    driver.wait(0.5)
    ui.preload(screens.show)
    assert ui.focused.caption == "Load" and not ui.needs_redraw
    driver.key("escape")
    assert not screens


def test_an_error_reaches_the_caller_and_the_ui_goes_on():
    driver = Driver(lambda ui: ui.label("Here"))

    def broken():
        with driver.ui.panel():
            raise KeyError("sword")

    with pytest.raises(KeyError, match="sword"):
        driver.ui.preload(broken)
    driver.frame()
    assert driver.texts() == ["Here"] and not driver.ui.preloading


def test_what_cannot_be_preloaded_is_named(driver):
    for wrong in (None, "pause", zui.Window):
        with pytest.raises(TypeError, match="without calling"):
            driver.ui.preload(wrong)
    for placed in (driver.ui.root.add(zui.Label("Here")), driver.ui.root):
        with pytest.raises(ValueError, match="before adding"):
            driver.ui.preload(placed)


def test_sounds_are_made_once_and_not_played(fired):
    def make():
        fired.append("made")
        return pygame.mixer.Sound(buffer=bytes(400_000))

    pygame.mixer.stop()
    sounds = Sounds({"hum": make})
    sounds.preload()
    assert fired == ["made"] and not pygame.mixer.get_busy()
    sounds.play("hum")
    assert fired == ["made"] and pygame.mixer.get_busy()
    pygame.mixer.stop()


def test_what_a_program_has_put_on_its_ui_is_there_during_and_after(driver):
    ui, seen = driver.ui, []
    ui.game, shown = "mine", ui.root.add(zui.Label("Gold"))
    ui.preload(lambda: seen.extend((ui.game, shown.ui.game)))
    assert seen == ["mine", "mine"]
    assert shown.ui is ui
    assert ui.game == "mine"


def test_a_screen_of_the_kit_imports_nothing_of_zui():
    program = """
import sys, pygame, zui, zui_widgets as kit
ui, items = zui.UI(), kit.catalog([kit.Item("axe", "Axe", price=5)])
ui.sprites["axe"] = ui.sprites["coin"] = pygame.Surface((16, 16))
before = set(sys.modules)
with ui.frame(0.1):
    kit.shop_screen(ui, "Shop", kit.Store(items), {"coin": 9})
ui.draw(pygame.Surface((800, 600)))
late = [name for name in set(sys.modules) - before if name.startswith("zui")]
assert not late, late
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_a_screen_may_take_the_ui_as_it_does_for_run(driver):
    seen = []
    driver.ui.preload(seen.append, lambda ui=None: seen.append(ui))
    assert seen == [driver.ui, None]


def test_a_change_of_language_is_undone(driver):
    ui = driver.ui
    ui.preload(lambda: setattr(ui, "translate", str.upper))
    assert ui.translate is None


def test_with_no_display_a_letterboxed_ui_is_preloaded_at_the_size_given(monkeypatch):
    monkeypatch.setattr(pygame.display, "get_surface", lambda: None)
    ui, seen = zui.UI(size=(400, 300)), []
    with pytest.raises(RuntimeError, match=r"size=window\.size"):
        ui.preload(form)
    ui.preload(lambda: seen.append(ui.viewport.size), size=(1600, 1200))
    assert seen == [(1600, 1200)]
    assert ui.viewport.size == (400, 300)
