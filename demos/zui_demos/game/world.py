"""The adventure without its menus: a stage that reports what happens to whoever hosts it."""

from collections import deque
from collections.abc import Iterator
from typing import Literal, NamedTuple, cast

from pygame import Surface

from zui import Actions
from zui.scene import Camera, Stage
from zui_demos.sounds import Tone, sources

from .assets import VIEW
from .hero import Hero
from .places import Place, Ruins, Shrine, Village
from .progress import FULL_HEALTH, Progress

CONTROLS = {
    "attack": ("key:space", "mouse:right", "pad:x"),
    "interact": ("key:e", "key:return", "pad:a"),
}
SOUNDS = {
    "rustle": [Tone(5000, 0.05, "noise", volume=0.15), Tone(3000, 0.12, "noise", to=1200)],
    "bell": [Tone(1047, 0.12, "sine", volume=0.4), Tone(784, 0.6, "sine", volume=0.4)],
}

Happening = Literal[
    "talk", "trade", "arcade", "picked_up", "solved", "defeated", "hurt", "died", "won"
]


class Report(NamedTuple):
    """Something that the host may want to show.

    The subject of "talk" is "welcome", "village_sign", "ruins_sign" or "too_dark". That of
    "picked_up" is "coin", "heart" or "chest", and that of "defeated" is "king".
    """

    kind: Happening
    subject: str = ""


class World(Stage):
    """Give it events, update it and draw it, or pass it to `ui.scene`. Then read `reports()`."""

    def __init__(self, progress: Progress | None = None, actions: Actions | None = None) -> None:
        self.progress = progress or Progress()
        self._reports: deque[Report] = deque(maxlen=256)
        rooms = {"village": Village("village"), "ruins": Ruins("ruins"), "shrine": Shrine("shrine")}
        super().__init__(VIEW, rooms, actions=actions, sounds=sources(SOUNDS))
        for action, inputs in CONTROLS.items():
            self.actions.bind(action, *inputs)

    @property
    def place(self) -> Place:
        """The current room, with the adventure's own names."""
        return cast(Place, self.room)

    @property
    def over(self) -> bool:
        """Whether the hero has fallen or won. The room plays on, but he takes no more orders."""
        return self.progress.health <= 0 or "star" in self.progress.done

    def setup(self) -> None:
        start = cast(Place, self.rooms[self.progress.room]).start
        self.hero = self.camera.target = self.room.add(Hero(*start))
        self.goto(self.progress.room)

    def load(self, progress: Progress) -> None:
        """Carry on from a save, at the entrance of its room. A fallen hero gets up healed."""
        self.progress = progress
        progress.health = progress.health or FULL_HEALTH
        self._reports.clear()
        self.reset()

    def step(self) -> None:
        super().step()
        self.progress.room = self.room.name
        self.progress.steps += not self.over

    def picture(self) -> Surface:
        """The whole room, for a save slot."""
        picture = Surface(VIEW)
        self.room.draw(picture, Camera(VIEW))
        return picture

    def report(self, kind: Happening, subject: str = "", sound: str | None = None) -> None:
        """Tell the host that something happened."""
        self._reports.append(Report(kind, subject))
        if sound:
            self.sounds.play(sound)

    def reports(self) -> Iterator[Report]:
        """Take the reports that are waiting, oldest first."""
        while self._reports:
            yield self._reports.popleft()
