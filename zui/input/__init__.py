"""Input: pointers, gestures, focus, actions and gamepads."""

import os

os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or Windows shows no list of candidates
