"""Changes that follow from what a theme sets, so that a short theme file comes out right."""

from collections.abc import Mapping
from typing import Any

from zui.base.pixels import RGBA
from zui.theme.art import Art
from zui.theme.as_drawn import has_picture
from zui.theme.cascade import merged
from zui.theme.colors import over, to_color
from zui.theme.skins import fill_color
from zui.theme.values import NO_VARIABLES, PROPERTIES, Table, Variables

LARGEST_BODY = 200
_DYE = ("fill", "border")
_LABEL_SIZES = {"title": "font_title", "heading": "font_heading", "small": "font_small"}


def adjusted(inherited: Table, own: Table) -> Table:
    """Return `inherited` without what would hide or recolour the pictures in `own`."""
    tables = dict(_with_bare_title_bar(inherited, own))
    if has_picture(own.get("panel", {})):
        for style in ("inset", "card"):
            if "image" not in own["panel"].get("styles", {}).get(style, {}):
                tables = _without(tables, ("panel", "styles", style), _DYE)
    if has_picture(own.get("checkbox", {}).get("tick", {})) and has_picture(
        own["checkbox"].get("box", {})
    ):
        tables = _without(tables, ("checkbox", "box", "checked"), _DYE)  # the tick says it
    for part in ("track", "handle"):  # the handle's place says it
        if has_picture(own.get("switch", {}).get(part, {})):
            tables = _without(tables, ("switch", part, "checked"), _DYE)
    if own.get("progress", {}).get("bar", {}).get("art_size"):
        tables = _without(tables, ("progress",), ("width", "height"))
    return tables


def _without(table: Table, path: tuple[str, ...], names: tuple[str, ...]) -> dict[str, Any]:
    """Return a copy of nested tables, without some properties of the one at `path`."""
    if not path:
        return {name: value for name, value in table.items() if name not in names}
    return {**table, path[0]: _without(table.get(path[0], {}), path[1:], names)}


def _with_bare_title_bar(inherited: Table, own: Table) -> Table:
    """A title bar with a fill would hide the top of a new window picture."""
    if own.get("window", {}).get("image") is None or "caption" not in inherited:
        return inherited
    if own.get("caption", {}).keys() & {"fill", "image"}:
        return inherited
    bare = dict.fromkeys(("fill", "border", "highlight", "lowlight", "rim", "text_shadow"), "none")
    return merged(
        inherited, {"caption": bare | {"image": None, "gradient": "fill", "text": "text"}}
    )


def window_color(own: Table, palette: Mapping[str, RGBA]) -> RGBA | None:
    """Return the colour behind text in a window that is an undyed picture from a file."""
    window = own.get("window", {})
    if not isinstance(window.get("image"), Art) or "fill" in window:
        return None
    region = PROPERTIES["region"](window["region"], NO_VARIABLES) if "region" in window else None
    art = window["image"].cut(region, to_color(window.get("color_key", "none"), palette))
    return over(palette["surface"], fill_color({"image": art}))


def body_size(own: dict[str, Any], variables: Variables) -> float | None:
    """Return the value for the metric `font_size`, if [default] sets the size of body text."""
    written = own.get("default", {}).get("font_size", "font_size")
    size: float = PROPERTIES["font_size"](written, variables)
    return None if written == "font_size" or size > LARGEST_BODY else size


def scale_label_styles(own: dict[str, Any], variables: Variables) -> None:
    """Keep titles, headings and small text in proportion to a size that [label] sets."""
    label, metrics = own.get("label", {}), variables.metrics
    if "font_size" in label:
        ratio = PROPERTIES["font_size"](label["font_size"], variables) / metrics["font_size"]
        for style, metric in _LABEL_SIZES.items():
            table = label.setdefault("styles", {}).setdefault(style, {})
            table.setdefault("font_size", min(max(metrics[metric] * ratio, 1), 1000))
