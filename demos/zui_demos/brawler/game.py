"""A belt-scroller bout: walk, dash, punch, kick and jump against a sparring partner."""

from dataclasses import dataclass

from pygame import Rect, Surface

from zui.scene import Camera, Room, Stage
from zui_demos.art import PALETTE, flipped
from zui_demos.art.lettering import LOST, WON, banner, lettering
from zui_demos.brawler import art
from zui_demos.brawler.boxers import HEALTH, Boxer, Partner, Player
from zui_demos.sounds import sources
from zui_widgets.mechanics import Fighter, Machine, Rule, State

SIZE = 640, 480
REMATCH_AFTER = 150


@dataclass
class Figures:
    """The player's movement and reach, in pixels and steps. They may be changed during play."""

    speed: float = Fighter.speed
    dash_speed: float = Fighter.dash_speed
    jump_power: int = Fighter.jump_power
    power_loss: int = Fighter.power_loss
    reach: float = Fighter.reach
    reach_depth: float = Fighter.reach_depth


class Hall(Room):
    """The training hall, with both fighters' health over it."""

    stage: "Brawler"

    def draw(self, surface: Surface, camera: Camera) -> None:
        super().draw(surface, camera)
        game = self.stage
        surface.blit(_gauge(game.player.health, "ly"), (76, 6))
        surface.blit(flipped(_gauge(game.partner.health, "cb")), (364, 6))
        surface.blit(lettering("You"), (34, 6))
        surface.blit(lettering("Sensei"), (572, 6))
        score = lettering("{} - {}".format(*game.score), "y")
        surface.blit(score, score.get_rect(midtop=(320, 6)))
        if game.bout.state == "knockout":
            won = game.player.health > 0
            banner(surface, "You win!" if won else "Knockout", "", WON if won else LOST)
        elif game.bout.state == "fight" and game.bout.age < 40:
            banner(surface, "Fight!")


def _gauge(health: int, colors: str) -> Surface:
    picture = Surface((200, 14))
    picture.fill(PALETTE["k"])
    picture.fill(PALETTE["1"], picture.get_rect().inflate(-4, -4))
    full = Rect(2, 2, 196 * health // HEALTH, 10)
    picture.fill(PALETTE[colors[1]], full)
    picture.fill(PALETTE[colors[0]], (full.topleft, (full.width, 2)))
    return picture


class Brawler(Stage):
    """The game. `score` counts the bouts that each fighter has won."""

    def __init__(self, figures: Figures | None = None, *, seed: int = 0) -> None:
        self.figures = figures or Figures()
        self.fights_back = True
        self.show_reach = False
        super().__init__(SIZE, Hall(background=art.hall()), seed=seed, sounds=sources())
        self.actions.bind("punch", "key:z", "pad:x")
        self.actions.bind("kick", "key:x", "pad:b")
        self.actions.bind("jump", "key:c", "key:space", "pad:a")

    def setup(self) -> None:
        self.score = [0, 0]
        self.bout = Machine(
            [State("ready", enter=self._line_up), "fight", State("knockout", enter=self._count)],
            [
                Rule("ready", "fight", when=lambda: self.player.walked or self.player.blow),
                Rule("fight", "knockout", when=self._someone_is_down),
                Rule("knockout", "ready", after=REMATCH_AFTER),
            ],
        )

    def step(self) -> None:
        super().step()
        self.bout.step()

    def _line_up(self) -> None:
        for boxer in self.room.all(Boxer):
            boxer.kill()
        self.player = self.room.add(Player(180, 280, "right"))
        self.partner = self.room.add(Partner(422, 280, self.player))

    def _someone_is_down(self) -> bool:
        return not (self.player.health and self.partner.health)

    def _count(self) -> None:
        won = self.player.health > 0
        self.score[not won] += 1
        self.sounds.play("win" if won else "lose")
