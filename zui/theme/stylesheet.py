"""The stylesheet: gives each widget its style from a theme, and caches the results."""

from __future__ import annotations

import warnings
from collections.abc import Hashable, Iterable, Mapping
from typing import Any
from weakref import WeakValueDictionary

from pygame import Color
from pygame.mixer import Sound

from zui.base.cache import Cache
from zui.base.pixels import RGBA
from zui.base.sounds import Sounds
from zui.base.spelling import hint
from zui.text import Typesetter
from zui.theme.cascade import role_layers, style_layers, with_inherited
from zui.theme.colors import to_color
from zui.theme.cursors import Cursors
from zui.theme.reader import TableReader
from zui.theme.skin import Pictures
from zui.theme.sounds import make_sounds
from zui.theme.style import STYLE_BYTES, Style, StyleContext
from zui.theme.theme import Theme, ThemeSource
from zui.theme.values import DEEPEST, Table, ThemeError, canonical, errors_at

Variant = str | Mapping[str, Any] | None

PICTURE_BUDGET = 32 << 20
STYLE_BUDGET = 4 << 20
SHEET_BYTES = 60_000
_PLAIN = frozenset((str, int, float, bool))


class Stylesheet:
    """The styles and sounds of one theme. It shares the caches of an `owner`."""

    def __init__(
        self, theme: Theme, typesetter: Typesetter, owner: Stylesheet | None = None
    ) -> None:
        self.theme = theme
        self.typesetter = typesetter
        self.ease = theme.metrics["ease"]
        self.pictures: Pictures = owner.pictures if owner else Cache(PICTURE_BUDGET)
        self.styles: Cache[Hashable, Any] = owner.styles if owner else Cache(STYLE_BUDGET)
        self._context = StyleContext(theme, typesetter, self.pictures, self.styles)
        self.cursors = Cursors(theme.tables["cursors"], self._context.library, self.pictures)
        self.scope, self.named_colors = self._context.variables, self._context.named_colors
        self.sounds = make_sounds(theme.tables["sounds"])
        self._derived: WeakValueDictionary[Hashable, Stylesheet] = WeakValueDictionary()

    def style(
        self,
        role: str,
        variant: Variant = None,
        state: tuple[str, ...] = (),
        look: Table | None = None,
    ) -> Style:
        """Return how a role looks in these states, with a widget's `style=` as the `variant`.

        `look` holds the defaults of a role that themes do not know. It must never change.
        """
        named = variant is None or variant.__class__ is str
        key = (self.theme, role, variant if named else _frozen(variant), state, id(look))
        entry: tuple[Style, object] | None = self.styles.get(key)
        if entry is None:
            at_rest = self.style(role, variant, (), look) if state else None
            with errors_at(f"theme {self.theme.name!r}"):
                style = Style(
                    self._context, self._layers(role, variant, look), state, None, at_rest
                )
            # Holding the look keeps its id from passing to another.
            entry = self.styles.put(key, (style, look), STYLE_BYTES)
        return entry[0]

    def derive(self, change: ThemeSource) -> Stylesheet:
        """Return the stylesheet for a subtree: this one changed by a mapping, or another theme."""
        key = _frozen(change)
        if sheet := self._derived.get(key):
            return sheet
        theme = self.theme.extend(change) if isinstance(change, Mapping) else Theme.load(change)
        return self._add_derived(key, theme)

    def reload_derived(self) -> bool:
        """Reload the subtrees' themes whose files have changed, and return whether any had."""
        changed = False
        for key, sheet in list(self._derived.items()):
            # A bad edit of this theme's own files is reported once, not for each subtree.
            theme = sheet.theme if self.theme.is_stale() else sheet.theme.reloaded()
            if theme is not sheet.theme:
                self._add_derived(key, theme)
            changed |= theme is not sheet.theme or sheet.reload_derived()
        return changed

    def color(self, color: Any) -> RGBA:
        """Return the colour for a palette name, or for anything else that a theme may write."""
        try:
            return to_color(color, self.scope.palette)
        except ValueError as problem:
            raise ThemeError(str(problem)) from None

    def metric(self, name: str) -> float:
        """Return one of the theme's [metrics]."""
        metrics = self.theme.metrics
        if name not in metrics:
            raise ThemeError(f"Unknown metric {name!r}. {hint(name, metrics)}")
        return metrics[name]

    def play(self, sound: str | Sound, volume: float = 1) -> None:
        """Play a `Sound`, or one of the theme's. A name that the theme lacks warns, once."""
        if not isinstance(sound, str):
            Sounds({"own": sound}).play("own", volume)
            return
        sound = canonical(sound)
        if sound not in self.sounds:
            known = hint(sound, self.sounds)
            warnings.warn(f"The theme has no sound {sound!r:.80}. {known}", stacklevel=2)
            self.sounds[sound] = ()
        self.sounds.play(sound, volume)

    def _add_derived(self, key: Hashable, theme: Theme) -> Stylesheet:
        sheet = self._derived[key] = Stylesheet(theme, self.typesetter, self)
        self.styles.put(sheet, None, SHEET_BYTES)  # keeps it for a while after its subtree goes
        return sheet

    def _checked(self, table: Table, source: str, role: str) -> Table:
        """Return a look or a `style=`, read once for all states so that they share its pictures."""
        key = (self.theme, role, _frozen(table))
        checked: Table | None = self.styles.get(key)
        if checked is None:
            reader = TableReader(source, role=role)
            reader.fonts = self.theme.tables["fonts"]
            checked = reader.role(table, "", self.scope)
            self.styles.put(key, checked, STYLE_BYTES + min(reader.files.weight, STYLE_BUDGET // 4))
        return checked

    def _layers(self, role: str, variant: Variant, look: Table | None) -> list[Table]:
        tables, role = self.theme.tables, canonical(role)
        if look:
            look = self._checked(look, f"The look of {role}", role)
        layers = role_layers(tables, role, look)
        if isinstance(variant, str):
            layers += style_layers(tables, layers, map(canonical, variant.split()), role)
        elif isinstance(variant, Mapping):
            own = self._checked(variant, f"style= of {role}", role)
            if "padding" in own:  # it was asked for on this very widget, so it wins over a frame
                own = {"frame_limit": own["padding"], **own}
            layers += with_inherited(tables, [own])
        elif variant is not None:
            examples = 'names such as "primary", or a dict such as {"fill": "red"}'
            raise ThemeError(f"style= takes {examples}, not {variant!r:.80}.")
        return [tables["default"], *layers]


def _frozen(value: Any, depth: int = 0) -> Hashable:
    """Return a key that is equal for equal contents."""
    if (kind := type(value)) in _PLAIN or isinstance(value, str):
        return value  # type: ignore[no-any-return]
    if depth > DEEPEST + 4:
        raise ThemeError(f"Tables nest at most {DEEPEST} deep.")
    if kind is Color:
        return tuple(value)
    if kind is dict or isinstance(value, Mapping):
        return dict, *[(name, _frozen(item, depth + 1)) for name, item in value.items()]
    if kind is tuple or isinstance(value, Iterable):
        return tuple([item if type(item) in _PLAIN else _frozen(item, depth + 1) for item in value])
    return value if isinstance(value, Hashable) else repr(value)
