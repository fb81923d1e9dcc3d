"""Turns a game into a static folder that runs in a browser, on Pyodide."""

from zui.web.export import ExportError, export

__all__ = ["ExportError", "export"]
