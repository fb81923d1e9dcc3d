"""Times a keystroke in a 1,000-line text against one in a 10-line text, and a 1 MB paste.

Run `python benchmarks/keystrokes.py`. A keystroke is its events, a frame and a draw.
"""

import random
import time

import pygame

import zui
from timing import display
from zui.testing import events

ALPHABETS = {
    "Latin": "eeeettaaooiinnsshhrdlcumwfgypbvk",
    "Korean": "이다는의에을가하고한지기로사서도",
}
TYPED = "the quick brown fox "
ROUNDS = 15


def prose(count, letters):
    dice = random.Random(0)
    words = ["".join(dice.choices(letters, k=dice.randint(2, 5))) for _ in range(3000)]
    return [" ".join(dice.choices(words, k=9)) for _ in range(count)]


class Session:
    """A focused field in immediate code, which both texts fill."""

    def __init__(self, text, call="text_area", **options):
        self.screen, self.ui, self.text = pygame.display.set_mode((800, 600)), zui.UI(), text
        self.call, self.options = getattr(self.ui, call), options
        self.step()
        self.step()

    def step(self, *batch):
        ui = self.ui
        for event in batch:
            ui.handle_event(event)
        with ui.frame(1 / 60), ui.window("Notes", size=(760, "fit"), autofocus=True):
            self.text = self.call("", self.text, key="field", **self.options)
        ui.draw(self.screen)

    def press(self, key, text=""):
        self.step(events.key(key, True), *map(events.text, text), events.key(key, False))

    def time_keys(self):
        """Type some words and rub them out, and return the microseconds for each key."""
        before, start = self.text, time.perf_counter()
        for letter in TYPED:
            self.press(letter.strip() or "space", letter)
        typed = len(self.text) - len(before)
        for _ in TYPED:
            self.press("backspace")
        spent = time.perf_counter() - start
        assert typed == len(TYPED) and self.text == before
        return spent / (2 * len(TYPED)) * 1e6


def main():
    display()
    print(f"{'text':<8}{'caret':<8}{'10 lines':>10}{'1,000 lines':>13}{'ratio':>7}")
    for script, letters in ALPHABETS.items():
        for place, fraction in {"start": 0, "middle": 0.5, "end": 1}.items():
            sessions = [Session("\n".join(prose(n, letters)), lines=10) for n in (10, 1000)]
            for session in sessions:
                text = session.text
                index = (text + "\n").index("\n", int(len(text) * fraction))
                session.ui.find("field").select(index, index)
            rounds = [[session.time_keys() for session in sessions] for _ in range(ROUNDS)]
            short, long = map(min, zip(*rounds, strict=True))
            print(f"{script:<8}{place:<8}{short:>7.0f} µs{long:>10.0f} µs{long / short:>7.2f}")
    for call in ("text_input", "text_area"):
        for name, separator in {"lines": "\n", "one paragraph": " "}.items():
            pygame.scrap.put_text(separator.join(prose(30_000, ALPHABETS["Latin"]))[:1_000_000])
            session, start = Session("", call), time.perf_counter()
            session.press("ctrl+v")
            spent = (time.perf_counter() - start) * 1000
            print(f"1 MB of {name} into {call}: {spent:.0f} ms, {len(session.text):,} kept")


if __name__ == "__main__":
    main()
