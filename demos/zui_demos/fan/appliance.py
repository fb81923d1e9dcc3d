"""A desk fan: four independent state machines, and a picture that follows them."""

import math
from functools import cache

import pygame
from pygame import Surface, Vector2

from zui.scene import Camera, Room, Stage, approach
from zui_demos.art import PALETTE, pixels
from zui_demos.art.figures import Figure
from zui_demos.sounds import sources
from zui_widgets.mechanics import Machine, Parallel, Rule, State

SIZE = 160, 120
WINDS = {"low": 0.35, "medium": 0.65, "high": 1.0, "natural": 0.55}
HUB = 80, 42
BLADE_FRAMES = 12


def dial(event: str, *states: State | str) -> Machine:
    """A machine that one button takes round its states in turn."""
    names = [each if isinstance(each, str) else each.name for each in states]
    turns = zip(names, names[1:] + names[:1], strict=True)
    return Machine(states, [Rule(here, there, on=event) for here, there in turns])


class Fan(Stage):
    """Send "power", "swing", "wind" or "timer" to `parts`, or press the actions of those names."""

    def __init__(self) -> None:
        self.timer_seconds = 8
        self.top_speed = 28
        super().__init__(SIZE, Desk(background=_room()), sounds=sources())
        self.actions.bind("power", "key:1", "key:space", "pad:a")
        self.actions.bind("swing", "key:2", "pad:b")
        self.actions.bind("wind", "key:3", "pad:x")
        self.actions.bind("timer", "key:4", "pad:y")

    def setup(self) -> None:
        self.breeze = self.spin = self.sweep = 0.0
        self.steps_left = 0
        self.parts = Parallel(
            power=dial("power", "off", "on"),
            swing=dial("swing", "fixed", "swinging"),
            wind=dial("wind", *WINDS),
            timer=dial("timer", "continuous", State("timed", enter=self._wind_up, step=self._tick)),
        )

    def press(self, button: str) -> None:
        """Press one of the four buttons."""
        self.parts.send(button)
        self.sounds.play("blip")

    def step(self) -> None:
        super().step()
        for button in filter(self.actions.pressed, self.parts.events):
            self.press(button)
        self.parts.step()
        state = self.parts.state
        wanted = WINDS[state["wind"]] if state["power"] == "on" else 0
        if wanted and state["wind"] == "natural":
            wanted += 0.3 * math.sin(self.steps / 50) + 0.12 * math.sin(self.steps / 17)
        self.breeze = approach(self.breeze, wanted, 0.012)
        self.spin += self.breeze * self.top_speed
        if state["power"] == "on" and state["swing"] == "swinging":
            self.sweep += 0.02

    def _wind_up(self) -> None:
        self.steps_left = self.timer_seconds * 60

    def _tick(self) -> None:
        self.steps_left -= self.parts["power"].state == "on"
        if self.steps_left <= 0:
            self.parts["power"].enter("off")
            self.parts["timer"].enter("continuous")


class Desk(Room):
    """Draws the fan's head, its ribbons and the lamps on its base."""

    stage: Fan

    def draw(self, surface: Surface, camera: Camera) -> None:
        super().draw(surface, camera)
        fan, state = self.stage, self.stage.parts.state
        turn = math.sin(fan.sweep)
        frame = int(fan.spin / 120 * BLADE_FRAMES) % BLADE_FRAMES
        head = _head(frame, 2 * round(31 - 7 * turn * turn))
        x = HUB[0] + round(9 * turn)
        surface.blit(head, head.get_rect(center=(x, HUB[1])))
        for side, color in ((-1, "r"), (0, "y"), (1, "g")):
            knot = Vector2(x + side * head.width / 4, HUB[1] + 27 - 4 * abs(side))
            hang = Vector2(0, 1).rotate(-fan.breeze * (60 * turn + 45 * side))
            flutter = hang.rotate(90) * fan.breeze / 6
            points = [
                knot + (hang + flutter * math.sin(along / 2 - fan.spin / 45 + side)) * along
                for along in range(0, 17, 2)
            ]
            pygame.draw.lines(surface, PALETTE[color], False, points, 2)
        lamps = [("h", state["power"] == "on"), ("m", state["swing"] == "swinging")]
        lamps += [("c", state["wind"] == wind) for wind in WINDS]
        lamps += [("o", state["timer"] == "timed")]
        for left, (color, lit) in zip((62, 67, 73, 77, 81, 85, 94), lamps, strict=True):
            surface.fill(PALETTE[color if lit else "2"], (left, 99, 3, 2))


@cache
def _head(frame: int, width: int) -> Surface:
    head, middle = Figure((width, 62)), width // 2

    def at(point: tuple[int, int], angle: float) -> tuple[float, float]:
        x, y = Vector2(point).rotate(angle)
        return middle + x * width / 62, 31 + y

    for blade in range(3):
        outline = (2, -3), (12, -11), (20, -12), (25, -5), (25, 4), (20, 9), (12, 7), (2, 3)
        head.polygon("cbB", *(at(point, 120 * (blade + frame / BLADE_FRAMES)) for point in outline))
    for wire in range(0, 360, 30):
        pygame.draw.line(head.picture, PALETTE["4"], (middle, 31), at((28, 0), wire))
    for color, inset, thickness in (("k", 0, 4), ("w", 1, 2)):
        ring = head.picture.get_rect().inflate(-2 * inset, -2 * inset)
        pygame.draw.ellipse(head.picture, PALETTE[color], ring, thickness)
    head.ellipse("ww4", (middle - 7, 24, 14, 14))
    head.ellipse("r", (middle - 2, 29, 4, 4))
    return head.picture


@cache
def _room() -> Surface:
    room = Figure(SIZE)
    room.box("t", (0, 0, *SIZE))
    for x in range(4, SIZE[0], 12):
        room.picture.fill("#e4bd82", (x, 0, 4, 96))
    room.box("ww4", (6, 10, 38, 52))
    room.box("c", (9, 13, 32, 45))
    room.ellipse("y", (28, 17, 9, 9))
    room.stamp("...www.... .wwwwwww.. wwwwwwwwww", (11, 24))
    room.polygon("g", (9, 52), (18, 46), (28, 50), (40, 44), (40, 57), (9, 57))
    room.box("w", (24, 13, 2, 45))
    room.box("w", (9, 34, 32, 2))
    room.box("nnN", (-20, 92, 200, 23))
    room.box("NND", (-20, 115, 200, 12))
    for tip in ((124, 66), (144, 64), (130, 56), (139, 54)):
        room.polygon(
            "hge", (132, 86), (tip[0] - 3, tip[1] + 8), tip, (tip[0] + 3, tip[1] + 9), (136, 86)
        )
    room.polygon("oOM", (126, 86), (142, 86), (139, 101), (129, 101))
    room.box("oOM", (124, 83, 21, 5))
    room.ellipse("N", (52, 100, 58, 11))
    room.box("w43", (77, 50, 6, 46))
    room.ellipse("432", (69, 31, 22, 24))
    room.box("ww4", (56, 93, 48, 14), 5)
    room.box("1", (60, 97, 40, 6), 2)
    cat = """
        .o...o............ .oo.oo...ooOoOoo.. ooooooo.oooOoOooo. okkokko.oooooooooo
        ooopoooOoooooooOoo .llllloOoooooooOoo llllllloooOOOOOOo.
    """
    room.picture.blit(pixels(cat, outline=True), (18, 95))
    return room.opaque()
