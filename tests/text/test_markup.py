"""Markup, its effects, and translation."""

import gettext
from decimal import Decimal

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from zui.testing import Driver
from zui.text import TextStyle, Typesetter, markup, verbatim

BOX = pygame.Rect(0, 0, 400, 200)
PEN = Typesetter().pen(TextStyle())
PARTS = "[ ] [/ = , { } {a} {a:>9} b i color size link sprite wave typewriter pause red 2 % nan"
TAGS = (
    "[b] [/b] [color=red] [/color] [link={a}] [/link] [wave] [/wave] [size=9] [/size] \x01 [pause]"
)
TEMPLATES = st.lists(st.sampled_from([*PARTS.split(), *TAGS.split(), " ", "\n", "\0", "\ud800"]))


@pytest.mark.parametrize(
    ("template", "style"),
    [
        ("[b]Word[/b]", {"bold": True}),
        ("[I]Word[/i]", {"italic": True}),
        ("[u]Word[/u]", {"underline": True}),
        ("[color=red]Word[/color]", {"color": (255, 0, 0, 255)}),
        ("[color = #0f0]Word[/color]", {"color": (0, 255, 0, 255)}),
        ("[size=32]Word[/size]", {"size": 32}),
        ("[size=150%]Word[/size]", {"size": 24}),
        ("[outline=red,2]Word[/outline]", {"outline": ((255, 0, 0, 255), 2)}),
        ("[shadow=blue,2,3]Word[/shadow]", {"shadow": ((0, 0, 255, 255), 2, 3)}),
        ("[b][color=red]Word[/color][/b]", {"bold": True, "color": (255, 0, 0, 255)}),
    ],
)
def test_a_tag_draws_like_the_style_that_it_names(studio, template, style):
    drawn = studio.pixels(studio.layout(markup(template)))
    assert drawn == studio.pixels(studio.layout("Word", **style))
    assert drawn != studio.pixels(studio.layout("Word"))


def test_colours_come_from_the_palette(studio):
    block = studio.layout(
        markup("[color=Accent]H[/color]"), size=40, colors=(("accent", (9, 99, 9, 255)),)
    )
    assert studio.find(studio.picture(block), (9, 99, 9))


def test_strings_are_plain(studio):
    assert studio.layout("[b]a[/b] {x}").text == "[b]a[/b] {x}"


@pytest.mark.parametrize(
    "template",
    [
        *["[b]open", "shut[/b]", "[blink]a[/blink]", "[b", "a]", "[]", "{missing}", "{", "{a.b}"],
        *["[size=huge]a[/size]", "[size=nan]a[/size]", "[color=#12]a[/color]", "[b=1]a[/b]"],
        *["[sprite]", "[sprite=red,x]", "[pause=-1]", "[link]a[/link]"],
    ],
)
def test_malformed_markup_shows_as_text(studio, template):
    assert studio.layout(markup(template)).text == str(markup(template)) == template


def test_brackets_are_escaped_by_doubling():
    assert str(markup("[[b]{{a}} {n:,}", n=12345)) == "[b]{a} 12,345"


@pytest.mark.parametrize("name", ["[b]x[/b]", "[sprite=tall]", "[/color]", "{name}", "[[", "\x01"])
def test_a_value_is_never_a_tag_or_a_sprite(studio, name):
    block = studio.layout(markup("[color=white]{name}[/color]\x01", name=name), "SPR,red|SPR,tall")
    picture = studio.picture(block)
    assert block.text == name + "\ufffc"
    assert studio.find(picture, "red").right == block.width
    assert not studio.find(picture, "blue")


def test_a_value_in_an_argument_cannot_leave_it(studio):
    block = studio.layout(markup("[link={to}]go[/link]", to="a][sprite=red]"))
    assert block.text == "go"
    assert [link.target for link in block.links(BOX, 1)] == ["a][sprite=red]"]


def test_verbatim_text_takes_no_sprites(studio):
    assert studio.layout(verbatim("\x01"), "SPR,red,0").width == 0


def test_markup_nests_and_inherits(studio):
    nested = markup("[b]a {inner}[/b]", inner=markup("[i]{x}[/i]", x="[u]"))
    assert studio.same(nested, markup("[b]a [i][[u][/i][/b]"))


def test_markup_is_a_value():
    items = [1]
    caption = markup("{a}", a=items)
    items.append(2)
    assert {caption: 1}[markup("{a}", a=[1])]
    assert markup("a") != "a" and markup("a") != verbatim("a") and verbatim("a") == verbatim("a")
    assert markup("{a}", a=1) != markup("{a}", a=1.0)


def test_markup_is_equal_only_if_it_reads_the_same():
    values = (0, 0.0, -0.0, False, "0", Decimal("1.0"), Decimal("1.00"), float("nan"))
    assert len({markup("{a:>4}", a=value) for value in values}) == len(values)
    assert markup("{a}{b}", a=float("nan"), b=2) == markup("{a}{b}", b=2, a=float("nan"))
    assert len({markup("{a}", a=markup("[b]{n}[/b]", n=n)) for n in (1, 1, 2)}) == 2


def test_markup_gives_its_words_and_sprites():
    caption = markup("[color=accent]{who}[/color] has {n:,} [sprite={s}]", who="[b]", n=1e3, s="ax")
    assert (str(caption), caption.sprites) == ("[b] has 1,000.0 ", ("ax",))
    assert (str(verbatim("[sprite=a]")), verbatim("[sprite=a]").sprites) == ("[sprite=a]", ())


@pytest.mark.parametrize("value", [pygame.Vector2(1, 2), [1, 2]])
def test_a_value_that_was_changed_in_place_shows_as_it_is_now(value):
    driver = Driver(lambda ui: ui.label(markup("[b]{value}[/b]", value=value)))
    value[0] += 700
    driver.frame()
    fresh = Driver(lambda ui: ui.label(markup("[b]{value}[/b]", value=str(value))))
    assert driver.screen.get_buffer().raw == fresh.screen.get_buffer().raw
    assert driver.find(str(value))


def test_nesting_is_limited():
    caption = markup("x")
    with pytest.raises(ValueError, match="nested more than 64"):
        for _ in range(100):
            caption = markup("{a}{a}", a=caption)
    assert PEN.layout(caption, overflow="visible").text.startswith("xxx")
    assert str(markup("[b]" * 33 + "a" + "[/b]" * 33)) == "[b]a[/b]"


@pytest.mark.filterwarnings("ignore:There is no sprite")
@given(TEMPLATES.map("".join), TEMPLATES.map("".join), st.integers(0, 200))
def test_any_template_lays_out_and_draws(template, value, width):
    block = PEN.layout(markup(template, a=value), "SPR,a", width)
    blits = []
    block.draw(blits, BOX, 1.5, time=0.3)
    pygame.Surface((9, 9)).fblits(blits, pygame.BLEND_PREMULTIPLIED)
    assert PEN.layout(markup("[b]{a}[/b]", a=value)).text == value


@pytest.mark.parametrize("scale", [1, 1.5])
def test_links_are_where_they_are_drawn(studio, scale):
    caption = markup(
        "Read all of [link=a]the long [sprite=red][/link] or [link=b][sprite=lamp,1][/link]"
    )
    block = studio.layout(caption, width=120)
    picture = studio.picture(block, scale, align_x=0.5, align_y=0.5, line_align=1)

    def target(point):
        return block.link_at(point, BOX, scale, 0.5, 0.5, 1)

    assert target(studio.find(picture, "red").center) == "a"
    assert target(studio.find(picture, "green").center) == "b"
    assert target((1, 1)) is None
    assert [link.target for link in block.links(BOX, scale)] == ["a", "a", "b"]


def test_a_sprite_with_no_frame_plays_at_its_rate(studio):
    studio.sprites.add("lamp", studio.sprites["lamp"], fps=2)
    block = studio.layout(markup("[sprite=lamp]"))
    assert block.animated and not studio.layout(markup("[sprite=lamp,1][sprite=red]")).animated
    for time, color in [(0, "red"), (0.6, "green"), (1.1, "blue"), (1.6, "red")]:
        assert studio.find(studio.picture(block, time=time), color)


@pytest.mark.parametrize("tag", ["wave", "shake"])
def test_effects_follow_time_alone(studio, tag):
    block = studio.layout(markup(f"[{tag}]moving[/{tag}]"))
    assert block.animated and block.width == studio.layout("moving").width
    assert studio.pixels(block, time=1) == studio.pixels(block, time=1) != studio.pixels(block)


def test_a_reveal_shows_a_prefix_in_its_final_place(studio):
    block = studio.layout("Hello world again", width=100)
    assert block.length == 17
    for count, shown in [(0, ""), (3, "Hel"), (14, "Hello world\nag"), (99, "Hello world\nagain")]:
        assert studio.pixels(block, reveal=count) == studio.pixels(studio.layout(shown))


def test_a_typewriter_tag_times_the_reveal(studio):
    block = studio.layout(markup("Bo: [typewriter=10]ab[pause=1]cd[/typewriter]!"))
    assert [block.revealed_at(t) for t in (0, 0.15, 1.25, 1.35, 1.45)] == [4, 5, 6, 7, 9]
    assert block.duration == pytest.approx(1.4)
    assert studio.pixels(block, time=0.15) == studio.pixels(studio.layout("Bo: a"))


def test_captions_and_templates_are_translated_but_values_are_not(studio):
    words = {"Play": "Играть", "Hi {name}": "[b]{name}[/b], привет", "": "a catalogue's header"}
    before = studio.typesetter.version
    studio.typesetter.translate = lambda text: words.get(text, text)
    assert studio.typesetter.version > before
    assert studio.layout("Play").text == "Играть"
    assert studio.layout(markup("Hi {name}", name="Play")).text == "Play, привет"
    assert studio.layout(verbatim("Play")).text == "Play"
    assert studio.layout("").text == studio.layout(markup("")).text == ""


def test_gettext_is_taken_as_it_is(studio):
    studio.typesetter.translate = gettext.NullTranslations().gettext
    assert studio.layout("Play").text == "Play"
    with pytest.raises(TypeError, match="gettext"):
        studio.typesetter.translate = {"Play": "Играть"}


def test_markup_that_was_laid_out_before_follows_language_sprites_and_values(studio):
    words = {"[b]Gold[/b] {n} [sprite=red]": "[b]Or[/b] {n} [sprite=red]"}
    studio.typesetter.translate = words.get
    caption = markup("[b]Gold[/b] {n} [sprite=red]", n=3)
    assert studio.layout(caption).text.startswith("Or 3")
    words[caption.template] = "[b]Oro[/b] {n} [sprite=red]"
    before = studio.layout(caption)
    assert before.text.startswith("Oro 3")
    studio.sprites["red"] = pygame.Surface((30, 11))
    assert studio.layout(caption).width == before.width + 20
    assert [studio.layout(markup("{n}", n=n)).text for n in (0.0, -0.0)] == ["0.0", "-0.0"]


@pytest.mark.parametrize("repeats", [1, 40])
def test_markup_that_was_laid_out_before_looks_as_it_does_when_fresh(studio, repeats):
    template = "[size=30]Big[/size] words then [sprite=tall] and more words " * repeats
    caption = markup(template)
    for width in (400, 70, 400, 130):
        again = studio.layout(caption, width=width, sprite_align="top")
        studio.typesetter.refresh()
        fresh = studio.layout(markup(template), width=width, sprite_align="top")
        assert studio.pixels(again) == studio.pixels(fresh)
        studio.layout(caption, width=width + 55, sprite_align="top")


def test_markup_follows_a_sprite_that_is_replaced(studio):
    caption = markup("[sprite=red] " + "word " * 200)
    narrow = studio.layout(caption).width
    studio.sprites["red"] = pygame.Surface((25, 11))
    assert studio.layout(caption).width == narrow + 15
