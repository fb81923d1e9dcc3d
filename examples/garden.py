"""The little game that each embedding example runs. A click on it plants a flower."""

import pygame

import zui

SKY, STEM, PETAL = (96, 170, 222), (38, 120, 64), (255, 214, 90)


class Garden:
    def __init__(self) -> None:
        self.flowers: list[tuple[int, int]] = []

    def handle_event(self, event: pygame.Event, zoom: int = 1) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self.flowers.append((event.pos[0] // zoom, event.pos[1] // zoom))

    def draw(self, surface: pygame.Surface) -> None:
        surface.fill(SKY)
        for x, y in self.flowers:
            pygame.draw.line(surface, STEM, (x, y), (x, y + 16), 2)
            pygame.draw.circle(surface, PETAL, (x, y), 6)

    def hud(self, ui: zui.UI) -> None:
        with ui.panel(align="topright", pos=(-16, 16), opacity=0.85):
            ui.label(f"Flowers: {len(self.flowers)}")
            if ui.button("Clear", style="primary", enabled=bool(self.flowers)):
                self.flowers.clear()
