"""The docs' pictures, and the snippets that the widgets page shares with the gallery."""

import runpy
from pathlib import Path
from types import SimpleNamespace

DOCS = Path(__file__).parents[1] / "docs"
script = SimpleNamespace(**runpy.run_path(str(DOCS / "make_pictures.py")))


def test_the_snippets_are_the_gallerys():
    page = (DOCS / "widgets.md").read_text("utf-8")
    assert script.with_snippets(page) == page, "Run python docs/make_pictures.py"


def test_every_linked_picture_exists_and_can_be_made():
    assert script.linked() <= {path.name for path in (DOCS / "pictures").iterdir()}
    makers = script.makers()
    for name in script.linked():
        assert len(makers[name]()[0].getcolors(1 << 20)) > 20, name


def test_a_picture_is_cut_to_its_widget():
    (image,) = script.widget("checkbox")
    assert image.height < 120
    assert len(image.getcolors(10_000)) > 20
