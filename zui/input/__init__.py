"""Input: pointers, gestures, focus, actions and gamepads."""
