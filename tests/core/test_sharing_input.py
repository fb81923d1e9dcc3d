"""The game and the UI never both act, an unseen UI never acts, and time counts from the press."""

import pygame
import pytest

import zui
import zui_widgets as kit
from zui.input import router
from zui.testing import DEVICES, Driver, events


@pytest.fixture
def clock(monkeypatch):
    """The wall clock, as a list of its one reading."""
    now = [0.0]
    monkeypatch.setattr(router, "monotonic", lambda: now[0])
    return now


@pytest.fixture
def menu(fired):
    def build(ui):
        with ui.modal("Saves"):
            fired.extend(["delete"] * ui.button("Delete"))

    return Driver(build)


def run_frames(driver, dt=1 / 60):
    for _ in range(4):
        with driver.ui.frame(dt):
            driver.build(driver.ui)


def click(driver):
    at = driver.point("Delete")
    return [driver.ui.handle_event(events.mouse(at, down)) for down in (True, False)]


@pytest.mark.parametrize("clicks", [1, 3])
def test_a_menu_that_is_no_longer_framed_gives_up_input_and_fires_nothing(
    clock, menu, fired, clicks
):
    taken = []
    for _ in range(clicks):
        taken += click(menu)
        clock[0] += 0.5
    assert not any(taken[2:]) and not (menu.ui.wants_keys or menu.ui.wants_pointer)
    run_frames(menu)
    assert fired == []
    click(menu)
    run_frames(menu)
    assert fired == ["delete"]


def test_a_program_that_sleeps_between_events_gets_its_first_tap(clock, menu, fired):
    clock[0] += 60
    assert click(menu) == [True, True]
    run_frames(menu)
    assert fired == ["delete"]


def test_a_slow_frame_loses_no_click(clock, menu, fired):
    click(menu)
    clock[0] += 1
    run_frames(menu, dt=1.0)
    assert fired == ["delete"]


@pytest.mark.parametrize("device", ["keyboard", "gamepad", "mouse"])
def test_polling_stays_off_until_the_input_that_closed_a_menu_is_released(device):
    shown = [True]

    def build(ui):
        if shown:
            with ui.modal("Paused"):
                shown[:] = [] if ui.button("Resume", repeat=True) else shown

    driver = Driver(build)
    at = driver.point("Resume")
    make = {
        "keyboard": lambda down: events.key("space", down),
        "gamepad": lambda down: events.pad("a", down),
        "mouse": lambda down: events.mouse(at, down),
    }[device]
    name = "wants_pointer" if device == "mouse" else "wants_keys"
    driver.play(make(True))
    assert not shown and getattr(driver.ui, name)
    driver.play(make(False))
    assert not getattr(driver.ui, name) and driver.leftovers == []


@pytest.mark.parametrize("push", [lambda: events.key("w", True), lambda: events.axis("leftx", 1)])
def test_held_actions_let_go_when_a_modal_takes_over(driver, push):
    driver.play(push())
    assert driver.ui.actions.vector("move")
    driver.ui.popup("Halt.")
    driver.frame()
    driver.play(events.axis("leftx", 0.9) if driver.ui.device == "gamepad" else [])
    assert not driver.ui.actions.vector("move")


@pytest.mark.parametrize("key", ["f11", "alt+return"])
@pytest.mark.parametrize("screen", ["field", "title"])
def test_the_keys_for_full_screen_reach_the_game(key, screen):
    def build(ui):
        if screen == "field":
            ui.text_input("Name", "", autofocus=True)
            assert not ui.last.committed
        else:
            assert not kit.title_screen(ui, "Game", ["Play"])

    driver = Driver(build)
    driver.key(key)
    assert [event.type for event in driver.leftovers] == [pygame.KEYDOWN, pygame.KEYUP]


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("inner", ["panel", "scroll"])
def test_a_button_acts_whatever_it_holds(fired, device, inner):
    def build(ui):
        fired.extend([1] * ui.button(key="card", autofocus=True, size=120))
        with ui.last, getattr(ui, inner)(size="grow"):
            ui.label("Strike")

    Driver(build).activate("card", device)
    assert fired == [1]


@pytest.mark.parametrize("base", [zui.Node, zui.Valued, zui.Label])
@pytest.mark.parametrize(
    ("hook", "gesture"),
    [
        ("on_click", lambda driver: driver.click("pad")),
        ("on_press", lambda driver: driver.tap("pad")),
        ("on_release", lambda driver: driver.click("pad")),
        ("on_drag", lambda driver: driver.drag("pad", by=(20, 0))),
        ("on_hover", lambda driver: driver.hover("pad")),
        ("on_wheel", lambda driver: driver.wheel("pad", 1)),
        ("on_action", lambda driver: driver.key("return")),
        ("on_event", lambda driver: driver.key("q")),
    ],
)
def test_a_widget_that_overrides_an_input_hook_gets_that_input(fired, base, hook, gesture):
    kind = type("Pad", (base,), {hook: lambda self, *_: fired.append(hook)})
    options = {"key": "pad", "size": 80, "autofocus": True}
    gesture(Driver(lambda ui: ui.declare(kind, "", options)))
    assert hook in fired


def entries(ui):
    with ui.window("Menu", autofocus=True):
        for number in range(12):
            ui.button(f"Entry {number}", tooltip="More")


@pytest.mark.parametrize("before", [0, 2])
def test_a_hitch_is_no_key_repeat(before):
    driver = Driver(entries)
    driver.send(events.key("down", True))
    driver.frame(before)
    driver.frame(dt=0.6)
    driver.play(events.key("down", False))
    assert driver.ui.focused.caption == "Entry 1"


@pytest.mark.parametrize("before", [0, 2])
def test_a_hitch_is_no_long_press(fired, before):
    driver = Driver(lambda ui: fired.extend([1] * ui.button("Buy", tooltip="More")))
    at = driver.point("Buy")
    driver.send(events.finger(pygame.FINGERDOWN, at))
    driver.frame(before)
    driver.frame(dt=0.6)
    driver.play(events.finger(pygame.FINGERUP, at))
    assert fired == [1]


def test_a_dt_in_milliseconds_is_pointed_out(driver):
    with pytest.warns(UserWarning, match=r"clock\.tick\(60\) / 1000"):
        driver.frame(20, dt=16)


def test_a_slider_that_sets_the_scale_follows_the_pointer_steadily():
    def build(ui):
        with ui.window("Options", align="center"):
            ui.scale = ui.slider("Size", ui.scale, 0.75, 2.0, step=0.05)

    driver = Driver(build, size=(1280, 720))
    slider = driver.find("Size")
    x, y = pygame.Vector2(slider.rect.topleft) + slider.point_at(1.0)
    driver.play([events.motion((x, y)), events.mouse((x, y), True)])
    seen = []
    for step in range(1, 200, 3):
        driver.play(events.motion((x + step, y)))
        seen.append(driver.ui.scale)
    assert seen == sorted(seen) and seen[-1] == 2


def test_keep_focus_works_on_a_running_ui():
    driver = Driver(lambda ui: ui.button("A"))
    driver.ui.keep_focus = True
    driver.frame()
    assert driver.ui.focused is driver.find("A")


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("retained", [False, True])
def test_a_button_can_run_a_blocking_sub_menu(driver, fired, device, retained):
    ui = driver.ui

    def sub_menu(ui):
        with ui.window("Options", autofocus=True):
            if ui.button("Louder"):
                ui.volume, ui.scale = 0.5, 1.5

    def block(*_):
        build, driver.build = driver.build, sub_menu
        with ui.nested():
            driver.play(events.pad("a", False) if device == "gamepad" else [])
            fired.append(driver.texts())
            driver.activate("Louder", device)
        driver.build = build

    def build(ui):
        with ui.window("Main", autofocus=True):
            if ui.button("Open"):
                block()
            ui.button("Quit")

    if retained:
        window = ui.root.add(zui.Window("Main", autofocus=True))
        window.add(zui.Button("Open", callback=block))
        window.add(zui.Button("Quit"))
    else:
        driver.build = build
    driver.frame()
    driver.activate("Open", device)
    assert fired == [["Options", "Louder"]]
    assert (driver.texts(), ui.focused.caption) == (["Main", "Open", "Quit"], "Open")
    assert (ui.volume, ui.scale) == (0.5, 1.5)
    assert [each for each in driver.leftovers if each.type != pygame.MOUSEMOTION] == []
    driver.check_cache()


def test_the_whole_ui_is_repainted_after_a_sub_menu_has_drawn_over_it(driver):
    driver.build = lambda ui: ui.button("Open")
    driver.frame()
    ui, size = driver.ui, driver.screen.size
    ui.render(size)
    assert ui.render(size)[1] == []
    with ui.nested():
        driver.frame()
    assert ui.render(size)[1] == [driver.screen.get_rect()]


def test_the_error_for_a_frame_inside_a_frame_names_the_cure(driver):
    driver.build = lambda ui: ui.update(0)
    with pytest.raises(RuntimeError, match=r"ui\.nested\(\)"):
        driver.frame()
