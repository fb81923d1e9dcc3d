"""A low-resolution game, scaled up under a UI that stays sharp."""

import pygame
from garden import Garden

import zui

pygame.init()
screen = pygame.display.set_mode((640, 400))
canvas = pygame.Surface((160, 100))
ui, game, clock = zui.UI(), Garden(), pygame.Clock()

running = True
while running:
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            running = False
        elif not ui.handle_event(event):
            game.handle_event(event, zoom=4)

    with ui.frame(clock.tick(60) / 1000):
        game.hud(ui)

    game.draw(canvas)
    pygame.transform.scale(canvas, screen.size, screen)
    ui.draw(screen)
    pygame.display.flip()
