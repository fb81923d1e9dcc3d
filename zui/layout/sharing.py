"""Sharing the room along one axis among lengths that lie end to end."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise

from zui.layout.rules import SizeRule

LEAST_YIELDED = 64  # percentages that add up to too much leave this for a child that fits


def share(sizes: list[float], growing: list[int], yielding: Iterable[int], room: float) -> None:
    """Change `sizes` to add up to `room`, evening out those that grow or can yield."""
    spare = room - sum(sizes)
    if spare < 0:
        _level(sizes, sorted({*growing, *yielding}), spare)
    elif spare and len(growing) == 1:
        sizes[growing[0]] = round(sizes[growing[0]] + spare)
    else:
        _level(sizes, growing, spare)


def _level(sizes: list[float], movable: list[int], spare: float) -> None:
    """Give `spare` to the smallest first or, if it is negative, take it from the largest first."""
    if not movable or not spare:
        return
    order = sorted(movable, key=sizes.__getitem__, reverse=spare < 0)
    total = spare
    for count, index in enumerate(order, 1):
        total += sizes[index]
        if count == len(order) or (sizes[order[count]] - total / count) * spare >= 0:
            break
    each = max(total / count, 0)
    for place, index in enumerate(sorted(order[:count])):
        sizes[index] = round(each * (place + 1)) - round(each * place)


def share_by_rules(
    sizes: list[float],
    growing: list[int],
    yielding: Iterable[int],
    room: float,
    rules: Sequence[SizeRule],
) -> None:
    """Like `share`, for lengths that have percentages, weights or bounds."""
    sizes[:] = map(SizeRule.apply, rules, sizes)
    shares = [index for index, rule in enumerate(rules) if rule.share is not None]
    grow = {*growing, *(index for index, rule in enumerate(rules) if rule.weight)} - {*shares}
    give = {*yielding} - grow - {*shares}
    is_weighted = any(rule.weight for rule in rules)
    movable = grow | give
    kept = sum(
        max(min(size, LEAST_YIELDED) * (index in give), rules[index].least)
        if index in movable
        else size
        for index, size in enumerate(sizes)
        if rules[index].share is None
    )
    if (asked := sum(sizes[index] for index in shares)) and (asked + kept > room):
        _divide(sizes, {index: sizes[index] for index in shares}, room - kept)
        sizes[:] = map(SizeRule.clamp, rules, sizes)
    # As in CSS's flexbox: those that pass a bound stop there, and the rest share again.
    while True:
        trial = sizes.copy()
        spare = room - sum(size for index, size in enumerate(sizes) if index not in grow)
        if is_weighted and spare > 0:
            _divide(trial, {index: rules[index].weight or 1 for index in sorted(grow)}, spare)
        else:
            share(trial, sorted(grow), give, room)
        errors = {index: rules[index].clamp(trial[index]) - trial[index] for index in grow | give}
        total = sum(errors.values())
        if not (stopped := {at for at, error in errors.items() if error and error * total >= 0}):
            sizes[:] = trial
            return
        for index in stopped:
            sizes[index] = rules[index].clamp(trial[index])
        grow, give = grow - stopped, give - stopped


def _divide(sizes: list[float], weights: dict[int, float], room: float) -> None:
    """Give the sizes at some indexes their parts of a room, in whole units."""
    unit = max(room, 0) / (sum(weights.values()) or 1)
    edges = [round(unit * upto) for upto in accumulate(weights.values(), initial=0.0)]
    for index, (start, end) in zip(weights, pairwise(edges), strict=True):
        sizes[index] = end - start
