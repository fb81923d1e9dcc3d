"""The people at one screen: which device each has, and their actions."""

from collections.abc import Iterator
from copy import copy
from typing import get_args

import pygame

from zui.base.pixels import RGBA
from zui.base.spelling import checked
from zui.input.actions import Actions
from zui.input.events import PAD_EVENTS, SCREEN_INPUT
from zui.input.focus import FocusManager
from zui.input.gamepads import PadKind, PadModel, pad_model
from zui.input.signals import NO_PAD, Device, pad_of
from zui.tree.node import Node

MOST_PLAYERS = 8
KEYBOARD, FINGERS = NO_PAD, NO_PAD - 1  # in place of a pad's id; the mouse goes with the keyboard

_FINGER_EVENTS = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP, SCREEN_INPUT)


class Player:
    """One person at the screen: `ui.players[n]`."""

    focus_manager: FocusManager  # in the runtime that shows now

    def __init__(self, number: int, actions: Actions) -> None:
        self.number = number
        """Their place in `ui.players`, from 0."""
        self.actions = actions
        """Named actions, fed by what the UI leaves of this player's input."""
        self.joined = False
        """Whether a device has taken this seat."""
        self.unplugged = False
        """Whether their pad is gone for now. The seat waits for it."""
        self.device_id: int | None = None  # a pad's instance id, KEYBOARD or FINGERS
        self.model = PadModel()
        self._last_pad = NO_PAD

    def __repr__(self) -> str:
        return f"Player({self.number})"

    @property
    def focused(self) -> Node | None:
        """The node that gets their keys or pad, or None."""
        return self.focus_manager.active.usable

    @property
    def device(self) -> Device:
        """What they used last: "mouse", "touch", "keyboard" or "gamepad"."""
        return self.focus_manager.device

    @property
    def pad_kind(self) -> PadKind:
        """The make of the pad that they used last: "xbox", "playstation" or "nintendo"."""
        return self.model.kind

    @pad_kind.setter
    def pad_kind(self, kind: PadKind) -> None:
        self.model = self.model._replace(kind=checked("kind of pad", kind, get_args(PadKind)))

    @property
    def color(self) -> RGBA:
        """The colour of their focus ring among several players, from the theme's palette."""
        return self.focus_manager.tree.root.stylesheet.color(f"player_{self.number}")

    def leave(self) -> None:
        """Free the seat for the next device that is pressed, whose focus starts afresh."""
        if self.device_id is not None:
            self.joined, self.unplugged, self.device_id = False, False, None
            self.model, self._last_pad = PadModel(), NO_PAD
            self.actions.release_all()
            self.focus_manager.start_over()

    def use_pad(self, pad: int) -> None:
        """Note which pad they have in hand."""
        if pad != self._last_pad:
            self._last_pad, self.model = pad, pad_model(pad)


class Players:
    """`ui.players`: one `Player` for each of `ui.max_players` seats, taken or not."""

    def __init__(self, actions: Actions) -> None:
        self.everyone = Player(0, actions)  # is the only player, or stands for all of them
        self.everyone.joined = True
        self.several: list[Player] = []

    def __len__(self) -> int:
        return len(self.several) or 1

    def __iter__(self) -> Iterator[Player]:
        return iter(self.several or [self.everyone])

    def __getitem__(self, number: int) -> Player:
        if not -len(self) <= number < len(self):
            raise IndexError(
                f"No player {number}: they count from 0, and ui.max_players is {len(self)}."
            )
        return self.several[number] if self.several else self.everyone

    def of(self, event: pygame.Event) -> Player | None:
        """Return the player whose device sent an event, or None if that has no seat."""
        if not self.several:
            return self.everyone
        if event.type in PAD_EVENTS:
            return self.holding(pad_of(event))
        if event.type in _FINGER_EVENTS or getattr(event, "touch", False):
            return self.holding(FINGERS) or self[0]
        return self.holding(KEYBOARD)

    def holding(self, device_id: int) -> Player | None:
        """Return the player who has a device."""
        return next((each for each in self.several if each.device_id == device_id), None)

    def seat(self, device_id: int, at: Player | None = None) -> Player | None:
        """Give a new device a seat, if there is one. A pad prefers one that its model has left."""
        seats = self.several if at is None else [at]
        choices = [each for each in seats if not each.joined]
        if device_id > NO_PAD and (waiting := [each for each in seats if each.unplugged]):
            guid = pad_model(device_id).guid
            choices = [each for each in waiting if each.model.guid == guid] + choices + waiting
        if not choices:
            return None
        player = choices[0]
        player.joined, player.unplugged, player.device_id = True, False, device_id
        return player

    def unplug(self, pad: int) -> None:
        """Keep a seat for a pad that has gone."""
        if (player := self.holding(pad)) is not None:
            player.unplugged = True

    def resize(self, count: int) -> None:
        """Have so many seats. Of several, those that remain keep their players."""
        del self.several[count if count > 1 else 0 :]
        while len(self.several) < count > 1:
            self.several.append(Player(len(self.several), Actions()))
        self.share_bindings()

    def share_bindings(self) -> None:
        """Make the UI's bindings the defaults of each player."""
        for player in self.several:
            player.actions.bindings.follow(self.everyone.actions.bindings)

    def stand_ins(self) -> "Players":
        """Return the same players with nothing pressed, for a screen that nobody sees."""
        twin = copy(self)
        twin.everyone, *twin.several = seated = [copy(p) for p in (self.everyone, *self.several)]
        for player in seated:
            player.actions = Actions(player.actions.bindings)
        return twin
