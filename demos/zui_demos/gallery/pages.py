"""Which examples each page of the gallery shows."""

from zui_demos.gallery import containers, controls, data, display, entry, maps
from zui_demos.gallery.source import Example

PAGES: dict[str, list[Example]] = {
    "Buttons": [
        controls.button,
        controls.image_button,
        controls.checkbox,
        controls.switch,
        controls.radio,
    ],
    "Values": [
        *(controls.slider, controls.range_slider, controls.vertical),
        *(controls.stepper, controls.dropdown, controls.color_picker),
    ],
    "Text entry": [entry.text_input, entry.number_input, entry.text_area],
    "Data": [
        *(data.table, data.tree_view, data.list_view, data.grid_view),
        *(data.multiple, data.log, data.inspect),
    ],
    "Text": [display.label, display.markup, display.overflow],
    "Pictures": [display.image, display.progress, display.canvas, display.scene],
    "Layout": [
        *(containers.row, containers.wrap_row, containers.grid, containers.panel),
        *(containers.scroll, controls.tabs, controls.section),
    ],
    "Maps": [maps.chart, maps.minimap, maps.pan_zoom, maps.split],
    "Windows": [
        *(containers.window, containers.modal, containers.tooltip),
        *(containers.nested_tooltips, containers.context_menu, containers.file_dialog),
    ],
    "Motion": [
        display.animate,
        display.transition,
        display.typewriter,
        containers.drag_and_drop,
        display.comfort,
    ],
}
EXAMPLES = {example.__name__: example for page in PAGES.values() for example in page}
