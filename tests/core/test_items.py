"""Built-in widgets act on the item that the player saw, and show the data as it is now."""

from dataclasses import dataclass

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

import zui
from zui.testing import Driver, events

NAMES = ("Ada", "Bob", "Cyd", "Dee")


def chooser(kind, options, heard):
    """Return a screen with one widget over `options`, which tells `heard` what is chosen."""
    state = {"value": None}

    def build(ui):
        value = state["value"]
        if kind == "radio":
            value = ui.radio("Vote", value, options)
        elif kind == "tabs":
            value = ui.tabs(value, options)
        elif kind == "dropdown":
            value = ui.dropdown("Open", value, options)
        elif kind == "menu":
            ui.button("Open")
            value = ui.context_menu(options) or value
        elif kind == "table":
            value = ui.table(value, [(each,) for each in options], ["Name"], size=(300, 200))
        elif kind == "tree":
            value = ui.tree_view(value, options, size=(300, 200))
        elif kind == "grid":
            with ui.grid_view(len(options), 2, 40, size=(300, 200)) as view:
                for index in view:
                    value = options[index] if ui.button(options[index]) else value
        else:
            with ui.list_view(len(options), size=(300, 200)) as view:
                for index in view:
                    ui.label(options[index])
            value = value if view.activated is None else options[view.activated]
        if value != state["value"]:
            heard.append(value if isinstance(value, str) else value[0])
        state["value"] = value

    driver = Driver(build)
    if kind in ("dropdown", "menu"):
        driver.click("Open", 3 if kind == "menu" else 1)
    return driver


KINDS = ["radio", "tabs", "dropdown", "menu", "table", "tree", "grid", "list"]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("after", [NAMES[1:], ("Eve", *NAMES), ("Ada", "Eve", "Cyd"), NAMES[::-1]])
@pytest.mark.parametrize("frames", [0, 2])
def test_a_choice_is_never_the_item_that_took_its_place(fired, kind, after, frames):
    options = list(NAMES)
    driver = chooser(kind, options, fired)
    at = driver.point("Bob")
    driver.send(events.motion(at), events.mouse(at, True))
    options[:] = after
    driver.frame(frames)
    driver.play(events.mouse(at, False))
    assert fired in ([], ["Bob"])


@pytest.mark.parametrize("kind", KINDS)
def test_a_choice_survives_numbers_that_tick(fired, kind):
    options = [f"{name} ({place} ms)" for place, name in enumerate(NAMES)]
    driver = chooser(kind, options, fired)
    at = driver.point("Bob (1 ms)")
    for tick, down in ((2, True), (3, False), (4, None), (5, None), (6, None)):
        driver.send([] if down is None else events.mouse(at, down))
        options[:] = [f"{name} ({place + tick} ms)" for place, name in enumerate(NAMES)]
        driver.frame()
    assert [each.split()[0] for each in fired] == ["Bob"]


@pytest.mark.parametrize(
    ("later", "selected"),
    [
        ([("Map 1", "idle", 9), ("Map 2", "idle", 8)], 1),
        ([("Map 2", "idle", 8), ("Map 3", "idle", 5)], 0),
        ([("Map 1", "idle", 5), ("Map 2", "busy", 6)], 1),
        ([("Map 1", "idle", 5), ("Map 3", "idle", 6)], None),
        ([("Map 3", "idle", 6)], None),
    ],
)
def test_a_tables_selection_follows_a_row_that_is_made_afresh(later, selected):
    rows, state = [("Map 1", "idle", 5), ("Map 2", "idle", 6)], {"row": None}

    def build(ui):
        state["row"] = ui.table(state["row"], list(rows), ["A", "B", "C"], size=300, key="t")

    driver = Driver(build)
    driver.click("Map 2")
    rows[:] = later
    driver.frame(2)
    assert (driver.find("t").selected, state["row"]) == (selected, ("Map 2", "idle", 6))


def test_a_stepper_gets_past_equal_options_both_ways():
    options, state = ["Laptop", "Monitor", "Monitor", "TV"], {"value": "Laptop"}
    driver = Driver(lambda ui: state.update(value=ui.stepper("S", state["value"], options)))
    driver.ui.focus("S")
    seen = []
    for way in ["right"] * 3 + ["left"] * 3:
        driver.key(way)
        seen.append(state["value"])
    assert seen == ["Monitor", "Monitor", "TV", "Monitor", "Monitor", "Laptop"]


@dataclass
class Potion:
    name: str

    def __str__(self):
        return self.name


@pytest.mark.parametrize("replacement", ["Heal", "Poison"])
def test_a_drop_delivers_what_the_caller_passed_last_unless_it_is_another_thing(fired, replacement):
    bag = [Potion("Heal")]

    def build(ui):
        ui.button(bag[0], payload=bag[0], key="slot")
        ui.button("Bin", accepts=Potion)
        fired.extend(filter(None, [ui.last.dropped]))

    driver = Driver(build)
    driver.press("slot")
    driver.hover("Bin")
    bag[0] = Potion(replacement)
    driver.frame()
    driver.release("Bin")
    assert [each is bag[0] for each in fired] == [True] * (replacement == "Heal")


def test_keys_that_come_in_one_frame_work_the_list_that_the_first_opens(fired):
    state = {"value": "A"}

    def build(ui):
        with ui.window("W", autofocus=True):
            state["value"] = ui.dropdown("Pick", state["value"], ["A", "B"])
            fired.extend(["erase"] * ui.button("Erase"))

    driver = Driver(build)
    driver.send(events.key(key, down) for key in ("return", "down", "return") for down in (1, 0))
    driver.frame(8)
    assert (state["value"], fired) == ("B", [])


def test_a_hint_that_follows_hover_does_not_cost_a_finger_its_tap(fired):
    hint = ["Choose"]

    def build(ui):
        with ui.modal("Menu"):
            ui.label(hint[0], size=(200, 20))
            fired.extend(["play"] * ui.button("Play"))
            hint[0] = "Begin a game" if ui.last.hovered else "Choose"

    Driver(build).tap("Play", 0.2)
    assert fired == ["play"]


def test_the_next_question_opens_on_its_first_button_but_a_countdown_keeps_focus(fired):
    queue, seconds = [1, 2], [9]

    def build(ui):
        with ui.modal(f"Delete save {queue[0]} in {seconds[0]} s?"), ui.row():
            ui.button("No")
            if ui.button("Yes"):
                fired.append(queue.pop(0))

    driver = Driver(build)
    driver.key("right")
    seconds[0] = 8
    driver.frame(2)
    driver.key("return", "return")
    assert (fired, driver.ui.focused.caption) == ([1], "No")


# What shows


@pytest.mark.parametrize("kind", ["radio", "tabs", "dropdown", "menu"])
def test_an_option_that_is_renamed_in_place_shows_its_new_name(kind):
    options = [Potion("Heal"), Potion("Mana")]
    driver = chooser(kind, options, [])
    options[1].name = "Ether"
    driver.frame(2)
    assert "Ether" in driver.texts() and "Mana" not in driver.texts()


def pixels(driver):
    return pygame.image.tobytes(driver.screen, "RGB")


@pytest.mark.parametrize(
    ("make", "change", "show"),
    [
        (lambda: pygame.Vector2(1, 2), lambda it: it.update(7, 8), lambda ui, it: ui.label(it)),
        (lambda: [1], lambda it: it.append(2), lambda ui, it: ui.button(it)),
        (lambda: Potion("A"), lambda it: vars(it).update(name="B"), lambda ui, it: ui.log([it])),
        (
            lambda: Potion("A"),
            lambda it: vars(it).update(name="B"),
            lambda ui, it: ui.text_input("", "", placeholder=it),
        ),
        (
            lambda: Potion("A"),
            lambda it: vars(it).update(name="B"),
            lambda ui, it: ui.stepper("", it, [it]),
        ),
        (
            lambda: {"fill": pygame.Color("red")},
            lambda it: it["fill"].update("blue"),
            lambda ui, it: ui.button("A", style=it),
        ),
        (
            lambda: {"bar": {"fill": [255, 0, 0]}},
            lambda it: it["bar"]["fill"].reverse(),
            lambda ui, it: ui.progress(0.5, style=it),
        ),
        (lambda: pygame.Surface((9, 9)), lambda it: it.fill("red"), lambda ui, it: ui.image(it)),
        (lambda: pygame.Surface((9, 9)), lambda it: it.set_alpha(9), lambda ui, it: ui.image(it)),
    ],
)
def test_data_that_is_changed_in_place_shows_as_if_it_were_new(make, change, show):
    data = make()
    driver = Driver(lambda ui: show(ui, data))
    before = pixels(driver)
    change(data)
    driver.frame(2)
    after = pixels(driver)
    assert before != after == pixels(Driver(lambda ui: show(ui, data)))


def test_a_number_shows_as_its_own_type():
    value = [1]
    driver = Driver(lambda ui: ui.label(value[0]))
    for value[0] in (1.0, True):
        driver.frame()
        assert driver.texts() == [str(value[0])]


numbers = st.integers(-(10**20), 10**20) | st.floats(allow_nan=False, allow_infinity=False)
texts = st.text(st.sampled_from("ab \n\r\t\x01\u202e1"), max_size=30)
SHOWINGS = [
    (texts, lambda ui, value: ui.text_input("", value, max_length=3, filter=str.isdigit)),
    (texts, lambda ui, value: ui.text_area("", value, max_length=3)),
    (texts, lambda ui, value: ui.password_input("", value, max_length=3)),
    (numbers, lambda ui, value: ui.number_input("", value, 0, 10, 2)),
    (numbers, lambda ui, value: ui.slider("", value, 0, 10, 3)),
    (numbers, lambda ui, value: ui.checkbox("", value)),
    (numbers, lambda ui, value: ui.switch("", value)),
    (numbers, lambda ui, value: ui.dropdown("", value, [1, 2])),
    (numbers, lambda ui, value: ui.stepper("", value, [1, 2])),
    (numbers, lambda ui, value: ui.radio("", value, [1, 2])),
    (numbers, lambda ui, value: ui.tabs(value, [1, 2])),
    (st.tuples(numbers), lambda ui, value: ui.table(value, [(1,), (2,)], ["N"])),
    (st.tuples(numbers), lambda ui, value: ui.tree_view(value, [1, 2])),
    (st.lists(st.integers(0, 255), min_size=3, max_size=4), lambda ui, v: ui.color_picker("", v)),
]


@given(st.sampled_from(SHOWINGS), st.data())
def test_no_widget_changes_a_value_without_input(showing, data):
    values, show = showing
    value, returned = data.draw(values), []
    driver = Driver(lambda ui: returned.append(show(ui, value)), size=(300, 200))
    for focus in (driver.ui.root, None):
        driver.ui.focus(focus)
        driver.frame(2)
    assert all(each is value for each in returned)


def test_a_text_past_its_length_loses_only_what_the_player_erases():
    state = {"text": "abcdefgh"}
    driver = Driver(lambda ui: state.update(text=ui.text_input("T", state["text"], max_length=3)))
    driver.ui.focus("T")
    driver.type("x")
    driver.key("end", "backspace")
    assert state["text"] == "abcdefg"


# Errors


class Fragile(zui.Node):
    """Raises in the hook that `fails` names."""

    fails = zui.Option("", "relayout")

    def check(self, hook):
        if self.fails == hook:
            raise KeyError(hook)
        return True

    def attached(self):
        self.keep_ticking()
        self.keep_watching()
        self.check("attached")

    def tick(self, dt):
        return self.check("tick")

    def watch(self):
        return self.check("watch")

    def measure(self, style):
        return self.check("measure") and (20, 20)

    def arranged(self):
        self.check("arranged")

    def paint(self, painter, style):
        self.check("paint")


@pytest.mark.parametrize("hook", ["attached", "tick", "watch", "measure", "arranged", "paint"])
@pytest.mark.parametrize("cure", ["mended", "removed"])
def test_after_a_hook_raises_the_next_frame_without_the_cause_works(driver, fired, hook, cure):
    def screen(ui, fails):
        with ui.window("W"):
            if fails is not None:
                ui.declare(Fragile, "", {"fails": fails})
            fired.extend([1] * ui.button("Fine"))

    driver.build = lambda ui: screen(ui, hook)
    for _ in range(2):
        with pytest.raises(KeyError):
            driver.frame(2)
    driver.build = lambda ui: screen(ui, "" if cure == "mended" else None)
    driver.frame()
    driver.click("Fine")
    assert fired == [1]
    driver.check_cache()


def test_a_table_with_a_missing_column_works_once_its_rows_have_it(driver):
    rows = [{"nome": "Ada"}]
    driver.build = lambda ui: ui.table(None, list(rows), ["Name"], size=200)
    with pytest.raises(ValueError, match="no field 'Name'"):
        driver.frame()
    rows[0] = {"name": "Ada"}
    driver.frame()
    assert "Ada" in driver.texts()


def test_a_popup_called_in_every_frame_shows_once_or_is_refused():
    driver = Driver(lambda ui: ui.popup("You died"), size=(200, 150))
    driver.frame(100)
    assert driver.texts().count("You died") == 1
    driver.build = lambda ui: ui.popup(ui.time)
    with pytest.raises(ValueError, match=r"Call ui\.popup once"):
        driver.frame(100)


def selecting(names, retained=False, keyed=False, **options):
    """Return a driver, a list of `names`, and a function that says that they have changed."""
    views = []

    def build(ui):
        with ui.list_view(len(names), size=(200, 200), **options) as view:
            views[:] = [view]
            for index in view:
                ui.label(names[index], key=names[index] if keyed else None)

    if retained:
        view = zui.ListView(
            len(names),
            size=(200, 200),
            build=lambda row, index: row.add(zui.Label(names[index])),
            **options,
        )
        driver = Driver(ui=zui.UI())
        driver.ui.root.add(view)
        driver.frame()
    else:
        driver = Driver(build)
        view = views[0]

    def changed():
        if retained:
            view.count = len(names)
            view.refresh()
        driver.frame(2)

    return driver, view, changed


@pytest.mark.parametrize("style", [{}, {"retained": True}, {"keyed": True}])
@pytest.mark.parametrize("names", [NAMES, ("Save 1", "Save 2", "Save 3", "Save 4")])
@pytest.mark.parametrize(
    ("order", "left"), [("123", [1, 3]), ("3210", [3, 1]), ("023", [3]), ("0", [])]
)
def test_a_lists_selection_follows_its_items(style, names, order, left):
    shown = list(names)
    driver, view, changed = selecting(shown, multiple=True, **style)
    driver.click(names[3])
    driver.click(names[1])
    shown[:] = [names[int(place)] for place in order]
    changed()
    assert [shown[index] for index in view.selection] == [names[index] for index in left]


@pytest.mark.parametrize("retained", [False, True])
def test_a_selected_row_may_be_reworded_and_set_but_passes_to_no_other(retained):
    names = list(NAMES)
    driver, view, changed = selecting(names, retained)
    driver.click("Bob")
    names[1] = "Bob (leader)"
    changed()
    assert view.selected == 1
    del names[1]
    view.selected = 1
    changed()
    assert view.selected == 1
    del names[1]
    changed()
    assert view.selected is None


def test_a_selected_row_is_watched_while_it_is_out_of_view():
    names = [f"Chest {number}" for number in range(500)]
    driver, view, changed = selecting(names)
    driver.click("Chest 2")
    view.scroll = 5000
    names.append("Last")
    changed()
    assert view.selected == 2
    del names[0]
    changed()
    assert view.selected == 1
    del names[1]
    changed()
    assert view.selected is None


@pytest.mark.parametrize("keyed", [False, True])
@pytest.mark.parametrize("change", ["sorted", "replaced", "namesake"])
def test_a_selection_does_not_pass_to_the_item_that_takes_its_row(keyed, change):
    names = ["Ada", "Bob", "Iron Axe", *(a + b for a in "KLMN" for b in ("ax", "ex", "ix", "ox"))]

    def build(ui):
        with ui.list_view(len(names), size=(200, 200), key="list") as view:
            for index in view:
                ui.label(names[index], key=names[index] if keyed else None)

    driver = Driver(build)
    driver.click("Iron Axe")
    if change == "sorted":
        names.sort(reverse=True)
    else:
        names[2] = "Xi" if change == "replaced" else "Iron Bow"
    driver.frame(3)
    assert driver.find("list").selected is None


def test_a_row_stays_selected_while_the_player_types_its_name():
    names = ["Ada", "Bob"]

    def build(ui):
        with ui.list_view(len(names), size=(200, 200), key="list") as view:
            for index in view:
                ui.label(names[index])
        if view.selected is not None:
            names[view.selected] = ui.text_input("Name", names[view.selected])

    driver = Driver(build)
    driver.click("Bob")
    driver.click("Name")
    driver.key("ctrl+a")
    driver.type("Cyd")
    assert (names, driver.find("list").selected) == (["Ada", "Cyd"], 1)
