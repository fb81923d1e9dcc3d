"""The kinds of pygame event that stand for keys, buttons and pads, and how far they count."""

import pygame

# The last number, as pygame.event.custom_type counts up from the first and restarts on quit.
SCREEN_INPUT = pygame.NUMEVENTS - 1

NOTCH = 60  # units that the wheel or an arrow key moves
# The most of a frame that counts for a held input: the first began before it, and any may hitch.
FIRST_STEP, LONGEST_STEP = 1 / 60, 0.1

KEY_EVENTS = (pygame.KEYDOWN, pygame.KEYUP)
MOUSE_EVENTS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
CONTROLLER_EVENTS = (
    pygame.CONTROLLERBUTTONDOWN,
    pygame.CONTROLLERBUTTONUP,
    pygame.CONTROLLERAXISMOTION,
)
JOY_EVENTS = (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYAXISMOTION, pygame.JOYHATMOTION)
UNPLUG_EVENTS = (pygame.CONTROLLERDEVICEREMOVED, pygame.JOYDEVICEREMOVED)
PAD_EVENTS = frozenset((*CONTROLLER_EVENTS, *JOY_EVENTS, *UNPLUG_EVENTS))
TEXT_EVENTS = (pygame.TEXTINPUT, pygame.TEXTEDITING)


def held_step(dt: float, held: float) -> float:
    """Return how much of a frame counts for an input that has been held for so many seconds."""
    return min(dt, LONGEST_STEP if held else FIRST_STEP)
