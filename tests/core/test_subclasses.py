"""Mistakes in a widget's class are refused as the class is made."""

import pytest

import zui


def test_a_misspelt_effect_is_refused_with_the_nearest_method():
    with pytest.raises(TypeError, match=r"'stars' of Rating .*'repiant'.*Did you mean 'repaint'"):

        class Rating(zui.Control):
            stars = zui.Option(0, "repiant")


def test_a_private_attribute_of_the_base_cannot_be_assigned():
    with pytest.raises(TypeError, match=r"Badge sets _level, which Control uses.*__level"):

        class Badge(zui.Control):
            def promote(self, level):
                self._level = level

    with pytest.raises(TypeError, match="Wheel sets _options"):

        class Wheel(zui.Control):
            def attached(self):
                self._options = ["Sword", "Bow"]


@pytest.mark.parametrize("name", ["_target", "_move", "_bars"])
def test_a_private_name_cannot_be_defined_by_the_class_or_a_mixin(name):
    with pytest.raises(TypeError, match=f"Map sets {name}"):
        type("Map", (zui.Scroll,), {name: None})
    with pytest.raises(TypeError, match=f"Map sets {name}"):
        type("Map", (type("Mixin", (), {name: None}), zui.Scroll), {})


def test_private_names_of_its_own_and_of_other_objects_are_free(driver):
    class Badge(zui.Control):
        rank = zui.Option(0, "_promote")
        _bars = 3  # only a scroll area has these

        def _promote(self):
            self.__level = self._rank = self.rank

        def level(self, hero):
            hero._level = self.__level
            return hero._level

    class GoldBadge(Badge):
        _bars = 4

    badge = driver.ui.root.add(GoldBadge())
    badge.rank = 7
    assert badge.level(type("Hero", (), {})()) == 7
