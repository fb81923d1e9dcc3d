"""The Fallen Star, a five-minute adventure. Start reading at adventure.py."""

from .adventure import Adventure
from .assets import VIEW
from .items import ITEMS
from .progress import FULL_HEALTH, Progress
from .world import Report, World

__all__ = ["FULL_HEALTH", "ITEMS", "VIEW", "Adventure", "Progress", "Report", "World"]

DEMO = Adventure
