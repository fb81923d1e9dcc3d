"""Sets up one widget in either style, and works it as its recipe says."""

import re
from copy import deepcopy

import pygame

import zui
import zui_widgets as kit
from zui.testing import Driver, events

from .recipes import POINTERS, PRESSES, RECIPES

SIZE = (720, 560)


def styles(kind):
    offered = {"retained": RECIPES[kind].retained, "immediate": immediate_call(kind)}
    return [style for style in offered if offered[style]]


def immediate_call(kind):
    name = re.sub(r"(?<=.)([A-Z])", r"_\1", kind.__name__).lower()
    return RECIPES[kind].call or getattr(zui.UI, name, None) or getattr(kit, name, None)


class Bench:
    """One widget in a holder, below a button named "Before"."""

    def __init__(self, case, holder=None, ui=None, **options):
        self.kind, style = case
        self.recipe, self.immediate = RECIPES[self.kind], style == "immediate"
        self.driver = Driver(ui=ui, size=SIZE)
        self.ui = self.driver.ui
        for name in ("coin", "bun", "axe"):
            self.ui.sprites[name] = picture = pygame.Surface((16, 16))
            picture.fill("gold")
        self.holder = self.ui.root.add(holder or zui.Column(pos=(30, 30)))
        self.options = {name: fresh(value) for name, value in self.recipe.options.items()} | options
        self.acts, self.present, self.node = 0, True, None  # an open popup counts as an act
        self.calls, self.answers = 0, []
        if self.recipe.devices and not self.recipe.acted and hasattr(self.kind, "callback"):
            self.options["callback"] = self.act
        if not self.immediate:
            before = self.holder.add(zui.Button("Before"))
            self.parent = before if issubclass(self.kind, zui.Popup | zui.Tooltip) else self.holder
            self.adopt(self.parent.add(self.kind(**self.options)))
        self.driver.build = self.build
        self.settle()
        assert self.acts == 0, "It acted with no input."

    def act(self, *_):
        self.acts += 1
        self.calls += 1

    def worked(self):
        """Return whether the program heard of the player's input, in each way that it should."""
        if self.recipe.acted:
            return self.acts > 0
        plain = [each for each in self.answers if not isinstance(each, zui.Node)]
        return self.calls > 0 and (not plain or any(each != plain[0] for each in plain))

    def adopt(self, node):
        if node is not self.node and self.recipe.fill:
            self.recipe.fill(node)
        self.node = node

    def build(self, ui):
        if self.immediate:
            with ui.inside(self.holder):
                ui.button("Before")
                if self.present:
                    answer = immediate_call(self.kind)(ui, **self.options)
                    self.answers.append(answer)
                    made = answer, ui.last, ui.last and ui.last.context_menu
                    self.adopt(next(node for node in made if type(node) is self.kind))
        if (node := self.node).tree is not None:
            if self.recipe.acted:
                self.acts += bool(self.recipe.acted(node))
            elif any(isinstance(each, zui.Popup) and each.shown for each in node.walk()):
                self.acts += 1

    def settle(self):
        self.driver.frame(3, dt=0.25)

    def set(self, **options):
        self.options |= options
        for name, value in {} if self.immediate else options.items():
            setattr(self.node, name, value)

    def remove(self):
        self.present = False
        if not self.immediate:
            self.node.destroy()

    def target(self, part=None):
        part = part or self.recipe.part
        if isinstance(part, type):
            return next(node for node in self.node.walk() if isinstance(node, part))
        return self.node if part is None else self.ui.find(part)

    def point(self):
        """Return where to press, in UI units."""
        return self.ui.view.to_ui(self.driver.point(self.target()))

    def reach(self, device):
        self.ui.focus(self.ui.focused or "Before")
        self.driver.reach(self.target(self.recipe.focus), device)

    def button(self, device, down):
        """Return the events of the key or the pad's button that does the recipe's action."""
        prefix, make = ("key:", events.key) if device == "keyboard" else ("pad:", events.pad)
        inputs = self.ui.actions.bindings.inputs(self.recipe.action)
        return make(next(each for each in inputs if each.startswith(prefix))[4:], down)

    def work(self, device, point=None):
        """Do what the recipe says with one device, at a point or wherever the widget is."""
        driver, recipe = self.driver, self.recipe
        if device not in POINTERS:
            if point is None:
                self.reach(device)
            driver.play(self.button(device, True), self.button(device, False))
        elif recipe.drag:
            by = pygame.Vector2(recipe.drag).elementwise() * self.holder.zoom
            (driver.drag if device == "mouse" else driver.swipe)(
                point or self.point(), by=tuple(by.rotate(-self.holder.rotation))
            )
        elif recipe.action == "context":
            where = point or self.point()
            driver.click(where, 3) if device == "mouse" else driver.long_press(where)
        else:
            (driver.click if device == "mouse" else driver.tap)(point or self.point())
        if recipe.then:
            recipe.then(driver)

    def picture(self):
        self.settle()
        return pygame.image.tobytes(self.driver.screen, "RGB")

    def presses_leaked(self):
        return [event for event in self.driver.leftovers if event.type in PRESSES]


def fresh(value):
    """No test sees what another did to a recipe's options."""
    return value if isinstance(value, zui.Markup) else deepcopy(value)
