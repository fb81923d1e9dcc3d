"""In touch mode every demo fits a phone, either way up, and suits a thumb."""

import pytest

import zui
import zui_widgets as kit
from zui_demos.cards.deck import REWARDS, WARES
from zui_demos.demo import drive, names
from zui_demos.gallery.pages import PAGES
from zui_demos.game.tour import tour
from zui_demos.launcher import Launcher
from zui_demos.workbench import Workbench

THUMB = 44


def screens(name, demo, driver):
    """Visit a demo's pages by touch, and yield a name for each."""
    if name == "game":
        yield from tour(demo, driver, "touch")
        return
    yield "start"
    if name == "gallery":
        for demo.page in PAGES:
            driver.frame(2)
            yield demo.page
    if name == "cards":
        driver.frame(12, 0.1)
        yield "dealt"
        for demo.run.stage, demo.run.offers in ("reward", list(REWARDS)), ("shop", list(WARES)):
            driver.frame(12, 0.1)
            yield demo.run.stage
    taps = {
        "arcade": ["Brawler", "Fan", "Collide"],
        "controls": ["Back", "New game", "Pause"],
        "dialogue": ["Skip"],
        "inventory": [("bag", 1)],
        "settings": ["Audio", "Profile"],
        "shop": ["sword"],
    }
    for target in ["Figures", "State"] if isinstance(demo, Workbench) else taps.get(name, []):
        driver.activate(target, "touch")
        driver.frame(5, 0.1)
        yield target


def faults(ui):
    scale, screen = ui.view.scale, ui.root.rect
    nodes = [node for node in ui.root.walk() if node.shown and node.usable and node.rect]
    targets = [node for node in nodes if node.sense.target and not isinstance(node, zui.Caption)]
    for node in nodes:
        areas = [each for each in node.lineage() if each is not node and each.shift is not None]
        rect, room = node.rect, screen.inflate(2, 2)
        across = room.left <= rect.left and rect.right <= room.right
        across |= any(isinstance(area, zui.PanZoom) for area in areas)
        if (node.sense.target or node.caption) and not (across if areas else room.contains(rect)):
            yield f"{node!r} is cut off"
    for node in targets:
        # A near miss goes to the nearest control, so each owns half of the gap to the next.
        rect = node.rect
        reach = rect.inflate(*(2 * max(THUMB / scale - side - 1, 0) for side in rect.size))
        for other in targets:
            apart = not (node.holds(other) or other.holds(node)) and pane(other) is pane(node)
            if apart and isinstance(node.parent, kit.CardHand) and other.parent is node.parent:
                is_crowded = abs(other.rect.x - rect.x) * scale < THUMB  # each shows such a strip
            else:
                is_crowded = apart and reach.colliderect(other.rect)
            if is_crowded:
                yield f"{node!r} of {rect.size} is crowded by {other!r}"
                break
    scenes = [node for node in nodes if isinstance(node, zui.Scene) and node.focused]
    for node in targets:
        if isinstance(node, kit.TouchStick | kit.TouchButton):
            yield from (
                f"{node!r} covers the game" for s in scenes if s.rect.colliderect(node.rect)
            )


def pane(node):
    return next(
        each for each in node.lineage() if each is not node and (each.clips or not each.parent)
    )


@pytest.mark.parametrize("size", [(480, 320), (380, 720)])
@pytest.mark.parametrize("name", [*names(), Launcher])
def test_nothing_is_cut_off_crowded_or_covered(name, size):
    demo, driver = drive(name, size, touch=True)
    driver.frame(3, 0.1)
    found = [
        f"{page}: {fault}" for page in screens(name, demo, driver) for fault in faults(demo.ui)
    ]
    assert not found, "\n".join(found)
    assert demo.ui.device == "touch"


@pytest.mark.parametrize("name", names())
def test_a_game_shows_all_its_buttons_beside_a_page_and_names_no_key(name):
    demo, driver = drive(name, (480, 320), touch=True)
    assert not [text for text in driver.texts() if "F6" in text or "Arrows" in text]
    if isinstance(demo, Workbench):
        driver.tap("Figures")
        assert set(demo.buttons.values()) <= set(driver.texts())
