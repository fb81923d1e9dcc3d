"""What make a gamepad is, for its prompts, and for knowing it again when it is plugged back in."""

from contextlib import suppress
from typing import Literal, NamedTuple, get_args

import pygame

from zui.base.spelling import hint

PadKind = Literal["xbox", "playstation", "nintendo"]

# A GUID holds the maker's USB id from its ninth digit on, low byte first.
_MAKERS: dict[str, PadKind] = {"4c05": "playstation", "7e05": "nintendo", "5e04": "xbox"}
_WORDS: dict[PadKind, tuple[str, ...]] = {
    "playstation": ("playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5"),
    "nintendo": ("nintendo", "switch", "joy-con"),
}


class PadModel(NamedTuple):
    """A pad's family of button names, and SDL's id of its model."""

    kind: PadKind = "xbox"
    guid: str = ""


def pad_model(instance_id: int) -> PadModel:
    """Return the model of a connected pad. One that says nothing of itself counts as an Xbox's."""
    with suppress(pygame.error):  # no joystick support, or it was unplugged meanwhile
        for stick in map(pygame.Joystick, range(pygame.joystick.get_count())):
            if stick.get_instance_id() == instance_id:
                guid, name = stick.get_guid(), stick.get_name().lower()
                named = (kind for kind, words in _WORDS.items() if any(w in name for w in words))
                return PadModel(_MAKERS.get(guid[8:12]) or next(named, "xbox"), guid)
    return PadModel()


def checked_pad_kind(kind: PadKind) -> PadKind:
    """Return a kind of pad, or raise ValueError."""
    if kind not in get_args(PadKind):
        raise ValueError(f"Unknown kind of pad {kind!r:.80}. {hint(kind, get_args(PadKind))}")
    return kind
