"""An asyncio main loop. zui never blocks, so other tasks run between frames."""

import asyncio

import pygame
from garden import Garden

import zui


async def main() -> None:
    pygame.init()
    screen = pygame.display.set_mode((640, 400))
    ui, game, clock = zui.UI(), Garden(), pygame.Clock()
    while True:
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return
            if not ui.handle_event(event):
                game.handle_event(event)

        with ui.frame(clock.tick() / 1000):
            game.hud(ui)

        game.draw(screen)
        ui.draw(screen)
        pygame.display.flip()
        await asyncio.sleep(1 / 60)


asyncio.run(main())
