"""The kinds of pygame event that stand for keys, buttons and pads."""

import pygame

# The last number, as pygame.event.custom_type counts up from the first and restarts on quit.
SCREEN_INPUT = pygame.NUMEVENTS - 1

KEY_EVENTS = (pygame.KEYDOWN, pygame.KEYUP)
MOUSE_EVENTS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
CONTROLLER_EVENTS = (
    pygame.CONTROLLERBUTTONDOWN,
    pygame.CONTROLLERBUTTONUP,
    pygame.CONTROLLERAXISMOTION,
)
JOY_EVENTS = (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYAXISMOTION, pygame.JOYHATMOTION)
UNPLUG_EVENTS = (pygame.CONTROLLERDEVICEREMOVED, pygame.JOYDEVICEREMOVED)
SIGNAL_EVENTS = frozenset(
    (*KEY_EVENTS, *MOUSE_EVENTS, *CONTROLLER_EVENTS, *JOY_EVENTS, *UNPLUG_EVENTS)
) | {pygame.WINDOWFOCUSLOST, SCREEN_INPUT}
TEXT_EVENTS = (pygame.TEXTINPUT, pygame.TEXTEDITING)
