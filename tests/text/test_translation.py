"""Plurals and contexts, against a real gettext catalogue."""

import gettext
import struct

import pytest

import zui
from zui.testing import Driver

RUSSIAN = {
    "": "Content-Type: text/plain; charset=UTF-8\nPlural-Forms: nplurals=3; plural="
    "n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2;\n",
    "Open": "Открыть",
    "shop\x04Open": "Открыто",
    "{n} life\0{n} lives": "{n} жизнь\0{n} жизни\0{n} жизней",
    "door\x04{n} key\0{n} keys": "{n} ключ\0{n} ключа\0[b]{n}[/b] ключей",
}


@pytest.fixture
def catalogue(tmp_path):
    """Write a .mo file: a header, the length and place of each string, and then the strings."""
    strings = [text.encode() for text in (*RUSSIAN, *RUSSIAN.values())]
    data = struct.pack("<7I", 0x950412DE, 0, len(RUSSIAN), 28, 28 + 8 * len(RUSSIAN), 0, 0)
    place = 28 + 8 * len(strings)
    for text in strings:
        data += struct.pack("<2I", len(text), place)
        place += len(text) + 1
    (folder := tmp_path / "ru/LC_MESSAGES").mkdir(parents=True)
    (folder / "game.mo").write_bytes(data + b"\0".join(strings) + b"\0")
    return gettext.translation("game", tmp_path, ["ru"])


@pytest.mark.parametrize("given", ["catalogue", "method", "module"])
def test_the_catalogue_picks_the_form(studio, catalogue, given, monkeypatch):
    monkeypatch.setattr(gettext, "translation", lambda *_, **__: catalogue)
    functions = {"catalogue": catalogue, "method": catalogue.gettext, "module": gettext.gettext}
    studio.typesetter.translate = functions[given]
    captions = {
        zui.ngettext("{n} life", "{n} lives", 21): "21 жизнь",
        zui.ngettext("{n} life", "{n} lives", 3): "3 жизни",
        zui.markup("+{a}", a=zui.ngettext("{n} life", "{n} lives", 5)): "+5 жизней",
        zui.ngettext("{n} {what}", "{n} {what}s", 2, what="cat"): "2 cats",
        zui.markup("Open"): "Открыть",
        zui.pgettext("shop", "Open"): "Открыто",
        zui.pgettext("other", "Open"): "Open",
        zui.npgettext("door", "{n} key", "{n} keys", 11): "11 ключей",
    }
    assert [studio.layout(caption).text for caption in captions] == list(captions.values())


def test_any_other_function_gets_the_english_form(studio):
    captions = [zui.ngettext("{n} life", "{n} lives", n) for n in (0, 1)]
    assert [studio.layout(caption).text for caption in captions] == ["0 lives", "1 life"]
    studio.typesetter.translate = {"{n} life": "{n} vie", "Open": "Ouvrir"}.get
    captions.append(zui.pgettext("shop", "Open"))
    assert [studio.layout(each).text for each in captions] == ["0 lives", "1 vie", "Ouvrir"]


def test_a_plural_is_found_untranslated_and_spoken_translated(catalogue):
    ui = zui.UI()
    ui.translate = catalogue.gettext
    driver = Driver(lambda ui: ui.button(zui.ngettext("{n} life", "{n} lives", 2)), ui=ui)
    assert zui.describe(driver.find("2 lives")).name == "2 жизни"


def test_a_count_must_be_whole():
    with pytest.raises(TypeError, match=r"whole number, not 1\.5"):
        zui.ngettext("a", "b", 1.5)
