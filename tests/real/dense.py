"""A program for `zui.run` on a magenta ground. It prints what its UI is like at each change."""

import json

import zui

state = {"bought": 0}
told = None


def build(ui):
    global told
    with ui.window("High DPI", align="bottomright"):
        state["bought"] += ui.button("Buy a potion")
        state["at"] = ui.last.rect.center
    state.update(size=ui.root.rect.size, scale=ui.view.scale)
    if state != told:
        print(json.dumps(told := dict(state)), flush=True)


zui.run(build, size=(400, 240), theme={"extends": "dark", "palette": {"background": "#ff00ff"}})
