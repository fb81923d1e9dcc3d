"""What other systems send, as SDL's source has it: dense screens, trackpads, phones and IMEs."""

import asyncio
import sys

import pygame
import pytest
from pygame import FINGERDOWN, FINGERUP, Event

import zui
import zui_widgets as kit
from zui.base import platform
from zui.testing import Driver, events

LONG = "きょうはいいてんきですね"


class DenseWindow(pygame.Window):
    """As on a Retina screen: the surface is in pixels, and all else in points."""

    ratio = 2
    pixels = None

    def get_surface(self):
        size = tuple(round(side * self.ratio) for side in self.size)
        if self.pixels is None or self.pixels.size != size:
            self.pixels = pygame.Surface(size)
        return self.pixels

    def flip(self):
        pass


class Game:
    """Two buttons, the one at twice the other's position, in a loop of the game's own."""

    def __init__(self, show, **options):
        self.ui, self.show, self.clicks = zui.UI(**options), show, []
        self.play()

    def play(self, *batches):
        for batch in (*batches, [], []):
            for event in batch:
                self.ui.handle_event(event)
            with self.ui.frame(1 / 60):
                for name, at in (("Near", 80), ("Far", 180)):
                    if self.ui.button(name, pos=(at, at), size=40):
                        self.clicks.append(name)
            self.show(self.ui)
        return self.clicks


def named(window, *batch):
    return [Event(event.type, event.dict, window=window) for event in batch]


def click(pos, window=None):
    return named(window, events.mouse(pos, True), events.mouse(pos, False))


def tap(pos, span, window=None, twin=True):
    batches = []
    for kind in (FINGERDOWN, FINGERUP):
        own = Event(kind, touch_id=1, finger_id=0, x=pos[0] / span[0], y=pos[1] / span[1])
        batches.append(
            named(window, *[events.mouse(pos, kind == FINGERDOWN, touch=True)] * twin, own)
        )
    return batches


@pytest.fixture
def no_display():
    pygame.display.quit()
    pygame.display.init()
    yield
    pygame.display.quit()


@pytest.fixture
def window(no_display):
    window = DenseWindow("Game", (640, 400))
    yield window
    window.destroy()


# High DPI


@pytest.mark.parametrize("size", [None, (640, 400)])
@pytest.mark.parametrize("ratio", [1, 1.25, 1.5, 2])
def test_on_a_dense_screen_the_ui_has_its_size_in_points_and_all_the_pixels(window, ratio, size):
    window.ratio = ratio
    game = Game(lambda ui: ui.draw(window.get_surface()), size=size)
    game.play(named(window, Event(pygame.WINDOWSHOWN)))
    assert (game.ui.root.rect.size, game.ui.view.scale) == ((640, 400), ratio)
    assert (game.ui.pixel_ratio, game.ui.viewport.size) == (ratio, (640, 400))
    assert game.play(click((200, 200), window), *tap((100, 100), (640, 400), window)) == [
        "Far",
        "Near",
    ]


def test_a_window_that_moves_to_another_screen_keeps_its_layout(window):
    game = Game(lambda ui: ui.draw(window.get_surface()))
    for window.ratio in (2, 1, 1.5):
        game.play(named(window, Event(pygame.WINDOWMOVED)), click((200, 200), window))
        assert game.ui.root.rect.size == (640, 400)
    assert game.clicks == ["Far"] * 3


def test_a_later_ui_on_a_part_of_a_dense_window_needs_no_event(window):
    Game(lambda ui: ui.draw(window.get_surface())).play(named(window, Event(pygame.WINDOWSHOWN)))
    game = Game(lambda ui: ui.draw(window.get_surface().subsurface((200, 0, 1080, 800))))
    assert game.ui.root.rect.size == (540, 400)
    assert game.play(click((200, 100), window)) == ["Near"]


def test_a_large_canvas_is_no_dense_screen(window):
    window.ratio, canvas = 1, pygame.Surface((1280, 800))
    game = Game(lambda ui: ui.draw(canvas))
    assert game.play(click((200, 200), window)) == ["Far"]
    assert game.ui.pixel_ratio == 1


def test_a_gpu_game_states_its_ratio(window):
    game = Game(lambda ui: ui.render((1280, 800)))
    game.ui.pixel_ratio = 2
    game.play()
    assert game.play(*tap((200, 200), (640, 400), window, twin=False)) == ["Far"]
    assert game.ui.root.rect.size == (640, 400)
    with pytest.raises(ValueError, match="pixel_ratio=0"):
        game.ui.pixel_ratio = 0


@pytest.mark.parametrize("awaited", [False, True])
def test_run_uses_a_dense_window_where_the_system_needs_one(
    no_display, monkeypatch, tmp_path, awaited
):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "cocoa")
    monkeypatch.setattr(pygame, "Window", DenseWindow)
    seen = []

    def build(ui):
        if not seen:
            seen.append((ui.root.rect.size, ui.view.scale))
            kit.Preferences(ui, tmp_path)["resolution"] = (800, 600)
        elif len(seen) == 1 and ui.root.width != 480:
            seen.append((ui.root.rect.size, ui.view.scale))
        pygame.event.post(Event(pygame.USEREVENT))

    options = {"size": (480, 300), "frames": 4, "fps": 0}
    asyncio.run(zui.run_async(build, **options)) if awaited else zui.run(build, **options)
    assert seen == [((480, 300), 2), ((800, 600), 2)]


def test_other_tasks_run_between_the_frames_of_run_async(fired):
    async def main():
        ui = asyncio.create_task(zui.run_async(lambda ui: fired.append("frame"), frames=3))
        while not ui.done():
            fired.append("task")
            await asyncio.sleep(0.001)

    asyncio.run(main())
    assert fired.count("frame") == 3
    assert "task" in fired[fired.index("frame") : -1]


def test_showing_only_what_changed_leaves_the_same_picture_as_drawing_it_all(monkeypatch):
    window, flips = zui.GameWindow(size=(400, 300)), []
    monkeypatch.setattr(pygame.display, "flip", lambda: flips.append(window.surface.get_clip()))
    ui, whole = zui.UI(), pygame.Surface((400, 300))
    ui.reduced_motion = True

    def background(surface):
        pygame.draw.circle(surface, "orange", (150, 150), 120)

    steps = [("dark", 10), ("dark", 10), ("dark", 60), ("light", 60), ("light", None)]
    for ui.theme, x in steps:
        with ui.frame(1):
            if x:
                with ui.panel(pos=(x, 50)):
                    ui.label("Paused")
        window.show(ui, background)
        whole.fill(ui.stylesheet.color("background"))
        background(whole)
        ui.draw(whole)
        assert pygame.image.tobytes(window.surface, "RGB") == pygame.image.tobytes(whole, "RGB")
    assert [area == whole.get_rect() for area in flips] == [True, False, True, False]


# One conversion for pointers


@pytest.mark.parametrize("twin", [True, False])
@pytest.mark.parametrize("has_id", [True, False])
@pytest.mark.parametrize("span", [(640, 400), (320, 240), (1280, 800)], ids=str)
def test_a_finger_lands_in_a_renderers_logical_size(window, span, has_id, twin):
    game = Game(lambda ui: ui.render(span))
    assert game.play(*tap((200, 200), span, window if has_id else None, twin)) == ["Far"]


@pytest.mark.parametrize("twin", [True, False])
def test_a_finger_lands_in_a_resized_opengl_window(monkeypatch, twin):
    monkeypatch.setattr(pygame.display, "get_window_size", lambda: (1600, 1200))
    game = Game(lambda ui: ui.render((1600, 1200)))
    assert game.play(*tap((200, 200), (1600, 1200), twin=twin)) == ["Far"]


def test_a_twin_shows_the_range_of_every_finger(monkeypatch):
    monkeypatch.setattr(pygame.display, "get_window_size", lambda: (1600, 1200))
    game = Game(lambda ui: ui.render((800, 600)))
    game.ui.viewport = 0, 0, 1600, 1200
    taps = *tap((400, 400), (1600, 1200)), *tap((200, 200), (1600, 1200), twin=False)
    assert game.play(*taps) == ["Far", "Near"]


@pytest.mark.parametrize(("frames", "count"), [(0, 1), (1, 1), (6, 2)])
def test_a_click_that_repeats_a_tap_at_once_is_that_tap(screen, frames, count):
    game = Game(lambda ui: ui.draw(screen))
    down, up = tap((200, 200), screen.size)
    rest = [up, *[[]] * (frames - 1), click((200, 200))] if frames else [up + click((200, 200))]
    assert game.play(down, *rest) == ["Far"] * count


def test_a_trackpad_scrolls_a_list_and_a_scene_as_far_as_a_wheel(fired):
    class Zoomer:
        size = 100, 100

        def handle_event(self, event):
            if event.type == pygame.MOUSEWHEEL:
                fired.append((event.y, event.precise_y))

        def update(self, dt):
            pass

        def draw(self, surface):
            pass

    def travel(last_step):
        zoomer = Zoomer()

        def build(ui):
            ui.scene(zoomer, pos=(400, 0), size=100)
            with ui.scroll(pos=(0, 0), size=300):
                for number in range(100):
                    ui.label(f"row {number}")

        driver = Driver(build)
        notch = Event(pygame.MOUSEWHEEL, x=0, y=-1, precise_x=0.02, precise_y=last_step)
        row, top = driver.find("row 0"), driver.find("row 0").rect.y
        for pos in ((50, 50), (450, 50)):
            driver.hover(pos)
            driver.play([notch, notch])
        driver.wait(1)
        return top - row.rect.y

    assert travel(-0.125) == travel(-1.0) == 120
    assert fired == [(-1, -1)] * 4


@pytest.mark.parametrize("modal", [False, True])
def test_a_hidden_relative_cursor_presses_nothing(monkeypatch, fired, modal):
    def build(ui):
        with ui.modal("Paused") if modal else ui.panel():
            fired.extend(["Menu"] * ui.button("Menu"))

    driver = Driver(build)
    driver.hover("Menu")
    pos = driver.point("Menu")
    with monkeypatch.context() as patch:
        patch.setattr(pygame.mouse, "get_relative_mode", lambda: True)
        batch = events.motion(pos), *click(pos), *events.wheel(pos, 1)
        assert driver.ui.wants_pointer == modal
        assert [driver.ui.handle_event(event) for event in batch] == [modal] * 6
        driver.frame()
        assert (fired, driver.ui.hovered) == ([], None)
    driver.click("Menu")
    assert fired == ["Menu"]


# Phones and handhelds


@pytest.fixture
def android(monkeypatch):
    monkeypatch.setattr(sys, "getandroidapilevel", lambda: 34, raising=False)


@pytest.fixture
def fields(driver):
    column = driver.ui.root.add(zui.Column(align="bottomleft"))
    fields = [column.add(zui.TextInput(name)) for name in ("Chat", "Name")]
    driver.frame()
    return fields


@pytest.fixture
def calls(monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("start"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("stop"))
    monkeypatch.setattr(pygame.key, "set_text_input_rect", calls.append)
    return calls


@pytest.mark.filterwarnings("ignore:No font has")
@pytest.mark.parametrize(
    ("text", "count", "left"), [("hi❤️", 2, "hi"), ("कि", 1, "क"), ("a", 2, "")]
)
def test_android_erases_by_code_point(android, driver, fields, text, count, left):
    driver.tap(fields[0])
    driver.play(events.text(text))
    driver.play([events.key("backspace", down) for down in (True, False)] * count)
    assert fields[0].value == left


def test_android_hears_where_the_field_is_before_its_keyboard_opens(android, driver, fields, calls):
    driver.tap(fields[1])
    assert calls[calls.index("start") - 1] == fields[1].rect


@pytest.mark.parametrize(("video", "ours"), [("x11", False), ("windows", True), ("wayland", True)])
def test_a_steam_deck_gets_one_keyboard(driver, fields, calls, monkeypatch, video, ours):
    monkeypatch.setenv("SteamDeck", "1")
    monkeypatch.setattr(pygame.display, "get_driver", lambda: video)
    driver.tap(fields[0])
    assert ("q" in driver.texts()) == ours
    assert "start" in calls
    assert platform.has_screen_keyboard() != ours


# A composition that SDL cuts short


def compose(driver):
    for count in range(1, len(LONG) + 1):
        cut = LONG[:count].encode()[:31].decode(errors="ignore")
        driver.play(Event(pygame.TEXTEDITING, text=cut, start=count, length=0))


@pytest.mark.parametrize("then", ["same field", "other field", "nothing", "key"])
def test_a_long_composition_reaches_its_own_field_whole(driver, fields, calls, then):
    driver.click(fields[0])
    compose(driver)
    if then == "key":
        driver.play(events.key("left", True), events.key("left", False))
    else:
        driver.click({"same field": fields[0], "other field": fields[1]}.get(then, (700, 50)))
    assert "stop" not in calls  # which would have the IME discard it
    ending = Event(pygame.TEXTEDITING, text="", start=0, length=0)
    driver.play([ending, events.text(LONG[:10]), events.text(LONG[10:])])
    driver.play(events.key("return", False), events.text("x"))
    assert [field.value for field in fields] == {
        "other field": [LONG, "x"],
        "nothing": [LONG, ""],
    }.get(then, [LONG + "x", ""])
    assert ("stop" in calls) == (then == "nothing")
