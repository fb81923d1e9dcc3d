"""The two nodes at the top of every tree."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zui.core.node import Node

if TYPE_CHECKING:
    from zui.core.tree import Tree
    from zui.theme import Stylesheet


class Root(Node):
    """Holds the user's nodes, and is as large as the screen."""

    role = "root"

    def destroy(self) -> None:
        """Remove all the children. The root itself stays, so the UI can still be used."""
        for child in list(self.children):
            child.destroy()


class Screen(Node):
    """Lays the root and then every floating node over one another. Users never meet it."""

    clips = True

    def __init__(self, tree: Tree, sheet: Stylesheet) -> None:
        super().__init__(size=(0, 0))
        self.tree, self.shown, self._sheet = tree, True, sheet
        self.appearance = self._target = sheet.style(self.role, None, (), None)
        self.root = Root(pos=(0, 0), size=(0, 0))
        self.root._host = self

    def resize(self, width: float, height: float) -> None:
        """Take the size of the viewport."""
        self.size = self.root.size = self.width, self.height = width, height
        self.reorder()

    def use(self, sheet: Stylesheet) -> None:
        """Give every node its look anew."""
        self._sheet = sheet
        self.ui.typesetter.style = sheet.style("label", None, (), None).pen.style
        # A font takes most of a millisecond to open, which is better spent now than in mid-game.
        for role, variant in (("window", None), ("caption", "large"), ("button", None)):
            sheet.style(role, variant)
        self.root._inherit()

    def reorder(self) -> None:
        """Stack the floating nodes in the order in which they opened."""
        assert self.tree is not None
        shown = sorted((node for node in self.tree.floating if node.shown), key=lambda n: n._stamp)
        for node in shown:
            if node.underlay is not None:
                node.underlay.__dict__["depth"] = node.depth
                node.underlay._stamp = node._stamp - 1
        self.tree.modal = next((node for node in reversed(shown) if node.is_modal), None)
        self.children = [self.root, *shown]
        super().reorder()
