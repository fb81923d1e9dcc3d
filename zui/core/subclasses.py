"""Refuses a widget class that overwrites a private attribute unawares, or misspells an effect."""

from collections.abc import Iterator
from itertools import pairwise
from types import CodeType, FunctionType

from zui.base.spelling import hint
from zui.core.configurable import Configurable, is_ours

# Any subclass may be given these.
_GENERATED = ("_declared", "_options", "_initial", "_abc_impl", "_is_protocol")


def refuse_private_names(kind: type) -> None:
    """Raise TypeError if a class from outside zui sets a private name that its bases use."""
    ours = [base for base in kind.__mro__ if is_ours(base)]
    theirs = [base for base in kind.__mro__[:-1] if not is_ours(base)]
    # Reading bytecode is slow, so only a name that both sides mention is looked into.
    for name in sorted(_mentioned(theirs) & _mentioned(ours)):
        written = name not in _GENERATED and any(name in vars(base) for base in theirs)
        is_set = written or any(_assigns(base, name) for base in theirs)
        if is_set and any(name in vars(base) or _assigns(base, name) for base in ours):
            raise TypeError(
                f"{kind.__name__} sets {name}, which {ours[0].__name__} uses for itself. "
                f"Give yours another name, such as _{name}."
            )


def refuse_unknown_effects(kind: type[Configurable]) -> None:
    """Raise TypeError if an option's effect is not a method."""
    for name, option in kind._options.items():
        if option.effect is not None and not callable(getattr(kind, option.effect, None)):
            effects = {"repaint", "restyle", "relayout", "reorder", *_own_methods(kind)}
            raise TypeError(
                f"The option {name!r} of {kind.__name__} has the effect {option.effect!r}, "
                f"which is not a method. {hint(option.effect, effects)}"
            )


def _own_methods(kind: type) -> list[str]:
    return [name for name, member in vars(kind).items() if callable(member) and name[:2] != "__"]


def _mentioned(kinds: list[type]) -> set[str]:
    names = {name for kind in kinds for name in vars(kind)}
    names.update(*(code.co_names for kind in kinds for code in _methods(kind)))
    return {name for name in names if name[:1] == "_" and name[:2] != "__"}


def _assigns(kind: type, name: str) -> bool:
    """Return whether one of a class's own methods assigns a name on `self`."""
    from dis import get_instructions  # only a likely clash pays for this import

    return any(
        # Python 3.13 loads two variables at once, and then `argrepr` lists both.
        (store.opname, store.argval) == ("STORE_ATTR", name) and load.argrepr.endswith("self")
        for code in _methods(kind)
        if name in code.co_names
        for load, store in pairwise(get_instructions(code))
    )


def _methods(kind: type) -> Iterator[CodeType]:
    for member in vars(kind).values():
        function = member.fset if isinstance(member, property) else member
        if isinstance(function, FunctionType):
            yield function.__code__
