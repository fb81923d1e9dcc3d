"""Options: attributes that are also keyword arguments, and take effect when they are set."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar, overload

from zui.base.checks import Check, text
from zui.base.spelling import hint

T = TypeVar("T")
Given = TypeVar("Given")
Effect = str | Callable[[Any], object] | None


class Option(Generic[T]):
    """An attribute that is also a keyword argument, and takes effect when it is set.

    `effect` runs after a change: a method's name, a function of the node, or None. `check` returns
    the value to store, or raises ValueError with what it expects.
    """

    def __init__(self, default: T, effect: Effect = "repaint", check: Check | None = None) -> None:
        self.default = default
        self.effect = effect
        self.check = check
        self._trusted = check if isinstance(check, type) else str if check is text else None

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def clean(self, kind: type, value: Any) -> Any:
        """Return the value to store, or raise an error that names the widget and the option."""
        try:
            return value if self.check is None else self.check(value)
        except (TypeError, ValueError) as error:
            raise self._refusal(kind, value, error) from None

    def _refusal(self, kind: type, value: Any, error: Exception) -> ValueError:
        return ValueError(f"{kind.__name__} cannot take {self.name}={value!r:.80}. {error}")

    def __set__(self, node: Any, value: T) -> None:
        if value.__class__ is not self._trusted and self.check and value is not self.default:
            try:
                value = self.check(value)
            except (TypeError, ValueError) as error:
                raise self._refusal(type(node), value, error) from None
        values, name, effect = node.__dict__, self.name, self.effect
        if (built := node.build_state) is not None:
            built.is_as_called = False
        if node.tree is None or effect is None:
            values[name] = value
            return
        before, values[name] = values[name], value
        if before != value or (before is value and value.__class__ is dict):  # changed in place
            try:
                getattr(node, effect)() if isinstance(effect, str) else effect(node)
            except ValueError:
                self.__set__(node, before)
                raise

    if TYPE_CHECKING:  # with no __get__ at run time, reading is a plain dictionary lookup

        @overload
        def __get__(self, node: None, owner: type) -> Self: ...
        @overload
        def __get__(self, node: object, owner: type) -> T: ...
        def __get__(self, node: object, owner: type) -> Self | T: ...


class ConvertingOption(Option[T], Generic[T, Given]):
    """An option that is assigned one type and read as another, as its `check` converts it."""

    if TYPE_CHECKING:

        def __set__(self, node: Any, value: T | Given) -> None: ...


class OptionTable:
    """The options of one class of widget by name, and their defaults."""

    def __init__(self, kind: type) -> None:
        self.kind = kind
        self.by_name: dict[str, Option[Any]] = {}
        self.defaults: dict[str, Any] = {}
        for base in reversed(kind.__mro__):
            for name, option in vars(base).items():
                if isinstance(option, Option):
                    self.by_name[name], self.defaults[name] = option, option.default
            for name, value in vars(base).get("defaults", {}).items():
                known = self.by_name.get(name) if value is not None else None
                self.defaults[name] = value if known is None else known.clean(kind, value)
        for option in self.by_name.values():
            self._check_effect(option)

    def _check_effect(self, option: Option[Any]) -> None:
        if isinstance(option.effect, str) and not callable(getattr(self.kind, option.effect, None)):
            members = vars(self.kind).items()
            own = [name for name, member in members if callable(member) and name[:2] != "__"]
            raise TypeError(
                f"The option {option.name!r} of {self.kind.__name__} has the effect "
                f"{option.effect!r}, which is not a method. "
                + hint(option.effect, {"repaint", "restyle", "relayout", "reorder", *own})
            )
