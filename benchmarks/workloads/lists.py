"""Long lists and grids that scroll, open, grow, and are filtered and sorted."""

from workloads.bench import icon_of, workload


def item_row(ui, name, index):
    ui.image(icon_of(name), size=32)
    with ui.column(gap=0):
        ui.label(name, style="bold")
        ui.label(f"Level {index % 60 + 1}", style="muted")
    ui.spacer()
    ui.label(f"{index * 37 % 900 + 10} gold")
    ui.button("Buy")
    ui.button("Sell")


def scrolling_list(b, row, height, speed, **options):
    ui, names = b.ui, b.names(5000)

    def build(n):
        with ui.window("Items", align="center", size=(640, 620), **options):
            with ui.list_view(len(names), height) as view:
                view.scroll = 2000 + n * speed
                for index in view:
                    row(ui, names[index], index)

    b.events = lambda n: [b.motion(600, 360)]
    return build


@workload()
def list_buttons(b):
    return scrolling_list(b, lambda ui, name, index: ui.button(name, size="grow"), 32, 3)


@workload()
def list_rich(b):
    return scrolling_list(b, item_row, 52, 12)


@workload()
def list_rich_thumb(b):
    """As when the scroll bar's thumb is dragged: every row is new in every frame."""
    return scrolling_list(b, item_row, 52, 900)


@workload()
def list_translucent(b):
    return scrolling_list(b, item_row, 52, 12, style={"fill": (10, 12, 20, 200)})


def plain_scroll(b, change):
    ui, names = b.ui, b.names(500)

    def build(n):
        with ui.window("Items", align="center", size=(640, 620)), ui.scroll() as area:
            area.scroll = n * 6
            for index, name in enumerate(names):
                with ui.row(size=("grow", "fit")):
                    ui.image(icon_of(name), size=24)
                    ui.label(f"{name} ({n * 97} s)" if change and index == 12 else name)
                    ui.spacer()
                    ui.button("Use")

    b.events = lambda n: [b.motion(600, 360)]
    return build


@workload(frames=24)
def scroll_500(b):
    return plain_scroll(b, False)


@workload(frames=24)
def scroll_500_timer(b):
    """One label among the 500 rows counts."""
    return plain_scroll(b, True)


@workload(warm=4, frames=12)
def scroll_500_open(b):
    build = plain_scroll(b, False)
    return lambda n: build(0) if n % 4 < 2 else None


def feed(b, keyed):
    ui, names = b.ui, b.names(400)

    def build(n):
        first = 100 - n // 4
        with ui.window("Feed", align="center", size=(640, 620)), ui.scroll():
            for index in range(first, first + 200):
                with ui.row(size=("grow", "fit"), **{"key": index} if keyed else {}):
                    ui.label(names[index])
                    ui.spacer()
                    ui.button("Open")

    return build


@workload(frames=24)
def insert_top_keyed(b):
    return feed(b, True)


@workload(frames=24)
def insert_top_unkeyed(b):
    return feed(b, False)


def cards(b, choose):
    ui, names = b.ui, b.names(300)

    def build(n):
        query, shown = choose(n, names)
        with ui.window("Collection", align="center", size=(1100, 640)):
            ui.text_input("Search", query)
            with ui.scroll(), ui.grid(columns=6, size=("grow", "fit")):
                for name in shown:
                    with ui.panel(key=name, style="card", align_items="center"):
                        ui.image(icon_of(name), size=48)
                        ui.label(name)
                        ui.button("Equip")

    return build


@workload(warm=4, frames=24)
def cards_filter(b):
    """A key every fourth frame: "swo" is typed and rubbed out."""

    def choose(n, names):
        query = ("", "s", "sw", "swo", "sw", "s")[n // 4 % 6]
        return query, [name for name in names if query in name.lower()]

    return cards(b, choose)


@workload(warm=4, frames=16)
def cards_sort(b):
    return cards(b, lambda n, names: ("", sorted(names, reverse=n // 4 % 2 == 1)))


@workload(warm=8, frames=360)
def cold_gc(b):
    """Six seconds of `cards_filter` in a game of 300,000 objects, to meet a full collection."""
    b.world = [{"hp": n, "tags": [n]} for n in range(150_000)]
    return cards_filter(b)
