"""The UI is drawn into a canvas that the game scales, so `viewport` says where that shows."""

import pygame
from garden import Garden

import zui

pygame.init()
screen = pygame.display.set_mode((640, 400))
canvas = pygame.Surface((320, 200))
ui, game, clock = zui.UI(), Garden(), pygame.Clock()
ui.viewport = screen.get_rect()

running = True
while running:
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            running = False
        elif not ui.handle_event(event):
            game.handle_event(event, zoom=2)

    with ui.frame(clock.tick(60) / 1000):
        game.hud(ui)

    game.draw(canvas)
    ui.draw(canvas)
    pygame.transform.scale(canvas, screen.size, screen)
    pygame.display.flip()
