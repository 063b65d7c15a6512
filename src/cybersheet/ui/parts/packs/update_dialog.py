"""Changes from Packs: each change that a pack has for a sheet or a squad, to take or decline."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QLayout, QWidget

from cybersheet.artwork import symbols
from cybersheet.artwork.icons import Icon
from cybersheet.common.text import shortened
from cybersheet.common.tone import Tone
from cybersheet.common.words import listed_briefly, plural
from cybersheet.games.model.sheet import Character, Sheet
from cybersheet.games.packs.on_sheets import figure_changes
from cybersheet.games.packs.updates import PartChange, Take, Update, updated
from cybersheet.games.rules.receipt import Outcome
from cybersheet.ui.documents.document import AnyDocument
from cybersheet.ui.documents.editor import AnyEditor
from cybersheet.ui.parts.packs.facts import facts_of_changes
from cybersheet.ui.widgets.access.speech import describe
from cybersheet.ui.widgets.controls.buttons import Segments
from cybersheet.ui.widgets.controls.icon_labels import Fact, Facts, Heading, IconPlate
from cybersheet.ui.widgets.controls.labels import Label, hint
from cybersheet.ui.widgets.controls.small_buttons import SmallChip
from cybersheet.ui.widgets.layout.boxes import STRETCH, as_widget, at_top, column, row, sized
from cybersheet.ui.widgets.layout.card import Card, Divider
from cybersheet.ui.widgets.layout.row_stack import RowStack
from cybersheet.ui.widgets.windows.dialog import Dialog


def review_updates(editor: AnyEditor, parent: QWidget) -> None:
    if UpdateDialog.updates_in(editor):
        UpdateDialog(editor, parent).open()
    else:
        editor.say(f"No pack has any change for {editor.name}.")


class _Key(NamedTuple):
    document: AnyDocument
    place: int | None  # among its updates; None is its heading


class _Cards(RowStack[_Key]):
    def __init__(self, build: Callable[[_Key], QWidget]) -> None:
        super().__init__(few=16, gap=0.5, drops=False)
        self._build_card = build

    def build_row(self, key: _Key) -> QWidget:
        return self._build_card(key)


class UpdateDialog(Dialog):
    icon = Icon("refresh-cw")
    speaks_for_itself = True

    @staticmethod
    def updates_in(editor: AnyEditor) -> dict[AnyDocument, list[Update]]:
        workspace = editor.workspace
        scope = workspace.undo_scope(editor.document)
        return {d: found for d in scope if (found := workspace.packs.updates_for(d.sheet))}

    def __init__(self, editor: AnyEditor, parent: QWidget) -> None:
        super().__init__(parent, "Changes from packs", "Update", width=52)
        self._editor, self._updates = editor, self.updates_in(editor)
        self._sheets: dict[AnyDocument, Sheet] = {each: each.sheet for each in self._updates}
        self._figures: dict[AnyDocument, Facts] = {}
        self._answers: dict[tuple[AnyDocument, str, int, PartChange], Take | None] = {
            _answer_key(document, update, part): None if part.is_conflict else Take.THEIRS
            for document, updates in self._updates.items()
            for update in updates
            for part in update.changes
        }
        everything = (each for updates in self._updates.values() for each in updates)
        packs = listed_briefly(list(dict.fromkeys(each.offer.pack.title for each in everything)))
        self.setWindowTitle(f"Changes from {shortened(packs, 32)}")
        cards, self._left = _Cards(self._card), Label(bold=True)
        self._left.set_tone(Tone.WARN)
        cards.show_keys(
            [_Key(d, place) for d, u in self._updates.items() for place in (None, *range(len(u)))]
        )
        about = (
            "An update keeps each thing’s wear, count and spent uses. "
            "A change that you decline is not offered again."
        )
        self.setAccessibleDescription(about)
        self.cancel.set_label("Later")
        self.set_content(column(hint(about), cards, STRETCH), self._left)
        self._show_totals()

    def accept(self) -> None:
        outcomes = {each: self._outcome(each) for each in self._updates}
        names = [self._name(each) for each in outcomes]
        super().accept()
        if self._editor.record(outcomes):
            self._editor.say(f"{listed_briefly(names)} {'are' if names[1:] else 'is'} up to date.")

    def _name(self, document: AnyDocument) -> str:
        return self._editor.workspace.characters().get(document, document.label)

    def _outcome(self, document: AnyDocument) -> Outcome[Sheet]:
        def answer(update: Update, part: PartChange) -> Take:
            return self._answers[_answer_key(document, update, part)] or Take.OURS

        return updated(self._sheets[document], self._updates[document], answer)

    def _card(self, key: _Key) -> QWidget:
        document, place = key
        if place is None:
            is_character = isinstance(document.sheet, Character)
            name = Heading(
                shortened(self._name(document), 24), Icon("user") if is_character else symbols.SQUAD
            )
            self._figures[document] = Facts()
            self._show_figures(document)
            return as_widget(row(name, (self._figures[document], 1), gap=1.2, margin=0.3))
        update = self._updates[document][place]
        lines: list[QWidget | QLayout] = []
        for part in update.changes:
            lines += Divider(), self._change(document, update, part)
        title = Label(update.title, scale=1.08, bold=True, wrap=True)
        plate = at_top(IconPlate(symbols.SHELVES[update.offer.shelf.key]))
        title.setMinimumHeight(plate.sizeHint().height())
        card = Card(row(plate, (column(title, *lines, gap=0.35), 1), gap=0.8))
        card.set_padding(0.8, 0.55, 0.8)
        return card

    def _change(self, document: AnyDocument, update: Update, part: PartChange) -> QLayout:
        takes = {"Take": Take.THEIRS, "Decline": Take.OURS}
        said: QLayout = row((Label(f"{part.ours}  →  {part.theirs}", bold=True, wrap=True), 1))
        if part.is_conflict:
            takes = {"The pack’s": Take.THEIRS, "The sheet’s": Take.OURS}
            takes |= {"Both": Take.BOTH} if part.both else {}
            chip = SmallChip("")
            chip.show_state("Changed on the sheet too", Tone.WARN, icon=Icon("git-compare"))
            sides = (
                row(sized(Label(side, muted=True), 5.4), (Label(text, bold=True, wrap=True), 1))
                for side, text in (("The pack’s", part.theirs), ("The sheet’s", part.ours))
            )
            said = column(row(chip, STRETCH), *sides, gap=0.25)
        choice = Segments(*takes, chosen=None if part.is_conflict else 0)
        for button in choice.buttons:
            button.setAccessibleName(f"{button.label}: {update.title}, {part.label}")
            describe(button, part.text)
        choice.chosen.connect(partial(self._answer, document, update, part, [*takes.values()]))
        return row(sized(Label(part.label, muted=True, wrap=True), 6.5), (said, 1), choice)

    def _answer(
        self, document: AnyDocument, update: Update, part: PartChange, takes: list[Take], index: int
    ) -> None:
        self._answers[_answer_key(document, update, part)] = takes[index]
        self._show_figures(document)
        self._show_totals()

    def _show_figures(self, document: AnyDocument) -> None:
        if isinstance(sheet := self._sheets[document], Character):
            facts = facts_of_changes(figure_changes(sheet, self._outcome(document).sheet))
            self._figures[document].show_facts(facts or [Fact("", "No totals change")])

    def _show_totals(self) -> None:
        left = sum(each is None for each in self._answers.values())
        self._left.setText(f"{plural(left, 'choice')} to make" if left else "")
        self.confirm.setEnabled(not left)


def _answer_key(
    document: AnyDocument, update: Update, part: PartChange
) -> tuple[AnyDocument, str, int, PartChange]:
    return document, update.offer.shelf.key, update.place, part
