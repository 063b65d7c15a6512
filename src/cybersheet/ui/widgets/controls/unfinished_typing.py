"""Ending whatever is being typed, before a command reads the sheet."""

from PySide6.QtWidgets import QComboBox, QWidget

from cybersheet.ui.widgets.controls.line_field import LineField
from cybersheet.ui.widgets.controls.text_area import TextArea


def finish_typing(window: QWidget) -> bool:
    """As before a save or a roll. False if what was being typed had to be dropped."""
    field: QWidget | None = window.focusWidget()
    if isinstance(field, QComboBox):
        field = field.lineEdit()
    return field.finish() if isinstance(field, LineField | TextArea) else True
