"""Reads the JSON atlases that Aseprite and TexturePacker export."""

import json
import re
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import pygame
from pygame import Rect, Surface

from zui.base.files import errors_in, find_file, find_page, load_picture, read_data
from zui.base.pixels import blank
from zui.base.spelling import hint
from zui.text.sprite_files import USUAL_DURATION, Allowance, Borders, Clip

T = TypeVar("T")

DIRECTIONS = ("forward", "reverse", "pingpong", "pingpong_reverse")
LARGEST_NUMBER = 10_000_000
MOST_PAGES = 64
_EXTENSION = re.compile(r"\.(png|gif|jpe?g|bmp|tga|tiff?|webp|psd|svg|ase|aseprite)$", re.I)
_KINDS: dict[type, str] = {dict: "an object", list: "a list", str: "text"}


class AtlasFrame(NamedTuple):
    """One frame, upright and with the margin that trimming took off."""

    name: str
    picture: Surface
    duration: float | None
    slice: Borders | None


def read_atlas(path: Path) -> dict[str, Clip]:
    """Return a clip for each frame, tag and slice of an atlas, by name."""
    with errors_in(path):
        return _AtlasReader(path).clips()


class _AtlasReader:
    def __init__(self, path: Path) -> None:
        self._path, self._allowance, self._pages = path, Allowance(), 0
        self._root = _read_json(path)
        self._meta = _get(self._root, "meta", dict, {})
        self._frames = list(self._read_frames(path, self._root))
        for name in _get(self._meta, "related_multi_packs", list, []):
            other = find_file(path.parent, str(name))
            with errors_in(other):
                self._frames += self._read_frames(other, _read_json(other))

    def clips(self) -> dict[str, Clip]:
        by_name: dict[str, list[AtlasFrame]] = {}
        for frame in self._frames:
            by_name.setdefault(frame.name, []).append(frame)
        groups: dict[str, list[AtlasFrame]] = {}
        for name, frames in (*self._tags(), *self._animations(by_name), *self._slices()):
            if groups.setdefault(name, frames) is not frames:
                message = f"{self._path} has two tags or slices named {name!r}. The first is used."
                warnings.warn(message, stacklevel=4)
        is_one_animation = len(self._frames) > 1 and self._frames[0].duration
        if is_one_animation and not self._meta.get("frameTags"):
            groups.setdefault(self._path.stem, self._frames)
        return {name: _clip(frames) for name, frames in (by_name | groups).items()}

    def _read_frames(self, path: Path, root: Any) -> Iterator[AtlasFrame]:
        # TexturePacker's format for Phaser lists several pages, each with its own frames.
        for texture in _get(root, "textures", list, [root]):
            listed = texture.get("frames") if isinstance(texture, dict) else None
            if isinstance(listed, list):
                entries = [(_get(entry, "filename", str), entry) for entry in listed]
            else:
                entries = _in_order(listed) if isinstance(listed, dict) else []
            if not entries:
                raise ValueError('It has no "frames". Export it as "JSON Hash" or "JSON Array".')
            self._pages += 1
            if self._pages > MOST_PAGES:
                raise ValueError(f"It is over the limit of {MOST_PAGES} pages. Split it in two.")
            image = _get(_get(texture, "meta", dict, texture), "image", str, f"{path.stem}.png")
            page = load_picture(find_page(path, image))
            for name, entry in entries:
                try:
                    yield self._cut(page, _EXTENSION.sub("", name), entry)
                except ValueError as error:
                    raise ValueError(f"In the frame {name!r:.80}: {error}") from None

    def _cut(self, page: Surface, name: str, entry: Any) -> AtlasFrame:
        area = _rect(entry, "frame")
        if is_turned := entry.get("rotated"):  # clockwise, though its size is given upright
            area.size = area.h, area.w
        if area.x < 0 or area.y < 0 or area.right > page.width or area.bottom > page.height:
            raise ValueError(
                f"The region {list(area)} lies outside its picture of {page.width} by "
                f"{page.height}. Export the picture and the JSON together."
            )
        part = page.subsurface(area) if area else blank(0, 0)
        part = pygame.transform.rotate(part, 90) if is_turned else part
        size, corner = part.size, (0, 0)
        if entry.get("trimmed", True) and "sourceSize" in entry and "spriteSourceSize" in entry:
            size = _number(entry["sourceSize"], "w"), _number(entry["sourceSize"], "h")
            corner = _rect(entry, "spriteSourceSize").topleft
        duration = _number(entry, "duration") / 1000 if "duration" in entry else None
        borders = None
        if "scale9Borders" in entry:
            borders = _borders(size, _rect(entry, "scale9Borders"))
        elif "borders" in entry:
            left, top, right, bottom = (
                _number(entry["borders"], side) for side in ("left", "top", "right", "bottom")
            )
            borders = left, top, right, bottom
        return AtlasFrame(name, self._placed(part, size, corner), duration, borders)

    def _placed(self, part: Surface, size: tuple[int, int], corner: tuple[int, int]) -> Surface:
        self._allowance.spend(size)
        picture = blank(*size)
        picture.blit(part, corner)
        return picture

    def _repeated(self, frames: list[AtlasFrame]) -> list[AtlasFrame]:
        for frame in frames:
            self._allowance.spend(frame.picture.size)
        return frames

    def _tags(self) -> Iterator[tuple[str, list[AtlasFrame]]]:
        for tag in _get(self._meta, "frameTags", list, []):
            name, first, last = _get(tag, "name", str), _number(tag, "from"), _number(tag, "to")
            if not first <= last < len(self._frames):
                raise ValueError(
                    f"The tag {name!r:.80} runs from frame {first} to {last}, but the frames are 0 "
                    f"to {len(self._frames) - 1}. Export every frame, empty ones too."
                )
            if (direction := _get(tag, "direction", str, "forward").lower()) not in DIRECTIONS:
                raise ValueError(
                    f"The tag {name!r:.80} has the direction {direction!r:.80}. "
                    + hint(direction, DIRECTIONS)
                )
            frames = self._frames[first : last + 1][:: -1 if "reverse" in direction else 1]
            way_back = frames[-2:0:-1] if "pingpong" in direction else []
            yield name, self._repeated(frames + way_back)

    def _animations(
        self, by_name: dict[str, list[AtlasFrame]]
    ) -> Iterator[tuple[str, list[AtlasFrame]]]:
        animations = _get(self._root, "animations", dict, {})
        for name in animations:
            wanted = [_EXTENSION.sub("", str(each)) for each in _get(animations, name, list)]
            for missing in (each for each in wanted if each not in by_name):
                raise ValueError(f"The animation {name!r:.80} names no frame in {missing!r:.80}.")
            if wanted:
                yield name, self._repeated([by_name[each][0] for each in wanted])

    def _slices(self) -> Iterator[tuple[str, list[AtlasFrame]]]:
        for region in _get(self._meta, "slices", list, []):
            name = _get(region, "name", str)
            keys = {_number(key, "frame"): key for key in _get(region, "keys", list)}
            frames, key = [], None
            for index, frame in enumerate(self._frames):
                self._allowance.spend((0, 0))
                key = keys.get(index, key)  # each holds until the next
                if key is None or not (area := _rect(key, "bounds")):
                    continue
                if not area.colliderect(frame.picture.get_rect()):
                    raise ValueError(
                        f"The slice {name!r:.80} at {list(area)} lies outside its frame of "
                        f"{frame.picture.width} by {frame.picture.height}. Move or delete it."
                    )
                picture = self._placed(frame.picture, area.size, (-area.x, -area.y))
                borders = _borders(area.size, _rect(key, "center")) if "center" in key else None
                frames.append(AtlasFrame(name, picture, frame.duration, borders))
            if frames:
                yield name, frames


def _clip(frames: list[AtlasFrame]) -> Clip:
    durations = [frame.duration or USUAL_DURATION for frame in frames]
    is_timed = any(frame.duration for frame in frames)
    return Clip([each.picture for each in frames], durations if is_timed else None, frames[0].slice)


def _in_order(frames: dict[str, Any]) -> list[tuple[str, Any]]:
    """Tags count frames in order, which a tool that sorts keys upsets. Their numbers restore it."""
    title = next(iter(frames), "").rpartition(" ")[0]
    by_name = {_EXTENSION.sub("", name): (name, entry) for name, entry in frames.items()}
    numbered = [f"{title} {index}" for index in range(len(frames))]
    if by_name.keys() == set(numbered):
        return [by_name[name] for name in numbered]
    return list(frames.items())


def _borders(size: tuple[int, int], center: Rect) -> Borders:
    center = center.clip((0, 0), size)
    return center.x, center.y, size[0] - center.right, size[1] - center.bottom


def _read_json(path: Path) -> Any:
    try:
        return json.loads(read_data(path))
    except (json.JSONDecodeError, UnicodeDecodeError, RecursionError) as error:
        raise ValueError(f"It is not valid JSON ({error}). Export it again.") from None


def _get(owner: Any, key: str, kind: type[T], default: T | None = None) -> T:
    """Return a member of a JSON object, once it is known to be of the right kind."""
    if not isinstance(owner, dict):
        raise ValueError(f'Expected an object with "{key}", not {owner!r:.80}.')
    value = default if owner.get(key) is None else owner[key]
    if not isinstance(value, kind):
        raise ValueError(f'"{key}" must be {_KINDS[kind]}, not {value!r:.80}.')
    return value


def _number(owner: Any, key: str, least: int = 0) -> int:
    value = owner.get(key) if isinstance(owner, dict) else None
    if not (isinstance(value, int | float) and least <= value <= LARGEST_NUMBER):
        raise ValueError(
            f'"{key}" must be a number from {least:,} to {LARGEST_NUMBER:,}, not {value!r:.80}.'
        )
    return round(value)


def _rect(owner: Any, key: str) -> Rect:
    area = _get(owner, key, dict)
    corner = _number(area, "x", -LARGEST_NUMBER), _number(area, "y", -LARGEST_NUMBER)
    return Rect(corner, (_number(area, "w"), _number(area, "h")))
