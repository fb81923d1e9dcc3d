"""Finding a node by its key or caption."""

from collections.abc import Callable, Hashable, Iterable
from functools import partial

from zui.base.spelling import hint
from zui.tree.node import Node


def find(nodes: Iterable[Node], text: Hashable) -> Node:
    """Return the one visible node that `text` names, or raise LookupError with the candidates."""
    visible = [node for node in nodes if node.shown and node.findable]
    tests: list[Callable[[Node], bool]] = [lambda node: node.key == text and text is not None]
    for read in (_caption, _words, _first_line) if isinstance(text, str) else ():
        tests += partial(_control_reads, read, text), partial(_reads, read, text)
    for test in tests:
        matches = list(filter(test, visible))
        if len(matches) == 1:
            return matches[0]
        if matches:
            listed = ", ".join(f"{node!r} at {node.rect.topleft}" for node in matches[:10])
            raise LookupError(f"{text!r} matches {len(matches)} nodes: {listed}. Give one a key.")
    names = {_words(node) for node in visible} | {node.key for node in visible}
    raise LookupError(
        f"No visible node has the key or caption {text!r}. {hint(text, names - {'', None})}"
    )


def _reads(read: Callable[[Node], str], text: Hashable, node: Node) -> bool:
    return read(node) == text


def _control_reads(read: Callable[[Node], str], text: Hashable, node: Node) -> bool:
    return node.sense.target and read(node) == text


def _caption(node: Node) -> str:
    return str(node.caption)


def _words(node: Node) -> str:
    return _caption(node).replace("\x01", "").strip()


def _first_line(node: Node) -> str:
    return _words(node).partition("\n")[0].strip()
