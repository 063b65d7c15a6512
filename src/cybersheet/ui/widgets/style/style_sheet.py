"""How Qt's style draws our controls. A selector is the name of a widget's class."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from cybersheet.bundled import bundled
from cybersheet.common.tone import Tone
from cybersheet.ui.widgets.style.colours import Colours


def style_sheet(c: Colours, em: Callable[[float], int]) -> str:
    corner, pill, box = em(0.4), em(2.15) // 2 - 1, em(1.25) - 2
    tick = _icon("tick-light" if QColor(c.on_tone).lightness() > 127 else "tick-dark")
    chevron = f"image: {_icon('chevron')}; width: {em(1.1)}px; height: {em(1.1)}px;"
    by_tone = "".join(
        f"""
        Chip[tone="{tone}"] {{ color: {c.of(tone)}; border: 2px solid {c.of(tone)}; }}
        Card[tone="{tone}"] {{ border-left: {em(0.3)}px solid {c.of(tone)}; }}
        Note[tone="{tone}"] {{ border-left: {em(0.25)}px solid {c.of(tone)}; }}"""
        for tone in Tone
    )
    return f"""
    Button {{
        background: {c.button}; color: {c.text};
        border: 2px solid transparent; border-radius: {corner}px; outline: none;
    }}
    Button:hover {{ background: {_hovered(c.button)}; }}
    Button:pressed {{ background: {QColor(c.button).darker(115).name()}; }}
    Button[primary="true"], Button:checked {{ background: {c.accent}; color: {c.on_tone}; }}
    Button[primary="true"]:hover, Button:checked:hover {{ background: {_hovered(c.accent)}; }}
    Button:disabled {{ background: {c.card}; color: {c.outline}; border-color: {c.button}; }}
    Button[opensMenu="true"] {{ padding-right: {em(0.6)}px; }}
    Button::menu-indicator {{ {chevron} subcontrol-position: right center; right: {em(0.3)}px; }}
    CrossButton, LinkButton, LinkButton:hover, Chip, OptionButton {{ background: transparent; }}
    OptionButton Label {{ color: {c.text}; }}
    OptionButton Label[muted="true"] {{ color: {c.muted}; }}
    FoldButton, FoldButton:checked {{ background: transparent; color: {c.muted}; }}
    FoldButton:hover, FoldButton:checked:hover {{ background: transparent; color: {c.text}; }}
    LinkButton, FoldButton {{ text-align: left; }}
    LinkButton:hover, LinkButton[quiet="true"] {{ color: {c.accent}; }}
    OptionButton:hover {{ background: transparent; border: 1px solid {c.border}; }}
    OptionButton:checked, OptionButton:checked:hover {{
        background: {c.button}; border: 1px solid {c.accent};
    }}
    Chip {{ color: {c.muted}; border: 1px solid {c.border}; border-radius: {pill}px; }}
    SmallChip {{ border-radius: {em(1.45) // 2}px; }}

    Card {{ background: {c.card}; border: 1px solid {c.border}; border-radius: {em(0.6)}px; }}
    Card[chosen="true"] {{ border: 2px solid {c.accent}; }}
    Toast {{ background: {c.button}; border: 1px solid {c.accent}; border-radius: {em(0.6)}px; }}
    Grip {{ image: {_icon("grip")}; }}
    {by_tone}
    Button:focus, Chip[tone]:focus, OptionButton:checked:focus {{ border: 2px solid {c.text}; }}

    Check {{ border: 2px solid transparent; border-radius: {corner}px; outline: none; }}
    Check {{ spacing: {em(0.45)}px; padding-left: {em(0.15)}px; }}
    Check:focus {{ border-color: {c.text}; }}
    Check::indicator {{
        width: {box}px; height: {box}px; background: {c.field};
        border: 1px solid {c.outline}; border-radius: {em(0.25)}px;
    }}
    Check::indicator:checked {{ background: {c.accent}; border-color: {c.accent}; image: {tick}; }}
    Check::indicator:disabled {{ border-color: {c.border}; }}
    Check::indicator:checked:disabled {{ background: {c.outline}; }}

    QRadioButton {{ border: 2px solid transparent; border-radius: {corner}px; outline: none; }}
    QRadioButton:focus {{ border-color: {c.text}; }}
    QRadioButton::indicator {{
        width: {box}px; height: {box}px; background: {c.field};
        border: 1px solid {c.outline}; border-radius: {box // 2 + 1}px;
    }}
    QRadioButton::indicator:checked {{ background: {c.accent}; image: {tick}; }}
    VersionList::item {{ padding: {em(0.35)}px; }}
    VersionList::item:selected {{ background: {c.accent}; color: {c.on_tone}; }}

    LineField, Choice, TextArea {{
        background: {c.field}; border: 1px solid {c.border}; border-radius: {corner}px;
        padding: 1px; placeholder-text-color: {c.muted};
    }}
    LineField[quiet="true"]:!hover:!focus {{ background: transparent; border-color: transparent; }}
    LineField:focus, Choice:focus, TextArea:focus {{ border: 2px solid {c.accent}; padding: 0; }}
    LineField[wrong="true"] {{ border: 2px solid {c.bad}; padding: 0; }}
    Choice {{ padding-left: {em(0.6)}px; color: {c.text}; combobox-popup: 0; }}
    Choice:focus {{ padding-left: {em(0.6) - 1}px; }}
    Choice:editable, Choice:editable:focus {{ padding: 0; }}
    Choice:disabled {{ color: {c.outline}; }}
    Choice::drop-down {{ border: none; width: {em(1.8)}px; }}
    Choice::down-arrow {{ {chevron} }}
    Choice LineField, Choice LineField:focus {{ background: transparent; border: none; }}

    Tabs {{ outline: none; }}
    Tabs::tab {{ color: {c.muted}; border: 2px solid transparent; padding: 0; }}
    Tabs::tab:selected {{ color: {c.text}; border-bottom-color: {c.accent}; font-weight: bold; }}
    Tabs::tab:selected:focus {{ border-color: {c.text}; border-radius: {corner}px; }}
    Badge {{ color: {c.bad}; border: 1px solid {c.bad}; border-radius: {em(0.45)}px; }}
    Badge {{ padding: 0 {em(0.25)}px; }}

    QScrollBar {{ background: transparent; }}
    QScrollBar:vertical {{ width: 14px; }}
    QScrollBar:horizontal {{ height: 14px; }}
    QScrollBar::handle {{ background: {c.outline}; border-radius: 3px; margin: 4px; }}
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


def _icon(name: str) -> str:
    return f'url("{bundled(f"resources/icons/{name}.svg").as_posix()}")'


def _hovered(colour: str) -> str:
    fill = QColor(colour)
    return (fill.lighter(112) if fill.lightness() < 200 else fill.darker(106)).name()
