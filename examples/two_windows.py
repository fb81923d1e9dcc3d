"""Two windows, each with a UI of its own."""

import pygame
from garden import Garden

import zui

pygame.init()
views = {
    pygame.Window(title, (400, 250), position=(x, 80)): (zui.UI(theme=theme), Garden())
    for title, x, theme in (("Night", 40, "dark"), ("Day", 480, "light"))
}
clock, active = pygame.Clock(), next(iter(views))

running = True
while running:
    for event in pygame.event.get():
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            running = False
        elif event.type == pygame.WINDOWFOCUSGAINED:
            active = event.window
        # A gamepad's events name no window, so they go to the one that has focus.
        ui, game = views[getattr(event, "window", None) or active]
        if not ui.handle_event(event):
            game.handle_event(event)

    dt = clock.tick(60) / 1000
    for window, (ui, game) in views.items():
        with ui.frame(dt):
            game.hud(ui)
        game.draw(window.get_surface())
        ui.draw(window.get_surface())
        window.flip()
