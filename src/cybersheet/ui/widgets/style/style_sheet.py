"""How Qt's style draws fields, lists and scroll bars. A selector is the name of a class."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from cybersheet.ui.widgets.style.colours import Colours


def style_sheet(c: Colours, em: Callable[[float], int]) -> str:
    """It takes the accent from the palette, so that a turn to another game restyles nothing."""
    box = em(1.25) - 2
    return f"""
    LineField, TextArea, QPrintDialog QLineEdit {{
        background: {c.field}; border: 1px solid {c.outline};
        padding: 1px; placeholder-text-color: {c.muted};
    }}
    LineField[quiet="true"]:!hover:!focus, TextArea[quiet="true"]:!hover:!focus,
    LineField[quiet="true"]:disabled {{
        background: transparent; border-color: transparent;
    }}
    LineField:disabled {{ background: transparent; border-color: {c.border}; }}
    LineField:focus, TextArea:focus {{ border: 2px solid palette(accent); padding: 0; }}
    LineField[wrong="true"] {{ border: 2px solid {c.bad}; padding: 0; }}
    MaxField[quiet="true"]:!focus {{ color: {c.muted}; }}
    CountField[quiet="true"][low="true"] {{ color: {c.warn}; }}
    Choice {{ border: 1px solid transparent; color: {c.text}; combobox-popup: 0; }}
    Choice:disabled {{ color: {c.outline}; }}
    Choice::drop-down {{ border: none; width: {em(1.5)}px; }}
    Choice LineField, Choice LineField:focus {{ background: transparent; border: none; }}

    OptionButton Label {{ color: {c.text}; }}
    OptionButton Label[muted="true"] {{ color: {c.muted}; }}

    QRadioButton {{ border: 2px solid transparent; outline: none; font-weight: bold; }}
    QRadioButton:focus {{ border-color: {c.text}; }}
    QRadioButton::indicator {{
        width: {box}px; height: {box}px; background: {c.field};
        border: 1px solid {c.outline}; border-radius: {box // 2 + 1}px;
    }}
    QRadioButton::indicator:checked {{
        width: {box - 2 * em(0.3)}px; height: {box - 2 * em(0.3)}px;
        border: {em(0.3) + 1}px solid palette(accent);
    }}
    QAbstractScrollArea[on_card="true"] {{ background: {c.card}; border: none; outline: none; }}
    VersionList::item {{ padding: {em(0.5)}px; border-bottom: 1px solid {c.border}; }}
    VersionList::item:selected {{
        background: {c.button}; color: {c.text}; border: 1px solid palette(accent);
    }}
    VersionList::item:selected:focus {{ border: 2px solid palette(accent); }}
    Choice QAbstractItemView {{
        background: {c.button}; border: 1px solid {c.outline}; outline: none;
        selection-background-color: palette(accent); selection-color: {c.on_tone};
    }}
    Choice QAbstractItemView::item {{ padding: {em(0.3)}px {em(0.4)}px; }}
    Choice QAbstractItemView::item:selected {{ background: palette(accent); color: {c.on_tone}; }}
    QToolTip {{
        background: {c.button}; color: {c.text}; border: 1px solid {c.outline};
        padding: {em(0.3)}px;
    }}

    Tabs {{ outline: none; }}
    Tabs::tab {{ color: {c.muted}; border: 2px solid transparent; padding: 0 {em(0.4)}px; }}
    Tabs::tab:selected {{ color: {c.text}; font-weight: bold; }}

    QMenu {{ background: {c.button}; border: 1px solid {c.outline}; padding: {em(0.25)}px 0; }}
    QMenu::item {{ padding: {em(0.3)}px {em(1.4)}px {em(0.3)}px {em(1)}px; }}
    QMenu::item:selected {{ background: palette(accent); color: {c.on_tone}; }}
    QMenu::item:disabled {{ background: transparent; color: {c.muted}; }}
    QMenu::indicator {{ left: {em(0.5)}px; }}
    QMenu::separator {{ height: 1px; background: {c.outline}; margin: {em(0.25)}px {em(0.6)}px; }}

    QScrollBar {{ background: transparent; }}
    QScrollBar:vertical {{ width: 12px; }}
    QScrollBar:horizontal {{ height: 12px; }}
    QScrollBar::handle {{ background: {c.outline}; margin: 4px; }}
    QScrollBar::handle:hover {{ background: palette(accent); margin: 2px; }}
    QScrollBar::handle:vertical {{ min-height: 26px; }}
    QScrollBar::handle:horizontal {{ min-width: 26px; }}
    QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
    QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
    """


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Set a property that the style sheet selects by. Qt does not look at it again by itself."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().polish(widget)
            widget.update()
