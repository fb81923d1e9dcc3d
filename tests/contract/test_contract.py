"""What every widget shares, checked in both styles."""

import pygame
import pytest

import zui
import zui_widgets as kit
from zui.testing import DEVICES, events

from .bench import SIZE, Bench, styles
from .recipes import BASES, POINTERS, RECIPES


class Stubborn(zui.Modal):
    def closes_on_back(self):
        return False


def cases(wanted=lambda recipe: True):
    listed = [
        pytest.param((kind, style), id=f"{kind.__name__}-{style}")
        for kind, recipe in RECIPES.items()
        for style in styles(kind)
        if wanted(recipe)
    ]
    return pytest.mark.parametrize("case", listed)


every_widget = cases()
every_control = cases(lambda recipe: recipe.devices)


def devices(case, among=DEVICES):
    return [device for device in RECIPES[case[0]].devices if device in among]


def hiding_is_closing(case):
    if issubclass(case[0], zui.Popup):
        pytest.skip("A popup's `visible` says whether it is open.")


def test_every_widget_has_a_recipe():
    offered = (getattr(package, name) for package in (zui, kit) for name in package.__all__)
    widgets = {kind for kind in offered if isinstance(kind, type) and issubclass(kind, zui.Node)}
    missing = sorted(kind.__name__ for kind in widgets - RECIPES.keys() - BASES)
    assert not missing, f"Add a line to RECIPES in tests/contract/recipes.py for each of {missing}."


@pytest.mark.parametrize(
    "kind", [kind for kind in RECIPES if len(styles(kind)) == 2], ids=lambda kind: kind.__name__
)
def test_both_styles_draw_the_same(kind):
    assert Bench((kind, "retained")).picture() == Bench((kind, "immediate")).picture()


@every_control
@pytest.mark.parametrize("holder", [None, zui.Modal], ids=["bare", "modal"])
def test_each_device_works_it_alone(case, holder):
    for device in devices(case):
        bench = Bench(case, holder and holder())
        bench.work(device)
        assert bench.worked(), device
        assert not bench.presses_leaked(), device
        bench.driver.check_cache()


@every_control
@pytest.mark.parametrize("zoom", [0.75, 1.5])
def test_it_works_scaled_in_a_letterbox(case, zoom):
    for device in devices(case, POINTERS):
        bench = Bench(case, zui.Column(pos=(30, 30), scale=zoom), zui.UI(size=(1000, 1000)))
        bench.work(device)
        assert bench.worked(), device
        bench.driver.check_cache()


@every_control
@pytest.mark.parametrize(
    "pose",
    [{"rotation": 20, "zoom": 0.8, "offset": (60, 70)}, {"zoom": (-0.9, 0.9), "offset": (20, 9)}],
    ids=["turned", "mirrored"],
)
def test_it_works_turned_zoomed_and_offset(case, pose):
    for device in devices(case):
        bench = Bench(case, zui.Column(pos=(30, 30), **pose))
        bench.work(device)
        assert bench.worked(), device
        assert not bench.presses_leaked(), device
        bench.driver.check_cache()


@every_control
@pytest.mark.parametrize("by", ["itself", "its parent", "a modal"])
def test_when_disabled_it_shields_the_game_and_does_nothing(case, by):
    bench = Bench(case)
    point, target = bench.point(), bench.target()
    bench.ui.focus(target)
    if by == "itself":
        bench.set(enabled=False)
    elif by == "its parent":
        bench.holder.enabled = False
    else:
        bench.ui.root.add(Stubborn(align="bottomright")).add(zui.Button("Wait"))
    bench.settle()
    bench.acts = 0
    for device in devices(case, POINTERS):
        bench.work(device, point)
    assert case[0] is zui.Label or not bench.presses_leaked()
    for device in devices(case, DEVICES[2:]):
        bench.work(device, point)
    for _ in range(4):
        assert not bench.node.holds(bench.ui.focused)
        bench.driver.key("tab")
    assert bench.acts == 0
    bench.driver.check_cache()


@every_widget
def test_when_hidden_it_is_as_if_it_were_not_there(case):
    hiding_is_closing(case)
    without = Bench(case)
    without.remove()
    expected = without.picture()
    bench = Bench(case)
    point = bench.point()
    bench.set(visible=False)
    assert bench.picture() == expected
    for device in devices(case):
        bench.work(device, point)
    assert bench.acts == 0
    assert not bench.node.holds(bench.ui.hovered)
    assert not bench.node.holds(bench.ui.focused)


INTERRUPTIONS = {
    "removed": Bench.remove,
    "hidden": lambda bench: bench.set(visible=False),
    "disabled": lambda bench: bench.set(enabled=False),
    "unfocused": lambda bench: bench.ui.handle_event(pygame.Event(pygame.WINDOWFOCUSLOST)),
}


@every_control
@pytest.mark.parametrize("interruption", INTERRUPTIONS)
def test_an_interrupted_gesture_ends_with_no_effect(case, interruption):
    if interruption == "hidden":
        hiding_is_closing(case)
    for device in devices(case, POINTERS):
        bench = Bench(case)
        driver, pos = bench.driver, bench.driver.point(bench.point())
        across, down = bench.recipe.drag or (0, 0)
        end = pos[0] + across, pos[1] + down
        if device == "mouse":
            button = 3 if bench.recipe.action == "context" else 1
            steps = (
                events.mouse(pos, True, button),
                events.motion(end),
                events.mouse(end, False, button),
            )
        else:
            kinds = (pygame.FINGERDOWN, pos), (pygame.FINGERMOTION, end), (pygame.FINGERUP, end)
            steps = [events.finger(kind, at, emulated=True) for kind, at in kinds]
        driver.play(steps[0])
        parts, acted_on_press = list(bench.node.walk()), bench.acts
        INTERRUPTIONS[interruption](bench)
        driver.frame(2)
        bench.acts = 0
        driver.play(*steps[1:])
        assert bench.acts == 0 or (acted_on_press and bench.recipe.acted), device
        assert not [part for part in parts if part.held], device
        assert not driver.leftovers, device
        assert not any(map(bench.ui.actions.held, bench.ui.actions.bindings)), device
        if interruption in ("removed", "hidden"):
            assert bench.ui.hovered not in parts
            assert bench.ui.focused not in parts
        driver.check_cache()


@every_control
@pytest.mark.parametrize("interruption", ["removed", "disabled"])
def test_an_interrupted_key_stops_repeating_and_never_reaches_the_game(case, interruption):
    for device in devices(case, DEVICES[2:]):
        bench = Bench(case)
        bench.reach(device)
        bench.driver.play(bench.button(device, True))
        parts = list(bench.node.walk())
        INTERRUPTIONS[interruption](bench)
        bench.driver.frame()
        bench.calls = 0
        bench.settle()
        bench.driver.play(bench.button(device, False))
        assert bench.calls == 0, device
        assert not [part for part in parts if part.held], device
        assert not bench.node.holds(bench.ui.focused), device
        assert not bench.driver.leftovers, device
        bench.driver.check_cache()


@every_widget
def test_what_is_clipped_is_neither_drawn_nor_hit(case):
    if case[0].floating:
        pytest.skip("It floats free of its parent's clip.")
    bench = Bench(case, zui.Panel(pos=(30, 30), size=(640, 500)))
    point = bench.point()
    bench.holder.size = 640, max(point[1] - 30 - 4, 0)
    bench.settle()
    point, edge = bench.point(), bench.holder.rect.bottom
    outside = pygame.Rect(0, edge, SIZE[0], SIZE[1] - edge)
    if point[1] >= edge:
        for device in devices(case, ["mouse"]):
            bench.work(device, point)
        assert bench.acts == 0
    bench.settle()
    drawn = pygame.image.tobytes(bench.driver.screen.subsurface(outside), "RGB")
    bench.remove()
    bench.settle()
    assert drawn == pygame.image.tobytes(bench.driver.screen.subsurface(outside), "RGB")
