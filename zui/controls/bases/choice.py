"""What dropdowns, steppers, tabs, radio groups and menus share: a value among options."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Self

from zui.base import checks
from zui.base.geometry import Size
from zui.base.roster import Roster, find_again
from zui.controls.bases.control import Valued
from zui.controls.bases.keywords import N, T, ValueOptions
from zui.text import Text
from zui.theme import Style
from zui.tree.node import Node
from zui.tree.options import ConvertingOption, Option

MOST_MEASURED = 100  # a control is as wide as the widest of this many options
MOST_BUTTONS = 1000
_PLAIN = frozenset((str, int, float, bool, type(None)))


class ChoiceOptions(ValueOptions[N, T], total=False):
    """What the class of a choice takes beside its caption and its `options`."""

    value: T | None
    format: Callable[[T], Any]


def _sequence(value: Iterable[Any]) -> Sequence[Any]:
    if isinstance(value, str | bytes):
        raise ValueError('Pass the options as a list, such as ["Low", "High"].')
    return value if isinstance(value, range) else tuple(value)


def _holds(options: Sequence[Any], value: Any) -> bool:
    """A range would go through all its numbers to look for None."""
    return not (value is None and isinstance(options, range)) and value in options


def few_options(value: Iterable[Any]) -> Sequence[Any]:
    """Check for options that can each have a widget."""
    if len(options := _sequence(value)) > MOST_BUTTONS:
        raise ValueError(f"It shows at most {MOST_BUTTONS:,}. For more, use a dropdown or a list.")
    return options


class Choice(Valued):
    """Chooses among `options`, shown as `format(option)`. A `value` not among them shows too."""

    options = ConvertingOption[Sequence[Any], Iterable[Any]]((), "watch", _sequence)
    format: Option[Callable[[Any], Any]] = Option(str, "watch", checks.function)
    value: Option[Any] = Option(None, "show_value")
    callback: Option[Callable[[Self, Any], object] | None]

    most_watched = MOST_MEASURED
    _place = 0  # which of several equal options the player chose
    _listed: Sequence[Any] = ()  # the options as last shown
    _texts: Sequence[Text] = ()
    _may_change = False  # the captions may change while the options stay the same

    def attached(self) -> None:
        self._listed = ()
        self.watch()
        self.rebuild()

    def exchange(self, value: T) -> T:
        if self._may_change:
            self.watch()
        return super().exchange(value)

    def watch(self) -> bool:
        """Catch up with the options, which may have been renamed in place."""
        some = [*self.options[: self.most_watched], self.value]
        texts = [*map(self.text_of, some)]
        self._may_change = self.format is not str or not _PLAIN.issuperset(map(type, some))
        if self.options is not self._listed or texts != self._texts:
            self._listed, self._texts = self.options, texts
            self.rebuild()
        if watches := self._may_change and not self.immediate:
            self.keep_watching()
        return watches

    def text_of(self, option: Any) -> Text:
        """Return the caption for an option. None is blank, unless it is among the options."""
        if option is None and not _holds(self.options, None):
            return ""
        return checks.text(option if self.format is str else self.format(option))  # type: ignore[no-any-return]

    def spoken_value(self) -> Any:
        return self.text_of(self.value)

    def measure_options(self, style: Style, with_value: bool = True) -> Size:
        """Return the size that holds any of the options."""
        some = [
            *self.options[:MOST_MEASURED],
            *self.options[-1:],
            self.value if with_value else None,
        ]
        blocks = [style.pen.layout(self.text_of(option), self.caption_ext) for option in some]
        return max(block.width for block in blocks), max(block.full_height for block in blocks)

    def index(self) -> int | None:
        """Return the value's place among the options."""
        if self.value in self.options[self._place : self._place + 1]:
            return self._place
        return self.options.index(self.value) if _holds(self.options, self.value) else None

    def choose(self, place: int) -> None:
        """Queue the choice of the option at an index. It holds even if the options move first."""
        before, option = self.options, self.options[place]

        def settle() -> None:
            if option in (options := self.options):
                found = place if option in options[place : place + 1] else options.index(option)
                return self._settle_on(found)
            texts = (Roster.of(map(str, map(self.text_of, some))) for some in (before, options))
            if (again := find_again(str(self.text_of(option)), *texts)) is not None:
                self._settle_on(again)

        self.post(settle, alone=True)

    def show_buttons(self, parent: Node, buttons: list[Any], shown: Sequence[Any]) -> None:
        """Update `buttons`, which are children of `parent`, to one for each option shown."""
        while len(buttons) > len(shown):
            buttons.pop().destroy()
        while len(buttons) < len(shown):
            buttons.append(parent.add(self.make_button()))
        for place, (button, option) in enumerate(zip(buttons, shown, strict=True)):
            button.caption, button.caption_ext = self.text_of(option), self.caption_ext
            is_option = place < len(self.options)
            button.callback = (lambda _, place=place: self.choose(place)) if is_option else None

    def make_button(self) -> Any:
        """Return a `recycled` control for one of the options."""
        raise NotImplementedError

    def step(self, by: int, wrap: bool) -> None:
        """Queue a move to a neighbouring option."""

        def move() -> None:
            count, index = len(self.options), self.index()
            if count:
                index = (0 if by > 0 else count - 1) if index is None else index + by
                self._settle_on(index % count if wrap else min(max(index, 0), count - 1))

        self.post(move)

    def rebuild(self) -> None:
        """Called when the options or their captions change."""
        self.relayout()

    def show_value(self) -> None:
        """Called when the value changes."""
        if self.index() is None:
            self.relayout()
        self.repaint()

    def value_after(self, option: Any) -> Any:
        """Return the value that choosing an option leads to."""
        return option

    def _settle_on(self, place: int) -> None:
        self._place = place
        self.change(self.value_after(self.options[place]))
        self.show_value()
        self.commit()


def choice_options(
    common: Mapping[str, Any], options: Iterable[Any], format: Callable[[Any], Any]
) -> Mapping[str, Any]:
    """Gather an immediate call's arguments."""
    listed = options if isinstance(options, list | tuple | range | str) else tuple(options)
    return {**common, "options": listed, "format": format}


class ButtonGroup(Choice):
    """A choice that has one child for each option."""

    options = ConvertingOption[Sequence[Any], Iterable[Any]]((), "watch", few_options)

    most_watched = MOST_BUTTONS

    def __init__(self, first: Any = None, /, **options: Any) -> None:
        super().__init__(first, **options)
        self.buttons: list[Any] = []

    def rebuild(self) -> None:
        shown = list(self.options)
        if self.value is not None and self.value not in shown:
            shown.append(self.value)
        self.show_buttons(self, self.buttons, shown)
        chosen = self.index()
        for place, button in enumerate(self.buttons):
            button.selected = place == (len(self.options) if chosen is None else chosen)

    def show_value(self) -> None:
        self.rebuild()
