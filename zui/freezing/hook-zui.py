"""Has PyInstaller bundle the built-in themes and the fonts, with their licences."""

from PyInstaller.utils.hooks import collect_data_files

datas = collect_data_files("zui") + collect_data_files("zui_fonts")
