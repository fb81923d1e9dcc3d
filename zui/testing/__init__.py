"""Plays a UI headless through real pygame events, for zui's tests and for yours."""

from zui.testing import events
from zui.testing.driver import DEVICES, Driver

__all__ = ["DEVICES", "Driver", "events"]
