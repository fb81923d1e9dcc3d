"""The gallery's screen."""

from functools import partial

import zui
from zui.theme import BUILT_IN
from zui_demos.demo import WIDE, Demo, Screen
from zui_demos.gallery import states
from zui_demos.gallery.languages import translators
from zui_demos.gallery.pages import EXAMPLES, PAGES
from zui_demos.gallery.source import CodeLine, Example, colored_lines

SIDEBAR, EXAMPLE, INDENT = 250, 340, 4
ROOMY = (1000, 600)  # from this size up there is a sidebar
BESIDE = 760  # from this width up the code is beside its example
CODE = {"font": "default", "font_size": 14}  # a theme's own font may be too ornate for code


class PageButton(zui.Button):
    """A button that looks like a list's row."""

    role = "item"
    defaults = {"text_align": "left"}


class Gallery(Demo):
    """Every control in every state, beside its code, in each theme and several languages."""

    def __init__(self, ui: zui.UI) -> None:
        super().__init__(ui)
        ui.keep_focus = True
        self.page, self.language = next(iter(PAGES)), "English"
        self.enabled, self.choosing = True, False
        self.translators = translators(ui)
        self._running = {name: example(ui) for name, example in EXAMPLES.items()}
        self._cards: dict[Example, zui.Node] = {}  # each as it last showed, for its height
        self._strips = {name: states.strip(name) for name in states.SPECIMENS}

    def slow_screens(self) -> list[Screen]:
        return [self.posed(page=page) for page in PAGES]

    def build(self) -> None:
        ui = self.ui
        with self.loading:
            before = ui.scale
            self._build()
            if ui.scale != before:  # by the sidebar or by an example
                self.loading.begin(partial(setattr, ui, "scale", ui.scale), self.preload)
                ui.scale = before

    def _build(self) -> None:
        ui = self.ui
        roomy = ui.root.width >= ROOMY[0] and ui.root.height >= ROOMY[1]
        margin = 12 if roomy else 6
        with ui.row(pos=(0, 0), size="grow", padding=margin, gap=margin):
            if roomy:
                self._sidebar()
            with ui.column(size="grow", gap=margin, key="main"):
                if not roomy:
                    self._top_bar()
                with ui.scroll(key=self.page, gap=margin) as area:
                    self._page(area, margin)
        if self.choosing:
            with ui.modal("Options", closable=True, size=(290, "fit")) as box, ui.scroll():
                self._options()
            self.choosing = not box.close_requested

    def _page(self, area: zui.Scroll, gap: float) -> None:
        """Open with the cards that are in sight, and add one of the others in each later frame."""
        ui, top, to_add = self.ui, -area.scroll, 1 if area.height else 0
        for example in PAGES[self.page]:
            last = self._cards.get(example)
            height = last.height if last else 0
            if last and not (last.shown or ui.preloading or -height < top < ui.root.height):
                to_add -= 1
                if to_add < 0:
                    ui.spacer(height, key=f"{example.__name__} room")
                    top += height + gap
                    continue
            self._cards[example] = self._card(example)
            top += height + gap

    def _sidebar(self) -> None:
        ui = self.ui
        with ui.panel(size=(SIDEBAR, "grow")):
            ui.label("Gallery", style="title")
            with ui.scroll(gap=0, align_items="stretch", autofocus=True):
                for page in PAGES:
                    if ui.declare(PageButton, page, {"selected": page == self.page}).deliver():
                        self.page = page
            ui.separator()
            self._options()

    def _top_bar(self) -> None:
        ui = self.ui
        with ui.row(size=WIDE, gap=6):
            self.page = ui.dropdown("", self.page, list(PAGES), key="pages", size=WIDE)
            # A larger scale folds the sidebar away, and its focus belongs here.
            self.choosing |= ui.button("Options", autofocus=ui.scale > 1)

    def _options(self) -> None:
        ui = self.ui
        theme = ui.dropdown("Theme", ui.theme.name, BUILT_IN, zui.verbatim)
        language = ui.dropdown("Language", self.language, list(self.translators))
        if (theme, language) != (ui.theme.name, self.language):
            self.loading.begin(partial(self._apply, theme, language), self.preload)
        room = min(ui.root.width / 300, ui.root.height / 240) * ui.scale
        scales = [scale for scale in (0.75, 1, 1.25, 1.5, 2) if scale <= max(room, 1)]
        ui.scale = ui.dropdown("Scale", ui.scale, scales, "{:.0%}".format, key="scale")
        ui.reduced_motion = ui.checkbox("Less motion", ui.reduced_motion, key="still")
        self.enabled = ui.checkbox("Enabled", self.enabled)

    def _apply(self, theme: str, language: str) -> None:
        ui, self.language = self.ui, language
        if theme != ui.theme.name:
            ui.theme = theme
        ui.translate = self.translators[language]

    def _card(self, example: Example) -> zui.Node:
        ui, name = self.ui, example.__name__
        beside = ui.root.width >= BESIDE
        with ui.panel(key=f"{name} card", size=WIDE, gap=10) as card:
            ui.label(zui.verbatim(name.replace("_", " ").capitalize()), style="heading")
            with (ui.row if beside else ui.column)(size=WIDE, gap=16, align_items="start"):
                with ui.column(size=(EXAMPLE if beside else "grow", "fit"), enabled=self.enabled):
                    next(self._running[name])
                self._code(example)
            if name in self._strips:
                ui.separator()
                ui.mount(self._strips[name])
        return card

    def _code(self, example: Example) -> None:
        ui = self.ui
        with ui.panel(style="inset", size=WIDE, gap=1, padding=10):
            for indent, line in colored_lines(example):
                ui.declare(CodeLine, line, {"style": CODE, "padding": (indent * INDENT, 0, 0, 0)})
