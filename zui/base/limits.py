"""The limit on the size of a picture, which keeps a slip in a number from exhausting memory."""

LARGEST_SIDE = 8192  # pixels


def picture_size(size: tuple[int, int], owner: object) -> tuple[int, int]:
    """Return a size, or refuse one with more pixels than the largest square has."""
    if size[0] * size[1] > LARGEST_SIDE**2:
        raise ValueError(
            f"{owner} needs a picture of {size[0]:,} by {size[1]:,} pixels, and the limit is "
            f"{LARGEST_SIDE:,} by {LARGEST_SIDE:,}. Give it a smaller size or scale."
        )
    return size
