"""Examples of text, pictures and motion."""

import math

import pygame

import zui
from zui_demos.gallery.source import Frames


def label(ui: zui.UI) -> Frames:
    """Text in the theme's styles."""
    while True:
        ui.label("Victory!", style="title")
        ui.label("The gate creaks open.", style="heading")
        ui.label("The key is in the well.", style="muted")
        with ui.row(gap=16):
            ui.label("250 \x01", caption_ext="SPR,coin,0", style="warning")
            ui.label("Saved", style="success")
            ui.label("Poisoned", style="danger")
        yield


def markup(ui: zui.UI) -> Frames:
    """Rich text, with a player's name that stays plain."""
    name, found = "[b]Ada", 3  # tags in a player's name stay text
    while True:
        line = "[b]{name}[/b] found [color=warning]{n}[/color] [sprite=gem]"
        ui.label(zui.markup(line, name=name, n=found))
        ui.label(zui.markup("[wave]Magic[/wave] and [shake]thunder[/shake]"))
        if ui.label(zui.markup("[i]Dig[/i] [link=dig]deeper[/link]")) == "dig":
            found += 1
        yield


def overflow(ui: zui.UI) -> Frames:
    """What becomes of text that is too long."""
    line = "Only a fool would enter the cave at night."
    while True:
        ui.label(line, size=(220, "fit"))
        ui.label(line, size=(220, "fit"), overflow="ellipsis")
        ui.label(line, size=(220, "fit"), overflow="shrink")
        yield


def image(ui: zui.UI) -> Frames:
    """Sprites: enlarged, by frame and playing."""
    while True:
        with ui.row():
            ui.image("portrait_hero", size=64)
            for frame in range(3):
                ui.image("heart", frame=frame, size=32)
            ui.image("coin", playing=True, size=32)
        yield


def progress(ui: zui.UI) -> Frames:
    """Bars."""
    while True:
        ui.progress(0.65)
        ui.progress(0.3, "30 / 100", style="danger")
        ui.progress(0.9, style="success")
        ui.progress(None)
        yield


def canvas(ui: zui.UI) -> Frames:
    """Drawing of one's own."""
    while True:
        surface = ui.canvas((240, 64))
        surface.fill("midnightblue")
        wave = [(x, 32 + 22 * math.sin(x / 18 + ui.time * 3)) for x in range(240)]
        pygame.draw.aalines(surface, "gold", False, wave)
        yield


def scene(ui: zui.UI) -> Frames:
    """A game as a widget."""
    from zui_demos.game import World

    world = World()
    while True:
        ui.scene(world, size=(320, 180), key="world")
        ui.label("F6 or Select leaves the game.", style="muted")
        yield


def animate(ui: zui.UI) -> Frames:
    """A value that eases."""
    health = 1.0
    while True:
        ui.progress(ui.animate("health", health, seconds=0.6), style="success")
        with ui.row():
            if ui.button("Attack"):
                health = max(health - 0.35, 0)
            if ui.button("Heal", enabled=not ui.animating("health")):
                health = 1.0
        yield


def transition(ui: zui.UI) -> Frames:
    """The ways in which a window comes and goes."""
    way: zui.TransitionName | None = None
    while True:
        with ui.wrap_row():
            for each in ("fade", "scale", "slide"):
                way = each if ui.button(each) else way
        if way:
            with ui.modal("Victory!", transition=way) as box:
                ui.label("The gate creaks open.")
                if ui.button("Close") or box.close_requested:
                    way = None
        yield


def typewriter(ui: zui.UI) -> Frames:
    """Text that types itself."""
    turn = 0
    while True:
        line = zui.markup("[typewriter]Who goes there?[pause] Speak![/typewriter]")
        ui.label(line, key=turn)
        turn += ui.button("Again")
        yield


def comfort(ui: zui.UI) -> Frames:
    """The two settings that every game should offer."""
    while True:
        ui.reduced_motion = ui.switch("Less motion", ui.reduced_motion)
        ui.scale = ui.dropdown("Scale", ui.scale, [1, 1.25, 1.5], "{:.0%}".format)
        yield
