"""Everything that is said. The Korean is in data/korean.toml."""

from typing import Any

from zui_widgets import Conversation

CAST = {"Rowan": "portrait_hero", "Barnaby": "portrait_shopkeeper"}
PLACES = {"village": "Dewfall Village", "ruins": "The Old Ruins", "shrine": "The Dark Shrine"}
QUESTS = {
    "welcome": "Ask Barnaby at the stall",
    "lantern": "Buy a lantern for 25 coins",
    "puzzle": "Open the gate in the ruins",
    "king": "Defeat the slime king",
    "star": "Take the star",
    "won": "Set the star free",
}

SCRIPT: dict[str, Any] = {
    "opening": [
        ("Rowan", "Three nights without the [color=accent]North Star[/color]. The hens are lost."),
        ("Rowan", "Barnaby hears all the gossip. I will ask at his stall."),
    ],
    "welcome": [
        ("Barnaby", "Rowan! I saw it fall, [wave]humming like a kettle[/wave], into the shrine."),
        ("Barnaby", "The [shake]slime king[/shake] has it now. He uses it as a night light."),
        {"goto": "questions"},
    ],
    "questions": [
        {
            "speaker": "Barnaby",
            "text": "You will need a [sprite=lantern] [color=accent]lantern[/color] down there.",
            "choices": {"Show me your wares": [], "I have no money": "money", "And then?": "way"},
        }
    ],
    "money": [
        ("Barnaby", "People drop coins in bushes. Nobody knows why. Swing at them with {attack}."),
        {"goto": "questions"},
    ],
    "way": [
        ("Barnaby", "East, to the ruins. The gate there is fond of puzzles."),
        {"goto": "questions"},
    ],
    "village_sign": ["East: the ruins and the shrine. Please do not feed the slimes."],
    "ruins_sign": ["Three stones on three plates open the gate. Ring the bell to start again."],
    "too_dark": [("Rowan", "I cannot see my own nose. Barnaby sells lanterns.")],
    "won": [("Rowan", "It is warm, and it hums.[pause=0.4] [wave]Up you go![/wave]")],
}


def conversation(part: str) -> Conversation:
    """Begin one part of the script."""
    return Conversation(SCRIPT, start=part, cast=CAST, rich=True)
