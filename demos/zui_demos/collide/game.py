"""A clown on stilts pushes a present onto its mark, from any of the four sides."""

from collections import deque

import pygame
from pygame import Event, Rect, Surface

from zui.scene import DIRECTIONS, Actor, Animation, Camera, Room, Stage
from zui_demos.art import PALETTE
from zui_demos.art.lettering import lettering
from zui_demos.collide import art
from zui_demos.sounds import sources
from zui_widgets.mechanics import PushBlock, Pusher, Solid

SIZE = WIDTH, HEIGHT = 300, 500
# The present stays on the carpet, so that the clown always has room to get behind it.
CARPET = Rect(32, 64, 236, 308)
HEADROOM = 64  # how far the clown's head may leave the top of the field
# Left out of the record: these repeat what other events say, or would drown them.
CHATTER = (
    pygame.MOUSEMOTION,
    pygame.TEXTINPUT,
    pygame.FINGERDOWN,
    pygame.FINGERMOTION,
    pygame.FINGERUP,
)
STRIDE = Animation.strip(art.STRIP, art.FRAMES, 4)


class Rail(Actor):
    """The carpet's edge, which stops only the present."""


class Present(PushBlock):
    """The box. It lights the side that is being pushed."""

    image = art.PRESENT
    blocked_by = Rail
    side: str | None = None

    def begin_step(self) -> None:
        """Forget the last step's contact."""
        self.side = None

    def draw(self, surface: Surface, camera: Camera) -> None:
        """Draw it, and the lit side."""
        super().draw(surface, camera)
        if self.side:
            box = Rect(camera.to_screen(self.pos), self.size)
            edge = Rect((0, 0), (4, box.h) if self.side in ("left", "right") else (box.w, 4))
            setattr(edge, f"mid{self.side}", getattr(box, f"mid{self.side}"))
            surface.fill(PALETTE["w"], edge)


class Clown(Pusher):
    """The player, who also keeps a record of the input events that reach it."""

    image = STRIDE.frames[0]
    layer = 1

    def __init__(self) -> None:
        super().__init__(50, 250)
        self.inputs: deque[tuple[int, Event]] = deque(maxlen=50)

    def on_event(self, event: Event) -> None:
        """Note the event, and the step on which it arrived."""
        if event.type not in CHATTER:
            self.inputs.append((self.stage.steps, event))

    def bump(self, other: Solid, side: str) -> None:
        """Tell the present which of its sides was hit."""
        if isinstance(other, Present):
            other.side = side

    def end_step(self) -> None:
        """Stride while moving."""
        self.play(STRIDE if self.walking else None, self.facing == "left")


class Collide(Stage):
    """The game. `speed` and `push_ratio` may change during play."""

    def __init__(self) -> None:
        self.speed: float = 1
        self.push_ratio: float = 1
        super().__init__(SIZE, Room(background=art.floor(SIZE, CARPET)), sounds=sources())

    def setup(self) -> None:
        """Set out the ring."""
        field = Rect(0, -HEADROOM, WIDTH, HEIGHT + HEADROOM)
        for kind, area in ((Solid, field), (Rail, CARPET)):
            for dx, dy in DIRECTIONS.values():
                self.room.add(kind(*area.move(dx * area.w, dy * area.h).topleft, size=area.size))
        self.mark = self.room.add(Actor(174, 94, art.MARK, layer=-1))
        self.present = self.room.add(Present(100, 100))
        self.clown = self.room.add(Clown())
        self.delivered = 0

    def step(self) -> None:
        """Run a step, and move the mark on once the present is on it."""
        self.clown.speed, self.clown.push_ratio = self.speed, self.push_ratio
        super().step()
        if self.mark.rect.inflate(4, 4).contains(self.present.rect):
            self.delivered += 1
            self.sounds.play("buy")
            while self.mark.rect.colliderect(self.present.rect):
                self.mark.pos = (
                    self.random.randint(CARPET.left, CARPET.right - art.MARK.width),
                    self.random.randint(CARPET.top, CARPET.bottom - art.MARK.height),
                )

    def draw_overlay(self, surface: Surface) -> None:
        """Draw the score."""
        score = lettering(f"Delivered: {self.delivered}", scale=3)
        surface.blit(score, score.get_rect(midbottom=(WIDTH // 2, HEIGHT - 12)))
