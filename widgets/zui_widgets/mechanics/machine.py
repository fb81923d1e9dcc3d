"""A state machine, and several of them side by side as the parts of one thing."""

from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, dataclass

from zui import hint

ANY = "*"


@dataclass(frozen=True)
class State:
    """A named state, with what to do on entering it, on each step in it and on leaving it."""

    name: str
    _: KW_ONLY
    enter: Callable[[], object] | None = None
    step: Callable[[], object] | None = None
    exit: Callable[[], object] | None = None


@dataclass(frozen=True)
class Rule:
    """A way from `source` (a state, a tuple of them or "*") to `target`.

    With `on`, that event takes it; without, a step does. Either rule it waits until the state is
    `after` steps old and `when()` is true. A tuple of targets needs `choose`, which picks one.
    """

    source: str | tuple[str, ...]
    target: str | tuple[str, ...]
    _: KW_ONLY
    on: str | None = None
    after: int | Callable[[], int] = 0
    when: Callable[[], object] | None = None
    choose: Callable[[], str] | None = None

    @property
    def sources(self) -> tuple[str, ...]:
        """The states that it leaves, or ("*",)."""
        return (self.source,) if isinstance(self.source, str) else self.source

    @property
    def targets(self) -> tuple[str, ...]:
        """The states that it can lead to."""
        return (self.target,) if isinstance(self.target, str) else self.target


class Machine:
    """Is in one `state` at a time, for `age` steps so far, having come from `previous`.

    It starts in `initial`, or else the first state. Of two rules that apply, the earlier wins.
    """

    def __init__(
        self,
        states: Iterable[State | str],
        rules: Iterable[Rule] = (),
        *,
        initial: str | None = None,
    ) -> None:
        listed = [State(each) if isinstance(each, str) else each for each in states]
        self.states = {each.name: each for each in listed}
        if not listed or len(self.states) < len(listed):
            names = [each.name for each in listed]
            raise ValueError(f"A machine needs states, each with its own name, but got {names}.")
        self.rules = tuple(rules)
        self.events = tuple(dict.fromkeys(rule.on for rule in self.rules if rule.on))
        self._rules_for: dict[tuple[str, str | None], list[Rule]] = {}
        for rule in self.rules:
            self._add(rule)
        self.initial = self.state = self._check(listed[0].name if initial is None else initial)
        self.previous: str | None = None
        self.age = 0
        _call(self.states[self.state].enter)

    def step(self) -> None:
        """Run one step of the current state, then follow a rule if one applies."""
        self.age += 1
        _call(self.states[self.state].step)
        if self.age:  # zero if the state's own step has just left it
            self._take(self._open(None))

    def send(self, event: str) -> bool:
        """Follow the rule that this event sets off, and return whether there was one."""
        return self._take(self._open(_check_event(event, self.events)))

    def can(self, event: str) -> bool:
        """Return whether `send(event)` would follow a rule now."""
        return self._open(_check_event(event, self.events)) is not None

    def enter(self, state: str) -> None:
        """Leave the current state for this one, whatever the rules say."""
        following = self.states[self._check(state)]
        _call(self.states[self.state].exit)
        self.previous, self.state, self.age = self.state, state, 0
        _call(following.enter)

    def reset(self) -> None:
        """Go back to the initial state."""
        self.enter(self.initial)
        self.previous = None

    def _add(self, rule: Rule) -> None:
        if len(rule.targets) != 1 and rule.choose is None:
            raise ValueError(f"The rule that leads to {rule.target} needs one target, or choose=.")
        for target in rule.targets:
            self._check(target)
        for source in self.states if rule.source == ANY else rule.sources:
            self._rules_for.setdefault((self._check(source), rule.on), []).append(rule)

    def _open(self, event: str | None) -> Rule | None:
        for rule in self._rules_for.get((self.state, event), ()):
            due = rule.after() if callable(rule.after) else rule.after
            if self.age >= due and (rule.when is None or rule.when()):
                return rule
        return None

    def _take(self, rule: Rule | None) -> bool:
        if rule is not None:
            self.enter(rule.choose() if rule.choose else rule.targets[0])
        return rule is not None

    def _check(self, state: str) -> str:
        if state not in self.states:
            raise ValueError(f"Unknown state {state!r}. {hint(state, self.states)}")
        return state


class Parallel:
    """Named machines that run side by side: `Parallel(power=Machine(...), wind=Machine(...))`."""

    def __init__(self, **parts: Machine) -> None:
        self.parts = parts
        self.events = tuple(dict.fromkeys(each for part in parts.values() for each in part.events))

    def __getitem__(self, name: str) -> Machine:
        if name not in self.parts:
            raise KeyError(f"Unknown part {name!r}. {hint(name, self.parts)}")
        return self.parts[name]

    @property
    def state(self) -> dict[str, str]:
        """The current state of each part."""
        return {name: part.state for name, part in self.parts.items()}

    def step(self) -> None:
        """Step every part, in order."""
        for part in self.parts.values():
            part.step()

    def send(self, event: str) -> bool:
        """Send the event to each part that can take it now, and return whether any could."""
        takers = self._takers(event)
        for part in takers:
            part.send(event)
        return bool(takers)

    def can(self, event: str) -> bool:
        """Return whether `send(event)` would change any part now."""
        return bool(self._takers(event))

    def reset(self) -> None:
        """Put every part back in its initial state."""
        for part in self.parts.values():
            part.reset()

    def _takers(self, event: str) -> list[Machine]:
        _check_event(event, self.events)
        return [part for part in self.parts.values() if event in part.events and part.can(event)]


def _check_event(event: str, known: tuple[str, ...]) -> str:
    if event not in known:
        raise ValueError(f"Unknown event {event!r}. {hint(event, known)}")
    return event


def _call(hook: Callable[[], object] | None) -> None:
    if hook is not None:
        hook()
