"""Examples of layout and of windows."""

import zui
from zui_demos.gallery.source import Frames


def row(ui: zui.UI) -> Frames:
    """A row, a column, a spacer and a separator."""
    while True:
        with ui.row(size=("grow", "fit")):
            ui.image("sword", size=32)
            with ui.column(gap=0):
                ui.label("Sword", style="bold")
                ui.label("Weapon", style="muted")
            ui.spacer()
            ui.button("Buy")
        ui.separator()
        with ui.row(size=("grow", "fit"), justify="end"):
            ui.button("Close")
        yield


def wrap_row(ui: zui.UI) -> Frames:
    """A row that wraps."""
    while True:
        with ui.wrap_row():
            for name in ("Sword", "Axe", "Bow", "Staff", "Dagger", "Sabre", "Apple"):
                ui.button(name)
        yield


def grid(ui: zui.UI) -> Frames:
    """A grid of picture buttons."""
    while True:
        with ui.grid(columns=4):
            for name in ("sword", "axe", "bow", "staff", "ring", "key", "map", "bomb"):
                ui.button(key=name, padding=8)
                with ui.last:
                    ui.image(name, size=32)
        yield


def panel(ui: zui.UI) -> Frames:
    """Panels in each style."""
    while True:
        with ui.grid(columns=3, size=("grow", "fit")):
            for style in (None, "card", "inset"):
                with ui.panel(style=style, align_items="center"):
                    ui.image("chest", size=32)
        yield


def scroll(ui: zui.UI) -> Frames:
    """An area that scrolls."""
    while True:
        with ui.scroll(size=("grow", 120), align_items="stretch"):
            for number in range(1, 13):
                ui.button(zui.markup("Chest {number}", number=number))
        yield


def window(ui: zui.UI) -> Frames:
    """A window to drag, resize and close."""
    shown = True
    while True:
        if shown:
            with ui.window("Quest", closable=True, resizable=True, size=(240, 110)) as box:
                ui.label("The key is in the well.")
                shown = not box.close_requested
        else:
            shown = ui.button("Again")
        yield


def modal(ui: zui.UI) -> Frames:
    """A question, and a message."""
    asking = False
    while True:
        asking |= ui.button("Drop", style="danger")
        if asking:
            with ui.modal("Drop the sword?") as box, ui.grid(size=("grow", "fit")):
                if ui.button("Cancel") or box.close_requested:
                    asking = False
                if ui.button("Yes", style="danger"):
                    asking = False
                    ui.popup("It sinks without a sound.")
        yield


def file_dialog(ui: zui.UI) -> Frames:
    """The kit's file dialog."""
    import zui_widgets as kit

    browsing, path = False, None
    while True:
        browsing |= ui.button("Open")
        ui.label(zui.verbatim(path.name if path else ""))
        if browsing:
            path = kit.file_dialog(ui, "~") or path
            if isinstance(ui.last, kit.Overlay) and ui.last.close_requested:
                browsing = False
        yield


def tooltip(ui: zui.UI) -> Frames:
    """A plain tooltip, and one that holds widgets."""
    while True:
        with ui.row():
            ui.button("Map", tooltip="The key is in the well.")
            ui.button("Sword")
            with ui.tooltip(), ui.row():
                ui.image("sword", size=32)
                ui.label("+12", style="success")
        yield


def nested_tooltips(ui: zui.UI) -> Frames:
    """Links that explain themselves."""
    glossary = {
        "poison": zui.markup("Hurts until you drink a [link=cure]cure[/link]."),
        "cure": "Sold in the village.",
    }
    while True:
        ui.label(zui.markup("It spits [link=poison]poison[/link]."), link_tooltips=glossary)
        yield


def context_menu(ui: zui.UI) -> Frames:
    """A menu for a right click, a long press or the pad's Y."""
    chosen = "Right-click or hold"
    while True:
        ui.button("Apple")
        chosen = ui.context_menu(["Eat", "Sell", "Drop"]) or chosen
        ui.label(chosen, style="muted")
        yield


def drag_and_drop(ui: zui.UI) -> Frames:
    """Buttons that swap places."""
    names = ["Sword", "Axe", "Bow"]
    while True:
        with ui.row():
            for place, name in enumerate(names[:]):
                ui.button(name, key=place, payload=place, accepts=int)
                if (other := ui.last.dropped) is not None:
                    names[place], names[other] = names[other], names[place]
        ui.label("Drag one, or press X.", style="muted")
        yield
