"""How to make and work each widget. A new widget needs one line in RECIPES."""

from collections.abc import Callable
from dataclasses import dataclass, field

import pygame

import zui
import zui_widgets as kit
from zui.testing import DEVICES

POINTERS = DEVICES[:2]
LETTERS = ["A", "B", "C"]


@dataclass
class Recipe:
    """How to make a widget and work it.

    `options` go to its class, and to the immediate call of the same name. The player presses `part`
    (a key, a caption or a class; by default its middle), or drags it by `drag`, or
    focuses it (or `focus`) and does `action`. That must call its callback and change what its
    immediate call returns, or else make `acted` true.
    """

    options: dict = field(default_factory=dict)
    part: object = None
    drag: tuple | None = None
    focus: object = None
    action: str = "confirm"
    then: Callable | None = None  # more to do with the driver, such as typing
    acted: Callable | None = None
    devices: tuple = DEVICES
    call: Callable | None = None  # an immediate call that takes other arguments than the class
    retained: bool = True  # False if only the immediate call can make it
    fill: Callable | None = None  # given the new node


def works(options=None, **how):
    return Recipe(options or {}, **how)


def shows(call=None, **options):
    """A widget that takes no input."""
    return Recipe(options, devices=(), call=call)


def by_value(call):
    return lambda ui, value, **options: call(ui, value, **options)


class Game:
    pressed = False

    def handle_event(self, event):
        self.pressed |= event.type in PRESSES

    def update(self, dt):
        pass

    def draw(self, surface):
        surface.fill("teal")


def tall(node):
    node.add(zui.Button("Inside", size=(80, 200)))


def wide_world(node):
    node.add(zui.Label("Far away", pos=(400, 20)))
    node.add(zui.Label("Near", pos=(20, 20)))


def two_panes(node):
    node.add(zui.Label("Left"))
    node.add(zui.Label("Right"))


def type_something(driver):
    """With a pad, that is the first key of the on-screen keyboard."""
    driver.pad("a") if driver.ui.device == "gamepad" else driver.type("7")


def choose_b(driver):
    if "B" in driver.texts():
        driver.activate("B", driver.ui.device)


def confirm_by_keys(driver):
    if driver.ui.keys_in_use:
        driver.pad("a") if driver.ui.device == "gamepad" else driver.key("return")


def holding(action):
    """A modal keeps actions from the game, so there only the look of the control can tell."""
    return lambda node: node.held if node.ui.wants_keys else node.ui.actions.held(action)


PRESSES = (pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN, pygame.KEYDOWN, pygame.CONTROLLERBUTTONDOWN)
GO = {"caption": "Go"}
CHOICE = {"value": "A", "options": LETTERS}
CLOSABLE = GO | {"closable": True}
BOX = {"size": (200, 120)}
ROWS = [{"name": letter} for letter in LETTERS]
ITEMS = kit.catalog(
    [kit.Item("bun", "Bun", 1, "Food", use="Eat"), kit.Item("axe", "Axe", 5, "Tools")]
)
BAG = kit.Inventory(ITEMS, 4, {"bun": 2})
SHOP = {"title": "Shop", "store": kit.Store(ITEMS), "purse": {"coin": 9}, "size": (600, 440)}

RECIPES = {
    zui.Button: works(GO),
    zui.Canvas: shows(size=(40, 40)),
    zui.Caption: shows(**GO),
    zui.Checkbox: works(GO | {"value": False}),
    zui.CloseBox: works(),
    zui.ColorPicker: works(GO | {"value": "#ff8000"}, acted=lambda picker: picker.mixer),
    zui.Column: shows(),
    zui.ContextMenu: works({"options": LETTERS}, part="Before", action="context", then=choose_b),
    zui.Drawing: works(BOX, call=lambda ui, **options: ui.drawing(**options).pressed),
    zui.Dropdown: works(GO | CHOICE, then=choose_b),
    zui.Grid: shows(columns=2),
    zui.GridView: shows(cells=6, columns=3, row_height=40),
    zui.Image: shows(sprite="coin"),
    zui.ImageButton: works({"image": "coin", "size": (48, 48)}),
    zui.Label: works({"caption": zui.markup("[link=there]Away[/link]")}),
    zui.ListView: works(
        BOX | {"count": 3, "build": lambda row, _: row.add(zui.Label("Row"))}, part=zui.ListRow
    ),
    zui.Log: works(
        BOX | {"lines": LETTERS * 9},
        drag=(0, 60),
        action="up",
        acted=lambda log: not log.following,
        devices=("touch", *DEVICES[2:]),
    ),
    zui.Modal: works(CLOSABLE, fill=tall, part=zui.CloseBox, focus="Inside", action="back"),
    zui.NumberInput: works(GO | {"value": 0}, then=type_something),
    zui.PanZoom: works(BOX, fill=wide_world, drag=(-60, 0), action="right"),
    zui.Panel: shows(**BOX),
    zui.PasswordInput: works(GO | {"value": ""}, then=type_something),
    zui.Progress: shows(value=0.5, call=by_value(zui.UI.progress)),
    zui.Radio: works(GO | CHOICE, part="B"),
    zui.RangeSlider: works(GO | {"value": (1, 9), "maximum": 10}, action="right"),
    zui.Row: shows(),
    zui.Scene: works(BOX | {"game": Game()}, acted=lambda scene: scene.game.pressed),
    zui.Scroll: works(
        BOX, fill=tall, drag=(0, -60), acted=lambda area: area.scroll > 0, devices=("touch",)
    ),
    zui.Section: works(GO, part=zui.Button),
    zui.Separator: shows(),
    zui.Slider: works(GO | {"value": 1, "maximum": 10}, action="right"),
    zui.Spacer: shows(size=(20, 20)),
    zui.Split: works(BOX, fill=two_panes, drag=(40, 0), action="right"),
    zui.Stepper: works(GO | CHOICE),
    zui.Switch: works(GO | {"value": False}),
    zui.Table: works(BOX | {"value": None, "items": ROWS, "columns": ["name"]}, part=zui.ListRow),
    zui.Tabs: works(CHOICE, part="B"),
    zui.TextArea: works(GO | {"value": ""}, then=type_something),
    zui.TextInput: works(GO | {"value": ""}, then=type_something),
    zui.Tooltip: shows(),
    zui.TreeView: works(BOX | {"value": None, "items": LETTERS}, part=zui.ListRow),
    zui.Window: works(CLOSABLE, fill=tall, part=zui.CloseBox, focus="Inside", action="back"),
    zui.WrapRow: shows(),
    kit.Card: works(GO | {"cost": 1, "text": "Deal 6 damage."}),
    kit.CardHand: shows(size=(400, 240)),
    kit.Counter: shows(
        caption="7", call=lambda ui, caption, **options: kit.counter(ui, 7, **options)
    ),
    kit.Gauge: shows(value=0.5, call=by_value(kit.gauge)),
    kit.HealthBar: shows(value=0.5, caption="Life"),
    kit.Hearts: shows(value=3, maximum=6),
    kit.InventoryScreen: works(
        {"title": "Bag", "bag": BAG},
        call=kit.inventory_screen,
        retained=False,
        part=("bag", 0),
        acted=lambda window: window.menu_for or window.used,
    ),
    kit.MenuButton: works(GO),
    kit.Overhead: shows(),
    kit.Overlay: shows(),
    kit.RadialMenu: works(
        {"entries": LETTERS}, part="B", focus=kit.RadialMenu, action="down", then=confirm_by_keys
    ),
    kit.ShopScreen: works(
        SHOP,
        call=kit.shop_screen,
        retained=False,
        part="Tools",
        acted=lambda window: any(n.caption == "Tools" and n.selected for n in window.walk()),
    ),
    kit.SlotGrid: works(
        {"inventory": BAG},
        call=kit.slot_grid,
        retained=False,
        part=("slot", 0),
        acted=lambda grid: grid.activated,
    ),
    kit.TouchButton: works(GO | {"action": "jump"}, acted=holding("jump"), devices=POINTERS),
    kit.TouchStick: works(drag=(40, 0), acted=holding("move_right"), devices=POINTERS),
}
BASES = {zui.Node, zui.Captioned, zui.Valued, zui.Control, zui.FormControl, zui.Popup, zui.ListRow}
"""Classes that are only extended, or made by another widget."""
