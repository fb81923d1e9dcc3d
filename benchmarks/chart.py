"""Draws run.py's times as a bar chart, with zui."""

from pathlib import Path

import pygame

import zui

SIZE, COLUMNS = (840, 560), 3


def save(results: dict, path: Path) -> None:
    """Show each workload's fastest peer beside zui in immediate style."""
    ui = zui.UI()
    surface = pygame.Surface(SIZE, 0, 32)
    ui.draw(surface)
    with ui.frame(0), ui.column(size="grow"):
        ui.label("Milliseconds a frame (shorter is faster)", style="heading")
        with ui.grid(COLUMNS, size=("grow", "fit")):
            for workload, cells in results.items():
                card(ui, workload, cells)
    surface.fill(ui.stylesheet.color("background"))
    ui.draw(surface)
    bottom = max(node.rect.bottom for node in ui.root.walk() if isinstance(node, zui.Panel))
    pygame.image.save(surface.subsurface(0, 0, SIZE[0], bottom + 14), path)


def card(ui: zui.UI, workload: str, cells: dict) -> None:
    times = {name: cell["mean_ms"] for name, cell in cells.items() if cell["status"] == "ok"}
    peer = min((name for name in times if "ratio" not in cells[name]), key=times.get)
    ours = [name for name in times if name.endswith("immediate")]
    longest = max(times[name] for name in (peer, *ours))
    with ui.panel():
        ui.label(workload, style="bold")
        for name in (peer, *ours):
            with ui.row(size=("grow", "fit")):
                ui.label(name.removesuffix(" immediate"), size=(84, "fit"))
                look = {"bar": {"fill": "muted"}} if name == peer else None
                ui.progress(times[name] / longest, size=("grow", 12), style=look)
                ui.label(f"{times[name]:#.3g}", size=(50, "fit"), text_align="right")
