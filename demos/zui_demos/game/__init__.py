"""The Fallen Star, a five-minute adventure on the scene host."""

from .assets import VIEW
from .progress import FULL_HEALTH, ITEMS, STOCK, Item, Progress
from .world import Report, World

__all__ = ["FULL_HEALTH", "ITEMS", "STOCK", "VIEW", "Item", "Progress", "Report", "World"]
