"""A sign that shows while a demo does something that takes longer than a frame."""

from collections.abc import Callable

import zui


class Sign(zui.Panel):
    """Floats over all else."""

    floating = True
    defaults = {"align": "center", "depth": -1, "padding": (24, 16)}


class Loading:
    """Use with `with` round a frame's calls. It is true while its sign shows."""

    def __init__(self, ui: zui.UI) -> None:
        self.ui = ui
        self._work: list[Callable[[], object]] = []

    def __bool__(self) -> bool:
        return bool(self._work)

    def begin(self, *work: Callable[[], object]) -> None:
        """Show the sign in this frame, and do the work at the start of the next."""
        self._work += work

    def __enter__(self) -> None:
        while self._work and not self.ui.preloading:
            self._work.pop(0)()

    def __exit__(self, error: object, *_: object) -> None:
        if error is None and (self._work or self.ui.preloading):
            with self.ui.declare(Sign, "", {"key": "loading"}):
                self.ui.label("Loading…", style="heading")
