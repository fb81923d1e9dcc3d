"""Belt-scroller reach. Walking, jumping and dashing are tested by key in the brawler demo."""

import pytest

from zui.scene import Stage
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
