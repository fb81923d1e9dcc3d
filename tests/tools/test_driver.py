"""Two drivers can be compared, though pygame has one display."""

import pygame

from zui.testing import Driver


def test_a_driver_keeps_its_picture_and_its_size_beside_another(fired):
    first = Driver(
        lambda ui: ui.button("Go", align="bottomright") and fired.append(1), size=(300, 200)
    )
    picture = pygame.image.tobytes(first.screen, "RGB")
    second = Driver(size=(640, 480))
    assert pygame.image.tobytes(first.screen, "RGB") == picture
    first.tap("Go")
    second.frame()
    assert (fired, first.screen.size, second.screen.size) == ([1], (300, 200), (640, 480))
