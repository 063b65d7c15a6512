"""Fields that read as text until they are pointed at or have the focus."""

from typing import TypeVar

from PySide6.QtWidgets import QWidget

from cybersheet.ui.widgets.style import theme
from cybersheet.ui.widgets.style.theme import em

W = TypeVar("W", bound=QWidget)


def quiet(field: W, scale: float | None = None) -> W:
    """For a line, a number, a drop-down or a text area. Its keys and its name stay as they are."""
    field.setProperty("quiet", True)
    if scale:
        field.setFont(theme.font(scale, bold=field.font().bold()))
    return field


def quiet_height(field: QWidget) -> int:
    """Less than a control's, so that lines of them stand as close as text."""
    return max(em(1.7), field.font().pixelSize() + em(0.65))
