"""A menu that reads itself aloud. Run `pip install "pyttsx3!=2.99"` first.

That version falls silent on Windows after its first sentence. On Linux, the library also needs the
espeak-ng and alsa-utils packages.
"""

import queue
import threading

import pyttsx3

import zui

waiting = queue.SimpleQueue()
settings = {"music": True, "volume": 70, "level": "Normal"}


def speak_forever():
    """Speaking blocks, so it has a thread of its own."""
    engine = pyttsx3.init()
    while True:
        words = waiting.get()
        if waiting.empty():  # else the player has moved on
            engine.say(words)
            engine.runAndWait()


def build(ui):
    with ui.window("Options", align="center"):
        settings["music"] = ui.checkbox("Music", settings["music"])
        settings["volume"] = ui.slider("Volume", settings["volume"], 0, 100, step=5)
        settings["level"] = ui.dropdown("Difficulty", settings["level"], ["Easy", "Normal", "Hard"])


if __name__ == "__main__":
    threading.Thread(target=speak_forever, daemon=True).start()
    ui = zui.UI()
    ui.voice = waiting.put
    zui.run(build, ui=ui)
