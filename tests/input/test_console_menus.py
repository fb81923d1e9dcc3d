"""`menu=True`, `neighbors`, the marker, and hover under keys."""

import pygame
import pytest

import zui
from zui.testing import Driver, Monkey

PINK = (255, 0, 200)


def play(lines=("New", "Load", "Quit"), disabled=(), theme=None, columns=None, **options):
    chosen = []

    def build(ui):
        shape = {"menu": True, "pos": (200, 100), **options}
        with ui.grid(columns, **shape) if columns else ui.column(**shape):
            for line in lines:
                why = f"No {line}" if line in disabled else None
                if ui.button(line, enabled=not why, tooltip=why):
                    chosen.append(line)
        ui.button("Outside", pos=(200, 400))

    driver = Driver(build, theme=theme)
    driver.chosen = chosen
    return driver


def walk(driver, *keys):
    seen = []
    for key in keys:
        driver.key(key)
        seen.append(driver.ui.focused.caption)
    return seen


def picture(driver, target):
    driver.wait(0.3)
    return pygame.image.tobytes(driver.screen.subsurface(driver.find(target).rect), "RGB")


def test_a_menu_takes_focus_and_wraps_round():
    driver = play()
    assert driver.ui.focused.caption == "New"
    assert walk(driver, "up", "down", "down", "down", "down", "left") == [
        *("Quit", "New", "Load", "Quit", "New", "New")
    ]


def test_a_grid_wraps_within_its_row_or_column():
    driver = play("ABCDE", columns=3)
    assert walk(driver, "left", "right", "up", "left", "down", "up", "right") == [*"CADEBED"]


@pytest.mark.parametrize("outer", [False, True])
def test_a_long_menu_scrolls_to_its_other_end(outer):
    def build(ui):
        ui.button("Above")
        with ui.scroll(size=(200, 120), key="area", menu=outer), ui.column(menu=not outer):
            for number in range(20):
                ui.button(f"Line {number}")
        ui.button("Below")

    driver = Driver(build)
    for key, line in (("up", "Line 19"), ("down", "Line 0")):
        assert walk(driver, key) == [line]
        driver.wait(0.5)
        assert driver.find("area").rect.contains(driver.find(line).rect)


@pytest.mark.parametrize("outer", [False, True])
def test_a_virtual_list_wraps_to_its_true_ends_and_selects_no_row_between(outer):
    selected = []

    def build(ui):
        options = {"menu": not outer, "callback": lambda _, index: selected.append(index)}
        with ui.panel(menu=outer), ui.list_view(500, size=(200, 150), **options) as view:
            for index in view:
                ui.label(f"Row {index}")

    driver = Driver(build)
    driver.key("up", "up", "down", "down", "down")
    assert selected[-5:] == [499, 498, 499, 0, 1]
    assert set(selected) == {0, 1, 498, 499}


def test_a_grid_view_wraps_within_its_column():
    def build(ui):
        with ui.grid_view(300, 3, 40, size=(300, 150), menu=True) as view:
            for index in view:
                ui.button(f"Cell {index}")

    assert walk(Driver(build), "right", "up", "down") == ["Cell 1", "Cell 298", "Cell 1"]


def test_a_context_menu_can_wrap_round():
    driver = Driver(lambda ui: (ui.button("Apple"), ui.context_menu(["Eat", "Drop"], menu=True)))
    driver.click("Apple", 3)
    assert walk(driver, "up", "down") == ["Drop", "Eat"]


def test_a_log_refuses_to_be_a_menu():
    with pytest.raises(ValueError, match=r"Log cannot take menu=True.*list_view"):
        Driver(lambda ui: ui.log([], menu=True))


def test_the_selection_follows_the_mouse_and_stays_shown():
    driver = play()
    unselected = picture(driver, "Load")
    driver.hover("Load")
    driver.hover((5, 5))
    assert picture(driver, "Load") != unselected
    driver.key("return")
    driver.tap("Quit")
    assert (driver.chosen, driver.ui.focused.caption) == (["Load", "Quit"], "Quit")


def test_a_resting_mouse_does_not_take_the_selection_back():
    driver = play()
    plain = picture(driver, "Quit")
    driver.hover("Quit")
    driver.key("up")
    assert picture(driver, "Quit") == plain
    assert (driver.ui.focused.caption, driver.ui.hovered) == ("Load", None)


def test_hover_fades_under_keys_anywhere_and_returns_with_the_mouse():
    driver = play(menu=False, autofocus=True)
    plain = picture(driver, "Quit")
    driver.hover("Quit")
    lit = picture(driver, "Quit")
    driver.key("w")  # which moves no focus
    assert picture(driver, "Quit") == lit != plain
    driver.key("down")
    assert picture(driver, "Quit") == plain and driver.ui.wants_pointer
    driver.hover("Quit")
    assert picture(driver, "Quit") == lit


def test_the_mouse_does_not_take_focus_from_a_field_that_is_being_typed_in():
    name = [""]

    def build(ui):
        with ui.column(menu=True):
            ui.button("Start")
            name[0] = ui.text_input("Name", name[0])

    driver = Driver(build)
    driver.click("Name")
    driver.hover("Start")
    driver.type("Al")
    assert name == ["Al"]


def test_focus_rests_on_a_disabled_line_to_say_why():
    driver = play(disabled=["New", "Quit"])
    assert driver.ui.focused.caption == "Load"
    assert walk(driver, "down", "return") == ["Quit", "Quit"]
    driver.wait(0.5)
    assert "No Quit" in driver.texts()
    assert (driver.chosen, driver.leftovers) == ([], [])
    assert walk(driver, "down", "down") == ["New", "Load"]


def test_a_disabled_control_in_a_menu_takes_no_input():
    values = {"Volume": 5, "Name": "Al"}

    def build(ui):
        with ui.column(menu=True):
            ui.button("Start")
            values["Volume"] = ui.slider("Volume", values["Volume"], 0, 9, enabled=False)
            values["Name"] = ui.text_input("Name", values["Name"], enabled=False)

    driver = Driver(build)
    assert walk(driver, "down", "right", "down", "return") == ["Volume"] * 2 + ["Name"] * 2
    driver.type("x")
    assert values == {"Volume": 5, "Name": "Al"} and not driver.find("Name").editing


def test_a_disabled_menu_takes_no_focus():
    assert play(enabled=False).ui.focused is None


def test_neighbors_override_a_direction():
    shown = [True]

    def build(ui):
        with ui.column(menu=True, neighbors={"down": "ok"}):
            ui.button("A", neighbors={"right": "side", "up": None})
            ui.button("B")
        with ui.column(key="side", pos=(0, 300), visible=shown[0]):
            ui.button("C", neighbors={"left": "A"})
        ui.button("OK", key="ok", pos=(400, 0), neighbors={"down": "A"})

    driver = Driver(build)
    assert walk(driver, "up", "right", "left", "down", "down", "down") == [*"ACAB", "OK", "A"]
    shown[0] = False
    driver.frame()
    assert walk(driver, "right") == ["OK"]  # as if it had not been named


@pytest.mark.parametrize("options", [{"neighbors": {"north": "a"}}, {"menu": "yes"}, {"player": 8}])
def test_wrong_options_are_refused(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        zui.Column(**options)


def hand():
    surface = pygame.Surface((30, 20), pygame.SRCALPHA)
    surface.fill(PINK)
    return surface


def markers(driver):
    return pygame.mask.from_threshold(driver.screen, PINK, (1, 1, 1)).get_bounding_rects()


def test_the_marker_stands_beside_the_focus_uncut_and_as_drawn():
    def build(ui):
        with ui.panel(menu=True, pos=(200, 100)):
            ui.button("New")
            ui.button("Quit")

    driver = Driver(build, theme=zui.Theme({"focus": {"marker": hand()}}))
    for line in ("New", "Quit"):
        driver.hover(line)
        rect = driver.find(line).rect
        assert markers(driver) == [pygame.Rect(rect.x - 34, rect.centery - 10, 30, 20)]
        driver.check_cache()
    driver.build = None
    driver.frame()
    assert markers(driver) == [] and not driver.ui.needs_redraw


def test_a_theme_file_names_its_marker(tmp_path):
    pygame.image.save(hand(), tmp_path / "hand.png")
    (tmp_path / "theme.toml").write_text('[focus]\nmarker = "hand.png"\n')
    driver = play(theme=tmp_path / "theme.toml")
    assert [rect.size for rect in markers(driver)] == [(30, 20)]
    driver.wait(1)
    assert not driver.ui.needs_redraw


@pytest.mark.filterwarnings("ignore:No font has")
def test_the_monkey_plays_a_menu():
    driver = play("ABCDE", "B", zui.Theme({"focus": {"marker": hand()}}), columns=2)
    Monkey(driver, seed=3).play(500)
