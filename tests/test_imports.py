"""Imports run one way, stay light, and the kit and demos keep to zui's public names."""

import ast
import importlib
import re
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

import zui

ROOT = Path(__file__).parents[1]
FOLDERS = {"zui": ROOT, "zui_widgets": ROOT / "widgets", "zui_demos": ROOT / "demos"}
PUBLIC = ("zui", "zui.scene", "zui.testing", "zui.text", "zui.theme")
OUTSIDERS = ("zui_widgets", "zui_demos")


@cache
def sources(package):
    """Return the syntax tree of each module, by the module's name."""
    folder = FOLDERS[package]
    return {
        ".".join(path.relative_to(folder).with_suffix("").parts).removesuffix(".__init__"): (
            ast.parse(path.read_bytes())
        )
        for path in sorted((folder / package).rglob("*.py"))
    }


def run_time_nodes(node):
    yield node
    typing_only = isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
    for child in node.orelse if typing_only else ast.iter_child_nodes(node):
        yield from run_time_nodes(child)


def imported(nodes):
    """Yield the dotted name of all that these nodes import from the project's packages.

    A relative import cannot leave its package, so only zui's own must be written in full.
    """
    for node in nodes:
        if isinstance(node, ast.Import | ast.ImportFrom) and not getattr(node, "level", 0):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            names = (prefix + alias.name for alias in node.names)
            yield from (name for name in names if name.partition(".")[0] in FOLDERS)


@cache
def rows():
    """Return the row of each part in the architecture's table."""
    page = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    cells = re.findall(r"^\| (`(?:zui|widgets|demos)/.*?) \|", page, re.MULTILINE)
    return {
        re.sub(r"^(widgets|demos)/|(/__init__)?\.py$", "", path).replace("/", "."): row
        for row, cell in enumerate(cells)
        for path in re.findall(r"`(.*?)`", cell)
    }


def row_of(name):
    """`zui` stands for its __init__.py alone, so that a new part must be given a row."""
    part = ".".join(name.split(".")[: 2 if name.startswith("zui.") else 1])
    part = "zui" if part.removeprefix("zui.") in zui.__all__ else part
    assert part in rows(), f"Give {part} a row in docs/architecture.md."
    return rows()[part]


def python(program):
    return subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)


@pytest.mark.parametrize("package", FOLDERS)
def test_a_module_imports_nothing_from_a_row_below_its_own(package):
    backwards = [
        f"{module} imports {name}"
        for module, tree in sources(package).items()
        for name in imported(run_time_nodes(tree))
        if row_of(name) > row_of(module)
    ]
    assert backwards == []


def test_zui_has_no_relative_import_to_hide_one():
    trees = sources("zui").items()
    assert [name for name, tree in trees for at in ast.walk(tree) if getattr(at, "level", 0)] == []


@pytest.mark.parametrize("package", OUTSIDERS)
def test_only_public_names_are_imported(package):
    public = {
        *PUBLIC,
        *(f"{each}.{name}" for each in PUBLIC for name in importlib.import_module(each).__all__),
    }
    private = set()
    for module, tree in sources(package).items():
        nodes = list(ast.walk(tree))
        dotted = [ast.unparse(node) for node in nodes if isinstance(node, ast.Attribute)]
        for name in imported(nodes):
            if name.partition(".")[0] == "zui" and name not in public:
                private.add(f"{module} imports {name}")
        for name in dotted:
            if name.rpartition(".")[0] in PUBLIC and name not in public:
                private.add(f"{module} uses {name}")
    assert sorted(private) == []


@pytest.mark.parametrize("package", OUTSIDERS)
def test_no_private_attribute_is_read(package):
    nodes = [(name, node) for name, tree in sources(package).items() for node in ast.walk(tree)]
    own = {"_replace", "_asdict", "_fields"}
    own |= {node.name for _, node in nodes if isinstance(node, ast.FunctionDef | ast.ClassDef)}
    own |= {
        ast.unparse(node).removeprefix("self.")
        for _, node in nodes
        if isinstance(node, ast.Name | ast.Attribute) and isinstance(node.ctx, ast.Store)
    }
    borrowed = [
        f"{module} uses {ast.unparse(node)}"
        for module, node in nodes
        if isinstance(node, ast.Attribute) and re.match("_[a-z]", node.attr)
        if node.attr not in own
    ]
    assert borrowed == []


@pytest.mark.parametrize("package", OUTSIDERS)
def test_no_private_method_is_overridden(package):
    modules = (name for name in sources(package) if not name.endswith("__main__"))
    overridden = [
        f"{kind.__qualname__}.{name}"
        for module in map(importlib.import_module, modules)
        for kind in vars(module).values()
        if isinstance(kind, type) and kind.__module__ == module.__name__
        for base in kind.__mro__
        if base.__module__.startswith("zui.")
        for name, value in vars(kind).items()
        if re.match("_[a-z]", name) and callable(value) and name in vars(base)
    ]
    assert overridden == []


def test_importing_zui_imports_neither_numpy_nor_pillow():
    # pygame itself tries numpy, so both are made to look absent, and only zui's tries count.
    result = python(
        "import sys; sys.modules['numpy'] = None; import pygame; del sys.modules['numpy'];"
        "import zui, zui_widgets; print(sorted({'numpy', 'PIL'} & set(sys.modules)))"
    )
    assert result.stdout.splitlines()[-1:] == ["[]"], result.stderr


def test_plain_pygame_over_pygame_ce_gets_the_cure():
    result = python("import pygame; del pygame.IS_CE, pygame.Window; import zui")
    assert "ImportError: zui needs pygame-ce, but plain pygame is installed" in result.stderr
    assert "pip uninstall -y pygame pygame-ce\n    pip install pygame-ce" in result.stderr


def test_an_old_pygame_ce_gets_the_cure():
    result = python("import pygame; pygame.version.vernum = (2, 5, 3); import zui")
    assert "2.5.4 or later" in result.stderr
    assert "pip install --upgrade pygame-ce" in result.stderr
