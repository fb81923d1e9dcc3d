"""Runs `zui-web` as `python -m zui.web`."""

from zui.web.cli import main

raise SystemExit(main())
