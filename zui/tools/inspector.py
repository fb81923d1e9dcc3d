"""The inspector. It is a second UI over the first, so it changes nothing that it measures."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Iterator
from time import perf_counter
from typing import TYPE_CHECKING, Any

import pygame
from pygame import Rect, Surface

from zui.base.pose import corners, hull
from zui.input.events import KEY_EVENTS
from zui.input.gestures import Press
from zui.runtime import Runtime
from zui.text import verbatim
from zui.tools import facts
from zui.tools.tuning import Readout
from zui.tree.node import Node
from zui.tree.options import Option
from zui.tree.sense import Sense
from zui.watcher import Watcher

if TYPE_CHECKING:
    from zui.ui import UI

WIDTH, MARGIN = 330, 8
FRAMES = 120  # how many the costs cover
REFRESH_SECONDS = 0.25  # between readings of the costs, so that they can be read
GLOW_SECONDS = 0.4
KEYS_KEY = pygame.K_F12  # moves the keyboard into the inspector, and back
CONTENT, PADDING, REPAINT = (70, 160, 255), (90, 220, 130), (255, 70, 200)


class Inspector(Watcher):
    """Shows the live tree of `target`, one node's details, who owns input, and what frames cost."""

    busy = True

    def __init__(self, target: Runtime, ui: UI) -> None:
        self.target, self.ui = target, ui
        self.selected: Node | None = None
        self.picking = False
        """Whether the next click picks a widget, rather than act on it."""
        self.show_repaints = False
        self.tab = "Widget"
        self._costs: dict[str, deque[float]] = {
            name: deque(maxlen=FRAMES) for name in ("Frame", "Draw", "Painted")
        }
        self._cost_facts: list[tuple[str, str]] = []
        self._next_refresh = self._began = 0.0
        self._glows: deque[tuple[Rect, float]] = deque(maxlen=200)
        self._picker: Node | None = None
        self._closed = False

    def close(self) -> None:
        """Go away after the next draw."""
        self._closed = True

    @property
    def wants_pointer(self) -> bool:  # type: ignore[override]
        return self.ui.wants_pointer

    @property
    def wants_keys(self) -> bool:  # type: ignore[override]
        return self.ui.wants_keys

    def handle_event(self, event: pygame.Event) -> bool:
        ui = self.ui
        if event.type in KEY_EVENTS and event.key == KEYS_KEY:
            if event.type == pygame.KEYDOWN:
                ui.device = "keyboard"
                ui.focus(None if ui.focused else "inspector")
            return True
        return ui.handle_event(event)

    def before_frame(self) -> None:
        self._began = perf_counter()

    before_draw = before_frame

    def after_frame(self) -> None:
        self._costs["Frame"].append((perf_counter() - self._began) * 1000)
        self.ui.viewport = self.target.view.shown_at
        with self.ui.frame(self.target.dt):
            self._build()

    def after_draw(self, surface: Surface, changed: list[Rect]) -> None:
        target = self.target
        self._costs["Draw"].append((perf_counter() - self._began) * 1000)
        self._costs["Painted"].append(target.renderer.painted)
        if self.show_repaints:
            self._glows += ((rect, target.tree.time) for rect in changed)
        changed[:] = [surface.get_rect()]
        if self._closed:
            target.watchers = tuple(each for each in target.watchers if each is not self)
            return
        while self._glows and target.tree.time - self._glows[0][1] > GLOW_SECONDS:
            self._glows.popleft()
        if (node := self._under_pointer() or self.selected) is not None and node.shown:
            self._outline(surface, node)
        for rect, _ in self._glows:
            pygame.draw.rect(surface, REPAINT, rect, 2)
        self.ui.draw(surface)

    def _build(self) -> None:
        ui, root = self.ui, self.ui.root
        self._picker = ui.declare(_Picker, "", {"inspector": self}) if self.picking else None
        size = min(WIDTH, root.width * 0.62), min(root.height - 2 * MARGIN, 640)
        with ui.window(
            "Inspector",
            key="inspector",
            align="topright",
            pos=(-MARGIN, MARGIN),
            size=size,
            padding=10,
            depth=-1,
            closable=True,
            resizable=True,
        ) as window:
            self._closed |= window.close_requested
            with ui.row():
                if ui.button("Pick", selected=self.picking):
                    self.picking = not self.picking
                self.show_repaints = ui.checkbox("Show repaints", self.show_repaints)
            self._show_tree()
            self.tab = ui.tabs(self.tab, ("Widget", "Style", "Input", "Cost"))
            with ui.scroll(gap=2, key=self.tab):
                for name, value in self._facts():
                    ui.declare(Readout, name, {}).value = value

    def _show_tree(self) -> None:
        node, tree = self.selected, self.target.tree
        path = self.ui.tree_view(
            tuple(node.lineage())[::-1] if node is not None and node.tree is tree else None,
            [tree.root],
            children=lambda node: node.children,
            format=lambda node: verbatim(facts.title(node)),
            open_levels=2,
            row_height=24,
        )
        self.selected = path[-1] if path else None

    def _facts(self) -> Iterable[tuple[str, str]]:
        if self.tab == "Input":
            return facts.of_input(self.target.input)
        if self.tab == "Cost":
            if self.ui.time >= self._next_refresh:
                self._next_refresh = self.ui.time + REFRESH_SECONDS
                self._cost_facts = list(self._read_costs())
            return self._cost_facts
        if self.selected is None:
            return [("Widget", "Pick one, or choose it in the tree")]
        return (facts.of_node if self.tab == "Widget" else facts.of_style)(self.selected)

    def _read_costs(self) -> Iterator[tuple[str, str]]:
        for name, values in self._costs.items():
            mean, most = sum(values) / (len(values) or 1), max(values, default=0)
            if name == "Painted":
                yield name, f"{mean:.1f} nodes, at most {most}"
            else:
                yield name, f"{mean:.2f} ms, at most {most:.2f}"
        yield "Nodes", str(sum(1 for _ in self.target.tree.root.walk()))
        yield "Layers", str(len(self.target.renderer.top.layers))

    def pick(self, pos: tuple[float, float]) -> Node | None:
        """Return the frontmost, innermost node at a point of the inspector's own screen."""
        return facts.node_at(
            self.target.screen, self.target.view.to_ui(self.ui.view.to_window(pos))
        )

    def _under_pointer(self) -> Node | None:
        pos = self.ui.runtime.input.pointers.pos
        over = self._picker is not None and self.ui.hovered is self._picker
        return self.pick(pos) if over and pos is not None else None

    def _outline(self, surface: Surface, node: Node) -> None:
        view = self.target.view
        for own, color in (((0, 0, node.width, node.height), PADDING), (node.content, CONTENT)):
            box = hull(map(node.to_screen, corners(own)))
            rect = Rect([round(side * view.scale) for side in box]).move(view.area.topleft)
            tint = Surface((area := rect.clip(surface.get_rect())).size, pygame.SRCALPHA, 32)
            tint.fill((*color, 56))
            surface.blit(tint, area)
            pygame.draw.rect(surface, color, rect, 1)


class _Picker(Node):
    """Covers the screen while the developer picks, so that the widget is not pressed."""

    inspector: Option[Any] = Option(None, None)

    sense = Sense(pointer=True, click=True)
    defaults = {"pos": (0, 0), "size": ("grow", "grow")}

    def on_click(self, press: Press) -> None:
        self.inspector.selected = self.inspector.pick(press.pos)
        self.inspector.picking = False
