"""Refuses, with the cure, a pygame that zui cannot run on. Importing this module checks."""

import pygame

OLDEST = (2, 5, 4)

if not getattr(pygame, "IS_CE", False):
    raise ImportError(
        "zui needs pygame-ce, but plain pygame is installed over it. The two share one folder, so "
        "remove both and install pygame-ce again:\n"
        "    pip uninstall -y pygame pygame-ce\n"
        "    pip install pygame-ce"
    )
if tuple(pygame.version.vernum) < OLDEST:
    raise ImportError(
        f"zui needs pygame-ce {'.'.join(map(str, OLDEST))} or later, not {pygame.version.ver}:\n"
        "    pip install --upgrade pygame-ce"
    )
