"""Runs `zui-demo` as `python -m zui_demos`."""

from zui_demos.cli import main

raise SystemExit(main())
