"""A belt-scroller bout: walk, dash, punch, kick and jump against a sparring partner or a friend."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import Event, Rect, Surface

from zui import Actions
from zui.scene import Camera, Room, Stage
from zui_demos.art import PALETTE, flipped
from zui_demos.art.lettering import LOST, WON, banner, lettering
from zui_demos.brawler import art
from zui_demos.brawler.boxers import Boxer, Partner, Player
from zui_demos.brawler.roster import PUPIL, SENSEI, Character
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
        surface.blit(_gauge(game.player, "cb" if game.is_versus else "ly"), (76, 6))
        surface.blit(flipped(_gauge(game.partner, "pr" if game.is_versus else "cb")), (364, 6))
        first, second = (lettering(each.name) for each in game.match)
        surface.blit(first, first.get_rect(topright=(70, 6)))
        surface.blit(second, (570, 6))
        score = lettering("{} - {}".format(*game.score), "y")
        surface.blit(score, score.get_rect(midtop=(320, 6)))
        won = game.player.health > 0
        if game.waits_for is not None:
            banner(
                surface, "Paused", f"Player {game.waits_for + 1}: plug in a pad and press a button"
            )
        elif game.bout.state == "knockout" and game.is_versus:
            banner(surface, f"Player {2 - won} wins!")
        elif game.bout.state == "knockout":
            banner(surface, "You win!" if won else "Knockout", "", WON if won else LOST)
        elif game.bout.state == "fight" and game.bout.age < 40:
            banner(surface, "Fight!")


def _gauge(boxer: Boxer, colors: str) -> Surface:
    picture = Surface((200, 14))
    picture.fill(PALETTE["k"])
    picture.fill(PALETTE["1"], picture.get_rect().inflate(-4, -4))
    full = Rect(2, 2, 196 * boxer.health // boxer.character.health, 10)
    picture.fill(PALETTE[colors[1]], full)
    picture.fill(PALETTE[colors[0]], (full.topleft, (full.width, 2)))
    return picture


class Brawler(Stage):
    """The game. `score` counts the bouts that each fighter has won."""

    def __init__(self, figures: Figures | None = None, *, seed: int = 0) -> None:
        self.figures = figures or Figures()
        self.fights_back = True
        self.show_reach = False
        self.match = PUPIL, SENSEI
        self.seat_of: Callable[[Event], int | None] | None = None  # in a bout of two players
        self.waits_for: int | None = None  # a player whose pad is unplugged
        self.wants_select = False
        self.rival_actions = Actions()
        super().__init__(SIZE, Hall(background=art.hall()), seed=seed, sounds=sources())
        self.actions.bind("punch", "scan:z", "pad:x")
        self.actions.bind("kick", "scan:x", "pad:b")
        self.actions.bind("jump", "scan:c", "key:space", "pad:a")
        self.actions.bind("versus", "key:return", "pad:start")
        self.rival_actions.bindings = self.actions.bindings

    @property
    def is_versus(self) -> bool:
        """Whether a second player has the partner's place."""
        return self.seat_of is not None

    def begin(
        self, first: Character, second: Character, seat_of: Callable[[Event], int | None] | None
    ) -> None:
        """Start a match. `seat_of` says whose an event is, if there are two players."""
        self.match = first, second.in_other_clothes() if second is first else second
        self.seat_of = seat_of
        self.reset()

    def handle_event(self, event: Event) -> None:
        seat = 0 if self.seat_of is None else self.seat_of(event)
        if seat == 0:
            super().handle_event(event)
        elif seat == 1:
            self.rival_actions.handle_event(event)

    def setup(self) -> None:
        self.score = [0, 0]
        self.rival_actions.release_all()
        self.bout = Machine(
            [State("ready", enter=self._line_up), "fight", State("knockout", enter=self._count)],
            [
                Rule("ready", "fight", when=self._someone_has_moved),
                Rule("fight", "knockout", when=self._someone_is_down),
                Rule("knockout", "ready", after=REMATCH_AFTER),
            ],
        )

    def step(self) -> None:
        self.rival_actions.advance()
        if self.waits_for is None:
            super().step()
            self.bout.step()
        else:
            self.actions.advance()
        self.wants_select |= self.actions.pressed("versus") or self.rival_actions.pressed("versus")

    def _line_up(self) -> None:
        for boxer in self.room.all(Boxer):
            boxer.kill()
        first, second = self.match
        self.player = self.room.add(Player(180, 280, "right", first))
        self.player.controls = self.actions
        self.partner: Boxer
        if self.is_versus:
            rival = self.partner = self.room.add(Player(422, 280, "left", second))
            rival.controls = self.rival_actions
        else:
            self.partner = self.room.add(Partner(422, 280, self.player, second))

    def _someone_has_moved(self) -> bool:
        return any(boxer.walked or boxer.blow for boxer in (self.player, self.partner))

    def _someone_is_down(self) -> bool:
        return not (self.player.health and self.partner.health)

    def _count(self) -> None:
        won = self.player.health > 0
        self.score[not won] += 1
        self.sounds.play("win" if won else "lose")
