"""Which key lies at which place on the player's keyboard."""

import pygame

from zui.input.names import key_input, place_codes, us_key

_LATIN = range(0x21, 0x250)  # the characters to look for; other scripts go by their place anyway
_SCANCODES = 512


class KeyPlaces:
    """Turns "scan:w" into "key:z" on a French keyboard.

    It asks the system, and each press corrects it, since a browser does not tell.
    """

    def __init__(self) -> None:
        self._keys: dict[str, str] = {}  # by place

    def key_at(self, name: str) -> str:
        """Return the key at a place, and any other input as it is."""
        return self._known()[name] if name.startswith("scan:") else name

    def learn(self, place: str, key: str) -> bool:
        """Note that a press showed a key at a place, and return whether that is news."""
        keys = self._known()
        if (displaced := keys[place]) == key:
            return False
        for other in [other for other, there in keys.items() if there == key]:
            keys[other] = displaced  # the best guess, until it is pressed too
        keys[place] = key
        return True

    def forget(self) -> None:
        """The player has switched to another layout."""
        self._keys = {}

    def _known(self) -> dict[str, str]:
        if not self._keys:
            self._keys = {place: us_key(place) for place in place_codes().values()}
            if pygame.display.get_init():
                # What `get_pressed` returns looks a key up by its place. This one holds the places.
                scancode_of = pygame.key.ScancodeWrapper(range(_SCANCODES))  # type: ignore[arg-type]
                for code in _LATIN:
                    if (place := place_codes().get(scancode_of[code])) is not None:
                        self.learn(place, key_input(code))
        return self._keys
