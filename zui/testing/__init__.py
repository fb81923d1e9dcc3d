"""Plays a UI headless through real pygame events, for zui's tests and for yours."""

from zui.testing import events
from zui.testing.driver import DEVICES, Driver
from zui.testing.monkey import Monkey

__all__ = ["DEVICES", "Driver", "Monkey", "events"]
