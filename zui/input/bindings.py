"""Which inputs trigger which named actions."""

import unicodedata
from collections.abc import Iterator
from weakref import ref

from zui.base import platform
from zui.base.files import FilePath
from zui.base.spelling import hint
from zui.input.bindings_file import FILE
from zui.input.key_places import KeyPlaces
from zui.input.names import input_names, key_input, us_key
from zui.storage import StorageError

DIRECTIONS = ("left", "right", "up", "down")

_MENU = {
    "up": ("key:up", "pad:dpup", "pad:lefty-"),
    "down": ("key:down", "pad:dpdown", "pad:lefty+"),
    "left": ("key:left", "pad:dpleft", "pad:leftx-"),
    "right": ("key:right", "pad:dpright", "pad:leftx+"),
    "confirm": ("key:return", "key:kp_enter", "key:space", "pad:a"),
    "back": ("key:escape", "pad:b"),
    "next": ("key:tab",),
    "next_window": ("key:f6", "pad:back"),
    "previous_tab": ("pad:leftshoulder",),
    "next_tab": ("pad:rightshoulder",),
    "page_up": ("key:pageup",),
    "page_down": ("key:pagedown",),
    "home": ("key:home",),
    "end": ("key:end",),
    "scroll_up": ("pad:righty-",),
    "scroll_down": ("pad:righty+",),
    "scroll_left": ("pad:rightx-",),
    "scroll_right": ("pad:rightx+",),
    "pick_up": ("key:x", "pad:x"),
    "context": ("key:menu", "key:application", "pad:y"),
}
_MOVE = {
    f"move_{way}": (f"key:{way}", f"scan:{letter}", *_MENU[way][1:])
    for way, letter in zip(("up", "down", "left", "right"), "wsad", strict=True)
}
SYSTEM_BACK = key_input(platform.BACK_KEY)  # is Back, whatever the player has bound
# Without these a player could not reach the screen that puts them back.
ESSENTIAL = frozenset((*DIRECTIONS, "confirm", "back"))


class Bindings:
    """A table from action names to inputs. Iterating gives the names, and `version` counts changes.

    The game sets defaults with `bind` and `unbind`. The player's choices, made with `rebind`, lie
    over them until `reset`.
    """

    def __init__(self) -> None:
        self.version = 0
        self._defaults = _MENU | _MOVE
        self._groups = dict.fromkeys(_MENU, "menu")
        self._choices: dict[str, tuple[str, ...]] = {}
        # What a file said about actions that the game has not bound, or not yet.
        self._unknown: dict[str, tuple[str, ...]] = {}
        self._saved: dict[str, tuple[str, ...]] = {}  # the choices at the last load or save
        self._actions: dict[str, tuple[str, ...]] | None = None
        self._places = KeyPlaces()
        self._inherited = self._defaults.copy()  # what the table that this one follows last had
        self._followers: list[ref[Bindings]] = []

    def __contains__(self, action: object) -> bool:
        return action in self._defaults

    def __iter__(self) -> Iterator[str]:
        return iter(self._defaults)

    def bind(self, action: str, *inputs: str, group: str | None = None) -> None:
        """Add default inputs to an action, creating it if it is new.

        Actions conflict only within a `group`: "game" unless given, and "menu" for the UI's own.
        """
        if not isinstance(action, str) or not action.strip() or ":" in action:
            raise ValueError(
                f"{action!r} cannot name an action. The name comes first, without a colon, "
                "as in bind('jump', 'key:space')."
            )
        before = self._defaults.get(action), self._groups.get(action)
        self._defaults[action] = input_names(*self._defaults.get(action, ()), *inputs)
        if before[0] is None:
            self._claim()
        if group is not None:
            self._groups[action] = group
        if before != (self._defaults[action], self._groups.get(action)):
            self._changed()

    def unbind(self, action: str, *inputs: str) -> None:
        """Take these default inputs from an action, or all of them if none is named.

        "key:w" and "scan:w" each take away either.
        """
        defaults = self.defaults(action)
        gone = set(map(us_key, input_names(*inputs) or defaults))
        self._defaults[action] = tuple(name for name in defaults if us_key(name) not in gone)
        self._changed()

    def rebind(self, action: str, *inputs: str) -> None:
        """Replace an action's inputs with the player's choice.

        The four directions, "confirm" and "back" keep their default keys if the choice has no
        key, and likewise for the pad, so that a player is never locked out of the menus.
        """
        self.check(action)
        self._choices[action] = input_names(*inputs)
        self._changed()

    def reset(self, action: str | None = None) -> None:
        """Forget the player's choices for one action, or for all."""
        for name in self if action is None else (self.check(action),):
            self._choices.pop(name, None)
        self._changed()

    def defaults(self, action: str) -> tuple[str, ...]:
        """Return the inputs that the game gave an action."""
        return self._defaults[self.check(action)]

    def inputs(self, action: str) -> tuple[str, ...]:
        """Return the inputs that trigger an action now."""
        defaults = self.defaults(action)
        chosen = self._choices.get(action, defaults)
        if action in ESSENTIAL:
            devices = set(map(_device, chosen))
            chosen += tuple(name for name in defaults if _device(name) not in devices)
        return chosen

    def key_at(self, input: str) -> str:
        """Return the key that the player's keyboard has at a place, and any other input as it is.

        "scan:w" gives "key:z" on a French keyboard.
        """
        return self._places.key_at(input)

    def learn_key(self, place: str, key: str) -> None:
        """Note which key a press showed to be at a place. `Actions` calls this."""
        if self._places.learn(place, key):
            self._changed()

    def forget_keys(self) -> None:
        """Ask the system again where the keys are, as its layout has changed."""
        self._places.forget()
        self._changed()

    def follow(self, base: "Bindings") -> None:
        """Take another table's inputs as defaults, now and whenever they change.

        What was bound, unbound and rebound in this one still holds.
        """
        if ref(self) not in base._followers:
            base._followers.append(ref(self))
        for action in base:
            before, own = self._inherited.get(action, ()), self._defaults.get(action, ())
            now = self._inherited[action] = base.inputs(action)
            kept = (name for name in now if name in own or name not in before)
            self._defaults[action] = input_names(*kept, *(n for n in own if n not in before))
            self._groups[action] = base.group(action)
        self._claim()
        self._changed()

    def actions_for(self, input: str) -> tuple[str, ...]:
        """Return the actions that a signal's input triggers. "screen:NAME" triggers NAME."""
        if self._actions is None:
            self._actions = {f"screen:{action}": (action,) for action in self}
            self._actions[SYSTEM_BACK] = ("back",)
            for action in self:
                for name in map(self.key_at, self.inputs(action)):
                    if action not in (others := self._actions.get(name, ())):
                        self._actions[name] = (*others, action)
        if actions := self._actions.get(self.key_at(input)):
            return actions
        return (input.removeprefix("screen:"),) if input.startswith("screen:") else ()

    def group(self, action: str) -> str:
        """Return the name of the group within which an action can conflict."""
        return self._groups.get(self.check(action), "game")

    def conflicts(self, action: str) -> dict[str, tuple[str, ...]]:
        """Return each input that an action shares within its group, and who else has it."""
        group = self.group(action)
        rivals = {other for other in self if other != action and self.group(other) == group}
        return {
            name: shared
            for name in self.inputs(action)
            if (shared := tuple(other for other in self.actions_for(name) if other in rivals))
        }

    def bind_vector(self, name: str, *, left: str, right: str, up: str, down: str) -> None:
        """Add an input to each of a vector's four actions, NAME_left to NAME_down."""
        for way, input in zip(DIRECTIONS, (left, right, up, down), strict=True):
            self.bind(f"{name}_{way}", input)

    def load(self, path: FilePath, *, keep_changes: bool = False) -> bool:
        """Take the player's choices from a file, and return whether there was one.

        With `keep_changes`, choices made since the last `load` or `save` stay as they are. A file
        that cannot be read raises StorageError and changes nothing.
        """
        stored = FILE.read(path)
        if stored is not None:
            mine, saved = self._choices, {self._match(k): v for k, v in self._saved.items()}
            unsaved = [name for name in self if keep_changes and mine.get(name) != saved.get(name)]
            self._choices, self._unknown, self._saved = {}, stored, dict(stored)
            self._claim()
            self._choices = {k: v for k, v in self._choices.items() if k not in unsaved}
            self._choices |= {name: mine[name] for name in unsaved if name in mine}
            self._changed()
        return stored is not None

    def save(self, path: FilePath, *, force: bool = False) -> None:
        """Write the player's choices atomically, keeping stored actions that are unknown here.

        A damaged or newer file raises StorageError, or with `force` is kept as a backup.
        """
        try:
            stored = (FILE.read(path) or {}) | self._unknown
        except StorageError as error:
            if error.unreadable:
                raise
            stored = self._unknown  # writing reports the damage
        unknown = {name: inputs for name, inputs in stored.items() if self._match(name) is None}
        actions = {name: list(inputs) for name, inputs in (self._choices | unknown).items()}
        FILE.write(path, {"actions": actions}, force=force)
        self._saved = self._choices | self._unknown

    def check(self, action: str) -> str:
        """Return the action's name, or raise ValueError with the nearest if it is unknown."""
        if action not in self._defaults:
            raise ValueError(f"Unknown action {action!r}; bind() creates one. {hint(action, self)}")
        return action

    def _match(self, stored: str) -> str | None:
        if stored in self:
            return stored
        return next((name for name in self if _folded(name) == _folded(stored)), None)

    def _claim(self) -> None:
        """Take up the stored choices for actions that have now been bound."""
        for stored in list(self._unknown):
            if (action := self._match(stored)) is not None:
                self._choices[action] = self._unknown.pop(stored)

    def _changed(self) -> None:
        self.version += 1
        self._actions = None
        for each in self._followers:
            if (follower := each()) is not None:
                follower.follow(self)


def _device(name: str) -> str:
    return us_key(name).partition(":")[0]


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name.casefold())
