"""The classes that controls extend: a control, a form's row, a choice and a popup."""
