"""Filling in any dialog at random, and giving another the same answers, by accessible names."""

import re
from collections import Counter
from enum import Enum

from PySide6.QtWidgets import QWidget

from cybersheet.games.rules.derived_values import Derived
from cybersheet.ui.cybercore.dialogs.odds_card import OddsCard
from cybersheet.ui.documents.document import Document
from cybersheet.ui.sevenstats.dialogs.contest_form import ContestForm
from cybersheet.ui.sevenstats.dialogs.roll_form import RollOptions
from cybersheet.ui.widgets.controls.buttons import Check, Segments
from cybersheet.ui.widgets.controls.choice import Choice, OpenChoice
from cybersheet.ui.widgets.controls.line_field import LineField
from cybersheet.ui.widgets.controls.number_fields import NumberField, Stepper
from tests.ui.player import name_of

NEEDED = 7  # what is given for any roll that only a correction calls for
_FIGURES = re.compile(r" \(\d.*?\)|:[^:]*[+−]\d.*| (dice|total)$")
_TEXTS = {
    "Damage type": ("Slash", "Pierce"),
    "Name of the effect": ("Stim", "Dazzled"),
    "Dice": ("2d6",),
}
_RANGES = {
    "Threat Level": (30, 90),
    "Hits": (1, 9),
    "Modifier": (-1, 1),
    "Distance": (0, 3),
    "Radius": (2, 3),
    "score": (6, 14),
    "rating": (6, 14),
    "Number to meet": (30, 70),
    "Difficulty": (8, 18),
    "Days": (1, 40),
}


def fields_of(dialog):
    """Those that count just now, each by a name that has none of the sheet's figures in it."""
    found, seen = {}, Counter()
    scores = [each.score for each in dialog.findChildren(ContestForm)]
    for widget in dialog.findChildren(QWidget):
        is_field = isinstance(widget, LineField | Choice | Check | Segments)
        # A foe's scores are given even for a miss, so that a later hit needs only dice.
        is_offered = widget.isVisibleTo(dialog) or widget in scores
        if is_field and is_offered and widget.isEnabled() and _is_input(widget):
            name = _FIGURES.sub("", name_of(widget)) or type(widget).__name__
            if isinstance(widget, Segments):
                name = widget.buttons[0].label.split()[0]
            found[name, seen[name]] = widget
            seen[name] += 1
    return found


def _is_input(widget):
    parent = widget
    while parent := parent.parentWidget():
        if isinstance(parent, OddsCard | RollOptions | Choice):
            return False
    return name_of(widget) != "Recent attacks"


def read(field):
    match field:
        case NumberField():
            return field.number()
        case OpenChoice():
            return field.currentText()
        case Choice():
            return _options(field)[field.currentIndex()]
        case LineField():
            return field.text()
        case Check():
            return field.isChecked()
    return field.index


def _options(choice):
    """What stays the same about each option, whatever the sheets' figures."""

    def lasting(index, value):
        if isinstance(value, Document):
            return value.key
        if isinstance(value, Derived):
            return value.terms[0].label
        return value if isinstance(value, Enum) else choice.itemText(index).split(" · ")[0]

    return [lasting(index, value) for index, value in enumerate(choice._values)]


def write(field, value):
    """False if the field has no such option."""
    if read(field) == value:
        return True
    match field:
        case OpenChoice():
            field.setEditText(value)
        case LineField():
            if isinstance(field, Stepper):
                value = min(value, field.high)
            field.setText(text := "" if value is None else str(value))
            field.textEdited.emit(text)
        case Choice() if value not in _options(field):
            return False
        case Choice():
            field.setCurrentIndex(index := _options(field).index(value))
            field.activated.emit(index)
        case Check():
            field.click()
        case Segments():
            field.buttons[value].click()
    return True


def any_value(name, field, rng):
    match field:
        case NumberField():
            low, high = next((r for word, r in _RANGES.items() if word in name), (1, 4))
            if dice := getattr(field, "dice", None):
                low, high = dice.faces if field.takes_dice else (8, 22)
            elif field.high in (100, 1000) and field.low == 1:
                low, high = 1, 70
            if name == "Radius" and rng.random() < 0.6:
                return None
            return max(field.low, min(rng.randint(low, high), field.high))
        case OpenChoice() | LineField():
            return rng.choice(_TEXTS.get(name, ("One", "Two")))
        case Choice():
            is_rare = "verride" in name and rng.random() < 0.9
            return read(field) if is_rare else rng.choice(_options(field))
        case Check():
            return rng.random() < 0.5
    return rng.randrange(len(field.buttons))


def fill(dialog, given, invent):
    """Gives each field its `given` value, or else `invent`'s. None if one cannot be given.

    One answer may bring up further fields or reset others, so it goes on until all hold theirs.
    """
    values, written = dict(given), Counter()
    while True:
        fields = fields_of(dialog)
        for key, field in fields.items():
            if key not in values:
                values[key] = invent(key[0], field)
            if read(field) != values[key] and written[key] < 3:  # it may be held to a lower limit
                written[key] += 1
                if not write(field, values[key]):
                    return None
                break
        else:
            return {key: values[key] for key in fields}
