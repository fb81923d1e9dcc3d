"""SDL's GPU renderer."""

import pygame
from garden import PETAL, SKY, Garden
from pygame._sdl2.video import Renderer

import zui
from zui.gpu import SDLDrawer

pygame.init()
window = pygame.Window("Garden", (640, 400), resizable=True)
renderer = Renderer(window)
ui, game, clock, drawer = zui.UI(), Garden(), pygame.Clock(), SDLDrawer(renderer)

running = True
while running:
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            running = False
        elif not ui.handle_event(event):
            game.handle_event(event)

    with ui.frame(clock.tick(60) / 1000):
        game.hud(ui)

    renderer.draw_color = SKY
    renderer.clear()
    renderer.draw_color = PETAL
    for x, y in game.flowers:
        renderer.fill_rect((x - 5, y - 5, 10, 10))
    drawer.draw(ui)
    renderer.present()
