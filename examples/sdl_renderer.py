"""SDL's GPU renderer. The UI is a texture, uploaded only where it changed."""

import pygame
from garden import PETAL, SKY, Garden
from pygame._sdl2.video import Renderer, Texture

import zui

pygame.init()
window = pygame.Window("Garden", (640, 400), resizable=True)
renderer = Renderer(window)
ui, game, clock, texture = zui.UI(), Garden(), pygame.Clock(), None

running = True
while running:
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            running = False
        elif not ui.handle_event(event):
            game.handle_event(event)

    with ui.frame(clock.tick(60) / 1000):
        game.hud(ui)

    picture, changed = ui.render(window.size)
    if texture is None or texture.get_rect().size != picture.size:
        texture = Texture(renderer, picture.size, streaming=True)
        texture.blend_mode = pygame.BLENDMODE_BLEND
    for rect in changed:  # all of it at first, and after a resize
        texture.update(picture.subsurface(rect), tuple(rect))  # pygame misplaces a Rect here

    renderer.draw_color = SKY
    renderer.clear()
    renderer.draw_color = PETAL
    for x, y in game.flowers:
        renderer.fill_rect((x - 5, y - 5, 10, 10))
    texture.draw()
    renderer.present()
