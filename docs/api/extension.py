"""Shows the API reference what a reading of the source alone would leave out."""

from typing import Any

import griffe


class Members(griffe.Extension):
    """Finds the functions that a class binds as methods, and describes each option."""

    def on_class(self, *, cls: griffe.Class, **_: Any) -> None:
        for name, member in list(cls.attributes.items()):
            if member.is_alias or member.docstring:
                continue
            value = member.value
            if str(value) == name and name in cls.module.imports:
                cls.set_member(name, griffe.Alias(name, cls.module.imports[name], parent=cls))
            elif isinstance(value, griffe.ExprCall) and value.canonical_name == "Option":
                member.value = value.arguments[0]
                member.docstring = griffe.Docstring("An option, shown with its default.")
            elif cls.name.endswith("Options"):
                member.docstring = griffe.Docstring("A keyword argument.")
