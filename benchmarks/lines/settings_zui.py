"""A settings screen in zui."""

from copy import copy

from model import RESOLUTIONS


class Settings:
    def __init__(self, config):
        self.config, self.draft, self.tab = config, copy(config), "Video"

    def build(self, ui):
        draft = self.draft
        with ui.window("Settings", align="center", size=(520, 340), autofocus=True):
            self.tab = ui.tabs(self.tab, ["Video", "Audio", "Profile"])
            if self.tab == "Video":
                draft.resolution = ui.dropdown("Resolution", draft.resolution, RESOLUTIONS)
                draft.brightness = ui.slider("Brightness", draft.brightness, 0, 100)
                draft.fullscreen = ui.checkbox("Full screen", draft.fullscreen)
            elif self.tab == "Audio":
                draft.music = ui.slider("Music", draft.music, 0, 100)
                draft.effects = ui.slider("Effects", draft.effects, 0, 100)
                draft.subtitles = ui.checkbox("Subtitles", draft.subtitles)
            else:
                draft.name = ui.text_input("Name", draft.name, max_length=16)
                draft.password = ui.password_input("Password", draft.password)
            with ui.row(align="bottomright", pos=(-14, -14), enabled=draft != self.config):
                if ui.button("Cancel"):
                    self.draft = copy(self.config)
                if ui.button("Apply"):
                    self.config = copy(draft)
