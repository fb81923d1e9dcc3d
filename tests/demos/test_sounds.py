"""The demos' synthesiser."""

import io
import wave
from array import array
from itertools import pairwise

import pygame
import pytest

from zui_demos.sounds import EFFECTS, Sounds, Tone, synthesize


def samples(*tones):
    with wave.open(io.BytesIO(synthesize(tones))) as file:
        return array("h", file.readframes(file.getnframes())), file.getframerate()


@pytest.mark.parametrize("shape", ["square", "pulse", "triangle", "saw", "sine"])
def test_a_tone_has_its_pitch_and_length(shape):
    data, rate = samples(Tone(440, 0.5, shape))
    assert len(data) == rate / 2
    assert sum(a < 0 <= b for a, b in pairwise(data)) == pytest.approx(220, abs=2)


def test_a_rest_is_silent():
    assert not any(samples(Tone(0, 0.1))[0])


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
