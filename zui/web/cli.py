"""The `zui-web` command."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from zui.web.export import ExportError, export


def main(arguments: Sequence[str] | None = None) -> int:
    """Export a game as the command line asks, and return the exit status."""
    parser = argparse.ArgumentParser(
        prog="zui-web", description="Turn a game into a static folder that runs in a browser."
    )
    add = parser.add_argument
    add("script", type=Path, help="the program to run")
    add("files", nargs="*", type=Path, help="its other files and folders; by default all beside it")
    add("-o", "--output", type=Path, default="web", metavar="FOLDER", help="by default ./web")
    add("--title", help="the game's name; by default that of its folder")
    add(
        "--pyodide", metavar="PLACE", help="a folder to copy Pyodide from, or a URL to load it from"
    )
    add("--everything", action="store_true", help="ship every font and numpy, even if unused")
    options = vars(parser.parse_args(arguments))
    try:
        print(export(**options))
    except ExportError as error:
        parser.exit(1, f"{error}\n")
    return 0
