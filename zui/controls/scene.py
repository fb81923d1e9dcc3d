"""The scene: a game as a widget."""

from collections.abc import Sequence
from math import floor
from typing import Any, Literal, Protocol, Unpack

import pygame
from pygame import Event, Rect, Surface

from zui.base import checks
from zui.base.blits import cropped
from zui.base.geometry import Point, Size
from zui.base.limits import picture_size
from zui.base.rects import around
from zui.input.gestures import Press
from zui.paint.painter import Painter
from zui.scene import STEP, Stage
from zui.scene.relay import Relay, SharedBindings
from zui.scene.scaling import SCALINGS, fitted, stretch
from zui.theme import Style
from zui.tree.context import Context
from zui.tree.keywords import Options
from zui.tree.node import Node
from zui.tree.options import Option
from zui.tree.sense import CONTROL

Scaling = Literal["crisp", "whole", "smooth"]


class SceneOptions(Options, total=False):
    """The options of every widget, and those of `Scene`."""

    resolution: Sequence[int] | None
    paused: bool
    speed: float
    scaling: Scaling


USUAL_SIZE = (320, 240)
_POINTER_UP = (pygame.MOUSEBUTTONUP, pygame.FINGERUP)
_UNPLUGGED = (pygame.JOYDEVICEREMOVED, pygame.CONTROLLERDEVICEREMOVED)


class Game(Protocol):
    """What a scene can show."""

    def handle_event(self, event: Event, /) -> object: ...
    def update(self, dt: float, /) -> object: ...
    def draw(self, surface: Surface, /) -> object: ...


class Scene(Node):
    """Runs and shows a game. It gets keys and pad while it has focus, and rests while hidden.

    `resolution` is the game's own size: a stage's by default, and else this node's. `speed`
    multiplies its time. `scaling` is "crisp", "whole" or "smooth".
    """

    resolution: Option[Any] = Option(None, "relayout", checks.pixel_size(1))
    paused = Option(False, None, bool)
    speed: Option[float] = Option(1, None, checks.between(0, 16))
    scaling = Option[Scaling]("crisp", "repaint", checks.one_of(*SCALINGS))

    role = "scene"
    spoken_role = "game"
    sense = CONTROL.but(target=False, hover=True, all_buttons=True, keys=True, focus_on_click=True)

    _game: Game | None = None
    _bindings: SharedBindings | None = None
    _buffers: tuple[object, Surface, Surface] | None = None
    _pointer = (0, 0)

    def __init__(self, game: Game | None = None, **options: Unpack[SceneOptions]) -> None:
        super().__init__(**options)
        self._relay = Relay()
        self._presses: dict[Press, int] = {}  # each with its finger's number
        self.game = game

    @property
    def game(self) -> Game | None:
        """The game. Assign another at any time."""
        return self._game

    @game.setter
    def game(self, game: Game | None) -> None:
        if game is self._game:
            return
        if isinstance(game, type):
            raise TypeError(f"A Scene takes a game, not its class. Pass {game.__name__}().")
        lacking = [name for name in ("handle_event", "update", "draw") if not hasattr(game, name)]
        if lacking and game is not None:
            raise TypeError(
                f"A Scene cannot run {game!r:.80}, which lacks {', '.join(lacking)}. A game has "
                "handle_event(event), update(dt) and draw(surface)."
            )
        self._let_go()
        self._game, self._bindings, self._buffers = game, None, None
        self.relayout()

    def step(self) -> None:
        """Run the game for a sixtieth of a second, even while paused."""
        self._run(STEP)
        self.repaint()

    def reset(self) -> None:
        """Start the game again, by calling its `reset()`."""
        reset = getattr(self._game, "reset", None)
        if reset is None:
            raise TypeError(
                f"{self._game!r:.80} has no reset(). Give it one, or show a new game instead."
            )
        self._let_go()
        reset()
        self.repaint()

    def to_game(self, pos: Point) -> tuple[int, int]:
        """Convert a point in UI units to the game's own pixels."""
        x, y = self.to_local(pos)
        painter, (width, height) = self.paint_state, self._resolved()
        scale = painter.scale if painter else 1
        area = self._area(painter.box.size if painter else (round(self.width), round(self.height)))
        return (
            floor((x * scale - area.x) * width / max(area.w, 1)),
            floor((y * scale - area.y) * height / max(area.h, 1)),
        )

    # Time

    def attached(self) -> None:
        self.keep_ticking()

    def tick(self, dt: float) -> bool:
        if not self.immediate:  # an immediate scene runs in its call, under that frame's options
            self._advance(dt)
        return True

    def _advance(self, dt: float) -> None:
        if self._game is None or self.tree is None or self.ui.preloading:
            return
        self.tree.interactions.begin(self, self._let_go)
        in_view = self._in_view()
        if self.paused or not in_view:
            self._relay.paused = True
            self._relay.flush(self._game.handle_event)
        else:
            self._run(dt * self.speed)
        if in_view:
            self.repaint()

    def _run(self, dt: float) -> None:
        if (game := self._game) is None:
            return
        if isinstance(game, Stage) and self.tree is not None:
            shared, ours, its = self._bindings, self.ui.actions.bindings, game.actions.bindings
            if shared is None or shared.ui is not ours or shared.stage is not its:
                shared = self._bindings = SharedBindings(ours, its, type(game).__name__)
            shared.sync()
        self._relay.resume()
        self._relay.paused = self.paused
        self._relay.flush(game.handle_event)
        game.update(dt)

    def _in_view(self) -> bool:
        if not self.layout_state.is_arranged:
            return True
        area = self.rect
        for node in self.lineage():
            if node.clips:
                area = area.clip(node.rect)
        return area.colliderect(self.ui.root.rect)

    def _let_go(self) -> None:
        self._presses.clear()
        self._relay.release()
        if self._game is not None:
            self._relay.flush(self._game.handle_event)

    # Picture

    def measure(self, style: Style) -> Size:
        (width, height), high = self._own_resolution() or USUAL_SIZE, self.size[1]
        return (width, height) if isinstance(high, str) else (width * high / height, high)

    def height_for(self, style: Style, width: float) -> float:
        own_width, own_height = self._own_resolution() or USUAL_SIZE
        return width * own_height / own_width

    def paint(self, painter: Painter, style: Style) -> None:
        size, area = painter.box.size, self._area(painter.box.size)
        if self._game is None or not area:
            painter.skin(style.skin)
            return
        if self._buffers is None or self._buffers[0] != (size, area, self._resolved(), style):
            picture = Surface(picture_size(size, self), 0, 32)
            if style.skin is not None:
                style.skin.draw(picture, picture.get_rect(), painter.scale)
            canvas = picture if size == self._resolved() else Surface(self._resolved(), 0, picture)
            self._buffers = (size, area, self._resolved(), style), picture, canvas
        _, picture, canvas = self._buffers
        self._game.draw(canvas)
        if canvas is not picture:
            stretch(canvas, picture.subsurface(area), self.scaling)
        painter.picture(picture, 0, 0)

    def paint_focus(self, painter: Painter, ring: Style) -> None:
        # This is painted every frame, so it must not blend its clear middle over the whole game.
        area, scale = self._area(painter.box.size), painter.scale
        painter.skin(ring.skin, (area.x / scale, area.y / scale, area.w / scale, area.h / scale))
        rim = round(24 * scale)
        outer, inner = area.inflate(rim, rim), area.inflate(-min(rim, area.w), -min(rim, area.h))
        strips = around(outer, inner)
        painter.blits[:] = [blit for strip in strips for blit in cropped(painter.blits, strip)]

    def _own_resolution(self) -> tuple[int, int] | None:
        return self.resolution or (self._game.size if isinstance(self._game, Stage) else None)

    def _resolved(self) -> tuple[int, int]:
        return self._own_resolution() or (max(round(self.width), 1), max(round(self.height), 1))

    def _area(self, size: tuple[int, int]) -> Rect:
        box, resolution = Rect((0, 0), size), self._own_resolution()
        return fitted(resolution, box, self.scaling) if resolution else box

    # Input

    def on_event(self, event: Event) -> bool:
        if event.type == pygame.WINDOWFOCUSLOST:
            self._relay.release()
        elif event.type in _UNPLUGGED:
            pad = event.dict.get("instance_id", 0)
            self._relay.release(lambda release: release.dict.get("instance_id") == pad)
        else:
            self._relay.send(event)
        return True

    def on_focus(self, focused: bool) -> None:
        if not focused:
            self._relay.release(lambda release: release.type not in _POINTER_UP)

    def on_press(self, press: Press) -> None:
        press.capture()
        if Rect((0, 0), self._resolved()).collidepoint(self.to_game(press.pos)):
            taken = {number for other, number in self._presses.items() if other.touch}
            self._presses[press] = min(set(range(len(taken) + 1)) - taken) if press.touch else 0
            self._point(press, pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN)

    def on_drag(self, press: Press) -> None:
        if press in self._presses:
            self._point(press, pygame.MOUSEMOTION, pygame.FINGERMOTION)

    def on_hover(self, press: Press) -> None:
        if Rect((0, 0), self._resolved()).collidepoint(self.to_game(press.pos)):
            self._point(press, pygame.MOUSEMOTION, pygame.FINGERMOTION)

    def on_release(self, press: Press) -> None:
        if press in self._presses:
            self._point(press, pygame.MOUSEBUTTONUP, pygame.FINGERUP)
            del self._presses[press]

    def on_wheel(self, x: float, y: float) -> bool:
        notches = {"x": int(x), "y": int(y), "precise_x": x, "precise_y": y}
        self._relay.send(Event(pygame.MOUSEWHEEL, notches, flipped=False, touch=False))
        return True

    def _point(self, press: Press, mouse_event: int, finger_event: int) -> None:
        """Send what pygame would in a window of the game's size: one finger is also the mouse."""
        pos, number = self.to_game(press.pos), self._presses.get(press, 0)
        if not number:
            fields: dict[str, Any] = {"button": press.button}
            if mouse_event == pygame.MOUSEMOTION:
                held = {each.button for each in self._presses}
                rel = pos[0] - self._pointer[0], pos[1] - self._pointer[1]
                if rel == (0, 0):
                    fields = {}
                else:
                    fields = {"rel": rel, "buttons": tuple(int(n in held) for n in (1, 2, 3))}
            self._pointer = pos
            if fields:
                self._relay.send(Event(mouse_event, fields, pos=pos, touch=press.touch))
        if press.touch:
            (width, height), (x, y) = self._resolved(), self.to_game(press.previous)
            fields = {"x": pos[0] / width, "dx": (pos[0] - x) / width, "pressure": 1.0}
            fields |= {"y": pos[1] / height, "dy": (pos[1] - y) / height}
            self._relay.send(Event(finger_event, fields, touch_id=0, finger_id=number))


def scene(ui: Context, /, game: Game, **options: Unpack[SceneOptions]) -> Scene:
    """Run and show a stage, or any object with `handle_event`, `update` and `draw`."""
    node = ui.declare(Scene, "", options)
    node.game = game
    if node.shown:
        node._advance(ui.dt)
    return node
