"""Right-to-left text: which way each character reads, and the order in which pieces are seen."""

import warnings
from unicodedata import bidirectional

from zui.text.characters import RIGHT_TO_LEFT
from zui.text.pieces import Piece, level_of

# Overrides and isolates are ignored, so that a player's name cannot turn the text around it.
IGNORED = ("BN", "LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI", "B", "")
BRACKETS = {")": "(", "]": "[", "}": "{"}


def levels(paragraph: str) -> tuple[list[int], bool]:
    """Return each character's bidirectional level, and whether the paragraph is right-to-left."""
    kinds = [bidirectional(character) for character in paragraph]
    base = int(next((kind for kind in kinds if kind in ("L", *RIGHT_TO_LEFT)), "L") != "L")
    try:
        from bidi import algorithm
    except ImportError:
        warnings.warn(
            "Right-to-left text is only sure to be in order with the rtl extra: "
            'pip install "pygame-zui[rtl]"',
            stacklevel=1,
        )
        fixed = {"R": 1, "AL": 1, "L": 2 * base, "EN": 2 * base, "AN": 2}
        return [fixed.get(kind, base) for kind in kinds], bool(base)
    storage = algorithm.get_empty_storage()
    storage.update(base_level=base, base_dir="LR"[base])
    cleaned = ("\u0300" if kind in IGNORED else c for c, kind in zip(paragraph, kinds, strict=True))
    algorithm.get_embedding_levels("".join(cleaned), storage)
    algorithm.explicit_embed_and_overrides(storage, False)
    algorithm.resolve_weak_types(storage, False)
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    found = [character["level"] for character in storage["chars"]]
    _pair_brackets(paragraph, found)
    return found, bool(base)


def _pair_brackets(paragraph: str, found: list[int]) -> None:
    # The library predates Unicode's rule that both brackets of a pair face the same way.
    opened: list[int] = []
    for index, character in enumerate(paragraph):
        if character in "([{":
            opened.append(index)
        elif opened and BRACKETS.get(character) == paragraph[opened[-1]]:
            start = opened.pop()
            is_mixed = min(found[start : min(index, start + 256)]) < found[start]
            found[start] = found[index] = found[index] if is_mixed else found[start]


def visual_order(pieces: list[Piece]) -> list[int]:
    """Return the indexes of a line's pieces from left to right."""
    depths = [level_of(piece) for piece in pieces]
    order = list(range(len(pieces)))
    for level in range(max(depths, default=0), 0, -1):
        start = 0
        for end in range(len(order) + 1):
            if end == len(order) or depths[order[end]] < level:
                order[start:end] = order[start:end][::-1]
                start = end + 1
    return order
