"""Rows, columns and grids, in the frame that declares them."""

import random

import pytest

import zui
from zui.testing import Driver


def rects(build, *keys):
    ui = zui.UI()
    with ui.frame(0):
        build(ui)
    return [tuple(ui.find(key).rect) for key in keys]


def test_a_fitting_column_wraps_its_children_with_padding_and_gaps():
    def build(ui):
        with ui.column(key="box", pos=(10, 20), padding=(5, 7), gap=3):
            ui.button(key="a", size=(50, 20))
            ui.button(key="b", size=(80, 30))
            ui.button(key="hidden", size=(500, 30), visible=False)

    assert rects(build, "box", "a", "b") == [(10, 20, 90, 67), (15, 27, 50, 20), (15, 50, 80, 30)]


def test_growing_children_share_the_spare_room_equally():
    def build(ui):
        with ui.row(pos=(0, 0), size=(400, 40), gap=10):
            ui.button("Short", key="a", size=("grow", "grow"))
            ui.button(key="b", size=(80, 20))
            ui.button("Somewhat longer", key="c", size=("grow", 30))

    assert rects(build, "a", "b", "c") == [(0, 0, 150, 40), (160, 10, 80, 20), (250, 5, 150, 30)]


def test_a_grid_lines_up_its_cells():
    def build(ui):
        with ui.grid(columns=2, pos=(0, 0), gap=4):
            for key, size in zip("abc", [(60, 20), (60, 30), (60, 20)], strict=True):
                ui.button(key=key, size=size)

    assert rects(build, *"abc") == [(0, 0, 60, 20), (64, 0, 60, 30), (0, 34, 60, 20)]


def test_buttons_in_a_grid_are_equally_large_and_auto_columns_fit_the_width():
    def build(ui):
        with ui.grid("auto", pos=(0, 0), size=(330, "fit"), gap=0):
            for caption in ("A", "Longer one", "B\nB", "C"):
                ui.button(caption, key=caption[0])

    a, longer, b, c = rects(build, *"ALBC")
    assert a[2:] == longer[2:] == b[2:] and a[2] == 110
    assert c[:2] == (0, a[3])


def test_a_spacer_pushes_and_a_separator_spans():
    def build(ui):
        with ui.column(pos=(0, 0), size=(300, "fit"), gap=0):
            with ui.row(size=("grow", 20), gap=0):
                ui.spacer(12)
                ui.button(key="a", size=(40, 20))
                ui.spacer()
                ui.button(key="b", size=(40, 20))
            ui.separator(key="line")

    assert rects(build, "a", "b", "line") == [(12, 0, 40, 20), (260, 0, 40, 20), (0, 20, 300, 1)]


@pytest.mark.parametrize("width", [120, "grow"])
def test_a_wrapped_label_moves_what_follows_in_the_same_frame(width):
    def build(ui):
        with ui.column(pos=(0, 0), size=(120, "fit"), gap=0):
            ui.label("word " * 12, key="text", size=(width, "fit"))
            ui.label("one", key="next")

    text, after = rects(build, "text", "next")
    assert text[2] == 120 and text[3] >= 4 * after[3] and after[1] == text[3]


def test_a_form_aligns_its_controls_unasked():
    def build(ui):
        with ui.window("Form"):
            ui.slider("A", 1, 0, 5)
            ui.dropdown("A long label", 1, [1, 2])
            ui.stepper("Mid", 1, [1, 2])
            ui.switch("Z", True)

    driver = Driver(build)
    rows = [driver.find(name) for name in ("A", "A long label", "Mid", "Z")]
    assert len({row.rect.x + row.body[0] for row in rows}) == 1
    assert len({row.rect.right for row in rows}) == 1


def test_a_window_that_would_outgrow_the_screen_scrolls_instead():
    def build(ui):
        with ui.window("Long", align="center"), ui.scroll():
            for index in range(60):
                ui.button(str(index))

    assert Driver(build).find("Long").rect.height == 600


@pytest.mark.parametrize("seed", range(20))
def test_layout_after_changes_equals_layout_from_nothing(seed):
    rng = random.Random(seed)
    lengths = ("fit", "fit", "grow", 40, 150)
    choices = {
        "size": lambda: (rng.choice(lengths), rng.choice(lengths)),
        "pos": lambda: rng.choice((None, None, (10, 30))),
        "scale": lambda: rng.choice((1, 1, 2)),
        "visible": lambda: rng.random() < 0.8,
        "padding": lambda: rng.choice((None, 9)),
    }

    def plan(depth):
        kinds = (
            ("row", "column", "grid", "panel", "scroll") if depth else ("label", "button", "switch")
        )
        children = [plan(rng.randrange(depth)) for _ in range(3)] if depth else []
        specs.append({"kind": rng.choice(kinds), "options": {}, "text": "x", "children": children})
        return specs[-1]

    def declare(ui, spec):
        call, options = getattr(ui, spec["kind"]), spec["options"] | {"key": id(spec)}
        if spec["children"]:
            with call(**options):
                for child in spec["children"]:
                    declare(ui, child)
        else:
            call(spec["text"], *[True] * (spec["kind"] == "switch"), **options)

    def laid_out(ui):
        with ui.frame(0):
            declare(ui, top)
        return [(node.key, node.rect) for node in ui.root.walk() if node.shown and node.key]

    specs = []
    top, ui, fresh = plan(4), zui.UI(), zui.UI()
    for _ in range(25):
        spec, name = rng.choice(specs), rng.choice(list(choices))
        spec["options"][name] = choices[name]()
        rng.choice(specs)["text"] = "word " * rng.randrange(9)
        fresh.update(0)
        assert laid_out(ui) == laid_out(fresh)


def test_a_switch_that_fits_its_content_keeps_its_whole_label():
    driver = Driver(lambda ui: ui.switch("Touch", True, pos=(0, 0)))
    switch = driver.find("Touch")
    assert switch.body[0] == pytest.approx(switch.label_width, abs=0.5)


@pytest.mark.parametrize("retained", [False, True])
def test_focus_keeps_to_its_cell_when_a_grid_view_gets_other_columns(retained):
    def build(ui):
        with ui.grid_view(40, columns, 40, size=(400, 200)) as view:
            for index in view:
                ui.button(key=index)

    def add(row, index):
        row.add(zui.Button(key=index))

    columns = 5
    driver = Driver(None if retained else build)
    view = zui.GridView(40, columns=columns, row_height=40, size=(400, 200), build=add)
    if retained:
        driver.ui.root.add(view)
    driver.frame()
    driver.ui.focus(14)
    for columns in (4, 1, 7):
        view.columns = columns
        driver.frame(2)
        assert driver.ui.focused is driver.find(14)


def test_growing_cells_of_a_short_last_row_keep_to_their_columns():
    def build(ui):
        with ui.grid_view(6, 4, 40, gap=0, padding=0, size=(400, 200)) as view:
            for index in view:
                ui.button(key=index, size="grow")

    find = Driver(build).find
    for above, below in ((0, 4), (1, 5)):
        assert find(below).rect.move(0, -40) == find(above).rect


def test_growing_cells_keep_to_their_columns_in_a_grid_with_one_short_line():
    def build(ui):
        with ui.grid(4, size=(400, 40), gap=0):
            ui.button("A", size="grow")
            ui.button("B", size="grow")

    driver = Driver(build)
    assert [driver.find(name).width for name in "AB"] == [100, 100]
