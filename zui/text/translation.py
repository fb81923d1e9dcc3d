"""Passes captions to the game's translation function, with their plurals and contexts."""

import gettext
from collections.abc import Callable
from typing import Any, NamedTuple

TranslateFunction = Callable[[str], str | None]


class CatalogEntry(NamedTuple):
    """What a catalogue needs to translate a template that has a context or a plural."""

    context: str | None
    singular: str
    plural: str | None = None
    number: int = 1


class Translator:
    """Translates with a function. If that is a `gettext`, its catalogue has the other forms."""

    def __init__(self, function: TranslateFunction) -> None:
        self._function = function
        owner = gettext if function is gettext.gettext else getattr(function, "__self__", None)
        self._catalogue: Any = owner

    def __call__(self, text: str, message: CatalogEntry | None = None) -> str:
        """Return the translation of a text, or else the text itself."""
        found = self._function(text) if message is None else self._look_up(text, message)
        return text if found is None else found

    def _look_up(self, text: str, message: CatalogEntry) -> str | None:
        context, singular, plural, number = message
        name = "n" * (plural is not None) + "p" * (context is not None) + "gettext"
        if (method := getattr(self._catalogue, name, None)) is None:
            return self._function(text)
        arguments = [] if context is None else [context]
        found: str = method(*arguments, singular, *([] if plural is None else [plural, number]))
        return found
