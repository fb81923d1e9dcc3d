"""An example, and its code as a reader sees it."""

import inspect
import keyword
import re
import textwrap
from collections.abc import Callable, Iterator
from functools import cache

import zui

Frames = Iterator[None]
Example = Callable[[zui.UI], Frames]
"""A generator that sets up its variables, then yields after each frame's calls in `while True`."""

_TOKEN = re.compile(
    rf"""(?P<muted>\#.*)|(?P<success>f?"[^"]*")|(?P<warning>\b\d[\d_.]*)"""
    rf"|(?P<danger>\b(?:{'|'.join(keyword.kwlist)})\b)|(?P<accent>(?<=ui\.)\w+)|\w+|."
)


def code(example: Example) -> str:
    """Return an example's source, with its loop written as the frame that it stands for."""
    body = inspect.getsource(example).split('"""\n', 1)[1].removesuffix("        yield\n")
    return textwrap.dedent(body).replace("while True:", "with ui.frame(dt):")


@cache
def colored_lines(example: Example) -> list[tuple[int, zui.Markup]]:
    """Return each line of an example's code as its indent and its text in the theme's colours."""
    lines = []
    for line in code(example).splitlines():
        template, values = "", {}
        for index, token in enumerate(_TOKEN.finditer(line.lstrip())):
            values[f"t{index}"], color = token[0], token.lastgroup
            color = "accent_text" if color == "accent" else color
            template += f"[color={color}]{{t{index}}}[/color]" if color else f"{{t{index}}}"
        lines.append((len(line) - len(line.lstrip()), zui.markup(template or " ", **values)))
    return lines
