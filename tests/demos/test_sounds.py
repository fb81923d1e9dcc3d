"""The demos' sound effects."""

import pygame
import pytest

from zui_demos.sounds import EFFECTS, Sounds


def test_effects_play_with_a_mixer_and_are_harmless_without():
    sounds = Sounds()
    for _ in range(2):
        pygame.mixer.quit()
        for name in EFFECTS:
            sounds.play(name)
        pygame.mixer.init()
        assert not pygame.mixer.get_busy()
        sounds.play("win")
        assert pygame.mixer.get_busy()


def test_an_unknown_effect_lists_the_known_ones():
    with pytest.raises(LookupError, match=r"'cion'.*coin"):
        Sounds().play("cion")
