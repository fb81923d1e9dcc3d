"""Examples of the controls."""

import pygame

import zui
from zui_demos.gallery.source import Frames


def button(ui: zui.UI) -> Frames:
    """Buttons in each style."""
    gold = 120
    while True:
        with ui.wrap_row():
            if ui.button("Buy", style="primary", enabled=gold >= 50):
                gold -= 50
            if ui.button("Sell"):
                gold += 25
            ui.button("Drop", style="danger")
            ui.button("Cancel", style="ghost")
        ui.label(f"{gold} \x01", caption_ext="SPR,coin,0")
        yield


def image_button(ui: zui.UI) -> Frames:
    """Pictures as buttons: a choice of three, and one that is disabled."""
    held = "sword"
    while True:
        with ui.row():
            for name in ("sword", "shield", "potion"):
                if ui.image_button(name, size=48, hit="alpha", checked=held == name):
                    held = name
            ui.image_button("chest", size=48, enabled=False)
        ui.label(f"In hand: {held}")
        yield


def checkbox(ui: zui.UI) -> Frames:
    """Two checkboxes."""
    music, hints = True, False
    while True:
        music = ui.checkbox("Music", music)
        hints = ui.checkbox("Hints", hints)
        yield


def switch(ui: zui.UI) -> Frames:
    """Two switches."""
    subtitles, rumble = True, False
    while True:
        subtitles = ui.switch("Subtitles", subtitles)
        rumble = ui.switch("Rumble", rumble)
        yield


def radio(ui: zui.UI) -> Frames:
    """A radio group."""
    level = "Normal"
    while True:
        level = ui.radio("Difficulty", level, ["Easy", "Normal", "Hard"])
        yield


def slider(ui: zui.UI) -> Frames:
    """A whole number, and a fraction in steps."""
    volume, zoom = 70, 1.5
    while True:
        volume = ui.slider("Volume", volume, 0, 100)
        zoom = ui.slider("Zoom", zoom, 0.5, 3, step=0.1, format="{:.1f}×".format)
        yield


def range_slider(ui: zui.UI) -> Frames:
    """A low and a high number."""
    levels = (10, 35)
    while True:
        levels = ui.range_slider("Level", levels, 1, 50)
        yield


def vertical(ui: zui.UI) -> Frames:
    """Upright sliders, and a bar."""
    music, sound = 70, 40
    while True:
        with ui.row(gap=16, size=("fit", 170), align_items="stretch"):
            music = ui.slider("Music", music, 0, 100, vertical=True)
            sound = ui.slider("Sound", sound, 0, 100, vertical=True)
            ui.progress((music + sound) / 200, vertical=True, style="success")
        yield


def stepper(ui: zui.UI) -> Frames:
    """Steppers over a list and a range."""
    quality, lives = "High", 3
    while True:
        quality = ui.stepper("Quality", quality, ["Low", "Medium", "High"])
        lives = ui.stepper("Lives", lives, range(1, 10))
        yield


def dropdown(ui: zui.UI) -> Frames:
    """A dropdown."""
    food, weapon = None, "Sword"
    while True:
        food = ui.dropdown("Food", food, ["Apple"], placeholder="Choose")
        weapon = ui.dropdown("Weapon", weapon, ["Sword", "Axe", "Bow", "Staff"])
        yield


def color_picker(ui: zui.UI) -> Frames:
    """A colour as text, and one with opacity."""
    cloak, glow = "#d9485f", pygame.Color(80, 200, 255, 160)
    while True:
        cloak = ui.color_picker("Cloak", cloak)
        glow = ui.color_picker("Glow", glow, alpha=True)
        yield


def tabs(ui: zui.UI) -> Frames:
    """A tab bar."""
    page, pictures = "Map", {"Map": "map", "Bag": "bag", "Spells": "book"}
    while True:
        page = ui.tabs(page, list(pictures))
        ui.image(pictures[page], size=48)
        yield


def section(ui: zui.UI) -> Frames:
    """An open section and a closed one."""
    music = True
    while True:
        with ui.section("Sound", open=True):
            music = ui.checkbox("Music", music)
        with ui.section("Hints"):
            ui.label("The key is in the well.")
        yield
