"""The sprite bank, and the `caption_ext` entries that name its sprites."""

import warnings
from bisect import bisect_right
from collections.abc import Iterable, Iterator, MutableMapping
from functools import cache
from itertools import accumulate
from math import ceil, inf, isfinite
from pathlib import Path, PureWindowsPath
from typing import Protocol
from weakref import WeakSet

import pygame
from pygame import Surface

from zui.base.cache import Cache, surface_bytes
from zui.base.files import FilePath, find_file
from zui.base.pixels import resized, with_alpha
from zui.base.spelling import hint
from zui.text.atlas import read_atlas
from zui.text.sprite_files import Borders, Clip, read_picture

Frames = Surface | Iterable[Surface]

MOST_WARNINGS = 1000
PLACEHOLDER_SIDE = 16


class Sprite:
    """One sprite's frames, copied and premultiplied. A replaced sprite gets a new `Sprite`."""

    def __init__(
        self, clip: Clip, fps: float, density: float = 1, premultiplied: bool = False
    ) -> None:
        frames = clip.frames
        self.frames = [
            frame.copy() if premultiplied else with_alpha(frame).premul_alpha() for frame in frames
        ]
        self.fps, self.density = fps, density
        self.durations = clip.durations  # of each frame, in seconds; these take the place of `fps`
        self.slice = clip.slice  # the borders of a nine-slice picture, in its pixels
        self._ends = list(accumulate(clip.durations or ()))
        self.bytes = sum(map(surface_bytes, self.frames))
        self.width = ceil(max(frame.width for frame in frames) / density)
        self.height = ceil(round(max(frame.height for frame in frames) / density, 6))

    def frame_at(self, time: float) -> int:
        """Return the frame that shows `time` seconds into the animation."""
        if self._ends:
            return bisect_right(self._ends, time % self._ends[-1]) % len(self.frames)
        return int(time * self.fps) % len(self.frames)

    def shows_until(self, time: float) -> float:
        """Return a time up to which `frame_at` stays the same. It errs early."""
        if self._ends:
            into = time % self._ends[-1]
            return time - into + self._ends[self.frame_at(time)] - 1e-6
        rate = abs(self.fps) if len(self.frames) > 1 else 0
        return (int(time * rate) + 1) / rate - 1e-6 if rate else inf


class SpriteWatcher(Protocol):
    """Something that keeps pictures of sprites. Add it to the bank's `watchers`."""

    def sprites_changed(self) -> None:
        """Take note that a sprite which may be in use was added, replaced or removed."""


class SpriteBank(MutableMapping[str, Frames]):
    """Sprites by name. Each is one Surface or a list of frames, and is copied when it is added."""

    def __init__(self) -> None:
        self.watchers: WeakSet[SpriteWatcher] = WeakSet()
        self._given: dict[str, Surface | list[Surface]] = {}
        self._art: dict[str, Sprite] = {}
        self._scaled: Cache[tuple[Surface, int, int, bool], Surface] = Cache(16 << 20)
        self._missed: set[str] = set()  # the names that were asked for in vain
        self._warned: set[str] = set()

    def add(
        self,
        name: str,
        frames: Frames,
        fps: float = 10,
        density: float = 1,
        *,
        height: float | None = None,
        premultiplied: bool = False,
        durations: Iterable[float] | None = None,
        slice: Borders | None = None,
    ) -> None:
        """Add or replace a sprite that plays at `fps` frames a second where it is animated.

        `density` is its pixels to a UI unit: art drawn at twice its size stays sharp with 2.
        `height`, in UI units, sets that instead, to make an icon of a game's large picture.
        Pass `premultiplied` for a picture made of the theme's skins and text, which already is.
        `durations` gives the seconds that each frame lasts, in place of `fps`. `slice` gives the
        left, top, right and bottom borders by which a theme cuts the picture into nine.
        """
        if not isinstance(name, str):
            raise TypeError(f"A sprite's name must be a string, not {name!r}.")
        found = list(frames) if isinstance(frames, Iterable) else [frames]
        if not found or not all(isinstance(frame, Surface) for frame in found):
            raise TypeError(
                f"The sprite {name!r} must be a Surface or a list of them, not {frames!r:.80}. "
                "Load a file with ui.sprites.load or pygame.image.load."
            )
        if not isfinite(fps):
            raise ValueError(f"The sprite {name!r} has fps={fps}. Give a finite number.")
        timed = None if durations is None else list(durations)
        if timed is not None and (len(timed) != len(found) or not all(0 < t < inf for t in timed)):
            raise ValueError(
                f"The sprite {name!r} has {len(found)} frames and durations={timed!r:.80}. "
                "Give each frame a number of seconds above zero."
            )
        if height is not None:
            if not 1 <= height < inf:
                raise ValueError(f"The sprite {name!r} has height={height}. Give a number from 1.")
            density = max(frame.height for frame in found) / height or 1
        if not 0 < density < inf:
            raise ValueError(f"The sprite {name!r} has density={density}. Give a positive number.")
        # A name that nothing has asked for is in no caption, so none needs laying out again.
        in_use = name in self._art or name in self._missed or len(self._missed) >= MOST_WARNINGS
        self._art[name] = Sprite(Clip(found, timed, slice), fps, density, premultiplied)
        self._given[name] = frames if isinstance(frames, Surface) else found
        if in_use:
            self._changed()

    def load(
        self, path: FilePath, *, prefix: str = "", fps: float = 10, density: float = 1
    ) -> list[str]:
        """Add the sprites of a file, and return their names. A file with a fault adds none.

        A picture or GIF becomes a sprite named after the file's stem. An Aseprite or TexturePacker
        JSON gives one for each frame, tag and slice. `prefix` goes before each name, and `fps` is
        for animations whose file gives no durations.
        """
        file = find_file(Path(), path)
        if file.suffix.lower() == ".json":
            clips = read_atlas(file)
        elif file.suffix.lower() in (".ase", ".aseprite"):
            raise ValueError(f"Cannot read {file}: export it as a sprite sheet with JSON data.")
        else:
            clips = {PureWindowsPath(path).stem: read_picture(file)}
        for name, (frames, durations, borders) in clips.items():
            given = frames if len(frames) > 1 else frames[0]
            self.add(prefix + name, given, fps, density, durations=durations, slice=borders)
        return [prefix + name for name in clips]

    def add_strip(self, name: str, strip: Surface, count: int, fps: float = 10) -> None:
        """Add a sprite from `count` frames that lie side by side."""
        if count < 1 or strip.width % count:
            raise ValueError(
                f"The strip {name!r} is {strip.width} wide, which is not {count} equal frames. "
                "Check the count."
            )
        self.add_sheet(name, strip, (strip.width // count, strip.height), fps=fps)

    def add_sheet(
        self,
        names: str | Iterable[str | None],
        sheet: Surface,
        cell: tuple[int, int],
        *,
        count: int | None = None,
        margin: int = 0,
        spacing: int = 0,
        fps: float = 10,
    ) -> None:
        """Cut a sheet into cells of size `cell`, in reading order.

        With one name, the first `count` cells (or all) are its frames. With a list of names, each
        cell is a sprite of its own, and None skips a cell.
        """
        width, height = cell
        cells = []
        if width > 0 and height > 0:
            xs = range(margin, sheet.width - width + 1, width + spacing)
            ys = range(margin, sheet.height - height + 1, height + spacing)
            cells = [sheet.subsurface(x, y, width, height) for y in ys for x in xs]
        listed = [names] if isinstance(names, str) else list(names)
        needed = max(len(listed), count or 1)
        if len(cells) < needed:
            raise ValueError(
                f"A {sheet.width} by {sheet.height} sheet holds {len(cells)} cells of {width} by "
                f"{height}, but {needed} are needed. Check the cell size, margin and spacing."
            )
        if isinstance(names, str):
            self.add(names, cells[:count], fps)
            return
        for name, picture in zip(listed, cells, strict=False):
            if name is not None:
                self.add(name, picture)

    def find(self, name: str) -> Sprite | None:
        """Return a sprite, or None. Watchers are told if it is added later."""
        if (art := self._art.get(name)) is None and len(self._missed) < MOST_WARNINGS:
            self._missed.add(name)
        return art

    def art(self, name: str) -> Sprite:
        """Return a sprite's frames, size and rate. An unknown name gives the placeholder."""
        art = self.find(name)
        if art is None and name not in self._warned and len(self._warned) < MOST_WARNINGS:
            self._warned.add(name)
            warnings.warn(
                f"There is no sprite {name!r:.80}. {hint(name, self._art)} "
                "Add one with ui.sprites[name] = surface.",
                stacklevel=2,
            )
        return art or _placeholder()

    def size(self, sprite: str | Surface) -> tuple[int, int]:
        """Return the size of a sprite's largest frame, or of a Surface."""
        art = sprite if isinstance(sprite, Surface) else self.art(sprite)
        return art.width, art.height

    def image(
        self,
        sprite: str | Surface,
        frame: int = 0,
        size: tuple[int, int] | None = None,
        smooth: bool = False,
    ) -> Surface:
        """Return a frame, premultiplied and scaled to `size`. Do not draw on it."""
        if isinstance(sprite, Surface):  # its owner may draw on it, so nothing is kept
            return resized(with_alpha(sprite).premul_alpha(), *(size or sprite.size), smooth)
        frames = self.art(sprite).frames
        picture = frames[frame % len(frames)]
        key = (picture, *(size or picture.size), smooth)
        scaled = self._scaled.get(key)
        if scaled is None:
            scaled = resized(*key)
            self._scaled.put(key, scaled, surface_bytes(scaled) + surface_bytes(picture))
        return scaled

    def __setitem__(self, name: str, frames: Frames) -> None:
        self.add(name, frames)

    def __getitem__(self, name: str) -> Surface | list[Surface]:
        if name not in self._given:
            raise KeyError(f"There is no sprite {name!r}. {hint(name, self._given)}")
        return self._given[name]

    def __delitem__(self, name: str) -> None:
        del self._given[name], self._art[name]
        self._changed()

    def __contains__(self, name: object) -> bool:
        return name in self._given

    def __iter__(self) -> Iterator[str]:
        return iter(self._given)

    def __len__(self) -> int:
        return len(self._given)

    def _changed(self) -> None:
        for watcher in self.watchers:
            watcher.sprites_changed()


@cache
def _placeholder() -> Sprite:
    tile = Surface((2, 2))
    tile.set_at((0, 0), "magenta")
    tile.set_at((1, 1), "magenta")
    return Sprite(Clip([pygame.transform.scale(tile, (PLACEHOLDER_SIDE, PLACEHOLDER_SIDE))]), 0)


def parse_entries(caption_ext: str) -> list[tuple[str, int]]:
    """Return the sprite name and frame of each `SPR,name,frame` entry."""
    entries = caption_ext.split("|")
    if not entries[-1].strip():
        entries.pop()
    return [_parse_entry(entry) for entry in entries]


def _parse_entry(entry: str) -> tuple[str, int]:
    fields = [field.strip() for field in entry.split(",")]
    if len(fields) in (2, 3) and fields[0].upper() == "SPR" and fields[1]:
        try:
            return fields[1], int(fields[2]) if fields[2:] and fields[2] else 0
        except ValueError:
            pass
    raise ValueError(
        f"The caption_ext entry {entry[:200]!r} is malformed. Write SPR,name,frame with a whole "
        'number for the frame, and put | between entries: "SPR,coin,0|SPR,gem,2".'
    )
