"""What `zui-web` puts in the folder, and what it refuses. None of this needs a browser."""

import json
import re
from pathlib import Path
from zipfile import ZipFile

import pytest

from zui.web import cli
from zui_demos import cli as demo_cli

PROGRAM = "import zui\nzui.run(print)\n"


@pytest.fixture
def game(tmp_path, monkeypatch):
    (tmp_path / "Star Hop").mkdir()
    monkeypatch.chdir(tmp_path / "Star Hop")

    def write(files):
        for name, text in files.items():
            (path := tmp_path / "Star Hop" / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode())

    write({"main.py": PROGRAM})
    return write


def names(archive):
    with ZipFile(f"web/{archive}.zip") as opened:
        return set(opened.namelist())


def settings():
    with open("web/index.html", encoding="utf-8") as page:
        return json.loads(re.search("const game = (.*);", page.read())[1])


def fonts():
    return {re.match(r"zui_fonts/(\w+)", name)[1] for name in names("zui") if name.endswith("tf")}


def test_it_ships_the_games_folder_without_what_is_hidden_or_built(game):
    extra = ".env", "venv/pyvenv.cfg", "__pycache__/a.pyc", "dist/game.exe"
    game(dict.fromkeys(("art/hero.png", "levels.py", *extra), ""))
    for _ in range(2):  # and without its own last output
        assert cli.main(["main.py"]) == 0
        assert names("game") == {"main.py", "levels.py", "art/hero.png"}
    assert cli.main(["main.py", "art"]) == 0
    assert names("game") == {"main.py", "art/hero.png"}
    assert settings()["title"] == "Star Hop"


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({}, set()),
        ({"main.py": "\ufeffimport zui\r\nzui.run(print, theme='Fantasy')\r\n"}, {"Philosopher"}),
        ({"my.TOML": '\ufeffextends = "pixel"\r\n'}, {"Galmuri7", "Tiny5"}),
        ({"a.py": "from zui.theme import BUILT_IN"}, {"Galmuri7", "Tiny5", "Philosopher"}),
    ],
)
def test_fonts_that_nothing_names_stay_out(game, files, expected):
    game(files)
    cli.main(["main.py"])
    assert fonts() == {"Pretendard", *expected}


def test_numpy_and_the_kit_come_only_if_they_are_used(game):
    cli.main(["main.py"])
    assert "numpy" not in settings()["imports"]
    assert "zui_widgets/__init__.py" not in names("zui")
    game({"world.py": "import zui_widgets, shapely, main\nfrom zui.scene import Stage as S"})
    cli.main(["main.py"])
    assert {"numpy", "shapely", "main"} & {*settings()["imports"]} == {"numpy", "shapely"}
    assert "zui_widgets/__init__.py" in names("zui")


@pytest.mark.parametrize(
    "files", [{"art/Hud.FNT": ""}, {"a.toml": 'font = { image = "a.png", Characters = "AB" }'}]
)
def test_a_bitmap_font_brings_numpy(game, files):
    game(files)
    cli.main(["main.py"])
    assert "numpy" in settings()["imports"]


def test_only_the_parts_that_the_export_knows_of_use_numpy():
    root = Path(__file__).parents[2]
    sources = [*(root / "zui").rglob("*.py"), *(root / "widgets").rglob("*.py")]
    use = re.compile(rb"import numpy|from numpy|pygame\.(surf|snd)array")
    users = {file.name for file in sources if use.search(file.read_bytes())}
    assert users == {"table.py", "bullets.py", "bitmap_face.py"}, "Tell zui/web/needs.py."


def test_a_title_stays_text(game):
    cli.main(["main.py", "--title", title := "</script> & @@ 별"])
    assert settings()["title"] == title
    with open("web/index.html", encoding="utf-8") as page:
        assert page.read().count("</script>") == 1


@pytest.mark.parametrize(
    ("files", "arguments", "message"),
    [
        ({}, ["mian.py"], "There is no Python file"),
        ({}, ["main.py", ".."], "Move it there"),
        ({}, ["main.py", "-o", "."], "holds the game itself"),
        ({}, ["main.py", "--pyodide", "."], "no usable pyodide-lock.json"),
        ({"web/index.html": "My site"}, ["main.py"], "index.html of its own"),
        ({"art/coin.txt": "x"}, ["main.py", "-o", "art"], "which the game would lose"),
        ({"a.py": "\n\nif"}, ["main.py"], "a.py, line 3"),
        ({"main.py": "while True: pass"}, ["main.py"], "would freeze the tab"),
    ],
)
def test_a_slip_gets_its_cure(game, capsys, files, arguments, message):
    game(files)
    with pytest.raises(SystemExit):
        cli.main(arguments)
    assert message in capsys.readouterr().err


@pytest.mark.parametrize(("demo", "is_large"), [(["shop"], False), (["game"], True), ([], True)])
def test_a_demo_takes_only_what_it_needs(game, demo, is_large):
    assert demo_cli.main([*demo, "--web", "web"]) == 0
    assert ("numpy" in settings()["imports"], "Galmuri7" in fonts()) == (is_large, is_large)
