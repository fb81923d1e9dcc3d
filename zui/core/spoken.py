"""What a widget says of itself to a player who listens."""

from typing import Any


class Spoken:
    """A widget's role, name and value in words. Each is a caption, and is translated as one."""

    spoken_role: str | None = None
    """What kind of widget this is. With None, the theme's `role` says it."""

    def spoken_name(self) -> Any:
        """Return the name or, with None, leave it to the caption, the contents and the tooltip."""
        return None

    def spoken_value(self) -> Any:
        """Return the value as a caption, a list of them, or None. Nothing else is ever said."""
        return None
