"""Percentages, weights, bounds and gaps."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import zui
from zui.testing import Driver


def laid_out(parent, *children):
    driver = Driver()
    driver.ui.root.add(parent)
    nodes = [
        parent.add(each if isinstance(each, zui.Node) else zui.Node(**each)) for each in children
    ]
    driver.frame()
    return [node.rect for node in nodes]


def along(axis, gap, *children):
    """Return the lengths of children in 600 units. Each is a length, and options for that axis."""

    def pair(length, other):
        return (other, length) if axis else (length, other)

    box = (zui.Column if axis else zui.Row)(pos=(0, 0), size=620, padding=10, gap=gap)
    options = [
        {"size": pair(length, 20)}
        | {name: value if name == "weight" else pair(value, None) for name, value in more.items()}
        for length, more in children
    ]
    return [rect.size[axis] for rect in laid_out(box, *options)]


@pytest.mark.parametrize("axis", [0, 1])
@pytest.mark.parametrize(
    ("gap", "children", "lengths"),
    [
        (10, [("40%", {}), ("grow", {})], [240, 350]),
        (0, [("12.5%", {}), (100, {})], [75, 100]),
        (10, [("50%", {}), ("50%", {})], [295, 295]),
        (0, [("100%", {}), ("150%", {}), (100, {})], [200, 300, 100]),
        (0, [("grow", {"weight": 2}), ("grow", {}), (150, {})], [300, 150, 150]),
        (0, [("fit", {"weight": 1}), ("fit", {"weight": 3})], [150, 450]),
        (0, [("grow", {"max_size": 100}), ("grow", {})], [100, 500]),
        (0, [("grow", {"min_size": 400}), ("grow", {"weight": 3})], [400, 200]),
        (0, [("10%", {"min_size": 100}), ("grow", {"max_size": "50%"})], [100, 300]),
        (0, [(50, {"min_size": 200, "max_size": 100})], [200]),
        (-20, [("grow", {}), ("grow", {})], [310, 310]),
    ],
)
def test_lengths_along_a_flow(axis, gap, children, lengths):
    assert along(axis, gap, *children) == lengths


@pytest.mark.parametrize("kind", [zui.Row, zui.Column, zui.Grid])
@pytest.mark.parametrize("place", [{}, {"align": "center"}])
def test_both_axes_in_any_container(kind, place):
    shared, bounded = (
        laid_out(kind(size=(420, 220), padding=10), options | place)[0].size
        for options in ({"size": ("50%", "25%")}, {"size": "grow", "max_size": (90, "20%")})
    )
    assert (shared, bounded) == ((200, 50), (90, 40))


def test_a_parent_that_fits_takes_in_its_childs_bounds():
    panel, text = zui.Panel(padding=0), "Many words that have to wrap. " * 4
    label, box = laid_out(panel, zui.Label(text, max_size=(150, None)), {"min_size": (0, 70)})
    assert label.w == panel.width == 150
    assert label.h > 60
    assert (box.h, box.bottom) == (70, panel.rect.bottom)


@pytest.mark.parametrize("options", [{"size": ("25%", "fit")}, {"weight": 0.25}])
def test_a_parent_that_fits_cuts_no_caption_for_a_share(options):
    (whole,) = laid_out(zui.Row(), zui.Button("Research"))
    first, _ = laid_out(zui.Row(), zui.Button("Research", **options), zui.Button("Go", weight=1))
    assert first.w >= whole.w


def test_a_scroll_area_fits_its_content_up_to_a_greatest_height(driver):
    area = driver.ui.root.add(zui.Scroll(size="fit", max_size=(None, 100), gap=0))
    for height in (60, 100):
        area.add(zui.Node(size=60))
        driver.frame()
        assert area.height == height
    assert area.limit[1] == 20


def test_a_window_is_resized_within_its_bounds(driver):
    window = zui.Window("Bag", pos=(0, 0), size=200, resizable=True, min_size=150, max_size=300)
    driver.ui.root.add(window)
    driver.frame()
    driver.drag((195, 195), by=(300, -150))
    assert window.rect.size == (300, 150)


def test_a_split_keeps_to_the_bounds_of_its_panes():
    panes = laid_out(zui.Split(0.9, size=410), {}, {"min_size": (150, None)})
    assert [pane.w for pane in panes] == [250, 150]


@pytest.mark.parametrize("kind", [zui.Grid, zui.WrapRow])
def test_gaps_across_and_down(kind):
    cells = laid_out(kind(pos=(0, 0), size=(104, "fit"), gap=(4, -10)), *[{"size": 50}] * 3)
    assert [cell.topleft for cell in cells] == [(0, 0), (54, 0), (0, 40)]


def test_focus_steps_through_widgets_that_overlap():
    def build(ui):
        with ui.row(gap=-70, autofocus=True):
            for name in "ABC":
                ui.button(name, size=(100, 140))

    driver = Driver(build)
    for key, name in (("right", "B"), ("right", "C"), ("left", "B")):
        driver.key(key)
        assert driver.ui.focused.caption == name


@pytest.mark.parametrize(
    "options",
    [{"size": "-5%"}, {"size": "nan%"}, {"size": "half%"}, {"min_size": "grow"}, {"weight": 0}],
)
def test_a_bad_length_is_refused(options):
    with pytest.raises(ValueError, match=f"cannot take {next(iter(options))}="):
        zui.Node(**options)


SHARES = st.integers(0, 150).map("{}%".format)
BOUNDS = {"min_size": st.integers(0, 150), "max_size": st.integers(150, 500)}
CHILD = st.tuples(
    st.sampled_from(["fit", "grow"]) | SHARES,
    st.fixed_dictionaries({}, optional=BOUNDS | {"weight": st.integers(1, 9)}),
)


@given(st.lists(CHILD, min_size=1, max_size=4))
def test_bounds_always_hold_and_spare_room_is_used(children):
    lengths = along(0, 0, *children)
    for length, (_, more) in zip(lengths, children, strict=True):
        assert more.get("min_size", 0) <= length <= more.get("max_size", 600)
    assert sum(lengths) <= 600
    if any(wish == "grow" and "max_size" not in more for wish, more in children):
        assert sum(lengths) == 600


@pytest.mark.parametrize("vertical", [False, True])
def test_the_panes_of_a_split_with_a_fixed_size_lay_out_what_they_hold(vertical):
    def build(ui):
        with ui.split(0.5, size=(300, 200), vertical=vertical):
            for name in ("One", "Two"):
                with ui.column():
                    ui.button(name, size=(80, 30))

    driver = Driver(build)
    for name in ("One", "Two"):
        button = driver.find(name)
        assert button.rect == (*button.parent.rect.topleft, 80, 30)
