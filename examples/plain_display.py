"""The whole embedding: events in, a frame, a draw."""

import pygame
from garden import Garden

import zui

pygame.init()
screen = pygame.display.set_mode((640, 400))
ui, game, clock = zui.UI(), Garden(), pygame.Clock()

running = True
while running:
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            running = False
        elif not ui.handle_event(event):
            game.handle_event(event)

    with ui.frame(clock.tick(60) / 1000):
        game.hud(ui)

    game.draw(screen)
    ui.draw(screen)
    pygame.display.flip()
