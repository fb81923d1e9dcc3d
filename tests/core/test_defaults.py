"""A widget's own defaults for inherited options."""

import pytest

import zui
from zui.testing import Driver


def test_a_default_may_be_written_as_the_option_is():
    class Tile(zui.Button):
        defaults = {"size": 44, "padding": 2}

    driver = Driver()
    tile = driver.ui.root.add(Tile())
    driver.frame()
    assert (tile.rect.size, tile.content) == ((44, 44), (2, 2, 40, 40))


def test_a_bad_default_names_the_widget_and_the_option():
    with pytest.raises(ValueError, match="Tile cannot take size='big'"):

        class Tile(zui.Button):
            defaults = {"size": "big"}
