"""Starts the game inside the exported page. It runs only on Pyodide."""

import asyncio
import os
import sys
import tokenize
from contextlib import suppress
from importlib import import_module
from typing import Any

import pygame

from zui.base import browser

_set_mode = pygame.display.set_mode


async def start(folder: str, script: str) -> None:
    """Run a script as `python` would from its folder. It may `await` outside any function."""
    os.chdir(folder)
    sys.path.insert(0, folder)
    sys.argv = [script]
    vars(pygame.display)["set_mode"] = _set_mode_and_fit
    vars(asyncio)["run"] = lambda program, **_: browser.run_to_end(program)
    names = vars(sys.modules["__main__"])
    names["__file__"] = path = os.path.abspath(script)
    with tokenize.open(path) as file:
        source = file.read()
    with suppress(SystemExit):
        try:
            await import_module("pyodide.code").eval_code_async(source, names, filename=path)
        except browser.CarriedOn as rest:
            await rest.task


def _set_mode_and_fit(size: Any = (0, 0), flags: int = 0, *more: Any, **named: Any) -> Any:
    """SDL has a resizable display follow the canvas. Any other keeps its shape as it is scaled."""
    browser.fit_canvas(None)
    surface = _set_mode(size, flags, *more, **named)
    if not flags & pygame.RESIZABLE:
        browser.fit_canvas(surface.size)
    return surface
