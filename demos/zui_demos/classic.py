"""The classic ZUI window, as a retained tree with callbacks."""

import zui
from zui_demos.demo import Demo

SIZE = (400, 216)
WARES = (("coin", 10), ("gem", 5), ("potion", 3))


class Classic(Demo):
    """The classic ZUI window as a retained tree, with scaling, close boxes and a popup."""

    def __init__(self, ui: zui.UI) -> None:
        super().__init__(ui)
        self.counts = dict.fromkeys(dict(WARES), 1)
        self.reopen = ui.root.add(
            zui.Button(
                "Open again", style="primary", align="center", autofocus=True, callback=self.open
            )
        )
        self.open()

    def load(self) -> None:
        self.build()  # which sets the scale

    def build(self) -> None:
        self.reopen.visible = not any(node.is_window for node in self.ui.root.children)
        width, height = (side / self.ui.pixel_ratio for side in self.ui.view.target.size)
        self.ui.scale = max(min(width / 408, height / 320, max(height / 400, 1), 1.5), 0.1)
        self.window.align = "midtop" if self.ui.root.height < 400 else "center"

    def open(self, _: object = None) -> None:
        """Add the two windows."""
        self.reopen.visible = False
        self.window = self.ui.root.add(self._main_window())
        self.ui.root.add(self._scale_window())

    def _main_window(self) -> zui.Window:
        window = zui.Window(key="window", align="center", pos=(0, 4), size=SIZE, autofocus=True)
        window.add(zui.Caption("Window", draggable=True))
        window.add(zui.CloseBox(key="close", pos=(372, 0), size=28))
        for x, (name, most) in zip((12, 140, 268), WARES, strict=True):
            caption, sprite = f"{self.counts[name]}/{most} \x01", f"SPR,{name},0"
            window.add(
                zui.Button(
                    caption,
                    caption_ext=sprite,
                    key=name,
                    pos=(x, 48),
                    size=(120, 44),
                    callback=self._count,
                )
            )
        window.add(zui.Button("Show a popup", pos=(12, 98), size=(376, 44), callback=self._popup))
        note = window.add(zui.Label("Ticked, and set to 6", style="muted", pos=(36, 151)))
        box = window.add(zui.Checkbox(key="tick", value=True, pos=(36, 180), size=("fit", 24)))
        slider = window.add(
            zui.Slider(key="level", value=6, minimum=4, maximum=8, pos=(84, 180), size=(160, 24))
        )

        def describe(*_: object) -> None:
            note.caption = f"{'Ticked' if box.value else 'Not ticked'}, and set to {slider.value}"

        box.callback = slider.callback = describe
        return window

    def _scale_window(self) -> zui.Window:
        window = zui.Window(
            align="midbottom", pos=(0, -8), size=(SIZE[0], "fit"), padding=(12, 6, 48, 6)
        )
        window.add(zui.Caption("This close box closes every window", draggable=True))
        window.add(zui.CloseBox(key="close all", close_all=True, pos=(372, 0), size=28))
        window.add(
            zui.Slider(
                "Scale",
                value=100,
                minimum=50,
                maximum=200,
                format="{}%".format,
                callback=self._scale,
            )
        )
        return window

    def _count(self, button: zui.Button) -> None:
        name = str(button.key)
        most = dict(WARES)[name]
        self.counts[name] = self.counts[name] % most + 1
        button.caption = f"{self.counts[name]}/{most} \x01"

    def _scale(self, _: zui.Slider, value: int) -> None:
        self.window.scale = value / 100

    def _popup(self, _: object = None) -> None:
        self.ui.popup("You found 25 \x01 under the mat.", "Message", caption_ext="SPR,coin,0")


DEMO = Classic
