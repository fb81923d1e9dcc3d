"""Slots, and a grid of them."""

from __future__ import annotations

from collections.abc import Mapping
from math import ceil, hypot
from typing import Any, Unpack

import pygame

import zui
from zui_widgets.inventory.cell import GridCell
from zui_widgets.inventory.cooldowns import cooldown_clock
from zui_widgets.inventory.details import ItemTip, shared_tip, tooltip_target
from zui_widgets.inventory.icons import BADGE, FRAME, by_rarity, paint_amount, paint_icon
from zui_widgets.inventory.inventory import Inventory, Place
from zui_widgets.inventory.items import describe

SIDE, GAP = 60, 6
SWEEP_STEPS = 48


class Slot(GridCell):
    """One slot of an inventory. Stacks are dragged from it and dropped on it."""

    inventory: zui.Option[Any] = zui.Option(None)
    index = zui.Option(0)
    wanted = zui.Option(False, "restyle")
    selected = zui.Option(False, "restyle")
    number = zui.Option("")
    cooling = zui.Option(0.0)
    """The part of its item's cooldown that is still to come."""

    role = "slot"
    look = {
        **FRAME,
        "hover": {"tint": "hover"},
        "pressed": {"tint": "pressed"},
        "selected": {"border": "accent_text", "border_width": 2},
        "open": {"border": "success", "border_width": 2},
        "badge": BADGE,
        "kind": {"text": "muted", "font_size": "font_small * 0.92"},
        "shaded": {"text": "white", "text_outline": "black", "font_size": "font_small * 0.92"},
        "sweep": {"text": "alpha(black, 0.62)"},
        "styles": by_rarity(),
    }

    def __init__(self, first: Any = None, /, **options: Any) -> None:
        super().__init__(first, accepts=self._takes, on_drop=self._take, **options)

    def state(self) -> tuple[str, ...]:
        return (*["selected"] * self.selected, *["open"] * self.wanted, *super().state())

    def spoken_name(self) -> Any:
        return self.payload.item.name if self.payload else self._kind() or "Empty"

    def spoken_value(self) -> Any:
        return zui.verbatim(f"{self.payload.stack.amount}") if self.payload else None

    def paint(self, painter: zui.Painter, style: zui.Style) -> None:
        painter.skin(style.skin)
        self._paint_stack(painter, style)
        if self.payload is None and (kind := self._kind()):
            label = style.part("kind").pen.layout(kind, "", self.width - 3, "shrink")
            painter.text(label, None, 0.5)
        if self.number:
            number = style.part("shaded" if self.cooling else "kind").pen.layout(
                zui.verbatim(self.number)
            )
            painter.text(number, (5, 4, self.width, self.height), 0, 0)

    def paint_ghost(self, painter: zui.Painter, style: zui.Style) -> None:
        # Above a finger it lies over other stacks, and must stand out.
        if self.ui.device == "touch":
            painter.skin(style.skin)
        self._paint_stack(painter, style)

    def _kind(self) -> Any:
        kind = self.inventory.kinds[self.index]
        return kind.capitalize() if isinstance(kind, str) else kind

    def _paint_stack(self, painter: zui.Painter, style: zui.Style) -> None:
        if (place := self.payload) is None:
            return
        paint_icon(painter, style, place.item, (4, 4, self.width - 8, self.height - 8))
        if self.cooling:
            middle, ink = (self.width / 2, self.height / 2), style.part("sweep").color
            with painter.clipped((2, 2, self.width - 4, self.height - 4)):
                painter.arc(ink, middle, hypot(*middle), 90, 90 + 360 * self.cooling, 0)
        if place.stack.amount > 1:
            box = 0, 0, self.width, self.height
            paint_amount(painter, style.part("badge"), place.stack.amount, box)

    def _takes(self, place: object) -> bool:
        return (
            isinstance(place, Place)
            and place.current
            and place.inventory.can_move(place.slot, self.inventory, self.index)
        )

    def _take(self, _: zui.Node, place: Place) -> None:
        # A stack that came here after the player let go is not one that they meant to swap with.
        if self.inventory[self.index] is None or (self.payload and self.payload.current):
            place.inventory.move(place.slot, self.inventory, self.index)


class SlotGrid(zui.Column):
    """What `slot_grid` returns. Two attributes hold a `Slot` with a stack, for one frame.

    `activated` is for a click, a tap or "confirm". `quick` is for a right click, a shift click or
    the "context" action.
    """

    activated: Slot | None = None
    quick: Slot | None = None
    shared_tip: ItemTip | None = None
    cooldowns: Mapping[str, float] = {}
    _pointed_at: zui.Node | None = None
    _described: Slot | None = None

    def begin(self, ui: zui.UI) -> None:
        """Start a frame's calls of `slot`."""
        self.activated = self.quick = self._described = None
        self._pointed_at = tooltip_target(ui)
        if isinstance(carried := ui.drag.payload, Place):
            source = ui.drag.source
            replaced = isinstance(source, Slot) and source.inventory is not carried.inventory
            if replaced or not carried.current:
                ui.drag.cancel()

    def slot(self, ui: zui.UI, inventory: Inventory, index: int, options: dict[str, Any]) -> Slot:
        """Declare one slot."""
        options["inventory"], options["index"] = inventory, index
        if (place := inventory.place(index)) is not None:
            item = describe(inventory.catalog, place.stack.item)
            options["payload"], options["style"] = place, item.rarity
            if item.cooldown and (seconds := self.cooldowns.get(item.id)):
                left = min(seconds / item.cooldown, 1)
                options["cooling"] = ceil(left * SWEEP_STEPS) / SWEEP_STEPS
        if (kind := inventory.kinds[index]) and isinstance(carried := ui.drag.payload, Place):
            options["wanted"] = carried.item.slot == kind
        slot = ui.declare(Slot, "", options)
        slot.tip = place and self.shared_tip
        unchanged = slot.bind(place and (inventory, index, place.serial))
        if slot.pending and slot.was_activated() and place:
            if ui.device == "mouse" and pygame.key.get_mods() & pygame.KMOD_SHIFT:
                self.quick = slot
            else:
                self.activated = slot
        if slot is self._pointed_at and place:
            self._described = slot
            # A finger's long press is for the tooltip, and for lifting the stack.
            if ui.device != "touch" and slot.context_clicked and unchanged:
                self.quick = slot
        return slot

    def end(self, ui: zui.UI, worn: Inventory | None) -> None:
        """End a frame's calls of `slot`, and declare the tooltip that the slots share."""
        slot = self._described
        compared = None if slot is None or slot.inventory is worn else worn
        self.shared_tip = shared_tip(ui, slot, slot.payload.item if slot else None, compared)


def slot_grid(
    ui: zui.UI,
    inventory: Inventory,
    columns: int = 6,
    rows: int = 4,
    *,
    name: str = "slot",
    side: float = SIDE,
    worn: Inventory | None = None,
    cooldowns: Mapping[str, float] | None = None,
    **options: Unpack[zui.Options],
) -> SlotGrid:
    """Show an inventory as a grid, for a window of your own. Past `rows` rows, it scrolls.

    Each slot has the key `(name, index)`. Tooltips compare with what is `worn`.
    """
    if cooldowns is None:
        cooldowns = cooldown_clock(ui).for_grid(ui, inventory)
    lines, pitch = ceil(len(inventory) / max(columns, 1)), side + GAP
    with ui.declare(SlotGrid, "", {"key": ("slots", name), **options}) as grid:
        grid.cooldowns = cooldowns
        bar = grid.styled("scroll").part("track").width + 2 if lines > rows else 0
        size = columns * pitch - GAP + bar, min(lines, rows) * pitch
        grid.begin(ui)
        with ui.grid_view(len(inventory), columns, pitch, gap=GAP, size=size) as view:
            for index in view:
                grid.slot(ui, inventory, index, {"key": (name, index), "size": side})
        grid.end(ui, worn)
    return grid
