"""Markup, links, the typewriter and translation, through real widgets."""

import subprocess
import sys

import pygame
import pytest

import zui
from zui.testing import DEVICES, Driver
from zui.text import Pen

TERMS = zui.markup("Read the [link=terms]terms[/link] and the [link=faq]answers[/link].")
TYPED = zui.markup("[typewriter=10]Ten letter[/typewriter]")


def picture(driver):
    return pygame.image.tobytes(driver.screen, "RGB")


def showing(caption, **options):
    return Driver(lambda ui: ui.label(caption, **options))


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("size", ["fit", (90, 200)])
def test_a_link_is_followed_once_by_any_device(device, size):
    followed = []

    def build(ui):
        with ui.window("Help", autofocus=True):
            ui.button("Close")
            followed.append(ui.label(TERMS, size=(size, size) if size == "fit" else size))

    driver = Driver(build)
    driver.activate("answers", device)
    assert [target for target in followed if target] == ["faq"]
    driver.check_cache()


def test_a_retained_label_calls_back_and_its_links_follow_its_caption():
    heard = []
    driver = Driver()
    label = zui.Label(TERMS, size=(400, 30), callback=lambda *call: heard.append(call))
    driver.ui.root.add(label)
    driver.frame()
    driver.click("terms")
    label.caption = zui.markup("[link=new]fresh[/link]")
    driver.frame()
    driver.click("fresh")
    assert heard == [(label, "terms"), (label, "new")]
    label.caption = "plain"
    driver.frame()
    assert label.children == []


def test_only_the_links_of_a_label_shield_the_game():
    driver = showing(TERMS, pos=(0, 0))

    def is_used(pos):
        down, up = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
        return driver.send([pygame.Event(kind, pos=pos, button=1) for kind in (down, up)])

    assert not is_used((5, 10))
    assert is_used(driver.find("terms").rect.center)


def test_a_disabled_link_does_nothing():
    followed = []
    driver = Driver(lambda ui: followed.append(ui.label(TERMS, enabled=False)))
    driver.click("terms")
    assert not any(followed)


def test_a_wrapped_link_is_one_stop_for_focus():
    driver = showing(zui.markup("[link=a]one two three four[/link]"), size=(70, "fit"))
    links = driver.ui.root.children[0].links
    assert len(links) > 1 and sum(link.can_focus() for link in links) == 1


def test_a_typewriter_starts_when_its_caption_appears_and_then_rests():
    captions = ["plain"]
    driver = Driver(lambda ui: ui.label(captions[-1], key="text"))
    for _ in range(2):
        driver.wait(2)
        captions.append(TYPED)
        driver.wait(0.5)
        assert driver.find("text").typing
        driver.check_cache()
        driver.wait(0.6)
        assert not driver.find("text").typing and not driver.ui.needs_redraw
        captions.append("plain")


def test_typing_lays_nothing_out_again(monkeypatch):
    driver = showing(zui.markup("[typewriter]{t}[/typewriter]", t="word " * 99), size=(200, "fit"))
    before = picture(driver)
    monkeypatch.delattr(Pen, "layout")
    driver.wait(0.3)
    assert picture(driver) != before


def test_skipping_and_reduced_motion_show_the_whole_text_at_rest():
    whole = picture(showing("Ten letter"))
    driver = showing(TYPED)
    driver.ui.root.children[0].skip()
    driver.frame()
    assert picture(driver) == whole
    driver = showing(zui.markup("[wave]{typed}[/wave]", typed=TYPED))
    driver.ui.reduced_motion = True
    driver.frame(2)
    assert picture(driver) == whole and not driver.ui.needs_redraw


def test_reveal_is_an_option():
    part = picture(showing("Ten letter", reveal=3, size=(200, 30)))
    assert part == picture(showing("Ten", size=(200, 30)))


def test_links_wait_for_the_typewriter():
    driver = showing(zui.markup("[typewriter=10]Go [link=a]north[/link][/typewriter]"))
    assert "north" not in driver.texts()
    driver.wait(1)
    assert "north" in driver.texts()


@pytest.mark.parametrize("call", ["label", "button"])
def test_any_caption_takes_markup_and_keeps_its_values_plain(call):
    def shown(caption):
        driver = Driver(lambda ui: getattr(ui, call)(caption, caption_ext="SPR,dot"))
        driver.ui.sprites["dot"] = pygame.Surface((9, 9))
        driver.frame()
        return picture(driver)

    plain = shown(zui.verbatim("ab"))
    assert shown(zui.markup("{name}", name="ab\x01")) == plain != shown(zui.markup("[i]ab[/i]"))


def test_a_fitted_button_keeps_its_padding_round_a_tall_sprite(studio):
    ui = zui.UI()
    ui.sprites.update(studio.sprites)
    driver = Driver(lambda ui: ui.button("\x01 Hero", caption_ext="SPR,tall", key="hero"), ui=ui)
    button, sprite = driver.find("hero").rect, studio.find(driver.screen, "blue")
    assert sprite.top - button.top == button.bottom - sprite.bottom > 0


def test_a_button_of_thousands_of_lines_draws():
    driver = Driver(lambda ui: ui.button("x\n" * 5000, key="tall"))
    assert driver.find("tall").rect.height > 100_000
    assert picture(driver) != picture(Driver())


def test_a_window_far_taller_than_the_screen_shows_its_beginning():
    def build(lines):
        def page(ui):
            with ui.window("Notes", pos=(0, 0)):
                ui.label("line\n" * lines)

        return page

    # Only the shorter one is a kept picture, whose blended corners may round differently.
    tall, short = (
        Driver(build(lines)).screen.subsurface(0, 12, 800, 588).copy() for lines in (5000, 50)
    )
    assert pygame.image.tobytes(tall, "RGB") == pygame.image.tobytes(short, "RGB")


def test_the_language_changes_under_an_open_screen_and_focus_stays():
    words = {}

    def build(ui):
        with ui.window("Menu", autofocus=True):
            ui.button("Play")
            ui.button("Quit")

    driver = Driver(build)
    driver.ui.translate = lambda text: words.get(text, text)
    driver.key("down")
    focused, width = driver.ui.focused, driver.find("Menu").rect.width
    words["Quit"] = "Выйти из игры и вернуться на рабочий стол"
    driver.ui.typesetter.refresh()
    driver.frame()
    assert driver.ui.focused is focused is driver.find("Quit")
    assert driver.find("Menu").rect.width > width
    driver.check_cache()


def test_plain_captions_pay_nothing_for_rich_text():
    program = """
import sys
from zui.testing import Driver

ran = set()
driver = Driver()
sys.setprofile(lambda frame, *_: ran.add(frame.f_globals["__name__"]))
for number in range(3):
    with driver.ui.frame(1 / 60), driver.ui.window("Shop"):
        driver.ui.button(f"Buy [b]{number}[/b]")
        driver.ui.label(f"You have {number} coins and a long way to go.", size=(90, "fit"))
    driver.ui.draw(driver.screen)
sys.setprofile(None)
print(*ran, *{"bidi"} & set(sys.modules))
"""
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    used = set(result.stdout.split())
    assert "zui.text.pen" in used, result.stderr
    assert not used & {"bidi", *(f"zui.text.{name}" for name in ("tags", "effects", "system"))}


def test_a_dicts_get_translates_and_leaves_the_rest_as_it_is():
    def build(ui, play):
        ui.button(play)
        ui.button("Quit")
        ui.label(zui.markup("[b]{count}[/b] lives", count=3))

    expected = pygame.image.tobytes(Driver(lambda ui: build(ui, "Jouer")).screen, "RGB")
    ui = zui.UI()
    ui.translate = {"Play": "Jouer"}.get
    driver = Driver(lambda ui: build(ui, "Play"), ui=ui)
    assert pygame.image.tobytes(driver.screen, "RGB") == expected


@pytest.mark.parametrize(
    "show",
    [
        lambda ui, words: ui.log(words, caption_ext="SPR,dot,0"),
        lambda ui, words: ui.table(
            None, [(each, each) for each in words], ["A", "B"], caption_ext="SPR,dot,0"
        ),
    ],
    ids=["log", "table"],
)
def test_data_is_translated_only_if_it_is_markup(show):
    def picture(words, translate):
        ui = zui.UI()
        ui.sprites["dot"] = pygame.Surface((8, 8))
        ui.translate = translate
        driver = Driver(lambda ui: show(ui, words), ui=ui)
        surface = pygame.Surface((800, 600))
        driver.ui.draw(surface)
        return pygame.image.tobytes(surface, "RGB")

    french = {"Play": "Jouer", "Won": "Gagné", "1 \x01": "un"}.get
    translated = picture(["Play", zui.markup("Won"), "1 \x01"], french)
    assert translated == picture(["Play", "Gagné", "1 \x01"], None)
    assert translated != picture(["Play", "Gagné", "1 "], None)


def test_a_tables_cells_are_spoken_untranslated():
    driver = Driver(lambda ui: ui.table(None, [("Play", "Play")], ["Name", "Clan"]))
    driver.ui.translate = {"Play": "Jouer", "Clan": "Guilde"}.get
    said = zui.describe(driver.find("Play"))
    assert "Guilde Play" in said and "Jouer" not in said
