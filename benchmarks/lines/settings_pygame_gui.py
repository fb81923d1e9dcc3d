"""A settings screen in pygame_gui."""

from copy import copy

import pygame_gui as gui
from model import RESOLUTIONS
from pygame import Rect
from pygame_gui import elements


class Settings:
    def __init__(self, config):
        self.config, self.draft, self.names, self.readouts = config, copy(config), {}, {}
        window = elements.UIWindow(Rect(140, 130, 520, 340), window_display_title="Settings")
        tabs = self.tabs = elements.UITabContainer(Rect(10, 10, 495, 245), container=window)
        self.pages = [
            tabs.get_tab_container(tabs.add_tab(t)) for t in ("Video", "Audio", "Profile")
        ]
        self.cancel = elements.UIButton(Rect(310, 265, 95, 34), "Cancel", container=window)
        self.apply = elements.UIButton(Rect(410, 265, 95, 34), "Apply", container=window)
        self.fill()

    def fill(self):
        video, audio, profile = self.pages
        for page in self.pages:
            page.get_container().clear()
            page.show()  # a check box cannot be made on a hidden page
        rect = self.row(video, 0, "Resolution")
        menu = elements.UIDropDownMenu(RESOLUTIONS, self.draft.resolution, rect, container=video)
        self.names = {menu: "resolution"}
        self.slider(video, 1, "Brightness", "brightness")
        self.checkbox(video, 2, "Full screen", "fullscreen")
        self.slider(audio, 0, "Music", "music")
        self.slider(audio, 1, "Effects", "effects")
        self.checkbox(audio, 2, "Subtitles", "subtitles")
        self.entry(profile, 0, "Name", "name").set_text_length_limit(16)
        self.entry(profile, 1, "Password", "password").set_text_hidden()
        for page in set(self.pages) - {self.tabs.get_tab_container()}:
            page.hide()
        self.refresh()

    def row(self, page, index, caption):
        elements.UILabel(Rect(5, 5 + 40 * index, 110, 34), caption, container=page)
        return Rect(120, 5 + 40 * index, 310, 34)

    def slider(self, page, index, caption, name):
        rect, value = self.row(page, index, caption), getattr(self.draft, name)
        self.names[elements.UIHorizontalSlider(rect, value, (0, 100), container=page)] = name
        self.readouts[name] = elements.UILabel(Rect(rect.topright, (50, 34)), "", container=page)

    def checkbox(self, page, index, caption, name):
        rect, value = Rect(10, 10 + 40 * index, 24, 24), getattr(self.draft, name)
        self.names[elements.UICheckBox(rect, caption, container=page, initial_state=value)] = name

    def entry(self, page, index, caption, name):
        rect, value = self.row(page, index, caption), getattr(self.draft, name)
        entry = elements.UITextEntryLine(rect, container=page, initial_text=value)
        self.names[entry] = name
        return entry

    def refresh(self):
        for name, label in self.readouts.items():
            label.set_text(str(getattr(self.draft, name)))
        for button in (self.cancel, self.apply):
            if self.draft != self.config:
                button.enable()
            else:
                button.disable()

    def handle_event(self, event):
        name = self.names.get(getattr(event, "ui_element", None))
        if event.type in (gui.UI_DROP_DOWN_MENU_CHANGED, gui.UI_TEXT_ENTRY_CHANGED):
            setattr(self.draft, name, event.text)
        elif event.type == gui.UI_HORIZONTAL_SLIDER_MOVED:
            setattr(self.draft, name, event.value)
        elif event.type in (gui.UI_CHECK_BOX_CHECKED, gui.UI_CHECK_BOX_UNCHECKED):
            setattr(self.draft, name, event.ui_element.is_checked)
        elif event.type == gui.UI_BUTTON_PRESSED and event.ui_element is self.apply:
            self.config = copy(self.draft)
        elif event.type == gui.UI_BUTTON_PRESSED and event.ui_element is self.cancel:
            self.draft = copy(self.config)
            self.fill()
        self.refresh()
