"""The public names that wait to be imported until a program uses them.

`zui/__init__.py` and `zui/ui.py` import the same names for type checkers, the API reference and
PyInstaller.
"""

from importlib import import_module
from typing import Any

_NAMES = {
    "zui.animate": "animate",
    "zui.controls.bases.form": "FormControl",
    "zui.controls.bases.keywords": "ContainerOptions ControlOptions WindowOptions",
    "zui.controls.bases.popup": "Popup",
    "zui.controls.canvas": "Canvas canvas",
    "zui.controls.checkbox": "Checkbox checkbox",
    "zui.controls.closebox": "CloseBox",
    "zui.controls.color_picker": "ColorPicker color_picker",
    "zui.controls.context_menu": "ContextMenu context_menu",
    "zui.controls.dropdown": "Dropdown dropdown",
    "zui.controls.fields.keyboard_layouts": "KeyboardLayout",
    "zui.controls.grid_view": "GridView grid_view",
    "zui.controls.image": "Image image",
    "zui.controls.list_view": "ListView list_view",
    "zui.controls.lists.row": "ListRow",
    "zui.controls.lists.table_column": "TableColumn",
    "zui.controls.log": "Log log",
    "zui.controls.modal": "Modal modal popup",
    "zui.controls.number_input": "NumberInput number_input",
    "zui.controls.progress": "Progress progress",
    "zui.controls.radio": "Radio radio",
    "zui.controls.scene": "Scene scene",
    "zui.controls.scroll": "Scroll scroll",
    "zui.controls.section": "Section section",
    "zui.controls.separator": "Separator Spacer separator spacer",
    "zui.controls.slider": "Slider slider",
    "zui.controls.stepper": "Stepper stepper",
    "zui.controls.switch": "Switch switch",
    "zui.controls.table": "Table table",
    "zui.controls.tabs": "Tabs tabs",
    "zui.controls.text_area": "TextArea text_area",
    "zui.controls.text_input": "PasswordInput TextInput password_input text_input",
    "zui.controls.tooltip": "Tooltip tooltip",
    "zui.controls.tree_view": "TreeView tree_view",
    "zui.controls.wrap_row": "WrapRow wrap_row",
    "zui.base.easing": "EASINGS easing",
    "zui.input.actions": "Actions",
    "zui.input.bindings": "Bindings",
    "zui.input.names": "input_name",
    "zui.input.signals": "Signal screen_event",
    "zui.loop": "run",
    "zui.storage": "FileFormat StorageError",
    "zui.tools.tuning": "inspect",
    "zui.tools.voice": "describe",
}
HOMES = {name: module for module, names in _NAMES.items() for name in names.split()}


def load(name: str) -> Any:
    """Import and return one of these names."""
    return getattr(import_module(HOMES[name]), name)


def load_modules() -> None:
    """Import now the parts of zui that would otherwise load in the frame that first needs them."""
    from pkgutil import walk_packages

    for name in ("controls", "input", "paint", "text", "theme"):
        package = import_module(f"zui.{name}")
        for module in walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)


class Call:
    """Stands in a class for an immediate call, and gives way to it on first use."""

    def __init__(self, name: str) -> None:
        self.__name__ = name

    def __set_name__(self, owner: type, name: str) -> None:
        self._owner = owner

    def __get__(self, ui: object, owner: type | None = None) -> Any:
        call = load(self.__name__)
        setattr(self._owner, self.__name__, call)
        return call.__get__(ui, owner)
