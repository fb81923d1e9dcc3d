"""The settings of a UI that input follows."""

from typing import Protocol


class InputSettings(Protocol):
    """`zui.UI` has these, and documents them."""

    keep_focus: bool
    keep_text_input: bool
