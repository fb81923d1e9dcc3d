"""What `zui-web` writes, played by mouse, keys and touch."""

import io
import re
from pathlib import Path

import pytest
from PIL import Image

from zui.theme import BUILT_IN
from zui.web import export
from zui_demos import cli
from zui_demos.wares import ITEMS

ROOT = Path(__file__).parents[2]
FORM = """
import pygame
import zui
import zui_widgets as kit

ui, saves = zui.UI(), kit.Saves("Test game")
options = kit.Preferences(ui, saves.folder)
ui.actions.bind("jump", "key:space")
options.restore()
state, problem = saves.load(1) or {"gold": 0, "name": ""}, ""


def build(ui):
    global problem
    with ui.window("Camp", align="midtop"):
        state["gold"] += ui.button("Dig")
        state["name"] = ui.text_input("Name", state["name"])
        if ui.button("Save"):
            try:
                saves.save(1, state, picture=pygame.display.get_surface())
            except zui.StorageError as error:
                problem = str(error)
        if ui.button("Erase"):
            saves.delete(1)
        if ui.button("Options"):
            options["music"] = 30
            ui.actions.bindings.rebind("jump", "key:j")
            options.save()
            ui.actions.bindings.save(options.controls_path)


await zui.run_async(build, ui=ui)
"""


@pytest.fixture
def publish(pyodide, tmp_path):
    def publish(program):
        (script := tmp_path / "game/main.py").parent.mkdir()
        script.write_text(program, encoding="utf-8")
        export(script, tmp_path / "web", pyodide=pyodide)

    return publish


@pytest.fixture
def shop(visit, pyodide, tmp_path):
    assert cli.main(["shop", "--web", str(tmp_path / "web"), "--pyodide", pyodide]) == 0
    return lambda screen: visit(screen, "player.demo.ui").load()


def picture(tab):
    return Image.open(io.BytesIO(tab.page.screenshot())).convert("RGB")


@pytest.mark.parametrize("suspends", [True, False])
def test_the_readmes_program_runs_unchanged(publish, visit, suspends):
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    publish(re.search(r"```python\n(.*?)```", readme, re.DOTALL)[1] + "\nended = True\n")
    tab = visit(suspends=suspends).load()
    tab.ui = "next(each for each in __import__('gc').get_objects() if type(each) is zui.UI)"
    tab.click("Buy a potion")
    assert tab.value("gold, 'ended' in globals()") == [70, False]
    tab.value("__import__('pygame').event.post(__import__('pygame').Event(256))")  # QUIT
    tab.page.get_by_text("The game has ended").wait_for()
    assert tab.value("'ended' in globals()") == suspends
    assert tab.errors == []


@pytest.mark.parametrize("device", ["mouse", "keys", "touch"])
def test_a_sword_is_bought_in_the_shop(shop, device):
    tab = shop("phone" if device == "touch" else "desktop")

    def use(key):
        if device == "keys":
            for _ in range(30):
                if tab.value(f"{tab.ui}.focused is {tab.ui}.find({key!r})"):
                    break
                tab.keys("Tab")
            tab.keys("Enter")
            tab.frames()
        else:
            tab.tap(key) if device == "touch" else tab.click(key)

    use("sword")
    if tab.value(f"{tab.ui}.root.usable"):
        use("trade")
    use("confirm")
    assert tab.value("player.demo.purse['coin']") == 250 - ITEMS["sword"].cost["coin"]
    assert tab.errors == []


def test_an_idle_shop_repaints_nothing(shop):
    tab = shop("desktop")
    tab.frames(90)
    count = "window.shown = 0; canvas.getContext('2d').putImageData = () => window.shown++; 0"
    tab.page.evaluate(count)
    tab.frames(60)
    assert tab.page.evaluate("shown") == 0
    tab.click("sword")
    assert tab.page.evaluate("shown") > 0


def test_the_canvas_has_the_devices_pixels_and_follows_the_page(publish, visit):
    publish(FORM)
    tab = visit("phone").load()
    for width, height in ((390, 720), (720, 390)):
        tab.page.set_viewport_size({"width": width, "height": height})
        tab.frames()
        sizes = tab.page.evaluate("[canvas.width, canvas.height, canvas.clientWidth]")
        assert sizes == [3 * width, 3 * height, width]
        assert tab.value("ui.root.rect.size, ui.view.scale") == [[width, height], 3]
        tab.tap("Dig")
    assert tab.value("state['gold']") == 2
    tab.tap("Name")
    tab.tap("q")
    assert tab.value("state['name'].lower()") == "q"


def test_saves_options_and_bindings_outlast_a_reload(publish, visit):
    publish(FORM)
    tab = visit("phone").load()
    for caption in ("Dig", "Dig", "Save", "Options", "Dig"):
        tab.tap(caption)
    tab.load()
    stored = "state['gold'], options['music'], ui.actions.bindings.inputs('jump')"
    assert tab.value(stored) == [2, 30, ["key:j"]]
    assert tab.value("saves.slot(1).picture.height") == 108
    tab.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    tab.tap("Dig")
    tab.tap("Save")
    assert "storage for this site is full" in tab.value("problem")
    assert tab.value("saves.load(1)['gold']") == 2
    tab.tap("Erase")
    assert tab.load().value("state['gold']") == 0


def test_text_is_cut_and_pasted_within_the_game_and_with_the_system(publish, visit):
    publish(FORM)
    tab = visit().load()
    tab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    tab.click("Name")
    tab.keys("A n n Control+a Control+x")
    assert tab.value("state['name']") == ""
    tab.keys("Control+v Control+v")
    assert tab.value("state['name']") == "AnnAnn"
    assert tab.page.evaluate("navigator.clipboard.readText()") == "Ann"
    tab.page.evaluate("navigator.clipboard.writeText(' 안녕')")
    tab.keys("Control+v")
    assert tab.value("state['name']") == "AnnAnn 안녕"


def test_letters_beyond_ascii_draw_and_a_missing_one_is_named(publish, visit):
    publish(FORM.replace('"Camp"', '"야영지 ★ Café"'))
    tab = visit().load()
    warnings = []
    tab.page.on("console", lambda line: warnings.append(line.text))
    tab.value("state.update(name='한글 Привет ภ')")
    tab.frames()
    assert re.findall("No font has '(.)'", " ".join(warnings)) == ["ภ"]
    assert tab.errors == []


def test_every_theme_draws(publish, visit):
    publish("from zui.theme import BUILT_IN" + FORM)
    tab, pictures = visit().load(), set()
    for theme in BUILT_IN:
        tab.value(f"setattr(ui, 'theme', {theme!r})")
        tab.click("Dig")
        pictures.add(picture(tab).tobytes())
    assert (len(pictures), tab.value("state['gold']")) == (len(BUILT_IN), len(BUILT_IN))
    assert tab.errors == []


@pytest.mark.parametrize("suspends", [True, False])
def test_a_games_own_asyncio_loop_keeps_its_shape(pyodide, visit, tmp_path, suspends):
    examples = ROOT / "examples"
    files = [examples / "garden.py"]
    export(examples / "asyncio_loop.py", tmp_path / "web", files, pyodide=pyodide)
    tab = visit(suspends=suspends).load()
    assert tab.page.evaluate("[canvas.clientWidth, canvas.clientHeight]") == [1152, 720]
    tab.page.mouse.click(64 + 60 * 1.8, 150 * 1.8)
    tab.frames(30)
    garden = "next(each for each in __import__('gc').get_objects() if type(each) is Garden)"
    assert tab.value(f"{garden}.flowers") == [pytest.approx([60, 150], abs=1)]


def test_progress_shows_while_it_loads_and_an_error_shows_in_the_page(publish, visit):
    publish("import zui\nzui.run(lambda ui: 1 / 0)")
    tab = visit()
    tab.page.add_init_script(
        "window.seen = new Set(); setInterval(() =>"
        "seen.add(document.querySelector('progress:not([hidden])')?.position ?? 0), 1)"
    )
    tab.load()
    assert any(0 < share < 1 for share in tab.page.evaluate("[...seen]"))
    assert "ZeroDivisionError" in tab.page.locator("#status").inner_text()


def test_the_colony_opens_on_a_phone(pyodide, visit, tmp_path):
    assert cli.main(["colony", "--web", str(tmp_path / "web"), "--pyodide", pyodide]) == 0
    tab = visit("phone", "player.demo.ui").load()
    tab.tap("Research")
    assert (tab.value("player.demo.page"), tab.errors) == ("Research", [])
