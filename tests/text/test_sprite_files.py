"""Sprites from pictures, GIFs and the atlases that Aseprite and TexturePacker export."""

import json
import random
import struct
from contextlib import suppress

import pygame
import pytest
from PIL import Image

import zui
from zui.testing import Driver
from zui.text import SpriteBank

COLORS = ("red", "green", "blue", "yellow")


def rect(x, y, w, h):
    return {"x": x, "y": y, "w": w, "h": h}


def frame(index, **more):
    return {
        "frame": rect(4 * index, 0, 4, 6),
        "rotated": False,
        "trimmed": False,
        "spriteSourceSize": rect(0, 0, 4, 6),
        "sourceSize": {"w": 4, "h": 6},
        **more,
    }


def aseprite(**meta):
    frames = {f"hero {at}.aseprite": frame(at, duration=100 * (at + 1)) for at in range(4)}
    return {"frames": frames, "meta": {"image": "page.png", **meta}}


def tag(direction="forward", first=0, last=3, name="walk"):
    return {"name": name, "from": first, "to": last, "direction": direction}


def colors(bank, name):
    names = {tuple(pygame.Color(color)): color for color in COLORS}
    return " ".join(names[tuple(each.get_at((0, 0)))] for each in bank.art(name).frames)


@pytest.fixture
def bank():
    return SpriteBank()


@pytest.fixture
def save(tmp_path):
    """Write a JSON file beside a page of four 4 by 6 frames, each in its own colour."""
    page = pygame.Surface((16, 6), pygame.SRCALPHA)
    for index, color in enumerate(COLORS):
        page.fill(color, (4 * index, 0, 4, 6))
    pygame.image.save(page, tmp_path / "page.png")

    def write(data, name="hero.json"):
        raw = data if isinstance(data, bytes) else json.dumps(data, indent=1).encode()
        (tmp_path / name).write_bytes(raw)
        return tmp_path / name

    return write


@pytest.fixture
def gif(tmp_path):
    frames = [Image.new("P", (6, 2)) for _ in range(3)]
    for index, each in enumerate(frames):
        each.putpalette([0, 0, 0, 255, 0, 0])
        each.paste(1, (2 * index, 0, 2 * index + 2, 2))
    path = tmp_path / "spark.gif"
    options = {"duration": [50, 0, 300], "disposal": 2, "transparency": 0}
    frames[0].save(path, save_all=True, append_images=frames[1:], **options)
    return path


def test_a_picture_is_named_after_its_file(bank, save, tmp_path):
    assert bank.load(tmp_path / "page.png") == ["page"]
    assert bank["page"].get_at((5, 0)) == pygame.Color("green")
    assert bank.load(f"{tmp_path}\\Page.PNG", prefix="ui/", density=2) == ["ui/Page"]
    assert bank.size("ui/Page") == (8, 3)


def test_a_gif_keeps_its_frames_transparency_and_durations(bank, gif):
    assert bank.load(gif) == ["spark"]
    assert [each.get_bounding_rect().topleft for each in bank["spark"]] == [(0, 0), (2, 0), (4, 0)]
    times = (0, 0.049, 0.051, 0.149, 0.151, 0.449, 0.451)
    assert list(map(bank.art("spark").frame_at, times)) == [0, 0, 1, 1, 2, 2, 0]


@pytest.mark.parametrize("durations", [[1], [1, 0], [1, float("nan")]])
def test_each_frame_needs_a_duration_above_zero(bank, durations):
    with pytest.raises(ValueError, match="2 frames and durations"):
        bank.add("a", [pygame.Surface((1, 1))] * 2, durations=durations)


@pytest.mark.parametrize("layout", ["hash", "array", "multiatlas"])
def test_each_frame_is_named_without_its_extension(bank, save, layout):
    frames = dict(zip(("a.png", "ui/b.PNG", "v1.5"), map(frame, range(3)), strict=True))
    listed = [{"filename": name, **entry} for name, entry in frames.items()]
    data = {"frames": frames if layout == "hash" else listed, "meta": {"image": "page.png"}}
    if layout == "multiatlas":
        data = {"textures": [{"image": "page.png", "frames": [each]} for each in listed]}
    assert bank.load(save(data)) == ["a", "ui/b", "v1.5"]
    assert [colors(bank, name) for name in bank] == ["red", "green", "blue"]


def test_a_trimmed_frame_that_was_turned_comes_back_as_it_was_drawn(bank, save):
    # Turned clockwise, the top of a 6 by 8 frame lies at the right, where the page is green.
    entry = {"frame": rect(0, 0, 6, 8), "rotated": True, "trimmed": True}
    entry |= {"spriteSourceSize": rect(1, 2, 6, 8), "sourceSize": {"w": 10, "h": 12}}
    bank.load(save({"frames": {"a": entry}}, "page.json"))
    picture = bank["a"]
    assert (picture.size, picture.get_bounding_rect()) == ((10, 12), (1, 2, 6, 8))
    assert [picture.get_at((1, y)) for y in (2, 9)] == [pygame.Color("green"), pygame.Color("red")]


@pytest.mark.parametrize(
    ("direction", "order", "durations"),
    [
        ("forward", "green blue yellow", [0.2, 0.3, 0.4]),
        ("reverse", "yellow blue green", [0.4, 0.3, 0.2]),
        ("pingpong", "green blue yellow blue", [0.2, 0.3, 0.4, 0.3]),
        ("pingpong_reverse", "yellow blue green blue", [0.4, 0.3, 0.2, 0.3]),
    ],
)
def test_a_tag_plays_in_its_direction(bank, save, direction, order, durations):
    names = bank.load(save(aseprite(frameTags=[tag(direction, 1, 3)])))
    assert names == ["hero 0", "hero 1", "hero 2", "hero 3", "walk"]
    assert (colors(bank, "walk"), bank.art("walk").durations) == (order, durations)


def test_an_animation_with_no_tags_plays_on_screen_under_its_files_name(save):
    ui = zui.UI()
    ui.sprites.load(save(aseprite()))
    driver = Driver(lambda ui: ui.image("hero", playing=True, pos=(0, 0)), ui=ui)
    for time, color in ((0.2, "green"), (0.5, "blue"), (0.9, "yellow"), (1.05, "red")):
        driver.wait(time - ui.time)
        assert driver.screen.get_at((1, 1)) == pygame.Color(color)


def test_slices_follow_their_keys_and_keep_their_borders(bank, save):
    keys = [
        {"frame": 1, "bounds": rect(0, 1, 4, 5), "center": rect(1, 2, 2, 1)},
        {"frame": 3, "bounds": rect(0, 0, 2, 2)},
    ]
    bank.load(save(aseprite(slices=[{"name": "panel", "keys": keys}])))
    assert [each.size for each in bank["panel"]] == [(4, 5), (4, 5), (2, 2)]
    assert (colors(bank, "panel"), bank.art("panel").slice) == ("green blue yellow", (1, 2, 1, 2))


def test_texturepackers_animations_borders_and_further_pages(bank, save):
    meta = {"image": "page.png"}
    borders = {"left": 1, "top": 2, "right": 1, "bottom": 3}
    save({"frames": {"b.png": frame(1, borders=borders)}, "meta": meta}, "more.json")
    data = {
        "frames": {"a.png": frame(0, scale9Borders=rect(1, 1, 2, 3))},
        "animations": {"blink": ["b.png", "a.png"]},
        "meta": {**meta, "related_multi_packs": ["more.json"]},
    }
    bank.load(save(data), fps=2)
    assert (colors(bank, "blink"), bank.art("blink").frame_at(0.6)) == ("green red", 1)
    assert (bank.art("a").slice, bank.art("b").slice) == ((1, 1, 1, 2), (1, 2, 1, 3))


def test_frames_keep_their_order_when_a_tool_has_reordered_the_keys(bank, save):
    data = aseprite(frameTags=[tag()])
    bank.load(save({**data, "frames": dict(reversed(data["frames"].items()))}))
    assert colors(bank, "walk") == " ".join(COLORS)


def test_two_tags_with_one_name_warn(bank, save):
    with pytest.warns(UserWarning, match="hero.json has two tags or slices named 'walk'"):
        bank.load(save(aseprite(frameTags=[tag(last=1), tag(first=2)])))
    assert colors(bank, "walk") == "red green"


@pytest.mark.parametrize("image", ["PAGE.png", "C:\\Users\\artist\\page.png", ".\\page.png"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_windows_saves_it_reads_the_same(bank, save, image, encoding):
    text = json.dumps(aseprite(image=image), indent=1).replace("\n", "\r\n")
    bank.load(save(text.encode(encoding), "hero.JSON"))
    assert colors(bank, "hero") == " ".join(COLORS)


def one(**entry):
    return {"frames": {"ok": frame(0), "a": frame(0, **entry)}, "meta": {"image": "page.png"}}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"{", "not valid JSON"),
        (b"[" * 100_000, "not valid JSON"),
        (b" " * (17 << 20), "limit of 16 MiB"),
        ([], "Expected an object"),
        ({"frames": []}, 'no "frames"'),
        (aseprite(image="pgae.png"), "no file .*pgae.png. Did you mean 'page.png'"),
        (aseprite(image="hero.json"), "Save it as a PNG"),
        (one(frame=rect(14, 0, 4, 6)), r"'a'.*\[14, 0, 4, 6\] lies outside .* 16 by 6"),
        (one(frame=rect(0, 0, "4", 6)), "'a'.*\"w\" must be a number"),
        (one(duration=float("nan")), '"duration" must be a number'),
        (one(trimmed=True, sourceSize={"w": 9000, "h": 9000}), "limit is 8,192"),
        (aseprite(frameTags=[tag(last=4)]), "'walk' runs from frame 0 to 4"),
        (aseprite(frameTags=[tag("pinpong")]), "Did you mean 'pingpong'"),
        (aseprite(frameTags=[tag()] * 13_000), "limit of 50,000 frames"),
        ({**aseprite(), "animations": {"run": ["x"]}}, "'run' names no frame"),
        (
            aseprite(slices=[{"name": "s", "keys": [{"frame": 0, "bounds": rect(9, 0, 2, 2)}]}]),
            "'s' .* lies outside",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_atlas_names_the_file_and_the_cause_and_adds_nothing(bank, save, data, cause):
    with pytest.raises(ValueError, match=rf"hero\.json: .*{cause}"):
        bank.load(save(data))
    assert not bank


def test_a_bad_picture_is_named(bank, save, tmp_path):
    with pytest.raises(FileNotFoundError, match=r"pgae\.png"):
        bank.load(tmp_path / "pgae.png")
    huge = bytearray((tmp_path / "page.png").read_bytes())
    struct.pack_into(">II", huge, 16, 60_000, 60_000)
    for name, data, cause in (
        ("a.png", b"", "PNG"),
        ("a.gif", b"GIF89a", ""),
        ("a.png", bytes(huge), "60,000 by 60,000"),
        ("a.aseprite", b"", "export it"),
    ):
        with pytest.raises(ValueError, match=f"{name}: .*{cause}"):
            bank.load(save(data, name))


def places(value):
    for key in range(len(value)) if isinstance(value, list) else value:
        yield value, key
        if isinstance(value[key], list | dict):
            yield from places(value[key])


@pytest.mark.filterwarnings("ignore:.*two tags")
def test_no_damage_to_an_atlas_gives_any_other_error(bank, save):
    keys = [{"frame": 0, "bounds": rect(0, 1, 4, 5), "center": rect(1, 2, 2, 1)}]
    whole = aseprite(frameTags=[tag()], slices=[{"name": "s", "keys": keys}])
    whole["animations"] = {"run": ["hero 0.aseprite"]}
    whole["meta"]["related_multi_packs"] = ["hero.json"]
    junk = [None, True, -1, 0, 0.5, 300, 1e300, 10**30, "", "\0", "x" * 999, [], [1], {}, {"x": 1}]
    dice, loaded = random.Random(0), 0
    for _ in range(400):
        data = json.loads(json.dumps(whole))
        for owner, key in dice.sample(list(places(data)), 2):
            owner[key] = dice.choice(junk)
        try:
            loaded += bool(bank.load(save(data)))
        except ValueError as error:
            assert "hero.json" in str(error)
    assert 0 < loaded < 400


@pytest.mark.filterwarnings("ignore:Image size")
def test_no_damage_to_a_gif_gives_any_other_error(bank, gif):
    dice, whole = random.Random(0), gif.read_bytes()
    for _ in range(150):
        data = bytearray(whole)
        data[dice.randrange(len(data))] = dice.randrange(256)
        gif.write_bytes(data[: dice.choice([None, dice.randrange(len(data))])])
        with suppress(ValueError):
            assert bank.load(gif) == ["spark"]
