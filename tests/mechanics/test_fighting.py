"""Belt-scroller reach. Walking, jumping and dashing are tested by key in the brawler demo."""

import pygame
import pytest

from zui.scene import Animation, Stage
from zui_widgets.mechanics import KICK, PUNCH, Fighter


class Dummy(Fighter):
    blows = 0

    def struck(self, attacker, blow):
        self.blows += 1


def pair(dx, dy):
    stage = Stage((640, 480))
    return stage, stage.room.add(Dummy(300, 300)), stage.room.add(Dummy(300 + dx, 300 + dy))


@pytest.mark.parametrize("blow", [PUNCH, KICK])
@pytest.mark.parametrize(
    ("facing", "gap", "dy", "lands"),
    [
        ("right", 39, 12, True),
        ("right", 39, -12, True),
        ("right", 40, 0, False),
        ("right", 0, 13, False),
        ("right", 0, -13, False),
        ("left", 39, 0, True),
        ("left", 40, 0, False),
        ("left", -38, 0, False),
    ],
)
def test_a_blow_reaches_40_ahead_and_12_along_the_floor_and_lands_once(
    blow, facing, gap, dy, lands
):
    stage, attacker, target = pair((19 + gap) * (1 if facing == "right" else -1), dy)
    attacker.facing = facing
    attacker.attack(blow)
    for _ in range(20):
        stage.step()
    assert (target.blows, attacker.blows) == (lands, 0)


def test_a_jumper_is_not_hit_by_someone_further_up_the_floor():
    _, attacker, jumper = pair(30, 56)
    jumper.z = 56
    assert attacker.y == jumper.y - jumper.z
    assert not attacker.reaches(jumper, PUNCH)


@pytest.mark.parametrize(
    ("own_z", "other_z", "lands"), [(0, 56, 0), (56, 0, 0), (56, 56, 1), (0, 10, 1)]
)
def test_heights_must_overlap(own_z, other_z, lands):
    _, attacker, target = pair(30, 0)
    attacker.z, target.z = own_z, other_z
    assert attacker.reaches(target, KICK) == lands


@pytest.mark.parametrize("flip", [False, True])
@pytest.mark.parametrize("scale", [1, 2])
def test_a_colour_key_is_see_through(flip, scale):
    sheet = pygame.Surface((76, 58))
    sheet.fill("magenta")
    sheet.fill("red", (0, 0, 10, 20))
    sheet.set_colorkey("magenta")
    stage = Stage((640, 480))
    stage.room.add(Fighter(100, 300)).play(Animation.strip(sheet, 2, 30), flip)
    screen = pygame.Surface((640 * scale, 480 * scale))
    stage.draw(screen)
    red, key = (pygame.mask.from_threshold(screen, c, (1, 1, 1)) for c in ("red", "magenta"))
    left = 128 if flip else 100
    assert red.get_bounding_rects() == [tuple(n * scale for n in (left, 300, 10, 20))]
    assert key.count() == 0
