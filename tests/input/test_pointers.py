"""Touch, clicks, click-through, stuck presses and scaling."""

import pygame
import pytest
from pygame import FINGERDOWN, FINGERMOTION, FINGERUP

import zui
from zui.testing import Driver, events
from zui.testing.events import finger, motion, mouse

A, B, GROUND, GAME = (150, 125), (150, 225), (350, 350), (600, 500)


@pytest.fixture
def options():
    return {}


@pytest.fixture
def driver(fired, options):
    def build(ui):
        ui.label("HUD", pos=(580, 490))
        ui.progress(0.5, pos=(560, 495))
        with ui.window(pos=(0, 0), size=(400, 400)):
            for name, y in (("B", 200), ("A", 100)):
                extra = options if name == "A" else {}
                if "gone" not in extra and ui.button(name, pos=(100, y), size=(100, 50), **extra):
                    fired.append(name)

    return Driver(build)


def tap_steps(pos, family):
    own = [finger(kind, pos) for kind in (FINGERDOWN, FINGERUP)]
    twin = [[mouse(pos, down, touch=True)] for down in (True, False)]
    return {
        "finger": own,
        "emulated": twin,
        "as SDL sends them": [twin[0] + own[0], twin[1] + own[1]],
        "finger first": [own[0] + twin[0], own[1] + twin[1]],
        "apart": [twin[0], own[0], twin[1], own[1]],
    }[family]


FAMILIES = ["finger", "emulated", "as SDL sends them", "finger first", "apart"]


@pytest.mark.parametrize("frames_between", [0, 2])
@pytest.mark.parametrize("family", FAMILIES)
def test_each_tap_acts_once_and_in_order_with_no_hover(driver, fired, family, frames_between):
    for pos in (A, B, B):
        for step in tap_steps(pos, family):
            assert driver.send(step)
            driver.frame(frames_between)
    driver.frame(3)
    assert fired == ["A", "B", "B"]
    assert driver.ui.hovered is None


@pytest.mark.parametrize("family", FAMILIES)
def test_the_game_gets_all_of_a_tap_beside_the_ui(driver, family):
    sent = [event for step in tap_steps(GAME, family) for event in step]
    driver.send(sent)
    assert driver.leftovers == sent


def test_a_stray_mouse_motion_after_a_lift_does_not_hover(driver):
    driver.tap(A)
    driver.play(motion(A))
    assert (driver.ui.hovered, driver.ui.device) == (None, "touch")


def test_the_mouse_mirrored_as_a_finger_counts_once(driver, fired):
    for down, kind in ((True, FINGERDOWN), (False, FINGERUP)):
        mirror = pygame.Event(kind, touch_id=-1, finger_id=0, x=A[0] / 800, y=A[1] / 600)
        driver.play([mouse(A, down), mirror])
    assert fired == ["A"]


def test_a_wobble_over_the_edge_is_still_a_tap(driver, fired):
    driver.play(
        finger(FINGERDOWN, (198, 125)),
        finger(FINGERMOTION, (205, 128)),
        finger(FINGERUP, (205, 128)),
    )
    assert fired == ["A"]


def test_fingers_are_tracked_separately(driver, fired):
    driver.play(
        finger(FINGERDOWN, A, 0, emulated=True),
        finger(FINGERDOWN, B, 1),
        finger(FINGERDOWN, GAME, 2),
    )
    assert driver.find("A").held and driver.find("B").held
    driver.play(
        finger(FINGERUP, B, 1), finger(FINGERUP, GAME, 2), finger(FINGERUP, A, 0, emulated=True)
    )
    assert fired == ["B", "A"]
    assert [event.finger_id for event in driver.leftovers] == [2, 2]


@pytest.mark.parametrize(
    ("x", "expected"),
    [(87, [True, False]), (84, [False, False]), (124, [False, True]), (117, [True, False])],
)
def test_a_fingers_target_is_44_pixels_and_an_exact_hit_wins(x, expected):
    driver = Driver()
    window = driver.ui.root.add(zui.Window(pos=(0, 0), size=(300, 300)))
    boxes = [window.add(zui.Checkbox(pos=(left, 100))) for left in (100, 124)]
    driver.frame()
    driver.tap((x, 108))
    assert [box.value for box in boxes] == expected


def test_a_near_miss_does_not_reach_into_another_window_and_the_mouse_gets_no_help():
    driver = Driver()
    back = driver.ui.root.add(zui.Window(pos=(0, 0), size=(300, 300)))
    box = back.add(zui.Checkbox(pos=(100, 100)))
    driver.ui.root.add(zui.Window(pos=(118, 0), size=(300, 300), depth=-1))
    driver.frame()
    driver.tap((120, 108))
    driver.click((97, 108))
    assert box.value is False


def test_two_clicks_in_a_frame_count_twice(driver, fired):
    driver.send(*(mouse(A, down) for down in (True, False, True, False)))
    driver.frame(2)
    assert fired == ["A", "A"]


def test_press_and_release_must_land_on_one_widget_but_may_leave_between(driver, fired):
    driver.play(mouse(A, True), mouse(B, False))
    assert fired == []
    driver.play(mouse(A, True), motion(GAME), motion(A), mouse(A, False))
    assert (fired, driver.leftovers) == (["A"], [])


@pytest.mark.parametrize("button", [2, 3, 4, 5, 6])
def test_only_the_primary_button_activates(driver, fired, button):
    driver.click(A, button)
    driver.wheel(A, -1)
    assert (fired, driver.leftovers) == ([], [])


def test_the_game_sees_all_of_a_gesture_that_began_on_it(driver, fired):
    gesture = [mouse(GAME, True), motion(A), mouse(A, False)]
    driver.play(*gesture[:2])
    assert (driver.ui.hovered, driver.ui.wants_pointer) == (None, False)
    driver.play(gesture[2])
    assert (fired, driver.leftovers) == ([], gesture)


def test_backgrounds_and_disabled_widgets_shield_and_a_hud_does_not(driver, fired, options):
    options["enabled"] = False
    driver.frame()
    driver.click(A)
    driver.click(GROUND)
    assert (fired, driver.leftovers, driver.ui.wants_pointer) == ([], [], True)
    driver.click(GAME)
    assert len(driver.leftovers) == 3


def test_keys_reach_the_game_after_a_click(driver):
    driver.click(A)
    driver.key("space", "tab", "escape")
    assert (len(driver.leftovers), driver.ui.wants_keys) == (6, False)


@pytest.mark.parametrize("change", [{"visible": False}, {"enabled": False}, {"gone": True}])
def test_hiding_disabling_or_removing_cancels_a_press_for_good(driver, fired, options, change):
    driver.press(A)
    options.update(change)
    driver.frame()
    options.clear()
    driver.frame()
    assert not driver.find("A").held
    driver.release(A)
    assert (fired, driver.leftovers) == ([], [])


def test_losing_window_focus_cancels_a_press(driver, fired):
    driver.press(A)
    lost = pygame.Event(pygame.WINDOWFOCUSLOST)
    driver.play(lost)
    assert not driver.find("A").held
    driver.play(mouse(A, False))
    assert (fired, driver.leftovers) == ([], [lost])


def test_leaving_the_window_clears_hover(driver):
    driver.hover(A)
    driver.play(pygame.Event(pygame.WINDOWLEAVE))
    assert driver.ui.hovered is None


def test_idle_hovered_and_pressed_look_different(driver):
    looks = set()
    for act in (lambda _: None, driver.hover, driver.press):
        act(A)
        driver.wait(0.2)
        looks.add(tuple(driver.screen.get_at((110, 110))))
    assert len(looks) == 3


def test_events_built_by_hand_may_lack_attributes(driver, fired):
    driver.play(
        pygame.Event(pygame.MOUSEMOTION, pos=A),
        pygame.Event(pygame.MOUSEWHEEL, y=1),
        *(
            pygame.Event(kind, pos=A, button=1)
            for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        ),
        *(pygame.Event(kind, x=B[0] / 800, y=B[1] / 600) for kind in (FINGERDOWN, FINGERUP)),
        pygame.Event(pygame.KEYDOWN, key=pygame.K_a),
    )
    assert fired == ["A", "B"]


def test_a_modal_blocks_the_pointer_but_the_game_gets_its_release(driver, fired):
    driver.play(mouse(GAME, True))
    driver.ui.popup("Stop")
    driver.play(mouse(GAME, False))
    assert len(driver.leftovers) == 2
    driver.click(A)
    driver.tap(GAME)
    assert (fired, len(driver.leftovers), driver.find("A").hovered) == ([], 2, False)
    driver.click("OK")
    driver.click(A)
    assert fired == ["A"]


def test_a_click_queued_behind_one_that_opens_a_modal_is_dropped(fired):
    driver = Driver()
    root = driver.ui.root
    opener = root.add(zui.Button("Open", callback=lambda _: driver.ui.popup("Hi")))
    other = root.add(zui.Button("Other", callback=fired.append))
    driver.frame()
    for node in (opener, opener, other):
        driver.send(mouse(node.rect.center, True), mouse(node.rect.center, False))
    driver.frame(3)
    assert (fired, driver.texts().count("Hi")) == ([], 1)


@pytest.mark.parametrize("device", ["mouse", "finger"])
@pytest.mark.parametrize(
    ("case", "corner"),
    [
        ("letterbox", (200, 133)),
        ("subsurface", (100, 90)),
        ("canvas", (140, 120)),
        ("zoom", (120, 80)),
    ],
)
def test_mouse_and_finger_pass_through_one_transform(screen, fired, case, corner, device):
    # The button covers (60, 40) to (110, 90) in UI units; `corner` is its top left in the window.
    ui, target = zui.UI((240, 180) if case == "letterbox" else None), screen
    if case == "subsurface":
        target = screen.subsurface(40, 50, 300, 300)
    elif case == "canvas":
        target, ui.viewport = pygame.Surface((320, 240)), (20, 40, 640, 480)
    elif case == "zoom":
        ui.scale = 2
    ui.root.add(zui.Button("A", pos=(60, 40), size=(50, 50), callback=fired.append))
    ui.update(0)
    ui.draw(target)
    for pos in ((corner[0] + 1, corner[1] + 1), (corner[0] - 2, corner[1] - 2)):
        for down, kind in ((True, FINGERDOWN), (False, FINGERUP)):
            ui.handle_event(mouse(pos, down) if device == "mouse" else finger(kind, pos)[0])
        ui.update(0)
        assert len(fired) == 1


def test_a_fixed_size_is_letterboxed_and_nothing_is_drawn_in_the_bars(screen):
    ui = zui.UI((480, 320))
    ui.root.add(zui.Panel(pos=(-50, -50), size=(600, 600)))
    screen.fill("red")
    ui.update(0)
    ui.draw(screen)
    assert ui.root.rect == (0, 0, 480, 320)
    assert [screen.get_at((400, y)) == pygame.Color("red") for y in (32, 34, 565, 567)] == [
        True,
        False,
        False,
        True,
    ]


def test_scaled_text_is_rendered_sharp_not_stretched():
    driver = Driver(lambda ui: ui.label("H", pos=(0, 0)), ui=zui.UI((100, 75)))
    ink, paper = (
        pygame.Color(*driver.ui.stylesheet.color(name)) for name in ("text", "background")
    )
    row = [driver.screen.get_at((x, 50)) for x in range(120)]
    assert row.count(ink) > 8
    assert len(row) - row.count(ink) - row.count(paper) <= 4  # a pixel at each of four edges


def test_windows_stay_reachable_when_the_screen_shrinks():
    driver = Driver(lambda ui: ui.window("W", pos=(600, 450), size=(150, 100)))
    driver.resize((320, 240))
    assert driver.find("W").bar.rect.clip(driver.ui.root.rect).size == (24, 24)


@pytest.mark.parametrize("depth", [8, 16, 24, 32])
def test_any_target_depth_shows_the_ui(depth):
    ui, target = zui.UI(), pygame.Surface((200, 200), 0, depth)
    with ui.frame(0):
        ui.button("A", style="primary", pos=(0, 0), size=(100, 100))
    ui.draw(target)
    assert target.get_at((20, 20)).b > 150


def test_a_label_knows_when_it_is_hovered():
    seen = {}

    def build(ui):
        with ui.window("W"):
            ui.label("Text")
            seen["label"] = ui.last.hovered

    driver = Driver(build)
    driver.hover("Text")
    assert seen["label"]
    driver.play(events.motion(GAME))
    assert not seen["label"]


def test_a_new_first_finger_is_not_taken_for_the_twin_of_a_second_one(fired):
    driver = Driver(lambda ui: ui.button("Go", pos=(10, 10)) and fired.append("Go"))
    spot, away = driver.point("Go"), (500, 500)
    driver.play(
        events.finger(pygame.FINGERDOWN, away, 0, emulated=True),
        events.finger(pygame.FINGERDOWN, spot, 1),
        events.finger(pygame.FINGERMOTION, (300, 300), 1),
        events.finger(pygame.FINGERUP, away, 0, emulated=True),
        events.finger(pygame.FINGERDOWN, spot, 2, emulated=True),
        events.finger(pygame.FINGERUP, spot, 2, emulated=True),
    )
    assert fired == ["Go"]
    assert len(driver.ui.runtime.input.pointers.presses) == 1  # the second finger is still down
