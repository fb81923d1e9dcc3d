"""Text that changes in every frame."""

import zui
from workloads.bench import workload


def counters(b):
    """Return a function that shows a dozen labels and bars, all changing."""
    ui, names = b.ui, b.names(12)

    def show(n):
        for index, name in enumerate(names):
            with ui.row():
                ui.label(f"{name}: {(n * 137 + index * 1009) % 10 ** (1 + (n + index) % 5)}")
                ui.progress((n * 0.013 + index * 0.1) % 1, size=(160, "fit"))

    return show


@workload()
def translucent_panel(b):
    show = counters(b)

    def build(n):
        with b.ui.panel(align="center", size=(700, 560), style={"fill": (10, 12, 20, 170)}):
            show(n)

    return build


@workload()
def opacity_panel(b):
    """The same, made see-through by `opacity`."""
    show = counters(b)

    def build(n):
        with b.ui.panel(align="center", size=(700, 560), opacity=0.8):
            show(n)

    return build


@workload()
def counters_row(b):
    """A window that fits its content, whose labels change width."""
    show = counters(b)

    def build(n):
        with b.ui.window("Stats", align="center"):
            show(n)

    return build


@workload()
def counter_grid(b):
    """One label of 200 in a grid changes width."""
    ui, names = b.ui, b.names(200)

    def build(n):
        with ui.window("Scores", align="center"), ui.grid(columns=10):
            for index, name in enumerate(names):
                ui.label(f"{7 ** (n % 9)}" if index == 25 else name.split()[1])

    return build


@workload()
def text_wave(b):
    text = zui.markup("[wave]" + b.sentence(40) + "[/wave]")

    def build(n):
        with b.ui.panel(align="midbottom", size=(900, "fit")):
            b.ui.label(text, size=("grow", "fit"))

    return build


@workload()
def text_typewriter(b):
    text = b.sentence(80)

    def build(n):
        with b.ui.panel(align="midbottom", size=(900, "fit")):
            b.ui.label(text, size=("grow", "fit"), reveal=200 + n)

    return build
