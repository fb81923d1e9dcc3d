"""An immediate-mode UI toolkit for pygame-ce."""
