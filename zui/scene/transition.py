"""How one room's picture gives way to the next."""

from dataclasses import dataclass

from pygame import Surface
from pygame.typing import ColorLike

from zui.base.easing import Easing, EasingName, easing
from zui.base.spelling import checked
from zui.scene.geometry import DIRECTIONS

STYLES = ("slide", "fade", "cut")


@dataclass(frozen=True)
class Transition:
    """A "slide", a "fade" through `color` or a "cut", lasting `steps` steps."""

    style: str = "slide"
    steps: int = 20
    easing: EasingName | Easing = "out_quad"
    color: ColorLike = "black"

    def __post_init__(self) -> None:
        checked("transition", self.style, STYLES)
        if self.steps < 0:
            raise ValueError(f"A transition lasts 0 steps or more, not {self.steps}.")
        easing(self.easing)


class RunningTransition:
    """A transition under way, which owns the pictures of both rooms."""

    def __init__(self, transition: Transition, direction: str, old: Surface, new: Surface) -> None:
        self.transition = transition
        self.direction = direction
        self.old = old
        self.new = new
        self.age = 0

    @property
    def progress(self) -> float:
        """The eased share that is done. Some easings pass 0 or 1 on the way."""
        return easing(self.transition.easing)(self.age / self.transition.steps)

    @property
    def offset(self) -> float:
        """How many pixels the pictures have slid."""
        across = DIRECTIONS[self.direction][0]
        return self.progress * (self.old.width if across else self.old.height)

    def draw(self, surface: Surface) -> None:
        """Draw both pictures as they stand."""
        surface.fill(self.transition.color)
        if self.transition.style == "fade":
            progress = self.progress
            picture = self.old if progress < 0.5 else self.new
            picture.set_alpha(round(255 * min(1, abs(2 * progress - 1))))
            surface.blit(picture)
            return
        dx, dy = DIRECTIONS[self.direction]
        offset = round(self.offset)
        surface.blit(self.old, (-dx * offset, -dy * offset))
        surface.blit(self.new, (dx * (self.old.width - offset), dy * (self.old.height - offset)))
