"""A small game host: a stage that steps rooms of actors sixty times a second."""

from zui.base.sounds import Sounds
from zui.base.synth import Tone, Wave
from zui.scene.actor import Actor
from zui.scene.animation import Animation
from zui.scene.camera import Camera
from zui.scene.exits import Exit
from zui.scene.geometry import DIRECTIONS, Kind, approach
from zui.scene.motion import Contact
from zui.scene.room import Room
from zui.scene.scaling import fitted
from zui.scene.stage import STEP, Stage
from zui.scene.transition import Transition

__all__ = [
    "DIRECTIONS",
    "STEP",
    "Actor",
    "Animation",
    "Camera",
    "Contact",
    "Exit",
    "Kind",
    "Room",
    "Sounds",
    "Stage",
    "Tone",
    "Transition",
    "Wave",
    "approach",
    "fitted",
]
