"""A colony on a red planet. This file is all of its UI."""

from pathlib import Path
from typing import Any

import zui
from zui_demos.colony import art
from zui_demos.colony.rules import BUILDINGS, COLORS, GLOSSARY, RESOURCES, TECHNOLOGIES
from zui_demos.colony.world import CELL, SIZE, World
from zui_demos.demo import WIDE, Demo, Screen

CARD, STRIDE = (164, 56), (212, 124)  # a technology's size, and the distance to the next
TREE = 1070, 720
KNOWN = {"fill": "mix(surface, success, 0.18)", "border": "success"}
READY = {"border": "accent", "border_width": 2, "shadow": "alpha(accent, 0.6)", "shadow_size": 8}
LOCKED = {"fill": "surface", "border": "line", "highlight": "none"}


class Colony(Demo):
    """A strategy screen: a map to pan and zoom, a tech tree, charts and nested tooltips."""

    theme = str(Path(__file__).with_name("colony.toml"))

    def __init__(self, ui: zui.UI) -> None:
        super().__init__(ui)
        self.world, self.page, self.charted, self.placing = World(), "Map", "ore", ""
        ui.sprites.update(art.sprites(), terrain=self.world.terrain.picture)
        self.view: zui.PanZoom | None = None
        self.look_at: zui.Point | None = (SIZE[0] / 2, SIZE[1] / 2 + CELL / 2)

    def slow_screens(self) -> list[Screen]:
        return [self.posed(page=page, view=None, look_at=None) for page in ("Map", "Research")]

    def build(self) -> None:
        ui, small = self.ui, self.narrow or self.short
        self.world.update(ui.dt)
        with ui.column(pos=(0, 0), size="grow", padding=8, link_tooltips=GLOSSARY):
            self._top_bar(["Map", "Research", *["Reports"] * small])
            with ui.split(0.76):
                if self.page == "Map":
                    self._map()
                elif self.page == "Research":
                    self._tech_tree()
                if self.page == "Reports" or not small:
                    self._reports()

    def _top_bar(self, pages: list[str]) -> None:
        ui, world, income = self.ui, self.world, self.world.income()
        with ui.panel(size=WIDE, padding=(10, 4)), ui.wrap_row(gap=(14, 2)):
            if len(pages) == 2:
                with ui.column(gap=3, padding=(4, 0), tooltip=GLOSSARY["sol"]):
                    ui.label(f"Red Haven · Sol {world.sol}", style="bold accent")
                    ui.progress(world.hour, size=(160, 6))
            self.page = ui.tabs(self.page if self.page in pages else "Map", pages, autofocus=True)
            with ui.row(size=WIDE, gap=2, justify="end"):
                for name in RESOURCES:
                    look: Any = {"style": "ghost", "selected": name == self.charted, "padding": 4}
                    if ui.button(key=name, tooltip=GLOSSARY[name], min_size=(0, 44), **look):
                        self.charted = name
                    with ui.last, ui.row(gap=4, padding=(2, 2, 4, 2), size=("fit", "grow")):
                        ui.image(name, size=16 if len(pages) > 2 else 32)
                        ui.label(world.stores[name], style="bold", min_size=(28, 0))
                        if income[name] and len(pages) == 2:
                            trend = "success" if income[name] > 0 else "danger"
                            ui.label(f"{income[name]:+}", style=f"small {trend}")

    def _map(self) -> None:
        ui, world = self.ui, self.world
        with ui.column(min_size=("40%", None)):
            zoom = 1 if self.narrow or self.short else 1.5
            with ui.pan_zoom(
                key="map", world_size=SIZE, limits=(0.5, 3), magnification=zoom
            ) as view:
                ground = ui.drawing("grow")
                ground.sprite("terrain", (0, 0, *SIZE))
                for color, width in (("#1b1429", 10), ("#7480a3", 6), ("#dfe4f2", 2)):
                    for pipe in world.pipes:
                        ground.lines(color, pipe, width)
                for (x, y), name in world.buildings.items():
                    ground.sprite(name.lower(), (x * CELL, y * CELL, CELL, CELL))
                self._orders(ui.drawing(SIZE, pos=(0, 0), key="Ground", depth=-1))
                for each in world.colonists:
                    figure = ui.drawing(32, pos=round(each.pos), anchor="center", key=each)
                    if each.selected:
                        figure.circle("#7be3a0", (16, 16), 14.5, 2)
                    figure.sprite("colonist", (6, 4, 20, 24), int(sum(each.pos) / 6) % 2)
            if self.look_at:
                view.center_on(self.look_at)
                self.look_at = None
            self.view = view
            self._build_menu()

    def _orders(self, shapes: zui.Shapes) -> None:
        """Place a building, or select colonists and send them somewhere."""
        if self.placing and (point := shapes.held or shapes.hover):
            box, is_free = self.world.site(point)
            shapes.rect("#7be3a070" if is_free else "#e8454f90", box)
            shapes.sprite(self.placing.lower(), box)
            if shapes.released and self.world.build(self.placing, point):
                self.placing = ""
        elif (drag := shapes.dragged) is not None:
            shapes.rect("#7be3a038", drag)
            shapes.rect("#7be3a0", drag, 1.5)
            if shapes.released:
                self.world.command(drag)

    def _build_menu(self) -> None:
        ui, small = self.ui, self.narrow or self.short
        with ui.panel(size=WIDE, padding=6), ui.row(size=WIDE, gap=6):
            for name, kind in BUILDINGS.items():
                chosen, can = name == self.placing, self.world.can_afford(name)
                look: Any = {"size": WIDE, "padding": 4 if small else (8, 4, 12, 4)}
                if ui.button(key=name, selected=chosen, opacity=1 if can else 0.6, **look):
                    self.placing = name if can and not chosen else ""
                    if self.placing and ui.keys_in_use:
                        ui.focus("Ground")
                with ui.last as button, ui.row(size=WIDE, gap=6, justify="center"):
                    ui.image(name.lower(), size=32 if small or ui.root.width < 1200 else 64)
                    with ui.column(gap=0, visible=not small):
                        ui.label(name, style="bold small", overflow="ellipsis")
                        ui.label(zui.markup("[sprite=ore] {n}", n=kind.cost), style="small")
                ui.last = button
                with ui.tooltip(side="top"):
                    ui.label(GLOSSARY[name])

    def _tech_tree(self) -> None:
        ui, world = self.ui, self.world
        places = {
            name: (30 + tech.place[0] * STRIDE[0], 84 + tech.place[1] * STRIDE[1])
            for name, tech in TECHNOLOGIES.items()
        }
        with ui.pan_zoom(key="tree", world_size=TREE, min_size=("40%", None), magnification=0.9):
            art.night_sky(links := ui.drawing("grow"), TREE)
            for name, tech in TECHNOLOGIES.items():
                for before in tech.after:
                    x, y = places[before][0] + CARD[0], places[before][1] + CARD[1] / 2
                    x2, y2 = places[name][0], places[name][1] + CARD[1] / 2
                    color = "success" if before in world.known else "edge"
                    links.bezier(color, [(x, y), (x + 32, y), (x2 - 32, y2), (x2, y2)], 2.5)
                is_known = name in world.known
                style = KNOWN if is_known else READY if world.can_research(name) else LOCKED
                look: Any = {"pos": places[name], "size": CARD, "style": style, "padding": (8, 0)}
                if ui.button(key=name, tooltip=GLOSSARY[name], **look):
                    world.research(name)
                with ui.last, ui.row(size="grow"):
                    ui.image(tech.building.lower(), size=32)
                    with ui.column(gap=0):
                        ui.label(name, style="bold", overflow="shrink")
                        cost = zui.markup("[sprite=science] {n}", n=tech.cost)
                        ui.label("Researched" if is_known else cost, style="small muted")

    def _reports(self) -> None:
        ui = self.ui
        with ui.panel(min_size=(220, None), padding=10):
            if not self.short:
                self._minimap()
            ui.label(f"{self.charted.title()} over the last sols", style="bold small")
            self._chart(list(self.world.history[self.charted]), COLORS[self.charted])
            link = ui.log(self.world.events, key="events", style={"font_size": "font_small"})
            if link is not None:
                self.look_at = self.world.place_of(link)
                self.page = (
                    "Map" if self.look_at else "Research" if link in TECHNOLOGIES else self.page
                )

    def _minimap(self) -> None:
        shapes = self.ui.drawing(("grow", 176), units=SIZE, key="Minimap")
        shapes.sprite(self.world.overview, (0, 0, *SIZE))
        for x, y in self.world.buildings:
            shapes.rect("white", (x * CELL + 8, y * CELL + 8, CELL - 16, CELL - 16))
        if self.view is not None:
            shapes.rect("white", self.view.area, 1.5)
        self.look_at = shapes.held or self.look_at

    def _chart(self, values: list[int], color: str) -> None:
        top, last, points = max(values) * 1.3 + 1, len(values) - 1, list(enumerate(values))
        well = {"fill": "sunken", "radius": "radius"}
        shapes = self.ui.drawing(("grow", 96), units=(0, top, last, 0), padding=(16, 8), style=well)
        for level in (0, top / 2, top):
            shapes.line("alpha(line, 0.6)", (0, level), (last, level))
        shapes.polygon(f"alpha({color}, 0.16)", [(0, 0), *points, (last, 0)])
        shapes.lines(color, points, 2)
        sol, value = points[min(max(round(shapes.hover[0]), 0), last) if shapes.hover else last]
        shapes.circle(color, (sol, value), 3.5)
        shapes.text(value, (sol, value + top / 20), "midbottom", "small bold")


DEMO = Colony
