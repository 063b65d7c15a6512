"""The preview of a correction: what follows differently, and how everyone ends up."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QFormLayout, QLayout, QSizePolicy, QWidget

from cybersheet.artwork import symbols
from cybersheet.artwork.icons import Icon
from cybersheet.common.text import shortened
from cybersheet.common.tone import Tone
from cybersheet.games.corrections.listing import Told
from cybersheet.games.corrections.preview import Consequence, EndState
from cybersheet.games.model.log import round_heading
from cybersheet.games.rules.replay_rules import Reading
from cybersheet.ui.widgets.charts.tracks import Pips, SlimTrack
from cybersheet.ui.widgets.controls.icon_labels import TONE_ICONS, Heading, IconLabel, IconPlate
from cybersheet.ui.widgets.controls.labels import Label, caption, hint
from cybersheet.ui.widgets.controls.small_buttons import SmallChip
from cybersheet.ui.widgets.layout.boxes import (
    STRETCH,
    Item,
    as_widget,
    column,
    row,
    set_shown,
    sized,
)
from cybersheet.ui.widgets.layout.card import Card, Divider
from cybersheet.ui.widgets.layout.flow import Flow
from cybersheet.ui.widgets.layout.row_stack import RowStack
from cybersheet.ui.widgets.layout.scrolling import Pane
from cybersheet.ui.widgets.platform.keys import with_own_keys
from cybersheet.ui.widgets.style.painting import CENTRE, RIGHT, painting, plate
from cybersheet.ui.widgets.style.theme import colours, em

_NAME_WIDTH, _ARROW_WIDTH, _INSET = 9.4, 1.8, 0.8
_HISTORY = Icon("history")


class Consequences(Card):
    """With nothing to show, it says what to do, or why the correction is refused."""

    def __init__(self, keys: Mapping[str, str]) -> None:
        self._rows = _Consequences(gap=0, few=4)
        after = caption("After")
        after.set_tone(Tone.BEST)
        after.setContentsMargins(em(_INSET), 0, 0, 0)
        titles = _in_columns(Label(), caption("Before"), after, has_arrow=False)
        self.pane = Pane(as_widget(column(titles, self._rows, gap=0.35)))
        self._table = as_widget(column((self.pane, 99), STRETCH, gap=0))
        self._icon, self._message = (
            IconPlate(_HISTORY, side=3.4),
            Label(scale=1.15, bold=True, wrap=True),
        )
        promise = hint("Later dice stay as they were rolled. Only what follows from them changes.")
        for label in self._message, promise:
            label.setAlignment(CENTRE)
        legend = QFormLayout()
        legend.setLabelAlignment(RIGHT)
        legend.setHorizontalSpacing(em(0.8))
        legend.setVerticalSpacing(em(0.2))
        for key, does in keys.items():
            legend.addRow(
                Label(with_own_keys(key), scale=0.93, bold=True),
                Label(does, scale=0.93, muted=True),
            )
        legend.setContentsMargins(0, em(0.8), 0, 0)
        waiting = (
            row(STRETCH, self._icon, STRETCH),
            self._message,
            promise,
            row(STRETCH, legend, STRETCH),
        )
        self._waiting = as_widget(column(STRETCH, *waiting, STRETCH))
        heading = Heading("What follows differently", Icon("git-branch"))
        super().__init__(heading, (self._waiting, 1), (self._table, 1), gap=0.35, leading=True)

    def show_lines(self, lines: Sequence[Consequence], message: str, *, is_problem: bool) -> None:
        self._message.setText(message)
        self._message.set_tone(Tone.WARN if is_problem else None)
        self._icon.show_icon(
            *(TONE_ICONS[Tone.WARN], Tone.WARN) if is_problem else (_HISTORY, Tone.BEST)
        )
        self._rows.show_keys(list(dict.fromkeys(lines)))
        set_shown(self._waiting, bool(message))
        set_shown(self._table, not message)


class _Consequences(RowStack[Consequence]):
    def build_row(self, key: Consequence) -> QWidget:
        when = hint()
        name = column(
            Label("This act" if key.is_first else "Later", bold=True), when, STRETCH, gap=0.1
        )
        when.show_text(round_heading(key.round) if key.round else "")
        name.setContentsMargins(0, em(0.45), 0, 0)
        before = as_widget(_told(key.before, TONE_ICONS[key.before.tone], None))
        icon = Icon("circle-slash") if key.drops_out else TONE_ICONS[key.after.tone]
        after = _Raised(_told(key.after, icon, key.before))
        cells = _in_columns(as_widget(name), before, after)
        cells.setContentsMargins(0, em(0.3), 0, em(0.3))
        return as_widget(column(Divider(), cells, gap=0))


def _told(told: Told, icon: Icon, was: Told | None) -> QLayout:
    """With what it `was`, it is the new result: in colour, and with any new warning."""
    headline = IconLabel(told.headline, icon, tone=told.tone, scale=1.1, bold=True, wrap=True)
    arithmetic, summary, warnings = hint(), Label(scale=0.93, muted=not was, wrap=True), hint()
    layout = column(headline, arithmetic, summary, warnings, STRETCH, gap=0.1)
    layout.setContentsMargins(0, em(0.4), 0, em(0.4))
    arithmetic.show_text(told.arithmetic)
    summary.show_text(told.summary)
    warnings.show_text(
        "\n".join(each for each in told.warnings if was and each not in was.warnings)
    )
    warnings.set_tone(Tone.WARN)
    if was and told.tone is not Tone.PLAIN:
        headline.set_tone(told.tone)
    return layout


class Endings(RowStack[EndState]):
    def __init__(self) -> None:
        super().__init__(gap=0.6, few=2)

    def build_row(self, key: EndState) -> QWidget:
        who = "the fight" if key.is_squad else shortened(key.name, 24)
        icon = symbols.ON_SCREEN["foes"] if key.is_squad else Icon("user")
        lines = (part for before, after in key.lines for part in (Divider(), _line(before, after)))
        return Card(Heading(f"How {who} ends up", icon), column(*lines, gap=0), gap=0.45)


def _line(before: Reading, after: Reading) -> QWidget:
    kind = before.kind or after.kind
    icon = symbols.READINGS.get(kind) or symbols.gauge_icon(kind)
    name = IconLabel(shortened(after.label, 40), icon, wrap=True)
    old, new = as_widget(_reading(before, is_new=False)), _reading(after, is_new=True)
    line = as_widget(_in_columns(name, old, _Raised(new, cut=0)))
    line.setMinimumHeight(em(2.5))
    return line


def _reading(reading: Reading, *, is_new: bool) -> QLayout:
    items: list[Item] = []
    if reading.track:
        figure = Label(reading.text, scale=1.25, bold=True, muted=not is_new)
        is_gauge = reading.tone is Tone.BEST
        track = Pips("") if is_gauge else SlimTrack("", reading.tone)
        track.show_count(*reading.track)
        track.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        track.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        figure.setMinimumWidth(em(1.6))
        items += figure, (track, 1)
    elif reading.chips:
        chips = [SmallChip("") for _ in reading.chips]
        items.append((Flow(*chips, gap=0.25), 1))
        for chip, (text, tone) in zip(chips, reading.chips, strict=True):
            chip.show_state(text, tone)
    else:
        items.append((Label(reading.text or "None", bold=is_new, muted=not is_new, wrap=True), 1))
    layout = row(*items, gap=0.3)
    layout.setContentsMargins(0, em(0.4), 0, em(0.4))
    return layout


def _in_columns(
    name: QWidget, before: QWidget, after: QWidget, *, has_arrow: bool = True
) -> QLayout:
    for cell in before, after:  # so that the two are always as wide as each other
        policy = cell.sizePolicy()
        policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
        cell.setSizePolicy(policy)
    arrow = sized(IconLabel("", Icon("arrow-right")) if has_arrow else Label(), _ARROW_WIDTH)
    return row(sized(name, _NAME_WIDTH), (before, 1), arrow, (after, 1), gap=0.5)


class _Raised(QWidget):
    """The ground of everything in the column of what comes after."""

    def __init__(self, content: QLayout, cut: float = 0.45) -> None:
        super().__init__()
        self._cut = em(cut) if cut else 0
        self.setLayout(frame := column(content))
        frame.setContentsMargins(em(_INSET), 0, em(_INSET / 2), 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            plate(painter, self.rect(), colours().button, None, self._cut)
