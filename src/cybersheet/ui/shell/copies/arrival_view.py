"""One copy or form in the dialog that brings it in: whose it is, and what it would do."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QRadioButton, QWidget

from cybersheet.common.tone import Tone
from cybersheet.games.copies.comparison import Relation
from cybersheet.games.copies.lineage import have_one_id
from cybersheet.games.copies.merge import merge
from cybersheet.games.copies.parts import Conflict, Difference, Key, Pick
from cybersheet.games.copies.relation_words import standing
from cybersheet.ui.documents.arrivals import Arrival, MergePreview
from cybersheet.ui.documents.document import AnyDocument
from cybersheet.ui.shell.copies.findings import MOST_LISTED, ConflictsCard, comes_in
from cybersheet.ui.shell.copies.whereabouts import where_and_when
from cybersheet.ui.widgets.access.focus import HeardOnTab, RowOfChoices
from cybersheet.ui.widgets.access.speech import for_the_ear, speak
from cybersheet.ui.widgets.controls.buttons import Check
from cybersheet.ui.widgets.controls.choice import Choice
from cybersheet.ui.widgets.controls.labels import Label, Readout, hint
from cybersheet.ui.widgets.layout.boxes import STRETCH, as_widget, column, discard, row, set_shown

_SEPARATE, _LEFT_OUT = "separate", "left out"


class ArrivalView(RowOfChoices, HeardOnTab):
    def __init__(
        self,
        arrival: Arrival,
        names: Mapping[AnyDocument, str],
        changed: Callable[[], None],
        *,
        is_alone: bool,
    ) -> None:
        super().__init__()
        self._arrival, self._changed = arrival, changed
        self._changes: tuple[object, QWidget | None] = None, None
        self._conflicts: tuple[object, ConflictsCard | None] = None, None
        self._found: tuple[str, list[Difference], list[Difference], list[Conflict]] = "", [], [], []
        self._sentence = Readout(wrap=True)
        self._doubts = Label("\n".join((*arrival.unread, *arrival.copy.doubts)), wrap=True)
        self._doubts.set_tone(Tone.WARN)
        set_shown(self._doubts, bool(self._doubts.text()))
        self._one = Check("They are one character", arrival.is_one_character)
        self._one.toggled.connect(self._set_one_character)
        self._cards = column(gap=0.6)
        self._places, self._remark = hint(), hint()
        self.setLayout(
            column(
                self._whose(names, is_alone),
                self._sentence,
                self._places,
                self._doubts,
                self._one,
                self._cards,
                self._remark,
            )
        )

    @property
    def summary(self) -> str:
        """For a screen reader."""
        heading, changes, kept, conflicts = self._found
        lists = {
            heading: [each.text for each in changes],
            "Yours, kept": [each.brief for each in kept] if changes else [],
            "To choose": [f"{c.part}, which was {c.was}" if c.was else c.part for c in conflicts],
        }
        lines = (f"{title}: {_some_of(items)}" for title, items in lists.items() if items)
        said = self._sentence, self._places, self._doubts, self._remark
        return for_the_ear("\n".join((*(each.text() for each in said), *lines)))

    def prepare_to_be_heard(self) -> None:
        self._sentence.setAccessibleName(self.summary)

    @property
    def first_question(self) -> QWidget | None:
        return self.home if self._arrival.needs_a_home else self.findChild(QRadioButton)

    def show_preview(self, preview: MergePreview | None) -> None:
        arrival = self._arrival
        changes, kept, conflicts = list[Difference](), list[Difference](), list[Conflict]()
        heading = "Comes in"
        if preview:
            changes[:], kept[:], conflicts[:] = preview.merged[1:4]
        elif arrival.copy.is_ticked and (exported := arrival.copy.exported):
            heading = "On the form"
            changes[:] = merge(exported, arrival.copy.version, [exported], {}).changes
        self._sentence.setText(self._standing(preview))
        self._places.show_text(where_and_when(arrival) if preview else "")
        self._remark.show_text(preview.merged.remark if preview else "")
        self._found = heading, changes, kept, conflicts
        set_shown(
            self._one,
            preview is not None
            and arrival.is_compared
            and not have_one_id(*preview.comparison[:2]),
        )
        if self._changes[0] != (shown := (heading, changes, kept)):
            self._drop(self._changes[1])
            self._changes = shown, comes_in(changes, kept, heading) if changes else None
            if self._changes[1]:
                self._cards.insertWidget(0, self._changes[1])
        # Built anew only for other questions, so that the focus stays where the player is.
        if self._conflicts[0] != conflicts:
            self._drop(self._conflicts[1])
            found = preview.comparison if preview else None
            is_known = found and found.bases and found.relation is not Relation.UNKNOWN
            heading = "Both changed" if is_known else "Differences"
            self._conflicts = (
                conflicts,
                ConflictsCard(conflicts, heading, self._pick) if conflicts else None,
            )
            if self._conflicts[1]:
                self._cards.addWidget(self._conflicts[1])
        if arrival.takes_parts:
            arrival.picks = {each.key: Pick.OURS for each in conflicts} | arrival.picks
        if self._conflicts[1]:
            self._conflicts[1].show_picks(arrival.picks)

    def _standing(self, preview: MergePreview | None) -> str:
        arrival = self._arrival
        if arrival.is_left_out:
            return f"Nothing is done with {arrival.name}."
        if preview is None:
            question = f"Nothing in {arrival.name} says whose it is."
            return (
                question if arrival.needs_a_home else f"{arrival.name} opens as a sheet of its own."
            )
        if not arrival.is_one_character:
            return f"{arrival.name} is another character. Take any of their parts."
        text = standing(preview.comparison, arrival.name)
        if preview.comparison.has_two_ids and not arrival.is_compared:
            text += " They began as one sheet, and may be two characters by now."
        return text

    def _whose(self, names: Mapping[AnyDocument, str], is_alone: bool) -> QWidget:
        arrival, title = self._arrival, self._arrival.sheet.title
        options: list[tuple[str, object]] = [(names[each], each) for each in arrival.homes]
        options.append(("A separate character" if arrival.homes else "A new sheet", _SEPARATE))
        options += [("Nobody: leave it out", _LEFT_OUT)] * (not is_alone)
        self.home = Choice(f"Where {title} from {arrival.name} goes", options)
        self.home.setPlaceholderText("Choose whose it is")
        self.home.setCurrentIndex(-1)
        if not arrival.needs_a_home:
            self.home.set_value(arrival.home or _SEPARATE)
        self.home.currentIndexChanged.connect(self._set_home)
        heading = [] if is_alone else [Label(title, scale=1.15, bold=True, wrap=True), STRETCH]
        goes_to = as_widget(row(Label("Goes to", muted=True), self.home))
        line = as_widget(row(*heading, goes_to, *[STRETCH] * is_alone))
        set_shown(goes_to, not arrival.is_own_file)
        is_open = bool(arrival.homes[1:] or (arrival.homes and not arrival.home))
        set_shown(line, not is_alone or is_open)
        return line

    def _set_home(self) -> None:
        arrival, chosen = self._arrival, self.home.value()
        arrival.home = next((each for each in arrival.homes if each is chosen), None)
        arrival.is_left_out, arrival.needs_a_home = chosen is _LEFT_OUT, False
        self.start_afresh()

    def _set_one_character(self, is_one: bool) -> None:
        self._arrival.is_one_character = is_one
        self.start_afresh()

    def start_afresh(self) -> None:
        self._arrival.picks = {}
        self._conflicts = None, self._conflicts[1]
        self._changed()
        speak(self, "found", self.summary)

    def _pick(self, picks: dict[Key, Pick]) -> None:
        self._arrival.picks |= picks
        self._changed()

    def _drop(self, card: QWidget | None) -> None:
        if card:
            self._cards.removeWidget(card)
            discard(card)


def _some_of(items: list[str]) -> str:
    more = len(items) - MOST_LISTED
    return "; ".join(items[:MOST_LISTED]) + f"; and {more:,} more" * (more > 0)
