"""Arithmetic on rectangles."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from pygame import Rect

Edges = tuple[int, int, int, int]  # left, top, right and bottom

FURTHEST = 2**29
PATCH_PIXELS = 12_000  # so many are painted in the time that it takes to start on a rectangle


def bounded(x: float, y: float, width: float, height: float) -> Rect:
    """Return a Rect for a box, cut off far beyond any screen if its numbers would overflow."""
    if -FURTHEST < x < FURTHEST > width and -FURTHEST < y < FURTHEST > height:
        return Rect(x, y, width, height)
    sides = x, y, x + width, y + height
    left, top, right, bottom = (min(max(side, -FURTHEST), FURTHEST) for side in sides)
    return Rect(left, top, right - left, bottom - top)


def grown(box: Rect, edges: Edges) -> Rect:
    """Return `box` with each edge moved outwards."""
    left, top, right, bottom = edges
    return Rect(box.x - left, box.y - top, box.w + left + right, box.h + top + bottom)


def shrunk(box: Rect, edges: Edges) -> Rect:
    """Return `box` with each edge moved inwards, and empty if nothing is left."""
    left, top, right, bottom = edges
    width, height = max(box.w - left - right, 0), max(box.h - top - bottom, 0)
    return Rect(box.x + left, box.y + top, width, height)


def without(areas: Iterable[Rect], holes: Sequence[Rect]) -> list[Rect]:
    """Return rectangles that cover what lies in `areas` but in none of the `holes`."""
    waiting, left = [area for area in areas if area], []
    while waiting:
        area = waiting.pop()
        if (index := area.collidelist(holes)) < 0:
            left.append(area)
        else:
            waiting += around(area, area.clip(holes[index]))
    return left


def separate(areas: Iterable[Rect], most: int) -> list[Rect]:
    """Return at most so many rectangles that cover these and do not overlap."""
    apart: list[Rect] = []
    for area in filter(None, areas):
        while (index := area.collidelist(apart)) >= 0:
            area = area.union(apart.pop(index))
        apart.append(area)
    return apart if len(apart) <= most else [apart[0].unionall(apart)]


def patches(areas: list[Rect]) -> list[Rect]:
    """Return the rectangles that are quickest to repaint, of those that cover these."""
    if len(areas) < 2:
        return areas
    whole = areas[0].unionall(areas)
    spare = whole.w * whole.h + PATCH_PIXELS  # what painting all of it would take
    if len(areas) * PATCH_PIXELS > 1.5 * spare:
        return [whole]
    kept: list[Rect] = []
    for area in areas:
        cost = area.w * area.h + PATCH_PIXELS
        if (index := area.collidelist(kept)) >= 0:
            other = kept[index]
            both = other.union(area)
            if (more := both.w * both.h - other.w * other.h) <= cost:
                kept[index], spare = both, spare - more
                continue
        kept.append(area)
        if (spare := spare - cost) <= 0:
            return [whole]
    return kept


def joined(areas: Sequence[Rect]) -> list[Rect]:
    """Return the same pixels as some separate rectangles, in runs that are as wide as can be."""
    edges = sorted({y for area in areas for y in (area.top, area.bottom)})
    done: list[Rect] = []
    above: dict[tuple[int, int], Rect] = {}
    for top, bottom in pairwise(edges):
        runs: list[tuple[int, int]] = []
        for left, right in sorted((a.left, a.right) for a in areas if a.top <= top < a.bottom):
            runs.append((runs.pop()[0] if runs and runs[-1][1] == left else left, right))
        row = {run: above.get(run) or Rect(run[0], top, run[1] - run[0], 0) for run in runs}
        done += (area for run, area in row.items() if run not in above)
        for area in row.values():
            area.h = bottom - area.top
        above = row
    return done


def around(outer: Rect, inner: Rect) -> list[Rect]:
    """Return the strips of `outer` that `inner`, which lies within it, leaves uncovered."""
    if not inner:
        return [outer] if outer else []
    left, top, width, height = outer
    x, y, wide, high = inner
    strips = []
    if y > top:
        strips.append(Rect(left, top, width, y - top))
    if y + high < top + height:
        strips.append(Rect(left, y + high, width, top + height - y - high))
    if x > left:
        strips.append(Rect(left, y, x - left, high))
    if x + wide < left + width:
        strips.append(Rect(x + wide, y, left + width - x - wide, high))
    return strips
