"""The synthesiser, and what a browser's pygame allows."""

import os
from itertools import pairwise

import pygame
import pytest

from zui.pixels import svg_mask
from zui.scene import Sounds, Tone


def heard(*tones):
    """Return the left channel of what plays, about zero, and its length in seconds."""
    pygame.mixer.stop()
    Sounds({"it": tones}).play("it")
    sound = pygame.Channel(0).get_sound()
    samples = pygame.sndarray.array(sound).astype(float)
    left = samples if samples.ndim == 1 else samples[:, 0]
    return left - left[0], sound.get_length()


def cycles(samples):
    return sum(a < 0 < b for a, b in pairwise(samples[samples != 0]))


@pytest.mark.parametrize("wave", ["square", "pulse", "triangle", "saw", "sine", "pluck"])
def test_a_tone_has_its_pitch_and_length(wave):
    samples, seconds = heard(Tone(440, 0.5, wave))
    assert seconds == pytest.approx(0.5)
    assert cycles(samples) == pytest.approx(220, abs=4)


@pytest.mark.parametrize(
    "mixer", [(11025, 8, 1), (22050, -8, 2), (44100, 16, 2), (48000, 32, 2), (96000, -16, 6)]
)
def test_a_tone_suits_any_mixer(mixer):
    pygame.mixer.quit()
    pygame.mixer.init(*mixer, allowedchanges=0)
    samples, seconds = heard(Tone(200, 0.5, "sine", volume=1))
    pygame.mixer.quit()
    assert seconds == pytest.approx(0.5, abs=0.001)
    assert cycles(samples[: len(samples) // 2]) == pytest.approx(50, abs=1)


def test_a_tone_slides_and_a_rest_is_silent():
    assert cycles(heard(Tone(200, 0.5, "sine", to=600))[0]) == pytest.approx(200, abs=4)
    assert not heard(Tone(0, 0.1))[0].any()


def test_shapes_are_the_same_where_pygame_opens_only_paths(monkeypatch):
    load, disc = pygame.image.load, '<circle cx="9" cy="9" r="8" fill="#fff"/>'

    def paths_only(file, *hint):
        if not isinstance(file, str | os.PathLike):
            raise RuntimeError("can't access resource on platform")
        return load(file, *hint)

    expected = pygame.image.tobytes(svg_mask(18, disc), "RGBA")
    monkeypatch.setattr(pygame.image, "load", paths_only)
    assert pygame.image.tobytes(svg_mask(18, disc), "RGBA") == expected
