"""The single-line text field, and the one for passwords."""

from typing import TYPE_CHECKING, Any, Self, Unpack

from zui.controls.bases.keywords import N
from zui.controls.fields.field import Field, FieldOptions, FieldValue
from zui.text.editing import Filter
from zui.tree.context import Context


class TextOptions(FieldOptions[N, str], total=False):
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

    if TYPE_CHECKING:

        def __init__(
            self, caption: Any = "", *, value: str = "", **options: Unpack[TextOptions[Self]]
        ) -> None: ...


class PasswordInput(TextInput):
    """One line of text that shows as dots, and cannot be copied."""

    spoken_role = "password field"
    secret = True


def text_input(
    ui: Context, /, caption: Any, value: str, **options: Unpack[TextOptions[TextInput]]
) -> str:
    """Show a text field and return its text. After Enter, `ui.last.committed` is True."""
    return ui.declare(TextInput, caption, options).exchange(value)


def password_input(
    ui: Context, /, caption: Any, value: str, **options: Unpack[TextOptions[PasswordInput]]
) -> str:
    """Show a masked text field and return its text."""
    return ui.declare(PasswordInput, caption, options).exchange(value)
