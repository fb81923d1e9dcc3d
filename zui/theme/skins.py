"""Chooses the skin that a style's properties describe."""

from zui.base.cache import surface_bytes
from zui.base.pixels import CLEAR, RGBA
from zui.base.rects import Edges
from zui.theme.colors import over
from zui.theme.nine_slice import NineSlice, SliceOptions, flat_margins, middle_color
from zui.theme.rounded import BoxLengths, Rounded
from zui.theme.shapes import BoxColors
from zui.theme.skin import MissingArt, Pictures, Skin
from zui.theme.values import Table

ZERO = (0, 0, 0, 0)


def slices(values: Table) -> Edges:
    """Return where a picture is cut, which is in thirds unless `slice` says otherwise."""
    art = values["image"]
    width, height = art.surface.size
    thirds = (width // 3, height // 3) * 2
    left, top, right, bottom = map(round, values.get("slice", art.slice or thirds))
    # A slice that was meant for another picture must still leave a middle.
    left, top = min(left, width - 1), min(top, height - 1)
    return left, top, min(right, width - 1 - left), min(bottom, height - 1 - top)


def fill_color(values: Table) -> RGBA:
    """Return the colour that the name `fill` stands for: the fill, else the picture's middle."""
    if "fill" not in values and values.get("image"):
        return middle_color(values["image"].surface, slices(values))
    fill: RGBA = values.get("fill", CLEAR)
    return fill


def make_skin(
    values: Table, pixel: float, opacity: float, pictures: Pictures, at_rest: Skin | None = None
) -> Skin | None:
    """Return the skin for resolved properties. Equal properties share one skin.

    `at_rest` is the skin of the same widget in no state.
    """
    if not values.get("image") or not values.get("fill", (1,))[-1]:
        return _rounded(values, pixel, opacity, pictures)
    art = values["image"]
    if art.stand_in:
        return MissingArt(art.stand_in, pictures)
    outline = {
        name: values[name]
        for name in ("border", "border_width", "radius", "inset")
        if name in values
    }
    border = _rounded(outline, pixel, opacity, pictures)
    zoom = values.get("image_scale", 1) / art.density
    overhang, inset = values.get("overhang", ZERO), values.get("inset", ZERO)
    if values.get("art_size"):
        inset = ZERO
        if at_rest and at_rest.size:  # a state's art keeps its own size, about the same centre
            x, y = (
                (side * zoom - rest) / 2
                for side, rest in zip(art.surface.size, at_rest.size, strict=True)
            )
            x, y = x - (overhang[0] + overhang[2]) / 2, y - (overhang[1] + overhang[3]) / 2
            overhang = tuple(
                side + max(more, 0) for side, more in zip(overhang, (x, y) * 2, strict=True)
            )
            inset = (max(-x, 0), max(-y, 0)) * 2
    cut = SliceOptions(
        art.surface,
        slices(values),
        values.get("tile", False),
        values.get("smooth", not pixel),
        zoom,
        overhang,
        inset,
        values.get("fill"),
        values.get("tint", CLEAR),
        1 if values.get("undimmed") else opacity,
        _frame(values),
    )
    key = (cut, border)
    size = surface_bytes(cut.image)
    skin: Skin = pictures.get(key) or pictures.put(key, NineSlice(cut, border, pictures), size)
    return skin


def _frame(values: Table) -> Edges:
    """Return the thickness of a picture's frame, in its own pixels."""
    art, edges = values["image"], slices(values)
    if "slice" in values or art.slice:
        frame: Edges = art.frame or edges
        return frame
    # Thirds say nothing about the frame, but a plain middle shows where it ends.
    return flat_margins(art.surface, edges)


def _rounded(values: Table, pixel: float, opacity: float, pictures: Pictures) -> Skin | None:
    fill, tint = values.get("fill", CLEAR), values.get("tint", CLEAR)
    border, rim, highlight, lowlight, shadow = (
        values.get(name, CLEAR) for name in ("border", "rim", "highlight", "lowlight", "shadow")
    )
    thin = pixel or 1
    widths = values.get("border_width", (thin,) * 4) if border[3] else ZERO
    bevel = values.get("bevel_width", thin)
    side, top, bottom = (
        bevel if shows else 0 for shows in (rim[3], rim[3] + highlight[3], rim[3] + lowlight[3])
    )
    blur, offset = (values.get("shadow_size", 0), values.get("shadow_offset", (0, 0)))
    paint = BoxColors(
        over(fill, tint),
        over(values.get("gradient", fill), tint),
        values.get("gradient_direction") == "right",
        border,
        rim,
        highlight,
        lowlight,
        shadow,
        opacity,
    )
    lengths = BoxLengths(
        values.get("radius", ZERO),
        widths,
        (side, top, side, bottom),
        blur if shadow[3] else 0,
        offset if shadow[3] else (0, 0),
        values.get("inset", ZERO),
        pixel,
    )
    if not (paint.fill[3] or paint.gradient[3] or any((*widths, top, bottom)) or shadow[3]):
        return None
    key = (paint, lengths)
    skin: Skin = pictures.get(key) or pictures.put(key, Rounded(paint, lengths, pictures), 1000)
    return skin
