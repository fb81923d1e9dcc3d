"""The options that widgets take: how one is declared."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, Self, TypedDict, TypeVar, overload

from zui.base.checks import Check, text

if TYPE_CHECKING:
    from zui.core.node import Node

T = TypeVar("T")


class Options(TypedDict, total=False):
    """The options that every widget takes."""

    key: Hashable
    pos: Iterable[float] | None
    size: Sequence[float | str] | float | str
    anchor: Sequence[float] | str | None
    align: str | None
    depth: float
    scale: float
    opacity: float
    visible: bool
    enabled: bool
    style: str | Mapping[str, Any] | None
    theme: Any
    padding: Sequence[float] | float | None
    tooltip: Any
    autofocus: bool
    caption_ext: str
    sprite_align: str | None
    overflow: str
    payload: Any
    accepts: Callable[[Any], object] | None
    on_drop: Callable[..., object] | None


class Option(Generic[T]):
    """An attribute that is also a keyword argument, and takes effect when it is set.

    `effect` names the node's method that runs after a change, if any. `check` returns the value
    to store, or raises ValueError with what it expects.
    """

    def __init__(
        self, default: T, effect: str | None = "repaint", check: Check | None = None
    ) -> None:
        self.default = default
        self.effect = effect
        self.check = check
        self.trusted = check if isinstance(check, type) else str if check is text else None

    def __set_name__(self, owner: Any, name: str) -> None:
        self.name = name
        owner._declared = vars(owner).get("_declared", {}) | {name: self}

    def clean(self, kind: type, value: Any) -> Any:
        """Return the value to store, or raise an error that names the widget and the option."""
        try:
            return value if self.check is None else self.check(value)
        except (TypeError, ValueError) as error:
            raise self._refusal(kind, value, error) from None

    def _refusal(self, kind: type, value: Any, error: Exception) -> ValueError:
        return ValueError(f"{kind.__name__} cannot take {self.name}={value!r:.80}. {error}")

    def __set__(self, node: "Node", value: Any) -> None:
        if value.__class__ is not self.trusted and self.check and value is not self.default:
            try:
                value = self.check(value)
            except (TypeError, ValueError) as error:
                raise self._refusal(type(node), value, error) from None
        values, name, effect = node.__dict__, self.name, self.effect
        if node.tree is None or effect is None:
            values[name] = value
            return
        before, values[name] = values[name], value
        if before != value:
            try:
                getattr(node, effect)()
            except ValueError:
                self.__set__(node, before)
                raise

    if TYPE_CHECKING:  # with no __get__ at run time, reading is a plain dictionary lookup

        @overload
        def __get__(self, node: None, owner: type) -> Self: ...
        @overload
        def __get__(self, node: object, owner: type) -> T: ...
        def __get__(self, node: object, owner: type) -> Self | T: ...
