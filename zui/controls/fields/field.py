"""What all text fields share: when editing starts and ends, and what each key does."""

from collections.abc import Callable
from copy import copy
from math import inf
from typing import Any, Self

import pygame

from zui.base import checks, platform
from zui.controls.bases.keywords import N, T, ValueOptions
from zui.controls.fields.body import FieldBody
from zui.controls.fields.commands import VERTICAL, EditMenu, carry_out
from zui.controls.fields.keyboard import Keyboard
from zui.controls.fields.keyboard_layouts import DEFAULT_LAYOUTS, KeyboardLayout, layouts
from zui.input.editing_keys import MOTIONS, Command, command_for, is_modifier, types_text
from zui.input.events import KEY_EVENTS
from zui.input.gestures import Press
from zui.input.ime import STRAY_SECONDS
from zui.text import verbatim
from zui.text.editing import Editor, Filter, clean
from zui.tree.node import Node
from zui.tree.options import ConvertingOption, Option


class FieldOptions(ValueOptions[N, T], total=False):
    """The options of a control, and those that every text field has."""

    placeholder: Any
    read_only: bool
    on_submit: Callable[[N, T], object] | None
    keyboard: Any


DEFAULT_LENGTH, LONGEST = 100_000, 10_000_000


class FieldValue(Option[T]):
    """A field's `value`, which the field shows however it is set."""

    def __set__(self, node: Node, value: T) -> None:
        assert isinstance(node, Field)
        node.take(self.clean(type(node), value))


def _filter(value: Any) -> Any:
    return value if isinstance(value, str) else checks.function(value)


class Field(FieldBody):
    """A control whose value the player types. Enter calls `on_submit(field, value)`.

    With `read_only` the player can only select and copy.
    """

    max_length: Option[int] = Option(DEFAULT_LENGTH, None, checks.whole(0, LONGEST))
    filter: Option[Filter] = Option(None, None, _filter)
    read_only = Option(False, "_restart", bool)
    callback: Option[Callable[[Self, Any], object] | None]
    on_submit: Option[Callable[[Self, Any], object] | None] = Option(None, None, checks.function)
    keyboard = ConvertingOption[tuple[KeyboardLayout, ...], Any](
        DEFAULT_LAYOUTS, "repaint", layouts
    )

    spoken_role = "text field"
    sense = FieldBody.sense.but(focus_on_click=True)
    screen_keyboard: Keyboard | None = None
    """The on-screen keyboard, while it is open."""

    _last_key: pygame.Event | None = None
    _typed_at: float | None = -inf  # None once that has been submitted
    _unanswered = False  # the program has yet to pass its value since the last edit
    _replaced: tuple[float, Editor] | None = None  # before the program's last text, and when
    _stranded = ""  # what was being composed when a modal covered the field

    def __init__(self, first: Any = None, /, **options: Any) -> None:
        value = options.pop("value", self.option_table.defaults["value"])
        super().__init__(first, **options)
        self.value = value  # last, since it needs the editor

    # The value

    def take(self, value: Any) -> None:
        """Store the program's value as it is, and show it without its control characters."""
        before, self.__dict__["value"], editor = self.value, value, self.editor
        if value in (before, editor.text) and editor.text:
            return
        text, now = clean(value, LONGEST, self.multiline), self.tree.time if self.tree else 0
        if self._replaced and self._replaced[0] == now and self._replaced[1].text == text:
            self.editor, self._replaced = self._replaced[1], None  # its row had only moved
        elif text != editor.text:
            self._replaced = (now, copy(editor)) if self.editing else None
            editor.assign(text, answers=self._unanswered)
            self.wake()

    def edited(self) -> None:
        """Called when the player changes the text."""
        self.change(self.editor.text)

    def finished(self) -> None:
        """Called when the player presses Enter, or leaves the field."""

    def exchange(self, value: T) -> T:
        if value is not self.value:
            self.value = value
        self._unanswered = False
        if self.pending:
            self.deliver()
        return self.value

    def edit(self, action: Callable[[], object]) -> None:
        def run() -> None:
            before = self.editor.text
            action()
            self.wake()
            if self.editor.text != before:
                if self.filter is not None:  # the program's own text may not have passed it
                    allowed = clean(self.editor.text, LONGEST, self.multiline, self.filter)
                    if allowed != self.editor.text:
                        self.editor.assign(allowed)
                if self._view is not None:
                    self._view.clings = None
                self._typed_at, self._unanswered = self.ui.time, True
                self.focus_manager.is_typing = self.editing
                self.edited()
                self._unanswered = self.immediate

        self.post(run)

    def insert(self, text: str, typed: bool = True) -> None:
        """Put text in place of the selection, as far as it is allowed. Call it through `edit`."""
        editor = self.editor
        room = self.max_length - len(editor.text) + abs(editor.caret - editor.anchor)
        if not self.read_only and (text := clean(text, max(room, 0), self.multiline, self.filter)):
            editor.insert(text, typed)

    def select(self, start: int = 0, end: int | None = None) -> None:
        """Select part of the text, or with no arguments all of it."""
        self.editor.select(start, len(self.editor.text) if end is None else end)
        self.wake()

    def spoken_value(self) -> Any:
        return None if self.secret else verbatim(self.editor.text) or self.placeholder or None

    def submit(self: Self) -> None:
        """Do what Enter does."""
        self._typed_at, self.focus_manager.is_typing = None, False
        self._finish()
        self.commit()
        if self.on_submit is not None:
            self.on_submit(self, self.value)

    # Starting and stopping

    def on_focus(self, focused: bool) -> None:
        if focused:
            if not self.focus_manager.strayed:
                self._start()
        elif self.tree is not None and not self.holds(self.focus_manager.node):
            self.stop()

    def detached(self) -> None:
        keyboard, self.screen_keyboard = self.screen_keyboard, None  # focus must not come back here
        self._interrupt()
        if keyboard is not None:
            keyboard.destroy()

    def stop(self) -> None:
        """End editing, wherever focus is."""
        if self.editing and self.tree is not None:
            self.tree.interactions.end(self, self._interrupt)
            following = self.focus_manager.node
            hands_over = isinstance(following, Field) and following is not self
            self.ui.ime.end(self, stop=not hands_over or self.focus_manager.device == "gamepad")
            self.close_keyboard()
            self._set_editing(False)
            if self.usable:
                self.post(self._finish)
            else:
                self._finish()

    def forget_history(self) -> None:
        self.editor.forget()

    def _finish(self) -> None:
        self.forget_history()  # the field may next show another record
        self.finished()

    def _interrupt(self) -> None:
        """The field has gone, or shows another record, while the player may be in mid-word."""
        if self.editing and self._typed_at is not None:
            self.focus_manager.typing_lost = True
            if self.ui.time - self._typed_at < STRAY_SECONDS:
                self.ui.ime.drop_typing()
        self.stop()
        self._stranded = ""
        self._finish()

    def leave(self) -> None:
        """End editing. If a click took focus from another widget, that gets it back."""
        self.stop()
        self.focus_manager.give_back()

    def open_keyboard(self) -> None:
        """Show the on-screen keyboard: the system's if it has one, or else the field's own."""
        if not self.holds(self.focus_manager.usable):
            self.ui.focus(self)
        self._start()
        if self.read_only:
            return
        if platform.has_screen_keyboard():
            self.ui.ime.begin(self)
        elif self.keyboard:
            self.screen_keyboard = self.screen_keyboard or self.add(Keyboard(self))
            self.screen_keyboard.offer_focus()
            self.repaint()

    def close_keyboard(self) -> None:
        """Put the field's own on-screen keyboard away."""
        if (keyboard := self.screen_keyboard) is not None:
            self.screen_keyboard = None
            if keyboard.holds(self.focus_manager.node):
                self.focus_manager.set(self)
            keyboard.destroy()
            self.wake()

    def offers_keyboard(self) -> bool:
        has_keys = bool(self.keyboard) and not self.read_only
        return self.editing and has_keys and self.focus_manager.device == "mouse"

    def _start(self) -> None:
        if self.editing or self.tree is None:
            return
        self._set_editing(True)
        self.tree.interactions.begin(self, self._interrupt)
        if self.context_menu is None:
            self.add(EditMenu(self))
        # A finger may be about to scroll, and a pad may only be passing.
        focus = self.focus_manager
        waits = platform.has_screen_keyboard() and focus.device in ("touch", "gamepad")
        # Among several players, the keyboard may be another's.
        has_no_keys = focus.player is not None and focus.device == "gamepad"
        if not (self.read_only or waits or has_no_keys):
            self.ui.ime.begin(self)
        if stranded := self._stranded:
            self._stranded = ""
            self.edit(lambda: self.insert(stranded))

    def _restart(self) -> None:
        if self.editing:
            self.stop()
            self._start()

    def _set_editing(self, editing: bool) -> None:
        self.editing, self.sense = editing, self.sense.but(keys=editing)
        self._shift_held, self.focus_manager.is_typing = False, editing
        self.restyle()
        self.wake()
        self._follows = self.focus_manager.visible  # the text must not scroll away under a press

    # Input

    @property
    def repeat(self) -> bool:
        return self.focus_manager.device == "keyboard"

    def on_press(self, press: Press) -> None:
        button = pygame.Rect(self.keyboard_button).inflate(12, 12)
        if self._offered and button.collidepoint(press.local):
            press.spent = True
            if self.screen_keyboard:
                self.close_keyboard()
            else:
                self.open_keyboard()
        else:
            self._start()
            super().on_press(press)

    def on_click(self, press: Press) -> None:
        super().on_click(press)
        if press.touch:
            self.open_keyboard()

    def on_release(self, press: Press) -> None:
        if press.touch and press.dragging and not press.cancelled and press is self._press:
            self.open_keyboard()  # to type over what the finger selected
        super().on_release(press)

    def on_action(self, action: str) -> bool:
        if action == "confirm" and self.focus_manager.device == "gamepad":
            self.open_keyboard()
        elif action == "confirm":
            self._start()
        elif action == "back" and self.editing and self.screen_keyboard:
            self.close_keyboard()
        elif action == "back" and self.editing:
            self.leave()
        else:
            return False
        return True

    def on_event(self, event: pygame.Event) -> bool:
        if event.type == pygame.TEXTINPUT:
            text = getattr(event, "text", "")
            self._stranded = "" if self.usable else text
            self.edit(lambda: self.insert(text))
        elif event.type == pygame.TEXTEDITING:
            self.wake()
        elif event.type in KEY_EVENTS:
            self._shift_held = bool(getattr(event, "mod", 0) & pygame.KMOD_SHIFT)
            return event.type == pygame.KEYUP or self._on_key(event)
        else:
            return False
        return True

    def perform(self, command: Command) -> None:
        """Queue a command such as "word_left", "erase left" or "paste", as if by its key."""
        name = command.name
        if self.read_only and name not in (*MOTIONS, "copy", "select_all"):
            return
        if name == "submit" or (name == "enter" and not self.multiline):
            self.post(self.submit)
            self.post(lambda: None, alone=True)  # the program sees this before any more typing
        else:
            self.edit(lambda: carry_out(self, command))

    def _on_key(self, event: pygame.Event) -> bool:
        repeated = event is self._last_key and self.ui.repeats
        self._last_key = event
        if self.ui.ime.composition:
            return True
        if (command := command_for(event)) is None:
            return types_text(event) or is_modifier(event)
        if command.name in VERTICAL and not (command.extend or self._has_row(command.name)):
            return False  # on to the next control
        if not (repeated and command.name in ("submit", "enter") and not self.multiline):
            self.perform(command)
        return True

    def _has_row(self, way: str) -> bool:
        view = self.fitted_view()
        row = view.row_at(self.editor.caret)
        return view.step(row, VERTICAL[way]) != row
