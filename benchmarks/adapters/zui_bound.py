"""What no immediate-mode library in Python could beat with these looks. It is not a peer.

The immediate adapter makes its calls on a UI that ignores them and all events, and the pixels of
one finished frame are put on the screen as zui puts them. Nothing is ever painted again.
"""

from collections.abc import Callable, Iterator
from typing import Any, Self

import pygame

import zui
from adapters import zui_immediate
from scenes import Scene, Step

SETTLING = 40  # frames, by which still windows have been merged


class Hollow:
    """Has the signatures of a UI's calls, and none of their work."""

    def __init__(self, real: zui.UI) -> None:
        self.sprites: dict[str, Any] = {}
        self.scroll = 0
        self.draw = real.draw
        self._rows = [node.index for node in real.root.walk() if isinstance(node, zui.ListRow)]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        pass

    def __iter__(self) -> Iterator[int]:
        return iter(self._rows)

    def window(self, first: Any = None, second: Any = None, /, **options: Any) -> Self:
        return self

    def checkbox(self, caption: str, value: Any, low: int = 0, high: int = 1, /, **_: Any) -> Any:
        return value

    handle_event = frame = button = label = progress = list_view = log = window
    slider = checkbox


class Adapter:
    frozen = True

    def __init__(self, screen: pygame.Surface, theme: str) -> None:
        self._adapter = zui_immediate.Adapter(screen, theme)

    def __getattr__(self, name: str) -> Callable[[Scene], Step]:
        build = getattr(self._adapter, name)

        def build_hollow(scene: Scene) -> Step:
            step = build(scene)
            for index in range(SETTLING):
                step(scene.frame(index))
            self._adapter.ui = Hollow(self._adapter.ui)
            return build(scene)

        return build_hollow
