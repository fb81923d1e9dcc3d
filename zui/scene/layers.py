"""Draws a room's actors in order."""

from __future__ import annotations

from collections.abc import Collection
from itertools import groupby
from operator import attrgetter
from typing import TYPE_CHECKING

from pygame import Rect, Surface

if TYPE_CHECKING:
    from zui.scene.actor import Actor
    from zui.scene.camera import Camera

_by_layer = attrgetter("_layer")
_by_y = attrgetter("_y")


class Layers:
    """A room's actors by layer, worked out again only after one comes, goes or changes layer."""

    def __init__(self, actors: Collection[Actor], artists: Collection[Actor]) -> None:
        self._actors = actors
        self._artists = artists  # those that override `draw`
        self._layers: list[tuple[int, list[Actor]]] | None = None

    def forget(self) -> None:
        """Note that the layers have changed."""
        self._layers = None

    def draw(self, surface: Surface, camera: Camera, y_sort: bool | Collection[int]) -> None:
        """Draw lower layers first, and each by ascending y or else by creation."""
        if self._layers is None:
            layers = groupby(sorted(self._actors, key=_by_layer), _by_layer)
            self._layers = [(number, list(actors)) for number, actors in layers]
        for number, actors in self._layers:
            if y_sort is True or (y_sort and number in y_sort):
                actors = sorted(actors, key=_by_y)  # stable, so ties keep creation order
            if not self._artists:
                _blit(surface, camera.rect, actors)
                continue
            for draws_itself, run in groupby(actors, self._artists.__contains__):
                if not draws_itself:
                    _blit(surface, camera.rect, list(run))
                    continue
                for actor in run:
                    if actor._visible:
                        actor.draw(surface, camera)


def _blit(surface: Surface, view: Rect, actors: list[Actor]) -> None:
    dx, dy = -view.x, -view.y
    if dx or dy:
        surface.fblits((actor._shown, actor._spot.move(dx, dy)) for actor in actors)
    else:
        surface.fblits([actor._blit for actor in actors])
