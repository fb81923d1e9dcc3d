"""The two nodes at the top of every tree."""

from zui.theme import Stylesheet
from zui.tree.lifecycle import inherit
from zui.tree.node import Node
from zui.tree.tree import Tree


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

    def __init__(self, tree: Tree, stylesheet: Stylesheet) -> None:
        super().__init__(size=(0, 0))
        self.tree, self.shown = tree, True
        self.appearance = stylesheet.style(self.role)
        self.root = Root(pos=(0, 0), size=(0, 0))
        tree.screen, tree.root = self, self.root
        self.use(stylesheet)

    def resize(self, width: float, height: float) -> None:
        """Take the size of the viewport."""
        state = self.layout_state
        self.size = self.root.size = state.width, state.height = width, height
        self.reorder()

    def use(self, stylesheet: Stylesheet) -> None:
        """Give every node its look anew."""
        self.stylesheet = stylesheet
        stylesheet.typesetter.style = stylesheet.style("label").pen.style
        inherit(self.root, self)

    def reorder(self) -> None:
        """Stack the floating nodes in the order in which they opened."""
        assert self.tree is not None
        shown = [node for node in self.tree.floating if node.shown]
        shown.sort(key=lambda node: node.layout_state.raised)
        for node in shown:
            if node.underlay is not None:
                node.underlay.__dict__["depth"] = node.depth
                node.underlay.layout_state.raised = node.layout_state.raised - 1
        self.tree.modals = {self.tree.player_of(node): node for node in shown if node.is_modal}
        self.tree.modal = self.tree.modals.get(None)
        self.children = [self.root, *shown]
        super().reorder()
