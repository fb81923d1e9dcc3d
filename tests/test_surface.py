"""The widget guide names all that a widget can use, and the kit uses only what is documented."""

import ast
import dataclasses
import re
from collections import Counter, deque
from functools import cache
from pathlib import Path

import pygame
import pytest

import zui
from zui.testing import Driver

ROOT = Path(__file__).parents[1]
GUIDE = (ROOT / "docs/custom-widgets.md").read_text(encoding="utf-8")
RECORDS = {"layout_state", "build_state", "paint_state", "motion", "tree", "option_table"}
OTHER_TYPES = str, list, dict, set, deque, Counter, Path, re.Match, re.Pattern
OTHER_TYPES += pygame.Rect, pygame.Surface, pygame.Vector2, pygame.Color, pygame.Event


def names_in(text):
    """Return the words that a page writes as code, outside its programs."""
    return set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", text))))


def syntax_of(folder):
    for path in sorted((ROOT / folder).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            yield path, node


def members(kind):
    """Yield the name of each member of a class's source, and whether it has a docstring."""
    for holder in ast.walk(kind):
        body = holder.body if isinstance(holder, ast.ClassDef | ast.FunctionDef) else []
        for statement, after in zip(body, [*body[1:], None], strict=False):
            if isinstance(statement, ast.FunctionDef) and holder is kind:
                yield statement.name, bool(ast.get_docstring(statement))
            elif isinstance(statement, ast.Assign | ast.AnnAssign):
                is_option = re.match(r"[\w.]*Option\b", ast.unparse(statement.value or statement))
                has_text = isinstance(after, ast.Expr) and isinstance(after.value, ast.Constant)
                for target in ast.walk(statement):
                    if isinstance(getattr(target, "ctx", None), ast.Store):
                        if isinstance(target, ast.Attribute):
                            yield target.attr, has_text
                        elif isinstance(target, ast.Name) and holder is kind:
                            yield target.id, has_text or bool(is_option)


@cache
def classes_of(folder):
    return [node for _, node in syntax_of(folder) if isinstance(node, ast.ClassDef)]


def public_members_of_node():
    names = {*dir(zui.Node), *vars(zui.Node()), *zui.Node.__annotations__}
    return {name for name in names if not name.startswith("_")}


def test_each_public_member_of_node_is_in_the_guide():
    assert sorted(public_members_of_node() - names_in(GUIDE)) == []


def test_each_field_of_sense_has_a_row():
    fields = [field.name for field in dataclasses.fields(zui.Sense)]
    assert [name for name in fields if f"\n| `{name}` |" not in GUIDE] == []


def test_each_row_of_the_guide_names_something_that_exists():
    known = {name for kind in classes_of("zui") for name, _ in members(kind)} | {*zui.__all__}
    first_cells = " ".join(re.findall(r"^\| (`.*?) \|", GUIDE, re.MULTILINE))
    names = re.findall(r"`(?:with |z?ui\.)?(\w+)[^`]*`", first_cells)
    assert sorted(set(names) - known) == []


def test_the_kit_uses_only_documented_members():
    """A member is documented if the manual names it, or the API reference describes it."""
    pages = (page for page in (ROOT / "docs").glob("*.md") if page.name != "architecture.md")
    documented = {name for page in pages for name in names_in(page.read_text(encoding="utf-8"))}
    modules = zui, zui.scene, zui.pixels, zui.text
    public = [getattr(module, name) for module in modules for name in module.__all__]
    kinds = {base for each in public if isinstance(each, type) for base in each.__mro__}
    exported = {kind.__name__ for kind in kinds}
    inherited = {name for kind in kinds if issubclass(kind, zui.Node) for name in vars(kind)}
    documented |= {name for name, call in vars(zui.UI).items() if callable(call) and call.__doc__}
    ours = set()
    for kind in classes_of("zui"):
        ours |= {name for name, _ in members(kind)}
        if kind.name in exported:
            documented |= {name for name, has_text in members(kind) if has_text}
    # Names alone are compared, so leave out those that other classes have too.
    others = {name for kind in OTHER_TYPES for name in dir(kind)}
    others |= {name for kind in classes_of("widgets") for name, _ in members(kind)} - inherited
    hidden = (ours - documented - others) | RECORDS
    used = {
        f"{path.relative_to(ROOT)}: {node.attr}"
        for path, node in syntax_of("widgets")
        if isinstance(node, ast.Attribute) and node.attr in hidden and node.attr[0] != "_"
    }
    assert not used, "\n".join(sorted(used))


@pytest.mark.parametrize("style", ["immediate", "retained"])
def test_the_guides_dial_turns_by_a_drag_and_by_keys(style):
    example = {"zui": zui, "ui": zui.UI()}
    exec(re.search(r"```python\n(.*?)```", GUIDE, re.DOTALL)[1], example)
    ui, gain = zui.UI(), [0.5]

    def build(ui):
        if style == "immediate":
            gain.append(example["dial"](ui, gain[-1], key="gain"))

    if style == "retained":
        ui.root.add(example["Dial"](value=0.5, key="gain", callback=lambda _, v: gain.append(v)))
    driver = Driver(build, ui=ui)
    x, y = ui.find("gain").rect.center
    driver.drag((x, y), (x, y + 30))
    assert gain[-1] == pytest.approx(0.2, abs=0.06)  # less what a drag needs to begin
    dragged = gain[-1]
    ui.focus("gain")
    driver.key("right")
    assert gain[-1] == pytest.approx(dragged + 0.1)
