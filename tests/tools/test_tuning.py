"""ui.inspect."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum
from types import ModuleType, SimpleNamespace
from typing import Literal, NamedTuple

import pytest
from pygame import Vector2

import zui
from zui.testing import DEVICES, Driver


class Mode(Enum):
    EASY = 1
    VERY_HARD = 2


class Span(NamedTuple):
    low: int
    high: int


@dataclass
class Tuning:
    lives: int = field(default=3, metadata={"range": (1, 9)})
    gravity: float = 1
    flying: bool = False
    mode: Mode = Mode.EASY
    side: Literal["left", "right"] = "left"
    wind: Vector2 = field(default_factory=lambda: Vector2(2, -3))
    span: Span = Span(1, 4)  # noqa: RUF009
    _seed: int = 7


def show(obj, **options):
    changes = []
    driver = Driver(lambda ui: changes.append(ui.inspect(obj, autofocus=True, **options)))
    driver.frame()
    return driver, changes


@pytest.mark.parametrize("device", DEVICES)
def test_each_device_tunes_a_dataclass(device):
    driver, changes = show(tuning := Tuning())
    assert not any(changes)
    driver.slide("Lives", 7, device)
    for name in ("Flying", "Mode", "Very hard", "Side", "right"):
        driver.activate(name, device)
    assert tuning == Tuning(lives=7, flying=True, mode=Mode.VERY_HARD, side="right")
    assert type(tuning.gravity) is int  # untouched
    assert any(changes)
    assert "Seed" not in " ".join(driver.texts())


def test_a_float_field_with_a_whole_default_takes_fractions():
    driver, _ = show(tuning := Tuning())
    driver.slide("Gravity", 1.5)
    assert tuning.gravity == pytest.approx(1.5, abs=0.05)


def test_a_found_range_holds_still_in_a_drag_and_widens_after_it():
    driver, _ = show(player := SimpleNamespace(speed=3))
    slider = driver.find("Speed")
    first = slider.maximum
    driver.drag("Speed", by=(500, 0))
    assert player.speed == first < slider.maximum
    player.speed = -4000
    driver.frame()
    assert slider.minimum < -4000


def test_nested_values_are_edited():
    driver, _ = show(tuning := Tuning())
    wind = tuning.wind
    driver.activate("span", "mouse")
    driver.slide("High", 6)
    driver.activate("wind", "mouse")
    driver.slide("Y", 5)
    assert (tuning.span, type(tuning.span)) == ((1, 6), Span)
    assert tuning.wind is wind
    assert wind.y == pytest.approx(5, abs=0.2)


class Slotted:
    __slots__ = ("speed", "unset")

    def __init__(self):
        self.speed = 3


class Plain:
    speed = 3

    @property
    def costly(self):
        raise AssertionError("A property with no setter is not read.")


def module():
    constants = ModuleType("constants")
    constants.speed, constants.pytest = 3, pytest
    return constants


@pytest.mark.parametrize("make", [Slotted, Plain, module])
def test_plain_objects(make):
    driver, _ = show(obj := make(), caption="", ranges={"speed": (0, 8)})
    driver.key("end")
    assert (obj.speed, driver.texts()) == (8, ["Speed"])


def test_text_is_typed_and_a_secret_is_masked():
    driver, _ = show(player := SimpleNamespace(name="Ad", password="swordfish"))
    driver.click("Name")
    driver.key("end")
    driver.type("a")
    assert player.name == "Ada"
    assert isinstance(driver.find("Password"), zui.PasswordInput)


def test_a_dict():
    driver, _ = show(settings := {"speed": 3})
    driver.key("right")
    assert settings == {"speed": 4}


def test_a_frozen_dataclass_is_shown_but_not_changed():
    @dataclass(frozen=True)
    class Rules:
        lives: int = 3

    driver, changes = show(Rules())
    driver.drag("Lives", by=(80, 0))
    assert not any(changes)


def test_odd_values_and_cycles_are_safe():
    odd = SimpleNamespace(nan=float("nan"), huge=10**400, tiny=5e-324, none=None, many=[0] * 9999)
    odd.self = odd
    driver, changes = show(odd)
    driver.activate("self", "mouse")
    driver.frame(3)
    assert not any(changes)


def test_a_number_is_refused():
    with pytest.raises(TypeError, match="object or dict that holds it"):
        show(3)
