"""A game's flow as a state machine, around the smallest of games: hop the thorns, gather coins."""

from functools import cache

from pygame import Surface

from zui.scene import Actor, Animation, Camera, Room, Stage
from zui_demos.art import PALETTE, pixels
from zui_demos.art.figures import Figure
from zui_demos.art.lettering import banner, lettering
from zui_demos.sounds import sources
from zui_widgets.mechanics import Machine, Rule, State

SIZE = 160, 120
GROUND = 96

_CHICK = "...yyy... ..yyyyy.. ..yyyky.. y.yyyyyoo yyyyyyyy. yyYYYyyy. .yyYyyy.. ..yyyy..."
_THORN = "...w... ...4... w.443.w 4.443.4 4343343 4343343"
_COIN = ".lyy. lyyYY lylYY lyyYY .YYO."


class Runner(Actor):
    """Hops on "confirm"."""

    anchor = (0.5, 1)

    def __init__(self) -> None:
        super().__init__(28, GROUND, size=(6, 8))
        legs = (" ..o..o...", " ...oo....")
        self.play(Animation([pixels(_CHICK + each, outline=True) for each in legs], 6))


class Thing(Actor):
    """A thorn or a coin, which comes toward the runner."""

    anchor = (0.5, 1)

    def __init__(self, deadly: bool) -> None:
        picture = pixels(_THORN if deadly else _COIN, outline=True)
        super().__init__(SIZE[0] + 8, GROUND + 1 if deadly else GROUND - 24, picture, size=(6, 6))
        self.deadly = deadly


class Flow(Stage):
    """`machine` takes the events "start", "pause", "resume", "die", "retry" and "menu"."""

    def __init__(self) -> None:
        self.time_limit = 15
        super().__init__(SIZE, Meadow(background=_meadow()), sounds=sources())
        self.actions.bind("pause", "key:p", "pad:start")

    @property
    def seconds_left(self) -> int:
        """What the clock shows."""
        return max(self.time_limit - self.played // 60, 0)

    def setup(self) -> None:
        self.runner = self.room.add(Runner())
        self._new_run()
        self.machine = Machine(
            [
                "intro",
                State("menu", enter=self._new_run),
                State("play", step=self._play),
                "pause",
                State("game over", enter=lambda: self.sounds.play("lose")),
                State("retry", enter=self._new_run),
            ],
            [
                Rule("intro", "menu", after=120),
                Rule("intro", "menu", on="menu"),
                Rule("menu", "play", on="start"),
                Rule("play", "pause", on="pause"),
                Rule("pause", "play", on="resume"),
                Rule("play", "game over", on="die"),
                Rule("play", "game over", when=lambda: not self.seconds_left),
                Rule("game over", "retry", on="retry"),
                Rule("retry", "play", after=45),
                Rule(("pause", "game over"), "menu", on="menu"),
            ],
        )

    def step(self) -> None:
        super().step()
        self.machine.step()
        for action, events in (
            ("confirm", ("start", "resume", "retry", "menu")),
            ("pause", ("pause", "resume")),
            ("back", ("pause", "menu")),
        ):
            # The hop that comes too late must not also dismiss the game over.
            if self.actions.pressed(action) and (
                self.machine.state != "game over" or self.machine.age > 20
            ):
                for event in events:
                    if self.machine.send(event):
                        break

    def _new_run(self) -> None:
        self.played = self.coins = 0
        self._rise = 0.0
        self.runner.y = GROUND
        for thing in self.room.all(Thing):
            thing.kill()

    def _play(self) -> None:
        runner = self.runner
        if self.actions.pressed("confirm") and runner.y == GROUND:
            self._rise = 3
            self.sounds.play("jump")
        runner.y = min(runner.y - self._rise, GROUND)
        self._rise -= 0.16
        if self.played % 60 == 0:
            self.room.add(Thing(deadly=self.random.random() < 0.5))
        self.played += 1
        for thing in self.room.all(Thing):
            thing.x -= 1.5
            if thing.x < -8:
                thing.kill()
        if touched := runner.instance_place(*runner.pos, Thing):
            if touched.deadly:
                self.machine.send("die")
            else:
                touched.kill()
                self.coins += 1
                self.sounds.play("coin")


class Meadow(Room):
    """Draws the words that go with each state."""

    stage: Flow

    def draw(self, surface: Surface, camera: Camera) -> None:
        game, state = self.stage, self.stage.machine.state
        if state == "intro":
            surface.fill(PALETTE["k"])
            banner(surface, "zui", "presents", "wccbB", 1)
            return
        super().draw(surface, camera)
        if state != "menu":
            surface.blit(lettering(f"Coins {game.coins}", "y", 1), (4, 4))
            clock = lettering(f"Time {game.seconds_left}", "w", 1)
            surface.blit(clock, clock.get_rect(topright=(156, 4)))
        words = {
            "menu": ("Thorn hop", "Jump to start"),
            "pause": ("Paused", "Jump to go on"),
            "game over": ("Game over", "Ouch!" if game.seconds_left else "Time is up"),
            "retry": ("Ready?", ""),
        }
        if state in words:
            title, line = words[state]
            banner(surface, title, line, scale=1)


@cache
def _meadow() -> Surface:
    land = Figure(SIZE)
    for top, color in ((0, "B"), (26, "b"), (74, "c")):
        land.box(color, (0, top, *SIZE))
    for corner in ((12, 20), (118, 28), (70, 10)):
        land.stamp(".....wwww....... ..wwwwwwwww.ww.. wwwwwwwwwwwwwwww .cccccccccccccc.", corner)
    land.ellipse("e", (-20, 76, 100, 60))
    land.ellipse("G", (60, 80, 130, 60))
    land.box("N", (0, GROUND, *SIZE))
    land.box("g", (0, GROUND, 160, 3))
    for x in range(0, 160, 8):
        land.stamp("hhhhhhhh ........ ........ gggg.gg. .gg.....", (x, GROUND))
        land.stamp("nn", (x + x % 3, GROUND + 8 + x * 7 % 13))
    return land.opaque()
