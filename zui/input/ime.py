"""The system's text input: on while a field is edited, and its events put in order.

An IME may send the key that ends a syllable before the syllable itself, and sends nothing on a
click. So the composition is committed here at that moment, and the IME's own copy is dropped.

On Windows and macOS, SDL passes on only the start of a long composition. That is never committed
here. The IME keeps it, and its field gets the whole once the player ends it, wherever focus is.
"""

from collections.abc import Callable
from typing import ClassVar, Protocol
from unicodedata import category

import pygame

from zui.base import platform
from zui.input.editing_keys import is_modifier, types_text
from zui.input.events import TEXT_EVENTS
from zui.input.settings import InputSettings

# A player has noticed that their field is gone after this long without a key, or this long in all.
STRAY_SECONDS, LONGEST_STRAY = 1.0, 4.0
ECHO_SECONDS = 0.5  # how late the IME's copy may come
CHUNK_BYTES = 28  # SDL cuts a longer composition into events of at least this size
_INTERRUPTIONS = (pygame.WINDOWFOCUSLOST, pygame.CONTROLLERBUTTONDOWN, pygame.JOYBUTTONDOWN)


class TextTarget(Protocol):
    """What takes text input."""

    def on_event(self, event: pygame.Event) -> bool: ...
    def window_rect(self) -> pygame.Rect: ...


class Ime:
    """One UI's side of text input. `field` gets each commit, once, as a TEXTINPUT event."""

    # The process has one text input. Only the UI that started it last may stop it.
    _starter: ClassVar[object] = None

    def __init__(self, clock: Callable[[], float], settings: InputSettings) -> None:
        self._clock, self._settings = clock, settings
        self._stray_until = self._stray_since = -1.0
        self.field: TextTarget | None = None
        self.composition = ""
        self.cursor = 0  # within the composition
        self._token = object()
        self._echo, self._echo_ends = "", 0.0
        self._foreign = ""  # the character of a held key that went down outside any field
        self._caret: pygame.Rect | None = None
        self._is_cut = False  # the IME holds more than `composition`
        self._left_field: TextTarget | None = None  # was left with such a composition
        self._ended_at: float | None = None  # when that composition ended

    def begin(self, field: TextTarget) -> None:
        """Start text input for a field."""
        if field is not self.field:
            self._leave()
        if field is self._left_field:
            self._left_field = None
        self.interrupt()
        self._stray_until = -1
        self.field, self._caret, Ime._starter = field, None, self._token
        if pygame.display.get_init():
            # Android reads this only as its keyboard opens, to pan the field clear of it.
            self.point_at(field.window_rect())
            pygame.key.start_text_input()

    def end(self, field: TextTarget, stop: bool = True) -> None:
        """Commit what the field has composed, and give the keys back to the game."""
        if field is not self.field:
            return
        self._leave()
        self.field = None
        if stop and self._left_field is None:
            self._stop()

    def _leave(self) -> None:
        if self._is_cut:
            self._left_field, self._ended_at = self.field, None
            self._show("")
        self.interrupt()

    def _stop(self) -> None:
        if Ime._starter is self._token:
            Ime._starter = None
            if pygame.display.get_init() and not self._settings.keep_text_input:
                pygame.key.stop_text_input()

    def drop_typing(self) -> None:
        """A field has gone in mid-word. Keep the rest from acting as keys of the UI or the game."""
        self._stray_since, self._stray_until = self._clock(), self._clock() + STRAY_SECONDS

    def is_stray(self, event: pygame.Event) -> bool:
        """Return whether an event is the rest of such typing, which Enter or any other key ends."""
        if self._clock() >= self._stray_until or is_modifier(event):
            return False
        key = getattr(event, "key", 0)
        if event.type == pygame.TEXTINPUT or types_text(event) or key == pygame.K_BACKSPACE:
            self._stray_until = min(
                self._clock() + STRAY_SECONDS, self._stray_since + LONGEST_STRAY
            )
            return True
        self._stray_until = -1
        return key in (pygame.K_RETURN, pygame.K_KP_ENTER)

    def resume(self) -> None:
        """Start again if another UI has stopped text input under this one's field."""
        if Ime._starter is None and self.field is not None:
            self.begin(self.field)

    def point_at(self, caret: pygame.Rect) -> None:
        """Have the list of candidates show beside this rectangle of the window."""
        if caret != self._caret and pygame.display.get_init():
            self._caret = caret
            pygame.key.set_text_input_rect(caret)

    def interrupt(self) -> None:
        """Commit the composition for a reason that the IME cannot see, and have it forget."""
        if self.composition and not self._is_cut:
            self._commit()
            if pygame.display.get_init():
                pygame.key.stop_text_input()
                pygame.key.start_text_input()

    def handle_event(self, event: pygame.Event) -> bool:
        """See an event before anything else does, and return whether that is the end of it."""
        kind = event.type
        if self._left_field is not None and self._deliver_late(self._left_field, event):
            return True
        if kind == pygame.TEXTINPUT:
            return self._text(getattr(event, "text", ""))
        if kind == pygame.TEXTEDITING and self.field is not None:
            self._compose(event)
            return True
        if kind == pygame.KEYDOWN:
            self._foreign = "" if self.field else getattr(event, "unicode", "")
            if self.composition and not self._is_cut and self._ends_composition(event):
                self._commit()
        elif kind == pygame.KEYUP:
            self._foreign = ""
        elif kind in _INTERRUPTIONS:
            self.interrupt()
        return False

    def _deliver_late(self, field: TextTarget, event: pygame.Event) -> bool:
        """Give a field that was left what the IME commits, which may come in several events."""
        if self._ended_at is not None and self._clock() > self._ended_at:
            self._left_field = None
            if self.field is None:
                self._stop()
            return False
        if event.type == pygame.TEXTINPUT:
            self._ended_at = self._clock()
            field.on_event(event)
        elif event.type == pygame.TEXTEDITING:
            self._ended_at = None if getattr(event, "text", "") else self._clock()
        return event.type in TEXT_EVENTS

    def _text(self, text: str) -> bool:
        if text and self._echo.startswith(text) and self._clock() <= self._echo_ends:
            self._echo = self._echo.removeprefix(text)
            return True
        if self.field is None:
            return False
        if composition := self.composition:
            if len(text) == 1 and text.isascii() and category(composition[-1]) == "Lo":
                self._commit()  # a space or a digit has overtaken the syllable
            self._show("")
        return text == self._foreign  # the key that opens a chat is not typed into it

    def _compose(self, event: pygame.Event) -> None:
        text = getattr(event, "text", "")
        start, length = getattr(event, "start", 0), getattr(event, "length", 0)
        so_far = self.composition
        continues = _is_full(so_far) and (start, length) == (len(so_far), len(text))
        if text and continues and not self._is_cut:
            text = so_far + text
        if text:
            self._echo = ""
        # A caret beyond the text shows that there is more, which stays so as the caret moves back.
        is_cut = _is_full(text) and (start > len(text) or self._is_cut)
        self._show(text + "…" * is_cut, start + length, is_cut)

    def _ends_composition(self, event: pygame.Event) -> bool:
        erases = getattr(event, "key", 0) == pygame.K_BACKSPACE
        if erases or is_modifier(event) or types_text(event):
            return False
        # macOS also passes on the keys that choose among candidates, of which Korean has none.
        last = self.composition[-1]
        is_korean = "ㄱ" <= last <= "ㅣ" or "가" <= last <= "힣"
        return is_korean or not platform.ime_passes_keys()

    def _commit(self) -> None:
        assert self.field is not None
        self._echo, self._echo_ends = self.composition, self._clock() + ECHO_SECONDS
        self._show("")
        self.field.on_event(pygame.Event(pygame.TEXTINPUT, text=self._echo))

    def _show(self, composition: str, cursor: int = 0, is_cut: bool = False) -> None:
        assert self.field is not None
        self.composition, self._is_cut = composition, is_cut
        self.cursor = cursor if 0 < cursor < len(composition) else len(composition)
        self.field.on_event(pygame.Event(pygame.TEXTEDITING, text=composition))


def _is_full(text: str) -> bool:
    return len(text.encode(errors="replace")) >= CHUNK_BYTES
