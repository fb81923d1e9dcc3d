"""The retained tree: position, anchor, scale, depth, visibility and removal."""

import gc
import weakref

import pygame
import pytest

import zui
from zui.testing import Driver, events


def box(parent, pos, size=(100, 100), **options):
    return parent.add(zui.Panel(pos=pos, size=size, **options))


def test_position_counts_from_the_parents_top_left_and_anchor_from_the_nodes(driver):
    window = driver.ui.root.add(zui.Window(pos=(240, 160), size=(400, 216), anchor=(0.5, 0.5)))
    caption = window.add(zui.Caption("Window"))
    close = window.add(zui.CloseBox(pos=(380, 4)))
    button = window.add(zui.Button("A", pos=(12, 38), size=(120, 32)))
    tick = window.add(zui.Checkbox(value=True, pos=(36, 170)))
    driver.frame()
    assert window.rect == (40, 52, 400, 216)
    assert caption.rect == (40, 52, 400, 24)
    assert close.rect == (420, 56, 16, 16)
    assert button.rect == (52, 90, 120, 32)
    assert tick.rect == (76, 222, 16, 16)
    assert driver.ui.root.children == [window]
    assert window.parent is driver.ui.root and driver.ui.root.parent is None


@pytest.mark.parametrize("word", ["center", "topleft", "midtop", "midright", "bottomright"])
def test_align_takes_a_rects_words_and_pos_is_then_an_offset(driver, word):
    node = box(driver.ui.root, (-4, 6), (100, 50), align=word)
    driver.frame()
    x, y = getattr(pygame.Rect(0, 0, 800, 600), word)
    assert getattr(node.rect, word) == (x - 4, y + 6)


def test_scale_multiplies_down_the_tree_about_the_anchor_and_applies_to_hits(driver, fired):
    outer = box(driver.ui.root, (400, 300), (200, 100), anchor=(0.5, 0.5), scale=2)
    button = outer.add(
        zui.Button("A", pos=(10, 10), size=(40, 20), scale=1.5, callback=fired.append)
    )
    driver.frame()
    assert outer.rect == (200, 200, 400, 200)
    assert button.rect == (220, 220, 120, 60)
    driver.click((339, 279))
    driver.click((340, 279))
    assert fired == [button]


def test_lower_depth_is_in_front_and_the_newest_wins_a_tie(driver):
    root = driver.ui.root
    front, older, newer = box(root, (0, 0), depth=-1), box(root, (50, 0)), box(root, (50, 0))
    driver.frame()
    driver.hover((60, 10))
    assert driver.ui.hovered is front
    driver.hover((120, 10))
    assert driver.ui.hovered is newer
    newer.depth = 1
    driver.frame()
    assert driver.ui.hovered is older


def test_pressing_a_window_raises_it_among_its_depth_only(driver):
    root = driver.ui.root
    low, high = (root.add(zui.Window(pos=(x, 0), size=(100, 100))) for x in (0, 50))
    top = root.add(zui.Window(pos=(0, 60), size=(200, 100), depth=-1))
    driver.frame()
    driver.hover((60, 10))
    assert driver.ui.hovered is high
    driver.click((10, 10))
    driver.hover((60, 10))
    assert driver.ui.hovered is low
    driver.hover((60, 70))
    assert driver.ui.hovered is top


@pytest.mark.parametrize(
    ("pos", "inside"),
    [((10, 20), True), ((109, 119), True), ((110, 50), False), ((50, 120), False)],
)
def test_left_and_top_edges_count_and_right_and_bottom_do_not(driver, pos, inside):
    node = box(driver.ui.root, (10, 20))
    driver.frame()
    driver.hover(pos)
    assert driver.ui.hovered is (node if inside else None)


def test_a_hidden_subtree_is_neither_drawn_nor_hit(driver):
    blank = pygame.image.tobytes(driver.screen, "RGB")
    panel = box(driver.ui.root, (0, 0))
    panel.add(zui.Button("A"))
    driver.frame()
    panel.visible = False
    driver.hover((20, 20))
    assert driver.ui.hovered is None
    assert pygame.image.tobytes(driver.screen, "RGB") == blank


def test_a_child_outside_a_bare_parent_is_hit_but_nothing_outside_the_root_is(fired):
    driver = Driver(ui=zui.UI((400, 600)))
    row = driver.ui.root.add(zui.Row(pos=(0, 0), size=(10, 10)))
    row.add(zui.Button("A", pos=(350, 50), size=(100, 30), callback=fired.append))
    driver.frame()
    driver.click((390, 60))
    driver.click((410, 60))
    assert len(fired) == 1


def test_a_caption_drags_its_window_by_the_grab_offset_at_any_scale(driver):
    holder = driver.ui.root.add(zui.Column(pos=(0, 0), size=(400, 300), scale=2))
    window = holder.add(zui.Window(pos=(20, 20), size=(150, 100)))
    window.add(zui.Caption("Title", draggable=True))
    driver.frame()
    driver.drag((50, 45), by=(100, 60))
    assert window.rect.topleft == (140, 100)
    assert window.pos == (70, 50)


@pytest.mark.parametrize("to", [(-900, -900), (2000, 2000), (-900, 2000)])
def test_a_dragged_window_stays_reachable(driver, to):
    window = driver.ui.root.add(zui.Window("Title", closable=True, pos=(50, 50), size=(300, 200)))
    driver.frame()
    driver.drag(window, to)
    handhold = window.bar.rect.clip(driver.ui.root.rect)
    driver.drag((handhold.x + 4, handhold.y + 4), (400, 300))
    assert window.bar.rect.collidepoint(400, 300)


def test_close_boxes_destroy_one_window_or_all_and_the_root_survives(driver):
    root = driver.ui.root
    for name in "abc":
        window = root.add(zui.Window(pos=(200 * "abc".index(name), 0), size=(100, 100)))
        window.add(zui.CloseBox(key=name, pos=(80, 4), close_all=name == "c"))
    driver.frame()
    driver.click("a")
    assert len(root.children) == 2
    driver.click("c")
    assert root.children == []
    tick = root.add(zui.Checkbox("Still works"))
    driver.frame()
    driver.click(tick)
    assert tick.value is True


def test_callbacks_run_on_entering_a_frame_with_the_node_and_value(driver, fired):
    tick = driver.ui.root.add(zui.Checkbox(callback=lambda *given: fired.append(given)))
    driver.frame()
    driver.send(events.mouse(tick.rect.center, True), events.mouse(tick.rect.center, False))
    assert fired == []
    driver.frame()
    assert fired == [(tick, True)]


def test_a_callback_may_remove_itself_and_nothing_outlives_it(driver):
    ui = driver.ui
    window = ui.root.add(zui.Window("W", autofocus=True))
    button = window.add(zui.Button("Go", callback=lambda button: button.window.destroy()))
    driver.frame()
    driver.click("Go")
    assert (ui.hovered, ui.focused, ui.wants_pointer, ui.wants_keys) == (None, None, False, False)
    gone = weakref.ref(button)
    del window, button
    driver.frame()
    gc.collect()
    assert gone() is None


def test_a_callback_that_raises_reaches_the_caller_and_loses_no_other_click(driver, fired):
    root = driver.ui.root
    bad = root.add(zui.Button("Bad", callback=lambda _: 1 / 0))
    good = root.add(zui.Button("Good", callback=fired.append))
    driver.frame()
    for node in (bad, good):
        driver.send(events.mouse(node.rect.center, True), events.mouse(node.rect.center, False))
    with pytest.raises(ZeroDivisionError):
        driver.frame()
    driver.frame()
    assert fired == [good]


def test_a_node_moves_between_parents_and_cannot_hold_itself(driver):
    one, other = box(driver.ui.root, (0, 0)), box(driver.ui.root, (200, 0))
    button = one.add(zui.Button("A", pos=(5, 5)))
    driver.frame()
    other.add(button)
    driver.frame()
    assert (one.children, button.rect.topleft) == ([], (205, 5))
    driver.check_cache()
    with pytest.raises(ValueError, match="cannot hold itself"):
        button.add(other)


def test_two_uis_coexist_and_a_dropped_one_is_collected(screen, fired):
    first, second = Driver(lambda ui: ui.button("A") and fired.append(1)), zui.UI(theme="flat")
    with second.frame(0):
        second.button("A")
    first.click("A")
    with second.frame(0):
        assert not second.button("A")
    assert fired == [1]
    gone = weakref.ref(second)
    del second
    gc.collect()
    assert gone() is None


def test_a_ui_survives_quit_and_init(fired):
    words = ["Before"]
    driver = Driver(lambda ui: ui.button(words[0], key="b") and fired.append(1))
    pygame.quit()
    pygame.init()
    words[0] = "After 한글"
    driver.resize((640, 480))
    driver.click("b")
    assert fired == [1]
