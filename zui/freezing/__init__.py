"""Tells PyInstaller, through an entry point, where zui's hook is."""

from pathlib import Path


def hook_folders() -> list[str]:
    """Return the folders that hold PyInstaller hooks."""
    return [str(Path(__file__).parent)]
