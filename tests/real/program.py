"""A program in a real window. It prints its state as a line of JSON whenever that changes."""

import json

import pygame

import zui

pygame.init()
screen, ui, clock = pygame.display.set_mode((640, 480)), zui.UI(), pygame.Clock()
state = {"Name": "", "Notes": "", "Left": 0, "Right": 0, "heard": [], "game": ""}
printed = ""
while True:
    for event in pygame.event.get():
        if not ui.handle_event(event) and event.type == pygame.KEYDOWN:
            state["game"] += pygame.key.name(event.key)
    with ui.frame(clock.tick(60) / 1000), ui.window(pos=(20, 20), size=(600, "fit")):
        state["Name"] = ui.text_input("Name", state["Name"])
        if ui.last.committed:
            state["heard"].append(state["Name"])
        state["Notes"] = ui.text_area("Notes", state["Notes"], lines=2)
        for name in ("Left", "Right"):
            state[name] = ui.slider(name, state[name], 0, 100)
        if ui.button("Send"):
            state["heard"].append(state["Name"])
    screen.fill("black")
    ui.draw(screen)
    pygame.display.flip()
    named = (node for node in ui.root.walk() if node.shown and node.caption)
    state["at"] = {str(node.caption): node.rect.center for node in named}
    state["composing"] = ui.ime.composition
    state["focus"] = ui.focused and str(ui.focused.caption)
    state["ready"] = pygame.key.get_focused()
    if (line := json.dumps(state)) != printed:
        print(printed := line, flush=True)
