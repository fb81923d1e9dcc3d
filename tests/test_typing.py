"""Strict mypy flags a user's slips, and accepts programs that are right."""

import re
import subprocess
import sys
import textwrap
from collections import defaultdict
from pathlib import Path
from typing import get_args

import pytest

import zui
from zui.base.geometry import ALIGNMENTS, TEXT_ALIGN
from zui.base.pose import TRANSITIONS
from zui.controls.scene import Scaling
from zui.layout.flow import SIDES
from zui.scene.scaling import SCALINGS

ROOT = Path(__file__).parents[1]
BLOCK = re.compile(r"^( *)```python\b.*?\n(.*?)^\1```", re.MULTILINE | re.DOTALL)
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]

# A page's blocks reuse names, and most leave out annotations. All else is as strict as ever.
PAGE_TOP = (
    "import pygame, zui; ui = zui.UI(); screen = pygame.Surface((1, 1))\n"
    "# mypy: allow-redefinition, allow-untyped-defs, allow-untyped-calls, allow-incomplete-defs, "
    'allow-any-generics, disable-error-code="no-redef,var-annotated"'
)

TOP = """
from typing import Any, Unpack
import pygame, zui, zui_widgets as kit
ui = zui.UI()
anything: Any
def on_click(button: zui.Button) -> None: ...
def on_flag(node: zui.Node, value: bool) -> None: ...
def on_text(node: zui.Node, value: str) -> None: ...
def on_count(node: zui.Node, value: int) -> None: ...
def on_nothing() -> None: ...
"""

SLIPS = """
ui.button("OK", enabeld=False)
ui.button("OK", align="centre")
ui.button("OK", anchor="middle")
ui.button("OK", size=("gorw", 40))
ui.button("OK", size="fill")
ui.label("Hi", overflow="elipsis")
ui.label("Hi", text_align="centre")
ui.row(justify="middle")
ui.column(align_items="strech")
ui.panel(transition="fade_in")
ui.grid("automatic")
ui.spacer("gorw")
ui.canvas((10, 10), tooltpi="Map")
ui.scene(anything, scaling="crispy")
ui.animate("x", 1.0, easing="ease_out")
ui.draw_text(anything, "Hi", (0, 0), text_align="centre")
kit.toast(ui, "Saved", align="top")
zui.easing("out_qaud")
zui.scene.Transition(easing="out_qaud")
zui.Button("OK", enabeld=False)
zui.Button("OK", align="centre")
zui.Label("Hi", overflow="elipsis")
zui.Row(justify="middle")
zui.Window("Bag", closeable=True)
zui.Modal("Sure?", transition="fade_in")
zui.Slider("Volume", max=100)
zui.Scroll(horizontel=True)
zui.Checkbox("Music", value="yes")
zui.TableColumn("Gold", text_align="rigth")
zui.Button().align = "centre"
zui.Button().size = ("gorw", 40)
zui.Button().enabeld = False
zui.Label().overflow = "elipsis"
zui.Row().justify = "middle"
zui.Panel().transition = "fade_in"
zui.Button().callback = on_nothing
zui.Checkbox().callback = on_text
ui.button("OK", callback=on_nothing)
ui.button("OK", callback=on_flag)
ui.button("OK", on_drop=on_click)
ui.checkbox("Music", True, callback=on_click)
ui.slider("Volume", 0.5, callback=on_text)
ui.text_input("Name", "", on_submit=on_count)
ui.list_view(3, on_activate=on_text)
zui.Button("OK", callback=lambda: None)
zui.Switch("Music", callback=on_text)
zui.Dropdown("Level", options=["Low"], callback=on_count)
zui.Window("Bag", callback=on_click)
ui.log([], menu=True)
ui.last.comitted
ui.last.clicked
"""

RIGHT = """
ui.button("OK", align="center", size=("grow", 40), callback=on_click)
ui.button("OK", size=pygame.Vector2(80, 40), pos=[1, 2], anchor=(0.5, 1))
count: int = ui.slider("Lives", 3, 1, 9, callback=on_count)
level: str = ui.dropdown("Level", "Low", ["Low", "High"], callback=on_text)
zui.Button(caption=3, callback=lambda button: button.selected)
zui.Slider("Lives", value=3, callback=on_count)
zui.Slider("Volume", callback=lambda slider, value: slider.maximum - value)
zui.Dropdown("Level", options=["Low"], value=None, callback=on_text)
zui.Table([("Bat", 3)], columns=["Name"], callback=lambda table, foe: foe[1] + 1)
ui.list_view(3, menu=True, player=1), ui.grid_view(9, 3, 40, menu=True, player=1)
ui.table(None, [("Bat", 3)], ["Name"], player=1), ui.tree_view(None, [], menu=True)
ui.log([], player=1), ui.context_menu(["Eat"], menu=True, player=1)
button = zui.Button()
button.size, button.padding, button.pos, button.caption = ("grow", 40), 4, [1, 2], 7
button.size, button.anchor, button.shortcut, button.callback = 40, "center", "ctrl+s", on_click
if ui.last.committed or ui.last.changed or ui.last.hovered: ...
if ui.last.double_clicked or ui.last.close_requested: ...

class Dial(zui.Control):
    turns = zui.Option(1)
class Swatch(zui.Node):
    tint = zui.Option("red")
class Meter(zui.Valued):
    most = zui.Option(1)
class Field(zui.FormControl):
    most = zui.Option(1)
class Badge(zui.Captioned):
    most = zui.Option(1)
class Bubble(zui.Popup):
    most = zui.Option(1)
Dial("Gain", turns=3), Swatch(tint="blue"), Meter(most=2), Field(most=2), Badge(most=2)
Bubble(most=2)

class Card(zui.Panel):
    rank = zui.Option(1)
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
class Loud(zui.Button):
    def shout(self) -> None: ...
Card(rank=3), Loud("Hey", callback=lambda loud: loud.shout())

def dial(ui: zui.Context, value: int, **options: Unpack[zui.ControlOptions]) -> int:
    return ui.declare(Dial, "", options).exchange(value)
"""

# Options that a class inherits, and either sets by itself or has no use for.
UNTYPED = {
    "*": {"caption"},
    "CloseBox": {"value"},
    "Button": {"value"},
    "ImageButton": {"value"},
    "ContextMenu": {"gap", "align_items", "justify"},
    "GridView": {"multiple"},
    "Log": {"menu"},
    "NumberInput": {"max_length", "filter"},
    "TreeView": {"children_of"},
}
LIST_INSIDES = {"gap", "align_items", "justify", "horizontal"}
ROW_INSIDES = {"count", "selected", "build", "selectable", "callback", "on_activate"}


def every_option():
    """Yield a constructor call for each option of each of zui's classes."""
    for name in zui.__all__:
        kind = getattr(zui, name)
        if isinstance(kind, type) and issubclass(kind, zui.Node) and kind is not zui.ListRow:
            skipped = UNTYPED["*"] | UNTYPED.get(name, set())
            if issubclass(kind, zui.ListView | zui.Log):
                skipped |= LIST_INSIDES | (set() if kind is zui.ListView else ROW_INSIDES)
            for option in sorted(kind.option_table.by_name.keys() - skipped):
                yield f"zui.{name}({option}=anything)"


def program_of(page):
    """Return a page's blocks as one program, each on the lines that it has in the page."""
    text = page.read_text(encoding="utf-8")
    lines = [*PAGE_TOP.splitlines(), *[""] * text.count("\n")]
    for match in BLOCK.finditer(text):
        top, block = text.count("\n", 0, match.start(2)), textwrap.dedent(match[2]).splitlines()
        lines[top : top + len(block)] = block
    return "\n".join(lines)


def module_of(page):
    return "page_" + re.sub(r"\W", "_", str(page.relative_to(ROOT).with_suffix("")))


@pytest.fixture(scope="module")
def errors(tmp_path_factory):
    """Run mypy once, and return each program's errors as (line of source, message)."""
    folder = tmp_path_factory.mktemp("typing")
    programs = {module_of(page): program_of(page) for page in PAGES}
    programs |= {"slips": TOP + SLIPS, "right": TOP + RIGHT}
    programs["options"] = TOP + "\n".join(every_option())
    for name, program in programs.items():
        (folder / f"{name}.py").write_text(program, encoding="utf-8")
    command = [sys.executable, "-m", "mypy", *map(str, folder.glob("*.py"))]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert result.returncode == 1, result.stdout + result.stderr
    found = defaultdict(list)
    for name, line, message in re.findall(r"(\w+)\.py:(\d+): error: (.*)", result.stdout):
        if name in programs:
            found[name].append((programs[name].splitlines()[int(line) - 1], message))
    return found


@pytest.mark.slow
def test_each_slip_is_flagged_on_its_line(errors):
    assert {line for line, _ in errors["slips"]} == set(SLIPS.strip().splitlines())


@pytest.mark.slow
@pytest.mark.parametrize("program", ["right", "options", *map(module_of, PAGES)])
def test_a_right_program_is_accepted(errors, program):
    assert errors[program] == []


@pytest.mark.parametrize(
    ("typed", "accepted"),
    [
        (zui.Alignment, ALIGNMENTS),
        (zui.TextAlign, TEXT_ALIGN),
        (zui.AlignItems, SIDES),
        (zui.TransitionName, TRANSITIONS),
        (Scaling, SCALINGS),
    ],
)
def test_a_type_has_just_the_words_that_its_option_accepts(typed, accepted):
    assert set(get_args(typed)) == set(accepted)


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("centre", "center"), ("CENTER", "center"), ("fti", "fit"), ("enabeld", "enabled")]
    + [(far, None) for far in ("middle", "label", "volume", "on_click", "left", "", 3)],
)
def test_a_hint_offers_only_a_near_spelling(typed, offered):
    hint = zui.hint(typed, ["center", "fit", "enabled", "value", "on_drop", "visible", "size"])
    assert re.findall(r"Did you mean '(\w+)'", hint) == ([offered] if offered else [])
