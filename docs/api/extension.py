"""Shows the API reference what a reading of the source alone would leave out."""

import ast
import re
from itertools import pairwise
from typing import Any

import griffe


class Members(griffe.Extension):
    """Finds what a class binds as methods or sets outside `__init__`, and describes each option."""

    def __init__(self) -> None:
        self.constructors: dict[str, griffe.Function] = {}

    def on_function_instance(self, *, func: griffe.Function, **_: Any) -> None:
        if func.name == "__init__":  # of two, the first is the one that lists the options
            self.constructors.setdefault(func.path, func)

    def on_class_members(self, *, node: Any, cls: griffe.Class, **_: Any) -> None:
        if constructor := self.constructors.get(f"{cls.path}.__init__"):
            cls.set_member("__init__", constructor)
        for method in node.body:
            for statement, after in pairwise(getattr(method, "body", ())):
                match statement, after:
                    case (
                        ast.Assign([ast.Attribute(ast.Name("self"), name)]),
                        ast.Expr(ast.Constant(str(text))),
                    ) if name not in cls.members:
                        cls.set_member(
                            name, griffe.Attribute(name, docstring=griffe.Docstring(text))
                        )

    def on_class(self, *, cls: griffe.Class, **_: Any) -> None:
        for name, member in list(cls.attributes.items()):
            if member.is_alias or member.docstring:
                continue
            value = member.value
            if str(value) == name and name in cls.module.imports:
                cls.set_member(name, griffe.Alias(name, cls.module.imports[name], parent=cls))
            elif isinstance(value, griffe.ExprCall) and re.match(r"[\w.]*Option\b", str(value)):
                member.value = value.arguments[0]
                member.docstring = griffe.Docstring("An option, shown with its default.")
            elif cls.name.endswith("Options"):
                member.docstring = griffe.Docstring("A keyword argument.")
