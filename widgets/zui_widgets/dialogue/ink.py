"""Plays stories that are written in Ink, on the `bink` runtime."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping, MutableMapping
from contextlib import contextmanager
from typing import Any

import zui
from zui_widgets.dialogue.lines import MOST_STEPS, Answer, Emit, Say, Values
from zui_widgets.dialogue.script import load_script
from zui_widgets.dialogue.stored import fingerprint

LONGEST_MILLISECONDS = 2000  # for one line
# In a saved state, these fields hold paths such as "knot.0.3".
_KNOT_IN_STATE = re.compile(r'"(?:cPath|previousContentObject|targetPath|\^->)":\s*"([^".]*)')


class InkStory:
    """A compiled Ink story, from its JSON file or that file's data. It needs the extra `ink`.

    Conversations that share one story share its variables and visit counts. `runtime` is bink's
    `Story`, for binding external functions.
    """

    def __init__(self, source: str | os.PathLike[str] | Mapping[str, Any]) -> None:
        data = source if isinstance(source, Mapping) else load_script(source)
        if not is_ink(data):
            raise ValueError('This is no compiled Ink story: it has no "inkVersion".')
        try:
            from bink.story import Story
        except ImportError as error:
            raise ImportError('Ink needs bink. Run: pip install "pygame-zui[ink]"') from error
        with _ink_errors():
            self.runtime: Any = Story(json.dumps(data))
        *opening, named = data["root"]
        self.knots: dict[str, Any] = {**(named or {}), "": opening}
        """The compiled content of each knot. What comes before the first has the name ""."""
        self.variables = [
            each["VAR="]
            for each in self.knots.pop("global decl", ())
            if isinstance(each, dict) and "VAR=" in each
        ]
        """The names of its global variables."""


def is_ink(data: object) -> bool:
    """Return whether a script is the data of a compiled Ink story."""
    return isinstance(data, Mapping) and isinstance(data.get("inkVersion"), int)


class InkRunner:
    """Turns a story's lines and tags into lines and events, and keeps `values` in step with it."""

    result = None

    def __init__(self, story: InkStory, start: str | None, rich: bool) -> None:
        self._story, self._ink, self._rich = story, story.runtime, rich
        self._line = Say("")  # the last one, which stands again before choices that have none
        self._saying = False
        self._answers: list[Answer] = []
        self._pending: list[str] = []  # events that have yet to be emitted
        self._start = start
        if start is not None and start.partition(".")[0] not in story.knots:
            knots = filter(str.isidentifier, story.knots)
            raise ValueError(f"The story has no knot {start!r:.80}. {zui.hint(start, knots)}")

    def run(self, place: int | None, values: Values, emit: Emit) -> Say | None:
        self._saying, self._answers = False, []
        with _ink_errors():
            if self._start is not None:
                self._ink.choose_path_string(self._start)
                self._start = None
            if place is not None:
                self._pending += _tagged(self._ink.choices.get_tags(place), "event")
                self._ink.choose_choice_index(place)
        for _ in range(MOST_STEPS):
            while self._pending:
                emit(self._pending.pop(0))
            with _ink_errors():
                if not self._ink.can_continue():
                    return self._say(self._line) if self._ink.choices else None
                text, tags = self._continue(values)
            self._pending = _tagged(tags, "event")
            if text:
                return self._say(_line(text, tags))
        raise ValueError("The story goes round without a line. Check its diverts.")

    def answers(self, values: Values) -> list[Answer]:
        return self._answers

    def events(self) -> Iterable[Any]:
        return ()

    def to_data(self) -> dict[str, Any]:
        with _ink_errors():
            state = self._ink.save_state()
            is_over = not (self._saying or self._ink.can_continue() or self._ink.choices)
        open_knots = set() if is_over else {_knot(path) for path in _KNOT_IN_STATE.findall(state)}
        knots = open_knots | set(map(_knot, json.loads(state)["visitCounts"]))
        return {
            "state": state,
            "open": sorted(open_knots),
            "fingerprints": {name: self._fingerprint(name) for name in sorted(knots)},
            "line": [self._line.text, list(self._line.tags)],
            "saying": self._saying,
            "pending": self._pending[:],
        }

    def restore(self, data: Mapping[str, Any]) -> Say | None:
        state, prints = json.loads(data["state"]), data["fingerprints"]
        changed = {name for name in prints if prints[name] != self._fingerprint(name)}
        # Ink counts choices by their numbers, which in a changed knot may be those of others.
        for counts in (state["visitCounts"], state["turnIndices"]):
            for path in [path for path in counts if "." in path and _knot(path) in changed]:
                del counts[path]
        lost = changed & set(data["open"])
        with _ink_errors():
            if lost or not data["open"]:
                self._ink.reset_state()
                fresh = json.loads(self._ink.save_state())
                state |= {name: fresh[name] for name in ("flows", "currentFlowName", "evalStack")}
                state["flows"][state["currentFlowName"]]["callstack"]["threads"] = _AT_THE_END
            self._ink.load_state(json.dumps(state))
        if lost:  # playing the knot again would repeat what it did to the variables
            raise zui.StorageError(
                f"Cannot resume the conversation: the knot {min(lost)!r:.80} has changed. "
                "The story has its saved variables, so begin a new conversation with start=."
            )
        self._start, self._line, self._pending = None, _line(*data["line"]), list(data["pending"])
        return self._say(self._line) if data["saying"] else None

    def _continue(self, values: Values) -> tuple[str, tuple[str, ...]]:
        """Run one line, with the variables that the game shares set before and read back after."""
        ink, before = self._ink, {}
        for name in filter(values.__contains__, self._story.variables):
            ink.set_variable(name, self._to_ink(values[name]))
            before[name] = ink.get_variable(name)  # a float has lost digits
        if not ink.continue_async(LONGEST_MILLISECONDS):
            raise ValueError("The story goes round without a line. Check its diverts.")
        if isinstance(values, MutableMapping):
            after = {name: ink.get_variable(name) for name in before}
            values.update({name: now for name, now in after.items() if now != before[name]})
        return ink.current_text.strip(), tuple(ink.tags)

    def _to_ink(self, value: object) -> object:
        if isinstance(value, int) and not -(2**31) <= value < 2**31:
            raise ValueError(f"Ink's whole numbers have 32 bits, so it cannot take {value:,}.")
        if isinstance(value, int | float):
            return value
        text = re.sub("[\0\1\ud800-\udfff]", "", str(value))
        # Ink puts a variable into the line itself, where a player's name must not become a tag.
        return re.sub(r"[\[{}]", r"\g<0>\g<0>", text) if self._rich else text

    def _say(self, line: Say) -> Say:
        with _ink_errors():
            choices = self._ink.choices
            for place, caption in enumerate(choices):
                reasons = _tagged(choices.get_tags(place), "disabled")
                self._answers.append(Answer(place, caption.strip(), next(iter(reasons), None)))
        self._line, self._saying = line, True
        return line

    def _fingerprint(self, knot: str) -> str:
        return fingerprint(self._story.knots.get(knot))


_AT_THE_END = [{"callstack": [{"exp": False, "type": 0}], "threadIndex": 0}]


@contextmanager
def _ink_errors() -> Iterator[None]:
    try:
        yield
    except RuntimeError as error:
        raise ValueError(f"The Ink story failed. {error}") from error


def _knot(path: str) -> str:
    name = path.partition(".")[0]
    return "" if name.isdecimal() else name


def _line(text: str, tags: Iterable[str]) -> Say:
    speaker, portrait = (next(iter(_tagged(tags, name)), None) for name in ("speaker", "portrait"))
    return Say(text, speaker or "", portrait or None, (), tuple(tags))


def _tagged(tags: Iterable[str], name: str) -> list[str]:
    """Return what follows the colon in each tag of the form "name: value"."""
    pairs = (tag.partition(":") for tag in tags)
    return [value.strip() for key, _, value in pairs if key.strip().lower() == name]
