"""Self-voicing: widgets in words, and what to say as the player moves among them."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from zui.controls.bases.control import Captioned
from zui.controls.image import Image
from zui.controls.text_input import TextInput
from zui.text import Markup, verbatim
from zui.text.parts import Format, SpriteTag, marked
from zui.text.reader import Reader
from zui.text.sprites import parse_entries
from zui.tree.context import Context
from zui.tree.node import Node
from zui.watcher import Watcher

PAUSE = 0.3  # seconds between readings of a value that keeps changing


class Description(NamedTuple):
    """A widget in the player's language. As a string, it is what to say."""

    name: str
    role: str
    value: str

    def __str__(self) -> str:
        return ", ".join(filter(None, self))


def describe(node: Node) -> Description:
    """Return a widget's name, role and value. A password's value is never among them."""
    value = [node.spoken_value(), None if node.active else "unavailable"]
    return Description(
        _name(node), _words(node, node.spoken_role or node.role), _words(node, value)
    )


def _name(node: Node) -> str:
    if (name := node.spoken_name()) is not None:
        return _words(node, name)
    inside = list(_contents(node)) if node.sense.target else []
    return (
        ", ".join(filter(None, [_words(node, node.caption), *_texts(inside)]))
        or _words(node, node.tooltip)
        or ", ".join(_picture(each) for each in (node, *inside) if _picture(each))
        or (node.key if isinstance(node.key, str) else "")
    )


def _contents(node: Node) -> Iterator[Node]:
    """Yield what shows inside a node and is no control of its own."""
    for child in node.children:
        if child.shown and child.findable and not (child.floating or child.sense.target):
            yield child
            yield from _contents(child)


def _texts(nodes: list[Node]) -> list[str]:
    return [_words(node, node.caption) for node in nodes if isinstance(node, Captioned)]


def _picture(node: Node) -> str:
    if isinstance(node, Image) and isinstance(node.sprite, str):
        return _words(node, node.sprite).replace("_", " ")
    return ""


def _words(node: Node, text: Any) -> str:
    """Return a caption as it is read aloud: translated, with its sprites' names, on a line."""
    if text is None:
        return ""
    if isinstance(text, list | tuple):
        between = ", " if isinstance(text, list) else " "
        return between.join(filter(None, (_words(node, each) for each in text)))
    translate, plain = node.ui.typesetter.hook or str, Format()
    if isinstance(text, Markup):
        parts = Reader(node.ui.typesetter.hook, dict(node.stylesheet.named_colors)).read(text)
    else:
        parts = marked(translate(str(text)) if text != "" else "", plain)
    sprites, said = iter(parse_entries(node.caption_ext)), ""
    for part, _ in parts:
        if isinstance(part, SpriteTag):
            name = part.name or next(sprites, ("", 0))[0]
            said += f" {translate(name).replace('_', ' ')} " if name else ""
        elif isinstance(part, str):
            said += part
    return ", ".join(filter(None, (" ".join(line.split()) for line in said.splitlines())))


def _typed(node: Node) -> str:
    return node.value if isinstance(node, TextInput) and not node.secret else ""


def _agreement(one: str, other: str) -> int:
    shorter = min(len(one), len(other))
    return next((index for index in range(shorter) if one[index] != other[index]), shorter)


def _edit(before: str, after: str) -> list[Any]:
    """Say what was typed or deleted, so that a long text is not read again at each key."""
    start = _agreement(before, after)
    end = _agreement(before[start:][::-1], after[start:][::-1])
    gone, new = before[start : len(before) - end], after[start : len(after) - end]
    text = (new or gone).strip()
    return [verbatim(text) if text else "space", None if new else "deleted"]


class Voice(Watcher):
    """Calls `say(text)`, at most once a frame, as focus, the pointer and values move."""

    def __init__(self, ui: Context, say: Callable[[str], object]) -> None:
        self.ui, self.say = ui, say
        self._focused: Node | None = None
        self._hovered: Node | None = None
        self._subject: Node | None = None
        self._around: set[Node] = set()  # its windows and groups, which have been named
        self._said = Description("", "", "")
        self._text = ""
        self._quiet_until = 0.0

    def after_frame(self) -> None:
        ui = self.ui
        focused, hovered = ui.focused, ui.hovered
        hovered = hovered if hovered is not None and hovered.sense.target else None
        moved_to = focused if focused is not self._focused else None
        if moved_to is None and hovered is not self._hovered and not ui.keys_in_use:
            moved_to = hovered
        self._focused, self._hovered = focused, hovered
        if moved_to is not None and not (moved_to is self._subject and moved_to.held):
            self._introduce(moved_to)
        elif ui.keys_in_use and focused is not None and focused is not self._subject:
            self._introduce(focused)
        elif self._subject is not None and self._subject.shown:
            self._follow(self._subject)
        else:
            self._subject = None

    def _introduce(self, node: Node) -> None:
        around = [each for each in node.lineage() if each.caption or each.is_modal]
        words: list[str] = []
        for each in reversed(around):
            if each not in self._around and each is not node and each.caption != node.caption:
                words.append(_words(each, each.caption))
            if each not in self._around and each.is_modal:  # its question is in its labels
                words += _texts(list(_contents(each)))
        self._subject, self._around, self._said = node, set(around), describe(node)
        self._quiet_until, self._text = 0, _typed(node)
        tip = _words(node, node.tooltip)
        words += str(self._said), "" if tip == self._said.name else tip
        *first, last = filter(None, words)
        self.say(" ".join([*(each if each[-1] in ".?!:" else each + "." for each in first), last]))

    def _follow(self, node: Node) -> None:
        before, now = self._said, describe(node)
        text, self._text = self._text, _typed(node)
        if text != self._text and node.changed:
            self._said = now
            self.say(_words(node, _edit(text, self._text)))
            return
        if now == before:
            return
        if self.ui.time < self._quiet_until and (node.held or not node.changed):
            assert node.tree is not None
            node.tree.wake = True
            return
        self._said, self._quiet_until = now, self.ui.time + PAUSE
        self.say(now.value if now.value and now.name == before.name else str(now))
