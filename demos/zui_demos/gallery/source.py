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

HANG = 32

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


class CodeLine(zui.Captioned):
    """A line of code. What wraps is set in further, so that it reads as no new statement."""

    findable = False
    defaults = {"overflow": "wrap", "size": ("grow", "fit")}

    def height_for(self, style: zui.Style, width: float) -> float:
        return self._block(style, width).height

    def paint(self, painter: zui.Painter, style: zui.Style) -> None:
        x, y, width, _ = self.content
        for number, line in enumerate(self._block(style, width).lines):
            painter.text(line, (x + HANG * (number > 0), y, line.width, line.height))
            y += line.height

    def _block(self, style: zui.Style, width: float) -> zui.Block:
        whole = self.typeset(style)
        return whole if whole.width <= width else self.typeset(style, max(width - HANG, HANG))
