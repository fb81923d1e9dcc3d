"""Imports run one way, stay light, and the kit and demos keep to zui's public names."""

import ast
import importlib
import re
import subprocess
import sys
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

import zui

ROOT = Path(__file__).parents[1]
FOLDERS = {"zui": ROOT, "zui_widgets": ROOT / "widgets", "zui_demos": ROOT / "demos"}
PUBLIC = ("zui", "zui.gpu", "zui.scene", "zui.testing", "zui.text", "zui.theme", "zui.web")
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
    part = "zui" if part.removeprefix("zui.") in zui.__all__ and part not in rows() else part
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


def modules_imported(module, nodes):
    """Return the project's modules that these nodes of a module import."""
    known = sources(module.partition(".")[0])
    names = (name if name in known else name.rpartition(".")[0] for name in imported(nodes))
    return {name for name in names if name in known and name != module}


def largest_circle(package, nodes_of):
    """Return the most modules that all import one another, however indirectly."""
    reach = {
        name: modules_imported(name, nodes_of(tree)) for name, tree in sources(package).items()
    }
    for between in reach:
        for name, reached in reach.items():
            if between in reached:
                reach[name] = reached | reach[between]
    return max(([each for each in reach[name] if name in reach[each]] for name in reach), key=len)


@pytest.mark.parametrize("package", ["zui", "zui_widgets"])
def test_there_is_no_import_circle_and_no_large_one_of_types(package):
    assert largest_circle(package, run_time_nodes) == []
    circle = largest_circle(package, ast.walk)
    assert len(circle) <= 20, sorted(circle)


@pytest.mark.parametrize("package", ["zui", "zui_widgets"])
def test_our_own_modules_are_imported_at_the_top(package):
    late = [
        f"{module} imports {name}"
        for module, tree in sources(package).items()
        for function in ast.walk(tree)
        if isinstance(function, ast.FunctionDef)
        for name in imported(ast.walk(function))
    ]
    assert late == []


def test_few_private_names_are_used_outside_the_module_that_sets_them():
    borrowed = []
    for module, tree in sources("zui").items():
        nodes = list(ast.walk(tree))
        own = {"_replace", "_asdict", "_fields", "_getframe"}
        own |= {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
        own |= {
            ast.unparse(node).removeprefix("self.")
            for node in nodes
            if isinstance(node, ast.Name | ast.Attribute) and isinstance(node.ctx, ast.Store)
        }
        used = (node.attr for node in nodes if isinstance(node, ast.Attribute))
        borrowed += [
            f"{module} uses {name}" for name in used if re.match("_[a-z]", name) and name not in own
        ]
    assert len(borrowed) <= 60, borrowed


def test_no_two_classes_of_zui_and_the_kit_share_a_name():
    trees = (sources("zui") | sources("zui_widgets")).values()
    names = [node.name for tree in trees for node in tree.body if isinstance(node, ast.ClassDef)]
    assert [name for name, count in Counter(names).items() if count > 1] == []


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
