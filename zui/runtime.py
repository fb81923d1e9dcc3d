"""The runtime: one tree with its builder, input, renderer and viewport."""

import warnings
from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from zui.base.blits import needs_alpha_target
from zui.base.geometry import Size
from zui.base.pixels import blank
from zui.base.pose import corners
from zui.build.builder import Builder
from zui.build.spares import Spares
from zui.controls.parts.marker import Markers
from zui.controls.parts.tooltip_timer import TooltipTimer
from zui.input.players import Players
from zui.input.router import Router
from zui.input.settings import InputSettings
from zui.input.steering import Steering
from zui.layout.placing import lay_out
from zui.layout.viewport import Viewport
from zui.paint.alpha_target import AlphaTarget
from zui.paint.drag_preview import DragPreview
from zui.paint.picture import WITH_ALPHA, Medium
from zui.paint.quads import Quad, Quads
from zui.paint.renderer import Renderer
from zui.tree.context import Context
from zui.tree.screen import Screen
from zui.tree.tree import Tree
from zui.watcher import Watcher

MILLISECOND_FRAMES = 10  # so many whole numbers in a row are no seconds
GOING_ON = pygame.MOUSEMOTION, pygame.TEXTINPUT  # these begin nothing that has to be bound

Target = tuple[tuple[int, int], tuple[int, int]]  # a surface's size, and its offset


class Runtime:
    """Runs one tree. Use it as a context manager round each frame's immediate calls."""

    def __init__(
        self, ui: Context, settings: InputSettings, view: Viewport, players: Players, spares: Spares
    ) -> None:
        self.view = view
        self.tree = tree = Tree(ui)
        self.screen = Screen(tree, ui.stylesheet)
        self.builder = Builder(tree, spares)
        self.input = Router(tree, view, settings, players, DragPreview)
        self.renderer = Renderer(tree)
        self.watchers: Sequence[Watcher] = ()
        self.target: Target | None = None
        self.dt = 0.0
        self.in_frame = False
        self._tooltips = TooltipTimer(tree, self.input.pointers)
        self._markers = Markers()
        self._alpha_target: AlphaTarget | None = None
        self._quads = Quads(self.renderer.top)
        self._whole_frames = 0
        self._settled: object = None
        self.screen.resize(*view.size)

    @property
    def block_player(self) -> int | None:
        """The player whose container is open for immediate calls, if any."""
        node = self.builder.open_node
        return None if node is None else self.tree.player_of(node)

    @property
    def room(self) -> Size:
        """The size of the screen or, while a player's container is open, of their part of it."""
        root, node, number = self.tree.root, self.builder.open_node, self.block_player
        part = None if node is None or number is None else self.input.seats.part_of(number, node)
        return (root.width, root.height) if part is None else part.size

    @property
    def seat(self) -> Steering:
        """The player whose input is being handled, or whose container is open, or else everyone."""
        seats = self.input.seats
        if not self.tree.several:
            return seats.everyone
        return seats.acting or seats.numbered(self.block_player)

    def handle_event(self, event: pygame.Event) -> bool:
        """Return whether a watcher or the UI used an event."""
        self.view.hear(event)
        for watcher in self.watchers:
            if watcher.handle_event(event):
                return True
        used = self.input.handle_event(event)
        if used and event.type not in GOING_ON and not self.in_frame:
            self.builder.identity.bind()
        return used

    def __enter__(self) -> None:
        if self.in_frame:
            raise RuntimeError(
                "A frame is already open. Use one `with ui.frame(dt):` at a time, or run a "
                "blocking sub-menu's loop inside `with ui.nested():`."
            )
        self.in_frame = True
        try:
            self._begin_frame(self.dt)
        except BaseException:
            self.in_frame = False
            raise

    def __exit__(self, error: object, *_: object) -> None:
        self.in_frame = False
        if heirs := self.builder.end(error is not None):
            for focus in [seat.focus for seat in self.input.seats.all]:
                if focus.node in heirs:
                    focus.set(heirs[focus.node], reveal=False, stray=True)
        if error is not None:  # the calls that it cut off were not left out
            self.tree.tweens = self.tree.last_tweens | self.tree.tweens
        self.tree.retry_hooks()
        self.settle()
        self.input.cursors.update()
        for watcher in self.watchers:
            seats = self.input.seats
            seats.acting = seats.latest  # so that a voice follows whoever acted last
            try:
                watcher.after_frame()
            finally:
                seats.acting = None

    @property
    def needs_redraw(self) -> bool:
        """Whether another frame and draw would change anything, even with no further events."""
        self.input.expect_frame()
        self.input.cursors.update()
        working = self.tree.busy or self.renderer.busy or self.input.busy
        return working or any(watcher.busy for watcher in self.watchers)

    def draw(self, surface: Surface) -> list[Rect]:
        """Draw the whole UI, and return the rectangles that differ from the last draw."""
        self._aim_at(surface)
        offset, is_indirect = surface.get_abs_offset(), needs_alpha_target(surface)
        medium = WITH_ALPHA if is_indirect else Medium(offset[0], bool(surface.get_masks()[3]))
        changed = self.paint((surface.size, offset), medium)
        if is_indirect:
            target = self._with_alpha(surface.get_bitsize() != 32)
            changed = target.update(changed, self.view.area)
            target.blend_onto(surface, self.view.area)
        else:
            self._alpha_target = None
            self.renderer.draw(surface, self.view.area)
        for watcher in self.watchers:
            watcher.after_draw(surface, changed)
        return changed

    def render(self, size: tuple[int, int]) -> tuple[Surface, list[Rect]]:
        """Return the UI as a see-through picture, and where that has changed."""
        self._aim_at(size)
        changed, target = self.paint((size, (0, 0))), self._with_alpha(True)
        picture, changed = target.picture, target.update(changed, self.view.area)
        if self.watchers:
            picture = picture.copy()
        for watcher in self.watchers:
            watcher.after_draw(picture, changed)
        return picture, changed

    def quads(self, size: tuple[int, int]) -> list[Quad]:
        """Return the UI as pictures for a GPU, from back to front."""
        self._aim_at(size)
        changed, self._alpha_target = self.paint((size, (0, 0)), for_gpu=True), None
        quads = self._quads.collect(self.view.area, Rect((0, 0), size))
        drawing = [
            each for each in self.watchers if type(each).after_draw is not Watcher.after_draw
        ]
        if drawing and all(size):
            over = blank(*size)
            for watcher in drawing:
                watcher.after_draw(over, changed)
            whole = over.get_rect()
            quads.append(Quad((Watcher, size), over.premul_alpha(), [whole], corners(whole)))
        return quads

    def paint(
        self, target: Target, medium: Medium = WITH_ALPHA, for_gpu: bool = False
    ) -> list[Rect]:
        """Bring the kept pictures up to date for a target."""
        tree, view = self.tree, self.view
        for watcher in self.watchers:
            watcher.before_draw()
        if target != self.target:
            self.target, self._alpha_target = target, None
            if view.fit(*target):
                self.screen.resize(*view.size)
        if tree.watching:
            if tree.unplaced:  # a drawing watches how much of it is in view
                self.settle()
            tree.watch(late=True)
        if tree.unplaced or tree.ui.typesetter.version != tree.text_version:
            self.settle()
        if tree.easing:
            tree.blend()
        return self.renderer.update(view.area, view.scale, medium, for_gpu)

    def settle(self) -> None:
        """Lay out what has changed, and have focus and the pointers follow."""
        tree, focus = self.tree, self.input.focus
        if (version := tree.ui.typesetter.version) != tree.text_version:
            tree.text_version = version
            for node in list(tree.root.walk()):
                if node.width or node.layout_state.natural is not None:  # the rest have no text yet
                    node.retheme()
        if tree.unplaced:
            lay_out(tree)
        if tree.wanting_focus or self._settled != (tree.version, focus.settings.keep_focus):
            (seats := self.input.seats).settle()
            lay_out(tree)
            self._markers.update(seat.focus for seat in seats.all)
            lay_out(tree)
            self.input.catch_up()
            self._settled = tree.version, focus.settings.keep_focus

    def close(self) -> None:
        """Remove every node with no callback run, and leave retained ones as they came."""
        self.renderer.reset()
        self.builder.begin()
        self.builder.end(False)
        self.tree.root.destroy()

    def _begin_frame(self, dt: float) -> None:
        tree, identity = self.tree, self.builder.identity
        if dt >= 2 or self._whole_frames:
            self._check_unit(dt)
        for watcher in self.watchers:
            watcher.before_frame()
        if self.target is None and self.view.fit_display():
            self.screen.resize(*self.view.size)
            lay_out(tree)
        tree.advance(dt)
        self.input.begin_frame(dt)
        if tree.queue.on_entry or tree.queue.on_call:
            identity.bind()
            identity.verify()  # retained rows may have been filled anew since the event
            tree.queue.enter_frame()
        if tree.has_tooltips:
            self._tooltips.update()
        self.builder.begin()

    def _check_unit(self, dt: float) -> None:
        self._whole_frames = self._whole_frames + 1 if dt >= 2 and dt % 1 == 0 else 0
        if self._whole_frames == MILLISECOND_FRAMES:
            warnings.warn(
                f"ui.frame() takes seconds, but dt={dt} looks like milliseconds. "
                "Pass clock.tick(60) / 1000.",
                stacklevel=4,
            )

    def _aim_at(self, target: Surface | tuple[int, int]) -> None:
        if self.view.aim_at(target):
            self.target = None

    def _with_alpha(self, is_whole: bool) -> AlphaTarget:
        if self._alpha_target is None or (is_whole and not self._alpha_target.is_whole):
            self._alpha_target = AlphaTarget(self.view.target.size, self.renderer, is_whole)
        return self._alpha_target
