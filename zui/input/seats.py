"""The players as one tree has them: each one's focus and steering, and their part of the screen."""

from pygame import Rect

from zui.base.geometry import Size
from zui.input.drag_and_drop import DragAndDrop
from zui.input.focus import FocusManager
from zui.input.player_focus import PlayerFocus
from zui.input.players import FINGERS, KEYBOARD, Players
from zui.input.signals import Device, Signal
from zui.input.steering import Steering
from zui.layout.state import invalidate_place
from zui.tree import lifecycle
from zui.tree.node import Node

LEAST_ROOM = 280, 200  # for a question, however small its player's part of the screen is


class Seats:
    """Gives each input to its player. With one player, all of it goes to `everyone`."""

    def __init__(self, players: Players, shared: FocusManager, drag: DragAndDrop) -> None:
        self.players, self.shared, self.drag, self.tree = players, shared, drag, shared.tree
        self.everyone = self.latest = Steering(players.everyone, shared, drag)
        self.all = [self.everyone]  # and then each player's
        self.acting: Steering | None = None  # whose input is being handled
        drag.acting = lambda: None if self.acting is None else self.acting.focus
        self._vacant = FocusManager(self.tree, shared.settings)  # for a player beyond the last seat
        self._vacant.enabled = False
        self.follow_players()

    @property
    def steered(self) -> FocusManager | None:
        """The focus of whoever acted last, unless that was with a pointer."""
        return self.latest.focus.active if self.latest.focus.visible else None

    def follow_players(self) -> None:
        """Catch up with the number of players, and give each of them their focus in this tree."""
        tree, shared, several = self.tree, self.shared, self.players.several
        if [each.player for each in self.all[1:]] != several:
            kept = [each for each in self.all[1:] if each.player in several]
            for gone in self.all[1 + len(kept) :]:
                gone.stop()
                gone.focus.set(None)
            new = several[len(kept) :]
            kept += [Steering(each, PlayerFocus(shared, each.number), self.drag) for each in new]
            self.all, self.latest = [self.everyone, *kept], self.everyone
            shared.personal, tree.several = [each.focus for each in kept], bool(kept)
            numbers = {each.number for each in new} if several else {0}
            for node in tree.root.walk():
                if node.player in numbers and (several or shared.node is None):
                    lifecycle.change_player(node)
            tree.screen.reorder()
            tree.version += 1
        for each in self.all:
            each.player.focus_manager = each.focus

    def numbered(self, number: int | None) -> Steering:
        """Return a player's steering, or everyone's if there is no such player."""
        if number is None or number + 1 >= len(self.all):
            return self.everyone
        return self.all[number + 1]

    def focus_of(self, node: Node) -> FocusManager:
        """Return the focus that can rest on a node."""
        if (number := self.tree.player_of(node)) is None:
            return self.shared
        return self._vacant if (seat := self.numbered(number)) is self.everyone else seat.focus

    def holding(self, device_id: int) -> Steering:
        """Return the steering of whoever has a device."""
        player = self.players.holding(device_id)
        return self.everyone if player is None else self.numbered(player.number)

    def sending(self, signal: Signal) -> Steering:
        """Return the steering of whoever sent a signal."""
        if not self.tree.several:
            return self.everyone
        if signal.device != "touch":
            return self.holding(signal.pad)
        return self.numbered((self.players.holding(FINGERS) or self.players[0]).number)

    def note_press(self, signal: Signal) -> bool:
        """Note what a player is using, and return whether this press has just seated them."""
        is_new = self.tree.several and self.sending(signal) is self.everyone
        joins = is_new and self.players.seat(signal.pad) is not None
        seat = self.sending(signal)
        if signal.device == "gamepad":
            seat.player.unplugged = False
            seat.player.use_pad(signal.pad)
            self.players.everyone.use_pad(signal.pad)
        self._use(seat, signal.device)
        return joins

    def admits_mouse(self, node: Node | None) -> bool:
        """Return whether a node is shared, or is for the player who has the mouse or could."""
        if node is None or (number := self.tree.player_of(node)) is None:
            return True
        seat, own = self.numbered(number), self.holding(KEYBOARD)
        return seat is not self.everyone and (
            seat is own or (own is self.everyone and not seat.player.joined)
        )

    def hover(self, node: Node | None) -> None:
        """The mouse has moved, and is over this node. A menu's selection follows it."""
        self.shared.point("mouse")
        self.latest = self.everyone
        if self.tree.several:
            self.holding(KEYBOARD).focus.point("mouse")
        if (admitted := self.admits_mouse(node)) == self.tree.hover_faded:
            self.tree.fade_hover(not admitted)
        if self.tree.has_menus and node is not None and admitted and self.drag.payload is None:
            self.focus_of(node).hovered(node)

    def press(self, node: Node | None, finger: bool) -> bool:
        """Move focus as a pointer's press asks, and return whether it may act on the node."""
        tree, shared = self.tree, self.shared
        device: Device = "touch" if finger else "mouse"
        shared.point(device)
        number = None if node is None else tree.player_of(node)
        seat = self.holding(FINGERS if finger else KEYBOARD)
        if number is not None:  # nobody can tell whose a finger is, so it works anywhere
            seat = self.numbered(number)
            if seat is self.everyone or not (finger or self.admits_mouse(node)):
                return False
            self.players.seat(FINGERS if finger else KEYBOARD, seat.player)
        tree.fade_hover(False)
        self.latest = seat
        shared.pressed(node if number is None else None)
        if seat is not self.everyone:
            seat.focus.point(device)
            seat.focus.pressed(None if number is None else node)
            if node is not None and node is shared.node:
                seat.focus.give_way(node)
        return True

    def settle(self) -> None:
        """After a layout, repair each focus, and keep each player's questions in their part."""
        tree = self.tree
        for each in self.all:
            each.focus.settle()
        tree.wanting_focus.clear()
        if tree.several or tree.rooms:
            self.shared.refresh()
            rooms = {node: room for node in tree.floating if (room := self._room_for(node))}
            before, tree.rooms = tree.rooms, rooms
            for node in tree.floating:
                if before.get(node) != rooms.get(node):
                    invalidate_place(node)

    def _use(self, seat: Steering, device: Device) -> None:
        self.latest = seat
        seat.focus.use(device)
        if seat.focus.node is None or self.shared.usable is None:
            self.shared.use(device)

    def _room_for(self, node: Node) -> Rect | None:
        """Return the part of the screen for a player's modal, or for what lies behind a popup."""
        is_underlay = node.parent is not None and node.parent.underlay is node
        if not (node.is_modal or is_underlay) or (number := self.tree.player_of(node)) is None:
            return None
        opener = next((each.owner for each in node.lineage() if each.owner), node)
        return self.part_of(number, opener, (0, 0) if is_underlay else LEAST_ROOM)

    def part_of(self, number: int, opener: Node, least: Size = LEAST_ROOM) -> Rect | None:
        """Return where a player's container round a node is, or else all of their containers."""
        round_it = [each for each in opener.lineage() if _is_part(each, number)]
        parts = round_it[-1:] or [each for each in self.tree.root.walk() if _is_part(each, number)]
        if not parts:
            return None
        screen, room = self.tree.root.rect, parts[0].rect.unionall([each.rect for each in parts])
        room.inflate_ip(max(least[0] - room.w, 0), max(least[1] - room.h, 0))
        return room.clamp(screen).clip(screen)


def _is_part(node: Node, player: int) -> bool:
    return node.player == player and node.shown and not node.floating
