"""What dropdowns, steppers, tabs, radio groups and menus share: a value among options."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from zui.base import checks
from zui.base.geometry import Size
from zui.controls.bases.control import Valued
from zui.core.options import Option
from zui.text import Text
from zui.theme import Style

if TYPE_CHECKING:
    from zui.controls.bases.keywords import ControlOptions

MOST_MEASURED = 100  # a control is as wide as the widest of this many options
MOST_BUTTONS = 1000


def _sequence(value: Iterable[Any]) -> Sequence[Any]:
    if isinstance(value, str | bytes):
        raise ValueError('Pass the options as a list, such as ["Low", "High"].')
    return value if isinstance(value, range) else tuple(value)


def few_options(value: Iterable[Any]) -> Sequence[Any]:
    """Check for options that can each have a widget."""
    if len(options := _sequence(value)) > MOST_BUTTONS:
        raise ValueError(f"It shows at most {MOST_BUTTONS:,}. For more, use a dropdown or a list.")
    return options


class Choice(Valued):
    """Its `value` is one of `options`, each shown as `format(option)`. Any other is shown too."""

    options: Option[Sequence[Any]] = Option((), "rebuild", _sequence)
    format: Option[Callable[[Any], Any]] = Option(str, "rebuild", checks.function)
    value: Option[Any] = Option(None, "show_value")

    def text_of(self, option: Any) -> Text:
        """Return the caption for an option. None, unless it is one, is blank."""
        if option is None and None not in self.options:
            return ""
        return checks.text(option if self.format is str else self.format(option))  # type: ignore[no-any-return]

    def spoken_value(self) -> Any:
        return self.text_of(self.value)

    def measure_options(self, style: Style) -> Size:
        """Return the size that holds any of the options."""
        some = [*self.options[:MOST_MEASURED], *self.options[-1:], self.value]
        blocks = [style.pen.layout(self.text_of(option), self.caption_ext) for option in some]
        return max(block.width for block in blocks), max(block.full_height for block in blocks)

    def index(self) -> int | None:
        """Return the value's place among the options."""
        return self.options.index(self.value) if self.value in self.options else None

    def choose(self, option: Any) -> None:
        """Queue the player's choice."""
        self.post(lambda: self._settle_on(option), alone=True)

    def step(self, by: int, wrap: bool) -> None:
        """Queue a move to a neighbouring option."""

        def move() -> None:
            count, index = len(self.options), self.index()
            if count:
                index = (0 if by > 0 else count - 1) if index is None else index + by
                self._settle_on(
                    self.options[index % count if wrap else min(max(index, 0), count - 1)]
                )

        self.post(move)

    def rebuild(self) -> None:
        """The options, or how they read, have changed."""
        self.relayout()

    def show_value(self) -> None:
        """The value has changed."""
        if self.index() is None:
            self.relayout()
        self.repaint()

    def _settle_on(self, option: Any) -> None:
        if option in self.options:  # it may have gone while the click waited
            self.change(option)
            self.commit()


def choice_options(
    common: ControlOptions, options: Iterable[Any], format: Callable[[Any], Any]
) -> Mapping[str, Any]:
    """Gather an immediate call's arguments."""
    listed = options if isinstance(options, list | tuple | range | str) else tuple(options)
    return {**common, "options": listed, "format": format}


class ButtonGroup(Choice):
    """A choice that has one child for each option."""

    options: Option[Sequence[Any]] = Option((), "rebuild", few_options)

    def make_button(self) -> Any:
        """Return a control with a `selected` option, for one of the options."""
        raise NotImplementedError

    def __init__(self, first: Any = None, /, **options: Any) -> None:
        super().__init__(first, **options)
        self.buttons: list[Any] = []

    def attached(self) -> None:
        self.rebuild()

    def rebuild(self) -> None:
        shown = list(self.options)
        if self.value is not None and self.value not in shown:
            shown.append(self.value)
        while len(self.buttons) > len(shown):
            self.buttons.pop().destroy()
        while len(self.buttons) < len(shown):
            self.buttons.append(self.add(self.make_button()))
        for button, option in zip(self.buttons, shown, strict=True):
            button.configure(
                {
                    "caption": self.text_of(option),
                    "caption_ext": self.caption_ext,
                    "selected": option == self.value,
                    "callback": lambda _, option=option: self.choose(option),
                }
            )

    def show_value(self) -> None:
        self.rebuild()
