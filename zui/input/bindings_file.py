"""The file that holds a player's choice of inputs."""

from typing import Any

from zui.input.names import input_names
from zui.storage import MEGABYTE, FileFormat, unique_fields


def _parse(fields: dict[str, Any], version: int) -> dict[str, tuple[str, ...]]:
    actions = fields.get("actions")
    if not isinstance(actions, dict):
        raise ValueError('it needs "actions", such as {"jump": ["key:space"]}')
    choices = []
    for action, inputs in actions.items():
        try:
            if not isinstance(inputs, list | str):
                raise ValueError('Inputs come as a list, such as ["key:space"]')
            names = input_names(inputs) if isinstance(inputs, str) else input_names(*inputs)
        except (TypeError, ValueError) as error:
            raise ValueError(f"the action {action[:80]!r} is wrong. {error}") from error
        choices.append((action.strip(), names))
    return unique_fields(choices)


FILE = FileFormat("zui-bindings", 1, _parse, MEGABYTE)
