"""Menus: the screen stack, ready-made screens, saves and the controls screen."""
