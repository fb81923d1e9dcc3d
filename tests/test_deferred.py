"""What waits to be imported until it is used, and that a program cannot tell."""

import ast
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

import zui
from zui import deferred
from zui.core.configurable import is_ours
from zui.core.subclasses import refuse_unknown_effects

FIRST_FRAME = """
import sys, pygame
pygame.init()
screen = pygame.display.set_mode((400, 300))
before = set(sys.modules)
import zui
ui = zui.UI()
def frame(build, *events):
    used = [ui.handle_event(event) for event in events]
    with ui.frame(1 / 60), ui.window("Menu", pos=(0, 0)):
        result = build()
    ui.draw(screen)
    return result, *used
"""


def output(program):
    """Return the last line that a new process prints."""
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return result.stdout.splitlines()[-1]


@pytest.mark.parametrize("module", sorted(set(deferred.HOMES.values())))
def test_each_deferred_module_can_be_the_first_one_used(module):
    assert output(f"import {module}; print('loaded')") == "loaded"


def test_type_checkers_see_the_names_that_are_deferred():
    seen = {
        alias.name: statement.module
        for file in ("__init__.py", "ui.py")
        for block in ast.parse(Path(zui.__file__).with_name(file).read_bytes()).body
        if isinstance(block, ast.If)
        for statement in block.body
        for alias in statement.names
    }
    del seen["Inspector"], seen["Screen"], seen["pixels"]  # private names, and a module
    assert seen == deferred.HOMES


def test_every_public_name_is_listed_and_comes_with_a_star_import():
    program = (
        "import zui; names = set(zui.__all__); listed = names <= set(dir(zui));"
        "from zui import *; print(listed, names <= set(globals()), zui.scene.Stage.__name__)"
    )
    assert output(program) == "True True Stage"


def test_an_unknown_name_is_an_attribute_error():
    assert not hasattr(zui, "Chekbox") and not hasattr(zui, "checkbox")


def test_help_describes_a_call_that_is_yet_to_be_used():
    program = "import pydoc, zui; print(*pydoc.render_doc(zui.UI).split())"
    assert zui.UI.slider.__doc__ in output(program)


def test_a_subclass_extends_a_call_that_is_yet_to_be_used():
    program = """
class Mine(zui.UI):
    def checkbox(self, caption, value):
        return super().checkbox(caption.upper(), value)
ui = Mine()
print(*frame(lambda: ui.checkbox("Music", True)), ui.last.caption, Mine.checkbox.__qualname__)
"""
    assert output(FIRST_FRAME + program) == "True MUSIC Mine.checkbox"


@pytest.mark.parametrize(
    "event",
    [
        "pygame.KEYDOWN, key=pygame.K_RETURN",
        "pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_A",
    ],
)
def test_the_very_first_press_counts(event):
    program = f"""
play = lambda: ui.button("Play", autofocus=True)
frame(play)
print(*frame(play, pygame.Event({event})))
"""
    assert output(FIRST_FRAME + program) == "True True"


def test_text_may_be_the_very_first_input():
    program = """
name = lambda: ui.text_input("", "", autofocus=True)
frame(name)
print(*frame(name, pygame.Event(pygame.TEXTINPUT, text="a")))
"""
    assert output(FIRST_FRAME + program) == "a True"


def test_a_click_on_a_field_may_be_the_very_first_input():
    program = """
name = lambda: ui.text_input("", "", key="name")
frame(name)
at = ui.find("name").rect.center
frame(name, pygame.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=at))
frame(name, pygame.Event(pygame.MOUSEBUTTONUP, button=1, pos=at))
frame(name, pygame.Event(pygame.TEXTEDITING, text="a"))
print(*frame(name, pygame.Event(pygame.KEYDOWN, key=pygame.K_LEFT)))
"""
    assert output(FIRST_FRAME + program) == "a True"


def test_the_effects_of_our_own_options_exist():
    """Only classes from outside are checked as they are defined."""
    for module in set(deferred.HOMES.values()):
        import_module(module)
    kinds = [zui.Node]
    for kind in kinds:
        if is_ours(kind):
            refuse_unknown_effects(kind)
            kinds += kind.__subclasses__()
    assert zui.Table in kinds
