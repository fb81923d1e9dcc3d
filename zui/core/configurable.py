"""The part of a node that takes options."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, ClassVar

from zui.base.spelling import hint
from zui.core.options import Option


class Configurable:
    """Collects a class's `Option` attributes, and sets them from keyword arguments."""

    positional: ClassVar[str] = "caption"
    """The option that the constructor takes first."""
    defaults: ClassVar[Mapping[str, Any]] = {}
    """Other defaults for options that a base class declares."""

    _options: ClassVar[dict[str, Option[Any]]] = {}
    _initial: ClassVar[dict[str, Any]] = {}

    def __init_subclass__(cls) -> None:
        cls._options, cls._initial = {}, {}
        for base in reversed(cls.__mro__):
            for name, option in vars(base).get("_declared", {}).items():
                cls._options[name], cls._initial[name] = option, option.default
            for name, value in vars(base).get("defaults", {}).items():
                known = cls._options.get(name) if value is not None else None
                cls._initial[name] = value if known is None else known.clean(cls, value)
        if not is_ours(cls):  # tests check zui's own
            from zui.core import subclasses

            subclasses.refuse_private_names(cls)
            subclasses.refuse_unknown_effects(cls)

    def __init__(self, first: Any, options: dict[str, Any]) -> None:
        self.__dict__ = self._initial.copy()
        if first is not None:
            options[self.positional] = first
        self.configure(options)

    def configure(self, options: Mapping[str, Any]) -> None:
        """Set several options at once."""
        known = self._options
        for name, value in options.items():
            if name not in known:
                raise TypeError(
                    f"{type(self).__name__} has no option {name!r}. {hint(name, known)}"
                )
            known[name].__set__(self, value)  # type: ignore[arg-type]
        self.validate()

    def validate(self) -> None:
        """Raise ValueError if the options, each valid alone, do not go together."""


def is_ours(kind: type) -> bool:
    """Tell whether a class is one of zui's own."""
    return kind.__module__.startswith("zui.")
