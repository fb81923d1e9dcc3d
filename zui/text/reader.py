"""Reads markup into parts, each a stretch of text, a sprite or a pause, with its format."""

import re
from collections.abc import Iterator, Mapping

from zui.base.pixels import RGBA
from zui.text.characters import has_rtl
from zui.text.parts import LONGEST, Format, Part, SpriteTag, marked
from zui.text.tags import Placeholder, Tag, apply_tag, number, placeholders, tokens
from zui.text.translation import CatalogEntry, Translator

_PADS_ENDLESSLY = re.compile(r"\d{4}").search


class Template:
    """What a reader reads: text with tags and placeholders, and the values that fill them."""

    template: str
    """The text with its tags and placeholders, before translation."""
    values: Mapping[str, object] = {}
    """The value of each placeholder: text, a number or markup. Do not change it."""
    message: CatalogEntry | None = None
    """Its context and plural, if it has either."""
    has_tags = True  # if not, it has no placeholders either, and is not translated
    has_markers = True


class Reader:
    """Turns one caption into formatted parts."""

    def __init__(self, translate: Translator | None, palette: Mapping[str, RGBA]) -> None:
        self._translate = translate
        self._palette = palette
        self._steps = 4 * LONGEST  # markup that repeats itself at each level grows exponentially

    def read(self, caption: Template, outer: Format = Format()) -> Iterator[Part]:  # noqa: B008
        """Yield the parts of some markup."""
        template, values = caption.template, caption.values
        if not caption.has_tags:
            yield from marked(template, outer) if caption.has_markers else [(template, outer)]
            return
        if self._translate and template:
            template = self._translate(template, caption.message)
        is_rtl = has_rtl(template)
        stack: list[tuple[Format, bool]] = []
        current = outer
        for token in tokens(template[: 10 * LONGEST]):
            self._steps -= 1
            if self._steps < 0:
                return
            if isinstance(token, str):
                yield from marked(token, current)
            elif isinstance(token, Placeholder):
                value = values.get(token.name)
                if isinstance(value, Template) and value.has_tags:
                    yield from self.read(value, current)
                    continue
                text = value.template if isinstance(value, Template) else _filled(token, values)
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
                    argument = "".join(_filled(part, values) for part in placeholders(argument))
                if token.name in ("sprite", "pause"):
                    yield _single(token, argument), current
                    continue
                try:
                    inner = apply_tag(current, token.name, argument, self._palette)
                except ValueError:
                    stack.append((current, False))
                    yield token.source, current
                else:
                    stack.append((current, True))
                    current = inner


def _filled(field: str | Placeholder, values: Mapping[str, object]) -> str:
    if isinstance(field, str):
        return field
    if field.name not in values or _PADS_ENDLESSLY(field.spec):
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
