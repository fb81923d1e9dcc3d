"""The single-line text field, and the one for passwords."""

from typing import Any, Unpack

from zui.controls.fields.field import Field, FieldOptions, FieldValue
from zui.text.editing import Filter
from zui.tree.context import Context


class TextOptions(FieldOptions, total=False):
    """The options of a field, and what text it takes."""

    max_length: int
    filter: Filter


def _string(value: Any) -> str:
    if not isinstance(value, str):
        raise ValueError('Pass a string, such as "". For a number, use number_input.')
    return value


class TextInput(Field):
    """One line of text. `filter` is a test for each character, or a string of those allowed."""

    value: FieldValue[str] = FieldValue("", None, _string)


class PasswordInput(TextInput):
    """One line of text that shows as dots, and cannot be copied."""

    spoken_role = "password field"
    secret = True


def text_input(ui: Context, /, caption: Any, value: str, **options: Unpack[TextOptions]) -> str:
    """Show a text field and return its text. `ui.last.committed` tells of Enter."""
    return ui.declare(TextInput, caption, options).exchange(value)


def password_input(ui: Context, /, caption: Any, value: str, **options: Unpack[TextOptions]) -> str:
    """Show a masked text field and return its text."""
    return ui.declare(PasswordInput, caption, options).exchange(value)
