"""What a widget can ask of its UI. `zui.UI` has all of it, and documents each name."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

import pygame

from zui.base.geometry import Box, Point
from zui.layout.viewport import Viewport
from zui.text import SpriteBank, Typesetter
from zui.theme import Stylesheet

if TYPE_CHECKING:
    from zui.input.actions import Actions
    from zui.input.drag_and_drop import DragAndDrop
    from zui.input.focus import FocusManager
    from zui.input.ime import Ime
    from zui.input.signals import Device
    from zui.tree.node import Node

K = TypeVar("K")
N = TypeVar("N", bound="Node")


class Context(Protocol):
    """A UI as widgets see it: `node.ui`, and the first argument of an immediate call."""

    dt: float
    preloading: bool
    safe_area: Box
    volume: float
    sprites: SpriteBank
    typesetter: Typesetter
    stylesheet: Stylesheet
    root: Node
    view: Viewport
    drag: DragAndDrop
    focus_manager: FocusManager
    ime: Ime

    @property
    def last(self) -> Node: ...
    @last.setter
    def last(self, node: Node) -> None: ...
    @property
    def time(self) -> float: ...
    @property
    def reduced_motion(self) -> bool: ...
    @property
    def translate(self) -> Callable[[str], str | None] | None: ...
    @property
    def actions(self) -> Actions: ...
    @property
    def device(self) -> Device: ...
    @property
    def keys_in_use(self) -> bool: ...
    @property
    def repeats(self) -> int: ...
    @property
    def focused(self) -> Node | None: ...
    @property
    def hovered(self) -> Node | None: ...
    @property
    def pointer(self) -> Point | None: ...
    def focus(self, target: Node | Hashable | None) -> None: ...
    def find(self, text: Hashable) -> Node: ...
    def points_at(self, node: Node) -> bool: ...
    def handle_event(self, event: pygame.Event) -> bool: ...
    def declare(
        self, kind: type[N], caption: Any, options: Mapping[str, Any], site: Hashable = None
    ) -> N: ...
    def mount(self, node: N) -> N: ...
    def inside(self, node: N) -> N: ...
    def popup(self, message: Any, *, on_confirm: Callable[[], object]) -> Any: ...
    def open_block(self, node: Node) -> None: ...
    def close_block(self, failed: bool) -> None: ...
    def each_block(self, rows: Mapping[K, Node]) -> Iterator[K]: ...
