"""The part of a node that knows how it looks, and when it has to paint again."""

from __future__ import annotations

from collections.abc import Mapping
from math import inf
from typing import TYPE_CHECKING, Any, ClassVar

from zui.base import checks
from zui.core.options import Option
from zui.core.placed import Placed
from zui.core.tree import LOOK_ALONE

if TYPE_CHECKING:
    from zui.paint.painter import Painter
    from zui.text import Text
    from zui.theme import Style, Stylesheet


class Styled(Placed):
    """A node's caption, its role and state in the theme, and the hooks that painting calls."""

    caption: Option[Text] = Option("", "relayout", checks.text)
    caption_ext = Option("", "relayout")
    opacity = Option(1.0, "_fade", checks.fraction)
    style: Option[Any] = Option(None, "_retheme")

    role: str = "box"
    """The theme's table for this kind of widget."""
    look: ClassVar[Mapping[str, Any] | None] = None
    """For a role that themes do not know, its table in the palette's names."""

    __slots__ = ("_painter", "_sheet", "_target", "_typeset", "active")
    active: bool
    """Enabled, as are all its ancestors."""
    _painter: Any
    _typeset: Any  # the caption as last laid out
    _sheet: Stylesheet
    _target: Style  # the look that `appearance` is easing to
    _caption_since: tuple[Text, float] | None = None  # kept only for a caption that types itself

    def state(self) -> tuple[str, ...]:
        """Return the theme's names for this node's state, such as ("checked", "hover")."""
        return () if self.active else ("disabled",)

    def paint(self, painter: Painter, style: Style) -> None:
        """Draw this node, without its children. The picture is kept until `repaint`."""
        painter.skin(style.skin)

    def paint_focus(self, painter: Painter, ring: Style) -> None:
        """Draw the focus ring. This is called only while keys or a pad are in use."""
        painter.skin(ring.skin)

    def repaint(self: Any) -> None:
        """Say that `paint` would now draw something else."""
        if self.tree is not None:
            self.tree.stale[self] = None

    def relayout(self: Any) -> None:
        """Say that what `measure` returns has changed. The node is painted again too."""
        self._typeset = None
        if (tree := self.tree) is not None:
            tree.stale[self] = None
            if self._caption_since:
                self.caption_age()  # notes a new caption now, in case it goes before it is painted
            width, height = self.size
            if width.__class__ is str or height.__class__ is str or self.label_width is not None:
                self._unsettle(True)

    def restyle(self: Any) -> None:
        """Say that `state` has changed. The look eases to the new state's."""
        if (tree := self.tree) is None:
            return
        before, sheet, state = self._target, self._sheet, self.state()
        after = self._target = sheet.style(self.role, self.style, state, self.look)
        if after is before:
            return
        if sheet.ease and self._painter and "pressed" not in state and not tree.reduced_motion:
            tree.ease(self, before, after)
        else:
            tree.easing.pop(self, None)
            self.appearance = after
        tree.stale.setdefault(self, LOOK_ALONE)

    def styled(self, role: str, *state: str, variant: Any = None) -> Style:
        """Return the style of another role, as this node's theme has it."""
        return self._sheet.style(role, variant, state if self.active else ("disabled",), None)

    def play(self, sound: str) -> None:
        """Play the theme's "hover", "confirm" or "back" sound, if it has one."""
        self._sheet.play(sound, self.ui.volume if self.tree else 0)

    def keep_ticking(self: Any) -> None:
        """Have `tick` called on entering each frame, until it returns False or the node hides."""
        if self.tree is not None:
            self.tree.ticking[self] = None

    def keep_watching(self: Any) -> None:
        """Like `keep_ticking`, but for `watch`, which does not keep the UI awake."""
        if self.tree is not None:
            self.tree.watching[self] = None

    def repaint_next_frame(self: Any) -> None:
        """In `paint`, say that the picture moves by itself."""
        self.ui.tree.playing[self] = None

    def progress_since(self, moment: float) -> float:
        """In `paint`, return how far a change begun at `ui.time` = `moment` has eased, to 1."""
        seconds = 0 if self.ui.tree.reduced_motion else self._sheet.ease
        done = (self.ui.tree.time - moment) / seconds if seconds else 1
        if done < 1:
            self.repaint_next_frame()
        return min(done, 1)

    def caption_age(self) -> float:
        """Return the seconds for which the caption has shown, or with reduced motion infinity."""
        tree = self.ui.tree
        if self._caption_since is None or self._caption_since[0] != self.caption:
            self._caption_since = self.caption, tree.time
        return inf if tree.reduced_motion else tree.time - self._caption_since[1]

    def tick(self, dt: float) -> bool:
        """Advance an animation by `dt` seconds, and return whether it goes on."""
        return False

    def watch(self) -> bool:
        """Catch up with data that changes unannounced, and return whether to go on watching."""
        return False

    def _retheme(self: Any) -> None:
        self.restyle()
        self.ui.tree.easing.pop(self, None)
        self.appearance = self._target
        self._resize()

    def _fade(self: Any) -> None:
        self.ui.tree.moved[self] = None
