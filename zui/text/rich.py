"""Rich text. Only a template can hold tags; the values that go into it are always plain."""

from collections.abc import Mapping

LONGEST = 100_000  # characters of a caption; the rest shows as an ellipsis
DEEPEST = 64  # markups inside one another
MARKER = "\x01"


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
        from zui.text.reader import plain_text

        return plain_text(self)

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
    is_kept = isinstance(value, Markup) or (_is_number(value) and value == value)
    return value if is_kept else str(value)


def _is_number(value: object) -> bool:
    if isinstance(value, (str, int, float)):
        return not isinstance(value, str)
    import numbers

    return isinstance(value, numbers.Number)
