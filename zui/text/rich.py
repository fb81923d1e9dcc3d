"""Rich text. Only a template can hold tags; the values that go into it are always plain."""

import re
from collections.abc import Callable, Iterator, Mapping
from numbers import Number
from typing import NamedTuple

from zui.core.pixels import BLACK, RGBA
from zui.text.direction import has_rtl
from zui.text.tags import Field, Format, Tag, applied, fields, number, tokens

LONGEST = 100_000  # characters of a caption; the rest shows as an ellipsis
DEEPEST = 64  # markups inside one another
MARKER = "\x01"

Translate = Callable[[str], str]


class Markup:
    """A caption with tags and placeholders. Make one with `markup` or `verbatim`."""

    __slots__ = ("_depth", "_hash", "_template", "_values")

    def __init__(self, template: str, values: Mapping[str, object]) -> None:
        if not isinstance(template, str):
            raise TypeError(f"A markup template must be a string, not {template!r:.80}.")
        self._template = template
        # The type keeps 1 apart from 1.0, and anything that might change later becomes text now.
        kept = ((name, _frozen(value)) for name, value in sorted(values.items()))
        self._values = tuple((name, value, type(value)) for name, value in kept)
        self._hash = hash((template, self._values))
        inner = [value._depth for value in values.values() if isinstance(value, Markup)]
        self._depth: int = 1 + max(inner, default=0)
        if self._depth > DEEPEST:
            raise ValueError(
                f"Markup is nested more than {DEEPEST} deep. Pass the parts side by side, "
                "as values of one template."
            )

    @property
    def template(self) -> str:
        """The text with its tags and placeholders, before translation."""
        return self._template

    def __eq__(self, other: object) -> bool:
        return (
            type(other) is type(self)
            and self._template == other._template
            and self._values == other._values
        )

    def __hash__(self) -> int:
        return self._hash

    def __bool__(self) -> bool:
        return bool(self._template)

    def __str__(self) -> str:
        parts = Reader(None, _AnyName()).read(self)
        return "".join(content for content, _ in parts if isinstance(content, str))

    def __repr__(self) -> str:
        values = "".join(f", {name}={value!r}" for name, value, _ in self._values)
        return f"markup({self._template!r}{values})"


class Verbatim(Markup):
    """Text that is shown as it is."""

    __slots__ = ()
    _values = ()
    _depth = 1

    def __init__(self, text: str) -> None:
        self._template = text

    def __hash__(self) -> int:
        return hash(self._template)

    def __str__(self) -> str:
        return self._template

    def __repr__(self) -> str:
        return f"verbatim({self._template!r})"


class Untranslated(Verbatim):
    """Data, such as a table's cell. It has no tags, but its markers still take sprites."""

    __slots__ = ()


Text = str | Markup
"""What a caption may be."""


def markup(template: str, /, **values: object) -> Markup:
    """Return rich text: `markup("[b]{name}[/b] found [color=gold]{n}[/color]", name=who, n=3)`.

    The template is translated, and then the values go in as plain text, so a player's words can
    never become a tag or a sprite. A value that is itself markup keeps its tags.
    """
    return Markup(template, values)


def verbatim(text: str) -> Markup:
    """Return a caption that shows `text` untranslated, with no tags and no sprites."""
    return Verbatim(text if isinstance(text, str) else str(text))


def untranslated(value: object) -> Markup:
    """Return the caption for a piece of data, which is translated only if it is markup."""
    return value if isinstance(value, Markup) else Untranslated(str(value))


def _frozen(value: object) -> object:
    is_kept = isinstance(value, Markup) or (isinstance(value, Number) and value == value)
    return value if is_kept else str(value)


class _AnyName(dict[str, RGBA]):
    """Stands in for the palette where there is no theme to ask."""

    def __missing__(self, name: str) -> RGBA:
        if not name.isidentifier():
            raise KeyError(name)
        return BLACK


class SpriteTag(NamedTuple):
    """A sprite by name, or with no name the next entry of `caption_ext`. With no frame it plays."""

    name: str | None
    frame: int | None = None


Part = tuple[str | SpriteTag | float, Format]  # a number is a pause, in seconds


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


def marked(text: str, form: Format) -> Iterator[Part]:
    """Yield the parts of an author's text, in which each marker asks for a sprite."""
    for index, part in enumerate(text.split(MARKER)):
        if index:
            yield SpriteTag(None), form
        if part:
            yield part, form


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
