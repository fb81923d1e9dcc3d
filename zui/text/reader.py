"""Reads markup into parts, each a stretch of text, a sprite or a pause, with its format."""

import re
from collections.abc import Callable, Iterator, Mapping

from zui.base.pixels import BLACK, RGBA
from zui.text.characters import has_rtl
from zui.text.parts import Format, Part, SpriteTag, marked
from zui.text.rich import LONGEST, Markup, Untranslated, Verbatim
from zui.text.tags import Field, Tag, applied, fields, number, tokens

Translate = Callable[[str], str]


class _AnyName(dict[str, RGBA]):
    """Stands in for the palette where there is no theme to ask."""

    def __missing__(self, name: str) -> RGBA:
        if not name.isidentifier():
            raise KeyError(name)
        return BLACK


class Reader:
    """Turns one caption into formatted parts."""

    def __init__(self, translate: Translate | None, palette: Mapping[str, RGBA]) -> None:
        self._translate = translate
        self._palette = palette
        self._steps = 4 * LONGEST  # markup that repeats itself at each level grows exponentially

    def read(self, caption: Markup, outer: Format = Format()) -> Iterator[Part]:  # noqa: B008
        """Yield the parts of some markup."""
        template = caption._template
        if isinstance(caption, Untranslated):
            yield from marked(template, outer)
            return
        if isinstance(caption, Verbatim):
            yield template, outer
            return
        if self._translate and template:
            template = self._translate(template)
        values = {name: value for name, value, _ in caption._values}
        is_rtl = has_rtl(template)
        stack: list[tuple[Format, bool]] = []
        current = outer
        for token in tokens(template[: 10 * LONGEST]):
            self._steps -= 1
            if self._steps < 0:
                return
            if isinstance(token, str):
                yield from marked(token, current)
            elif isinstance(token, Field):
                value = values.get(token.name)
                if type(value) is Markup:
                    yield from self.read(value, current)
                    continue
                text = str(value) if isinstance(value, Verbatim) else _filled(token, values)
                # Or a name in another direction would move the words and sprites around it.
                is_apart = has_rtl(text) or (is_rtl and any(map(str.isalpha, text)))
                yield text, current._replace(isolated=True) if is_apart else current
            elif token.closes:
                current, was_valid = stack.pop()
                if not was_valid:
                    yield token.source, current
            else:
                argument = token.argument
                if "{" in argument:
                    argument = "".join(_filled(part, values) for part in fields(argument))
                if token.name in ("sprite", "pause"):
                    yield _single(token, argument), current
                    continue
                try:
                    inner = applied(current, token.name, argument, self._palette)
                except ValueError:
                    stack.append((current, False))
                    yield token.source, current
                else:
                    stack.append((current, True))
                    current = inner


def plain_text(caption: Markup) -> str:
    """Return the words of some markup, untranslated."""
    parts = Reader(None, _AnyName()).read(caption)
    return "".join(content for content, _ in parts if isinstance(content, str))


def _filled(field: str | Field, values: Mapping[str, object]) -> str:
    if isinstance(field, str):
        return field
    if field.name not in values or re.search(r"\d{4}", field.spec):  # no endless padding
        return field.source
    try:
        return format(values[field.name], field.spec)
    except (ValueError, TypeError, OverflowError):
        return field.source


def _single(tag: Tag, argument: str) -> str | SpriteTag | float:
    try:
        if tag.name == "pause":
            return number(argument or "0.5", 0, 3600)
        name, comma, frame = argument.partition(",")
        return SpriteTag(name.strip(), int(frame) if comma else None) if name else tag.source
    except ValueError:
        return tag.source
