"""Rich text. Only a template can hold tags; the values that go into it are always plain."""

from collections.abc import Hashable, Mapping
from functools import cached_property
from numbers import Integral, Number

from zui.base.pixels import BLACK, RGBA
from zui.text.parts import SpriteTag
from zui.text.reader import Reader, Template
from zui.text.translation import CatalogEntry

DEEPEST = 64  # markups inside one another


class Markup(Template):
    """A caption with tags and placeholders. Make one with `markup` or `verbatim`.

    It holds its values as they were when it was made, as an f-string does. Two are equal if they
    have the same template and values. `str()` gives its words, untranslated and without tags.
    """

    _depth = 1

    def __init__(
        self, template: str, values: Mapping[str, object], message: CatalogEntry | None = None
    ) -> None:
        if not isinstance(template, str):
            raise TypeError(f"A markup template must be a string, not {template!r:.80}.")
        self.template, self.message = template, message
        self.values = kept = {}
        content: list[Hashable] = [template, message]
        for name in sorted(values):
            value = values[name]
            if type(value) is str or type(value) is int:
                content += name, value
            elif isinstance(value, Markup):
                content += name, value
                self._depth = max(self._depth, value._depth + 1)
            elif isinstance(value, Number):  # 1.0 and True equal 1, but read differently
                content += name, type(value), repr(value)
            else:  # it might be changed in place later
                value = str(value)
                content += name, value
            kept[name] = value
        self._content: Hashable = tuple(content)
        self._hash = hash(self._content)
        if self._depth > DEEPEST:
            raise ValueError(
                f"Markup is nested more than {DEEPEST} deep. Pass the parts side by side, "
                "as values of one template."
            )

    @property
    def sprites(self) -> tuple[str, ...]:
        """The names in its `[sprite]` tags, in order."""
        return self._reading[1] if self.has_tags else ()

    @cached_property
    def _reading(self) -> tuple[str, tuple[str, ...]]:
        parts = [part for part, _ in Reader(None, _AnyPalette()).read(self)]
        sprites = tuple(part.name for part in parts if isinstance(part, SpriteTag) and part.name)
        return "".join([part for part in parts if isinstance(part, str)]), sprites

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._content == other._content

    def __hash__(self) -> int:
        return self._hash

    def __bool__(self) -> bool:
        return bool(self.template)

    def __str__(self) -> str:
        return self._reading[0] if self.has_tags else self.template

    def __repr__(self) -> str:
        if not self.has_tags:
            return f"verbatim({self.template!r})"
        values = "".join(f", {name}={value!r}" for name, value in self.values.items())
        return f"markup({self.template!r}{values})"


class Verbatim(Markup):
    """Text that is shown as it is."""

    has_tags = has_markers = False

    def __init__(self, text: str) -> None:
        self.template = self._content = text
        self._hash = hash(text)


class Untranslated(Verbatim):
    """Data, such as a table's cell. It has no tags, but its markers still take sprites."""

    has_markers = True


class _AnyPalette(dict[str, RGBA]):
    """Knows every colour name, for reading markup where there is no theme to ask."""

    def __missing__(self, name: str) -> RGBA:
        if not name.isidentifier():
            raise KeyError(name)
        return BLACK


Text = str | Markup
"""What a caption may be."""


def markup(template: str, /, **values: object) -> Markup:
    """Return rich text: `markup("[b]{name}[/b] found [color=gold]{n}[/color]", name=who, n=3)`.

    The template is translated, and then the values go in as plain text, so a player's words can
    never become a tag or a sprite. A value that is itself markup keeps its tags.
    """
    return Markup(template, values)


def ngettext(singular: str, plural: str, n: int, /, **values: object) -> Markup:
    """Return markup in the plural form for a count: `ngettext("{n} life", "{n} lives", lives)`.

    The placeholder `{n}` shows the count.
    """
    return _counted(None, singular, plural, n, values)


def pgettext(context: str, template: str, /, **values: object) -> Markup:
    """Return markup that is translated in a context: `pgettext("door", "Open")`."""
    return Markup(template, values, CatalogEntry(context, template))


def npgettext(context: str, singular: str, plural: str, n: int, /, **values: object) -> Markup:
    """Return markup that has both a context and a plural."""
    return _counted(context, singular, plural, n, values)


def _counted(
    context: str | None, singular: str, plural: str, n: object, values: dict[str, object]
) -> Markup:
    if not isinstance(n, Integral):
        raise TypeError(f"A plural is chosen by a whole number, not {n!r:.80}. Round it first.")
    message = CatalogEntry(context, singular, plural, int(n))
    return Markup(singular if int(n) == 1 else plural, {"n": n, **values}, message)


def verbatim(text: str) -> Markup:
    """Return a caption that shows `text` untranslated, with no tags and no sprites."""
    return Verbatim(text if isinstance(text, str) else str(text))


def untranslated(value: object) -> Markup:
    """Return the caption for a piece of data, which is translated only if it is markup."""
    return value if isinstance(value, Markup) else Untranslated(str(value))
