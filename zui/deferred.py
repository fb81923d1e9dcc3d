"""The public names whose modules are slow to import, and so wait until a program uses them."""

from importlib import import_module
from typing import Any

_NAMES = {
    "zui.controls.color_picker": "ColorPicker color_picker",
    "zui.controls.fields.keyboard_layouts": "KeyboardLayout",
    "zui.controls.log": "Log log",
    "zui.controls.number_input": "NumberInput number_input",
    "zui.controls.scene": "Scene scene",
    "zui.controls.table": "Table table",
    "zui.controls.lists.table_column": "TableColumn",
    "zui.controls.text_area": "TextArea text_area",
    "zui.controls.text_input": "PasswordInput TextInput password_input text_input",
    "zui.controls.tree_view": "TreeView tree_view",
    "zui.tools.tuning": "inspect",
    "zui.tools.voice": "describe",
}
HOMES = {name: module for module, names in _NAMES.items() for name in names.split()}


def load(name: str) -> Any:
    """Import and return one of these names."""
    return getattr(import_module(HOMES[name]), name)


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
